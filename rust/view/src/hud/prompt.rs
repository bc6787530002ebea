//! What the sigil button will do, and what that would mean for her.

use coven_rules::{AreaId, BuffId, Creature, CreatureId, DuetId, Level, SigilAction, SpeciesId};
use smallvec::SmallVec;

use crate::Viewpoint;
use crate::guidance::Guidance;

/// What the sigil button will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "as in `SigilAction`")]
pub enum Deed {
    TakeHat,
    TakeSigil,
    TakeRune,
    Post,
    /// Post it where it will be a resident.
    MoveIn,
    /// Post it for the legend that dreams of it.
    GiveDream,
    TakeRelic,
    GiveRelic,
    TooCrowded,
    CallWave,
    Gate,
    GateHome,
}

/// The deed, with whatever she should know before she does it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prompt {
    /// What it is.
    pub deed: Deed,
    /// The animal that she would take or post.
    pub animal: Option<(SpeciesId, Level)>,
    /// That animal's gift.
    pub gift: Option<BuffId>,
    /// The animal that would be posted to make room for it.
    pub displaces: Option<SpeciesId>,
    /// The gift that she would no longer carry.
    pub loses: Option<BuffId>,
    /// A duet that it has with one that she would keep, and that one.
    pub duet: Option<(DuetId, SpeciesId)>,
    /// The area whose gate it is.
    pub area: Option<AreaId>,
}

impl Prompt {
    /// `None` if the button would do nothing.
    pub fn of(seat: Viewpoint) -> Option<Self> {
        let (night, witch, config) = (seat.night, seat.witch, seat.night.config());
        let action = night.sigil_action(witch.id)?;
        let (deed, animal) = deed_of(action, seat);
        let animal = animal.and_then(|id| night.creature(id));
        let taken = animal.filter(|_| matches!(deed, Deed::TakeRune | Deed::TakeSigil));
        let offer = taken.map(|animal| night.offer(witch, animal));
        let displaced = offer.and_then(|offer| night.creature(offer.displaces?));
        let has_another_gift = |old: &&Creature| {
            let is_replaced =
                |new: &Creature| new.species == old.species && new.level != Level::Baby;
            old.level != Level::Baby && !taken.is_some_and(is_replaced)
        };
        let with_partner = |duet| {
            config
                .duets_of(taken?.species)
                .find(|&(other, _)| other == duet)
        };
        Some(Self {
            deed,
            animal: animal.map(|animal| (animal.species, animal.level)),
            gift: animal.and_then(|animal| config.buff_of(animal.species)),
            displaces: displaced.map(|animal| animal.species),
            loses: displaced
                .filter(has_another_gift)
                .and_then(|animal| config.buff_of(animal.species)),
            duet: offer.and_then(|offer| with_partner(offer.duet?)),
            area: if let SigilAction::Gate(area) = action {
                Some(area)
            } else {
                None
            },
        })
    }
}

/// Whether she has stopped flying and throwing, as she does to choose a place for a sigil.
pub fn is_at_rest(seat: Viewpoint, knobs: &Guidance) -> bool {
    seat.witch.body.velocity.length() < knobs.resting_below && !seat.witch.throwing.is_running()
}

/// The happy animals near her whose runes are worth a label: the most grown of each species, and
/// of those the nearest, unless she carries one as good.
pub fn runes<'a>(seat: Viewpoint<'a>, knobs: &Guidance) -> SmallVec<[&'a Creature; 16]> {
    let (night, witch) = (seat.night, seat.witch);
    let away = |animal: &Creature| animal.body.place.distance(witch.body.place);
    let is_news = |animal: &Creature| {
        let mut stack = night.stack_of(witch);
        !stack.any(|hers| hers.species == animal.species && hers.level >= animal.level)
    };
    let is_offered = |animal: &&Creature| {
        animal.rune().is_some() && away(animal) <= knobs.runes_named_within && is_news(animal)
    };
    let outranks = |one: &Creature, other: &Creature| {
        one.level > other.level || (one.level == other.level && away(one) < away(other))
    };
    let mut runes: SmallVec<[&Creature; 16]> = SmallVec::new();
    if !witch.can_act() || night.party().is_over() {
        return runes;
    }
    for animal in night.stirring_creatures().iter().filter(is_offered) {
        match runes.binary_search_by_key(&animal.species, |it| it.species) {
            Ok(kin) if outranks(animal, runes[kin]) => runes[kin] = animal,
            Ok(_) => {}
            Err(place) => runes.insert(place, animal),
        }
    }
    runes
}

fn deed_of(action: SigilAction, seat: Viewpoint) -> (Deed, Option<CreatureId>) {
    let (night, here) = (seat.night, seat.witch.body.place);
    let is_dreamt_of = |id| {
        night
            .legend_at(here)
            .zip(night.creature(id))
            .is_some_and(|(legend, animal)| legend.is_dreaming_of(animal.species))
    };
    match action {
        SigilAction::TakeHat => (Deed::TakeHat, None),
        SigilAction::TakeSigil(animal) => (Deed::TakeSigil, Some(animal)),
        SigilAction::TakeRune(animal) => (Deed::TakeRune, Some(animal)),
        SigilAction::Post(animal) if is_dreamt_of(animal) => (Deed::GiveDream, Some(animal)),
        SigilAction::Post(animal) if night.residence_at(here).is_some() => {
            (Deed::MoveIn, Some(animal))
        }
        SigilAction::Post(animal) => (Deed::Post, Some(animal)),
        SigilAction::TakeRelic(_) => (Deed::TakeRelic, None),
        SigilAction::GiveRelic(_) => (Deed::GiveRelic, None),
        SigilAction::TooCrowded => (Deed::TooCrowded, None),
        SigilAction::CallWave => (Deed::CallWave, None),
        SigilAction::Gate(AreaId::HOME) => (Deed::GateHome, None),
        SigilAction::Gate(_) => (Deed::Gate, None),
    }
}
