//! The bestiary's entries: what the config says of each thing, and whether she has met it.

use coven_rules::{Config, Level, SpeciesId};
use godot::prelude::*;

use super::Profile;
use crate::convert::{strings, word};

/// An entry names at most this many species on either side of a match-up.
const RIVALS: usize = 4;

#[godot_api(secondary)]
impl Profile {
    /// Each species' `id`, `name`, `is_met`, `friends`, `area`, `class`, `attack` and `traits`, and
    /// the ids of the species that are its `counters` and its `prey`.
    #[func]
    fn species_entries(&self) -> Array<VarDictionary> {
        let rules = &*self.content.rules;
        let entries = rules.all_species().map(|(species, id)| {
            let (about, friends) = (rules.species(species), self.profile.bestiary().species.get(id));
            vdict! {
                "id" => id,
                "name" => about.name.as_str(),
                "is_met" => friends.is_some(),
                "friends" => friends.copied().unwrap_or_default(),
                "area" => home_of(rules, species),
                "class" => word(about.class),
                "attack" => serde_json::json!(rules.delivery(species, Level::Adult))["kind"].as_str().unwrap_or_default(),
                "traits" => &strings(about.traits.iter().map(word)),
                "counters" => &rivals(rules, |other| rules.edge(other, species, Level::Adult)),
                "prey" => &rivals(rules, |other| rules.edge(species, other, Level::Adult)),
            }
        });
        entries.collect()
    }

    /// Each legend's species `id`, `name`, `is_met`, `area` and `attack`, and its `gift` and `gift_text`.
    #[func]
    fn legend_entries(&self) -> Array<VarDictionary> {
        let rules = &*self.content.rules;
        let entries = rules.all_species().map(|(species, id)| {
            let gift = rules.buff_of(species).map(|buff| rules.buff(buff));
            vdict! {
                "id" => id,
                "name" => rules.species(species).name.as_str(),
                "is_met" => self.profile.bestiary().legends.contains(id),
                "area" => home_of(rules, species),
                "attack" => word(rules.species(species).legend),
                "gift" => gift.map_or("", |buff| buff.name.as_str()),
                "gift_text" => gift.map_or("", |buff| buff.text.as_str()),
            }
        });
        entries.collect()
    }

    /// Each kind of area's `id`, `name` and `is_met`, and the id of its `species`.
    #[func]
    fn area_entries(&self) -> Array<VarDictionary> {
        let rules = &*self.content.rules;
        let entries = rules.all_area_kinds().map(|(kind, id)| {
            vdict! {
                "id" => id,
                "name" => rules.area_kind(kind).name.as_str(),
                "is_met" => self.profile.bestiary().areas.contains(id),
                "species" => self.content.species_id(rules.native_of(kind)),
            }
        });
        entries.collect()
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
