//! Recordings: their story, carrying on, watching, their size, and files that are not to be trusted.

mod carrying_on;
#[path = "../mutation/mod.rs"]
mod mutation;
mod refusals;
mod size;
#[path = "../stage/mod.rs"]
mod stage;
mod story;
mod watching;

use std::sync::LazyLock;

use coven_core::Seed;
use coven_rules::{BotKind, Playthrough, Recording};
use coven_storage::envelope::{self, EnvelopeError, Stored};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The novice's night to just past wave 5, by when it has knockouts and a checkpoint.
static NIGHT: LazyLock<Playthrough> = LazyLock::new(|| {
    let mut playthrough = played(BotKind::Novice, 0);
    while playthrough.night().party().wave() < 5 {
        playthrough.step();
    }
    play_on(playthrough, 700)
});

fn played(bot: BotKind, steps: u64) -> Playthrough {
    let mut playthrough = Playthrough::new(Seed(7), stage::config(&[]));
    playthrough.hand_to(Some(bot));
    play_on(playthrough, steps)
}

fn play_on(mut playthrough: Playthrough, steps: u64) -> Playthrough {
    (0..steps).for_each(|_| playthrough.step());
    playthrough
}

/// As it would be read back from a file.
fn stored(playthrough: &Playthrough) -> Recording {
    envelope::open(&envelope::seal(&playthrough.recording()).unwrap()[..]).unwrap()
}

/// A recording's JSON, to be changed and sealed again with a sound checksum.
#[derive(Clone, Serialize, Deserialize)]
struct Forgery(Value);

impl Stored for Forgery {
    const KIND: &'static str = Recording::KIND;
    const UPGRADES: &'static [coven_storage::Upgrade] = Recording::UPGRADES;
}

impl Forgery {
    fn of(playthrough: &Playthrough) -> Self {
        Self(serde_json::to_value(playthrough.recording()).unwrap())
    }

    fn with(&self, pointer: &str, value: Value) -> Self {
        let mut forgery = self.clone();
        *forgery.0.pointer_mut(pointer).expect(pointer) = value;
        forgery
    }

    fn open(&self) -> Result<Recording, EnvelopeError> {
        envelope::open(&envelope::seal(self).unwrap()[..])
    }
}
