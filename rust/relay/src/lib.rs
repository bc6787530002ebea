//! The server through which a coven plays online. It also serves the web export.
//!
//! It owns the sockets, the clock and the limits. What a room does is in [`coven_session::online`].

mod addresses;
mod connection;
mod embedded;
mod metrics;
mod rooms;
mod routes;
mod server;
mod settings;
mod site;

pub use embedded::Embedded;
pub use server::{Relay, StartError, Stopper};
pub use settings::{Limits, Settings};
