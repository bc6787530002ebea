//! How a frame, a save and memory grow in a night that goes on long after dawn.

use std::fmt;

use anyhow::ensure;
use coven_content::Loaded;
use coven_core::Seed;
use coven_core::config::Overrides;
use coven_harness::BareGame;
use coven_rules::Night;
use coven_saves::night::{About, NightFile};
use coven_session::Session;
use coven_storage::envelope::{self, EnvelopeError};
use serde::Serialize;

use super::frame::time_a_frame;
use super::night::HOME_CANNOT_FALL;
use super::sprites::{RealSprites, baked_file};
use super::timing::{Meter, milliseconds, percentile};

const SEED: Seed = Seed(123);
const WAVES: [u32; 2] = [10, 100];
/// A wave is a flight, a fight and a party, so frames are timed through several.
const WAVES_TIMED: u32 = 3;
const SAVES_TIMED: usize = 9;
/// A night that has not reached its wave in this many seconds is stuck.
const PATIENCE: f64 = 4.0 * 3600.0;

#[derive(Serialize)]
pub struct EndlessFigures {
    early: AtWave,
    late: AtWave,
    pub growth: Growth,
}

#[derive(Serialize)]
struct AtWave {
    wave: u32,
    creatures: usize,
    /// The median over the waves that lead up to it.
    frame_ms: f64,
    save_ms: f64,
    save_bytes: usize,
    /// The heap that the night, its recording and its view hold.
    memory_bytes: i64,
}

/// Each late figure over the early one.
#[derive(Serialize)]
pub struct Growth {
    pub creatures: f64,
    pub frame: f64,
    pub save_time: f64,
    pub save_size: f64,
    pub memory: f64,
}

impl EndlessFigures {
    pub fn measure(overrides: &Overrides) -> anyhow::Result<Self> {
        let mut overrides = overrides.clone();
        overrides.set(HOME_CANNOT_FALL).expect("it is well formed");
        let content = Loaded::new(&overrides, None, baked_file)?;
        let [early, late] = WAVES.map(|wave| AtWave::measure(&content, wave));
        let (early, late) = (early?, late?);
        let growth = Growth {
            creatures: late.creatures as f64 / early.creatures as f64,
            frame: late.frame_ms / early.frame_ms,
            save_time: late.save_ms / early.save_ms,
            save_size: late.save_bytes as f64 / early.save_bytes as f64,
            memory: late.memory_bytes as f64 / early.memory_bytes as f64,
        };
        Ok(Self {
            early,
            late,
            growth,
        })
    }
}

impl AtWave {
    fn measure(content: &Loaded, wave: u32) -> anyhow::Result<Self> {
        let (mut game, mut sprites) = (BareGame::new(SEED, content), RealSprites::new(content));
        game.skip_until(|it| is_past(it, wave - WAVES_TIMED), &mut sprites);
        let mut meter = Meter::default();
        while !is_past(game.night(), wave) {
            time_a_frame(&mut game, &mut sprites, &mut meter);
        }
        sprites.ensure_all_shown()?;
        ensure!(
            game.night().party().wave() >= wave,
            "under this config the night does not reach wave {wave}"
        );
        // The first save packs every checkpoint, which the game does as each is taken.
        let save_bytes = save(game.session())?.len();
        let mut times = [(); SAVES_TIMED].map(|()| milliseconds(|| drop(save(game.session()))));
        Ok(Self {
            wave,
            creatures: game.night().creatures().len(),
            frame_ms: meter.cost().median_ms,
            save_ms: percentile(&mut times, 0.5),
            save_bytes,
            memory_bytes: -allocation_counter::measure(|| drop(game)).bytes_current,
        })
    }
}

fn is_past(night: &Night, wave: u32) -> bool {
    let party = night.party();
    party.wave() >= wave || party.is_over() || night.clock().seconds() > PATIENCE
}

/// The copy that the game takes in a frame, and the packing that it does afterwards.
fn save(session: &Session) -> Result<Vec<u8>, EnvelopeError> {
    envelope::seal(&NightFile::of(&session.clone(), About::default()))
}

impl fmt::Display for EndlessFigures {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}\n{}", self.early, self.late)
    }
}

impl fmt::Display for AtWave {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "At wave {}, with {} creatures in {:.1} MB: a frame {:.4} ms, and a save of {} kB {:.1} ms.",
            self.wave,
            self.creatures,
            self.memory_bytes as f64 / 1e6,
            self.frame_ms,
            self.save_bytes / 1000,
            self.save_ms
        )
    }
}
