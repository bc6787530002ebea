//! Abilities, pacts and spells.

use super::Run;
use super::hero::share;
use super::movement::Walker;
use crate::chance::Chance;
use crate::config::{Act, Aim, Source, Spell};
use crate::{Ability, Cause, Event, Id, Monster, Poison, Refusal, Terrain, Tone};

impl Run {
    /// The ability, or the chosen spell.
    pub fn ability(&self) -> Ability {
        let id = self.chosen_spell();
        let spell = &self.tables.spells[&id];
        Ability {
            card: spell.card(id),
            cost: self.share_of_max_hp(spell.cost),
            ready_in: self.state.hero.cooldown,
            cooldown: spell.cooldown,
            can_cast: self.aim(spell).is_ok(),
            known: self.known_spells().len() as u32,
        }
    }

    pub(super) fn has_spear(&self) -> bool {
        let smiths = self.tables.people.smiths.len() as u32;
        smiths > 0 && self.state.journey.spear_parts >= smiths
    }

    pub(super) fn patron(&self) -> Option<Id> {
        self.held(Source::Patron).first().copied()
    }

    /// Never empty.
    pub(super) fn known_spells(&self) -> Vec<Id> {
        if self.has_spear() {
            return vec![self.tables.people.spear];
        }
        let paid_for = self.state.hero.sources.iter().filter_map(|it| match it {
            Source::Toll(patron, term) => {
                Some(self.tables.patrons[patron].pact[*term as usize].spell)
            }
            _ => None,
        });
        let mut spells: Vec<Id> = paid_for.collect();
        if spells.is_empty() {
            spells.push(self.tables.classes[&self.state.setup.class].ability);
        }
        spells
    }

    pub(crate) fn chosen_spell(&self) -> Id {
        let spells = self.known_spells();
        spells[self.state.hero.spell as usize % spells.len()]
    }

    pub(super) fn next_spell(&mut self) -> Result<(), Refusal> {
        let known = self.known_spells().len() as u32;
        if known == 1 {
            return Err(Refusal::NotNow);
        }
        self.state.hero.spell = (self.state.hero.spell + 1) % known;
        Ok(())
    }

    pub(super) fn make_pact(&mut self, patron: Id) {
        self.gain(Source::Patron(patron));
        self.meet(patron);
        let card = self.tables.patrons[&patron].card(patron);
        self.remember(
            self.tables
                .log
                .moment_pact
                .with("patron", card.name.clone()),
        );
        self.tell_of_gain(Tone::Tale, card);
        self.unlock_spells();
    }

    /// A hero with the spear casts nothing else, and so pays no more tolls.
    pub(super) fn unlock_spells(&mut self) {
        let (tables, Some(patron)) = (self.tables.clone(), self.patron()) else {
            return;
        };
        for (term, index) in tables.patrons[&patron].pact.iter().zip(0..) {
            let toll = Source::Toll(patron, index);
            if term.level <= self.state.hero.level && self.stacks_of(toll) == 0 && !self.has_spear()
            {
                self.gain(toll);
                self.tell_of_gain(Tone::Tale, tables.spells[&term.spell].card(term.spell));
                self.log_bad(tables.log.toll.with("toll", term.toll_text()));
            }
        }
    }

    /// The indices of the monsters that a spell would fall on, or why it cannot be cast.
    pub(crate) fn aim(&self, spell: &Spell) -> Result<Vec<usize>, Refusal> {
        if self.state.hero.cooldown > 0 {
            return Err(Refusal::Cooling);
        }
        if self.share_of_max_hp(spell.cost) >= self.state.hero.hp {
            return Err(Refusal::TooWeak);
        }
        let hero = self.state.hero.cell;
        let is_target = |&(_, &Monster { cell, .. }): &(usize, &Monster)| {
            let is_in_range = spell.range.is_none_or(|range| cell.distance(hero) <= range);
            is_in_range
                && match spell.aim {
                    Aim::Caster => false,
                    Aim::Nearest => self.sees(cell) && self.has_clear_line(hero, cell),
                    Aim::Visible => self.sees(cell),
                    Aim::Column => cell.x == hero.x && cell.y < hero.y,
                }
        };
        let mut targets: Vec<_> = self.state.floor.living().filter(is_target).collect();
        targets.sort_by_key(|(_, monster)| monster.cell.distance(hero));
        match spell.aim {
            Aim::Caster => {}
            _ if targets.is_empty() => return Err(Refusal::NoTarget),
            Aim::Nearest => targets.truncate(1),
            Aim::Visible | Aim::Column => {}
        }
        Ok(targets.iter().map(|&(index, _)| index).collect())
    }

