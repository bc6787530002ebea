//! Where the skilled bot puts a piece.

use crate::grid::Cells;
use crate::run::turnings;
use crate::{Cell, Fixture, HEIGHT, Input, Piece, Rider, Run, WIDTH};

/// The piece as the bot wants it before it drops.
#[derive(Clone, Debug)]
pub(super) struct Plan(Piece);

impl Plan {
    /// The best that is open. `is_wanted` says what the hero would like to step on.
    pub fn for_floor(run: &Run, is_wanted: impl Fn(Fixture) -> bool) -> Option<Self> {
        let (piece, ground) = (run.piece()?, &run.state.floor.ground);
        let options = turnings(piece.clone()).filter_map(|mut option| {
            // It falls a row for each nudge.
            option.corner.y = piece.corner.y + (option.corner.x - piece.corner.x).abs();
            option.fits(ground, Cell::default()).then(|| {
                option.corner.y += option.room_below(ground);
                (
                    tidiness(ground, &option) + usefulness(run, &option, &is_wanted),
                    option,
                )
            })
        });
        let best = options.max_by_key(|(score, _)| *score);
        Some(Self(best.map_or_else(|| piece.clone(), |(_, it)| it)))
    }

    /// Whatever brings the hero's stone nearest to each of `goals`.
    pub fn for_duel(run: &Run, goals: &[Cell]) -> Option<Self> {
        let (piece, claims) = (run.piece()?, run.state.floor.claims()?);
        let nearest = |goal: &Cell| claims.hero.iter().map(|it| it.distance(*goal)).min();
        let gaps: Vec<i32> = goals.iter().filter_map(nearest).collect();
        let cost = |option: &Piece| -> i32 {
            let left = goals.iter().zip(&gaps).map(|(goal, &gap)| {
                let gap = option
                    .cells()
                    .map(|it| it.distance(*goal))
                    .fold(gap, i32::min);
                // Stone above a goal shuts off the cells below it.
                let roofs = |it: &Cell| it.y < goal.y && (it.x - goal.x).abs() <= 1;
                4 * gap + i32::from(gap > 1) * 6 * option.cells().filter(roofs).count() as i32
            });
            left.sum::<i32>() - option.corner.y / 8
        };
        let options = turnings(piece.clone()).filter_map(|mut option| {
            option.corner.y = claims.resting_row(&option);
            run.may_place(&option).then_some(option)
        });
        Some(Self(
            options.min_by_key(cost).unwrap_or_else(|| piece.clone()),
        ))
    }

    /// The piece as it comes, which piles up in the middle.
    pub fn for_ceiling(run: &Run) -> Option<Self> {
        run.piece().cloned().map(Self)
    }

    /// The next thing to do to the piece, unless it is as planned or cannot be made so.
    pub fn steering(&self, run: &Run) -> Option<Input> {
        let (piece, ground) = (run.piece()?, &run.state.floor.ground);
        let is_duel = run.state.floor.claims().is_some();
        let offsets = |piece: &Piece| piece.stones.iter().map(|it| it.offset).collect::<Cells>();
        if offsets(piece) != offsets(&self.0) && piece.shape == self.0.shape {
            let mut turned = piece.clone();
            turned.rotate();
            if is_duel || turned.fits(ground, Cell::default()) {
                return Some(Input::Rotate);
            }
        }
        let way = (self.0.corner.x - piece.corner.x).signum();
        let nudge = if way < 0 {
            Input::NudgeLeft
        } else {
            Input::NudgeRight
        };
        (way != 0 && (is_duel || piece.fits(ground, Cell::new(way, 0)))).then_some(nudge)
    }

    /// Turns that the hero can spare before the piece must be steered.
    pub fn slack(&self, run: &Run) -> i32 {
        run.piece().map_or(HEIGHT, |piece| {
            let above_stack = run.state.floor.ground.top() - piece.corner.y - 4;
            above_stack - (self.0.corner.x - piece.corner.x).abs()
        })
    }
}

/// Dellacherie's measures of a stack, less its wells: low, smooth and without holes is good.
fn tidiness(ground: &Cells, piece: &Piece) -> i32 {
    let mut after = *ground;
    after.extend(piece.cells());
    let full = after;
    let rows = full.full_rows().inspect(|&row| after.collapse(row)).count() as i32;
    let (mut edges, mut holes, mut roof) = (0, 0, 0);
    for y in after.top()..HEIGHT {
        let row = after.row(y);
        let walled = u32::from(row) << 1 | 1 | 1 << (WIDTH + 1);
        let across = (walled ^ walled >> 1).count_ones() - 1;
        edges += 3 * across + 9 * (row ^ after.row(y - 1)).count_ones();
        holes += (roof & !row).count_ones();
        roof |= row;
    }
    edges += 9 * (Cells::FULL_ROW ^ after.row(HEIGHT - 1)).count_ones();
    let depth = 2 * piece.corner.y + piece.size().y;
    2 * depth + 3 * rows * rows - edges as i32 - 8 * holes as i32 - 6 * after.top()
}

/// Wanted things should land within reach, and not be cleared away.
fn usefulness(run: &Run, piece: &Piece, is_wanted: &impl Fn(Fixture) -> bool) -> i32 {
    let floor = &run.state.floor;
    let riding = piece.stones.iter().zip(piece.cells());
    let riding = riding.filter_map(|(stone, cell)| match stone.rider {
        Some(Rider::Fixture(fixture)) => Some((cell, fixture)),
        _ => None,
    });
    let all = riding.chain(floor.fixtures.iter().copied());
    let mut wanted = all.filter(|&(_, fixture)| is_wanted(fixture)).peekable();
    if wanted.peek().is_none() {
        return 0;
    }
    let mut after = floor.ground;
    after.extend(piece.cells());
    let reach = after.reached_from(run.state.hero.cell);
    let is_lost =
        |&(cell, _): &(Cell, Fixture)| after.row(cell.y) == Cells::FULL_ROW || !reach.has(cell);
    -25 * wanted.filter(is_lost).count() as i32
}
