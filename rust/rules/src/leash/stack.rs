//! Her stack: a few slots, with one animal of each species.

use glam::Vec2;

use super::{Resident, move_in, move_out};
use crate::{
    BuffId, Creature, CreatureId, DuetId, Happening, Leash, Night, Side, Witch, WitchId, legend,
};

/// What taking an animal would mean for her.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    /// The gift of its species, which a baby gives once it has grown.
    pub gift: Option<BuffId>,
    /// The animal that would be posted to make room.
    pub displaces: Option<CreatureId>,
    /// A duet whose other half she would still be carrying.
    pub duet: Option<DuetId>,
}

impl Night {
    /// The animals that a stack holds.
    pub fn slots(&self) -> usize {
        self.config.leash.slots + usize::from(self.party().extra_slots)
    }

    /// What taking `animal` would mean for her.
    pub fn offer(&self, witch: &Witch, animal: &Creature) -> Offer {
        let stack = self.stack_of(witch);
        let kin = stack.clone().find(|other| other.species == animal.species);
        let top = witch
            .stack
            .last()
            .filter(|_| witch.stack.len() >= self.slots());
        let displaces = kin.map(|kin| kin.id).or(top.copied());
        let staying = stack.filter(|other| Some(other.id) != displaces);
        let mut duets = self.config.duets_of(animal.species);
        let duet =
            duets.find(|&(_, partner)| staying.clone().any(|other| other.species == partner));
        Offer {
            gift: self.config.buff_of(animal.species),
            displaces,
            duet: duet.map(|(duet, _)| duet),
        }
    }
}

/// Whoever makes room for it is posted where it was.
pub(super) fn take(night: &mut Night, id: WitchId, animal: CreatureId) {
    let creature = &night.state.creatures[animal];
    let place = creature.post().unwrap_or(creature.body.place);
    let displaced = night.offer(night.witch(id), creature).displaces;
    move_out(night, animal);
    if let Some(displaced) = displaced {
        post(night, id, displaced, place);
    }
    night.state.witches[id.index()].stack.push(animal);
    let animal = tie(night, animal, id, None).who();
    let here = night.witch(id).body.place;
    night
        .events
        .push(Happening::Leashed { animal, by: id }.at(here));
}

pub(super) fn post(night: &mut Night, id: WitchId, animal: CreatureId, place: Vec2) {
    night.state.witches[id.index()]
        .stack
        .retain(|&other| other != animal);
    legend::fulfil_dream(night, id, animal);
    let resident = move_in(night, animal, place);
    set_down(night, id, animal, place, resident);
}

/// She has left, and each follower is posted at its place in her posse. None finishes a quest, or
/// turns a resident out.
pub(crate) fn post_the_stack(night: &mut Night, id: WitchId) {
    for rank in (0..night.witch(id).stack.len()).rev() {
        let animal = night.witch(id).stack[rank];
        let place = night.witch(id).place_for(animal, &night.config);
        let place = night.island().ashore(place);
        let has_room = night.residence_at(place).is_some_and(|area| {
            night.party().residents_of(area).count() < night.config.leash.residents.most
        });
        let resident = has_room.then(|| move_in(night, animal, place)).flatten();
        set_down(night, id, animal, place, resident);
    }
    night.state.witches[id.index()].stack.clear();
}

fn set_down(
    night: &mut Night,
    id: WitchId,
    animal: CreatureId,
    place: Vec2,
    resident: Option<Resident>,
) {
    let (resident_of, place) = (
        resident.map(|it| it.area),
        resident.map_or(place, |it| it.post),
    );
    let animal = tie(night, animal, id, Some(place)).who();
    night.events.push(
        Happening::Posted {
            animal,
            by: id,
            resident_of,
        }
        .at(place),
    );
}

fn tie(night: &mut Night, animal: CreatureId, witch: WitchId, post: Option<Vec2>) -> &Creature {
    let creature = &mut night.state.creatures[animal];
    let travelling = creature.is_travelling();
    creature.side = Side::Leashed(Leash {
        witch,
        post,
        travelling,
    });
    creature
}
