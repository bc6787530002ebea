//! A game's connection to its relay: making it, noticing that it is dead, and making it again.

use std::time::Duration;

use super::Ending;
use crate::online::Code;
use crate::online::protocol::{Bulletin, Farewell, Greeting, Malformed, Request, decode, encode};

/// A relay answers four times a second, so one that says nothing for this long cannot be reached.
const SILENCE: Duration = Duration::from_secs(5);
const RETRY_GAP: Duration = Duration::from_secs(1);
/// How long a game tries to get back into its room.
const PERSISTENCE: Duration = Duration::from_secs(30);

/// What a game wants done with its socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Drop any that there is, and connect to the room of that code, or with none, to a new room.
    Connect(Option<Code>),
    /// Send this message.
    Send(Vec<u8>),
    /// Close it, once all has been sent.
    HangUp,
}

/// Its times count only while the game runs, since a hidden page hears nothing.
#[derive(Debug, Default)]
pub(super) struct Line {
    state: State,
    /// Since the state changed, or a message came.
    quiet: Duration,
    /// For how long it has been out of its room. `None` while it is in.
    outage: Option<Duration>,
    pub has_been_in: bool,
    pub orders: Vec<Order>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Down,
    Connecting,
    /// With the number of the next bulletin.
    Up(u16),
}

impl Line {
    pub fn is_up(&self) -> bool {
        matches!(self.state, State::Up(_))
    }

    pub fn connect(&mut self, code: Option<Code>) {
        (self.state, self.quiet) = (State::Connecting, Duration::ZERO);
        self.orders.clear();
        self.orders.push(Order::Connect(code));
    }

    pub fn greet(&mut self, greeting: &Greeting) {
        (self.state, self.quiet) = (State::Up(0), Duration::ZERO);
        self.orders.push(Order::Send(greeting.to_bytes()));
    }

    pub fn send(&mut self, request: &Request) {
        if self.is_up() {
            self.orders.push(Order::Send(encode(request)));
        }
    }

    /// `None` if one has gone missing, in which case it has hung up to start again.
    pub fn read(&mut self, message: &[u8]) -> Result<Option<Bulletin>, Malformed> {
        let State::Up(expected) = self.state else {
            return Ok(None);
        };
        let bulletin: Bulletin = decode(message)?;
        if bulletin.number != expected {
            self.hang_up();
            return Ok(None);
        }
        (self.state, self.quiet) = (State::Up(expected.wrapping_add(1)), Duration::ZERO);
        (self.outage, self.has_been_in) = (None, true);
        Ok(Some(bulletin))
    }

    /// The socket has closed, perhaps with a code.
    pub fn lose(&mut self, code: Option<u16>) -> Result<(), Ending> {
        self.drop_it();
        match code.and_then(Farewell::of_code) {
            // A page's first frame can take longer than the relay waits for a greeting.
            Some(Farewell::TooSlow) => Ok(()),
            // Its own dead connections may still be counted.
            Some(Farewell::TooManyConnections) if self.has_been_in => Ok(()),
            Some(farewell) => Err(Ending::Told(farewell)),
            None if self.has_been_in => Ok(()),
            None => Err(Ending::Unreachable),
        }
    }

    pub fn hang_up(&mut self) {
        self.drop_it();
        self.orders.push(Order::HangUp);
    }

    /// Lets time pass, and connects to the room of `code` again if that is due.
    pub fn wait(&mut self, passed: Duration, code: Option<Code>) -> Result<(), Ending> {
        self.quiet += passed;
        self.outage = self.outage.map(|outage| outage + passed);
        match self.state {
            _ if self.outage > Some(PERSISTENCE) => return Err(Ending::Lost),
            State::Down if self.quiet >= RETRY_GAP || self.outage == Some(passed) => {
                self.connect(code)
            }
            State::Connecting | State::Up(_) if self.quiet > SILENCE => {
                self.orders.push(Order::HangUp);
                return self.lose(None);
            }
            _ => {}
        }
        Ok(())
    }

    fn drop_it(&mut self) {
        (self.state, self.quiet) = (State::Down, Duration::ZERO);
        self.outage.get_or_insert_default();
    }
}
