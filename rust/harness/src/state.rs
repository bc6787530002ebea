//! A night as tests read it.

use coven_rules::{Creature, Night, Side, WitchId};
use serde_json::{Value, json};

/// The state lists the creatures within this many metres of her.
const NEARBY: f32 = 60.0;

/// The keys of `coven run`, with `witch`, `letters` and the creatures that are `nearby`.
pub fn state(night: &Night, witch: WitchId) -> Value {
    let witch = night.witch(witch);
    let is_near = |creature: &&Creature| creature.body.place.distance(witch.body.place) <= NEARBY;
    let mut state = json!(night.summary());
    state["witch"] = json!({
        "place": witch.body.place,
        "risen": witch.flight.risen(),
        "can_act": witch.can_act(),
        "hits": witch.hits,
        "blinks": witch.blinks(),
        "stack": witch.stack.len(),
    "hype": witch.hype.level,
    "is_drop_timed": witch.hype.drop.is_some_and(|drop| drop.is_timed),
    });
    state["letters"] = night.letters().len().into();
    state["nearby"] = night
        .creatures()
        .iter()
        .filter(is_near)
        .map(describe)
        .collect();
    state
}

fn describe(creature: &Creature) -> Value {
    let side = match creature.side {
        Side::Wild => "wild",
        Side::Happy => "happy",
        Side::Leashed(leash) if leash.post.is_some() => "posted",
        Side::Leashed(_) => "leashed",
        Side::Enraged => "enraged",
    };
    json!({
        "number": creature.id.number(),
        "level": creature.level,
        "side": side,
        "place": creature.body.place,
        "affection": creature.affection,
    })
}
