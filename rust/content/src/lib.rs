//! The registry of the game's packs, which `coven` and the extension share.
//!
//! The night's own content is [`Loaded`] at once. Each game on the [`shelf`] has a pack, which
//! loads when it is first used, or at once if a mod has changed it.

mod loaded;
mod packs;
mod retired;
pub mod shelf;
mod sprites;
mod stamps;

use coven_art::ArtConfig;
use coven_core::config::{File, Overrides, Problems};
use coven_music::MusicConfig;
use coven_profile::ProfileConfig;
use coven_rules::Config;
use coven_view::picture::LookConfig;

pub use loaded::Loaded;
pub use packs::{Deliveries, PackState};
pub use retired::retired_in;
pub use sprites::BakedFiles;
pub use stamps::Stamps;

/// Every config file of the game.
pub fn files() -> Vec<File> {
    let night = [
        Config::FILES,
        ArtConfig::FILES,
        MusicConfig::FILES,
        LookConfig::FILES,
        ProfileConfig::FILES,
    ];
    let packs = shelf::PACKS.iter().flat_map(packs::files_of);
    night.concat().into_iter().chain(packs).collect()
}

/// Fails with every mistake in any file, whether or not `overrides` have changed it.
pub fn check(overrides: &Overrides) -> Result<(), Problems> {
    let loaded = Loaded::new(overrides, None, |_| None)?;
    loaded.packs.check(|_| true, Some(&loaded.music))
}

/// The art, with the cels of every pack.
pub fn all_art(overrides: &Overrides) -> Result<ArtConfig, Problems> {
    let mut problems = Problems::default();
    let art = problems.gather(ArtConfig::load(overrides));
    let load = |pack| problems.gather(packs::cels_of(pack, overrides))?;
    let cels: Vec<_> = shelf::PACKS.iter().filter_map(load).collect();
    match art {
        Some(art) => problems.or(art.with_cels(cels)),
        None => Err(problems),
    }
}

/// The music, with the sounds of every pack.
pub fn all_music(overrides: &Overrides) -> Result<MusicConfig, Problems> {
    let (music, mut problems) = (MusicConfig::load(overrides)?, Problems::default());
    let load = |pack| problems.gather(packs::sounds_of(pack, overrides, &music))?;
    let banks: Vec<_> = shelf::PACKS.iter().filter_map(load).collect();
    problems.or(music.with_banks(banks))
}
