//! What a witch wears, and the choices that the creator offers.

use std::collections::{BTreeMap, BTreeSet};

use coven_core::{Seed, Stream};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Hsv;

/// A witch's genome. Everything is named by id, so a saved outfit outlives a change of wardrobe.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Outfit {
    /// The option worn in each of the wardrobe's slots.
    pub wears: BTreeMap<String, String>,
    /// The extras that are worn.
    pub extras: BTreeSet<String>,
    /// The value of each slider.
    pub sliders: BTreeMap<String, f32>,
    /// The colour of each part.
    pub colours: BTreeMap<String, Hsv>,
}

/// The range of one of the creator's sliders.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Slider {
    /// Its least value.
    #[schemars(range(min = -90, max = 90))]
    pub min: f32,
    /// Its greatest value.
    #[schemars(range(min = -90, max = 90))]
    pub max: f32,
}

/// Everything that the creator offers.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Wardrobe {
    /// The options for each slot, in the order shown. Each is the piece called `slot/option`.
    pub slots: BTreeMap<String, Vec<String>>,
    /// What may be added freely. Each sets the dial of its name to 1.
    pub extras: Vec<String>,
    /// The sliders. Each sets the dial of its name to its distance from the usual outfit's value.
    pub sliders: BTreeMap<String, Slider>,
    /// What she wears until it is changed. Its colours are the parts that can be dyed.
    pub usual: Outfit,
    /// What the sliders' samples wear besides, so that every slider shows.
    pub(super) slider_samples_wear: BTreeMap<String, String>,
    /// The skins that guests are dealt.
    #[schemars(length(min = 1))]
    skins: Vec<Hsv>,
    /// The natural hair colours that guests are dealt.
    #[schemars(length(min = 1))]
    hair_colours: Vec<Hsv>,
}

impl Wardrobe {
    /// `outfit` made whole: what it lacks or this wardrobe does not offer is as in the usual one.
    pub fn fit(&self, outfit: &Outfit) -> Outfit {
        let mut fitted = self.usual.clone();
        for (slot, worn) in &mut fitted.wears {
            let offered = |option: &&String| self.offers(slot, option);
            if let Some(option) = outfit.wears.get(slot).filter(offered) {
                worn.clone_from(option);
            }
        }
        for (name, value) in &mut fitted.sliders {
            if let Some((slider, wanted)) = self.sliders.get(name).zip(outfit.sliders.get(name)) {
                *value = wanted.max(slider.min).min(slider.max);
            }
        }
        for (part, colour) in &mut fitted.colours {
            *colour = outfit.colours.get(part).copied().unwrap_or(*colour);
        }
        fitted.extras.clone_from(&outfit.extras);
        fitted.extras.retain(|extra| self.extras.contains(extra));
        fitted
    }

    /// The usual outfit with one change: each option, each extra, and both ends of each slider.
    pub(super) fn samples(&self) -> Vec<(String, Outfit)> {
        let mut samples = Vec::new();
        let mut sample = |name: String, change: &dyn Fn(&mut Outfit)| {
            let mut outfit = self.usual.clone();
            change(&mut outfit);
            samples.push((name, outfit));
        };
        for (slot, options) in &self.slots {
            for option in options {
                sample(format!("{slot}/{option}"), &|outfit| {
                    outfit.wears.insert(slot.clone(), option.clone());
                });
            }
        }
        for extra in &self.extras {
            sample(format!("extra/{extra}"), &|outfit| {
                outfit.extras = [extra.clone()].into();
            });
        }
        for (name, slider) in &self.sliders {
            for (end, value) in [("min", slider.min), ("max", slider.max)] {
                sample(format!("{name}/{end}"), &|outfit| {
                    outfit.wears.extend(self.slider_samples_wear.clone());
                    outfit.sliders.insert(name.clone(), value);
                });
            }
        }
        samples
    }

    fn offers(&self, slot: &str, option: &String) -> bool {
        let options = self.slots.get(slot);
        options.is_some_and(|options| options.contains(option))
    }
}

impl Outfit {
    /// A guest: a dark hat, a cloak of a neighbouring hue and a top of the opposite one.
    pub fn random(wardrobe: &Wardrobe, seed: Seed) -> Self {
        const EXTRA_CHANCE: f32 = 0.18;
        /// Without it most guests would wear a joke, and few would look like witches.
        const USUAL_CHANCE: f32 = 0.4;
        /// The share of the way to either end that a slider may stray.
        const STRAY: f32 = 0.22;
        let mut luck = Stream::new(seed, "outfit");
        let mut outfit = wardrobe.usual.clone();
        for (slot, options) in wardrobe.slots.iter().filter(|(_, all)| !all.is_empty()) {
            if !luck.chance(USUAL_CHANCE) {
                let option = luck.pick(options).clone();
                outfit.wears.insert(slot.clone(), option);
            }
        }
        let extras = wardrobe.extras.iter().filter(|_| luck.chance(EXTRA_CHANCE));
        outfit.extras = extras.cloned().collect();
        for (name, slider) in &wardrobe.sliders {
            if let Some(value) = outfit.sliders.get_mut(name) {
                *value += (luck.between(slider.min, slider.max) - *value) * STRAY;
            }
        }
        outfit.dye_at_random(wardrobe, &mut luck);
        wardrobe.fit(&outfit)
    }

    fn dye_at_random(&mut self, wardrobe: &Wardrobe, luck: &mut Stream) {
        const DYED_HAIR_CHANCE: f32 = 0.4;
        let hue = luck.unit();
        let hair = if luck.chance(DYED_HAIR_CHANCE) {
            Hsv::new(luck.unit(), 0.55, 0.95)
        } else {
            *luck.pick(&wardrobe.hair_colours)
        };
        let colours = [
            ("hat", Hsv::new(hue, 0.55, 0.48)),
            ("cloak", Hsv::new(hue + luck.between(-0.1, 0.1), 0.6, 0.6)),
            ("top", Hsv::new(hue + 0.5, 0.6, 0.85)),
            ("band", Hsv::new(hue + 0.4, 0.75, 1.0)),
            ("scarf", Hsv::new(hue + 0.3, 0.6, 0.9)),
            ("legs", Hsv::new(luck.between(0.55, 0.85), 0.4, 0.5)),
            ("skin", *luck.pick(&wardrobe.skins)),
            ("hair", hair),
        ];
        let named = colours.map(|(part, colour)| (part.to_owned(), colour));
        self.colours.extend(named);
    }
}
