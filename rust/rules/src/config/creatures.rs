//! `config/creatures.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Class, Level};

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
    /// How animals of one species fight together.
    pub(crate) packs: Packs,
}

impl CreaturesConfig {
    pub(crate) fn level(&self, level: Level) -> &LevelStats {
        match level {
            Level::Baby => &self.levels.baby,
            Level::Young => &self.levels.young,
            Level::Adult => &self.levels.adult,
            Level::Legend => &self.levels.legend,
        }
    }

    pub(crate) fn class(&self, class: Class) -> &ClassStats {
        match class {
            Class::Light => &self.classes.light,
            Class::Medium => &self.classes.medium,
            Class::Strong => &self.classes.strong,
        }
    }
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
    /// Idlers further than this from every witch stand still: for one on the ground, and one aloft.
    #[schemars(inner(range(min = 90, max = 2000)))]
    pub watched: [f32; 2],
    /// How much faster a brisk species strolls.
    #[schemars(range(min = 1, max = 5))]
    pub brisk: f32,
    /// The share of a wild animal's pauses that are naps.
    #[schemars(range(min = 0, max = 1))]
    pub nap_chance: f32,
    /// The shortest and longest nap.
    #[schemars(inner(range(min = 0.1, max = 300)))]
    pub nap: [f32; 2],
    /// How long getting up takes.
    #[schemars(range(min = 0.05, max = 10))]
    pub waking: f32,
    /// Wild babies notice a witch this near.
    #[schemars(range(min = 0, max = 90))]
    pub notice: f32,
    /// The curious come this close.
    #[schemars(range(min = 0, max = 30))]
    pub curious_to: f32,
    /// The shy keep this far off.
    #[schemars(range(min = 0, max = 30))]
    pub shy_of: f32,
    /// A species that loves lights is drawn to a soundsystem this near.
    #[schemars(range(min = 0, max = 100))]
    pub lure: f32,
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
    /// The share of her movement that charges allow for.
    #[schemars(range(min = 0, max = 2))]
    pub charge_lead: f32,
    /// The least speed of a charge at her, against hers.
    #[schemars(range(min = 0.5, max = 3))]
    pub charge_speed: f32,
    /// The speed that gallopers build to.
    #[schemars(range(min = 1, max = 60))]
    pub gallop: f32,
    /// How fast they build it.
    #[schemars(range(min = 1, max = 200))]
    pub gallop_acceleration: f32,
    /// The speed of those that run to head her off.
    #[schemars(range(min = 1, max = 60))]
    pub cut_off: f32,
    /// Between lunges, hunters keep at least this share of their reach.
    #[schemars(range(min = 0, max = 1))]
    pub stand_off: f32,
    /// The least time that a charge keeps after her.
    #[schemars(range(min = 0, max = 20))]
    pub charge_run: f32,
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
    /// No marcher is slower than this.
    #[schemars(range(min = 0, max = 30))]
    pub slowest_march: f32,
    /// How long a charge that hit nothing leaves it helpless.
    #[schemars(range(min = 0.05, max = 10))]
    pub winded: f32,
    /// How long a witch's attacker turns on the animal that hit it.
    #[schemars(range(min = 0, max = 30))]
    pub provoked: f32,
}

/// How bodies keep apart.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spacing {
    /// The distance kept, against the sum of two radii.
    #[schemars(range(min = 0.5, max = 3))]
    pub factor: f32,
    /// The same for a happy or leashed animal with nothing to fight, which has room to dance.
    #[schemars(range(min = 0.5, max = 4))]
    pub at_ease: f32,
    /// Added to either.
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
    /// How long a knockback stuns the armoured.
    #[schemars(range(min = 0, max = 10))]
    pub armoured_stun: f32,
    /// How far the nimble jump aside from a shot.
    #[schemars(range(min = 0, max = 20))]
    pub sidestep: f32,
    /// How often they can.
    #[schemars(range(min = 0.5, max = 30))]
    pub sidestep_every: f32,
}

/// A pack is the animals of one species that share a target.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Packs {
    /// How near each other they must be.
    #[schemars(range(min = 1, max = 100))]
    pub within: f32,
    /// The time between changes of tactic.
    #[schemars(range(min = 0.5, max = 60))]
    pub repick: f32,
    /// The room that they like: those that bite, and those that shoot.
    #[schemars(inner(range(min = 0.5, max = 30)))]
    pub apart: [f32; 2],
    /// How long a flanker waits to get behind its target.
    #[schemars(range(min = 0, max = 5))]
    pub patience: f32,
    /// How far a darter backs off between attacks, against its reach.
    #[schemars(range(min = 0.5, max = 3))]
    pub dart_out: f32,
    /// The weight of a swarm's jitter.
    #[schemars(range(min = 0, max = 2))]
    pub jitter: f32,
}
