//! Each limit of a relay, at its edge and just past it, while another room plays on unharmed.

use std::sync::LazyLock;

use coven_core::Seed;
use coven_rules::{Config, WitchId};
use coven_session::Session;
use coven_session::online::limits::MESSAGE_BYTES;
use coven_session::online::{Code, Farewell, Online, Order, Player, Status, Token};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::*;

static NIGHT: LazyLock<Session> =
    LazyLock::new(|| Session::new(Seed(1), Config::load(&Default::default()).unwrap().into()));

/// A game whose socket the test can misuse.
struct Client {
    socket: WebSocket<TcpStream>,
    online: Online,
}

impl Client {
    /// It comes by way of a proxy, from the `home`th address.
    fn connect(relay: &str, home: usize, code: Option<Code>, token: Option<Token>) -> Self {
        let url = relay
            .parse::<coven_session::online::RelayAddress>()
            .unwrap()
            .socket(code);
        let mut request = url.into_client_request().unwrap();
        let forwarded = format!("198.18.{}.{}", home / 256, home % 256);
        request
            .headers_mut()
            .insert("x-forwarded-for", forwarded.parse().unwrap());
        let stream = TcpStream::connect(relay).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let online = match code {
            Some(code) => Online::join(code, token, Player::default()),
            None => Online::host(&NIGHT, vec![(WitchId::FIRST, Player::default())]),
        };
        Self {
            socket: tungstenite::client(request, stream).unwrap().0,
            online,
        }
    }

    fn enter(
        relay: &str,
        home: usize,
        code: Option<Code>,
        token: Option<Token>,
    ) -> Result<Self, Farewell> {
        let mut client = Self::connect(relay, home, code, token);
        client.online.connected(Duration::ZERO);
        client.obey();
        client.listen().map(|()| client)
    }

    fn open(relay: &str, home: usize) -> Result<Self, Farewell> {
        Self::enter(relay, home, None, None)
    }

    fn said(&mut self) -> Vec<Message> {
        let sent = |order| {
            if let Order::Send(bytes) = order {
                Some(Message::binary(bytes))
            } else {
                None
            }
        };
        self.online.orders().filter_map(sent).collect()
    }

    fn obey(&mut self) {
        self.said()
            .into_iter()
            .for_each(|message| drop(self.socket.send(message)));
    }

    fn listen(&mut self) -> Result<(), Farewell> {
        match self.socket.read().unwrap() {
            Message::Close(frame) => {
                return Err(Farewell::of_code(frame.unwrap().code.into()).unwrap());
            }
            message => self.online.receive(&message.into_data(), Duration::ZERO),
        }
        Ok(())
    }

    /// Sends those, and gives how the relay parts with it, unless it answers a ping after them.
    fn after(&mut self, messages: impl IntoIterator<Item = Message>) -> Option<Farewell> {
        for message in messages.into_iter().chain([Message::Ping("last".into())]) {
            drop(self.socket.write(message));
        }
        drop(self.socket.flush());
        loop {
            match self.socket.read().unwrap() {
                Message::Pong(text) if text == "last" => return None,
                Message::Close(frame) => return Farewell::of_code(frame.unwrap().code.into()),
                _ => {}
            }
        }
    }

    fn farewell(&mut self) -> Farewell {
        std::iter::repeat_with(|| self.listen())
            .find_map(Result::err)
            .unwrap()
    }
}

/// Runs `trial` against a relay, in another room of which a bot plays throughout.
fn beside_a_night(options: &str, trial: impl FnOnce(&str)) -> String {
    let (relay, address) = serve(options);
    let (mut bystander, code) = host(&address, "--players 1");
    trial(&address);
    assert!(
        bystander.child.try_wait().unwrap().is_none(),
        "{}",
        bystander.log()
    );
    let mut guest = Client::enter(&address, 9999, code.parse().ok(), None).unwrap();
    for frame in 0.. {
        if guest
            .online
            .wait_for_night(Duration::from_millis(frame))
            .is_some()
        {
            break;
        }
        guest.obey();
        guest.listen().unwrap();
    }
    relay.log()
}

const PROXIED: &str = "--proxy 127.0.0.1";

#[test]
fn a_message_that_is_malformed_oversized_or_too_frequent_closes_only_its_connection() {
    let mut token = None;
    let log = beside_a_night(PROXIED, |relay| {
        let open = || Client::open(relay, 1).unwrap();
        for (message, farewell) in [
            (Message::text("hello"), Farewell::Malformed),
            (
                Message::binary(vec![255; MESSAGE_BYTES]),
                Farewell::Malformed,
            ),
            (
                Message::binary(vec![255; MESSAGE_BYTES + 1]),
                Farewell::Oversized,
            ),
        ] {
            let mut client = open();
            client.socket.send(message).unwrap();
            assert_eq!(client.farewell(), farewell);
        }
        // Three seconds' worth may come at once. It has sent two already, and a ping follows.
        let pongs = |count| vec![Message::Pong("".into()); count];
        assert_eq!(open().after(pongs(357)), None);
        let mut flooding = open();
        assert_eq!(flooding.after(pongs(480)), Some(Farewell::TooFrequent));
        token = flooding.online.ticket().map(|ticket| ticket.1.0);
    });
    let token = token.unwrap();
    let forms = [
        format!("{token:?}"),
        u128::from_le_bytes(token).to_string(),
        token.map(|byte| format!("{byte:02x}")).concat(),
    ];
    assert!(
        log.contains("TooFrequent") && !forms.iter().any(|form| log.contains(form)),
        "{log}"
    );
}

