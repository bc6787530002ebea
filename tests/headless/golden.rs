//! Two whole nights, which the rules must go on playing exactly as they were recorded.

use std::fs::File;

use coven_core::config::Overrides;
use coven_session::Recording;
use coven_storage::envelope;

fn replay(seed: &str) {
    let path = format!("tests/golden/{seed}.coven");
    let recording: Recording = envelope::open(File::open(&path).unwrap()).unwrap();
    match recording.replay(&Overrides::default()) {
        Ok(night) => assert_eq!(
            (night.summary().seed.to_string(), night.party().wave()),
            (seed.to_owned(), 30)
        ),
        Err(error) => panic!(
            "{path}: {error}.\nIf the rules were meant to change, run `cargo xtask golden`. \
             If not, `cargo coven compare {path} {path}` says how to find the field."
        ),
    }
}

#[test]
fn seed_123_plays_to_wave_30_as_recorded() {
    replay("123");
}

#[test]
fn seed_165272_plays_to_wave_30_as_recorded() {
    replay("165272");
}
