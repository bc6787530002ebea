//! The night's music and every sound in it, synthesised from a seed and config.
//!
//! ```text
//! Situation -> Conductor -> Block -> score -> synth -> frames      all inside a Deck
//! Cue -> recipe -> synth -> clip                                   a Rendering
//! ```
//!
//! The same seed and config give the same samples on every platform.

mod conductor;
mod config;
mod deck;
mod effects;
mod hearing;
mod maths;
mod place;
mod playback;
mod rehearsal;
mod score;
mod set_list;
mod situation;
mod synth;

pub use conductor::{Block, Conductor, Entry, Role, Tune, When};
pub use config::MusicConfig;
pub use deck::Deck;
pub use effects::{Admission, Bus, Cue, CueMix, Family, Rendering, SoundBank, VoiceLimiter};
pub use hearing::Hearing;
pub use place::{PlaceMix, beach_volume, gate_low_pass, hurt_volume, mix_by_place};
pub use playback::Playback;
pub use set_list::SetList;
pub use situation::{Families, Situation};
pub use synth::{Frame, pcm};
