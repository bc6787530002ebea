//! `hero.json` and `combat.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Effect, Growth, round_down};
use crate::{Grade, Poison};

/// What every hero starts with, and how one grows.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct HeroConfig {
    /// The stats of a run before its class.
    pub effects: Vec<Effect>,
    /// The XP that level 2 costs.
    #[schemars(range(min = 10, max = 100_000))]
    first_level_xp: u32,
    /// Each later level costs this times the last, rounded down.
    #[schemars(range(min = 1.1, max = 10))]
    level_growth: f64,
    /// The least combat level, by the hero's level.
    pub training: Vec<Training>,
    /// What waiting heals.
    #[schemars(range(min = 0, max = 1000))]
    pub wait_heal: i32,
    /// What it heals with a monster in any of the eight cells around.
    #[schemars(range(min = 0, max = 1000))]
    pub harried_heal: i32,
    /// The percent of max HP left by a ward or a revival.
    #[schemars(range(min = 1, max = 100))]
    pub revived_percent: f64,
    /// Falling to this percent of max HP brings a warning, and is a notable moment.
    #[schemars(range(min = 0, max = 100))]
    pub low_percent: f64,
    /// The most percent of attack that kills add on a floor.
    #[schemars(range(max = 1000))]
    pub most_momentum: u32,
    /// How many notable moments the recap keeps.
    #[schemars(range(max = 50))]
    pub moments: usize,
    /// How many lines the log keeps.
    #[schemars(range(min = 1, max = 1000))]
    pub log_lines: usize,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Training {
    /// From this level of the hero's.
    pub level: u32,
    /// The combat level is at least this.
    pub combat_level: u32,
}

impl HeroConfig {
    /// The XP that takes a hero from `level` to the next.
    pub fn xp_to_pass(&self, level: u32) -> u32 {
        let next = |cost: u32, _| round_down(f64::from(cost) * self.level_growth).unsigned_abs();
        (1..level).fold(self.first_level_xp, next)
    }
}

/// Dice, what a kill pays, and hazards.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Combat {
    /// The sides of the die at each combat level, from 1.
    #[schemars(length(min = 1, max = 20), inner(range(min = 2, max = 100)))]
    dice: Vec<u32>,
    /// The least by which a roll must win to be normal, and not weak.
    normal_margin: u32,
    /// The least by which it must win to be a power blow.
    power_margin: u32,
    /// What each grade of blow deals, as a factor on attack.
    factors: Factors,
    /// The hero's miss that is this many in a row becomes weak.
    #[schemars(range(min = 1, max = 100))]
    pub pity: u32,
    /// With one point of rhythm, every blow of this count crits.
    #[schemars(range(min = 1, max = 100))]
    pub rhythm: u32,
    /// The turns for which the hero's crit stuns.
    #[schemars(range(max = 100))]
    pub crit_stun: u32,
    /// The turns for which a stunning hit stuns.
    #[schemars(range(max = 100))]
    pub hit_stun: u32,
    /// What a poisoning hit leaves.
    pub hit_poison: Poison,
    /// What a kill pays, besides XP.
    pub spoils: Spoils,
    /// Traps and terrain.
    pub hazards: Hazards,
}

#[derive(Debug, Deserialize, JsonSchema)]
struct Factors {
    /// The hero's miss. A monster's deals nothing.
    #[schemars(range(min = 0, max = 100))]
    miss: f64,
    /// A narrow win.
    #[schemars(range(min = 0, max = 100))]
    weak: f64,
    /// A fair win.
    #[schemars(range(min = 0, max = 100))]
    normal: f64,
    /// A wide win.
    #[schemars(range(min = 0, max = 100))]
    power: f64,
    /// The die's top face.
    #[schemars(range(min = 0, max = 100))]
    crit: f64,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Spoils {
    /// Gold for a monster.
    #[schemars(range(max = 100_000))]
    pub gold: u32,
    /// Gold for a boss.
    #[schemars(range(max = 100_000))]
    pub boss_gold: u32,
    /// More gold for an elite.
    pub elite_gold: Growth,
    /// HP for any but a boss.
    #[schemars(range(min = 0, max = 1000))]
    pub hp: i32,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Hazards {
    /// The fewest turns between a spike's firings, and those before a spiked shape's first.
    #[schemars(range(min = 1, max = 100))]
    pub spike_soonest: u32,
    /// The most turns between them.
    #[schemars(range(min = 1, max = 100))]
    pub spike_latest: u32,
    /// The turns for which it warns.
    pub spike_warning: u32,
    /// What it deals.
    pub spike_damage: Growth,
    /// Vision in smoke.
    #[schemars(range(min = 1, max = 30))]
    pub smoke_vision: u32,
    /// What swamp deals a monster each turn.
    #[schemars(range(min = 1, max = 1000))]
    pub swamp_damage: i32,
    /// What sacred ground adds to waiting.
    #[schemars(range(min = 0, max = 1000))]
    pub sacred_heal: i32,
}

impl Combat {
    /// The sides of a combat level's die.
    pub fn die(&self, level: u32) -> u32 {
        self.dice[(level as usize).clamp(1, self.dice.len()) - 1]
    }

    /// What comes of rolling `attack` on a die of `sides`, against `defence`.
    pub fn grade(&self, sides: u32, attack: u32, defence: u32) -> Grade {
        match attack.saturating_sub(defence) {
            _ if attack == sides => Grade::Crit,
            0 => Grade::Miss,
            margin if margin < self.normal_margin => Grade::Weak,
            margin if margin < self.power_margin => Grade::Normal,
            _ => Grade::Power,
        }
    }

    /// The grade of every pair of faces that two combat levels can roll.
    pub fn grades(&self, attacker: u32, defender: u32) -> impl Iterator<Item = Grade> {
        let (sides, against) = (self.die(attacker), self.die(defender));
        (1..=sides).flat_map(move |a| (1..=against).map(move |d| self.grade(sides, a, d)))
    }

    /// The chance, from 0 to 1, that a roll is no miss.
    pub fn hit_chance(&self, attacker: u32, defender: u32) -> f64 {
        let hits = self.grades(attacker, defender);
        let hits = hits.filter(|&grade| grade != Grade::Miss).count();
        hits as f64 / f64::from(self.die(attacker) * self.die(defender))
    }

    pub fn damage(&self, attack: f64, grade: Grade) -> i32 {
        let factor = match grade {
            Grade::Miss => self.factors.miss,
            Grade::Weak => self.factors.weak,
            Grade::Normal => self.factors.normal,
            Grade::Power => self.factors.power,
            Grade::Crit => self.factors.crit,
        };
        round_down(attack * factor + 0.5).max(1)
    }
}
