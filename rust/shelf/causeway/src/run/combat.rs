//! Blows, wounds and kills.

use super::Run;
use super::hero::{Harm, share};
use super::monsters::Breed;
use crate::chance::Chance;
use crate::config::{Business, Special, Stat, Target, round_down};
use crate::state::{Prompt, raise};
use crate::{Actor, Cause, Ending, Event, Grade, Monster, Rank, Roll, Tone};

impl Run {
    fn roll_dice(&mut self, attacker: u32, defender: u32) -> Roll {
        let (combat, dice) = (&self.tables.combat, &mut self.state.luck.dice);
        let attack = dice.roll(1, combat.die(attacker));
        let defence = dice.roll(1, combat.die(defender));
        Roll {
            attack,
            defence,
            grade: combat.grade(combat.die(attacker), attack, defence),
        }
    }

    fn has_luck(&mut self, chance: Stat) -> bool {
        self.state.luck.dice.percent(self.stats.hero(chance))
    }

    /// The hero's blow.
    pub(super) fn strike(&mut self, index: usize) {
        let &Monster { cell, level, .. } = &self.state.floor.monsters[index];
        let mut roll = self.roll_dice(self.combat_level(), level);
        roll.grade = self.bettered(roll.grade);
        self.emit(Event::Attacked {
            attacker: Actor::Hero,
            from: self.state.hero.cell,
            to: cell,
            roll: Some(roll),
        });
        let damage = self.tables.combat.damage(self.attack(), roll.grade);
        let line = match roll.grade {
            Grade::Miss => &self.tables.log.you_graze,
            Grade::Weak | Grade::Normal => &self.tables.log.you_hit,
            Grade::Power => &self.tables.log.you_smite,
            Grade::Crit => &self.tables.log.you_crit,
        };
        let line = line.with("monster", self.name_at(index));
        self.log_plain(line.with("damage", damage));
        if roll.grade != Grade::Miss {
            self.leave_mark(index, roll.grade);
        }
        self.hurt_monster(index, damage, Cause::Blow(roll.grade));
    }

    /// Every blow of this count crits, if any does.
    pub(super) fn rhythm(&self) -> Option<u32> {
        let sooner = self
            .stats
            .count(Target::Hero, Stat::Rhythm)
            .checked_sub(1)?;
        Some(self.tables.combat.rhythm.saturating_sub(sooner).max(1))
    }

    /// A grade of the hero's, after sure crits and pity.
    fn bettered(&mut self, mut grade: Grade) -> Grade {
        if let Some(rhythm) = self.rhythm() {
            self.state.hero.blows += 1;
            if self.state.hero.blows >= rhythm {
                (self.state.hero.blows, grade) = (0, Grade::Crit);
            }
        }
        let misses = &mut self.state.hero.misses;
        *misses += 1;
        if grade != Grade::Miss || *misses >= self.tables.combat.pity {
            (*misses, grade) = (0, grade.max(Grade::Weak));
        }
        grade
    }

    fn leave_mark(&mut self, index: usize, grade: Grade) {
        let poisons = self.has_luck(Stat::PoisonChance);
        let stuns = self.has_luck(Stat::StunChance);
        let combat = &self.tables.combat;
        let statuses = &mut self.state.floor.monsters[index].statuses;
        if poisons {
            statuses.poison_with(combat.hit_poison);
        }
        if stuns {
            statuses.stun_for(combat.hit_stun);
        }
        if grade == Grade::Crit {
            statuses.stun_for(combat.crit_stun);
        }
    }

    /// A monster's blow or shot.
    pub(super) fn strike_hero(&mut self, index: usize) {
        let monster = self.state.floor.monsters[index].clone();
        let roll = (!self.dodges()).then(|| self.roll_dice(monster.level, self.combat_level()));
        self.emit(Event::Attacked {
            attacker: Actor::Monster(monster.id),
            from: monster.cell,
            to: self.state.hero.cell,
            roll,
        });
        let name = self.name_of(&monster);
        let grade = match roll.map(|roll| roll.grade) {
            None => {
                self.log_good(self.tables.log.you_dodge.with("monster", name));
                return self.heal_hero(self.share_of_max_hp(self.stats.hero(Stat::DodgeHeal)));
            }
            Some(Grade::Miss) => {
                return self.log_plain(self.tables.log.foe_misses.with("monster", name));
            }
            Some(grade) => grade,
        };
        let damage = self.after_armour(self.tables.combat.damage(monster.attack.into(), grade));
        let line = match grade {
            _ if damage == 0 => &self.tables.log.foe_blocked,
            Grade::Crit => &self.tables.log.foe_crits,
            _ => &self.tables.log.foe_hits,
        };
        self.log_bad(line.with("monster", name).with("damage", damage));
        self.hurt_hero(damage, Harm::Blow(index, grade));

        let thorns = share(self.attack(), self.stats.hero(Stat::Thorns));
        if damage > 0 && thorns > 0 {
            self.hurt_monster(index, thorns, Cause::Thorns);
        }
        if let Some(venom) = self.kind_of(&monster).and_then(|kind| kind.venom)
            && (grade == Grade::Crit || self.state.luck.dice.percent(venom.chance))
        {
            self.poison_hero(venom.poison);
        }
    }

