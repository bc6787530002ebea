//! The bestiary's entries: what the config says of each thing, and whether she has met it.

use coven_rules::{Config, Level, SpeciesId};
use godot::prelude::*;

use super::Profile;
use crate::convert::strings;
use crate::night::{Animal, Buff, Duet};
use crate::record::record;

record! {
    /// A page of the bestiary. An animal's and a legend's `id` is the species'.
    pub struct BestiaryEntry {
        id: GString,
        /// In English.
        name: GString,
        is_met: bool,
        /// The ids of the kind of area where it is found, and of what lives there.
        area: GString,
        species: GString,
    }

    /// What the bestiary says of a species and of its legend, by ids.
    pub struct SpeciesNotes {
        build: GString,
        attack: GString,
        traits: PackedStringArray,
        /// With its role and its weakness.
        animal: Option<Gd<Animal>>,
        duets: Array<Gd<Duet>>,
        /// How many she has won over.
        friends: u32,
        legend_attack: GString,
        /// Null if it gives none.
        gift: Option<Gd<Buff>>,
    }
}

#[godot_api(secondary)]
impl Profile {
    #[func]
    fn species_entries(&self) -> Array<Gd<BestiaryEntry>> {
        self.entries_of_species(|id| self.profile.bestiary().species.contains_key(id))
    }

    #[func]
    fn legend_entries(&self) -> Array<Gd<BestiaryEntry>> {
        self.entries_of_species(|id| self.profile.bestiary().legends.contains(id))
    }

    #[func]
    fn area_entries(&self) -> Array<Gd<BestiaryEntry>> {
        let rules = &*self.content.rules;
        let entries = rules.all_area_kinds().map(|(kind, id)| BestiaryEntry {
            id: id.into(),
            name: (&rules.area_kind(kind).name).into(),
            is_met: self.profile.bestiary().areas.contains(id),
            area: id.into(),
            species: rules.species_id(rules.native_of(kind)).into(),
        });
        entries.map(Gd::from_object).collect()
    }

    /// Null if there is no such species.
    #[func]
    fn notes_on(&self, id: String) -> Option<Gd<SpeciesNotes>> {
        let rules = &*self.content.rules;
        let (species, _) = rules.all_species().find(|(_, other)| *other == id)?;
        let about = rules.species(species);
        Some(Gd::from_object(SpeciesNotes {
            build: about.class.id().into(),
            attack: rules.delivery(species, Level::Adult).kind().into(),
            traits: strings(about.traits.iter().map(|it| it.id())),
            animal: Some(Animal::of(species, rules)),
            duets: rules
                .duets_of(species)
                .map(|duet| Duet::of(duet, rules))
                .collect(),
            friends: self
                .profile
                .bestiary()
                .species
                .get(&id)
                .copied()
                .unwrap_or_default(),
            legend_attack: about.legend.id().into(),
            gift: Buff::given_by(species, rules),
        }))
    }

    fn entries_of_species(&self, is_met: impl Fn(&str) -> bool) -> Array<Gd<BestiaryEntry>> {
        let rules = &*self.content.rules;
        let entries = rules.all_species().map(|(species, id)| BestiaryEntry {
            id: id.into(),
            name: (&rules.species(species).name).into(),
            is_met: is_met(id),
            area: home_of(rules, species).into(),
            species: id.into(),
        });
        entries.map(Gd::from_object).collect()
    }
}

/// The id of the first kind of area where it lives, or `home`.
fn home_of(rules: &Config, species: SpeciesId) -> &str {
    let mut kinds = rules.all_area_kinds();
    kinds
        .find(|&(kind, _)| rules.native_of(kind) == species)
        .map_or("home", |(_, id)| id)
}
