//! Set-up that the tests share.

use std::sync::Arc;

use coven_core::config::Overrides;
use coven_rules::{Config, Setup};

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
