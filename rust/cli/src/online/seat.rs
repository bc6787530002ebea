//! `coven host` and `coven join`: a bot in a seat of a room.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use coven_core::Seed;
use coven_rules::{BotKind, Config, Night, Setup, Spell, WitchId};
use coven_session::online::{Code, Online, Player, RelayAddress, Status};
use coven_session::{Session, is_overdue};
use coven_storage::envelope;
use serde_json::{Value, json};
use tokio::time::{Interval, MissedTickBehavior, interval};

use super::interrupted;
use super::socket::Socket;
use crate::content::ConfigOptions;
use crate::night::{self, Choices};
use crate::report::Report;

const FRAME: Duration = Duration::from_micros(16_667);

#[derive(clap::Args)]
pub struct Host {
    #[command(flatten)]
    play: Play,
    /// The night's seed: a number, or any text
    #[arg(long, allow_hyphen_values = true)]
    seed: Seed,
    /// How many witches to wait for, its own among them
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Setup::MOST_WITCHES as i64))]
    players: u8,
    #[command(flatten)]
    choices: Choices,
}

#[derive(clap::Args)]
pub struct Join {
    #[command(flatten)]
    play: Play,
    /// The room's code
    #[arg(long)]
    code: String,
    /// speed, totem, bomb or evolve
    #[arg(long, default_value_t)]
    spell: Spell,
}

#[derive(clap::Args)]
struct Play {
    /// The relay, as in 127.0.0.1:7313
    #[arg(long, value_name = "ADDRESS")]
    relay: RelayAddress,
    /// Who plays: idle, novice, skilled, turtle or rover
    #[arg(long)]
    bot: BotKind,
    /// Stop as this wave lands, if the party lasts that long
    #[arg(long, value_name = "N")]
    waves: Option<u32>,
    /// Write a recording of the night, also if the room is lost
    #[arg(long, value_name = "FILE")]
    record: Option<std::path::PathBuf>,
}

/// A game in a room, at 60 frames a second.
struct Game {
    online: Online,
    socket: Socket,
    frames: Interval,
}

impl Host {
    pub async fn run(&self, options: &ConfigOptions, as_json: bool) -> anyhow::Result<Report> {
        let (config, setup) = (Config::load(&options.overrides()?)?, self.choices.setup());
        let player = self.play.player(setup.witches[0].spell);
        let session = Session::with_setup(self.seed, config.into(), setup)?;
        let game = Game::new(
            Online::host(&session, vec![(WitchId::FIRST, player)]),
            &self.play.relay,
        )?;
        let (mut is_announced, mut has_begun) = (false, false);
        let gather = |online: &mut Online| {
            if let Some((code, _)) = online.ticket().filter(|_| !is_announced) {
                is_announced = true;
                Report::new(
                    format!("The room's code is {code}."),
                    json!({ "code": code }),
                )?
                .print(as_json)?;
            }
            if !has_begun && online.friends().filter(|it| it.is_here).count() >= self.players.into()
            {
                has_begun = true;
                online.resume();
            }
            Ok(())
        };
        self.play
            .to_the_end(game, Some(session), options, gather)
            .await
    }
}

impl Join {
    pub async fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        ensure!(
            options.overrides()?.is_empty(),
            "A room plays by its host's config, so join takes no --config or --set."
        );
        let code: Code = self.code.parse()?;
        let game = Game::new(
            Online::join(code, None, self.play.player(self.spell)),
            &self.play.relay,
        )?;
        self.play.to_the_end(game, None, options, |_| Ok(())).await
    }
}

impl Play {
    fn player(&self, spell: Spell) -> Player {
        Player::new(&format!("{} bot", self.bot), spell, &Value::Null)
    }

    async fn to_the_end(
        &self,
        mut game: Game,
        mut session: Option<Session>,
        options: &ConfigOptions,
        between: impl FnMut(&mut Online) -> anyhow::Result<()>,
    ) -> anyhow::Result<Report> {
        let record = options.outputs().optional(self.record.as_deref())?;
        let played = tokio::select! {
            played = self.play(&mut game, &mut session, between) => played,
            _ = interrupted() => Err(anyhow::anyhow!("It was interrupted, and has left the room.")),
        };
        game.online.leave();
        game.socket.obey(&mut game.online).await;
        if let Some((record, session)) = record.zip(session.as_ref()) {
            record.write(&envelope::seal(&session.recording())?)?;
        }
        played?;
        let figures = game.online.figures();
        let (sent, filled_in, repairs) = (figures.sent, figures.filled_in, figures.repairs);
        let session = session.context("the room never sent its night")?;
        Ok(night::report(session.settled_night())?.and(
            &format!("It sent controls for {sent} steps, and the relay filled in {filled_in}. Repairs: {repairs}."),
            json!({ "sent": sent, "filled_in": filled_in, "repairs": repairs }),
        ))
    }

    async fn play(
        &self,
        game: &mut Game,
        session: &mut Option<Session>,
        mut between: impl FnMut(&mut Online) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        // Every game stops on the same step, though a frame may settle several.
        let waves = self.waves;
        let is_finished = move |night: &Night| {
            let party = night.party();
            party.is_over() || is_overdue(night) || waves.is_some_and(|waves| party.wave() >= waves)
        };
        game.online.settle_until(is_finished);
        loop {
            let now = game.next_frame().await;
            match session {
                None => *session = game.online.wait_for_night(now),
                Some(session) if is_finished(session.settled_night()) => return Ok(()),
                Some(session) => {
                    session.keep_handed(game.online.own_witches(), Some(self.bot));
                    game.online.frame(session, now);
                }
            }
            if let Some(ending) = game.online.ending() {
                bail!("{ending}");
            }
            if game.online.status(now) != Status::Connecting {
                between(&mut game.online)?;
            }
        }
    }
}

impl Game {
    fn new(online: Online, relay: &RelayAddress) -> anyhow::Result<Self> {
        ensure!(
            !relay.is_secure(),
            "coven has no TLS. Give the relay's own address, behind its proxy."
        );
        let mut frames = interval(FRAME);
        frames.set_missed_tick_behavior(MissedTickBehavior::Skip);
        Ok(Self {
            online,
            socket: Socket::to(relay.clone()),
            frames,
        })
    }

    /// Sends what the last frame had to say, and listens until the next is due. It gives the time then.
    async fn next_frame(&mut self) -> Duration {
        self.socket.obey(&mut self.online).await;
        loop {
            tokio::select! {
                biased;
                () = self.socket.listen(&mut self.online) => {}
                _ = self.frames.tick() => return self.socket.now(),
            }
        }
    }
}
