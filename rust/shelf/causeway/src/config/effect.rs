//! Stats, and the effects that change them for as long as they are held.

use schemars::JsonSchema;
use serde::Deserialize;

/// No stat goes beyond this either way, however many effects are stacked.
const LIMIT: f64 = 1_000_000.0;

/// Rounds down, forgiving a product such as 20 × 1.15 that falls a hair short of whole.
pub(crate) fn round_down(number: f64) -> i32 {
    // `f64::floor` is a call to the C library on plain x86-64, and every turn comes here.
    let number = (number + 1e-9).clamp(-LIMIT * 100.0, LIMIT * 100.0);
    let whole = number as i32;
    whole - i32::from(f64::from(whole) > number)
}

/// A change to one stat, for as long as its source is held.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct Effect {
    /// Whose stat it is.
    pub target: Target,
    /// What changes.
    pub stat: Stat,
    /// How.
    pub op: Op,
    /// By how much, or to what.
    #[schemars(range(min = -10_000, max = 10_000))]
    pub value: f64,
    /// It takes the stat no lower than this.
    pub min: Option<f64>,
    /// It takes the stat no higher than this.
    pub max: Option<f64>,
    /// Whether the result is rounded down.
    #[serde(default)]
    pub floor: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Op {
    Add,
    Mul,
    Set,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Target {
    /// Has every stat up to `cooldown_cut`.
    Hero,
    /// Have `max_hp` and `attack` as factors, `arrival_stun` and `elite_chance`.
    Monsters,
    /// Have `max_hp` and `attack` as factors, and `arrival_stun`.
    Bosses,
    /// Has every stat from `slow` on.
    World,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stat {
    /// Health now. It changes once, when the source is gained.
    Hp,
    /// Health when whole.
    MaxHp,
    /// What a normal blow deals.
    Attack,
    /// The combat level, unless the hero's level gives a higher.
    BaseLevel,
    /// The radius of sight.
    Vision,
    /// Percent of max HP taken off each blow and each turn of poison.
    Armour,
    /// Percent of max HP healed each turn.
    Regeneration,
    /// Percent chance to dodge.
    Dodge,
    /// Percent of max HP healed by a dodge.
    DodgeHeal,
    /// Attacks dodged for sure on each floor.
    SureDodges,
    /// Percent of max HP healed by a kill.
    KillHeal,
    /// Percent of attack dealt to a monster that draws blood.
    Thorns,
    /// Percent of attack that each kill adds for the floor.
    Momentum,
    /// Above 0, blows crit at a steady count, which each point more shortens.
    Rhythm,
    /// Percent chance that a hit poisons.
    PoisonChance,
    /// Percent chance that a hit stuns.
    StunChance,
    /// Above 0, poison does not take.
    PoisonImmunity,
    /// Turns taken off each status.
    StatusRelief,
    /// The distance within which all but bosses are stunned.
    StunAura,
    /// Lethal blows undone on each floor.
    Wards,
    /// Above 0, a lethal blow is undone at the price of every brand.
    Revival,
    /// Attack for each distinct boon.
    AttackPerBoon,
    /// Max HP for each distinct boon.
    HpPerBoon,
    /// Steps in a turn.
    Steps,
    /// A factor on what waiting heals.
    WaitHeal,
    /// A factor on the XP of kills and clears.
    Xp,
    /// A factor on the XP of clears.
    ClearXp,
    /// HP healed by a clear.
    ClearHeal,
    /// Percent of attack that a clear deals to monsters in view.
    ClearStrike,
    /// Damage for each floor of depth that a clear deals to every monster.
    ClearQuake,
    /// Turns taken off the cooldown by a shape that cuts it.
    CooldownCut,
    /// Turns for which they are stunned on appearing.
    ArrivalStun,
    /// Percent chance to be elite.
    EliteChance,
    /// Percent added to the time between ticks.
    Slow,
    /// A factor on the gold of clears.
    Gold,
    /// A factor on the chance that a monster rides.
    MonsterChance,
    /// A factor on the chance that a piece is cursed or blessed.
    AuraChance,
    /// Percent chance of an altar on a shape that bears them.
    AltarChance,
    /// Percent chance that a floor is haunted. At 100 it is, whoever has died.
    Haunting,
    /// Rows at the bottom where stone lands as swamp.
    SwampRows,
    /// Braziers to light.
    Braziers,
}

impl Stat {
    const COUNT: usize = Self::Braziers as usize + 1;
    const FACTORS: [Self; 9] = [
        Self::MaxHp,
        Self::Attack,
        Self::Steps,
        Self::WaitHeal,
        Self::Xp,
        Self::ClearXp,
        Self::Gold,
        Self::MonsterChance,
        Self::AuraChance,
    ];

    pub(super) fn belongs_to(self, target: Target) -> bool {
        let is_of_foes = matches!(self, Self::MaxHp | Self::Attack | Self::ArrivalStun);
        match target {
            Target::Hero => self <= Self::CooldownCut,
            Target::Monsters => is_of_foes || self == Self::EliteChance,
            Target::Bosses => is_of_foes,
            Target::World => self >= Self::Slow,
        }
    }
}

impl Effect {
    /// What it makes of a stat. A bound stops this effect, and never undoes another's work.
    pub fn applied_to(&self, before: f64) -> f64 {
        let after = match self.op {
            Op::Add => before + self.value,
            Op::Mul => before * self.value,
            Op::Set => self.value,
        };
        let after = if self.floor {
            round_down(after).into()
        } else {
            after
        };
        let after = self.max.map_or(after, |max| after.min(max.max(before)));
        let after = self.min.map_or(after, |min| after.max(min.min(before)));
        after.clamp(-LIMIT, LIMIT)
    }

    /// What the text of some effects may quote: each one's value without its sign, then each cap.
    pub fn numbers(effects: &[Self]) -> Vec<f64> {
        let values = effects.iter().map(|effect| effect.value.abs());
        let caps = effects.iter().filter_map(|effect| effect.max);
        values.chain(caps).collect()
    }
}

/// Every stat of every target. A factor starts at 1, and any other at 0.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stats([[f64; Stat::COUNT]; 4]);

impl Default for Stats {
    fn default() -> Self {
        let mut neutral = [0.0; Stat::COUNT];
        for factor in Stat::FACTORS {
            neutral[factor as usize] = 1.0;
        }
        Self([neutral; 4])
    }
}

impl Stats {
    pub fn of(&self, target: Target, stat: Stat) -> f64 {
        self.0[target as usize][stat as usize]
    }

    pub fn hero(&self, stat: Stat) -> f64 {
        self.of(Target::Hero, stat)
    }

    pub fn world(&self, stat: Stat) -> f64 {
        self.of(Target::World, stat)
    }

    /// A stat that counts something.
    pub fn count(&self, target: Target, stat: Stat) -> u32 {
        round_down(self.of(target, stat)).max(0).unsigned_abs()
    }

    pub fn apply(&mut self, effects: &[Effect]) {
        for effect in effects {
            let stat = &mut self.0[effect.target as usize][effect.stat as usize];
            *stat = effect.applied_to(*stat);
        }
    }

    pub fn hero_mut(&mut self, stat: Stat) -> &mut f64 {
        &mut self.0[Target::Hero as usize][stat as usize]
    }
}
