//! Species, gifts and duets, as the HUD, the map and the bestiary name them.

use coven_rules::{BuffId, Config, DuetId, SpeciesId};
use godot::prelude::*;

use crate::record::record;
use crate::wording::say;

record! {
    /// A species.
    pub struct Animal {
        id: GString,
        /// In English.
        name: GString,
        /// The ids of how it fights, and of who opens its heart with one blow.
        role: GString,
        weakness: GString,
    }

    /// A gift, or what a duet does, in the player's language.
    pub struct Buff {
        name: GString,
        text: GString,
    }

    /// A duet that one species could sing.
    pub struct Duet {
        effect: Option<Gd<Buff>>,
        partner: Option<Gd<Animal>>,
    }
}

impl Animal {
    pub fn of(species: SpeciesId, config: &Config) -> Gd<Self> {
        Gd::from_object(Self {
            id: config.species_id(species).into(),
            name: (&config.species(species).name).into(),
            role: config.role(species).id().into(),
            weakness: config.weakness(species).id().into(),
        })
    }
}

impl Buff {
    pub fn of(id: BuffId, config: &Config) -> Gd<Self> {
        let buff = config.buff(id);
        Self::worded(&buff.name, &buff.text)
    }

    pub fn of_duet(id: DuetId, config: &Config) -> Gd<Self> {
        let duet = config.duet(id);
        Self::worded(&duet.name, &duet.text)
    }

    /// `None` if the species gives nothing.
    pub fn given_by(species: SpeciesId, config: &Config) -> Option<Gd<Self>> {
        config.buff_of(species).map(|id| Self::of(id, config))
    }

    fn worded(name: &str, text: &str) -> Gd<Self> {
        let [name, text] = [name, text].map(|it| (&say(it, &[])).into());
        Gd::from_object(Self { name, text })
    }
}

impl Duet {
    pub fn of((id, partner): (DuetId, SpeciesId), config: &Config) -> Gd<Self> {
        Gd::from_object(Self {
            effect: Some(Buff::of_duet(id, config)),
            partner: Some(Animal::of(partner, config)),
        })
    }
}
