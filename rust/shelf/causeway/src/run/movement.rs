//! Steps, slides and teleports, for the hero and monsters alike.

use super::Run;
use crate::chance::Chance;
use crate::config::{Goal, Stat, Target};
use crate::state::FloorKind;
use crate::{Actor, Cell, Direction, Event, Fixture, Refusal, Terrain};

/// The hero, or a monster by its index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Walker {
    Hero,
    Monster(usize),
}

impl Run {
    pub(super) fn step(&mut self, direction: Direction) -> Result<(), Refusal> {
        let (to, floor) = (self.state.hero.cell.step(direction), &self.state.floor);
        let foe = floor.monster_at(to);
        if foe.is_none() && !floor.ground.has(to) {
            return Err(Refusal::Blocked);
        }
        let is_furniture =
            |it: &Fixture| floor.kind == FloorKind::Waystation && *it != Fixture::Stairs;
        if let Some(fixture) = floor.fixture(to).filter(is_furniture) {
            self.use_fixture(to, fixture);
            return Ok(());
        }
        if self.state.hero.statuses.loses_action() {
            self.log_bad(self.tables.log.stunned.say());
        } else if let Some(index) = foe {
            self.strike(index);
        } else {
            self.walk(Walker::Hero, direction);
            self.look();
            self.reach_goal(Goal::Step);
            self.state.hero.steps += 1;
            if self.state.hero.steps < self.stats.count(Target::Hero, Stat::Steps) {
                return Ok(());
            }
        }
        self.pass_turn();
        Ok(())
    }

    /// Whether it is floor, with nobody on it.
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.state.floor.ground.has(cell) && self.is_vacant(cell)
    }

    pub(super) fn is_vacant(&self, cell: Cell) -> bool {
        cell != self.state.hero.cell && self.state.floor.monster_at(cell).is_none()
    }

    /// Every free cell, in reading order.
    pub(super) fn free_cells(&self) -> impl Iterator<Item = Cell> {
        let ground = self.state.floor.ground;
        ground.iter().filter(|&cell| self.is_vacant(cell))
    }

    pub(super) fn nearest_free(&self, to: Cell) -> Option<Cell> {
        self.free_cells().min_by_key(|cell| cell.distance(to))
    }

    pub(super) fn cell_of(&self, walker: Walker) -> Cell {
        match walker {
            Walker::Hero => self.state.hero.cell,
            Walker::Monster(index) => self.state.floor.monsters[index].cell,
        }
    }

    /// Sets someone down, and says who it was and where from.
    pub(super) fn put(&mut self, walker: Walker, to: Cell) -> (Actor, Cell) {
        let (actor, cell) = match walker {
            Walker::Hero => (Actor::Hero, &mut self.state.hero.cell),
            Walker::Monster(index) => {
                let monster = &mut self.state.floor.monsters[index];
                (Actor::Monster(monster.id), &mut monster.cell)
            }
        };
        (actor, std::mem::replace(cell, to))
    }

    pub(super) fn shift(&mut self, walker: Walker, to: Cell) {
        let (actor, from) = self.put(walker, to);
        self.emit(Event::Moved { actor, from, to });
    }

    pub(super) fn teleport(&mut self, walker: Walker, to: Cell) {
        let (actor, from) = self.put(walker, to);
        self.emit(Event::Teleported { actor, from, to });
    }

    /// Takes a step that is known to be open, and slides on over any ice.
    pub(super) fn walk(&mut self, walker: Walker, direction: Direction) {
        loop {
            let to = self.cell_of(walker).step(direction);
            self.shift(walker, to);
            match self.state.floor.fixture(to) {
                Some(Fixture::Teleport) => return self.spring_teleport(walker, to),
                Some(fixture) if walker == Walker::Hero => self.use_fixture(to, fixture),
                _ => {}
            }
            if !self.state.floor.is(Terrain::Ice, to) || !self.is_free(to.step(direction)) {
                return;
            }
        }
    }

    fn spring_teleport(&mut self, walker: Walker, trap: Cell) {
        self.state.floor.set_fixture(trap, None);
        self.scatter(walker);
        if walker == Walker::Hero {
            self.log_plain(self.tables.log.teleported.say());
        }
    }

    /// Sends someone to any free floor with nothing on it, if there is any.
    pub(super) fn scatter(&mut self, walker: Walker) {
        let is_bare = |&cell: &Cell| self.state.floor.fixture(cell).is_none();
        let cells: Vec<Cell> = self.free_cells().filter(is_bare).collect();
        if let Some(to) = self.state.luck.fate.any(cells) {
            self.teleport(walker, to);
        }
    }

    /// Whether no void lies between two cells.
    pub(super) fn has_clear_line(&self, from: Cell, to: Cell) -> bool {
        let mut line = from.line_to(to);
        line.all(|cell| self.state.floor.ground.has(cell))
    }
}
