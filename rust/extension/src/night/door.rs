//! What the door lets a test do to a night.

use coven_rules::{Creature, Side};
use coven_saves::night::NightFile;
use godot::prelude::*;
use serde_json::{Value, json};

use super::Night;
use crate::storage;

/// The state lists the creatures within this many metres of her.
const NEARBY: f32 = 60.0;

#[godot_api(secondary)]
impl Night {
    /// Plays that many steps at once, by the bot or with the controls last held.
    #[func]
    fn advance(&mut self, steps: u32) {
        self.guarded(|playthrough| (0..steps).for_each(|_| playthrough.step()));
    }

    /// Does all the work of a save, to a file of its own that it then removes.
    #[func]
    fn rehearse_a_save(&self) {
        const NAME: &str = "timed.coven";
        self.write_as(NAME);
        storage::remove::<NightFile>(NAME);
    }

    /// As JSON: the keys of `coven run`, with `witch`, `letters` and the `nearby` creatures.
    #[func]
    fn state(&self) -> String {
        let (rules, witch) = (self.rules(), self.witch());
        let is_near =
            |creature: &&Creature| creature.body.place.distance(witch.body.place) <= NEARBY;
        let mut state = json!(rules.summary());
        state["witch"] = json!({
            "place": witch.body.place,
            "risen": witch.flight.risen(),
            "can_act": witch.can_act(),
            "hits": witch.hits,
            "blinks": witch.blinks(),
            "stack": witch.stack.len(),
        });
        state["letters"] = rules.letters().len().into();
        state["nearby"] = rules
            .creatures()
            .iter()
            .filter(is_near)
            .map(describe)
            .collect();
        state.to_string()
    }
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
