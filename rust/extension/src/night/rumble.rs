//! What a seat's hands feel of the last frame.

use godot::prelude::*;

use super::Seat;
use crate::record::record;

record! {
    /// One shake of a pad or a phone.
    pub struct Jolt {
        /// From 0 to 1.
        strength: f32,
        seconds: f32,
    }
}

#[godot_api(secondary)]
impl Seat {
    /// The strongest of the last frame; null if there was none.
    #[func]
    fn jolt(&self) -> Option<Gd<Jolt>> {
        let knobs = &self.content().look.rumble;
        let felt = self.view(|seat| knobs.felt(seat))?;
        Some(Gd::from_object(Jolt {
            strength: felt.strength,
            seconds: felt.seconds,
        }))
    }
}
