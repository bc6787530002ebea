//! Every setting, declared once with its type, default and range.

use godot::prelude::*;
use serde::{Deserialize, Serialize};

use super::binding::Bindings;
use super::check;

/// Makes `Choices`, which is stored, and the class with a property for each of its fields.
macro_rules! settings {
    ($($(#[doc = $note:literal])+ $name:ident, $setter:ident: $kind:ident = $default:expr, $range:expr;)+) => {
        /// What the player has chosen. A setting that a file lacks has its default.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Choices {
            $(pub $name: $kind,)+
            pub bindings: Bindings,
        }

        impl Default for Choices {
            fn default() -> Self {
                Self { $($name: $default,)+ bindings: Bindings::default() }
            }
        }

        impl Choices {
            /// Names the first setting that is out of its range.
            pub fn check(&self) -> Result<(), String> {
                $(check(stringify!($name), self.$name, $range)?;)+
                Ok(())
            }
        }

        /// The player's settings, each kept within its range. The `Settings` autoload extends it.
        #[derive(GodotClass)]
        #[class(init, base = Node)]
        pub struct StoredSettings {
            $(
                $(#[doc = $note])+
                #[var(set = $setter)]
                #[init(val = $default)]
                $name: $kind,
            )+
            pub(super) bindings: Bindings,
            base: Base<Node>,
        }

        #[godot_api]
        impl StoredSettings {
            /// A setting or a binding has changed.
            #[signal]
            pub fn changed();

            $(
                #[func]
                fn $setter(&mut self, value: $kind) {
                    let value = super::nearest(value, $range);
                    self.adopt(Choices { $name: value, ..self.choices() });
                }
            )+
        }

        impl StoredSettings {
            pub(super) fn choices(&self) -> Choices {
                Choices { $($name: self.$name,)+ bindings: self.bindings.clone() }
            }

            pub(super) fn adopt(&mut self, choices: Choices) {
                if choices != self.choices() {
                    $(self.$name = choices.$name;)+
                    self.bindings = choices.bindings;
                    self.signals().changed().emit();
                }
            }
        }
    };
}

settings! {
    /// How loud everything is.
    master_volume, set_master_volume: f64 = 1.0, 0.0..=1.0;
    /// How loud the Music bus is.
    music_volume, set_music_volume: f64 = 1.0, 0.0..=1.0;
    /// How loud the Effects bus is.
    effects_volume, set_effects_volume: f64 = 1.0, 0.0..=1.0;
    /// How loud the Voices bus is.
    voices_volume, set_voices_volume: f64 = 1.0, 0.0..=1.0;
    /// How loud the Ambience bus is.
    ambience_volume, set_ambience_volume: f64 = 1.0, 0.0..=1.0;
    /// How loud the Interface bus is.
    interface_volume, set_interface_volume: f64 = 1.0, 0.0..=1.0;
    /// How late the player's speakers are, in milliseconds.
    latency_ms, set_latency_ms: i32 = 0, 0..=400;
    /// Whether sounds that carry information are written on the screen.
    captions, set_captions: bool = false, false..=true;
    /// A window, the full screen, or the full screen to itself.
    window_mode, set_window_mode: i32 = 0, 0..=2;
    /// Low, medium or high.
    quality, set_quality: i32 = 2, 0..=2;
    /// What every font size is multiplied by.
    text_size, set_text_size: f64 = 1.0, 1.0..=1.4;
    /// Whether a plainer font replaces the pixel one.
    plain_font, set_plain_font: bool = false, false..=true;
    /// Whether movement that is only decoration is stilled.
    reduced_motion, set_reduced_motion: bool = false, false..=true;
    /// How far the screen shakes.
    shake, set_shake: f64 = 1.0, 0.0..=1.0;
    /// How brightly the screen flashes.
    flash, set_flash: f64 = 1.0, 0.0..=1.0;
    /// Whether sides are told by shape as well as by colour.
    colour_blind_marks, set_colour_blind_marks: bool = false, false..=true;
    /// The night's seconds to one of the player's.
    game_speed, set_game_speed: f64 = 1.0, 0.5..=1.0;
    /// Whether she throws by herself at an animal in range.
    auto_throw, set_auto_throw: bool = false, false..=true;
    /// How far from an animal a throw may be aimed and still go to it.
    aim_assist, set_aim_assist: f64 = 0.0, 0.0..=1.0;
}
