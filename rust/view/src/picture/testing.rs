//! What the picture's unit tests share.

use std::sync::{Arc, LazyLock};

use coven_art::ArtConfig;
use coven_core::Seed;
use coven_core::config::Overrides;
use coven_rules::{
    Activity, Config, Controls, Creature, Flight, Level, Night, Setup, Side, WitchSetup,
};
use glam::Vec2;

use super::LookConfig;

pub static CONFIG: LazyLock<LookConfig> =
    LazyLock::new(|| LookConfig::load(&Overrides::default()).unwrap());
pub static ART: LazyLock<Arc<ArtConfig>> =
    LazyLock::new(|| ArtConfig::load(&Overrides::default()).unwrap().into());
static RULES: LazyLock<Arc<Config>> =
    LazyLock::new(|| Config::load(&Overrides::default()).unwrap().into());

pub fn night(setup: Setup) -> Night {
    Night::with_setup(Seed(7), RULES.clone(), setup).unwrap()
}

/// Two witches, who have left the decks and are hovering side by side.
pub fn night_for_two() -> Night {
    off_the_decks(night(Setup {
        witches: vec![WitchSetup::default(); 2],
        ..Setup::default()
    }))
}

pub fn off_the_decks(mut night: Night) -> Night {
    let all = |controls| vec![controls; night.witches().len()];
    let (leaving, resting) = (
        all(Controls::default().flying(Vec2::Y)),
        all(Controls::default()),
    );
    night.step(&leaving);
    while night
        .witches()
        .iter()
        .any(|it| it.flight != Flight::Ground || it.body.velocity.length() > 0.1)
    {
        night.step(&resting);
    }
    night
}

pub fn an_adult(night: &Night, side: Side, activity: Activity) -> Creature {
    let mut creature = night
        .creatures()
        .iter()
        .find(|it| it.level == Level::Young)
        .copied()
        .unwrap();
    (creature.level, creature.side, creature.activity) = (Level::Adult, side, activity);
    creature.body.velocity = Vec2::ZERO;
    creature
}
