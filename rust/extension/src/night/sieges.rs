//! Which soundsystems are under siege. The HUD, the map and the conductor all ask, every frame.

use std::cell::RefCell;
use std::rc::Rc;

use coven_rules::{Night as Rules, Side, Soundsystem, SoundsystemId};
use godot::prelude::*;

use super::Night;
use crate::convert::vector2;

/// An enraged animal this near a soundsystem is besieging it.
const SIEGE_WITHIN: f32 = 45.0;

/// The last answer, and the step that it is for.
#[derive(Default)]
pub struct Sieges(RefCell<(u64, Rc<[SoundsystemId]>)>);

impl Sieges {
    fn of(&self, rules: &Rules) -> Rc<[SoundsystemId]> {
        let (step, besieged) = &mut *self.0.borrow_mut();
        if *step != rules.clock().steps() {
            (*step, *besieged) = (rules.clock().steps(), find(rules));
        }
        Rc::clone(besieged)
    }
}

fn find(rules: &Rules) -> Rc<[SoundsystemId]> {
    let creatures = rules.stirring_creatures().iter();
    let enraged =
        creatures.filter(|creature| creature.side == Side::Enraged && creature.is_standing());
    let places: Vec<_> = enraged.map(|creature| creature.body.place).collect();
    let is_besieged = |soundsystem: &&Soundsystem| {
        let mut distances = places.iter().map(|place| place.distance(soundsystem.place));
        distances.any(|distance| distance < SIEGE_WITHIN)
    };
    let besieged = rules.party().playing().filter(is_besieged);
    besieged.map(|soundsystem| soundsystem.id).collect()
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
