//! A game's side of a room, joined to Godot's WebSocket and its clock.

use std::time::Duration;

use coven_session::online::limits::UNSENT_BYTES;
use coven_session::online::{Ending, Online, Order, RelayAddress, Status};
use godot::classes::web_socket_peer::State;
use godot::classes::{Time, WebSocketPeer};
use godot::global::Error;
use godot::prelude::*;

use crate::wording::say;

/// A browser drops whatever does not fit, so there is room for twice what a relay may hold back.
const BUFFER_BYTES: i32 = 2 * UNSENT_BYTES as i32;

pub struct Link {
    pub online: Online,
    pub relay: RelayAddress,
    peer: Option<Gd<WebSocketPeer>>,
    is_open: bool,
}

impl Link {
    pub fn new(online: Online, relay: RelayAddress) -> Self {
        Self {
            online,
            relay,
            peer: None,
            is_open: false,
        }
    }

    /// Takes in all that has come, runs `frame` with the time, and sends all that it had to say.
    pub fn exchange<T>(&mut self, frame: impl FnOnce(&mut Online, Duration) -> T) -> T {
        self.listen();
        let result = frame(&mut self.online, now());
        self.obey();
        result
    }

    /// Sends what `deed` has to say at once, since there may be no further frame.
    pub fn say(&mut self, deed: impl FnOnce(&mut Online)) {
        deed(&mut self.online);
        self.obey();
    }

    pub fn status(&self) -> Status {
        self.online.status(now())
    }

    pub fn speed(&self) -> f64 {
        self.online.speed(now())
    }

    /// Why it is no longer in its room, in the player's language. Empty while it is.
    pub fn ending(&self) -> String {
        let word = |ending: &Ending| say(ending.words(), &[("cause", &ending.cause())]);
        self.online.ending().map(word).unwrap_or_default()
    }

    fn listen(&mut self) {
        let Some(peer) = &mut self.peer else {
            return;
        };
        peer.poll();
        match peer.get_ready_state() {
            State::OPEN => {
                if !std::mem::replace(&mut self.is_open, true) {
                    self.online.connected(now());
                }
                for _ in 0..peer.get_available_packet_count() {
                    self.online.receive(peer.get_packet().as_slice(), now());
                }
            }
            State::CLOSED => {
                self.online.closed(peer.get_close_code().try_into().ok());
                self.peer = None;
            }
            _ => {}
        }
    }

    fn obey(&mut self) {
        for order in self.online.orders() {
            let open = self
                .peer
                .as_mut()
                .filter(|it| it.get_ready_state() == State::OPEN);
            match (order, open) {
                (Order::Connect(code), _) => self.connect(&self.relay.socket(code)),
                (Order::Send(message), Some(peer)) => {
                    if peer.send(&message.into()) != Error::OK {
                        self.peer = None;
                        self.online.closed(None);
                    }
                }
                (Order::Send(_), None) => {}
                (Order::HangUp, _) => {
                    if let Some(mut peer) = self.peer.take() {
                        peer.close();
                    }
                }
            }
        }
    }

    fn connect(&mut self, address: &str) {
        let mut peer = WebSocketPeer::new_gd();
        peer.set_inbound_buffer_size(BUFFER_BYTES);
        peer.set_outbound_buffer_size(BUFFER_BYTES);
        self.is_open = false;
        self.peer = (peer.connect_to_url(address) == Error::OK).then_some(peer);
        if self.peer.is_none() {
            self.online.closed(None);
        }
    }
}

fn now() -> Duration {
    Duration::from_micros(Time::singleton().get_ticks_usec())
}
