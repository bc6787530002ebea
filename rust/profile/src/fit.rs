//! Shows a stored profile through the content that the game has now.
//!
//! What it names that the game lacks stays where it is, so storing it again cannot lose any.

use std::collections::{BTreeMap, BTreeSet};

use coven_art::{Outfit, Wardrobe};
use coven_rules::Config;

use crate::config::items;
use crate::{Measure, Profile, ProfileConfig};

/// How many of the bestiary's entries are of content that the game lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hidden {
    pub species: usize,
    pub legends: usize,
    pub areas: usize,
    pub duets: usize,
}

impl Profile {
    /// Hides whatever names content that does not exist, and returns those ids.
    pub fn fit(
        &mut self,
        config: &ProfileConfig,
        rules: &Config,
        wardrobe: &Wardrobe,
    ) -> BTreeSet<String> {
        let species = || rules.all_species().map(|(_, id)| id);
        let areas = rules.all_area_kinds().map(|(_, id)| id);
        let areas = lacking(&self.bestiary.areas, areas);
        let duets = lacking(&self.bestiary.duets, rules.all_duets().map(|(_, id)| id));
        let legends = lacking(&self.bestiary.legends, species());
        let species = lacking(self.bestiary.species.keys(), species());
        self.hidden = Hidden {
            species: species.len(),
            legends: legends.len(),
            areas: areas.len(),
            duets: duets.len(),
        };
        let milestones = config.knobs.milestones.iter().map(|it| it.id.as_str());
        let records = self.records.keys().filter(|id| !Measure::is_id(id));
        let hidden = [
            species,
            legends,
            areas,
            duets,
            lacking(&self.milestones, milestones),
            lacking(&self.prizes, items(wardrobe).iter().map(String::as_str)),
            records.cloned().collect(),
            self.choices.unknown(),
            unknown_clothes(&self.outfit, wardrobe),
        ];
        hidden.into_iter().flatten().collect()
    }

    /// Her outfit as it shows: whatever `wardrobe` lacks is as in the usual one.
    pub fn worn(&self, wardrobe: &Wardrobe) -> Outfit {
        match self.outfit == Outfit::default() {
            true => wardrobe.usual.clone(),
            false => wardrobe.fit(&self.outfit),
        }
    }

    /// Changes what shows to `wanted`. Each part that looks the same stays as it was stored.
    pub fn dress(&mut self, wanted: &Outfit, wardrobe: &Wardrobe) {
        let (before, after) = (self.worn(wardrobe), wardrobe.fit(wanted));
        if before == after {
            return;
        }
        let outfit = &mut self.outfit;
        if *outfit == Outfit::default() {
            outfit.clone_from(&before);
        }
        take_changes(&mut outfit.wears, &before.wears, after.wears);
        take_changes(&mut outfit.sliders, &before.sliders, after.sliders);
        take_changes(&mut outfit.colours, &before.colours, after.colours);
        outfit.extras.retain(|it| !before.extras.contains(it));
        outfit.extras.extend(after.extras);
    }
}

fn take_changes<T: PartialEq>(
    stored: &mut BTreeMap<String, T>,
    before: &BTreeMap<String, T>,
    after: BTreeMap<String, T>,
) {
    let is_changed = |(name, value): &(String, T)| before.get(name) != Some(value);
    stored.extend(after.into_iter().filter(is_changed));
}

fn lacking<'a>(
    named: impl IntoIterator<Item = &'a String>,
    known: impl IntoIterator<Item = &'a str>,
) -> Vec<String> {
    let known: BTreeSet<&str> = known.into_iter().collect();
    let lacking = named.into_iter().filter(|id| !known.contains(id.as_str()));
    lacking.cloned().collect()
}

fn unknown_clothes(outfit: &Outfit, wardrobe: &Wardrobe) -> Vec<String> {
    let fitted = wardrobe.fit(outfit);
    let worn = outfit.wears.iter();
    let worn = worn.filter(|&(slot, option)| fitted.wears.get(slot) != Some(option));
    let unknown = [
        worn.map(|(slot, option)| format!("{slot}/{option}"))
            .collect(),
        outfit.extras.difference(&fitted.extras).cloned().collect(),
        lacking(
            outfit.sliders.keys(),
            fitted.sliders.keys().map(String::as_str),
        ),
        lacking(
            outfit.colours.keys(),
            fitted.colours.keys().map(String::as_str),
        ),
    ];
    unknown.concat()
}
