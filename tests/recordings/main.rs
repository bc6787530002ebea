//! Recordings: their story, carrying on, watching, their size, and files that are not to be trusted.

mod carrying_on;
mod comings_and_goings;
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
use coven_rules::BotKind;
use coven_session::{Recording, Session};
use coven_storage::envelope::{self, EnvelopeError, Stored};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The novice's night to just past wave 5, by when it has a checkpoint.
static NIGHT: LazyLock<Session> = LazyLock::new(|| {
    let mut session = played(BotKind::Novice, 0);
    while session.night().party().wave() < 5 {
        session.step();
    }
    play_on(session, 700)
});

fn played(bot: BotKind, steps: u64) -> Session {
    let mut session = Session::new(Seed(7), stage::config(&[]));
    session.hand_to(Some(bot));
    play_on(session, steps)
}

fn play_on(mut session: Session, steps: u64) -> Session {
    (0..steps).for_each(|_| session.step());
    session
}

/// As it would be read back from a file.
fn stored(session: &Session) -> Recording {
    envelope::open(&envelope::seal(&session.recording()).unwrap()[..]).unwrap()
}

/// A recording's JSON, to be changed and sealed again with a sound checksum.
#[derive(Clone, Serialize, Deserialize)]
struct Forgery(Value);

impl Stored for Forgery {
    const KIND: &'static str = Recording::KIND;
    const UPGRADES: &'static [coven_storage::Upgrade] = Recording::UPGRADES;
}

impl Forgery {
    fn of(session: &Session) -> Self {
        Self(serde_json::to_value(session.recording()).unwrap())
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
