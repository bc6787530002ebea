//! Set-up that the tests share.

use std::sync::Arc;

use coven_core::config::Overrides;
use coven_rules::Config;

pub fn overrides(settings: &[&str]) -> Overrides {
    let mut overrides = Overrides::default();
    for setting in settings {
        overrides.set(setting).unwrap();
    }
    overrides
}

pub fn config(settings: &[&str]) -> Arc<Config> {
    Config::load(&overrides(settings)).unwrap().into()
}