#[test]
fn a_connection_that_says_nothing_is_closed() {
    beside_a_night("", |relay| {
        let mut mute = TcpStream::connect(relay).unwrap();
        mute.set_read_timeout(Some(PATIENCE)).unwrap();
        assert_eq!(
            Client::connect(relay, 1, None, None).farewell(),
            Farewell::TooSlow
        );
        assert!(mute.read_to_end(&mut Vec::new()).is_ok());
    });
}

#[test]
fn a_game_that_reads_nothing_is_dropped_before_it_fills_the_relays_memory() {
    beside_a_night(PROXIED, |relay| {
        let (_host, code) = host(relay, "--players 4");
        let mut guest = Client::enter(relay, 1, code.parse().ok(), None).unwrap();
        guest.online.wait_for_night(Duration::ZERO);
        let catch_up = guest.said().pop().unwrap();
        guest.socket.send(catch_up.clone()).unwrap();
        while guest.online.wait_for_night(Duration::ZERO).is_none() {
            guest.obey();
            guest.listen().unwrap();
        }
        assert_ne!(guest.online.status(Duration::ZERO), Status::Ended);
        guest.online.hide();
        let hide = guest.said().pop().unwrap();
        // Each pair has it sent the whole night again.
        wait_until(|| {
            for message in [&hide, &catch_up].repeat(4) {
                drop(guest.socket.send(message.clone()));
            }
            get(relay, "/metrics").1.contains("reason=\"TooSlow\"} 1")
        });
    });
}

#[test]
fn an_address_has_16_connections_and_a_forwarded_one_counts_only_from_a_proxy() {
    for (options, from_elsewhere) in [(PROXIED, None), ("", Some(Farewell::TooManyConnections))] {
        let (_relay, relay) = serve(&format!("--tries 99 {options}"));
        let mut held: Vec<_> = (0..16).map(|_| Client::open(&relay, 1).unwrap()).collect();
        assert_eq!(
            Client::open(&relay, 1).err(),
            Some(Farewell::TooManyConnections)
        );
        assert_eq!(Client::open(&relay, 2).err(), from_elsewhere);
        held.pop();
        wait_until(|| Client::open(&relay, 1).is_ok());
    }
}

#[test]
fn after_ten_tries_in_a_minute_only_a_token_lets_an_address_in() {
    beside_a_night(PROXIED, |relay| {
        let first = Client::open(relay, 1).unwrap();
        let (code, token) = first.online.ticket().unwrap();
        let enter = |home, code, token| Client::enter(relay, home, code, token).err();
        for _ in 1..10 {
            assert_eq!(
                enter(1, Code::new('A', 0), None),
                Some(Farewell::NoSuchRoom)
            );
        }
        for code in [Code::new('A', 0), Some(code), None] {
            assert_eq!(enter(1, code, None), Some(Farewell::TooManyTries));
        }
        assert_eq!(
            [
                enter(1, Some(code), Some(token)),
                enter(2, Some(code), None)
            ],
            [None, None]
        );
    });
}

#[test]
fn an_address_cannot_hold_more_than_32_rooms_though_it_hangs_up_on_each() {
    let (_relay, relay) = serve(&format!("--tries 99 {PROXIED}"));
    for _ in 0..32 {
        wait_until(|| Client::open(&relay, 1).is_ok());
    }
    wait_for_games(&relay, 0);
    assert_eq!(Client::open(&relay, 1).err(), Some(Farewell::RelayFull));
    assert!(Client::open(&relay, 2).is_ok());
}

#[test]
fn a_relay_that_drains_waits_for_a_game_that_has_lost_its_connection() {
    let (draining, relay) = serve("");
    let first = Client::open(&relay, 1).unwrap();
    let (code, token) = first.online.ticket().unwrap();
    draining.terminate();
    wait_until(|| get(&relay, "/health").0 == 503);
    drop(first);
    wait_for_games(&relay, 0);
    std::thread::sleep(Duration::from_secs(1));
    assert!(Client::enter(&relay, 1, Some(code), Some(token)).is_ok());
}

#[test]
fn a_relay_holds_500_rooms() {
    beside_a_night(PROXIED, |relay| {
        // Each lasts for ten minutes after its connection has gone.
        assert!((1..500).all(|home| Client::open(relay, home).is_ok()));
        assert_eq!(Client::open(relay, 500).err(), Some(Farewell::RelayFull));
    });
}

#[test]
fn an_address_that_asks_for_pages_without_end_is_made_to_wait() {
    let (_relay, relay) = serve("");
    let refused = (0..20_000).position(|_| get(&relay, "/health").0 == 429);
    assert!(refused >= Some(3000), "{refused:?}");
}
