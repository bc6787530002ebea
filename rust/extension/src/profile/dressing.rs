//! What the creator reads and changes. It sees only the part of her outfit that the wardrobe has.

use coven_art::{Hsv, Outfit};
use coven_core::Seed;
use godot::prelude::*;

use super::Profile;
use crate::convert::strings;
use crate::record::record;

record! {
    /// The ids of all that the wardrobe can change.
    pub struct WardrobeParts {
        slots: PackedStringArray,
        extras: PackedStringArray,
        sliders: PackedStringArray,
        colours: PackedStringArray,
    }
}

record! {
    /// One of the wardrobe's sliders, and where she has it.
    pub struct WardrobeSlider {
        least: f32,
        greatest: f32,
        value: f32,
    }
}

#[godot_api(secondary)]
impl Profile {
    #[func]
    fn wardrobe(&self) -> Gd<WardrobeParts> {
        let wardrobe = &self.content.art.wardrobe;
        Gd::from_object(WardrobeParts {
            slots: strings(wardrobe.slots.keys()),
            extras: strings(&wardrobe.extras),
            sliders: strings(wardrobe.sliders.keys()),
            colours: strings(wardrobe.usual.colours.keys()),
        })
    }

    /// All that can go in a slot, locked or not.
    #[func]
    fn options_for(&self, slot: String) -> PackedStringArray {
        strings(
            self.content
                .art
                .wardrobe
                .slots
                .get(&slot)
                .into_iter()
                .flatten(),
        )
    }

    /// What is in a slot.
    #[func]
    fn worn(&self, slot: String) -> String {
        self.outfit().wears.get(&slot).cloned().unwrap_or_default()
    }

    /// Puts an option in a slot, unless it is locked.
    #[func]
    fn wear(&mut self, slot: String, option: String) {
        if self.owns(&slot, &option) {
            self.alter(|outfit| drop(outfit.wears.insert(slot, option)));
        }
    }

    /// The extras that she wears.
    #[func]
    fn extras(&self) -> PackedStringArray {
        strings(&self.outfit().extras)
    }

    /// Puts an extra on, or takes it off.
    #[func]
    fn toggle_extra(&mut self, extra: String) {
        self.alter(|outfit| {
            if !outfit.extras.remove(&extra) {
                outfit.extras.insert(extra);
            }
        });
    }

    /// Null if a mod has removed it, or left it no range.
    #[func]
    fn slider(&self, name: String) -> Option<Gd<WardrobeSlider>> {
        let range = self.content.art.wardrobe.sliders.get(&name)?;
        let slider = WardrobeSlider {
            least: range.min,
            greatest: range.max,
            value: self.outfit().sliders.remove(&name)?,
        };
        (range.min < range.max).then(|| Gd::from_object(slider))
    }

    /// Sets a slider, within its range.
    #[func]
    fn slide(&mut self, name: String, value: f32) {
        self.alter(|outfit| outfit.sliders.extend([(name, value)]));
    }

    /// A part's hue, saturation and value.
    #[func]
    fn colour(&self, part: String) -> Vector3 {
        let colour = self.outfit().colours.remove(&part);
        colour.map_or(Vector3::ZERO, |colour| Vector3::from_array(colour.into()))
    }

    /// Sets them.
    #[func]
    fn dye(&mut self, part: String, colour: Vector3) {
        self.alter(|outfit| {
            outfit
                .colours
                .extend([(part, Hsv::from(colour.to_array()))])
        });
    }

    /// Dresses her at random, in what she has unlocked.
    #[func]
    fn roll_outfit(&mut self, roll: u32) {
        let rolled = self.rolled(roll);
        self.alter(|outfit| *outfit = rolled);
    }

    /// Such an outfit as JSON, for a guest. It has that hat, unless the hat is locked.
    #[func]
    fn guest_outfit_json(&self, roll: u32, hat: String) -> String {
        let mut outfit = self.rolled(roll);
        if self.owns("hat", &hat) {
            outfit.wears.insert("hat".to_owned(), hat);
        }
        serde_json::json!(self.content.art.wardrobe.fit(&outfit)).to_string()
    }

    /// Her outfit as JSON, for `restore_outfit`.
    #[func]
    fn outfit_json(&self) -> String {
        serde_json::json!(self.outfit()).to_string()
    }

    /// Goes back to an earlier outfit, or with no JSON, to the usual one.
    #[func]
    fn restore_outfit(&mut self, json: String) {
        let usual = self.content.art.wardrobe.usual.clone();
        self.alter(|outfit| *outfit = serde_json::from_str(&json).unwrap_or(usual));
    }

    /// Her outfit as it is stored, hidden things included, for `revert_outfit`.
    #[func]
    fn outfit_snapshot(&self) -> String {
        serde_json::json!(self.profile.outfit).to_string()
    }

    /// Makes her outfit exactly as it was.
    #[func]
    fn revert_outfit(&mut self, snapshot: String) {
        match serde_json::from_str(&snapshot) {
            Ok(outfit) => self.profile.outfit = outfit,
            Err(error) => godot_error!("That is no snapshot of an outfit: {error}"),
        }
    }
}

impl Profile {
    fn owns(&self, slot: &str, option: &str) -> bool {
        self.profile
            .lock_on(&format!("{slot}/{option}"), &self.content.profile)
            .is_none()
    }

    fn rolled(&self, roll: u32) -> Outfit {
        let mut hers = self.content.art.wardrobe.clone();
        for (slot, options) in &mut hers.slots {
            options.retain(|option| self.owns(slot, option));
        }
        Outfit::random(&hers, Seed(roll.into()))
    }

    fn alter(&mut self, change: impl FnOnce(&mut Outfit)) {
        let mut outfit = self.outfit();
        change(&mut outfit);
        self.profile.dress(&outfit, &self.content.art.wardrobe);
    }
}
