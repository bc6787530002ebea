//! The relay's rooms. Each is a task of its own, so that not even a panic in one reaches another.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::body::Bytes;
use coven_session::online::{Code, Dispatch, Farewell, Greeting, LineId, Room, Token};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, MissedTickBehavior, interval};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::Settings;
use crate::addresses::{Address, Allowance, Quota, Share, Tries};
use crate::connection::Outlet;
use crate::metrics::Metrics;

/// A game whose room has this much mail waiting is not read from meanwhile.
const MAILBOX: usize = 32;
/// A room outlasts the connection that opened it.
const ROOMS_PER_CONNECTION: usize = 2;

pub struct Rooms {
    pub connections: Quota,
    pub tries: Tries,
    pub allowance: Allowance,
    pub metrics: Metrics,
    /// Once it is cancelled, no room is opened.
    pub draining: CancellationToken,
    /// Once it is cancelled, every room sends its games away.
    pub closing: CancellationToken,
    /// Those of rooms and of games' connections.
    pub tasks: TaskTracker,
    open: Mutex<HashMap<Code, mpsc::Sender<Mail>>>,
    most: usize,
    opened: Quota,
    machine: char,
    began: Instant,
    lines: AtomicU64,
}

enum Mail {
    Knock(Box<Knock>),
    Message(LineId, Bytes),
    Lost(LineId),
}

struct Knock {
    line: LineId,
    greeting: Greeting,
    outlet: Outlet,
    /// Whether only a token will let it in.
    is_barred: bool,
    answer: oneshot::Sender<Result<(), Farewell>>,
}

/// A connection's place in its room.
pub struct Place {
    line: LineId,
    room: mpsc::Sender<Mail>,
}

/// Keeps a room in the list, for as long as its task runs.
struct Listing(Arc<Rooms>, Code);

impl Rooms {
    pub fn new(settings: &Settings) -> Self {
        Self {
            connections: Quota::of(settings.limits.connections),
            tries: Tries::of(settings.limits.tries),
            allowance: Allowance::for_games(settings.limits.connections),
            metrics: Metrics::default(),
            draining: CancellationToken::new(),
            closing: CancellationToken::new(),
            tasks: TaskTracker::new(),
            open: Mutex::default(),
            most: settings.limits.rooms,
            opened: Quota::of(
                settings
                    .limits
                    .connections
                    .saturating_mul(ROOMS_PER_CONNECTION),
            ),
            machine: settings.machine,
            began: Instant::now(),
            lines: AtomicU64::default(),
        }
    }

    pub fn now(&self) -> Duration {
        self.began.elapsed()
    }

    pub fn count(&self) -> usize {
        self.list().len()
    }

    /// Lets a game into the room of `code`, or with none, into a new one.
    pub async fn enter(
        self: &Arc<Self>,
        address: Address,
        code: Option<String>,
        greeting: Greeting,
        outlet: Outlet,
    ) -> Result<Place, Farewell> {
        let line = LineId(self.lines.fetch_add(1, Ordering::Relaxed));
        let is_barred = self.tries.are_spent(address, self.now());
        let entered = match &code {
            Some(code) => self.knock(code, line, greeting, outlet, is_barred).await,
            None if is_barred => Err(Farewell::TooManyTries),
            None => self.open_room(address, line, &greeting, outlet),
        };
        if is_barred && entered.is_err() {
            return Err(Farewell::TooManyTries);
        }
        if code.is_none() || entered.is_err() {
            self.tries.count(address, self.now());
        }
        entered.map(|room| Place { line, room })
    }

    async fn knock(
        &self,
        code: &str,
        line: LineId,
        greeting: Greeting,
        outlet: Outlet,
        is_barred: bool,
    ) -> Result<mpsc::Sender<Mail>, Farewell> {
        let room = code
            .parse()
            .ok()
            .and_then(|code: Code| self.list().get(&code).cloned());
        let (room, (answer, answered)) = (room.ok_or(Farewell::NoSuchRoom)?, oneshot::channel());
        let knock = Knock {
            line,
            greeting,
            outlet,
            is_barred,
            answer,
        };
        // If it has closed meanwhile, the answer is dropped with the knock.
        drop(room.send(Mail::Knock(knock.into())).await);
        answered
            .await
            .unwrap_or(Err(Farewell::NoSuchRoom))
            .map(|()| room)
    }

