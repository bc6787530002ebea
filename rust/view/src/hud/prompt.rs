//! What the sigil button will do, and what that would mean for her.

use coven_rules::{AreaId, BuffId, CreatureId, DuetId, Level, SigilAction, SpeciesId};

use crate::Viewpoint;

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
    pub loses: Option<SpeciesId>,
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
        let with_partner = |duet| {
            config
                .duets_of(taken?.species)
                .find(|&(other, _)| other == duet)
        };
        Some(Self {
            deed,
            animal: animal.map(|animal| (animal.species, animal.level)),
            gift: animal.and_then(|animal| config.buff_of(animal.species)),
            loses: offer.and_then(|offer| Some(night.creature(offer.displaces?)?.species)),
            duet: offer.and_then(|offer| with_partner(offer.duet?)),
            area: if let SigilAction::Gate(area) = action {
                Some(area)
            } else {
                None
            },
        })
    }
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
