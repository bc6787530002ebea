//! What a game and a relay say to each other. Each WebSocket message is one value, in `postcard`.

mod farewell;
mod greeting;
mod player;

use std::time::Duration;

use coven_core::Fingerprint;
use coven_rules::{Announcement, Controls, Setup, WitchId};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Code;
use super::timetable::Timetable;
pub use farewell::Farewell;
pub use greeting::{Edition, Greeting, Token};
pub(super) use greeting::{Opening, Wish};
pub use player::{Name, Player};

/// Raised with any change to a message.
const PROTOCOL: u32 = 1;

/// No game or relay of this version would have said that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Malformed;

pub(super) fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("messages are plain data")
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Malformed> {
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Malformed),
    }
}

/// One of the games in a room. A game may hold several seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct MemberId(pub u64);

/// One witch's controls for some steps in a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Run {
    pub witch: WitchId,
    pub from: u64,
    pub controls: Vec<Controls>,
}

impl Run {
    pub fn end(&self) -> u64 {
        self.from.saturating_add(self.controls.len() as u64)
    }
}

/// What a game says after its [`Greeting`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Request {
    /// Each with its holder's [`stay`](Holder::stay).
    Controls(Vec<(u8, Run)>),
    /// Asks the time, and shows that the game is running. It holds the game's own time.
    Time(Duration),
    /// Asks for all that has happened from a settled step, or with none, for the night itself.
    CatchUp(Option<u64>),
    /// Answers [`Item::MoreToCome`].
    More,
    /// Asks for one more seat.
    Sit(Player),
    /// About one of its own witches. The relay names the step.
    Announce(Announcement),
    /// Its page is hidden, and it is about to fall silent.
    Hide,
    Pause(WitchId),
    Resume,
    Fingerprint(u64, Fingerprint),
    /// Answers [`Item::CheckpointWanted`]. Pieces follow until there are that many bytes.
    Checkpoint {
        step: u64,
        bytes: u32,
    },
    Piece(Vec<u8>),
    Lead(Lead),
    /// Gives up all its seats.
    Leave,
}

/// What only the leader may ask.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Lead {
    Lock(bool),
    /// The whole game that holds her seat.
    Remove(WitchId),
    /// In hundredths of the usual speed.
    Speed(u8),
}

/// All that the relay says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Bulletin {
    /// It counts up on each connection. A browser drops messages when its buffer is full.
    pub number: u16,
    /// With these items, the game has all that counts before this step.
    pub settled: u64,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Item {
    Controls(Run),
    /// Her controls came too late for these steps, in which she rests.
    FilledIn(Run),
    Announced(u64, Announcement),
    /// Answers [`Request::Time`].
    Time {
        asked: Duration,
        is: Duration,
    },
    Welcome {
        code: Code,
        token: Token,
        member: MemberId,
    },
    Standing(Standing),
    Seated(WitchId, Player),
    NoSeat,
    /// Nothing more of the night is sent until the game asks to catch up.
    Away,
    /// The same, because its night was not the others'.
    Astray,
    /// Answers [`Request::CatchUp`]. If there are any `bytes`, that much of a checkpoint comes first.
    Briefing {
        step: u64,
        bytes: u32,
    },
    Piece(Vec<u8>),
    MoreToCome,
    /// From now on it is told of everything as it happens.
    CaughtUp,
    CheckpointWanted,
}

/// How a room stands, apart from its night.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Standing {
    pub timetable: Timetable,
    pub is_paused: bool,
    /// Nobody, once she has left.
    pub paused_by: Option<WitchId>,
    pub holders: [Option<Holder>; Setup::MOST_WITCHES],
    pub leader: MemberId,
    pub is_locked: bool,
    pub is_fair: bool,
}

/// Who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Holder {
    pub member: MemberId,
    /// Whether her game had a seat before hers.
    pub is_guest: bool,
    /// Whether the relay waits for her controls.
    pub is_here: bool,
    /// It changes with each arrival, so that controls which were sent before one do not count after it.
    pub stay: u8,
}
