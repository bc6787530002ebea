//! A relay within another program, such as the game of whoever hosts.

use std::net::{IpAddr, SocketAddr};
use std::thread::{self, JoinHandle};

use crate::{Relay, Settings, StartError, Stopper};

/// A relay on a thread of its own. Dropping it closes the relay, and waits for that.
pub struct Embedded {
    address: SocketAddr,
    stopper: Stopper,
    thread: Option<JoinHandle<()>>,
}

impl Embedded {
    /// Starts one.
    pub fn start(settings: &Settings) -> Result<Self, StartError> {
        let relay = Relay::bind(settings)?;
        let (address, stopper) = (relay.address(), relay.stopper());
        let start = || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            thread::Builder::new().name("relay".into()).spawn(move || {
                if let Err(cause) = runtime.block_on(relay.serve()) {
                    tracing::error!(%cause, "the relay has stopped");
                }
            })
        };
        let thread = Some(start().map_err(|why| StartError::Listen(address, why))?);
        Ok(Self { address, stopper, thread })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// What will stop it sooner.
    pub fn stopper(&self) -> &Stopper {
        &self.stopper
    }
}

impl Drop for Embedded {
    fn drop(&mut self) {
        self.stopper.close();
        // A panic there has been reported already.
        drop(self.thread.take().map(JoinHandle::join));
    }
}

/// This machine's IPv4 addresses on its networks, with the one that friends are likeliest to share first.
pub fn local_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    in_likely_order(interfaces.filter(|it| it.is_oper_up()).map(|it| it.ip()).collect())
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
        let read = |text: &str| Vec::from_iter(text.split(' ').map(|it| it.parse::<IpAddr>().unwrap()));
        let found = read("127.0.0.1 172.17.0.1 fe80::1 100.64.0.3 169.254.7.7 10.0.0.2 192.168.1.20");
        assert_eq!(in_likely_order(found), read("192.168.1.20 10.0.0.2 100.64.0.3 172.17.0.1"));
    }
}
