//! The rules' events, as the screen animates them.

use coven_causeway::{Actor, Cause, Cell, Ending, Event, Grade, Roll};
use godot::prelude::*;

use super::readout::describe_card;
use super::{place, places, word_for, worded};
use crate::shelf::fidchell;

/// How scripts know an actor: the hero is -1.
pub fn number_of(actor: Actor) -> i64 {
    match actor {
        Actor::Hero => -1,
        Actor::Monster(id) => id.into(),
    }
}

/// An event that is only heard has an empty `kind`.
pub fn describe(event: &Event) -> VarDictionary {
    let shown = of_stone(event)
        .or_else(|| of_actors(event))
        .or_else(|| of_the_run(event));
    let (kind, mut described) = shown.unwrap_or_default();
    described.set("kind", kind);
    described.set("sound", event.sound().unwrap_or_default());
    described
}

type Shown = (&'static str, VarDictionary);

fn of_stone(event: &Event) -> Option<Shown> {
    Some(match event {
        Event::Spawned | Event::Held => ("spawned", vdict! {}),
        Event::Thrown | Event::WallFell => ("quake", vdict! {}),
        Event::Landed { cells, fell } => (
            "landed",
            vdict! { "cells" => &places(cells), "fell" => *fell },
        ),
        Event::BossBuilt { cells } => ("boss_built", vdict! { "cells" => &places(cells) }),
        Event::Cleared { rows, combo } => {
            let rows = PackedInt32Array::from(rows.as_slice());
            ("cleared", vdict! { "rows" => &rows, "combo" => *combo })
        }
        Event::SpikeFired(cell) => ("spike_fired", vdict! { "cell" => place(*cell) }),
        Event::Used { cell, .. } => ("used", vdict! { "cell" => place(*cell) }),
        _ => return None,
    })
}

fn of_actors(event: &Event) -> Option<Shown> {
    Some(match *event {
        Event::Teleported { actor, from, to } => ("teleported", across(actor, from, to)),
        Event::Attacked {
            attacker,
            from,
            to,
            roll,
        } => ("attacked", with_roll(across(attacker, from, to), roll)),
        Event::Hurt {
            actor,
            cell,
            amount,
            cause,
        } => {
            let mut hurt = so_much(actor, cell, amount);
            hurt.set("is_crit", cause == Cause::Blow(Grade::Crit));
            hurt.set("is_poison", matches!(cause, Cause::Poison | Cause::Swamp));
            ("hurt", hurt)
        }
        Event::Healed {
            actor,
            cell,
            amount,
        } => ("healed", so_much(actor, cell, amount)),
        Event::Appeared { cell, is_boss, .. } => (
            "appeared",
            vdict! { "cell" => place(cell), "is_boss" => is_boss },
        ),
        Event::Killed(ref monster) => {
            let mut killed = at(Actor::Monster(monster.id), monster.cell);
            killed.set("is_boss", monster.is_boss());
            ("killed", killed)
        }
        Event::Cast { ref targets, .. } => ("cast", vdict! { "cells" => &places(targets) }),
        Event::Revived => ("revived", vdict! {}),
        _ => return None,
    })
}

fn of_the_run(event: &Event) -> Option<Shown> {
    Some(match event {
        Event::Entered(_) => ("entered", vdict! {}),
        Event::Gold(amount) => ("gold", vdict! { "amount" => *amount }),
        Event::LevelUp(level) => ("level_up", vdict! { "level" => *level }),
        Event::Gained(card) => ("gained", describe_card(card)),
        Event::Rescued(_) | Event::GhostReleased(_) => ("freed", vdict! {}),
        Event::Announced { title, text, tone } => (
            "announced",
            vdict! { "title" => &worded(title), "text" => &worded(text), "tone" => &word_for(tone) },
        ),
        Event::CodexOpened => ("codex_opened", vdict! {}),
        Event::FidchellMoved { step, captures, .. } => {
            let mut moved = fidchell::describe(*step);
            let captures = captures.iter().copied().map(fidchell::place);
            moved.set("captures", &captures.collect::<Array<Vector2i>>());
            ("fidchell_moved", moved)
        }
        Event::Ended(ending) => ("ended", vdict! { "is_won" => *ending == Ending::Won }),
        _ => return None,
    })
}

fn at(actor: Actor, cell: Cell) -> VarDictionary {
    vdict! { "id" => number_of(actor), "cell" => place(cell) }
}

fn across(actor: Actor, from: Cell, to: Cell) -> VarDictionary {
    let mut described = at(actor, from);
    described.set("to", place(to));
    described
}

fn so_much(actor: Actor, cell: Cell, amount: i32) -> VarDictionary {
    let mut described = at(actor, cell);
    described.set("amount", amount);
    described
}

/// The faces are the attacker's and then the defender's. A blow that was dodged has none.
fn with_roll(mut blow: VarDictionary, roll: Option<Roll>) -> VarDictionary {
    let faces = roll.map(|roll| Vector2i::new(roll.attack as i32, roll.defence as i32));
    blow.set("faces", faces.unwrap_or_default());
    blow.set(
        "grade",
        &roll.map_or_else(|| "dodge".into(), |roll| word_for(roll.grade)),
    );
    blow
}
