//! A room and its games on a network that is made of dice, for tests and benchmarks.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use coven_core::{Seed, Stream};
use coven_rules::BotKind;

use super::{Code, Dispatch, Farewell, Greeting, LineId, Online, Order, Room, Token};
use crate::Session;

/// The payload of one TCP segment.
const SEGMENT_BYTES: usize = 1400;
/// What IP, TCP with its time stamps and a masked WebSocket frame add to a small message.
const HEADER_BYTES: usize = 20 + 32 + 6;
/// How soon after a round trip TCP notices a loss, of a segment or of its repeat, by the messages that follow.
const NOTICING: Duration = Duration::from_millis(40);
/// The grain of the simulation's time.
const GRAIN: Duration = Duration::from_micros(2083);

/// How good one game's connection is. It loses segments and sends them again in order, as TCP does,
/// but has no congestion window.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// With nothing lost. Each way varies by a tenth.
    pub round_trip: Duration,
    /// The share of segments that are lost, each way.
    pub loss: f32,
    /// Each way.
    pub bits_per_second: f64,
}

impl Conditions {
    /// Those for which the targets are set: 150 ms, 2% and 10 Mbit/s.
    pub const FAR: Self = Self {
        round_trip: Duration::from_millis(150),
        loss: 0.02,
        bits_per_second: 10e6,
    };
}

/// One game in a [`Simulation`].
pub struct Peer {
    /// Its side of the room.
    pub online: Online,
    /// Its night, once it has one.
    pub session: Option<Session>,
    /// Who flies its witches. With none, they do as they are [held](Session::hold).
    pub bot: Option<BotKind>,
    /// While it is set, the game runs no frames, as a hidden page does not.
    pub is_hidden: bool,
    /// While it is set, nothing gets through and neither end is told.
    pub is_cut_off: bool,
    /// The bytes that it has sent and been sent, with their headers.
    pub traffic: [usize; 2],
    conditions: Conditions,
    /// How far its clock is ahead of the relay's.
    skew: Duration,
    next_frame: Duration,
    line: Option<LineId>,
    up: Wire<(LineId, Option<Vec<u8>>)>,
    down: Wire<(LineId, Arrival)>,
}

enum Arrival {
    Opened,
    Message(Vec<u8>),
    Closed(Farewell),
}

/// One relay with one room, and games that run at 60 frames a second.
pub struct Simulation {
    /// In the order in which they were added.
    pub peers: Vec<Peer>,
    room: Option<Room>,
    /// The peer on each line, and whether it has greeted.
    lines: BTreeMap<LineId, (usize, bool)>,
    now: Duration,
    next_tick: Duration,
    dice: Stream,
}

impl Simulation {
    /// With no games yet.
    pub fn new(seed: Seed) -> Self {
        Self {
            peers: Vec::new(),
            room: None,
            lines: BTreeMap::new(),
            now: Duration::ZERO,
            next_tick: Duration::ZERO,
            dice: Stream::new(seed, "network"),
        }
    }

    /// The code that its room has.
    pub fn code() -> Code {
        Code::new('A', 0).expect("that is in the alphabet")
    }

    /// The time by the relay's clock.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// The time by one game's clock.
    pub fn time_of(&self, peer: usize) -> Duration {
        self.now + self.peers[peer].skew
    }

    /// Adds a game, with its night if it hosts, and gives its place among the peers.
    pub fn add(
        &mut self,
        online: Online,
        session: Option<Session>,
        bot: Option<BotKind>,
        conditions: Conditions,
    ) -> usize {
        self.peers.push(Peer {
            online,
            session,
            bot,
            is_hidden: false,
            is_cut_off: false,
            traffic: [0; 2],
            conditions,
            skew: Duration::from_secs_f32(self.dice.between(0.0, 1000.0)),
            next_frame: self.now,
            line: None,
            up: Wire::default(),
            down: Wire::default(),
        });
        self.peers.len() - 1
    }

    /// Ends a game without a word, so that only its socket closes.
    pub fn crash(&mut self, peer: usize) {
        self.peers[peer].is_hidden = true;
        if let Some(line) = self.peers[peer].line.take() {
            self.relay_hears(line, None);
        }
    }

    /// Lets `time` pass.
    pub fn run(&mut self, time: Duration) {
        self.run_with(time, |_, peer, now| peer.frame(now));
    }

    /// The same, with `frame` to run each game's [frames](Peer::frame) and to watch them.
    pub fn run_with(&mut self, time: Duration, mut frame: impl FnMut(usize, &mut Peer, Duration)) {
        let end = self.now + time;
        while self.now < end {
            self.now += GRAIN;
            self.run_relay();
            for index in 0..self.peers.len() {
                let (now, peer) = (self.time_of(index), &mut self.peers[index]);
                if !peer.is_hidden && self.now >= peer.next_frame {
                    peer.next_frame = self.now + 8 * GRAIN;
                    peer.listen(self.now);
                    frame(index, peer, now);
                }
                self.carry_out_orders(index);
            }
        }
    }

    fn run_relay(&mut self) {
        for index in 0..self.peers.len() {
            while let Some((line, message)) = self.peers[index].up.take(self.now) {
                self.relay_hears(line, message);
            }
        }
        let Some(room) = &mut self.room else {
            return;
        };
        if self.now >= self.next_tick {
            self.next_tick = self.now + Room::TICK;
            room.tick(self.now);
        }
        for dispatch in Vec::from_iter(room.dispatches()) {
            match dispatch {
                Dispatch::Send(line, message) => self.send_down(line, Arrival::Message(message)),
                Dispatch::Close(line, farewell) => self.send_down(line, Arrival::Closed(farewell)),
            }
        }
    }

