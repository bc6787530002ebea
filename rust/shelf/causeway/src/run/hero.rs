//! The hero's stats, health, gold, levels and sight.

use super::Run;
use crate::config::{Source, Stat, Stats, Target, round_down};
use crate::state::{FloorKind, Giver, raise};
use crate::{Actor, Cause, Cell, Ending, Event, Fixture, Grade, Poison, Terrain, Tone};

/// Levels stop here, which no run comes near.
pub(crate) const TOP_LEVEL: u32 = 200;

/// What hurts the hero.
#[derive(Clone, Copy)]
pub(super) enum Harm {
    /// The monster with this index.
    Blow(usize, Grade),
    Poison,
    Spike,
    Bargain,
}

/// So many percent of `whole`, to the nearest, and at least 1 unless the share is nothing.
pub(super) fn share(whole: f64, percent: f64) -> i32 {
    if percent > 0.0 {
        round_down(whole * percent / 100.0 + 0.5).max(1)
    } else {
        0
    }
}

impl Run {
    /// Applies every effect that holds, in order, to a blank slate.
    pub(super) fn work_out_stats(&mut self) {
        let (tables, state) = (&*self.tables, &self.state);
        let (hero, heat) = (&state.hero, state.setup.heat.rungs());
        let mut stats = Stats::default();
        stats.apply(&tables.hero.effects);
        stats.apply(&tables.classes[&state.setup.class].effects);
        stats.apply(&tables.difficulty.modes[&state.setup.difficulty].effects);
        for rung in &tables.difficulty.heats[..heat] {
            stats.apply(&rung.effects);
        }
        *stats.hero_mut(Stat::Xp) *= 1.0 + tables.difficulty.heat_xp * heat as f64;

        let favours = hero.favours.iter().map(|&id| Source::Service(id));
        for source in hero.sources.iter().copied().chain(favours) {
            stats.apply(source.effects(tables).unwrap_or_default());
        }
        *stats.hero_mut(Stat::Attack) += self.for_each_boon(stats.hero(Stat::AttackPerBoon));
        *stats.hero_mut(Stat::MaxHp) += self.for_each_boon(stats.hero(Stat::HpPerBoon));

        stats.apply(&tables.biomes[&tables.biome_at(state.floor.number)].effects);
        if let Some(omen) = state.floor.omen {
            stats.apply(&tables.omens.kinds[&omen].effects);
        }
        if let Some((spell, _)) = hero.boost {
            tables.spells[&spell]
                .boosts()
                .for_each(|it| stats.apply(it));
        }
        self.stats = stats;
        self.state.hero.hp = self.state.hero.hp.min(self.max_hp());
    }

    pub(crate) fn max_hp(&self) -> i32 {
        round_down(self.stats.hero(Stat::MaxHp)).max(1)
    }

    /// With its fraction, so that a small factor on a small attack is not lost.
    pub(crate) fn attack(&self) -> f64 {
        let momentum = f64::from(self.state.floor.momentum) / 100.0;
        (self.stats.hero(Stat::Attack) * (1.0 + momentum)).max(1.0)
    }

    pub(super) fn combat_level(&self) -> u32 {
        let training = self.tables.hero.training.iter();
        let reached = training.filter(|step| step.level <= self.state.hero.level);
        let base = self.stats.count(Target::Hero, Stat::BaseLevel);
        reached.fold(base, |level, step| level.max(step.combat_level))
    }

    pub(super) fn share_of_max_hp(&self, percent: f64) -> i32 {
        share(self.max_hp().into(), percent)
    }

    pub(super) fn after_armour(&self, damage: i32) -> i32 {
        (damage - self.share_of_max_hp(self.stats.hero(Stat::Armour))).max(0)
    }

    /// Those that boons give on each floor, and the one-off.
    pub(super) fn wards(&self) -> u32 {
        let each_floor = self.stats.count(Target::Hero, Stat::Wards);
        each_floor.saturating_sub(self.state.floor.wards_spent)
            + u32::from(self.state.hero.has_ward)
    }

    pub(super) fn vision(&self) -> i32 {
        let radius = match self.state.floor.fixture(self.state.hero.cell) {
            Some(Fixture::Smoke) => self.tables.combat.hazards.smoke_vision,
            _ => self.stats.count(Target::Hero, Stat::Vision),
        };
        radius.clamp(1, 2 * crate::HEIGHT as u32) as i32
    }

    pub(crate) fn sees(&self, cell: Cell) -> bool {
        let hero = self.state.hero.cell;
        self.state.floor.kind != FloorKind::Falling
            || (cell.x - hero.x).pow(2) + (cell.y - hero.y).pow(2) <= self.vision().pow(2)
    }

    pub(super) fn look(&mut self) {
        let (hero, radius) = (self.state.hero.cell, self.vision());
        self.state.floor.seen.add_disc(hero, radius);
    }

