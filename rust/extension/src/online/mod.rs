//! What playing online needs of the engine and the machine: a socket, a relay, and her own details.

mod friends;
mod hosting;
mod link;

pub use friends::{Friends, Invite};
pub use link::Link;
