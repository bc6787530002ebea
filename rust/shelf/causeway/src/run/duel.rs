//! A duel: the hero and a boss lay stone by turns, each towards the other's end.

use super::Run;
use crate::grid::Cells;
use crate::state::{Claims, FloorKind, Prompt, raise};
use crate::{Cell, Duel, Event, Fixture, Id, Piece, Place, Progress, Refusal, Tone, WIDTH};

impl Claims {
    /// The row at which a piece sits on the hero's highest tiles in its columns.
    pub(crate) fn resting_row(&self, piece: &Piece) -> i32 {
        let rows = piece.stones.iter().map(|stone| {
            let column = piece.corner.x + stone.offset.x;
            self.hero.top_of(column) - 1 - stone.offset.y
        });
        rows.min().unwrap_or_default().max(0)
    }
}

/// A piece in each of its four rotations and every column, at row 0.
pub(crate) fn turnings(mut piece: Piece) -> impl Iterator<Item = Piece> {
    let rotations = (0..4).map(move |_| {
        let turned = piece.clone();
        piece.rotate();
        turned
    });
    rotations.flat_map(|turned| {
        (0..=WIDTH - turned.size().x).map(move |x| Piece {
            corner: Cell::new(x, 0),
            ..turned.clone()
        })
    })
}

impl Run {
    /// The duel, if this is one.
    pub fn duel(&self) -> Option<Duel> {
        let (floor, rows_left) = (&self.state.floor, self.rows_left()?);
        let pressed = floor.count_of(|it| it == Fixture::PressedSwitch);
        Some(Duel {
            rows_left,
            is_close: rows_left <= self.tables.duel.warning_rows,
            is_walled: floor.claims()?.is_walled,
            switches: Progress {
                done: pressed,
                of: pressed + floor.count_of(|it| it == Fixture::Switch),
            },
            can_place: self.piece().is_some_and(|piece| self.may_place(piece)),
        })
    }

    pub(super) fn is_duel(&self) -> bool {
        self.state.floor.claims().is_some()
    }

    pub(super) fn rows_left(&self) -> Option<i32> {
        Some(self.tables.duel.home.y - self.state.floor.claims()?.boss.bottom())
    }

    pub(super) fn is_wall(&self, cell: Cell) -> bool {
        let claims = self.state.floor.claims();
        cell.y == self.tables.duel.wall_row && claims.is_some_and(|claims| claims.is_walled)
    }

    pub(super) fn begin_duel(&mut self, boss: Id) {
        let (tables, number) = (self.tables.clone(), self.state.floor.number);
        let duel = &tables.duel;
        let claims = Claims {
            hero: [duel.home].into_iter().collect(),
            boss: duel.lair.cells().collect(),
            is_walled: true,
            crumbled: 0,
        };
        self.clear_board(number, FloorKind::Duel(claims), duel.home);
        let floor = &mut self.state.floor;
        floor.fixtures = vec![
            (duel.home, Fixture::Home),
            (duel.boon_island.cell, Fixture::BoonIsland),
            (duel.heal_island.cell, Fixture::HealIsland),
        ];
        let switches = duel.switches.iter().map(|&cell| (cell, Fixture::Switch));
        floor.fixtures.extend(switches);
        let islands = floor.fixtures.iter().map(|&(cell, _)| cell);
        floor.ground = islands.chain(duel.lair.cells()).collect();

        self.arrive(Place::Duel);
        self.spawn_boss(boss, duel.boss);
        self.announce(Tone::Tale, tables.news.duel.say());
        self.spawn_piece();
    }

    /// Opens the way on from a restored duel whose boss the tables no longer have.
    pub(crate) fn make_good(&mut self) {
        let has_boss = self.monsters().iter().any(|monster| monster.is_boss());
        if self.is_duel() && !has_boss && self.state.quarry.piece.take().is_some() {
            self.state.prompts.push_back(Prompt::Stairs);
        }
    }

    /// Whether every cell is unclaimed, and one borders `tiles`.
    pub(super) fn extends(&self, piece: &Piece, tiles: &Cells) -> bool {
        piece.fits(&self.state.floor.ground, Cell::default())
            && !piece.cells().any(|cell| self.is_wall(cell))
            && piece
                .cells()
                .flat_map(Cell::neighbours)
                .any(|it| tiles.has(it))
    }

    pub(crate) fn may_place(&self, piece: &Piece) -> bool {
        let claims = self.state.floor.claims();
        claims.is_some_and(|claims| self.extends(piece, &claims.hero))
    }

    /// Whether the piece could be placed nowhere, however it were steered.
    fn is_placeless(&self) -> bool {
        let (Some(claims), Some(piece)) = (self.state.floor.claims(), self.piece()) else {
            return false;
        };
        !turnings(piece.clone()).any(|mut piece| {
            piece.corner.y = claims.resting_row(&piece);
            self.may_place(&piece)
        })
    }

    pub(super) fn tell_if_placeless(&mut self) {
        if self.is_placeless() {
            self.announce(Tone::Plain, self.tables.news.placeless.say());
        }
    }

    pub(super) fn place_in_duel(&mut self) -> Result<(), Refusal> {
        let piece = self.piece().ok_or(Refusal::NotNow)?.clone();
        if self.may_place(&piece) {
            self.claim(piece.cells());
            if let Some(claims) = self.state.floor.claims_mut() {
                claims.crumbled = 0;
            }
            let cells = piece.cells().collect();
            self.emit(Event::Landed { cells, fell: 0 });
        } else if self.is_placeless() {
            self.crumble();
        } else {
            self.explain(self.tables.log.cannot_place.say());
            return Err(Refusal::Blocked);
        }
        self.state.quarry.is_hold_spent = false;
        self.let_boss_build();
        if !self.is_over() {
            self.spawn_piece();
            self.pass_turn();
        }
        Ok(())
    }

    /// The boss builds only in answer, so without this a hero with no move would wait for ever.
    fn crumble(&mut self) {
        self.log_plain(self.tables.log.crumbled.say());
        if let Some(claims) = self.state.floor.claims_mut() {
            raise(&mut claims.crumbled, 1);
            if claims.crumbled >= self.tables.duel.patience {
                self.fell_wall();
            }
        }
    }

    /// Makes cells the hero's floor.
    pub(super) fn claim(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let cells: Cells = cells.into_iter().collect();
        self.state.floor.ground = self.state.floor.ground | cells;
        if let Some(claims) = self.state.floor.claims_mut() {
            claims.hero = claims.hero | cells;
        }
        if let Some(piece) = self.state.quarry.piece.take() {
            self.set_piece(piece);
        }
    }

    pub(super) fn press_switch(&mut self, cell: Cell) {
        self.claim([cell]);
        let floor = &mut self.state.floor;
        floor.set_fixture(cell, Some(Fixture::PressedSwitch));
        match floor.count_of(|it| it == Fixture::Switch) {
            0 => self.fell_wall(),
            left => self.log_good(self.tables.log.switch_pressed.with("left", left)),
        }
    }

    fn fell_wall(&mut self) {
        let claims = self.state.floor.claims_mut();
        if claims.is_some_and(|claims| std::mem::take(&mut claims.is_walled)) {
            self.emit(Event::WallFell);
            self.announce(Tone::Tale, self.tables.news.wall_falls.say());
        }
    }
}