    pub(super) fn wait(&mut self) {
        if !self.state.hero.statuses.loses_action() {
            let (cell, floor) = (self.state.hero.cell, &self.state.floor);
            let mut hp = if floor.living().any(|(_, it)| it.cell.touches(cell)) {
                self.tables.hero.harried_heal
            } else {
                self.tables.hero.wait_heal
            };
            if floor.is(Terrain::Sacred, cell) {
                hp += self.tables.combat.hazards.sacred_heal;
            }
            self.heal_hero(round_down(f64::from(hp) * self.stats.hero(Stat::WaitHeal)));
        }
        self.pass_turn();
    }

    pub(super) fn heal_hero(&mut self, hp: i32) {
        let amount = hp.min(self.max_hp() - self.state.hero.hp);
        if amount > 0 && !self.is_over() {
            self.state.hero.hp += amount;
            self.emit(Event::Healed {
                actor: Actor::Hero,
                cell: self.state.hero.cell,
                amount,
            });
        }
    }

    pub(super) fn poison_hero(&mut self, poison: Poison) {
        let relief = self.stats.count(Target::Hero, Stat::StatusRelief);
        let turns = poison.turns.saturating_sub(relief);
        if turns > 0 && self.stats.hero(Stat::PoisonImmunity) <= 0.0 && !self.is_over() {
            let statuses = &mut self.state.hero.statuses;
            statuses.poison_with(Poison { turns, ..poison });
            self.log_bad(self.tables.log.poisoned.say());
        }
    }

    pub(super) fn hurt_hero(&mut self, amount: i32, harm: Harm) {
        if self.is_over() {
            return;
        }
        let before = self.state.hero.hp;
        self.lose_hp(amount, harm.cause());
        raise(
            &mut self.state.tally.damage_taken,
            amount.min(before) as u32,
        );
        let low = self.share_of_max_hp(self.tables.hero.low_percent);
        if self.state.hero.hp == 0 {
            self.face_death(harm);
        } else if self.state.hero.hp <= low && before > low {
            self.emit(Event::Warning);
            if !std::mem::replace(&mut self.state.journey.has_been_low, true) {
                self.remember(self.tables.log.moment_low.with("hp", self.state.hero.hp));
            }
        }
    }

    pub(super) fn lose_hp(&mut self, amount: i32, cause: Cause) {
        self.state.hero.hp = (self.state.hero.hp - amount).max(0);
        self.emit(Event::Hurt {
            actor: Actor::Hero,
            cell: self.state.hero.cell,
            amount,
            cause,
        });
    }

    fn face_death(&mut self, harm: Harm) {
        let notice = if self.wards() > 0 {
            if !std::mem::take(&mut self.state.hero.has_ward) {
                self.state.floor.wards_spent += 1;
            }
            self.tables.news.ward_breaks.say()
        } else if self.stats.hero(Stat::Revival) > 0.0 {
            self.give_up(|source| matches!(source, Source::Brand(_) | Source::Set(_)));
            self.tables.news.reborn.say()
        } else {
            return self.die(harm);
        };
        self.emit(Event::Revived);
        self.heal_hero(self.share_of_max_hp(self.tables.hero.revived_percent));
        self.announce(Tone::Tale, notice);
        self.remember(self.tables.log.moment_revived.say());
    }

    fn die(&mut self, harm: Harm) {
        let log = &self.tables.log;
        let epitaph = match harm {
            Harm::Blow(index, _) => log.end_slain.with("monster", self.name_at(index)),
            Harm::Poison => log.end_poison.say(),
            Harm::Spike => log.end_spike.say(),
            Harm::Bargain => log.end_bargain.say(),
        };
        self.end(Ending::Died, epitaph);
    }

    pub(super) fn gain_gold(&mut self, gold: u32) {
        if gold > 0 {
            raise(&mut self.state.hero.gold, gold);
            self.emit(Event::Gold(gold));
        }
    }

    /// The XP of a kill or a clear, to which factors apply. Gives what it came to.
    pub(super) fn earn_xp(&mut self, xp: f64) -> u32 {
        let xp = round_down(xp * self.stats.hero(Stat::Xp)).max(0) as u32;
        self.gain_xp(xp);
        xp
    }

    pub(super) fn xp_to_pass(&self) -> u32 {
        self.tables.hero.xp_to_pass(self.state.hero.level)
    }

    pub(super) fn gain_xp(&mut self, xp: u32) {
        raise(&mut self.state.tally.score, xp);
        raise(&mut self.state.hero.xp, xp);
        self.emit(Event::Xp(xp));
        while self.state.hero.xp >= self.xp_to_pass() && self.state.hero.level < TOP_LEVEL {
            self.state.hero.xp -= self.xp_to_pass();
            self.state.hero.level += 1;
            let level = self.state.hero.level;
            self.emit(Event::LevelUp(level));
            self.log_good(self.tables.log.level.with("level", level));
            self.unlock_spells();
            self.offer_boons(Giver::Level(level), None);
        }
    }
}

impl Harm {
    fn cause(self) -> Cause {
        match self {
            Self::Blow(_, grade) => Cause::Blow(grade),
            Self::Poison => Cause::Poison,
            Self::Spike => Cause::Spike,
            Self::Bargain => Cause::Price,
        }
    }
}
