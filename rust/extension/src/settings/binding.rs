//! Keys, buttons and sticks as they are stored.

use std::collections::BTreeMap;

use godot::classes::{
    InputEvent, InputEventJoypadButton, InputEventJoypadMotion, InputEventKey,
    InputEventMouseButton,
};
use godot::global::{JoyAxis, JoyButton, MouseButton};
use godot::prelude::*;
use serde::{Deserialize, Serialize};

/// What `InputMap` takes to mean every keyboard, mouse and pad.
const ANY_DEVICE: i32 = -1;
/// Godot keeps the bits above these for modifiers.
const KEY_CODE_MASK: i32 = (1 << 23) - 1;

/// The controls of each action that the player has changed.
pub type Bindings = BTreeMap<String, Vec<Binding>>;

/// One control, by Godot's number for it. A key's number is its position, whatever the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Binding {
    Key(i32),
    MouseButton(i32),
    PadButton(i32),
    AxisBelow(i32),
    AxisAbove(i32),
}

impl Binding {
    /// The control that an event came from, if it is one that can be bound.
    pub fn of(event: &Gd<InputEvent>) -> Option<Self> {
        let binding = match_class! { event.clone(),
            key @ InputEventKey => Some(Self::Key(key.get_physical_keycode().ord())),
            click @ InputEventMouseButton => Some(Self::MouseButton(click.get_button_index().ord())),
            press @ InputEventJoypadButton => Some(Self::PadButton(press.get_button_index().ord())),
            tilt @ InputEventJoypadMotion => Some(if tilt.get_axis_value() < 0.0 {
                Self::AxisBelow(tilt.get_axis().ord())
            } else {
                Self::AxisAbove(tilt.get_axis().ord())
            }),
            _ => None,
        };
        binding.filter(|binding| binding.exists())
    }

    /// Whether Godot has such a control.
    pub fn exists(self) -> bool {
        match self {
            Self::Key(code) => (1..=KEY_CODE_MASK).contains(&code),
            Self::MouseButton(index) => (1..=MouseButton::XBUTTON2.ord()).contains(&index),
            Self::PadButton(index) => (0..JoyButton::MAX.ord()).contains(&index),
            Self::AxisBelow(axis) | Self::AxisAbove(axis) => {
                (0..JoyAxis::MAX.ord()).contains(&axis)
            }
        }
    }

    /// The event for `InputMap`.
    pub fn event(self) -> Gd<InputEvent> {
        let mut event = match self {
            Self::Key(code) => {
                let mut key = InputEventKey::new_gd();
                key.set("physical_keycode", &code.to_variant());
                key.upcast()
            }
            Self::MouseButton(index) => {
                let mut click = InputEventMouseButton::new_gd();
                click.set("button_index", &index.to_variant());
                click.upcast()
            }
            Self::PadButton(index) => {
                let mut press = InputEventJoypadButton::new_gd();
                press.set("button_index", &index.to_variant());
                press.upcast()
            }
            Self::AxisBelow(axis) => tilt(axis, -1.0),
            Self::AxisAbove(axis) => tilt(axis, 1.0),
        };
        event.set_device(ANY_DEVICE);
        event
    }
}

fn tilt(axis: i32, value: f32) -> Gd<InputEvent> {
    let mut tilt = InputEventJoypadMotion::new_gd();
    tilt.set("axis", &axis.to_variant());
    tilt.set_axis_value(value);
    tilt.upcast()
}
