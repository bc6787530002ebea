//! The music as the game meets it: through the public API, judged on rendered sound.

mod conductor;
mod config;
mod ears;
mod effects;
mod game;
mod set;
mod timing;

use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use coven_core::Seed;
use coven_core::config::{Embedded, Listing, Overrides, Problems};
use coven_music::{Frame, MusicConfig, Playback, SetList, SoundBank};
use serde_json::Value;

const SEED: Seed = Seed(7);

static SHIPPED: LazyLock<Arc<MusicConfig>> = LazyLock::new(|| configured(&[""; 0]));

/// With every pack's bank: the files of `config/music` that are not the music's own.
static WITH_BANKS: LazyLock<MusicConfig> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../config/music");
    let files = Listing::of(&folder).unwrap().files.into_iter();
    let is_own = |name: &str| {
        MusicConfig::FILES
            .iter()
            .any(|file| file.name == format!("music/{name}"))
    };
    let banks = files.filter(|(name, _)| !is_own(name)).map(|(name, path)| {
        let source = Embedded {
            name: name.leak(),
            shipped: fs::read_to_string(path).unwrap().leak(),
        };
        SoundBank::load(source, &Overrides::default(), &SHIPPED)
            .unwrap()
            .into()
    });
    MusicConfig::clone(&SHIPPED).with_banks(banks)
});

fn load(settings: &[impl AsRef<str>]) -> Result<MusicConfig, Problems> {
    let mut overrides = Overrides::default();
    for setting in settings {
        overrides.set(&format!("music/{}", setting.as_ref()))?;
    }
    MusicConfig::load(&overrides)
}

fn configured(settings: &[impl AsRef<str>]) -> Arc<MusicConfig> {
    Arc::new(load(settings).unwrap())
}

/// The shipped config with every part silenced but those that `keep` accepts.
fn with_only(keep: impl Fn(&str, &Value) -> bool) -> Arc<MusicConfig> {
    let file = MusicConfig::FILES
        .iter()
        .find(|file| file.name == "music/parts");
    let json: Value = serde_json::from_str(file.unwrap().shipped).unwrap();
    let parts = json["parts"].as_object().unwrap();
    let others = parts.iter().filter(|(name, part)| !keep(name, part));
    let mut settings =
        vec![r#"patches.patches.mute=[{"level": -60, "hz": 1, "decay": 0.002}]"#.to_owned()];
    settings.extend(others.map(|(name, _)| format!("parts.parts.{name}.patch=mute")));
    configured(&settings)
}

/// A typical night, from the landing of `wave`.
fn rehearse(
    config: &Arc<MusicConfig>,
    seed: Seed,
    wave: u32,
    seconds: f32,
    rate: u32,
) -> Vec<Frame> {
    let list = SetList::rehearsal(config, wave, seconds);
    let mut frames = vec![[0.0; 2]; (seconds * rate as f32) as usize];
    Playback::new(config.clone(), seed, list, rate).render(&mut frames);
    frames
}
