//! What a seat is told, taught and hears, in nights that are really played.

mod build;
mod friends;
mod hud;
mod map;
mod rumble;
mod sound;
mod tutorial;

use std::sync::{Arc, LazyLock};

use coven_core::Seed;
use coven_core::config::Overrides;
use coven_rules::{BotKind, Config, Controls, Setup, WitchId, WitchSetup};
use coven_session::Session;
use coven_view::Viewpoint;
use coven_view::guidance::Guidance;
use coven_view::picture::LookConfig;

const HER: WitchId = WitchId::FIRST;

static RULES: LazyLock<Arc<Config>> =
    LazyLock::new(|| Config::load(&Overrides::default()).unwrap().into());

static GUIDANCE: LazyLock<Guidance> =
    LazyLock::new(|| LookConfig::load(&Overrides::default()).unwrap().guidance);

fn night(setup: Setup, bot: Option<BotKind>) -> Session {
    let mut session = Session::with_setup(Seed(7), RULES.clone(), setup).unwrap();
    session.hand_to(bot);
    session
}

/// She stays at the decks while a bot flies her friend. A novice never dodges, and is soon knocked out.
fn beside_a_friend(bot: BotKind) -> (Session, WitchId) {
    let mut overrides = Overrides::default();
    for setting in ["bots.novice.attention=0", "witch.health.hits=2"] {
        overrides.set(setting).unwrap();
    }
    let setup = Setup {
        witches: vec![WitchSetup::default(); 2],
        ..Setup::default()
    };
    let config = Config::load(&overrides).unwrap().into();
    let mut session = Session::with_setup(Seed(7), config, setup).unwrap();
    let friend = session.night().witches()[1].id;
    session.hand(friend, Some(bot));
    (session, friend)
}

/// A skilled bot's night, at the first step that `is_there`, on the first seed that has one.
fn played_until(is_there: impl Fn(Viewpoint) -> bool) -> Session {
    let found = (1..=8).find_map(|seed| {
        let mut session = Session::new(Seed(seed), RULES.clone());
        session.hand_to(Some(BotKind::Skilled));
        while !is_there(Viewpoint::of(&session, HER)) {
            if session.night().party().is_over() || coven_session::is_overdue(session.night()) {
                return None;
            }
            session.step();
        }
        Some(session)
    });
    found.expect("the moment comes on some seed")
}

fn step(session: &mut Session, controls: Controls) -> Viewpoint<'_> {
    session.hold(HER, controls);
    session.step();
    Viewpoint::of(session, HER)
}
