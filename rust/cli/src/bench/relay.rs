//! What full rooms cost a relay: a real `coven serve`, which has one thread, on loopback.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, bail};
use coven_rules::Setup;
use coven_session::online::{Code, RelayAddress, StandIn};
use cpu_time::ProcessTime;
use futures_util::{SinkExt, StreamExt};
use serde::Serialize;
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::timing::percentile;

/// A little over a minute, in which every room is sent a checkpoint.
const TIMED: Duration = Duration::from_secs(65);
const SETTLING: Duration = Duration::from_secs(10);
/// Between the opening of one room and the next. It shares no factor with a frame, so that rooms' frames are spread.
const STAGGER: Duration = Duration::from_millis(23);
const FRAME: Duration = Duration::from_micros(33_333);

#[derive(Serialize)]
pub struct RelayFigures {
    rooms: usize,
    /// From one game's sending its controls to another's having them.
    median_ms: f64,
    p99_ms: f64,
    messages_per_second: f64,
    filled_in_share: f64,
    /// How often a game was taken to be away, or lost its connection.
    lapses: u64,
    /// These two are known only on Linux.
    megabytes: Option<f64>,
    processor_share: Option<f64>,
    /// What the stand-in games took of another core. Near 1, the delays are partly theirs.
    own_processor_share: f64,
}

#[derive(Default)]
struct Tally {
    delays: Vec<f64>,
    filled_in: u64,
    lapses: u64,
}

/// What a room's games share: its code, and when each witch sent her latest controls.
#[derive(Default)]
struct Room {
    code: Option<Code>,
    sent: [VecDeque<(u64, Instant)>; Setup::MOST_WITCHES],
}

struct Relay(Child);

impl RelayFigures {
    pub fn measure(rooms: usize) -> anyhow::Result<Self> {
        rlimit::increase_nofile_limit(u64::MAX)?;
        let (relay, address) = Relay::start(rooms)?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let tally = Rc::new(RefCell::new(Tally::default()));
        LocalSet::new().block_on(&runtime, async {
            let mut games = JoinSet::new();
            for number in 0..rooms {
                let room = Rc::new(RefCell::new(Room::default()));
                for seat in 0..Setup::MOST_WITCHES {
                    let (playing, tally) = (
                        play(address.clone(), number, seat, room.clone(), tally.clone()),
                        tally.clone(),
                    );
                    games.spawn_local(async move {
                        drop(playing.await);
                        tally.borrow_mut().lapses += 1;
                    });
                }
                sleep(STAGGER).await;
            }
            sleep(SETTLING).await;
            let lost = std::iter::from_fn(|| games.try_join_next()).count() as u64;
            tally.replace(Tally {
                lapses: lost,
                ..Tally::default()
            });
            let (relay_before, own_before) = (relay.processor_seconds(), ProcessTime::now());
            sleep(TIMED).await;
            let (
                Tally {
                    mut delays,
                    filled_in,
                    lapses,
                },
                seconds,
            ) = (tally.take(), TIMED.as_secs_f64());
            anyhow::ensure!(!delays.is_empty(), "no controls got through");
            Ok(Self {
                rooms,
                median_ms: percentile(&mut delays, 0.5),
                p99_ms: percentile(&mut delays, 0.99),
                messages_per_second: delays.len() as f64 / seconds,
                filled_in_share: filled_in as f64
                    / (seconds * 60.0 * (rooms * Setup::MOST_WITCHES) as f64),
                lapses,
                megabytes: relay.most_megabytes(),
                processor_share: relay
                    .processor_seconds()
                    .zip(relay_before)
                    .map(|(now, before)| (now - before) / seconds),
                own_processor_share: own_before.elapsed().as_secs_f64() / seconds,
            })
        })
    }
}

