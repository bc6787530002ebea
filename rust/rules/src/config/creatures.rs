//! `config/creatures.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// What all species share. Metres and seconds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CreaturesConfig {
    /// Figures by age.
    pub(crate) levels: Levels,
    /// Figures by build.
    pub(crate) classes: Classes,
    /// Who lives where.
    pub(crate) population: Population,
    /// Life with nothing to fight.
    pub(crate) idling: Idling,
    /// How a wild area turns on the witch.
    pub(crate) hunt: Hunt,
    /// How animals fight each other.
    pub(crate) fighting: Fighting,
    /// How bodies keep apart.
    pub(crate) spacing: Spacing,
    /// What each trait changes.
    pub(crate) traits: TraitEffects,
}

/// Figures by age.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Levels {
    /// Never fights, and is never hurt.
    pub baby: LevelStats,
    /// The commonest early in the night.
    pub young: LevelStats,
    /// The most that berries can make.
    pub adult: LevelStats,
    /// A giant.
    pub legend: LevelStats,
}

/// One age's figures.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelStats {
    /// Health, before class.
    #[schemars(range(min = 1, max = 100000))]
    pub health: f32,
    /// Damage a second, before class.
    #[schemars(range(min = 0, max = 1000))]
    pub damage: f32,
    /// Body radius, against the species'.
    #[schemars(range(min = 0.1, max = 8))]
    pub size: f32,
    /// Letters that win one over.
    #[schemars(range(min = 1, max = 1000))]
    pub letters: u32,
}

/// Figures by build.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Classes {
    /// Many and weak.
    pub light: ClassStats,
    /// The yardstick.
    pub medium: ClassStats,
    /// Few and mighty.
    pub strong: ClassStats,
}

/// One build's figures.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ClassStats {
    /// Scales health and damage.
    #[schemars(range(min = 0.1, max = 10))]
    pub strength: f32,
    /// The largest starting group, at the end of the route.
    #[schemars(range(min = 2, max = 60))]
    pub most: u32,
}

/// Each area starts with babies and a hostile group, which is measured against a yardstick of medium creatures.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Population {
    /// Babies in each area.
    #[schemars(range(min = 0, max = 20))]
    pub babies: u32,
    /// The yardstick's size at the start and end of the route.
    #[schemars(inner(range(min = 1, max = 60)))]
    pub yardstick: [f32; 2],
    /// Above 1, the yardstick grows slowly at first.
    #[schemars(range(min = 0.1, max = 5))]
    pub curve: f32,
    /// The yardstick's share of young at the start and end.
    #[schemars(inner(range(min = 0, max = 1)))]
    pub young_share: [f32; 2],
    /// The wave that counts as the end of a longer route.
    #[schemars(range(min = 2, max = 500))]
    pub full_at: u32,
    /// A mixed group is preferred if it is this near the yardstick.
    #[schemars(range(min = 0, max = 1))]
    pub mixed_within: f32,
    /// The chance that a wild area gains a creature at each wave.
    #[schemars(range(min = 0, max = 1))]
    pub growth: f32,
    /// Newcomers arrive at least this far from any witch.
    #[schemars(range(min = 0, max = 300))]
    pub unseen_beyond: f32,
}

/// Life with nothing to fight.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Idling {
    /// The nearest and furthest that animals idle from their runestone.
    #[schemars(inner(range(min = 3, max = 60)))]
    pub range: [f32; 2],
    /// Strolling speed.
    #[schemars(range(min = 0, max = 10))]
    pub amble: f32,
    /// The length of a stroll.
    #[schemars(range(min = 1, max = 40))]
    pub stroll: f32,
    /// The shortest and longest pause between strolls.
    #[schemars(inner(range(min = 0.1, max = 120)))]
    pub pause: [f32; 2],
    /// Idlers further than this from every witch stand still.
    #[schemars(range(min = 50, max = 2000))]
    pub watched_within: f32,
}

