//! `config/look/`. Each layer is handed only its own part.

pub mod animals;
pub mod camera;
pub mod drop;
pub mod effects;
pub mod fight;
mod fireworks;
pub mod land;
pub mod omens;
mod palette;
mod parts;
pub mod party;
mod pens;
pub mod rave;
pub mod sky;
pub mod witch;

use coven_core::config::{Overrides, Problems};

use crate::coven::CovenKnobs;
use crate::guidance::Guidance;
use crate::island_map::MapKnobs;
use crate::rumble::RumbleKnobs;
pub use fireworks::Fireworks;
pub use palette::Palette;
pub use parts::*;
pub use pens::{Bob, Disc, Halo, Lamp, Stroke, Tint};

coven_core::config_files! {
    /// The numbers by which a night is painted.
    #[derive(Clone, Debug)]
    pub struct LookConfig {
        pub(super) camera: camera::CameraKnobs = "look/camera",
        pub(super) palette: Palette = "look/palette",
        pub(super) witch: witch::WitchKnobs = "look/witch",
        pub(super) animals: animals::AnimalKnobs = "look/animals",
        pub(super) fight: fight::FightKnobs = "look/fight",
        pub(super) drop: drop::DropKnobs = "look/drop",
        pub(super) omens: omens::OmenKnobs = "look/omens",
        pub(super) effects: effects::EffectKnobs = "look/effects",
        /// The sound keeps the same time.
        pub fireworks: Fireworks = "look/fireworks",
        pub(super) party: party::PartyKnobs = "look/party",
        pub(super) rave: rave::RaveKnobs = "look/rave",
        pub(super) land: land::LandKnobs = "look/land",
        pub(super) sky: sky::SkyKnobs = "look/sky",
        /// The HUD and the map show the same badges.
        pub coven: CovenKnobs = "look/coven",
        /// For the HUD and the tutorial.
        pub guidance: Guidance = "look/guidance",
        /// For the map.
        pub map: MapKnobs = "look/map",
        /// For a pad or a phone.
        pub rumble: RumbleKnobs = "look/rumble",
    }
}

impl LookConfig {
    /// Reads the shipped files with `overrides` laid over them, or lists every mistake in them.
    pub fn load(overrides: &Overrides) -> Result<Self, Problems> {
        Self::read_files(overrides)
    }
}
