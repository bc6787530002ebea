//! Everything that a player or a bot can say to the rules in one step.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Something that she does on a press, or for `Throw` and `Truce`, while it is held.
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
    /// Call the drop, and with it her spell.
    Spell,
    /// The spell button was pressed on the drop, as she heard it: see [`Night::is_on_the_drop`](crate::Night::is_on_the_drop).
    OnTheDrop,
    /// While it is held, nothing attacks her. The tutorial holds it while she reads.
    Truce,
}

impl Button {
    fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// One step's input: small and quantised, so that a recording holds it exactly.
///
/// In JSON it is `[east, south, aim, buttons]`. Any values are sound: a stick is clamped, an aim
/// wraps, and an unknown button does nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Parts", into = "Parts")]
pub struct Controls {
    /// The stick, up to [`FULL_TILT`] either way.
    east: i8,
    south: i8,
    /// In [`AIM_STEPS`] to a turn, clockwise from east.
    aim: u16,
    /// A bit for each [`Button`] that is down.
    buttons: u8,
}

type Parts = (i8, i8, u16, u8);

const FULL_TILT: f32 = 31.0;
const AIM_STEPS: f32 = 720.0;

impl Controls {
    /// Whether these bring her down from her decks.
    pub fn leaves_decks(self) -> bool {
        self.has(Button::Rise) || self.stick() != Vec2::ZERO
    }

    /// With the stick pushed toward `stick`, whose length counts up to 1.
    #[must_use]
    pub fn flying(self, stick: Vec2) -> Self {
        let tilt = (stick.clamp_length_max(1.0) * FULL_TILT).round();
        Self {
            east: tilt.x as i8,
            south: tilt.y as i8,
            ..self
        }
    }

    /// With her aim along `direction`.
    #[must_use]
    pub fn aiming(self, direction: Vec2) -> Self {
        let steps = libm::atan2f(direction.y, direction.x) / TAU * AIM_STEPS;
        let aim = steps.round().rem_euclid(AIM_STEPS) as u16;
        Self { aim, ..self }
    }

    /// With `button` down as well.
    #[must_use]
    pub fn pressing(self, button: Button) -> Self {
        let buttons = self.buttons | button.bit();
        Self { buttons, ..self }
    }

    pub(crate) fn stick(self) -> Vec2 {
        (Vec2::new(self.east.into(), self.south.into()) / FULL_TILT).clamp_length_max(1.0)
    }

    pub(crate) fn aim(self) -> Vec2 {
        Vec2::from_angle(f32::from(self.aim) / AIM_STEPS * TAU)
    }

    /// Whether `button` is down.
    pub fn has(self, button: Button) -> bool {
        self.buttons & button.bit() != 0
    }

    /// Whether the stick and every button are let go.
    pub(crate) fn is_at_rest(self) -> bool {
        (self.east, self.south, self.buttons & !Button::Truce.bit()) == (0, 0, 0)
    }

    /// With the buttons of `earlier` down as well.
    #[must_use]
    pub fn with_buttons_of(self, earlier: Self) -> Self {
        let buttons = self.buttons | earlier.buttons;
        Self { buttons, ..self }
    }

    /// What is still held once a step has used the presses.
    #[must_use]
    pub fn held(self) -> Self {
        let buttons = self.buttons & (Button::Throw.bit() | Button::Truce.bit());
        Self { buttons, ..self }
    }

    /// Without an aim that nothing uses, so that an idle cursor does not fill a recording.
    #[must_use]
    pub fn without_idle_aim(self) -> Self {
        let aims = self.has(Button::Throw) || self.has(Button::Blink);
        if aims { self } else { Self { aim: 0, ..self } }
    }
}

impl From<Parts> for Controls {
    fn from((east, south, aim, buttons): Parts) -> Self {
        Self {
            east,
            south,
            aim,
            buttons,
        }
    }
}

impl From<Controls> for Parts {
    fn from(controls: Controls) -> Self {
        let Controls {
            east,
            south,
            aim,
            buttons,
        } = controls;
        (east, south, aim, buttons)
    }
}
