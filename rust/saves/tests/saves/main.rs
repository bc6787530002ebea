//! Every kind of stored file, from every release, opens whole.

mod covens;
mod earlier_night;
mod fixtures;
mod nights;
mod shelf;
mod writing;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use coven_core::Seed;
use coven_core::config::Overrides;
use coven_rules::{BotKind, Config, Night, Setup};
use coven_session::Session;

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

fn shipped() -> Arc<Config> {
    config(&[])
}

fn config(settings: &[&str]) -> Arc<Config> {
    let mut overrides = Overrides::default();
    settings.iter().for_each(|it| overrides.set(it).unwrap());
    Config::load(&overrides).unwrap().into()
}

/// Seed 7, as the skilled bot plays it.
fn played(setup: Setup, is_done: impl Fn(&Night) -> bool) -> Session {
    let mut session = Session::with_setup(Seed(7), shipped(), setup).unwrap();
    session.hand_to(Some(BotKind::Skilled));
    while !is_done(session.night()) {
        session.step();
    }
    session
}
