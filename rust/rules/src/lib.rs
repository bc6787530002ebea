//! The rules of a night: island, witch, creatures, combat, leash and waves; and the bots that play it.
//!
//! Start at [`Night::step`]. Nothing here knows of the engine, a clock, a file or a thread.

mod bot;
mod combat;
mod config;
mod controls;
mod creature;
mod event;
mod island;
mod leash;
mod letters;
mod motion;
mod night;
mod party;
mod play;
mod witch;

pub use bot::{Bot, BotKind};
pub use combat::{Missile, Telegraph};
pub use config::{
    AreaKind, AreaKindId, Attack, Class, Config, Delivery, Species, SpeciesId, Trait,
};
pub use controls::{Button, Controls};
pub use creature::{Activity, Creature, CreatureId, Leash, Level, Mood, Side};
pub use event::{Event, Happening, Who};
pub use island::{Area, AreaId, Ground, Island, Tree};
pub use leash::SigilAction;
pub use letters::Letter;
pub use motion::{Body, STEP, STEPS_PER_SECOND, Timer};
pub use night::{Night, Snapshot};
pub use party::{Clock, Party, Power, Soundsystem, SoundsystemId};
pub use play::{Playthrough, Recording, ReplayError, Summary};
pub use witch::{Flight, Witch, WitchId};
