//! Everything that a player or a bot can say to the rules in one step.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Something that she does on a press, or for `Throw`, while it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Throw letters.
    Throw,
    /// Dodge.
    Blink,
    /// Rise to the treetops, or land.
    Rise,
    /// Pick up or set down.
    Sigil,
    /// Bring the bottom of the stack to the top.
    Cycle,
    /// Cast the night's spell.
    Spell,
}

/// One step's input: small and quantised, so that a recording holds it exactly.
///
/// In JSON it is `[east, south, aim, buttons]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controls(i8, i8, u16, u8);

const FULL_TILT: f32 = 31.0;
const AIM_STEPS: f32 = 720.0;

impl Controls {
    /// With the stick pushed toward `stick`, whose length counts up to 1.
    #[must_use]
    pub fn flying(self, stick: Vec2) -> Self {
        let tilt = (stick.clamp_length_max(1.0) * FULL_TILT).round();
        Self(tilt.x as i8, tilt.y as i8, self.2, self.3)
    }

    /// With her aim along `direction`.
    #[must_use]
    pub fn aiming(self, direction: Vec2) -> Self {
        let steps = libm::atan2f(direction.y, direction.x) / TAU * AIM_STEPS;
        Self(
            self.0,
            self.1,
            steps.round().rem_euclid(AIM_STEPS) as u16,
            self.3,
        )
    }

    /// With `button` down as well.
    #[must_use]
    pub fn pressing(self, button: Button) -> Self {
        Self(self.0, self.1, self.2, self.3 | 1 << button as u8)
    }

    pub(crate) fn stick(self) -> Vec2 {
        (Vec2::new(self.0.into(), self.1.into()) / FULL_TILT).clamp_length_max(1.0)
    }

    pub(crate) fn aim(self) -> Vec2 {
        Vec2::from_angle(f32::from(self.2) / AIM_STEPS * TAU)
    }

    pub(crate) fn has(self, button: Button) -> bool {
        self.3 & 1 << button as u8 != 0
    }

    /// Whether the stick and every button are let go.
    pub(crate) fn is_at_rest(self) -> bool {
        (self.0, self.1, self.3) == (0, 0, 0)
    }

    /// With the buttons of `earlier` down as well.
    pub(crate) fn with_buttons_of(self, earlier: Self) -> Self {
        Self(self.0, self.1, self.2, self.3 | earlier.3)
    }

    /// What is still held once a step has used the presses.
    pub(crate) fn held(self) -> Self {
        Self(self.0, self.1, self.2, self.3 & 1 << Button::Throw as u8)
    }

    /// Without an aim that nothing uses, so that an idle cursor does not fill a recording.
    pub(crate) fn without_idle_aim(self) -> Self {
        let aims = self.has(Button::Throw) || self.has(Button::Blink);
        Self(self.0, self.1, if aims { self.2 } else { 0 }, self.3)
    }
}