    fn relay_hears(&mut self, line: LineId, message: Option<Vec<u8>>) {
        let has_greeted = self
            .lines
            .get_mut(&line)
            .is_some_and(|it| std::mem::replace(&mut it.1, true));
        match (&mut self.room, message) {
            (Some(room), None) => room.lose(line, self.now),
            (Some(room), Some(message)) if has_greeted => room.hear(line, &message, self.now),
            (_, Some(greeting)) if !has_greeted => {
                if let Err(farewell) = self.let_in(line, &greeting) {
                    self.send_down(line, Arrival::Closed(farewell));
                }
            }
            _ => {}
        }
    }

    fn let_in(&mut self, line: LineId, greeting: &[u8]) -> Result<(), Farewell> {
        let token = Token(std::array::from_fn(|_| self.dice.below(256) as u8));
        let greeting = Greeting::read(greeting)?;
        match &mut self.room {
            Some(room) if room.is_over() => return Err(Farewell::NoSuchRoom),
            Some(room) => room.admit(line, &greeting, token, self.now)?,
            None => self.room = Some(Room::open(Self::code(), line, &greeting, token, self.now)?),
        }
        Ok(())
    }

    fn send_down(&mut self, line: LineId, arrival: Arrival) {
        let peer = &mut self.peers[self.lines[&line].0];
        let bytes = match &arrival {
            Arrival::Message(message) => message.len(),
            Arrival::Opened | Arrival::Closed(_) => 0,
        };
        if !peer.is_cut_off {
            peer.traffic[1] += peer.down.send(
                (line, arrival),
                bytes,
                peer.conditions,
                self.now,
                &mut self.dice,
            );
        }
    }

    fn carry_out_orders(&mut self, index: usize) {
        for order in self.peers[index].online.orders() {
            let peer = &mut self.peers[index];
            let (line, message) = match &order {
                Order::Send(message) => (peer.line, Some(message.clone())),
                Order::Connect(_) | Order::HangUp => (peer.line.take(), None),
            };
            if let Some(line) = line.filter(|_| !peer.is_cut_off) {
                let bytes = message.as_ref().map_or(0, Vec::len);
                peer.traffic[0] += peer.up.send(
                    (line, message),
                    bytes,
                    peer.conditions,
                    self.now,
                    &mut self.dice,
                );
            }
            if let Order::Connect(_) = order {
                let line = LineId(self.lines.len() as u64);
                self.lines.insert(line, (index, false));
                peer.line = Some(line);
                // TCP's handshake, and then the first half of the WebSocket's.
                peer.down.busy_until = self.now + peer.conditions.round_trip.mul_f32(1.5);
                self.send_down(line, Arrival::Opened);
            }
        }
    }
}

impl Peer {
    /// One frame of its game, at that time by its own clock.
    pub fn frame(&mut self, now: Duration) {
        let Some(session) = &mut self.session else {
            self.session = self.online.wait_for_night(now);
            return;
        };
        session.keep_handed(self.online.own_witches(), self.bot);
        self.online.frame(session, now);
    }

    /// Loses the next message that is on its way to the game, as a browser with a full buffer does.
    /// False if there is none.
    pub fn lose_a_message(&mut self) -> bool {
        self.down.in_flight.pop_front().is_some()
    }

    fn listen(&mut self, relay_time: Duration) {
        let now = relay_time + self.skew;
        while let Some((line, arrival)) = self.down.take(relay_time) {
            match arrival {
                _ if self.line != Some(line) => {}
                Arrival::Opened => self.online.connected(now),
                Arrival::Message(message) => self.online.receive(&message, now),
                Arrival::Closed(farewell) => self.online.closed(Some(farewell.code())),
            }
        }
    }
}

/// One way of a connection.
struct Wire<T> {
    /// Each with the time at which it could arrive, were nothing ahead of it.
    in_flight: VecDeque<(Duration, T)>,
    busy_until: Duration,
}

impl<T> Default for Wire<T> {
    fn default() -> Self {
        Self {
            in_flight: VecDeque::new(),
            busy_until: Duration::ZERO,
        }
    }
}

impl<T> Wire<T> {
    /// Gives the bytes that it takes on the wire.
    fn send(
        &mut self,
        item: T,
        bytes: usize,
        conditions: Conditions,
        now: Duration,
        dice: &mut Stream,
    ) -> usize {
        let segments = bytes / SEGMENT_BYTES + 1;
        let bytes = bytes + segments * HEADER_BYTES;
        let sending = Duration::from_secs_f64(bytes as f64 * 8.0 / conditions.bits_per_second);
        self.busy_until = self.busy_until.max(now) + sending;
        let flight = conditions.round_trip.mul_f32(dice.between(0.5, 0.55));
        let losses = |_| (0..).take_while(|_| dice.chance(conditions.loss)).count() as u32;
        let delay =
            (conditions.round_trip + NOTICING) * (0..segments).map(losses).max().unwrap_or(0);
        self.in_flight
            .push_back((self.busy_until + flight + delay, item));
        bytes
    }

    fn take(&mut self, now: Duration) -> Option<T> {
        self.in_flight
            .pop_front_if(|(due, _)| *due <= now)
            .map(|(_, item)| item)
    }
}
