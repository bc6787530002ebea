//! The bestiary's entries: what the config says of each thing, and whether she has met it.

use coven_rules::{Config, Level, SpeciesId};
use godot::prelude::*;

use super::Profile;
use crate::convert::strings;
use crate::record::record;

/// An entry names at most this many species on either side of a match-up.
const RIVALS: usize = 4;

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

    /// What the bestiary says of a species and of its legend, by ids. Prose is in English.
    pub struct SpeciesNotes {
        build: GString,
        attack: GString,
        traits: PackedStringArray,
        counters: PackedStringArray,
        prey: PackedStringArray,
        /// How many she has won over.
        friends: u32,
        legend_attack: GString,
        /// Both are empty if its legend gives none.
        buff_name: GString,
        buff_text: GString,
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
        let (about, buff) = (
            rules.species(species),
            rules.buff_of(species).map(|it| rules.buff(it)),
        );
        Some(Gd::from_object(SpeciesNotes {
            build: about.class.id().into(),
            attack: rules.delivery(species, Level::Adult).kind().into(),
            traits: strings(about.traits.iter().map(|it| it.id())),
            counters: rivals(rules, |other| rules.edge(other, species, Level::Adult)),
            prey: rivals(rules, |other| rules.edge(species, other, Level::Adult)),
            friends: self
                .profile
                .bestiary()
                .species
                .get(&id)
                .copied()
                .unwrap_or_default(),
            legend_attack: about.legend.id().into(),
            buff_name: buff.map_or("", |buff| &buff.name).into(),
            buff_text: buff.map_or("", |buff| &buff.text).into(),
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

/// The species with an edge, greatest first, and of equals the strongest.
fn rivals(rules: &Config, edge: impl Fn(SpeciesId) -> f32) -> PackedStringArray {
    let worth = |species| rules.fighting_value(species, Level::Adult);
    let mut found: Vec<_> = rules
        .all_species()
        .filter(|&(other, _)| edge(other) > 1.0)
        .collect();
    found.sort_by(|&(one, _), &(other, _)| {
        edge(other)
            .total_cmp(&edge(one))
            .then(worth(other).total_cmp(&worth(one)))
    });
    strings(found.into_iter().take(RIVALS).map(|(_, id)| id))
}
