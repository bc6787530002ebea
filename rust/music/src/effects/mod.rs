//! Sound effects, voices and ambience, each rendered to a mono clip for the game to play.

mod air;
mod ambience;
mod babble;
mod clip;
mod cue;
mod load;
mod rendering;
mod stroke;
mod voice_limiter;
mod voices;

use std::collections::BTreeMap;

use coven_core::{Seed, Stream};
use schemars::JsonSchema;
use serde::Deserialize;

pub use air::SoundBank;
pub(crate) use ambience::AmbienceConfig;
pub use cue::Cue;
use load::Load;
pub use rendering::Rendering;
pub use voice_limiter::{Admission, VoiceLimiter};
pub use voices::Family;
pub(crate) use voices::VoicesConfig;

use crate::MusicConfig;
use crate::maths::{gain, share};
use crate::score::Key;
use babble::Babble;
use clip::Clip;
use cue::Reading;
use rendering::Ending;
use stroke::{Shift, Stroke};

/// The sound effects.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct CuesConfig {
    /// The loudness that every clip is brought to, in dB below full scale: that of the music.
    #[schemars(range(min = -40, max = -6))]
    loudness: f32,
    /// The metres within which a cue is heard, unless its recipe says otherwise.
    #[schemars(range(min = 1, max = 5000))]
    range: f32,
    /// How many times further a legend's voice carries.
    #[schemars(range(min = 1, max = 10))]
    legend_range: f32,
    /// The most cues that play at once.
    #[schemars(range(min = 1, max = 256))]
    most_voices: usize,
    /// The most animals that speak at once.
    #[schemars(range(min = 1, max = 256))]
    most_speaking: usize,
    /// The least seconds from one animal's speaking to its speaking again.
    #[schemars(range(min = 0, max = 60))]
    speaking_gap: f64,
    /// The least seconds between two cues of one recipe, which would else only add up.
    #[schemars(range(min = 0, max = 1))]
    repeat_gap: f64,
    /// Each cue's recipe, by name.
    pub cues: BTreeMap<String, Recipe>,
    /// The sounds of menus and board games, by the name that a screen asks for.
    pub interface: BTreeMap<String, Recipe>,
}

/// How one cue is made and played.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Recipe {
    /// The bus that it plays on.
    bus: Bus,
    /// Its level against the music, in dB.
    #[schemars(range(min = -40, max = 12))]
    level: f32,
    /// The metres within which it is heard.
    #[schemars(range(min = 1, max = 5000))]
    range: Option<f32>,
    /// Whether it has no place, and is heard alike everywhere.
    everywhere: bool,
    /// When too many play, the higher wins.
    #[schemars(range(min = 0, max = 9))]
    priority: u8,
    /// Its reverb.
    room: Option<Room>,
    /// Its notes.
    #[schemars(length(max = 16))]
    pub strokes: Vec<Stroke>,
    /// What she, or the animal, says.
    babble: Option<Babble>,
    /// What an animal that howls says instead.
    howl: Option<Babble>,
}

/// The reverb of a clip.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
struct Room {
    /// Its gain.
    #[schemars(range(min = 0, max = 4))]
    wet: f32,
    /// Seconds to fall by 60 dB.
    #[schemars(range(min = 0.1, max = 10))]
    seconds: f32,
}

/// One of the game's audio buses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Bus {
    /// Tunes.
    Music,
    /// Chimes, blows and stings.
    #[default]
    Effects,
    /// Babble.
    Voices,
    /// The forest and its legends' songs.
    Ambience,
}

/// How the game should play a clip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CueMix {
    /// The bus to play it on.
    pub bus: Bus,
    /// The player's volume, in dB. At 0 a clip is as loud as the music.
    pub level_db: f32,
    /// The metres within which it is heard; none if it has no place and is heard everywhere.
    pub range: Option<f32>,
    /// When too many play, the higher wins.
    pub priority: u8,
}

impl CueMix {
    /// The factor by which to play the clip at `distance` metres, its level included.
    pub fn volume_at(&self, distance: f32) -> f32 {
        let farness = self.range.map_or(0.0, |range| share(distance / range));
        gain(self.level_db) * (1.0 - farness * farness) * (1.0 - farness / 2.0)
    }
}

impl MusicConfig {
    /// How the game should play `cue`.
    pub fn cue_mix(&self, cue: &Cue) -> CueMix {
        let recipe = &self.cues.cues[cue.name()];
        let carry = if cue.is_of_a_legend() {
            self.cues.legend_range
        } else {
            1.0
        };
        CueMix {
            bus: recipe.bus,
            level_db: recipe.level,
            range: (!recipe.everywhere).then(|| recipe.range.unwrap_or(self.cues.range) * carry),
            priority: recipe.priority,
        }
    }

    /// The name of every sound of the interface.
    pub fn interface_names(&self) -> impl Iterator<Item = &str> {
        let names = self.cues.interface.keys();
        let of_packs = self.banks.iter().flat_map(|bank| bank.sounds.keys());
        names.chain(of_packs).map(String::as_str)
    }

    /// The factor by which to play the interface's sound called `name`, if there is one.
    pub fn interface_volume(&self, name: &str) -> Option<f32> {
        self.interface_recipe(name).map(|recipe| gain(recipe.level))
    }

    fn interface_recipe(&self, name: &str) -> Option<&Recipe> {
        let of_menus = self.cues.interface.get(name);
        of_menus.or_else(|| self.banks.iter().find_map(|bank| bank.sounds.get(name)))
    }
}

impl Rendering {
    /// Begins `cue`, in the key raised by `semitones`. Play it as [`MusicConfig::cue_mix`] says.
    pub fn cue(config: &MusicConfig, cue: &Cue, semitones: i32, sample_rate: u32) -> Self {
        let (name, key) = (cue.name(), Key::new(&config.set, semitones));
        config.cues.cues[name].render(config, name, cue.reading(), &key, sample_rate)
    }

    /// Begins the interface's sound called `name`, if there is one.
    pub fn interface(config: &MusicConfig, name: &str, sample_rate: u32) -> Option<Self> {
        let (recipe, key) = (config.interface_recipe(name)?, Key::new(&config.set, 0));
        Some(recipe.render(config, name, Reading::default(), &key, sample_rate))
    }
}

impl Recipe {
    pub(crate) fn load(&self, config: &MusicConfig) -> Load {
        self.strokes.iter().map(|it| it.load(config)).sum()
    }

    fn render(
        &self,
        config: &MusicConfig,
        name: &str,
        reading: Reading,
        key: &Key,
        sample_rate: u32,
    ) -> Rendering {
        let seed = Seed::from_text(name).named(reading.species.unwrap_or_default());
        let mut stream = Stream::new(seed.numbered(reading.take.into()), "cue");
        let mut clip = Clip::new(config, sample_rate);
        let shift = Shift {
            climb: reading.climb.into(),
            ..Shift::default()
        };
        let is_played = |stroke: &&Stroke| stroke.from_level <= reading.level;
        for stroke in self.strokes.iter().filter(is_played) {
            stroke.play(key, shift, &mut stream, &mut clip);
        }
        let throat = config.voices.throat(reading.species, reading.level);
        let howl = self.howl.as_ref().filter(|_| throat.howls);
        if let Some(babble) = howl.or(self.babble.as_ref()) {
            babble.say(&throat, key, reading.take, &mut stream, &mut clip);
        }
        clip.render(self.room, Ending::Silence)
    }
}
