//! A game's first message: which version it is, and what it has come for.

use std::cmp::Ordering;
use std::fmt;

use coven_core::Fingerprint;
use coven_rules::{Config, RULES_VERSION, WitchId};
use serde::{Deserialize, Serialize};

use super::{Farewell, PROTOCOL, Player, decode, encode};

/// A game's first message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Greeting {
    pub(in crate::online) edition: Edition,
    pub(in crate::online) wish: Wish,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::online) enum Wish {
    Open(Opening),
    /// The room's code is in the socket's address, for a proxy to route by.
    Join(Option<Token>),
}

/// How a night stands as its room is opened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::online) struct Opening {
    pub step: u32,
    /// How many witches it has had, of whom `seats` are the opener's.
    pub roster: u8,
    /// Whether the players earn from its night.
    pub is_fair: bool,
    pub seats: Vec<(WitchId, Player)>,
}

/// What two games must have in common to play the same night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition {
    /// The version of the rules, and then the three numbers of the release.
    pub version: [u32; 4],
    /// Of the protocol, the rules' version and their shipped config.
    pub digest: Fingerprint,
}

/// The secret by which a game gets its seats back.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Token(pub [u8; 16]);

impl Greeting {
    /// Reads a connection's first message. The protocol comes first in it, whatever else changes.
    pub fn read(bytes: &[u8]) -> Result<Self, Farewell> {
        let (protocol, rest) =
            postcard::take_from_bytes::<u32>(bytes).map_err(|_| Farewell::Malformed)?;
        match protocol.cmp(&PROTOCOL) {
            Ordering::Less => Err(Farewell::OlderThanRelay),
            Ordering::Equal => Ok(decode(rest)?),
            Ordering::Greater => Err(Farewell::RelayMustUpdate),
        }
    }

    pub(in crate::online) fn to_bytes(&self) -> Vec<u8> {
        encode(&(PROTOCOL, self))
    }
}

impl Edition {
    /// This build's.
    pub fn ours() -> Self {
        let number = |text: &str| text.parse().expect("Cargo gives numbers");
        // As values, since a checkout on Windows may have other line endings.
        let shipped = Config::FILES.iter().map(|file| {
            let value: serde_json::Value =
                serde_json::from_str(file.shipped).expect("the shipped config is sound");
            (file.name, value)
        });
        Self {
            version: [
                RULES_VERSION,
                number(env!("CARGO_PKG_VERSION_MAJOR")),
                number(env!("CARGO_PKG_VERSION_MINOR")),
                number(env!("CARGO_PKG_VERSION_PATCH")),
            ],
            digest: Fingerprint::of(&(PROTOCOL, RULES_VERSION, Vec::from_iter(shipped))),
        }
    }

    /// Whether a game of this edition can play in a room of the other, and if not, who must update.
    pub(in crate::online) fn fit(self, room: Self) -> Result<(), Farewell> {
        match self.version.cmp(&room.version) {
            _ if self.digest == room.digest => Ok(()),
            Ordering::Less => Err(Farewell::YouMustUpdate),
            Ordering::Equal => Err(Farewell::OtherBuild),
            Ordering::Greater => Err(Farewell::HostMustUpdate),
        }
    }
}

/// As one number, so that the time taken tells nothing of how much was right.
impl PartialEq for Token {
    fn eq(&self, other: &Self) -> bool {
        u128::from_le_bytes(self.0) == u128::from_le_bytes(other.0)
    }
}

/// It shows nothing, so that no log can hold a token.
impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Token")
    }
}
