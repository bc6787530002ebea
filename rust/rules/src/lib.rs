//! The rules of a night: island, witch, creatures, combat, leash, waves and legends; and the bots.
//!
//! Start at [`Night::step`]. Nothing here knows of the engine, a clock, a file or a thread.

mod bot;
mod capacity;
mod combat;
mod config;
mod controls;
mod coven;
mod creature;
mod event;
mod gifts;
mod glide;
mod island;
mod leash;
mod legend;
mod letters;
mod limits;
mod motion;
mod named;
mod night;
mod party;
mod save;
mod setup;
mod sky;
mod state;
mod summary;
mod witch;

pub use bot::{Bot, BotKind, Tally, Trial};
pub use combat::{Approach, Attacker, Missile, Slime, Target, Telegraph, Threat};
pub use config::{
    AreaKind, AreaKindId, Attack, Buff, BuffId, Class, Config, Delivery, Duet, DuetId,
    LegendWeapon, Role, SETS, Species, SpeciesId, Tactic, Temper, Trait,
};
pub use controls::{Button, Controls};
pub use coven::{Announcement, Presence};
pub use coven_core::Heat;
pub use creature::{Activity, Creature, CreatureId, Heart, Leash, Level, Mood, Side, Signature};
pub use event::{Blast, Event, Happening, Strike, Who};
pub use gifts::Gifts;
pub use glide::Glide;
pub use island::{Area, AreaId, Ground, Island, Path, Prop, Tree};
pub use leash::{Bush, BushId, Offer, Resident, SigilAction};
pub use legend::{Gig, Legend, LegendState, Relic, RelicId, RelicPlace};
pub use letters::{Letter, LetterKind};
pub use motion::{Body, Circle, STEP, STEPS_PER_SECOND, Timer};
pub use night::Night;
pub use party::{
    BEATS_PER_BAR, Clock, ComingWave, Doing, Gatecrashers, Guest, Party, Power, Soundsystem,
    SoundsystemId, Venue,
};
pub use save::{Dropped, Resumed, SaveError, SavedNight};
pub use setup::{Arena, Crowd, Difficulty, Setup, SetupError, Verdict, WitchSetup};
pub use sky::{Season, Sky, Weather};
pub use state::Snapshot;
pub use summary::Summary;
pub use witch::{
    BassDrop, Casting, Flight, GainedBuff, Hype, Passage, Spell, Talent, Talents, Totem, Witch,
    WitchId,
};

/// Raised whenever the same seed, set-up and inputs would give another night, by a change to the
/// code or to the shipped config. Each recording names the version that played it.
pub const RULES_VERSION: u32 = 2;
