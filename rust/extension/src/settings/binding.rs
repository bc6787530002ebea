//! Between Godot's input events and the controls that are stored.

use coven_saves::settings::Binding;
use godot::classes::{
    InputEvent, InputEventJoypadButton, InputEventJoypadMotion, InputEventKey,
    InputEventMouseButton,
};
use godot::prelude::*;

/// What `InputMap` takes to mean every keyboard, mouse and pad.
const ANY_DEVICE: i32 = -1;

/// The control that an event came from, if it is one that can be bound.
pub fn of(event: &Gd<InputEvent>) -> Option<Binding> {
    let binding = match_class! { event.clone(),
    key @ InputEventKey => Some(Binding::Key(key.get_physical_keycode().ord())),
    click @ InputEventMouseButton => Some(Binding::MouseButton(click.get_button_index().ord())),
    press @ InputEventJoypadButton => Some(Binding::PadButton(press.get_button_index().ord())),
    tilt @ InputEventJoypadMotion => Some(if tilt.get_axis_value() < 0.0 {
        Binding::AxisBelow(tilt.get_axis().ord())
    } else {
        Binding::AxisAbove(tilt.get_axis().ord())
    }),
    _ => None,
    };
    binding.filter(|binding| binding.exists())
}

/// The event for `InputMap`.
pub fn event_of(binding: Binding) -> Gd<InputEvent> {
    let mut event = match binding {
        Binding::Key(code) => {
            let mut key = InputEventKey::new_gd();
            key.set("physical_keycode", &code.to_variant());
            key.upcast()
        }
        Binding::MouseButton(index) => {
            let mut click = InputEventMouseButton::new_gd();
            click.set("button_index", &index.to_variant());
            click.upcast()
        }
        Binding::PadButton(index) => {
            let mut press = InputEventJoypadButton::new_gd();
            press.set("button_index", &index.to_variant());
            press.upcast()
        }
        Binding::AxisBelow(axis) => tilt(axis, -1.0),
        Binding::AxisAbove(axis) => tilt(axis, 1.0),
    };
    event.set_device(ANY_DEVICE);
    event
}

fn tilt(axis: i32, value: f32) -> Gd<InputEvent> {
    let mut tilt = InputEventJoypadMotion::new_gd();
    tilt.set("axis", &axis.to_variant());
    tilt.set_axis_value(value);
    tilt.upcast()
}

#[cfg(test)]
mod tests {
    use godot::global::{JoyAxis, JoyButton, MouseButton};

    use super::*;

    #[test]
    fn the_stored_ranges_end_where_the_engines_do() {
        let ends =
            |make: fn(i32) -> Binding, last: i32| make(last).exists() && !make(last + 1).exists();
        assert!(ends(Binding::MouseButton, MouseButton::XBUTTON2.ord()));
        assert!(ends(Binding::PadButton, JoyButton::MAX.ord() - 1));
        assert!(ends(Binding::AxisAbove, JoyAxis::MAX.ord() - 1));
    }
}
