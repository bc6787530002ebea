//! Brings a stored profile into line with the content that the game has now.

use std::collections::BTreeSet;

use coven_art::{Outfit, Wardrobe};
use coven_rules::Config;

use crate::config::items;
use crate::{Profile, ProfileConfig};

impl Profile {
    /// Drops whatever names content that does not exist, and returns those ids.
    pub fn fit(
        &mut self,
        config: &ProfileConfig,
        rules: &Config,
        wardrobe: &Wardrobe,
    ) -> BTreeSet<String> {
        let mut dropped = unknown_clothes(&self.outfit, wardrobe);
        let mut keep = |id: &String, is_known: bool| {
            if !is_known {
                dropped.insert(id.clone());
            }
            is_known
        };
        let is_species = |id: &str| rules.all_species().any(|(_, known)| known == id);
        let is_area = |id: &str| rules.all_area_kinds().any(|(_, known)| known == id);
        let is_milestone = |id: &str| config.knobs.milestones.iter().any(|known| known.id == id);
        let items = items(wardrobe);
        self.bestiary
            .species
            .retain(|id, _| keep(id, is_species(id)));
        self.bestiary.legends.retain(|id| keep(id, is_species(id)));
        self.bestiary.areas.retain(|id| keep(id, is_area(id)));
        self.milestones.retain(|id| keep(id, is_milestone(id)));
        self.prizes.retain(|id| keep(id, items.contains(id)));
        if self.outfit == Outfit::default() {
            self.outfit = wardrobe.usual.clone();
        }
        self.outfit = wardrobe.fit(&self.outfit);
        dropped
    }
}

fn unknown_clothes(outfit: &Outfit, wardrobe: &Wardrobe) -> BTreeSet<String> {
    let fitted = wardrobe.fit(outfit);
    let worn = outfit.wears.iter();
    let worn = worn.filter(|&(slot, option)| fitted.wears.get(slot) != Some(option));
    let worn = worn.map(|(slot, option)| format!("{slot}/{option}"));
    worn.chain(outfit.extras.difference(&fitted.extras).cloned())
        .collect()
}
