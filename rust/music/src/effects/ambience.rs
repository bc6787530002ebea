//! `ambience.json`: the forest's own sounds, as seamless loops.

use std::collections::BTreeMap;

use coven_core::{Seed, Stream};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Load;
use super::air::Air;
use super::{Bus, Clip, CueMix, Ending, Rendering, Room, Shift, Stroke};
use crate::MusicConfig;
use crate::score::Key;

/// The sounds of places.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct AmbienceConfig {
    /// The length of a loop, unless it says otherwise.
    #[schemars(range(min = 1, max = 60))]
    seconds: f32,
    /// The reverb of every loop.
    room: Room,
    /// What loops are mixed from, by name.
    pub textures: BTreeMap<String, Texture>,
    /// The loops by name: one for each area, and others for places and weather.
    pub loops: BTreeMap<String, Loop>,
    /// The loops that play between nights. Unequal lengths keep them from repeating together.
    #[schemars(length(max = 8))]
    pub indoors: Vec<String>,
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
    /// Whether it starts with the loop and at its written pitch, as a tune must.
    #[serde(default)]
    exact: bool,
    /// Its notes.
    #[schemars(length(min = 1, max = 32))]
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
    /// Its length.
    #[schemars(range(min = 1, max = 60))]
    seconds: Option<f32>,
    /// The bus that it plays on, if not that of the ambience.
    bus: Option<Bus>,
    /// Its textures, each with a level in dB.
    pub mix: BTreeMap<String, Decibels>,
}

/// A level, in dB.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct Decibels(#[schemars(range(min = -60, max = 24))] f32);

impl MusicConfig {
    /// The name of every loop. Each area's id is one, and so is each air of its banks.
    pub fn ambience_names(&self) -> impl Iterator<Item = &str> {
        let names = self.ambience.loops.keys();
        let airs = self.banks.iter().flat_map(|bank| bank.airs.keys());
        names.chain(airs).map(String::as_str)
    }

    fn air(&self, name: &str) -> Option<&Air> {
        self.banks.iter().find_map(|bank| bank.airs.get(name))
    }

    /// The names of the loops that play between nights.
    pub fn indoor_loops(&self) -> &[String] {
        &self.ambience.indoors
    }

    /// How the game should play the loop called `name`, if there is one.
    pub fn ambience_mix(&self, name: &str) -> Option<CueMix> {
        if let Some(air) = self.air(name) {
            return Some(air.mix());
        }
        self.ambience.loops.get(name).map(|bed| CueMix {
            bus: bed.bus.unwrap_or(Bus::Ambience),
            level_db: bed.level,
            range: bed.range,
            priority: 0,
        })
    }
}

impl Rendering {
    /// Begins the loop called `name`, if there is one, in the key raised by `semitones`. Its end runs
    /// into its start with no seam.
    pub fn ambience(
        config: &MusicConfig,
        name: &str,
        semitones: i32,
        sample_rate: u32,
    ) -> Option<Self> {
        let (ambience, key) = (&config.ambience, Key::new(&config.set, semitones));
        if let Some(air) = config.air(name) {
            return Some(air.render(config, &key, sample_rate));
        }
        let bed = ambience.loops.get(name)?;
        let seconds = bed.seconds.unwrap_or(ambience.seconds);
        let mut clip = Clip::new(config, sample_rate);
        for (texture, level) in &bed.mix {
            let mut stream = Stream::new(Seed::from_text(name), texture);
            ambience.textures[texture].spread(seconds, *level, &key, &mut stream, &mut clip);
        }
        Some(clip.render(Some(ambience.room), Ending::Loop(seconds)))
    }
}

impl Loop {
    pub(crate) fn load(&self, config: &MusicConfig) -> Load {
        let textures = self
            .mix
            .keys()
            .filter_map(|name| config.ambience.textures.get(name));
        textures.map(|texture| texture.load(config)).sum()
    }
}

impl Texture {
    pub(crate) fn load(&self, config: &MusicConfig) -> Load {
        let once: Load = self.strokes.iter().map(|it| it.load(config)).sum();
        once.times(self.count)
    }

    /// Lays its comings through `seconds` of `clip`.
    fn spread(
        &self,
        seconds: f32,
        level: Decibels,
        key: &Key,
        stream: &mut Stream,
        clip: &mut Clip,
    ) {
        /// The dB by which the faintest coming of an uneven texture is quieter, as if further off.
        const DEPTH: f32 = 10.0;
        const PITCHES: usize = 3;
        let spacing = seconds / self.count as f32;
        let phase = if self.exact { 0.0 } else { stream.unit() };
        for index in 0..self.count {
            let shift = Shift {
                climb: if self.exact {
                    0
                } else {
                    stream.below(PITCHES) as i32
                },
                seconds: spacing * (index as f32 + phase + stream.between(0.0, self.uneven)),
                level: level.0 - DEPTH * stream.between(0.0, self.uneven),
            };
            for stroke in &self.strokes {
                stroke.play(key, shift, stream, clip);
            }
        }
    }
}
