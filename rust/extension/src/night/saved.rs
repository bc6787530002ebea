//! The `SavedNight` class: the nights that can be gone back to.

use std::rc::Rc;

use coven_rules::Dropped;
use coven_saves::night::{self, Slot};
use godot::prelude::*;

use super::Night;
use super::saving::Saving;
use crate::content::{Content, Loaded};
use crate::convert::strings;
use crate::storage;
use crate::wording::say;

/// A night that has been read from the player's files.
#[derive(GodotClass)]
#[class(no_init)]
pub struct SavedNight {
    name: String,
    slot: Slot,
    saved_at: u64,
    dropped: Vec<Dropped>,
    /// In English, a sentence for each key of its mod that the game no longer has.
    #[var(no_set)]
    retired_keys: PackedStringArray,
    /// Whether an earlier version of the rules had played it so far.
    #[var(no_set)]
    has_earlier_rules: bool,
    /// The night, ready to play on.
    #[var(no_set)]
    night: Option<Gd<Night>>,
}

#[godot_api]
impl SavedNight {
    /// The night in each slot that has one, the last played first.
    #[func]
    fn all(content: Gd<Content>) -> Array<Gd<Self>> {
        let found = Slot::ALL.iter();
        let mut found: Vec<_> = found
            .filter_map(|slot| Self::read(slot.name(), &content))
            .collect();
        found.sort_by_key(|saved| std::cmp::Reverse(saved.saved_at));
        found.into_iter().map(Gd::from_object).collect()
    }

    /// The night in the slot where that one is saved, or would be. Null if there is none.
    #[func]
    fn in_slot_of(night: Gd<Night>, content: Gd<Content>) -> Option<Gd<Self>> {
        let slot = night.bind().saving.slot()?;
        Self::read(slot.name(), &content).map(Gd::from_object)
    }

    /// The nights that new ones have replaced, newest first.
    #[func]
    fn replaced(content: Gd<Content>) -> Array<Gd<Self>> {
        let names = storage::with_store(|store| night::replaced_nights(store));
        let found = names.iter().filter_map(|name| Self::read(name, &content));
        found.map(Gd::from_object).collect()
    }

    /// Puts a replaced night back in its slot, whose night is replaced in turn.
    #[func]
    fn bring_back(&self) {
        storage::with_store(|store| night::bring_back(store, &self.name));
    }

    /// Whether it is a daily night.
    #[func]
    fn is_daily(&self) -> bool {
        self.slot == Slot::Daily
    }

    /// Whether it was taken over from a recording.
    #[func]
    fn is_taken_over(&self) -> bool {
        self.slot == Slot::TakenOver
    }

    /// Whether it is in the coven's slot.
    #[func]
    fn is_coven(&self) -> bool {
        self.slot == Slot::Coven
    }

    /// A sentence for each piece of content that it has had to do without.
    #[func]
    fn losses(&self) -> PackedStringArray {
        let word = |dropped: &Dropped| match dropped.kind {
            "config" => say(
                "The night's mod is not loaded, or no longer fits the game.",
                &[],
            ),
            kind => say(
                "The {kind} \"{id}\" is not in the game, and is left out.",
                &[("kind", &say(kind, &[])), ("id", &dropped.id)],
            ),
        };
        self.dropped
            .iter()
            .map(|it| GString::from(&word(it)))
            .collect()
    }
}

impl SavedNight {
    /// It plays by its own rules if the game can still draw them, and otherwise by the game's.
    fn read(name: &str, content: &Gd<Content>) -> Option<Self> {
        let usual = content.bind().loaded()?;
        let chosen = std::cell::RefCell::new(usual.clone());
        let config_for = |saved: &coven_rules::SavedNight| {
            let own = Loaded::with_rules(&usual, saved.overrides());
            chosen.replace(own.unwrap_or_else(|| Rc::clone(&usual)));
            chosen.borrow().rules.clone()
        };
        let opened = storage::with_store(|store| night::open(store, name, config_for))?;
        let (about, content) = (opened.about, chosen.into_inner());
        let mut night = Night::of(opened.session, content, about.is_fair);
        let is_changed = !opened.dropped.is_empty() || opened.has_earlier_rules;
        night.saving = Saving::resumed(&about, night.settled(), is_changed);
        night.carry_on_as(about.own_witch(night.settled()));
        night.set_list = about.set_list;
        Some(Self {
            name: name.to_owned(),
            slot: about.slot,
            saved_at: about.saved_at,
            dropped: opened.dropped,
            has_earlier_rules: opened.has_earlier_rules,
            retired_keys: strings(&opened.retired),
            night: Some(Gd::from_object(night)),
        })
    }
}
