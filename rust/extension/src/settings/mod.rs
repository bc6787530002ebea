//! The player's settings: typed, kept within their ranges, and stored.

mod binding;
mod table;

use std::fmt::Display;
use std::ops::RangeInclusive;

use coven_storage::Stored;
use godot::classes::InputEvent;
use godot::prelude::*;

use crate::storage;
use binding::Binding;
pub use table::Choices;
use table::StoredSettings;

const FILE: &str = "settings.coven";
/// Two on the keys and mouse, and two on a pad.
const MOST_BINDINGS: usize = 4;

impl Stored for Choices {
    const KIND: &'static str = "settings file";
}

#[godot_api(secondary)]
impl StoredSettings {
    /// Takes up what is stored, or else the defaults.
    #[func]
    fn read(&mut self) {
        self.adopt(storage::load_with(FILE, accept).unwrap_or_default());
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
        self.adopt(Choices::default());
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
        bindings.map(|binding| binding.event()).collect()
    }

    /// Gives an action the controls that those events came from.
    #[func]
    fn bind(&mut self, action: String, events: Array<Gd<InputEvent>>) {
        let controls = events.iter_shared().filter_map(|event| Binding::of(&event));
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
        Binding::of(&event).map(Binding::event)
    }
}

/// A stored file that the game could not have written counts as damaged.
fn accept(choices: Choices) -> Result<Choices, String> {
    choices.check()?;
    for (action, bindings) in &choices.bindings {
        check(action, bindings.len(), 0..=MOST_BINDINGS)?;
        if let Some(binding) = bindings.iter().find(|binding| !binding.exists()) {
            return Err(format!("{action}: there is no {binding:?}"));
        }
    }
    Ok(choices)
}

fn check<T: PartialOrd + Display>(
    name: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), String> {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    Err(format!("{name}: expected {least} to {most}, found {value}"))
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
    use coven_storage::envelope;

    use super::*;

    fn accepted(json: &str) -> Result<Choices, String> {
        accept(serde_json::from_str(json).unwrap())
    }

    #[test]
    fn the_first_version_of_the_settings_still_opens() {
        let file = include_bytes!("../../../../tests/fixtures/stored/settings-1.coven");
        let choices = accept(envelope::open(&file[..]).unwrap()).unwrap();
        assert_eq!((choices.music_volume, choices.latency_ms), (0.35, 120));
        assert_eq!(
            choices.bindings["blink"],
            [Binding::Key(70), Binding::AxisAbove(4)]
        );
    }

    #[test]
    fn settings_that_a_file_lacks_have_their_defaults() {
        assert_eq!(accepted("{}"), Ok(Choices::default()));
    }

    #[test]
    fn stored_settings_out_of_range_are_named() {
        assert_eq!(
            accepted(r#"{"game_speed": 0}"#).unwrap_err(),
            "game_speed: expected 0.5 to 1, found 0"
        );
        assert_eq!(
            accepted(r#"{"bindings": {"rise": [{"pad_button": -3}]}}"#).unwrap_err(),
            "rise: there is no PadButton(-3)"
        );
    }

    #[test]
    fn new_settings_are_brought_into_range() {
        let brought = [-1.0, 0.7, 9.0, f64::NAN].map(|value| nearest(value, 0.5..=1.0));
        assert_eq!(brought, [0.5, 0.7, 1.0, 0.5]);
    }
}
