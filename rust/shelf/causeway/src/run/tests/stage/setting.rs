//! Setting a scene.

use coven_core::Stream;

use super::*;
use crate::grid::Cells;
use crate::state::Luck;

impl Run {
    pub(crate) fn on_floor(mut self, number: u32) -> Self {
        self.begin_floor(number);
        self
    }

    /// Nine columns and thirteen rows of bare floor, with nothing falling.
    pub(crate) fn in_hall(mut self) -> Self {
        self.state.floor.ground = Cell::all().filter(|it| it.x < 9 && it.y >= 12).collect();
        self.state.floor.seen = Cells::default();
        self.state.quarry.piece = None;
        self.state.hero.cell = MIDDLE;
        self
    }

    pub(crate) fn in_waystation(mut self) -> Self {
        self.take_stairs(Deed::Rest);
        self
    }

    pub(crate) fn with_boons(mut self, boons: &[&'static str]) -> Self {
        boons.iter().for_each(|boon| self.take_boon(id(boon)));
        self
    }

    pub(crate) fn with_brands(mut self, brand: &'static str, count: usize) -> Self {
        (0..count).for_each(|_| self.take_brand(id(brand)));
        self
    }

    pub(crate) fn with_curse(mut self, curse: &'static str) -> Self {
        self.take_curse(id(curse));
        self
    }

    pub(crate) fn with_omen(mut self, omen: &'static str) -> Self {
        self.state.floor.omen = Some(id(omen));
        self.work_out_stats();
        self
    }

    pub(crate) fn with_hp(mut self, hp: i32) -> Self {
        self.state.hero.hp = hp;
        self
    }

    pub(crate) fn with_gold(mut self, gold: u32) -> Self {
        self.state.hero.gold = gold;
        self
    }

    /// Copies of it, each with other luck.
    pub(crate) fn on_seeds(&self, count: u64) -> impl Iterator<Item = Self> {
        (0..count).map(Seed).map(|seed| {
            let mut run = self.clone();
            (run.state.setup.seed, run.state.luck) = (seed, Luck::new(seed));
            run
        })
    }

    /// Lays the bottom rows anew: `.` is void, and `@` is floor with the hero on it.
    pub(crate) fn pave(&mut self, rows: &[&str]) {
        self.state.floor.ground = Cells::default();
        for (row, y) in rows.iter().zip(HEIGHT - rows.len() as i32..) {
            for (mark, x) in row.chars().zip(0..).filter(|&(mark, _)| mark != '.') {
                self.state.floor.ground.add(at(x, y));
                if mark == '@' {
                    self.state.hero.cell = at(x, y);
                }
            }
        }
    }

    /// Sets a common monster down, and gives its index.
    pub(crate) fn foe(&mut self, kind: &'static str, cell: Cell) -> usize {
        self.spawn_monster(id(kind), cell, Breed::Common);
        self.monsters().len() - 1
    }

    /// A rat of 1,000 HP that never acts.
    pub(crate) fn dummy(&mut self, cell: Cell) -> usize {
        let index = self.foe("barrow_rat", cell);
        let rat = self.monster(index);
        (rat.hp, rat.max_hp, rat.statuses.stun) = (1000, 1000, 10_000);
        index
    }

    pub(crate) fn monster(&mut self, index: usize) -> &mut Monster {
        &mut self.state.floor.monsters[index]
    }

    pub(crate) fn furnish(&mut self, cell: Cell, fixture: Fixture) {
        self.state.floor.set_fixture(cell, Some(fixture));
    }

    /// Puts a bare piece at the top, with its left side in column `x`.
    pub(crate) fn hang(&mut self, shape: &'static str, x: i32) -> &mut Piece {
        let mut piece = self.bare_piece(id(shape));
        piece.corner.x = x;
        self.set_piece(piece);
        self.state.quarry.piece.as_mut().unwrap()
    }

    /// Makes the next dice fall so. Each is a face, and its die's sides.
    pub(crate) fn rig(&mut self, dice: &[(u32, u32)]) {
        let falls_so = |stream: &Stream| {
            let mut stream = stream.clone();
            let mut dice = dice.iter();
            dice.all(|&(face, sides)| 1 + stream.below(sides as usize) == face as usize)
        };
        let mut streams = (0..).map(|seed| Stream::new(Seed(seed), "rigged"));
        self.state.luck.dice = streams.find(falls_so).unwrap();
    }
}
