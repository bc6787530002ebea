//! Causeway: one player steers falling stone and a hero at once, and landed stone is the only ground.
//!
//! A [`Run`] grows from a [`CausewayConfig`] and a [`Setup`]. It changes only through
//! [`Run::play`], which takes an [`Input`] and leaves [`Event`]s. Everything else reads it.

pub mod annals;
mod bot;
pub mod career;
mod chance;
mod config;
mod dialog;
mod event;
mod fixture;
mod game;
mod grid;
mod id;
mod input;
mod monster;
#[cfg(test)]
#[allow(
    clippy::disallowed_macros,
    clippy::disallowed_methods,
    reason = "it is no rule"
)]
#[path = "../../../../tests/mutation/mod.rs"]
mod mutation;
mod pack;
mod piece;

mod run;
mod setup;
mod sitting;
mod snapshot;
pub mod staging;
mod state;
mod summary;
mod text;
mod view;

pub use bot::{Bot, BotKind};
pub use config::CausewayConfig;
pub use dialog::{Choice, Dialog, DialogKind};
pub use event::{Actor, Blow, Cause, Event, Grade, Roll};
pub use fixture::{Fixture, Laid, Terrain};
pub use game::{RULES_VERSION, Recorder, Recording, SavedRun};
pub use grid::{Cell, Direction, HEIGHT, WIDTH};
pub use id::{BadId, Id};
pub use input::{Input, Refusal};
pub use monster::{Monster, Poison, Rank, Statuses};
pub use pack::{PACK, WholeConfig};
pub use piece::{Aura, Piece, Rider, Stone};
pub use run::Run;
pub use setup::{BadSetup, Ghost, Perk, Setup};
pub use sitting::Sitting;
pub use snapshot::{BadSnapshot, Restored, Snapshot};
pub use summary::{Ending, Summary, Tally};
pub use text::{LogLine, Text, Tone, Value};
pub use view::{
    Ability, Card, CodexEntry, CodexKind, Device, Dial, Duel, Figure, Foe, Ground, Hero,
    Inspection, Lesson, Match, Owner, Pace, Place, Progress, Sheet, Sight, Tile,
};
