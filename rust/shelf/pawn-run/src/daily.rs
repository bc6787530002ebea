//! The daily puzzle. It starts as an empty board, and keeps only those changes after which the
//! solver still finds a win, so it can be won however the draws fall.

use coven_core::{Day, Stream};
use coven_shelf_kit::Game;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::level::{Cell, Enemy, Kind, Level};
use crate::{Attempt, PawnRunConfig, Run, Solver, Verdict};

/// A draft that takes more positions than this to solve is dropped.
const PROOF_LIMIT: usize = 500;
const ENEMY_KINDS: [Kind; 8] = [
    Kind::Rook,
    Kind::Rook,
    Kind::Bishop,
    Kind::Bishop,
    Kind::Knight,
    Kind::Knight,
    Kind::King,
    Kind::Queen,
];

/// How the daily puzzle of Pawn Run is composed.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct DailyConfig {
    /// How many changes are tried.
    #[schemars(range(min = 1, max = 20_000))]
    drafts: u32,
    /// The date picks one of these.
    #[schemars(length(min = 1, max = 32))]
    shapes: Vec<Shape>,
}

/// One kind of daily puzzle.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
struct Shape {
    /// Cells along a side.
    #[schemars(range(min = 5, max = 10))]
    size: i8,
    /// The most enemies.
    #[schemars(range(min = 1, max = 20))]
    enemies: usize,
    /// The most of them that patrol.
    #[schemars(range(min = 0, max = 6))]
    patrols: usize,
    /// The length of shortest win to aim for.
    #[schemars(range(min = 4, max = 40))]
    par: usize,
}

/// Better is greater: nearness to the par, then captures on the way.
type Merit = (usize, usize);

/// The composing of one day's level, which can be spread over frames.
pub struct Daily {
    shape: Shape,
    luck: Stream,
    drafts_left: u32,
    level: Level,
    merit: Merit,
}

impl Daily {
    /// Starts on the puzzle of a day.
    pub fn new(day: Day, config: &PawnRunConfig) -> Self {
        let mut luck = Stream::new(Attempt::daily_seed(day), "composing");
        let shape = *luck.pick(&config.daily.shapes);
        let column = 2 + luck.below(shape.size as usize - 2) as i8;
        let level = Level {
            name: String::new(),
            lesson: String::new(),
            size: shape.size,
            start: Cell::new(column, shape.size),
            enemies: Vec::new(),
        };
        Self {
            shape,
            luck,
            drafts_left: config.daily.drafts,
            level,
            merit: (0, 0),
        }
    }

    /// Tries up to `drafts` more changes, and gives the level once all are tried.
    pub fn advance(&mut self, drafts: u32) -> Option<&Level> {
        for _ in 0..drafts.min(self.drafts_left) {
            self.drafts_left -= 1;
            self.revise();
        }
        (self.drafts_left == 0).then_some(&self.level)
    }

    /// Composes to the end in one go.
    pub fn finish(mut self) -> Level {
        self.advance(u32::MAX);
        self.level
    }

    fn revise(&mut self) {
        let mut draft = self.level.clone();
        for _ in 0..=self.luck.below(2) {
            self.change(&mut draft);
        }
        if let Some(merit) = self.merit_of(&draft).filter(|&merit| merit >= self.merit) {
            (self.level, self.merit) = (draft, merit);
        }
    }

    /// Removes an enemy, adds one, or both.
    fn change(&mut self, draft: &mut Level) {
        let count = draft.enemies.len();
        if count >= self.shape.enemies || (count > 0 && self.luck.chance(0.5)) {
            draft.enemies.remove(self.luck.below(count));
        }
        let patrols = draft
            .enemies
            .iter()
            .filter(|enemy| !enemy.patrol.is_empty())
            .count();
        let mut coordinate = || 1 + self.luck.below(draft.size as usize) as i8;
        let start = Cell::new(coordinate(), coordinate());
        let on_patrol = patrols < self.shape.patrols && self.luck.chance(0.4);
        let patrol = if on_patrol { self.beat() } else { Vec::new() };
        let enemy = Enemy {
            kind: *self.luck.pick(&ENEMY_KINDS),
            start,
            patrol,
        };
        if fits(draft, &enemy) {
            draft.enemies.push(enemy);
        }
    }

    /// A short walk along a line, and back.
    fn beat(&mut self) -> Vec<Cell> {
        let (x, y) = *self
            .luck
            .pick(&[(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1)]);
        let steps = 1 + self.luck.below(3);
        [vec![Cell::new(x, y); steps], vec![Cell::new(-x, -y); steps]].concat()
    }

    fn merit_of(&self, draft: &Level) -> Option<Merit> {
        let mut solver = Solver::new(&Run::new(draft.clone()));
        let Verdict::Win(steps) = solver.advance(PROOF_LIMIT)? else {
            return None;
        };
        let captures = steps
            .windows(2)
            .filter(|pair| pair[0].x != pair[1].x)
            .count();
        (steps.len() <= self.shape.par).then_some((steps.len(), captures))
    }
}

/// Whether all of its beat is on the board, and on nobody else's, so that it is easy to follow.
fn fits(level: &Level, newcomer: &Enemy) -> bool {
    let is_free = |cell| {
        cell != level.start
            && level
                .enemies
                .iter()
                .flat_map(beat_of)
                .all(|taken| taken != cell)
    };
    beat_of(newcomer).all(|cell| level.holds(cell) && is_free(cell))
}

fn beat_of(enemy: &Enemy) -> impl Iterator<Item = Cell> {
    let steps = enemy.patrol.iter().scan(enemy.start, |cell, &offset| {
        *cell = *cell + offset;
        Some(*cell)
    });
    steps.chain([enemy.start])
}
