//! Full rows: what they take, and what they pay.

use super::Run;
use super::hero::share;
use super::movement::Walker;
use crate::config::{Stat, round_down};
use crate::state::raise;
use crate::{Cause, Cell, Event, HEIGHT, Tone};

impl Run {
    pub(super) fn clear_rows(&mut self) {
        let rows: Vec<i32> = self.state.floor.ground.full_rows().collect();
        if rows.is_empty() {
            return;
        }
        let (combo, count) = (self.count_combo(), rows.len());
        let stranded = self.collapse(&rows);
        self.emit(Event::Cleared { rows, combo });
        for walker in stranded {
            self.find_footing(walker);
        }
        self.pay_for_rows(count, combo);
        self.strike_by_clear();
    }

    fn count_combo(&mut self) -> u32 {
        let (clock, window) = (&mut self.state.clock, self.tables.board.clears.combo_ms);
        match clock.since_clear.replace(0) {
            Some(since) if since <= window => raise(&mut clock.combo, 1),
            _ => clock.combo = 0,
        }
        self.state.tally.best_combo = self.state.tally.best_combo.max(clock.combo);
        clock.combo
    }

    /// Takes the rows out. Gives those who stood in them, who have not moved, the hero first.
    fn collapse(&mut self, rows: &[i32]) -> Vec<Walker> {
        let lowered = |cell: Cell| {
            let below = rows.iter().filter(|&&row| row > cell.y).count() as i32;
            (!rows.contains(&cell.y)).then_some(cell + Cell::new(0, below))
        };
        let floor = &mut self.state.floor;
        let layers = [&mut floor.ground, &mut floor.seen];
        for layer in layers.into_iter().chain(&mut floor.terrain) {
            rows.iter().for_each(|&row| layer.collapse(row));
        }
        let fixtures = &mut floor.fixtures;
        fixtures.retain_mut(|(cell, _)| lowered(*cell).map(|to| *cell = to).is_some());

        let monsters = floor.living().map(|(index, _)| Walker::Monster(index));
        let mut walkers: Vec<Walker> = [Walker::Hero].into_iter().chain(monsters).collect();
        walkers.retain(|&walker| {
            let to = lowered(self.cell_of(walker));
            to.map(|to| self.put(walker, to)).is_none()
        });
        walkers
    }

    /// Moves someone who is over void, or whom another has come down on, to the nearest free floor.
    fn find_footing(&mut self, walker: Walker) {
        let (cell, floor) = (self.cell_of(walker), &self.state.floor);
        let monsters = floor.living().filter(|(_, it)| it.cell == cell).count();
        let is_alone = monsters + usize::from(cell == self.state.hero.cell) == 1;
        if is_alone && floor.ground.has(cell) {
            return;
        }
        match (self.nearest_free(cell), walker) {
            (Some(to), _) => self.shift(walker, to),
            (None, Walker::Monster(index)) if !floor.monsters[index].is_boss() => {
                self.hurt_monster(index, floor.monsters[index].hp, Cause::Clear);
            }
            (None, _) => self.raise_foothold(walker),
        }
    }

    /// With no free floor left, one stone rises for the hero or a boss, as low as there is room.
    fn raise_foothold(&mut self, walker: Walker) {
        let (from, ground) = (self.cell_of(walker), self.state.floor.ground);
        let is_open = |&cell: &Cell| !ground.has(cell) && (cell == from || self.is_vacant(cell));
        let lowest = |cell: &Cell| (HEIGHT - cell.y, (cell.x - from.x).abs());
        if let Some(to) = Cell::all().filter(is_open).min_by_key(lowest) {
            self.state.floor.ground.add(to);
            self.shift(walker, to);
        }
    }

    fn pay_for_rows(&mut self, rows: usize, combo: u32) {
        let (clears, floor) = (&self.tables.board.clears, self.state.floor.number);
        let prize = rows.min(clears.gold.len()) - 1;
        let factor = (1.0 + clears.combo_gold * f64::from(combo)) * self.stats.world(Stat::Gold);
        let gold = f64::from(clears.gold[prize]) * f64::from(floor) * factor;
        let gold = round_down(gold).max(0) as u32;
        let xp = f64::from(clears.xp[prize]) * self.stats.hero(Stat::ClearXp);
        let pleases_dagda = rows >= clears.dagda_rows;

        raise(&mut self.state.tally.rows, rows as u32);
        let line = match rows {
            1 => self.tables.log.cleared_one.say(),
            _ => self.tables.log.cleared.with("rows", rows as u32),
        };
        self.log_good(line.with("gold", gold));
        if combo > 0 {
            self.log_good(self.tables.log.combo.with("combo", combo));
        }
        self.gain_gold(gold);
        self.earn_xp(xp);
        self.heal_hero(round_down(self.stats.hero(Stat::ClearHeal)));
        if pleases_dagda && !std::mem::replace(&mut self.state.journey.has_earned_dagda, true) {
            self.announce(Tone::Tale, self.tables.news.dagda_pleased.say());
            self.remember(self.tables.log.moment_rows.with("rows", rows as u32));
        }
    }

    fn strike_by_clear(&mut self) {
        let in_view = share(self.attack(), self.stats.hero(Stat::ClearStrike));
        let depth = f64::from(self.state.floor.number);
        let everywhere = round_down(self.stats.hero(Stat::ClearQuake) * depth);
        for index in 0..self.state.floor.monsters.len() {
            let is_seen = self.sees(self.state.floor.monsters[index].cell);
            let damage = everywhere + if is_seen { in_view } else { 0 };
            if damage > 0 {
                self.hurt_monster(index, damage, Cause::Clear);
            }
        }
    }
}