    pub(super) fn cast(&mut self) -> Result<(), Refusal> {
        let (tables, id) = (self.tables.clone(), self.chosen_spell());
        let spell = &tables.spells[&id];
        let targets = self.aim(spell).inspect_err(|refusal| {
            self.explain(match refusal {
                Refusal::TooWeak => tables.log.too_weak.say(),
                Refusal::NoTarget => tables.log.no_target.say(),
                _ => tables.log.cooling.with("turns", self.state.hero.cooldown),
            });
        })?;
        if !self.state.hero.statuses.loses_action() {
            self.work_spell(id, spell, &targets);
        }
        self.pass_turn();
        Ok(())
    }

    fn work_spell(&mut self, id: Id, spell: &Spell, targets: &[usize]) {
        let cells = targets.iter().map(|&it| self.cell_of(Walker::Monster(it)));
        self.emit(Event::Cast {
            spell: id,
            targets: cells.collect(),
        });
        let name = spell.name.say();
        self.log_plain(self.tables.log.cast.with("spell", name));
        let paid = self.share_of_max_hp(spell.cost);
        if paid > 0 {
            self.lose_hp(paid, Cause::Price);
        }
        self.state.hero.cooldown = spell.cooldown;
        for act in &spell.acts {
            self.work_on_caster(id, act);
            for &index in targets {
                if self.state.floor.monsters[index].hp > 0 {
                    self.work_on_target(index, act, paid);
                }
            }
        }
    }

    fn work_on_caster(&mut self, spell: Id, act: &Act) {
        match *act {
            Act::Veil { turns } => self.state.hero.veil = self.state.hero.veil.max(turns),
            Act::Blink => self.scatter(Walker::Hero),
            Act::Hallow => {
                for cell in self.state.floor.ground.iter() {
                    if self.sees(cell) {
                        self.state.floor.lay(Terrain::Sacred, cell);
                    }
                }
            }
            Act::Boost { turns, .. } => {
                self.state.hero.boost = Some((spell, turns));
                self.work_out_stats();
            }
            _ => {}
        }
    }

    fn work_on_target(&mut self, index: usize, act: &Act, paid: i32) {
        let times = |whole: f64, factor: f64| share(whole, factor * 100.0);
        match *act {
            Act::Blast {
                power,
                drain,
                reaps_under,
            } => {
                let Monster { hp, max_hp, .. } = self.state.floor.monsters[index];
                let is_ripe = |under| f64::from(hp) * 100.0 <= f64::from(max_hp) * under;
                let least = if reaps_under.is_some_and(is_ripe) {
                    hp
                } else {
                    0
                };
                let damage = times(paid.into(), power).max(least);
                let is_killed = self.hurt_monster(index, damage, Cause::Spell);
                if let Some(drain) = drain {
                    let refund = if is_killed { paid } else { 0 };
                    self.heal_hero(share(damage.into(), drain) + refund);
                }
            }
            Act::Pierce { power } => {
                self.hurt_monster(index, times(self.attack(), power), Cause::Spell);
            }
            Act::Stun { chance, turns } if self.state.luck.dice.percent(chance) => {
                self.state.floor.monsters[index].statuses.stun_for(turns);
            }
            Act::Blight { power, turns } => {
                let power = times(paid.into(), power);
                let statuses = &mut self.state.floor.monsters[index].statuses;
                statuses.poison_with(Poison { power, turns });
            }
            Act::Pull { steps, turns } if self.chase(index, steps) => {
                self.state.floor.monsters[index].statuses.stun_for(turns);
            }
            _ => {}
        }
    }
}
