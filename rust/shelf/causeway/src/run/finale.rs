//! The ceiling, and Bres.

use super::Run;
use super::monsters::Build;
use crate::state::{FloorKind, Prompt};
use crate::{Cell, Fixture, Rank};

impl Run {
    pub(super) fn hint_at_ceiling(&mut self) {
        let finale = &self.tables.bosses.finale;
        if self.state.floor.ground.top() <= finale.hint_row
            && !std::mem::replace(&mut self.state.journey.knows_of_ceiling, true)
        {
            self.warn(
                self.tables
                    .news
                    .ceiling
                    .with("boss", finale.lore.name.say()),
            );
        }
    }

    pub(super) fn begin_finale(&mut self) {
        let tables = self.tables.clone();
        let (finale, floor) = (&tables.bosses.finale, &mut self.state.floor);
        floor.kind = FloorKind::Finale;
        floor.fixtures.retain(|&(_, it)| it != Fixture::Stairs);
        self.state.prompts.retain(|it| *it != Prompt::Stairs);
        self.state.quarry.piece = None;

        let vacant = Cell::all().filter(|&cell| self.is_vacant(cell));
        let throne = vacant.min_by_key(|cell| cell.distance(finale.cell));
        let throne = throne.unwrap_or(finale.cell);
        let build = Build {
            rank: Rank::Final,
            hp: finale.hp,
            attack: finale.attack,
            level: finale.level,
        };
        self.spawn_and_herald(finale.boss, throne, &build, finale.arrival.say());
        let is_near = |cell: Cell| (cell.x - throne.x).abs() <= finale.escort_columns;
        self.muster(finale.escorts, throne, is_near);
    }

    pub(super) fn call_reinforcements(&mut self, around: Cell) {
        let finale = &self.tables.bosses.finale;
        let notice = self
            .tables
            .news
            .reinforced
            .with("boss", finale.lore.name.say());
        if self.muster(finale.reinforcements, around, |cell| cell.touches(around)) > 0 {
            self.warn(notice);
        }
    }

    /// Sets up to `most` monsters on the allowed free floor nearest their lord. Says how many.
    fn muster(&mut self, most: usize, lord: Cell, is_allowed: impl Fn(Cell) -> bool) -> usize {
        let mut cells: Vec<Cell> = self.free_cells().filter(|&it| is_allowed(it)).collect();
        cells.sort_by_key(|cell| cell.distance(lord));
        cells.truncate(most);
        cells.iter().for_each(|&cell| self.spawn_by_depth(cell));
        cells.len()
    }
}
