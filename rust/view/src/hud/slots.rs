//! Her stack, as her build: a slot for each animal, and the gifts that she is lent.

use coven_rules::{BuffId, Creature, DuetId, Level, SpeciesId};

use crate::Viewpoint;

/// One animal that gives her its gift.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the rest say it by their names")]
pub struct Slot {
    pub species: SpeciesId,
    pub level: Level,

    /// A baby has none yet.
    pub gift: Option<BuffId>,
    /// Whether one blow of its own opens those who are coming.
    pub is_a_counter: bool,
    pub is_in_a_duet: bool,
    /// It was beaten, and keeps out of the fight.
    pub is_resting: bool,
}

impl Slot {
    fn of(animal: &Creature, seat: Viewpoint) -> Self {
        let (night, config, species) = (seat.night, seat.night.config(), animal.species);
        let headliner = night
            .party()
            .gig()
            .and(night.headliner())
            .map(|legend| [legend.species; 2]);
        let foes = headliner.or_else(|| Some(night.coming_wave()?.gatecrashers.species));
        let is_grown = animal.level != Level::Baby;
        let mut duets = seat.witch.gifts.duets.iter();
        Self {
            species,
            level: animal.level,

            gift: config.buff_of(species).filter(|_| is_grown),
            is_a_counter: is_grown
                && foes
                    .into_iter()
                    .flatten()
                    .any(|foe| config.counters(species, foe)),
            is_in_a_duet: duets.any(|&duet| config.singers(duet).contains(&species)),
            is_resting: !animal.is_standing(),
        }
    }
}

/// Those that fill her slots, the top one first. A night from before there were slots may have more.
pub fn slots(seat: Viewpoint) -> impl Iterator<Item = Slot> {
    let stack = seat
        .night
        .stack_of(seat.witch)
        .rev()
        .take(seat.night.slots());
    stack.map(move |animal| Slot::of(animal, seat))
}

/// The residents that are lending her theirs.
pub fn lent(seat: Viewpoint) -> impl Iterator<Item = Slot> {
    let lenders = seat.witch.gifts.lenders.iter();
    lenders.filter_map(move |&id| Some(Slot::of(seat.night.creature(id)?, seat)))
}

/// A duet that `species` has with an animal of her stack, and that animal's species.
pub fn duet_with_stack(seat: Viewpoint, species: SpeciesId) -> Option<(DuetId, SpeciesId)> {
    let stack = seat.night.stack_of(seat.witch);
    let mut duets = seat.night.config().duets_of(species);
    duets.find(|&(_, partner)| stack.clone().any(|animal| animal.species == partner))
}
