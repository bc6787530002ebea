//! The player's settings: typed, kept within their ranges, and stored.

mod binding;
mod table;

use std::ops::RangeInclusive;

use coven_saves::settings::{FILE, MOST_BINDINGS, Settings};
use godot::classes::InputEvent;
use godot::prelude::*;

use crate::storage;
use table::StoredSettings;

#[godot_api(secondary)]
impl StoredSettings {
    /// Takes up what is stored, or else the defaults.
    #[func]
    fn read(&mut self) {
        self.adopt(storage::load_with(FILE, Settings::checked).unwrap_or_default());
    }

    /// Stores them, off the frame.
    #[func]
    fn write(&self) {
        let choices = self.choices();
        storage::save_later(FILE, move || choices);
    }

    /// Puts every setting and binding back to its default.
    #[func]
    fn reset(&mut self) {
        self.adopt(Settings::default());
    }

    /// Whether the player has changed an action's controls.
    #[func]
    fn is_rebound(&self, action: String) -> bool {
        self.bindings.contains_key(&action)
    }

    /// The controls that the player has given an action.
    #[func]
    fn bound(&self, action: String) -> Array<Gd<InputEvent>> {
        let bindings = self.bindings.get(&action).into_iter().flatten();
        bindings
            .map(|&control| binding::event_of(control))
            .collect()
    }

    /// Gives an action the controls that those events came from.
    #[func]
    fn bind(&mut self, action: String, events: Array<Gd<InputEvent>>) {
        let controls = events.iter_shared().filter_map(|event| binding::of(&event));
        let mut choices = self.choices();
        choices
            .bindings
            .insert(action, controls.take(MOST_BINDINGS).collect());
        self.adopt(choices);
    }

    /// Gives an action its default controls again.
    #[func]
    fn unbind(&mut self, action: String) {
        let mut choices = self.choices();
        choices.bindings.remove(&action);
        self.adopt(choices);
    }

    /// The control that an event came from, as `InputMap` wants it; null if it cannot be bound.
    #[func]
    fn control_of(event: Gd<InputEvent>) -> Option<Gd<InputEvent>> {
        binding::of(&event).map(binding::event_of)
    }
}

/// The value in `range` that is nearest, and for NaN the least.
fn nearest<T: PartialOrd>(value: T, range: RangeInclusive<T>) -> T {
    if range.contains(&value) {
        value
    } else if value > *range.end() {
        range.into_inner().1
    } else {
        range.into_inner().0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_settings_are_brought_into_range() {
        let brought = [-1.0, 0.7, 9.0, f64::NAN].map(|value| nearest(value, 0.5..=1.0));
        assert_eq!(brought, [0.5, 0.7, 1.0, 0.5]);
    }
}
