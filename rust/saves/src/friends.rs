//! What she keeps for playing online.

use coven_session::online::{Code, Name, RelayAddress, Token};
use coven_storage::Stored;
use serde::{Deserialize, Serialize};

/// The name of its file.
pub const FILE: &str = "friends.coven";
const MOST_FAMILIAR: usize = 20;

/// Her name, her relays, and the room that she is in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Friends {
    /// What friends see over her witch.
    pub name: Name,
    /// The one on which she leads rooms, in place of her own machine's or her page's.
    pub relay: Option<RelayAddress>,
    /// Those that she has agreed to connect to, the latest first.
    pub familiar: Vec<RelayAddress>,
    /// That of her last room. It outlasts her time there, since a relay keeps the seat of one who is cut off.
    pub ticket: Option<Ticket>,
    /// False from her being let into that room until she is out of it, and so also after a crash.
    pub has_left: bool,
}

/// All that gets her back to her seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the types say it")]
pub struct Ticket {
    pub relay: RelayAddress,
    pub code: Code,
    pub token: Token,
}

impl Stored for Friends {
    const KIND: &'static str = coven_core::prose!("online details file");
}

impl Friends {
    /// Whether she has named that relay, or connected to it before.
    pub fn knows(&self, relay: &RelayAddress) -> bool {
        self.relay
            .iter()
            .chain(&self.familiar)
            .any(|it| it == relay)
    }

    /// Her token for that room. No other room or relay is ever shown it.
    pub fn token_for(&self, relay: &RelayAddress, code: Code) -> Option<Token> {
        let ticket = self.ticket.as_ref()?;
        (ticket.relay == *relay && ticket.code == code).then_some(ticket.token)
    }

    /// She has been let into a room.
    pub fn enter(&mut self, ticket: Ticket) {
        self.familiar.retain(|relay| *relay != ticket.relay);
        self.familiar.insert(0, ticket.relay.clone());
        self.familiar.truncate(MOST_FAMILIAR);
        (self.ticket, self.has_left) = (Some(ticket), false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_for_one_room_of_one_relay_which_is_familiar_from_then_on() {
        let [relay, other] = ["attic:1", "attic:2"].map(|it| it.parse::<RelayAddress>().unwrap());
        let [code, another] = [1, 2].map(|it| Code::new('A', it).unwrap());
        let (mut friends, token) = (Friends::default(), Token([7; 16]));
        friends.enter(Ticket {
            relay: relay.clone(),
            code,
            token,
        });
        assert_eq!(friends.token_for(&relay, code), Some(token));
        assert_eq!(
            [
                friends.token_for(&other, code),
                friends.token_for(&relay, another)
            ],
            [None; 2]
        );
        assert!(friends.knows(&relay) && !friends.knows(&other));
    }
}
