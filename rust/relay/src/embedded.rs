//! A relay within another program, such as the game of whoever hosts.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use coven_session::online::RelayAddress;

use crate::{Limits, Relay, Settings, StartError, Stopper};

/// The host's own, and a few for friends who lead one of theirs.
const MOST_ROOMS: usize = 16;

/// A relay on a thread of its own. Dropping it closes the relay, and waits for that.
pub struct Embedded {
    address: SocketAddr,
    stopper: Stopper,
    thread: Option<JoinHandle<()>>,
}

impl Embedded {
    /// Starts one for a player's friends. With no `listen` it is on every network, and on the usual
    /// port unless that is taken.
    pub fn for_friends(
        listen: Option<SocketAddr>,
        site: Option<PathBuf>,
    ) -> Result<Self, StartError> {
        let limits = Limits {
            rooms: MOST_ROOMS,
            ..Limits::default()
        };
        let on = |listen| {
            Self::start(&Settings {
                listen,
                site: site.clone(),
                limits,
                ..Settings::default()
            })
        };
        let everywhere = |port| (Ipv4Addr::UNSPECIFIED, port).into();
        match on(listen.unwrap_or(everywhere(RelayAddress::USUAL_PORT))) {
            Err(StartError::Listen(_, cause))
                if listen.is_none() && cause.kind() == ErrorKind::AddrInUse =>
            {
                on(everywhere(0))
            }
            started => started,
        }
    }

    fn start(settings: &Settings) -> Result<Self, StartError> {
        let relay = Relay::bind(settings)?;
        let (address, stopper) = (relay.address(), relay.stopper());
        let start = || {
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()?;
            thread::Builder::new().name("relay".into()).spawn(move || {
                if let Err(cause) = runtime.block_on(relay.serve()) {
                    tracing::error!(%cause, "the relay has stopped");
                }
            })
        };
        let thread = Some(start().map_err(|why| StartError::Listen(address, why))?);
        Ok(Self {
            address,
            stopper,
            thread,
        })
    }

    /// Where this machine reaches it.
    pub fn own_address(&self) -> SocketAddr {
        match self.address.ip().is_unspecified() {
            true => (Ipv4Addr::LOCALHOST, self.address.port()).into(),
            false => self.address,
        }
    }

    /// Where friends may reach it, the likeliest first. There are none if it is on no network.
    pub fn friends_addresses(&self) -> Vec<SocketAddr> {
        if !self.address.ip().is_unspecified() {
            return vec![self.address];
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let found = interfaces.filter(|it| it.is_oper_up()).map(|it| it.ip());
        let likely = in_likely_order(found.collect()).into_iter();
        likely.map(|ip| (ip, self.address.port()).into()).collect()
    }

    /// How many rooms it has. One stays open for a while for a game that may come back.
    pub fn rooms(&self) -> usize {
        self.stopper.rooms()
    }
}

impl Drop for Embedded {
    fn drop(&mut self) {
        self.stopper.close();
        // A panic there has been reported already.
        drop(self.thread.take().map(JoinHandle::join));
    }
}

/// Home routers give out 192.168 and 10. Containers take 172, and VPNs the rest.
fn in_likely_order(mut addresses: Vec<IpAddr>) -> Vec<IpAddr> {
    let rank = |address: &IpAddr| match address {
        IpAddr::V4(address) if address.is_loopback() || address.is_link_local() => None,
        IpAddr::V4(address) => Some(match address.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            [172, ..] => 3,
            _ => 2,
        }),
        IpAddr::V6(_) => None,
    };
    addresses.retain(|address| rank(address).is_some());
    addresses.sort_by_key(rank);
    addresses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_network_is_offered_first_and_loopback_never() {
        let read =
            |text: &str| Vec::from_iter(text.split(' ').map(|it| it.parse::<IpAddr>().unwrap()));
        let found =
            read("127.0.0.1 172.17.0.1 fe80::1 100.64.0.3 169.254.7.7 10.0.0.2 192.168.1.20");
        assert_eq!(
            in_likely_order(found),
            read("192.168.1.20 10.0.0.2 100.64.0.3 172.17.0.1")
        );
    }
}
