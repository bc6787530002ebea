//! What a seat is told, taught and hears, in nights that are really played.

mod hud;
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

/// She stays at the decks while a bot flies her friend.
fn beside_a_friend(bot: BotKind) -> (Session, WitchId) {
    let witches = vec![WitchSetup::default(); 2];
    let mut session = night(
        Setup {
            witches,
            ..Setup::default()
        },
        None,
    );
    let friend = session.night().witches()[1].id;
    session.hand(friend, Some(bot));
    (session, friend)
}

fn step(session: &mut Session, controls: Controls) -> Viewpoint<'_> {
    session.hold(HER, controls);
    session.step();
    Viewpoint::of(session, HER)
}
