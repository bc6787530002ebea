//! Every setting, declared once with its type, default and range.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

use coven_storage::Stored;
use serde::{Deserialize, Serialize};

/// The name of their file.
pub const FILE: &str = "settings.coven";
/// To an action: two on the keys and mouse, and two on a pad.
pub const MOST_BINDINGS: usize = 4;

/// Gives the table of settings to the macro named, so that the stored type and the engine's class
/// are made from the same rows.
#[macro_export]
macro_rules! with_settings {
    ($make:ident) => {
        $make! {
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
            /// The pixels across the window as she last sized it; 0 until she has.
            window_width, set_window_width: i32 = 0, 0..=16_384;
            /// The same, down it.
            window_height, set_window_height: i32 = 0, 0..=16_384;
            /// Whether she last had the window maximised.
            window_maximised, set_window_maximised: bool = false, false..=true;
            /// Whether each frame waits for the screen.
            vsync, set_vsync: bool = true, false..=true;
            /// The most frames a second; 0 for no limit.
            frame_cap, set_frame_cap: i32 = 0, 0..=240;
            /// The gamma of the night's picture.
            brightness, set_brightness: f64 = 1.0, 0.8..=1.6;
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
            /// The share of its travel in which the stick that flies does nothing.
            fly_dead_zone, set_fly_dead_zone: f64 = 0.2, 0.05..=0.5;
            /// The same for the stick that aims.
            aim_dead_zone, set_aim_dead_zone: f64 = 0.2, 0.05..=0.5;
            /// How hard a pad or a phone shakes.
            rumble, set_rumble: f64 = 1.0, 0.0..=1.0;
        }
    };
}

macro_rules! stored_type {
    ($($(#[doc = $note:literal])+ $name:ident, $setter:ident: $kind:ident = $default:expr, $range:expr;)+) => {
        /// What the player has chosen. A setting that a file lacks has its default.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Settings {
            $($(#[doc = $note])+ pub $name: $kind,)+
            /// The controls that she has changed.
            pub bindings: Bindings,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $default,)+ bindings: Bindings::default() }
            }
        }

        impl Settings {
            fn check_ranges(&self) -> Result<(), String> {
                $(check(stringify!($name), self.$name, $range)?;)+
                Ok(())
            }
        }
    };
}

with_settings!(stored_type);

impl Stored for Settings {
    const KIND: &'static str = coven_core::prose!("settings file");
}

impl Settings {
    /// Refuses what the game could not have written, naming the first thing wrong.
    pub fn checked(self) -> Result<Self, String> {
        self.check_ranges()?;
        for (action, bindings) in &self.bindings {
            check(action, bindings.len(), 0..=MOST_BINDINGS)?;
            if let Some(binding) = bindings.iter().find(|binding| !binding.exists()) {
                return Err(format!("{action}: there is no {binding:?}"));
            }
        }
        Ok(self)
    }
}

/// The controls of each action that the player has changed.
pub type Bindings = BTreeMap<String, Vec<Binding>>;

/// One control, by Godot's number for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Binding {
    /// By its position, whatever the layout.
    Key(i32),
    /// The wheel's directions are buttons too.
    MouseButton(i32),
    /// On any pad.
    PadButton(i32),
    /// A stick pushed left or up.
    AxisBelow(i32),
    /// A stick pushed right or down, or a trigger.
    AxisAbove(i32),
}

impl Binding {
    /// Whether Godot has such a control. It keeps a key's higher bits for modifiers.
    pub fn exists(self) -> bool {
        match self {
            Self::Key(code) => (1..1 << 23).contains(&code),
            Self::MouseButton(index) => (1..=9).contains(&index),
            Self::PadButton(index) => (0..128).contains(&index),
            Self::AxisBelow(axis) | Self::AxisAbove(axis) => (0..10).contains(&axis),
        }
    }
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

#[cfg(test)]
mod tests {
    use coven_storage::envelope;

    use super::*;

    fn accepted(json: &str) -> Result<Settings, String> {
        serde_json::from_str::<Settings>(json).unwrap().checked()
    }

    #[test]
    fn the_first_version_of_the_settings_still_opens() {
        let file = include_bytes!("../../../tests/fixtures/stored/settings-1.coven");
        let choices = envelope::open::<Settings>(&file[..])
            .unwrap()
            .checked()
            .unwrap();
        assert_eq!((choices.music_volume, choices.latency_ms), (0.35, 120));
        assert_eq!(
            choices.bindings["blink"],
            [Binding::Key(70), Binding::AxisAbove(4)]
        );
        let newer = (choices.vsync, choices.frame_cap, choices.window_width);
        assert_eq!(newer, (true, 0, 0));
        let newer = [choices.brightness, choices.fly_dead_zone, choices.rumble];
        assert_eq!(newer, [1.0, 0.2, 1.0]);
    }

    #[test]
    fn settings_that_a_file_lacks_have_their_defaults() {
        assert_eq!(accepted("{}"), Ok(Settings::default()));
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
}
