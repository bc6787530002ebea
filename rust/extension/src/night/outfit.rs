//! What she wears on a night, which its recording keeps.

use coven_art::Outfit;
use coven_rules::WitchId;
use godot::prelude::*;
use serde::Deserialize;

use super::Night;

#[godot_api(secondary)]
impl Night {
    /// Her outfit as JSON, as the profile gives its own.
    #[func]
    fn outfit_json(&self) -> String {
        serde_json::json!(self.outfit()).to_string()
    }
}

impl Night {
    /// Fitted to today's wardrobe, whatever a recording says; `None` for her usual one.
    pub fn outfit(&self) -> Option<Outfit> {
        self.outfit_of(self.own_witch)
    }

    pub fn outfit_of(&self, witch: WitchId) -> Option<Outfit> {
        let worn = Outfit::deserialize(self.session.label().outfits.get(witch.index())?).ok()?;
        Some(self.content.art.wardrobe.fit(&worn))
    }
}
