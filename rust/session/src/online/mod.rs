//! Playing a night online. Every game plays the whole night, and only controls travel.
//!
//! A [`Room`] is the relay's side: it keeps the clock and decides which controls count. [`Online`]
//! is a game's side. Both take bytes and the time, and give bytes, so that [`Simulation`] can join
//! them with no socket.

mod game;
mod invitation;
mod ledger;
pub mod limits;
mod protocol;
mod room;
mod simulation;
mod stand_in;
mod timetable;

pub use game::{Ending, Figures, Friend, Online, Order, Status};
pub use invitation::{Code, Invitation, InvitationError, RelayAddress};
pub use protocol::{Edition, Farewell, Greeting, Name, Player, Token};
pub use room::{Dispatch, LineId, Room};
pub use simulation::{Conditions, Peer, Simulation};
pub use stand_in::StandIn;
