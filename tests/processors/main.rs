//! Has a bot play fixed nights, printing each part's fingerprint along the way.
//! `cargo xtask test processors` runs this on three processors and compares the lines.

use std::error::Error;
use std::sync::Arc;

use coven_core::Seed;
use coven_core::config::Overrides;
use coven_rules::{BotKind, Config, STEPS_PER_SECOND};
use coven_session::Session;

/// The second does not fit in 32 bits, the width of `usize` on the web.
const SEEDS: [&str; 2] = ["7", "18446744073709551557"];
const MINUTES: u32 = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let config = Arc::new(Config::load(&Overrides::default())?);
    for seed in SEEDS.map(Seed::from_text) {
        let mut session = Session::new(seed, config.clone());
        session.hand_to(Some(BotKind::Skilled));
        for minute in 1..=MINUTES {
            (0..60 * STEPS_PER_SECOND).for_each(|_| session.step());
            for (part, fingerprint) in session.night().part_fingerprints() {
                println!("seed {seed}, minute {minute}, {part}: {fingerprint}");
            }
        }
    }
    Ok(())
}
