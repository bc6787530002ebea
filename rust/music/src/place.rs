//! How the music sounds from where she is. The game applies these on its buses, so they answer at once.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::MusicConfig;
use crate::maths::{blend, share, sweep};

/// How the music changes with where she is.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct PlaceConfig {
    /// Within this many metres of a soundsystem the music is whole.
    #[schemars(range(min = 0, max = 1000))]
    near: f32,
    /// From this many metres it gets no fainter.
    #[schemars(range(min = 1, max = 5000))]
    far: f32,
    /// Its volume there.
    #[schemars(range(min = 0, max = 1))]
    far_volume: f32,
    /// The low-pass when near and when far, in Hz.
    #[schemars(inner(range(min = 50, max = 20000)))]
    low_pass: [f32; 2],
    /// The metres from the water within which it fades.
    #[schemars(range(min = 1, max = 1000))]
    beach: f32,
    /// The share of its volume left by the sea.
    #[schemars(range(min = 0, max = 1))]
    beach_volume: f32,
    /// The low-pass as she enters a gate, in Hz. It sweeps open by the time that she lands.
    #[schemars(range(min = 50, max = 20000))]
    gate_low_pass: f32,
    /// The share by which it ducks when she is hurt.
    #[schemars(range(min = 0, max = 1))]
    hurt_duck: f32,
    /// For how many seconds.
    #[schemars(range(min = 0.01, max = 5))]
    hurt_seconds: f32,
}

/// The settings of the music bus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlaceMix {
    /// A factor, not decibels.
    pub volume: f32,
    /// The cutoff of the low-pass filter.
    pub low_pass_hz: f32,
}

/// The mix at `distance` metres from the nearest playing soundsystem.
pub fn mix_by_place(config: &MusicConfig, distance: f32) -> PlaceMix {
    let place = &config.mix.place;
    let farness = share((distance - place.near) / (place.far - place.near).max(f32::EPSILON));
    PlaceMix {
        volume: blend(1.0, place.far_volume, farness),
        low_pass_hz: sweep(place.low_pass[0], place.low_pass[1], farness),
    }
}

/// The most that the low-pass can be, `progress` of the way through a gate.
pub fn gate_low_pass(config: &MusicConfig, progress: f32) -> f32 {
    let place = &config.mix.place;
    sweep(
        place.gate_low_pass,
        place.low_pass[0],
        share(progress * progress),
    )
}

/// The most that the volume can be, `metres` inland from the water.
pub fn beach_volume(config: &MusicConfig, metres: f32) -> f32 {
    let place = &config.mix.place;
    blend(place.beach_volume, 1.0, share(metres / place.beach))
}

/// A further factor on the volume, `seconds` after she was last hurt.
pub fn hurt_volume(config: &MusicConfig, seconds: f32) -> f32 {
    let place = &config.mix.place;
    let recovered = share(seconds / place.hurt_seconds);
    blend(
        1.0 - place.hurt_duck,
        1.0,
        recovered * recovered * recovered,
    )
}