    pub(super) fn sure_dodges(&self) -> u32 {
        let each_floor = self.stats.count(Target::Hero, Stat::SureDodges);
        each_floor.saturating_sub(self.state.floor.dodges_spent)
    }

    fn dodges(&mut self) -> bool {
        let is_sure = self.sure_dodges() > 0;
        self.state.floor.dodges_spent += u32::from(is_sure);
        is_sure || self.has_luck(Stat::Dodge)
    }

    /// True if this killed it.
    pub(super) fn hurt_monster(&mut self, index: usize, amount: i32, cause: Cause) -> bool {
        if self.state.floor.monsters[index].hp <= 0 || self.is_over() {
            return false;
        }
        let monster = &mut self.state.floor.monsters[index];
        monster.hp = (monster.hp - amount).max(0);
        let monster = monster.clone();
        self.emit(Event::Hurt {
            actor: Actor::Monster(monster.id),
            cell: monster.cell,
            amount,
            cause,
        });
        if monster.hp == 0 {
            self.kill(&monster);
        } else if monster.is_boss() && monster.hp * 2 <= monster.max_hp {
            self.rouse(&monster);
        }
        monster.hp == 0
    }

    /// What a boss does in an ambush.
    fn special_of(&self, boss: &Monster) -> Option<Special> {
        let special = self.tables.bosses.kinds.get(&boss.kind)?.special;
        special.filter(|_| !self.is_duel())
    }

    fn rouse(&mut self, boss: &Monster) {
        if self.state.floor.roused.contains(&boss.id) {
            return;
        }
        self.state.floor.roused.push(boss.id);
        if boss.rank == Rank::Final {
            self.call_reinforcements(boss.cell);
        } else if let Some(Special::Throws { rows }) = self.special_of(boss) {
            self.throw_piece(rows);
            self.warn(self.tables.news.thrown.with("boss", self.name_of(boss)));
        }
    }

    fn kill(&mut self, monster: &Monster) {
        self.emit(Event::Killed(monster.clone()));
        raise(&mut self.state.tally.kills, 1);
        self.pay_for_kill(monster);
        let spur = self.stats.count(Target::Hero, Stat::Momentum);
        let momentum = &mut self.state.floor.momentum;
        *momentum = (*momentum + spur).min(self.tables.hero.most_momentum);
        self.count_kill();
        if monster.is_boss() {
            self.fell_boss(monster);
        }
    }

    fn pay_for_kill(&mut self, monster: &Monster) {
        let (spoils, bosses) = (&self.tables.combat.spoils, &self.tables.bosses);
        let elite_gold = spoils.elite_gold.whole(self.state.floor.number);
        let kind_xp = self.kind_of(monster).map_or(0, |kind| kind.xp);
        let (xp, gold, hp) = match monster.rank {
            Rank::Common => (kind_xp, spoils.gold, spoils.hp),
            Rank::Elite => (kind_xp, spoils.gold + elite_gold, spoils.hp),
            Rank::Boss => (bosses.kinds[&monster.kind].xp, spoils.boss_gold, 0),
            Rank::Final => (bosses.finale.xp, spoils.boss_gold, 0),
        };
        let line = self
            .tables
            .log
            .killed
            .with("monster", self.name_of(monster));
        self.log_good(line.with("gold", gold));
        self.gain_gold(gold);
        self.heal_hero(hp + self.share_of_max_hp(self.stats.hero(Stat::KillHeal)));
        self.earn_xp(xp.into());
    }

    fn fell_boss(&mut self, boss: &Monster) {
        raise(&mut self.state.tally.bosses, 1);
        let name = self.name_of(boss);
        if boss.rank == Rank::Final {
            return self.end(Ending::Won, self.tables.log.end_won.with("boss", name));
        }
        self.remember(self.tables.log.moment_boss.with("boss", name.clone()));
        self.announce(Tone::Good, self.tables.news.boss_falls.with("boss", name));
        self.keep_oath(boss);
        if let Some(Special::Shatters { into, count }) = self.special_of(boss) {
            self.log_bad(self.tables.log.shatters.with("boss", self.name_of(boss)));
            for _ in 0..count {
                if let Some(cell) = self.nearest_free(boss.cell) {
                    self.spawn_monster(into, cell, Breed::Common);
                }
            }
        }
        if self.is_duel() {
            self.state.quarry.piece = None;
            self.state.prompts.push_back(Prompt::Stairs);
        } else {
            self.state.journey.hunters.retain(|&id| id != boss.kind);
        }
    }

    fn keep_oath(&mut self, boss: &Monster) {
        let (tables, oath) = (self.tables.clone(), &mut self.state.journey.oath);
        if let Some((avenger, _)) = oath.take_if(|(_, foe)| *foe == boss.kind) {
            let avenger = &tables.people.wanderers[&avenger];
            let notice = tables
                .news
                .oath_kept
                .with("avenger", avenger.lore.name.say());
            self.announce(Tone::Tale, notice);
            if let Some(Business::Oath { reward, .. }) = &avenger.business {
                self.befall(reward);
            }
        }
    }

    /// A stat of a monster's, with every factor on it, rounded down.
    pub(super) fn scaled(&self, target: Target, stat: Stat, base: f64) -> i32 {
        round_down(base * self.stats.of(target, stat)).max(1)
    }
}
