//! Time, and the order of a turn.

use super::Run;
use super::hero::Harm;
use crate::chance::Chance;
use crate::config::{Stat, Target};
use crate::state::{FloorKind, raise};
use crate::{Cause, Cell, Event, Fixture, Poison, Terrain};

impl Run {
    pub(crate) fn tick_ms(&self) -> u32 {
        let gravity = &self.tables.board.gravity;
        gravity.tick_ms(self.state.floor.number, self.slow())
    }

    pub(super) fn slow(&self) -> i32 {
        self.stats.world(Stat::Slow).round() as i32
    }

    pub(super) fn pass_time(&mut self, mut ms: u32) {
        while ms > 0 && self.is_clock_running() {
            let until_tick = self.tick_ms().saturating_sub(self.state.clock.since_turn);
            let (spent, clock) = (ms.min(until_tick), &mut self.state.clock);
            ms -= spent;
            clock.since_turn += spent;
            if let Some(since) = &mut clock.since_clear {
                raise(since, spent);
            }
            if spent == until_tick {
                self.pass_turn();
            }
        }
    }

    fn is_clock_running(&self) -> bool {
        let is_resting = self.state.floor.kind == FloorKind::Waystation;
        !(is_resting || self.has_dialog() || self.state.bout.is_some() || self.is_over())
    }

    pub(super) fn pass_turn(&mut self) {
        self.pass_turn_after_drop(0);
    }

    /// `fell` is how far a hard drop has just taken the piece.
    pub(super) fn pass_turn_after_drop(&mut self, fell: i32) {
        raise(&mut self.state.tally.turns, 1);
        self.state.clock.since_turn = 0;
        self.state.hero.steps = 0;
        self.work_poison();
        self.regenerate();
        self.stun_by_aura();
        self.work_spikes();
        self.work_swamp();
        if !self.is_over() {
            self.fall(fell);
            self.let_monsters_act();
        }
        self.state.hero.cooldown = self.state.hero.cooldown.saturating_sub(1);
        self.look();
        self.wear_off();
        self.set_lesson_foe();
        self.bury_the_dead();
    }

    pub(super) fn bury_the_dead(&mut self) {
        self.state.floor.monsters.retain(|monster| monster.hp > 0);
    }

    fn work_poison(&mut self) {
        if let Some(power) = suffer(&mut self.state.hero.statuses.poison) {
            self.hurt_hero(self.after_armour(power), Harm::Poison);
        }
        for index in 0..self.state.floor.monsters.len() {
            if let Some(power) = suffer(&mut self.state.floor.monsters[index].statuses.poison) {
                self.hurt_monster(index, power, Cause::Poison);
            }
        }
    }

    fn regenerate(&mut self) {
        self.heal_hero(self.share_of_max_hp(self.stats.hero(Stat::Regeneration)));
    }

    pub(super) fn aura_radius(&self) -> i32 {
        self.stats.count(Target::Hero, Stat::StunAura) as i32
    }

    fn stun_by_aura(&mut self) {
        let (hero, radius) = (self.state.hero.cell, self.aura_radius());
        for monster in &mut self.state.floor.monsters {
            if !monster.is_boss() && monster.cell.distance(hero) <= radius {
                monster.statuses.stun_for(1);
            }
        }
    }

    fn work_spikes(&mut self) {
        for index in 0..self.state.floor.fixtures.len() {
            match self.state.floor.fixtures[index] {
                (_, Fixture::Spike(turns @ 2..)) => {
                    self.state.floor.fixtures[index].1 = Fixture::Spike(turns - 1);
                }
                (cell, Fixture::Spike(_)) => {
                    self.state.floor.fixtures[index].1 = self.new_spike();
                    self.fire_spike(cell);
                }
                _ => {}
            }
        }
    }

    pub(super) fn new_spike(&mut self) -> Fixture {
        let (hazards, dice) = (&self.tables.combat.hazards, &mut self.state.luck.dice);
        Fixture::Spike(dice.roll(hazards.spike_soonest, hazards.spike_latest))
    }

    pub(super) fn spike_damage(&self) -> i32 {
        let damage = self.tables.combat.hazards.spike_damage;
        damage.whole(self.state.floor.number) as i32
    }

    fn fire_spike(&mut self, cell: Cell) {
        if self.sees(cell) {
            self.emit(Event::SpikeFired(cell));
        }
        if cell == self.state.hero.cell {
            self.hurt_hero(self.spike_damage(), Harm::Spike);
        } else if let Some(index) = self.state.floor.monster_at(cell) {
            self.hurt_monster(index, self.spike_damage(), Cause::Spike);
        }
    }

    fn work_swamp(&mut self) {
        for index in 0..self.state.floor.monsters.len() {
            let floor = &self.state.floor;
            if floor.is(Terrain::Swamp, floor.monsters[index].cell) {
                self.hurt_monster(index, self.tables.combat.hazards.swamp_damage, Cause::Swamp);
            }
        }
    }

    fn wear_off(&mut self) {
        let hero = &mut self.state.hero;
        hero.veil = hero.veil.saturating_sub(1);
        match &mut hero.boost {
            Some((_, turns @ 2..)) => *turns -= 1,
            Some(_) => {
                hero.boost = None;
                self.work_out_stats();
            }
            None => {}
        }
    }
}

/// A turn's worth of poison: its damage, if there is any left.
fn suffer(poison: &mut Option<Poison>) -> Option<i32> {
    let Poison { power, turns } = (*poison)?;
    *poison = (turns > 1).then(|| Poison {
        power,
        turns: turns - 1,
    });
    Some(power)
}
