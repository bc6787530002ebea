//! Who is at the other end of a connection, and how much each address has had.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::HeaderMap;
use coven_session::online::limits::{CHECKPOINT_BYTES, CONTROLS_BYTES};
use governor::{DefaultKeyedRateLimiter, RateLimiter};
use ipnet::IpNet;

const MINUTE: Duration = Duration::from_secs(60);

/// What the limits count by: an IPv4 address, or the /64 that one household has of IPv6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpNet);

impl Address {
    pub fn of(ip: IpAddr) -> Self {
        let ip = ip.to_canonical();
        Self(IpNet::new_assert(ip, if ip.is_ipv4() { 32 } else { 64 }).trunc())
    }

    /// The nearest that is not a proxy's. A client can write whatever it likes before that one.
    pub fn behind(proxies: &[IpNet], peer: IpAddr, headers: &HeaderMap) -> Self {
        let lines = headers.get_all("x-forwarded-for").iter();
        let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().split(','));
        let mut hops = hops.rev().map_while(|hop| hop.trim().parse().ok());
        let mut nearest = peer;
        while is_among(proxies, nearest)
            && let Some(further) = hops.next()
        {
            nearest = further;
        }
        Self::of(nearest)
    }
}

pub fn is_among(networks: &[IpNet], ip: IpAddr) -> bool {
    networks.iter().any(|it| it.contains(&ip.to_canonical()))
}

/// How many of something each address holds.
#[derive(Clone)]
pub struct Quota {
    most: usize,
    held: Arc<Mutex<HashMap<Address, usize>>>,
}

/// One of them, which is given back when this is dropped.
pub struct Share(Quota, Address);

impl Quota {
    pub fn of(most: usize) -> Self {
        let held = Arc::default();
        Self { most, held }
    }

    pub fn take(&self, address: Address) -> Option<Share> {
        let mut held = self.held.lock().expect("counting does not panic");
        let count = held.get(&address).map_or(1, |count| count + 1);
        (count <= self.most).then(|| {
            held.insert(address, count);
            Share(self.clone(), address)
        })
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut held = self.0.held.lock().expect("counting does not panic");
        if let Some(count @ 2..) = held.remove(&self.1) {
            held.insert(self.1, count - 1);
        }
    }
}

/// When each address has lately failed to join, or opened a room.
///
/// `governor` cannot be asked without being charged, and a good code must be refused as well, or
/// guessing would go on.
pub struct Tries {
    most: usize,
    times: Mutex<HashMap<Address, VecDeque<Duration>>>,
}

impl Tries {
    pub fn of(most: usize) -> Self {
        let times = Mutex::default();
        Self { most, times }
    }

    pub fn are_spent(&self, address: Address, now: Duration) -> bool {
        let times = self.times.lock().expect("counting does not panic");
        let recent = times.get(&address).into_iter().flatten();
        recent.filter(|&&time| now < time + MINUTE).count() >= self.most
    }

    pub fn count(&self, address: Address, now: Duration) {
        let mut times = self.times.lock().expect("counting does not panic");
        let times = times.entry(address).or_default();
        times.push_front(now);
        times.truncate(self.most);
    }

    pub fn forget_the_old(&self, now: Duration) {
        let mut times = self.times.lock().expect("counting does not panic");
        times.retain(|_, times| times.front().is_some_and(|&last| now < last + MINUTE));
    }
}

/// The bytes that each address may be sent. A few bytes can ask for a whole night again, and all
/// the rooms share one thread.
pub struct Allowance(DefaultKeyedRateLimiter<Address>);

impl Allowance {
    /// For each game: four times what it needs in a second, after the largest night with its controls.
    const KIB_PER_SECOND: usize = 32;
    const KIB_AT_ONCE: usize = (CHECKPOINT_BYTES + CONTROLS_BYTES) >> 10;

    pub fn for_games(games: usize) -> Self {
        let all = |each: usize| count(games.saturating_mul(each));
        let quota = governor::Quota::per_second(all(Self::KIB_PER_SECOND));
        Self(RateLimiter::keyed(
            quota.allow_burst(all(Self::KIB_AT_ONCE)),
        ))
    }

    /// Waits until that many bytes may be sent. Under a KiB is free: other limits bound those.
    pub async fn spend(&self, address: Address, bytes: usize) {
        if bytes >= 1024 {
            let ready = self.0.until_key_n_ready(&address, count(bytes >> 10));
            ready.await.expect("no message is as large as a night");
        }
    }

    pub fn forget_the_old(&self) {
        self.0.retain_recent();
    }
}

fn count(number: usize) -> NonZeroU32 {
    NonZeroU32::new(number.try_into().unwrap_or(u32::MAX)).unwrap_or(NonZeroU32::MIN)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        Address::of(text.parse().unwrap())
    }

    #[test]
    fn a_household_is_one_address_however_it_is_written() {
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
        assert_eq!(address("2001:db8::1"), address("2001:db8::ffff:2"));
        assert_ne!(address("2001:db8::1"), address("2001:db8:0:1::1"));
        assert_ne!(address("192.0.2.1"), address("192.0.2.2"));
    }

    #[test]
    fn a_forwarded_address_is_believed_only_from_a_named_proxy() {
        let proxies = ["127.0.0.0/8".parse().unwrap()];
        for (peer, forwarded, client) in [
            ("192.0.2.1", "192.0.2.2", "192.0.2.1"),
            ("127.0.0.1", "192.0.2.3, 192.0.2.2", "192.0.2.2"),
            ("127.0.0.1", "192.0.2.3,192.0.2.2, 127.0.0.2", "192.0.2.2"),
            ("127.0.0.1", "192.0.2.3, unknown", "127.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            let found = Address::behind(&proxies, peer.parse().unwrap(), &headers);
            assert_eq!(found, address(client), "{forwarded}");
        }
    }

    #[test]
    fn an_address_that_has_been_sent_8_mib_for_each_game_must_wait_and_no_other() {
        use futures_util::FutureExt;
        let allowance = Allowance::for_games(2);
        let sends = |to, mib: usize| {
            allowance
                .spend(address(to), mib << 20)
                .now_or_never()
                .is_some()
        };
        assert!(sends("192.0.2.1", 16) && !sends("192.0.2.1", 8) && sends("192.0.2.2", 16));
    }

    #[test]
    fn a_try_counts_for_a_minute() {
        let (tries, one, seconds) = (Tries::of(2), address("192.0.2.1"), Duration::from_secs);
        tries.count(one, seconds(0));
        assert!(!tries.are_spent(one, seconds(1)));
        tries.count(one, seconds(30));
        assert!(tries.are_spent(one, seconds(59)));
        assert!(!tries.are_spent(address("192.0.2.2"), seconds(59)));
        assert!(!tries.are_spent(one, seconds(60)));
        tries.forget_the_old(seconds(90));
        assert!(tries.times.lock().unwrap().is_empty());
    }
}