    fn open_room(
        self: &Arc<Self>,
        address: Address,
        line: LineId,
        greeting: &Greeting,
        outlet: Outlet,
    ) -> Result<mpsc::Sender<Mail>, Farewell> {
        let mut list = self.list();
        if self.draining.is_cancelled() {
            return Err(Farewell::RelayClosing);
        }
        let share = self.opened.take(address).filter(|_| list.len() < self.most);
        let share = share.ok_or(Farewell::RelayFull)?;
        let mut codes =
            std::iter::from_fn(|| Code::new(self.machine, u64::from_le_bytes(random())));
        let code = codes
            .find(|code| !list.contains_key(code))
            .expect("the machine's name was checked");
        let room = Room::open(code, line, greeting, Token(random()), self.now())?;
        let (sender, mail) = mpsc::channel(MAILBOX);
        list.insert(code, sender.clone());
        self.metrics.rooms.inc();
        // A code lets its reader in, so the log has a number in its place.
        tracing::info!(room = line.0, "opened a room");
        self.tasks
            .spawn(Listing(self.clone(), code).run(room, mail, line, outlet, share));
        Ok(sender)
    }

    fn list(&self) -> MutexGuard<'_, HashMap<Code, mpsc::Sender<Mail>>> {
        self.open
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner())
    }
}

impl Listing {
    async fn run(
        self,
        mut room: Room,
        mut mail: mpsc::Receiver<Mail>,
        opener: LineId,
        outlet: Outlet,
        _openers_share: Share,
    ) {
        let (rooms, mut outlets) = (&self.0, HashMap::from([(opener, outlet)]));
        let mut ticks = interval(Room::TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while !room.is_over() {
            tokio::select! {
                Some(mail) = mail.recv() => deliver(mail, &mut room, &mut outlets, rooms.now()),
                _ = ticks.tick() => match rooms.closing.is_cancelled() {
                    true => room.close(Farewell::RelayClosing, rooms.now()),
                    false => room.tick(rooms.now()),
                },
            }
            for dispatch in room.dispatches() {
                let (line, farewell) = match dispatch {
                    Dispatch::Close(line, farewell) => (line, farewell),
                    Dispatch::Send(line, message) => {
                        match outlets.get(&line).is_none_or(|it| it.send(message)) {
                            true => continue,
                            false => (line, Farewell::TooSlow),
                        }
                    }
                };
                if let Some(outlet) = outlets.remove(&line) {
                    outlet.close(farewell);
                }
            }
        }
        tracing::info!(room = opener.0, "closed a room");
    }
}

fn deliver(mail: Mail, room: &mut Room, outlets: &mut HashMap<LineId, Outlet>, now: Duration) {
    match mail {
        Mail::Message(line, message) => room.hear(line, &message, now),
        Mail::Lost(line) => {
            outlets.remove(&line);
            room.lose(line, now);
        }
        Mail::Knock(knock) => {
            let admitted = match knock.is_barred && !room.knows(&knock.greeting) {
                true => Err(Farewell::TooManyTries),
                false => room.admit(knock.line, &knock.greeting, Token(random()), now),
            };
            if admitted.is_ok() {
                outlets.insert(knock.line, knock.outlet);
            }
            // Whoever knocked waits for this, unless the relay is ending.
            let _ = knock.answer.send(admitted);
        }
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        self.0.list().remove(&self.1);
        self.0.metrics.rooms.dec();
    }
}

/// A room that has closed has told its connections so, and needs no answer.
impl Place {
    pub async fn say(&self, message: Bytes) {
        drop(self.room.send(Mail::Message(self.line, message)).await);
    }

    pub async fn leave(self) {
        drop(self.room.send(Mail::Lost(self.line)).await);
    }
}

fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes
}
