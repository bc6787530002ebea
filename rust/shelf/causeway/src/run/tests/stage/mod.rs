//! What the scenarios are set up with, and judged by.

mod judging;
mod playing;
mod setting;

use std::sync::{Arc, LazyLock};

use coven_core::config::Overrides;

use super::*;

/// Nothing comes by chance, and there is a class with no stats of its own.
const CALM: &[&str] = &[
    r#"riders={"stairs": 0, "stairs_by": 1000, "tattooist": 0, "altar": 0, "wanderer": 0,
        "trap": 0, "most_monster": 0, "cursed": 0, "blessed": 0}"#,
    r#"classes.plain={"name": "Plain", "text": "Plain.", "order": 9, "effects": [],
        "ability": "hallow"}"#,
    "hero.effects.6.value=0",
    "hero.effects.7.value=0",
    "omens.chance=0",
    "board.side_room.chance=0",
    "floors.rescues.chance=0",
    "bosses.duel_chance=0",
    "waystation.tattooist_chance=0",
];

pub static SHIPPED: LazyLock<Arc<CausewayConfig>> = LazyLock::new(|| config(&[]));
static CALMED: LazyLock<Arc<CausewayConfig>> = LazyLock::new(|| config(CALM));

/// Where the hero stands in the [hall](Run::in_hall).
pub const MIDDLE: Cell = at(4, 18);

pub const fn at(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

pub const fn id(name: &'static str) -> Id {
    Id::of(name)
}

/// Each setting is `FILE.KEY=VALUE` or `FILE={KEYS}`, without the folder.
pub fn config(settings: &[&str]) -> Arc<CausewayConfig> {
    let mut overrides = Overrides::default();
    for setting in settings {
        match setting
            .split_once('=')
            .filter(|(key, _)| !key.contains('.'))
        {
            Some((file, keys)) => {
                let mut more = Overrides::default();
                more.add_file(&format!("causeway/{file}"), keys.as_bytes())
                    .unwrap();
                overrides = overrides.then(&more);
            }
            None => overrides.set(&format!("causeway/{setting}")).unwrap(),
        }
    }
    CausewayConfig::load(&overrides).unwrap().into()
}

/// A run that has been spared its curse.
pub fn start(config: &Arc<CausewayConfig>, setup: Setup) -> Run {
    let mut run = Run::new(config.clone(), setup).unwrap();
    run.state.prompts.clear();
    run
}

pub fn setup_as(class: &'static str) -> Setup {
    Setup {
        class: id(class),
        ..Setup::new(Seed(1))
    }
}

/// A run under the shipped tables.
pub fn wild() -> Run {
    start(&SHIPPED, Setup::new(Seed(1)))
}

/// A hero of 45 HP and 6 attack, on a first floor where nothing comes by chance.
pub fn calm() -> Run {
    calm_from(setup_as("plain"))
}

pub fn calm_from(setup: Setup) -> Run {
    start(&CALMED, setup)
}

pub fn calm_with(settings: &[&str]) -> Run {
    start(&config(&[CALM, settings].concat()), setup_as("plain"))
}

pub fn hall() -> Run {
    calm().in_hall()
}

/// Fails unless the share that is true is within four standard errors of `percent`.
#[track_caller]
pub fn assert_share(trials: impl IntoIterator<Item = bool>, percent: f64) {
    let (mut hits, mut all) = (0.0, 0.0);
    for is_hit in trials {
        hits += f64::from(u8::from(is_hit));
        all += 1.0;
    }
    let margin = 4.0 * (percent * (100.0 - percent) / all).sqrt();
    assert!(margin < percent.min(100.0 - percent), "{all} are too few");
    let found = 100.0 * hits / all;
    let is_near = (found - percent).abs() <= margin;
    assert!(is_near, "{found:.2}% of {all}, and not {percent}%");
}
