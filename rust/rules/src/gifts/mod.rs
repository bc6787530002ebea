//! Her animals are her powers: the gifts of those that she carries, and of residents that lend theirs.

mod duets;

use serde::{Deserialize, Serialize};

use crate::capacity::refilled;
use crate::motion::nearest;
use crate::{
    BuffId, Creature, CreatureId, DuetId, GainedBuff, Happening, Level, Night, Presence, SpeciesId,
    Witch, WitchId,
};
pub(crate) use duets::play_duets;

/// What her animals give her.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Gifts {
    /// Those that she has now.
    pub held: Vec<BuffId>,
    /// The duets that are formed.
    pub duets: Vec<DuetId>,
    /// The residents that are lending her theirs, nearest first.
    pub lenders: Vec<CreatureId>,
    /// Every different one that she has had tonight, a legend's too.
    pub known: Vec<BuffId>,
}

impl Gifts {
    /// A copy of `other`, in the memory that this had.
    pub(crate) fn refilled(&mut self, other: &Self) -> Self {
        Self {
            held: refilled(&mut self.held, &other.held),
            duets: refilled(&mut self.duets, &other.duets),
            lenders: refilled(&mut self.lenders, &other.lenders),
            known: refilled(&mut self.known, &other.known),
        }
    }

    /// True if it is new to her.
    fn learn(&mut self, gift: BuffId) -> bool {
        let is_new = !self.known.contains(&gift);
        self.known.extend(is_new.then_some(gift));
        is_new
    }
}

impl Night {
    /// The animals of her stack, the top one last.
    pub fn stack_of<'a>(
        &'a self,
        witch: &'a Witch,
    ) -> impl DoubleEndedIterator<Item = &'a Creature> + Clone {
        witch
            .stack
            .iter()
            .filter_map(|&animal| self.creature(animal))
    }

    /// The grown animals that fill her slots, from the top.
    pub(crate) fn carried<'a>(
        &'a self,
        witch: &'a Witch,
    ) -> impl Iterator<Item = &'a Creature> + Clone {
        let in_slots = self.stack_of(witch).rev().take(self.slots());
        in_slots.filter(|animal| animal.level != Level::Baby)
    }

    /// Whether she carries, or is lent, an adult of `species`.
    pub fn has_adult(&self, witch: &Witch, species: SpeciesId) -> bool {
        self.givers(witch, &witch.gifts)
            .any(|animal| animal.species == species && animal.level >= Level::Adult)
    }

    fn givers<'a>(
        &'a self,
        witch: &'a Witch,
        gifts: &'a Gifts,
    ) -> impl Iterator<Item = &'a Creature> {
        let lenders = gifts
            .lenders
            .iter()
            .filter_map(|&animal| self.creature(animal));
        self.carried(witch).chain(lenders)
    }

    /// The nearest resident that has something to add to what she has in `gifts`.
    fn next_lender(&self, witch: &Witch, gifts: &Gifts) -> Option<CreatureId> {
        let (here, within) = (witch.body.place, self.config.leash.residents.lend_within);
        let residents = self.party().residents().iter();
        let near = residents.filter(|resident| {
            resident.post.distance(here) <= within && self.party().is_playing(resident.area)
        });
        nearest(near.filter_map(|resident| {
            let animal = self.creature(resident.animal)?;
            let is_matched =
                |other: &Creature| other.species == animal.species && other.level >= animal.level;
            let adds = animal.level != Level::Baby && !self.givers(witch, gifts).any(is_matched);
            adds.then_some((animal.id, resident.post.distance(here)))
        }))
    }
}

/// On each beat, so that a gift is lent or lost in time with the music.
pub(crate) fn review_gifts(night: &mut Night) {
    if night.clock().is_on(1.0) {
        for id in night.witch_ids() {
            if night.witch(id).presence.is_here() {
                reckon_gifts(night, id);
            }
        }
    }
}

pub(crate) fn reckon_gifts(night: &mut Night, id: WitchId) {
    let mut gifts = std::mem::take(&mut night.state.witches[id.index()].gifts);
    let mut events = std::mem::take(&mut night.events);
    let (witch, config) = (night.witch(id), &night.config);
    gifts.lenders.clear();
    while witch.presence != Presence::Gone
        && gifts.lenders.len() < config.leash.residents.lenders
        && let Some(lender) = night.next_lender(witch, &gifts)
    {
        gifts.lenders.push(lender);
    }
    let mut has_changed = false;
    for (buff, _) in config.all_buffs() {
        let is_given = |animal: &Creature| config.buff_of(animal.species) == Some(buff);
        let is_held = night.givers(witch, &gifts).any(is_given);
        has_changed |= set_membership(&mut gifts.held, buff, is_held);
        if is_held && gifts.learn(buff) {
            events.push(Happening::BuffGained { witch: id, buff }.at(witch.body.place));
        }
    }
    for (duet, _) in config.all_duets() {
        let is_formed = config.singers(duet).iter().all(|&species| {
            let mut givers = night.givers(witch, &gifts);
            givers.any(|animal| animal.species == species && animal.level >= Level::Adult)
        });
        if set_membership(&mut gifts.duets, duet, is_formed) && is_formed {
            events.push(Happening::DuetFormed { witch: id, duet }.at(witch.body.place));
        }
    }
    night.events = events;
    let witch = &mut night.state.witches[id.index()];
    witch.gifts = gifts;
    if has_changed {
        witch.reckon_talents(&night.odds, &night.config);
    }
}

/// True if that changed the list.
fn set_membership<T: PartialEq>(list: &mut Vec<T>, item: T, is_member: bool) -> bool {
    let has_changed = list.contains(&item) != is_member;
    match (has_changed, is_member) {
        (true, true) => list.push(item),
        (true, false) => list.retain(|other| *other != item),
        (false, _) => {}
    }
    has_changed
}

/// Gives her a buff for the rest of the night.
pub(crate) fn grant_buff(night: &mut Night, id: WitchId, gained: GainedBuff) {
    let witch = &mut night.state.witches[id.index()];
    witch.buffs.push(gained);
    witch.gifts.learn(gained.buff);
    witch.reckon_talents(&night.odds, &night.config);
    if witch.presence.is_here() {
        let buff = gained.buff;
        night
            .events
            .push(Happening::BuffGained { witch: id, buff }.at(witch.body.place));
    }
}

/// Gives a newcomer what the legends have given. The first witch has all of that, after the buffs
/// that she began with.
pub(crate) fn catch_up_on_buffs(night: &mut Night, id: WitchId) {
    let own = night.setup().witches[WitchId::FIRST.index()].buffs.len();
    for index in own..night.witch(WitchId::FIRST).buffs.len() {
        grant_buff(night, id, night.witch(WitchId::FIRST).buffs[index]);
    }
}
