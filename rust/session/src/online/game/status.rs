//! How a game stands with its room, for the player to be told.

use std::time::Duration;

use coven_core::prose;
use coven_rules::WitchId;

use crate::online::protocol::{Farewell, Malformed};

/// How a game stands with its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It has yet to be let in.
    Connecting,
    /// It is fetching the night, or playing what it has missed.
    CatchingUp,
    /// All is well.
    Playing,
    /// It has lost touch for now, and the shown night stands still.
    Reconnecting,
    /// That witch's player has paused everyone; or somebody who has since left.
    Paused(Option<WitchId>),
    /// The room plays on after this many whole seconds.
    CountingIn(u8),
    /// See [`Online::ending`](super::Online::ending).
    Ended,
}

/// Why a game is no longer in its room.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.words().replace("{cause}", self.cause()))]
pub enum Ending {
    /// The relay has said why.
    Told(Farewell),
    /// The relay never answered.
    Unreachable,
    /// It stopped answering, or has forgotten the room.
    Lost,
    /// It said something that makes no sense.
    Garbled,
    /// The night that it sent cannot be opened, for this cause.
    BadNight(String),
}

impl Ending {
    /// A sentence for the player, in English. It may have a place for the [`cause`](Self::cause).
    pub fn words(&self) -> &'static str {
        match self {
            Self::Told(farewell) => farewell.words(),
            Self::Unreachable => prose!(
                "The relay does not answer. Check its address, and that your friend is still hosting."
            ),
            Self::Lost => prose!("The connection to the room has been lost."),
            Self::Garbled => prose!("Your game could not understand the relay."),
            Self::BadNight(_) => prose!("The room's night cannot be opened: {cause}."),
        }
    }

    /// What goes in place of `{cause}`.
    pub fn cause(&self) -> &str {
        match self {
            Self::BadNight(cause) => cause,
            _ => "",
        }
    }
}

impl From<Malformed> for Ending {
    fn from(_: Malformed) -> Self {
        Self::Garbled
    }
}

/// How well a game's time in its room has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    /// The steps for which it has sent a witch's controls.
    pub sent: u64,
    /// The steps in which the relay has had one of its witches rest instead.
    pub filled_in: u64,
    /// How often its night has gone astray, and it has started again from the others'.
    pub repairs: u32,
    /// The same, with the times that it has had to for having missed too much.
    pub restarts: u32,
    /// The metres by which the last frame corrected its first witch.
    pub correction: f32,
    /// The quickest of late.
    pub round_trip: Option<Duration>,
}
