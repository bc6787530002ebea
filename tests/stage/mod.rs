//! Set-up that the tests share.

use std::sync::Arc;

use coven_core::config::Overrides;
use coven_rules::{Config, Controls, Setup, Spell, WitchId, WitchSetup};
use coven_session::Session;

pub fn overrides(settings: &[&str]) -> Overrides {
    let mut overrides = Overrides::default();
    for setting in settings {
        overrides.set(setting).unwrap();
    }
    overrides
}

#[allow(dead_code, reason = "not every test file sets knobs")]
pub fn config(settings: &[&str]) -> Arc<Config> {
    Config::load(&overrides(settings)).unwrap().into()
}

#[allow(dead_code, reason = "not every test file stages a fight")]
pub fn arena(text: &str) -> Setup {
    Setup {
        arena: Some(text.parse().unwrap()),
        ..Setup::default()
    }
}

/// That many witches, each with a spell of her own.
#[allow(dead_code, reason = "not every test file has several")]
pub fn coven(size: usize) -> Setup {
    let witch = |&spell| WitchSetup {
        spell,
        buffs: Vec::new(),
    };
    Setup {
        witches: Spell::ALL.iter().take(size).map(witch).collect(),
        ..Setup::default()
    }
}

/// Plays a frame of a solo night by hand.
#[allow(dead_code, reason = "not every test file plays frames")]
pub fn play_frame(session: &mut Session, seconds: f64, controls: Controls) {
    session.hold(WitchId::FIRST, controls);
    session.frame(seconds);
}
