//! Which soundsystems are under siege. The HUD, the map and the conductor all ask, every frame.

use std::cell::RefCell;
use std::rc::Rc;

use coven_rules::{Night as Rules, Soundsystem, SoundsystemId};
use godot::prelude::*;

use super::Night;
use crate::convert::vector2;

/// The last answer, and the step that it is for.
#[derive(Default)]
pub struct Sieges(RefCell<(u64, Rc<[SoundsystemId]>)>);

impl Sieges {
    fn of(&self, rules: &Rules) -> Rc<[SoundsystemId]> {
        let (step, besieged) = &mut *self.0.borrow_mut();
        if *step != rules.clock().steps() {
            (*step, *besieged) = (
                rules.clock().steps(),
                rules.sieges().map(|it| it.id).collect(),
            );
        }
        Rc::clone(besieged)
    }
}

#[godot_api(secondary)]
impl Night {
    /// The soundsystems under siege, nearest first, with home as one place.
    #[func]
    fn sieges(&self) -> PackedVector2Array {
        let (island, here) = (self.rules().island(), self.witch().body.place);
        let mut stones: Vec<_> = self
            .besieged()
            .map(|soundsystem| island.area(soundsystem.area).stone)
            .collect();
        stones.dedup();
        stones.sort_by(|one, other| one.distance(here).total_cmp(&other.distance(here)));
        stones.into_iter().map(vector2).collect()
    }

    /// The soundsystems and speakers that the enraged are at, worked out once a step.
    pub fn besieged(&self) -> impl Iterator<Item = &Soundsystem> {
        let ids = self.sieges.of(self.rules());
        (0..ids.len()).map(move |index| self.rules().party().soundsystem(ids[index]))
    }
}
