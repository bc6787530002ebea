//! A saved night resumes as it was, does without content that is gone, and refuses nonsense.

mod absent;
mod nonsense;
mod resuming;

use std::sync::Arc;

use coven_core::Seed;
use coven_rules::{Bot, BotKind, Config, Night, SavedNight, Setup, Spell, WitchId, WitchSetup};
use serde_json::Value;

/// A small island, whose saves are quick to read.
const ISLET: &str = "island.radius=1.5";

/// Legends of each weapon, every kind of blow, and a stack.
const BRAWL: &str = "wolf*3@2:following,boar@2:following,owl*2@2:posted,snail*2@2:happy,bear@3:happy,\
    boar@3,elk@3,spider@3,raven*2@2,toad*2@2:enraged,glow_worm*2@2,mole*2@2,snail*2@2:enraged,\
    bat*2,ram*2@2,hare@0,salamander*2@2:enraged,moth*2@2,beaver@2,snake@2";

fn brawl(config: Arc<Config>) -> Night {
    let buffs = config.all_buffs().map(|(_, id)| id.to_owned()).collect();
    let setup = Setup {
        witches: vec![WitchSetup {
            buffs,
            spell: Spell::Totem,
        }],
        ..crate::stage::arena(BRAWL)
    };
    Night::with_setup(Seed(3), config, setup).unwrap()
}

/// A night of five short waves, each with a headliner, and with drops that come cheap.
const FESTIVAL: [&str; 5] = [
    "party.waves.dawn=5",
    "party.speaker.health=1000000000",
    "headliners.letters=[8,8,8,8,30]",
    "witch.health.hits=12",
    "drop.cost=4",
];

/// The first moment that suits, in any of several such nights with `more` settings.
fn festival_when(more: &[&str], suits: impl Fn(&Night) -> bool) -> Night {
    let config = crate::stage::config(&[&FESTIVAL, more].concat());
    let found = (1..=6).find_map(|seed| {
        let mut night = Night::new(Seed(seed), config.clone());
        let mut bot = Bot::new(BotKind::Skilled, WitchId::FIRST);
        while !suits(&night) && night.party().dawn_at().is_none() && night.clock().seconds() < 900.0
        {
            night.step(&[bot.play(&night)]);
        }
        suits(&night).then_some(night)
    });
    found.expect("no night came to such a moment")
}

/// A headliner is on, a resident is at home somewhere, and her drop is about to land.
fn mid_gig() -> Night {
    festival_when(&["island.radius=2.5"], |night| {
        let (party, witch) = (night.party(), &night.witches()[0]);
        let is_called = witch.hype.drop.is_some_and(|drop| !drop.has_landed);
        party.gig().is_some() && !party.residents().is_empty() && is_called
    })
}

/// Has a skilled bot play on. The fingerprint that it gives cannot be taken of a NaN.
fn play(night: &mut Night, steps: u32) -> coven_core::Fingerprint {
    let mut bot = Bot::new(BotKind::Skilled, WitchId::FIRST);
    for _ in 0..steps {
        night.step(&[bot.play(night)]);
    }
    night.fingerprint()
}

fn as_json(night: &Night) -> Value {
    serde_json::to_value(SavedNight::of(night)).unwrap()
}

fn from_json(json: Value) -> SavedNight {
    serde_json::from_value(json).unwrap()
}