/// How a wild area turns on the witch.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hunt {
    /// How long its animals stare before they hunt.
    #[schemars(range(min = 0, max = 30))]
    pub stare: f32,
    /// They forget her after this long away.
    #[schemars(range(min = 0, max = 300))]
    pub forget: f32,
    /// They chase her this far beyond their area.
    #[schemars(range(min = 0, max = 200))]
    pub past_border: f32,
    /// Their speed after her, against their sprint.
    #[schemars(range(min = 0.5, max = 3))]
    pub chase_speed: f32,
    /// No attack on her starts further off, so that she sees it coming.
    #[schemars(range(min = 5, max = 100))]
    pub attack_within: f32,
    /// Aim stops following her this long before release.
    #[schemars(range(min = 0, max = 1))]
    pub aim_lock: f32,
    /// Lunges at her are this much longer.
    #[schemars(range(min = 0.5, max = 3))]
    pub lunge_length: f32,
    /// And this much wider.
    #[schemars(range(min = 0.5, max = 3))]
    pub lunge_width: f32,
    /// Shots at her are this much faster.
    #[schemars(range(min = 0.5, max = 4))]
    pub shot_speed: f32,
    /// And wind up for at most this long.
    #[schemars(range(min = 0.1, max = 3))]
    pub shot_wind_up: f32,
    /// The share of her movement that lobs allow for.
    #[schemars(range(min = 0, max = 2))]
    pub lob_lead: f32,
}

/// How animals fight each other.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fighting {
    /// The time between looks for a target.
    #[schemars(range(min = 0.02, max = 3))]
    pub reaction: f32,
    /// How near a foe must be to be noticed.
    #[schemars(range(min = 1, max = 100))]
    pub aggro: f32,
    /// They sprint at a target further than this.
    #[schemars(range(min = 1, max = 200))]
    pub sprint_beyond: f32,
    /// How long a lunge takes.
    #[schemars(range(min = 0.05, max = 1))]
    pub lunge: f32,
    /// Ranged attackers keep this share of their range.
    #[schemars(range(min = 0.1, max = 1))]
    pub hold_range: f32,
    /// Their speed round a target between attacks, against fight speed.
    #[schemars(range(min = 0, max = 1))]
    pub circling: f32,
    /// Marchers' speed, against fight speed.
    #[schemars(range(min = 0.05, max = 2))]
    pub march_speed: f32,
    /// They are at full speed this near a soundsystem.
    #[schemars(range(min = 0, max = 300))]
    pub march_full_within: f32,
    /// How fast a knockback dies away, per second.
    #[schemars(range(min = 1, max = 30))]
    pub knockback_decay: f32,
    /// How long a beaten wild animal lies, still winnable.
    #[schemars(range(min = 0, max = 120))]
    pub dazed: f32,
    /// The speed of the beaten.
    #[schemars(range(min = 1, max = 40))]
    pub flee_speed: f32,
    /// How long they run before they are gone.
    #[schemars(range(min = 0.1, max = 20))]
    pub flee: f32,
}

/// How bodies keep apart.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spacing {
    /// The distance kept, against the sum of two radii.
    #[schemars(range(min = 0.5, max = 3))]
    pub factor: f32,
    /// Added to that.
    #[schemars(range(min = 0, max = 5))]
    pub margin: f32,
    /// The fastest that a body is pushed.
    #[schemars(range(min = 0, max = 30))]
    pub push: f32,
}

/// What each trait changes.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct TraitEffects {
    /// The share of melee damage that a flier takes.
    #[schemars(range(min = 0, max = 4))]
    pub flier_melee: f32,
    /// The share of shots, lobs and beams that the armoured take.
    #[schemars(range(min = 0, max = 4))]
    pub armoured_ranged: f32,
    /// How much further the armoured are knocked.
    #[schemars(range(min = 0, max = 4))]
    pub armoured_knockback: f32,
    /// The share of lobs, beams and pulses that a swarm takes.
    #[schemars(range(min = 0, max = 4))]
    pub swarm_area: f32,
    /// The share of a slow's time that the heavy suffer.
    #[schemars(range(min = 0, max = 4))]
    pub heavy_slow: f32,
}
