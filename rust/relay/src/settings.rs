//! What whoever runs a relay can choose.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use coven_session::online::RelayAddress;
use ipnet::IpNet;

/// How a relay is to run. By default only its own machine can reach it.
#[derive(Clone, Debug)]
pub struct Settings {
    /// Port 0 takes a free one.
    pub listen: SocketAddr,
    /// The folder of a web export, to be served.
    pub site: Option<PathBuf>,
    /// The first character of its rooms' codes.
    pub machine: char,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpNet>,
    /// How much it takes on.
    pub limits: Limits,
}

/// The limits that depend on the machine. [The others](coven_session::online::limits) are part of the protocol.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// At one time.
    pub rooms: usize,
    /// Games at one address, at one time.
    pub connections: usize,
    /// Failed joins and new rooms from one address, in any minute.
    pub tries: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            listen: (Ipv4Addr::LOCALHOST, RelayAddress::USUAL_PORT).into(),
            site: None,
            machine: 'A',
            proxies: Vec::new(),
            limits: Limits::default(),
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            rooms: 500,
            connections: 16,
            tries: 10,
        }
    }
}
