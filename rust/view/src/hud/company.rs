//! Who is in the morning's group picture.

use coven_rules::{LegendState, Level, SpeciesId};

use crate::Viewpoint;

/// Her stack from the top down, and then the legends that are on her side.
pub fn company(seat: Viewpoint) -> impl Iterator<Item = (SpeciesId, Level)> {
    let stack = seat.night.stack_of(seat.witch).rev();
    let animals = stack.filter(|animal| animal.level != Level::Legend);
    let legends = seat.night.legends().iter();
    let friends = legends.filter(|it| matches!(it.state, LegendState::Won | LegendState::Happy));
    animals
        .map(|animal| (animal.species, animal.level))
        .chain(friends.map(|legend| (legend.species, Level::Legend)))
}
