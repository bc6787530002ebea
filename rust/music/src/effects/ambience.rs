//! `ambience.json`: the forest's own sounds, as seamless loops.

use std::collections::BTreeMap;

use coven_core::{Seed, Stream};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Bus, Clip, CueMix, Room, Shift, Stroke};
use crate::MusicConfig;
use crate::score::Key;

/// The sounds of places.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct AmbienceConfig {
    /// The length of every loop.
    #[schemars(range(min = 1, max = 60))]
    seconds: f32,
    /// The reverb of every loop.
    room: Room,
    /// What loops are mixed from, by name.
    pub textures: BTreeMap<String, Texture>,
    /// The loops by name: one for each area, and others for places and weather.
    pub loops: BTreeMap<String, Loop>,
}

/// One sound that recurs through a loop.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Texture {
    /// How many times it comes.
    #[schemars(range(min = 1, max = 64))]
    count: usize,
    /// How far its times stray from even, from 0 to 1. Its level strays with them.
    #[schemars(range(min = 0, max = 1))]
    uneven: f32,
    /// Its notes.
    #[schemars(length(min = 1, max = 8))]
    pub strokes: Vec<Stroke>,
}

/// One loop.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Loop {
    /// Its level against the music, in dB.
    #[schemars(range(min = -40, max = 12))]
    level: f32,
    /// The metres within which it is heard; none for a bed that is all around her.
    #[schemars(range(min = 1, max = 5000))]
    range: Option<f32>,
    /// Its textures, each with a level in dB.
    pub mix: BTreeMap<String, Decibels>,
}

/// A level, in dB.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct Decibels(#[schemars(range(min = -60, max = 24))] f32);

impl MusicConfig {
    /// The name of every ambience loop. Each area's id is one.
    pub fn ambience_names(&self) -> impl Iterator<Item = &str> {
        self.ambience.loops.keys().map(String::as_str)
    }

    /// How the game should play the loop called `name`, if there is one.
    pub fn ambience_mix(&self, name: &str) -> Option<CueMix> {
        self.ambience.loops.get(name).map(|bed| CueMix {
            bus: Bus::Ambience,
            level_db: bed.level,
            range: bed.range,
            priority: 0,
        })
    }
}

/// Renders the mono loop called `name`, if there is one. Its end runs into its start with no seam.
pub fn render_ambience(config: &MusicConfig, name: &str, sample_rate: u32) -> Option<Vec<f32>> {
    /// The dB by which the faintest coming of an uneven texture is quieter, as if further off.
    const DEPTH: f32 = 10.0;
    let ambience = &config.ambience;
    let key = Key::new(&config.set, 0);
    let mut clip = Clip::new(config, sample_rate);
    for (texture_name, level) in &ambience.loops.get(name)?.mix {
        let texture = &ambience.textures[texture_name];
        let mut stream = Stream::new(Seed::from_text(name), texture_name);
        let (spacing, phase) = (ambience.seconds / texture.count as f32, stream.unit());
        for index in 0..texture.count {
            let shift = Shift {
                climb: stream.below(3) as i32,
                seconds: spacing * (index as f32 + phase + stream.between(0.0, texture.uneven)),
                level: level.0 - DEPTH * stream.between(0.0, texture.uneven),
            };
            for stroke in &texture.strokes {
                stroke.play(&key, shift, &mut stream, &mut clip);
            }
        }
    }
    clip.reverberate(Some(ambience.room));
    Some(clip.into_loop(ambience.seconds, config.cues.loudness))
}
