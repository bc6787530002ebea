//! What playing online costs a game: four bots to dawn, over a simulated network.

use std::fmt;
use std::time::Duration;

use anyhow::ensure;
use coven_core::Seed;
use coven_core::config::Overrides;
use coven_rules::{Bot, BotKind, Config, Night, WitchId};
use coven_session::online::{Conditions, Online, Player, Simulation, Status};
use coven_session::{Session, is_played_out};
use serde::Serialize;

use super::night::HOME_CANNOT_FALL;
use super::timing::{milliseconds, percentile};

const SEED: Seed = Seed(1);
/// In seconds. Since home cannot fall, bots that cannot win the finale would play it for ever.
const LONGEST_NIGHT: f64 = 35.0 * 60.0;
const HIDING_WAVE: u32 = 20;
const HIDDEN: Duration = Duration::from_secs(300);
const TIMED_WAVE: u32 = 28;
/// The game that is watched. It is not the leader's, and so sends no checkpoints.
const WATCHED: usize = 1;
const FRAME: Duration = Duration::from_micros(16_667);

#[derive(Serialize)]
pub struct CoopFigures {
    dawn: bool,
    is_agreed: bool,
    /// Of all the controls of the game that is watched.
    filled_in_share: f64,
    frozen_frames: usize,
    correction_p99_m: f64,
    creatures: usize,
    prediction_median_ms: f64,
    prediction_p99_ms: f64,
    joining_seconds: f64,
    returning_seconds: f64,
    /// With the headers of IP, TCP and the WebSocket.
    up_bytes_per_second: f64,
    down_bytes_per_second: f64,
}

/// The night, and what has been seen of the game that is watched.
struct Trial {
    net: Simulation,
    /// It flies that game's witch from outside, so that its thinking is not timed.
    bot: Option<Bot>,
    times: Vec<f64>,
    corrections: Vec<f64>,
    frozen_frames: usize,
}

impl CoopFigures {
    pub fn measure(overrides: &Overrides) -> anyhow::Result<Self> {
        let mut overrides = overrides.clone();
        overrides.set(HOME_CANNOT_FALL).expect("it is well formed");
        let mut trial = Trial::begin(Session::new(SEED, Config::load(&overrides)?.into()));
        let (began, before) = (trial.net.now(), trial.net.peers[WATCHED].traffic);
        trial.play_until(|night| night.party().wave() >= HIDING_WAVE);
        let seconds = (trial.net.now() - began).as_secs_f64();
        let [up, down] = [0, 1]
            .map(|way| (trial.net.peers[WATCHED].traffic[way] - before[way]) as f64 / seconds);

        trial.net.peers[2].is_hidden = true;
        trial.play(HIDDEN);
        trial.net.peers[2].is_hidden = false;
        let returning_seconds = trial.seconds_until_flying(2);

        trial.play_until(|night| night.party().wave() >= TIMED_WAVE);
        let creatures = trial.night(WATCHED).creatures().len();
        trial.net.peers[3].online.leave();
        trial.play(Duration::from_secs(1));
        let joiner = trial.join();
        let joining_seconds = trial.seconds_until_flying(joiner);

        trial.play_until(|night| night.clock().seconds() >= LONGEST_NIGHT);
        ensure!(
            !trial.times.is_empty(),
            "under this config the night does not reach wave {TIMED_WAVE}"
        );
        trial.net.peers[0].online.pause(WitchId::FIRST);
        trial.net.run(Duration::from_secs(2));
        let agrees = |peer| trial.night(peer).fingerprint() == trial.night(0).fingerprint();
        let figures = trial.net.peers[WATCHED].online.figures();
        Ok(Self {
            dawn: trial.night(0).party().dawn_at().is_some(),
            is_agreed: [1, 2, joiner].into_iter().all(agrees),
            filled_in_share: figures.filled_in as f64 / figures.sent as f64,
            frozen_frames: trial.frozen_frames,
            correction_p99_m: percentile(&mut trial.corrections, 0.99),
            creatures,
            prediction_median_ms: percentile(&mut trial.times, 0.5),
            prediction_p99_ms: percentile(&mut trial.times, 0.99),
            joining_seconds,
            returning_seconds,
            up_bytes_per_second: up,
            down_bytes_per_second: down,
        })
    }
}

