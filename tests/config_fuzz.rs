//! Spoilt config is refused with its file's name, or else plays. It never panics.

mod mutation;
mod stage;

use std::sync::Arc;

use coven_art::ArtConfig;
use coven_core::config::{File, Overrides, Problems};
use coven_core::{Seed, Stream};
use coven_music::MusicConfig;
use coven_rules::{Bot, BotKind, Config, Night, SavedNight, Setup, WitchId};
use mutation::{Document, fuzz, spoil_bytes};

/// Has `try_out` take each of `count` mods, each of which is one of `files`, spoilt.
fn fuzz_files(
    count: u64,
    files: &[File],
    try_out: impl Fn(&Overrides, &mut Stream) -> Result<(), Problems>,
) {
    let parse = |file: &File| Document::new(serde_json::from_str(file.shipped).unwrap());
    let files: Vec<_> = files.iter().map(|file| (file, parse(file))).collect();
    fuzz(count, |random| {
        let (file, document) = random.pick(&files);
        eprintln!("in {}:", file.name);
        let bytes = if random.chance(0.75) {
            document.spoilt(random).to_string().into_bytes()
        } else {
            spoil_bytes(file.shipped.as_bytes(), random)
        };
        let mut overrides = Overrides::default();
        let added = overrides
            .add_file(file.name, &bytes)
            .map_err(Problems::from);
        if let Err(problems) = added.and_then(|()| try_out(&overrides, random)) {
            assert!(problems.to_string().contains(".json"), "{problems}");
        }
    });
}

/// Three species meet her, or she leaves the decks. Either night must then save and resume.
fn play(config: Arc<Config>, random: &mut Stream) {
    let species: Vec<&str> = config.all_species().map(|(_, id)| id).collect();
    let [hers, wild, giant] = [(); 3].map(|()| *random.pick(&species));
    let brawl = stage::arena(&format!("{hers}*3@2:following,{wild}*3@2,{giant}@3"));
    let setup = random.pick(&[brawl, Setup::default()]).clone();
    let mut night = Night::with_setup(Seed(1), config.clone(), setup).unwrap();
    let mut bot = Bot::new(BotKind::Skilled, WitchId::FIRST);
    for _ in 0..300 {
        night.step(&[bot.play(&night)]);
    }
    let resumed = SavedNight::of(&night).resume_with(config).unwrap();
    assert_eq!(resumed.night.fingerprint(), night.fingerprint());
}

#[test]
fn fuzz_the_rules_config() {
    fuzz_files(100, Config::FILES, |overrides, random| {
        Config::load(overrides).map(|config| play(config.into(), random))
    });
}

#[test]
fn fuzz_the_arts_config() {
    fuzz_files(15, ArtConfig::FILES, |overrides, _| {
        ArtConfig::load(overrides).map(drop)
    });
}

#[test]
fn fuzz_the_musics_config() {
    fuzz_files(30, MusicConfig::FILES, |overrides, _| {
        MusicConfig::load(overrides).map(drop)
    });
}