/// One game, until its connection fails.
async fn play(
    relay: RelayAddress,
    number: usize,
    seat: usize,
    room: Rc<RefCell<Room>>,
    tally: Rc<RefCell<Tally>>,
) -> anyhow::Result<()> {
    while seat > 0 && room.borrow().code.is_none() {
        sleep(STAGGER * seat as u32).await;
    }
    let mut request = relay.socket(room.borrow().code).into_client_request()?;
    // Each room is a household of its own, as a proxy would say, so the usual limits stand.
    let household = format!("198.18.{}.{}", number / 256, number % 256);
    request
        .headers_mut()
        .insert("x-forwarded-for", household.parse()?);
    let small = WebSocketConfig::default().read_buffer_size(2 << 10);
    let (mut socket, _) = connect_async_with_config(request, Some(small), true).await?;
    let (mut game, began, mut frames) = (StandIn::new(seat == 0), Instant::now(), interval(FRAME));
    frames.set_missed_tick_behavior(MissedTickBehavior::Skip);
    loop {
        tokio::select! {
            biased;
            message = socket.next() => match message.context("it has closed")?? {
                Message::Binary(message) => {
                    let (mut room, mut tally) = (room.borrow_mut(), tally.borrow_mut());
                    game.receive(&message, began.elapsed(), |witch, end| {
                        let sent = room.sent[witch.index()].iter().find(|sent| sent.0 == end);
                        tally.delays.extend(sent.map(|sent| sent.1.elapsed().as_secs_f64() * 1e3));
                    });
                    room.code = game.code;
                    tally.filled_in += std::mem::take(&mut game.filled_in);
                    tally.lapses += std::mem::take(&mut game.absences);
                }
                Message::Close(why) => bail!("it was closed: {why:?}"),
                _ => {}
            },
            _ = frames.tick() => if let Some((witch, end)) = game.frame(began.elapsed()) {
                let sent = &mut room.borrow_mut().sent[witch.index()];
                sent.truncate(120);
                sent.push_front((end, Instant::now()));
            },
        }
        for message in game.messages() {
            socket.send(Message::binary(message)).await?;
        }
    }
}

impl Relay {
    fn start(rooms: usize) -> anyhow::Result<(Self, RelayAddress)> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args([
            "serve",
            "--json",
            "--listen=127.0.0.1:0",
            "--proxy=127.0.0.1",
            &format!("--rooms={rooms}"),
        ]);
        let mut relay = Self(
            command
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()?,
        );
        let mut line = String::new();
        BufReader::new(relay.0.stdout.as_mut().expect("it was piped")).read_line(&mut line)?;
        let facts: serde_json::Value =
            serde_json::from_str(&line).context("the relay did not start")?;
        let address = facts["address"].as_str().unwrap_or_default().parse()?;
        Ok((relay, address))
    }

    fn processor_seconds(&self) -> Option<f64> {
        let nanoseconds: f64 = self.read("schedstat")?.split(' ').next()?.parse().ok()?;
        Some(nanoseconds / 1e9)
    }

    fn most_megabytes(&self) -> Option<f64> {
        let status = self.read("status")?;
        let kibibytes: f64 = status
            .split_once("VmHWM:")?
            .1
            .split_whitespace()
            .next()?
            .parse()
            .ok()?;
        Some(kibibytes * 1024.0 / 1e6)
    }

    fn read(&self, file: &str) -> Option<String> {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.0.id())).ok()
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        drop((self.0.kill(), self.0.wait()));
    }
}

impl fmt::Display for RelayFigures {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{} full rooms: {:.0} messages of controls a second, delayed by {:.2} ms at the median and {:.2} ms at p99; {:.3}% filled in, and {} lapses.",
            self.rooms,
            self.messages_per_second,
            self.median_ms,
            self.p99_ms,
            self.filled_in_share * 100.0,
            self.lapses
        )?;
        if let Some((megabytes, share)) = self.megabytes.zip(self.processor_share) {
            write!(
                out,
                " The relay took {megabytes:.0} MB and {:.0}% of a core.",
                share * 100.0
            )?;
        }
        write!(
            out,
            " The stand-in games took {:.0}% of a core.",
            self.own_processor_share * 100.0
        )
    }
}
