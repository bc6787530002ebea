//! The cost of a frame, through the last set of a night.

use std::fmt;
use std::ops::RangeInclusive;

use anyhow::{Context, ensure};
use coven_content::Loaded;
use coven_core::Seed;
use coven_core::config::Overrides;
use coven_harness::BareGame;
use coven_rules::Night;
use coven_session::is_played_out;
use coven_view::picture::{LAYER_BYTES, NullSprites};
use glam::Vec2;
use serde::Serialize;

use super::baseline;
use super::sprites::{RealSprites, baked_file};
use super::timing::{Cost, Meter};

/// The night is the first of these that the bot wins, however the rules are tuned.
const SEEDS: RangeInclusive<u64> = 1..=12;

#[derive(Serialize)]
pub struct FrameFigures {
    seed: Seed,
    /// The most that the island held, and the most that one picture showed.
    creatures: usize,
    dancers: usize,
    /// The most of the atlas that one picture needed.
    sprite_bytes: usize,
    #[serde(flatten)]
    pub cost: Cost,
    /// The median of the finale's frames alone.
    finale_ms: f64,
    pub baseline_ms: f64,
}

impl FrameFigures {
    pub fn measure(overrides: &Overrides) -> anyhow::Result<Self> {
        let content = Loaded::new(overrides, None, baked_file)?;
        let seed = SEEDS.map(Seed).find(|&seed| is_won(seed, &content));
        let seed = seed.context("under this config the bot sees no dawn")?;
        let (mut game, mut sprites) = (BareGame::new(seed, &content), RealSprites::new(&content));
        game.skip_until(
            |it| is_in_the_last_set(it) || is_played_out(it),
            &mut sprites,
        );
        let (mut meter, mut before_finale) = (Meter::default(), 0);
        let (mut creatures, mut dancers) = (0, 0);
        while !is_played_out(game.night()) {
            time_a_frame(&mut game, &mut sprites, &mut meter);
            let night = game.night();
            before_finale += usize::from(night.party().gig().is_none());
            creatures = night.creatures().len().max(creatures);
            dancers = game.picture().census(night, Vec2::MAX).dancers.max(dancers);
        }
        sprites.ensure_all_shown()?;
        ensure!(
            meter.steps() > before_finale,
            "under this config the night has no finale"
        );
        Ok(Self {
            seed,
            creatures,
            dancers,
            sprite_bytes: game.most_layers() * LAYER_BYTES,
            finale_ms: meter.median_from(before_finale),
            cost: meter.cost(),
            baseline_ms: baseline::median_ms(),
        })
    }
}

fn is_won(seed: Seed, content: &Loaded) -> bool {
    let mut game = BareGame::new(seed, content);
    game.skip_until(is_played_out, &mut NullSprites);
    game.night().party().dawn_at().is_some()
}

/// The bot's thinking and the loading of a set are left out.
pub fn time_a_frame(game: &mut BareGame, sprites: &mut RealSprites, meter: &mut Meter) {
    game.think();
    meter.measure(|| game.play_frame());
    if !game.is_steady() {
        meter.mark_unsteady();
    }
    game.end_frame(sprites);
}

fn is_in_the_last_set(night: &Night) -> bool {
    let config = night.config();
    let is_last = |set| config.last_wave_of(set) >= config.party.waves.dawn;
    night.set().is_some_and(is_last)
}

impl fmt::Display for FrameFigures {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "Frames of the last set of seed {}, with up to {} creatures, and {} dancers in view: {}. ",
            self.seed, self.creatures, self.dancers, self.cost
        )?;
        let mebibytes = self.sprite_bytes as f64 / f64::from(1 << 20);
        write!(
            out,
            "A picture needed up to {mebibytes:.1} MiB of sprites. "
        )?;
        write!(
            out,
            "The finale's median was {:.4} ms, and the baseline took {:.3} ms.",
            self.finale_ms, self.baseline_ms
        )
    }
}
