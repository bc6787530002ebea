//! What the tutorial reads from a night: how she stands, and where to send her.

use coven_rules::{Area, Creature, Flight, Level, SpeciesId};
use glam::Vec2;
use godot::prelude::*;

use super::Night;
use crate::convert::vector2;

#[godot_api(secondary)]
impl Night {
    /// Whether she is over the trees, or on her way up.
    #[func]
    fn is_aloft(&self) -> bool {
        matches!(self.witch().flight, Flight::Rising(_) | Flight::Aloft)
    }

    /// Whether she has been knocked out, and has yet to come round.
    #[func]
    fn is_knocked_out(&self) -> bool {
        matches!(self.witch().flight, Flight::KnockedOut(_))
    }

    /// The nearest animal that letters could win over, if there is one.
    #[func]
    fn nearest_wild(&self) -> PackedVector2Array {
        let is_wild =
            |creature: &&Creature| creature.is_winnable() && creature.level != Level::Legend;
        let wild = self.rules().creatures().iter().filter(is_wild);
        self.nearest_of(wild.map(|creature| creature.body.place))
    }

    /// The nearest happy animal that she could leash, if there is one.
    #[func]
    fn nearest_rune(&self) -> PackedVector2Array {
        self.nearest_of(self.rules().creatures().iter().filter_map(Creature::rune))
    }

    /// The nearest sigil that she has set down, if there is one.
    #[func]
    fn nearest_post(&self) -> PackedVector2Array {
        self.nearest_of(self.rules().creatures().iter().filter_map(Creature::post))
    }

    /// The nearest ripe berry, if there is one.
    #[func]
    fn nearest_berry(&self) -> PackedVector2Array {
        let areas = self.rules().island().areas().iter();
        let bushes = areas.flat_map(|area| self.rules().bushes_of(area.id));
        self.nearest_of(bushes.filter(|bush| bush.is_ripe).map(|bush| bush.place))
    }

    /// The first stone along the line that the animal on top of her stack would fight for.
    #[func]
    fn stone_to_guard(&self) -> PackedVector2Array {
        let rules = self.rules();
        let top = self.witch().stack.last().and_then(|&id| rules.creature(id));
        let stone = top.and_then(|top| {
            self.areas_for(top.species)
                .find(|area| rules.party().is_wild(area.id))
        });
        stone.map(|area| vector2(area.stone)).into_iter().collect()
    }

    /// Whether an animal is posted within reach of a stone that it would fight for.
    #[func]
    fn has_a_guard(&self) -> bool {
        let reach = self.rules().config().leash.guard_radius;
        self.rules().creatures().iter().any(|creature| {
            creature.post().is_some_and(|post| {
                self.areas_for(creature.species)
                    .any(|area| area.stone.distance(post) <= reach)
            })
        })
    }

    /// The areas not yet lost whose animals are of another kind.
    fn areas_for(&self, species: SpeciesId) -> impl Iterator<Item = &Area> {
        let rules = self.rules();
        rules.island().areas().iter().filter(move |area| {
            let native = area.kind.map(|kind| rules.config().native_of(kind));
            let has_fallen = rules.party().soundsystem_of(area.id).has_fallen();
            native.is_some_and(|native| native != species) && !has_fallen
        })
    }

    fn nearest_of(&self, places: impl Iterator<Item = Vec2>) -> PackedVector2Array {
        let away = |place: &Vec2| place.distance_squared(self.witch().body.place);
        let nearest = places.min_by(|one, other| away(one).total_cmp(&away(other)));
        nearest.map(vector2).into_iter().collect()
    }
}
