//! The patches that a snail leaves, which slow its foes.

use serde::{Deserialize, Serialize};

use super::{Blow, Reach};
use crate::{Circle, Night, Side, Timer};

/// Each patch looks for foes once in this many steps; its slow outlasts the wait.
const STEPS_PER_LOOK: u32 = 6;

/// A patch of slime.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Slime {
    /// Where it lies.
    pub patch: Circle,
    /// The time until it dries.
    pub left: Timer,
    pub(crate) blow: Blow,
}

impl Slime {
    /// The side of whoever left it.
    pub fn side(&self) -> Side {
        self.blow.attacker.side
    }
}

pub(crate) fn slow_in_slime(night: &mut Night) {
    let step = night.clock().world_step();
    night.state.slime.retain_mut(|slime| !slime.left.run(step));
    for index in 0..night.state.slime.len() {
        if night.clock().is_turn(index as u32, STEPS_PER_LOOK) {
            let Slime { patch, blow, .. } = night.state.slime[index];
            night.strike_within(Reach::circle(patch.centre, patch.radius), blow);
        }
    }
}
