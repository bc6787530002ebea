//! Games and their room, joined by a simulated network.

mod coming_and_going;
mod nights;
mod refusals;

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use coven_core::{Fingerprint, Seed};
use coven_rules::{BotKind, Config, Night, Spell, WitchId};
use coven_session::Session;
use coven_session::online::{Conditions, Online, Player, Simulation, Status};
use serde_json::json;

static CONFIG: LazyLock<Arc<Config>> = LazyLock::new(|| config_with(&[]));

fn config_with(settings: &[&str]) -> Arc<Config> {
    let mut overrides = coven_core::config::Overrides::default();
    settings.iter().for_each(|it| overrides.set(it).unwrap());
    Config::load(&overrides).unwrap().into()
}

fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

fn witch(index: usize) -> WitchId {
    WitchId::all().nth(index).unwrap()
}

fn player(name: &str) -> Player {
    Player::new(name, Spell::Totem, &json!({ "hat": name }))
}

struct Party {
    net: Simulation,
    conditions: Conditions,
}

impl Party {
    /// That many skilled bots, playing a new night.
    fn of(games: usize) -> Self {
        Self::under(CONFIG.clone(), games, Conditions::FAR)
    }

    fn under(config: Arc<Config>, games: usize, conditions: Conditions) -> Self {
        let session = Session::new(Seed(4), config);
        let online = Online::host(&session, vec![(WitchId::FIRST, player("host"))]);
        let mut party = Self::hosted_by(online, session, conditions);
        for _ in 1..games {
            party.join();
        }
        party.online(0).resume();
        party.wait(4.0);
        party
    }

    fn hosted_by(online: Online, session: Session, conditions: Conditions) -> Self {
        let mut net = Simulation::new(Seed(1));
        net.add(online, Some(session), Some(BotKind::Skilled), conditions);
        net.run(seconds(1.0));
        Self { net, conditions }
    }

    fn knock(&mut self, online: Online) -> usize {
        let peer = self
            .net
            .add(online, None, Some(BotKind::Skilled), self.conditions);
        self.wait(3.0);
        peer
    }

    fn join(&mut self) -> usize {
        let name = format!("guest {}", self.net.peers.len());
        self.knock(Online::join(Simulation::code(), None, player(&name)))
    }

    fn wait(&mut self, time: f64) {
        self.net.run(seconds(time));
    }

    fn online(&mut self, peer: usize) -> &mut Online {
        &mut self.net.peers[peer].online
    }

    fn session(&mut self, peer: usize) -> &mut Session {
        self.net.peers[peer].session.as_mut().unwrap()
    }

    fn night(&self, peer: usize) -> &Night {
        self.net.peers[peer]
            .session
            .as_ref()
            .unwrap()
            .settled_night()
    }

    fn status(&self, peer: usize) -> Status {
        self.net.peers[peer].online.status(self.net.time_of(peer))
    }

    /// Who is here, as that game's night has it.
    fn present(&self, peer: usize) -> Vec<usize> {
        self.night(peer)
            .present_witches()
            .map(|it| it.id.index())
            .collect()
    }

    /// Pauses, so that those games come to rest on one step, and holds their nights against each other.
    #[track_caller]
    fn assert_agreed(&mut self, peers: &[usize]) {
        let hers = self.online(peers[0]).own_witches()[0];
        self.online(peers[0]).pause(hers);
        self.wait(2.0);
        let of = |&peer: &usize| {
            (
                self.night(peer).clock().steps(),
                self.night(peer).fingerprint(),
            )
        };
        let prints: Vec<(u64, Fingerprint)> = peers.iter().map(of).collect();
        assert_eq!(prints, vec![prints[0]; peers.len()]);
    }
}
