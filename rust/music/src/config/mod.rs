//! The files of `config/music/`.

mod references;

use std::sync::Arc;

use coven_core::config::{Embedded, File, Overrides, Problems};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::conductor::SetConfig;
use crate::deck::{CircleConfig, TapeConfig, Timing};
use crate::effects::{AmbienceConfig, CuesConfig, SoundBank, VoicesConfig};
use crate::hearing::Hearing;
use crate::place::PlaceConfig;
use crate::rehearsal::Rehearsal;
use crate::score::{MelodyConfig, Parts};
use crate::synth::{DeskConfig, Patches};

coven_core::config_files! {
    /// Everything that the music and the effects are made from.
    #[derive(Clone, Debug)]
    pub struct MusicConfig {
        pub(crate) set: SetConfig = "music/set",
        pub(crate) parts: Parts = "music/parts",
        pub(crate) melody: MelodyConfig = "music/melody",
        pub(crate) patches: Patches = "music/patches",
        pub(crate) mix: MixConfig = "music/mix",
        pub(crate) cues: CuesConfig = "music/cues",
        pub(crate) voices: VoicesConfig = "music/voices",
        pub(crate) ambience: AmbienceConfig = "music/ambience",
    }
    and {
        /// Those of the packs that have been [added](Self::with_banks).
        pub(crate) banks: Vec<Arc<SoundBank>>,
    }
}

impl MusicConfig {
    /// Reads the shipped files with `overrides` laid over them, or lists every mistake in them.
    pub fn load(overrides: &Overrides) -> Result<Self, Problems> {
        let config = Self::read_files(overrides)?;
        references::check(&config).or(config)
    }

    /// The same, with the sounds and airs of some packs among its own.
    #[must_use]
    pub fn with_banks(mut self, banks: impl IntoIterator<Item = Arc<SoundBank>>) -> Self {
        self.banks.extend(banks);
        self
    }
}

impl SoundBank {
    /// `source`, as a config file.
    pub fn file(source: Embedded) -> File {
        source.holding::<Self>()
    }

    /// Reads that [file](Self::file) with `overrides` laid over it. Its patches are those of `music`.
    pub fn load(
        source: Embedded,
        overrides: &Overrides,
        music: &MusicConfig,
    ) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let bank = Self::file(source)
            .read(overrides, &mut problems)
            .ok_or(problems)?;
        references::check_bank(source.name, &bank, music).or(bank)
    }
}

/// How the track is mixed and played.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct MixConfig {
    /// The effects that all parts share.
    pub desk: DeskConfig,
    /// How it keeps step with the game.
    pub timing: Timing,
    /// How it changes with where she is.
    pub place: PlaceConfig,
    /// How far off things are heard.
    pub hearing: Hearing,
    /// Slowing, winding down and damage.
    pub tape: TapeConfig,
    /// The music of a legend's circle.
    pub circle: CircleConfig,
    /// The night that `coven music` plays.
    pub rehearsal: Rehearsal,
}