impl Trial {
    fn begin(session: Session) -> Self {
        let mut trial = Self {
            net: Simulation::new(SEED),
            bot: None,
            times: Vec::new(),
            corrections: Vec::new(),
            frozen_frames: 0,
        };
        let host = Online::host(&session, vec![(WitchId::FIRST, Player::default())]);
        trial
            .net
            .add(host, Some(session), Some(BotKind::Skilled), Conditions::FAR);
        for _ in 0..3 {
            trial.net.run(Duration::from_secs(5));
            trial.join();
        }
        trial.net.run(Duration::from_secs(5));
        trial.net.peers[0].online.resume();
        trial.net.run(Duration::from_secs(4));
        let watched = &mut trial.net.peers[WATCHED];
        watched.bot = None;
        trial.bot = Some(Bot::new(BotKind::Skilled, watched.online.own_witches()[0]));
        trial
    }

    fn join(&mut self) -> usize {
        let guest = Online::join(Simulation::code(), None, Player::default());
        self.net
            .add(guest, None, Some(BotKind::Skilled), Conditions::FAR)
    }

    fn night(&self, peer: usize) -> &Night {
        self.net.peers[peer]
            .session
            .as_ref()
            .expect("it has joined")
            .settled_night()
    }

    fn play_until(&mut self, is_there: impl Fn(&Night) -> bool) {
        while !is_there(self.night(WATCHED)) && !is_played_out(self.night(WATCHED)) {
            self.play(Duration::from_secs(1));
        }
    }

    /// Gives the milliseconds that each game's frames took.
    fn play(&mut self, time: Duration) -> Vec<f64> {
        let mut taken = vec![0.0; self.net.peers.len()];
        self.net.run_with(time, |index, peer, now| {
            let watched = peer
                .session
                .as_mut()
                .zip(self.bot.as_mut())
                .filter(|_| index == WATCHED);
            let wave = watched.map(|(session, bot)| {
                session.hold(peer.online.own_witches()[0], bot.play(session.night()));
                session.night().party().wave()
            });
            let time = milliseconds(|| peer.frame(now));
            taken[index] += time;
            if let Some(wave) = wave {
                self.times.extend((wave == TIMED_WAVE).then_some(time));
                self.corrections
                    .push(peer.online.figures().correction.into());
                self.frozen_frames += usize::from(peer.online.status(now) != Status::Playing);
            }
        });
        taken
    }

    /// A simulated frame takes no time, so the processor's is added to the network's.
    fn seconds_until_flying(&mut self, peer: usize) -> f64 {
        let (began, mut working) = (self.net.now(), 0.0);
        loop {
            working += self.play(FRAME)[peer] / 1e3;
            let (online, time) = (&self.net.peers[peer].online, self.net.time_of(peer));
            let is_here = online.friends().any(|it| it.is_own && it.is_here);
            if is_here && online.status(time) == Status::Playing || online.ending().is_some() {
                return (self.net.now() - began).as_secs_f64() + working;
            }
        }
    }
}

impl fmt::Display for CoopFigures {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fingerprints = if self.is_agreed { "equal" } else { "UNEQUAL" };
        writeln!(
            out,
            "Four bots to {}, at 150 ms and 2% loss: {fingerprints} fingerprints, {:.3}% of controls filled in, {} frozen frames, corrections of {:.3} m at p99.",
            if self.dawn { "dawn" } else { "the finale" },
            self.filled_in_share * 100.0,
            self.frozen_frames,
            self.correction_p99_m
        )?;
        writeln!(
            out,
            "Prediction at wave {TIMED_WAVE}, with {} creatures: median frame {:.3} ms, p99 {:.3} ms.",
            self.creatures, self.prediction_median_ms, self.prediction_p99_ms
        )?;
        writeln!(
            out,
            "Joining then took {:.2} s, and returning after five minutes {:.2} s.",
            self.joining_seconds, self.returning_seconds
        )?;
        write!(
            out,
            "One player sent {:.1} kB/s and was sent {:.1} kB/s.",
            self.up_bytes_per_second / 1e3,
            self.down_bytes_per_second / 1e3
        )
    }
}
