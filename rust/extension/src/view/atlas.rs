//! The `SpriteAtlas` class: the sprites of one night, which all of its views can share.

use coven_rules::{Setup, WitchId};
use coven_view::picture::Atlas;
use godot::prelude::*;
use serde_json::Value;

use super::textures::AtlasTextures;
use crate::night::Night;

/// The sprite sets that are loaded for a night, and the textures that they are on.
#[derive(GodotClass)]
#[class(no_init)]
pub struct SpriteAtlas {
    pub(super) sets: Atlas,
    pub(super) textures: AtlasTextures,
    /// The second of the last picture, from which a late set fades in.
    pub(super) time: f32,
    night: Gd<Night>,
    /// What the night's label gave each witch when she was dressed. `None` while she is gone.
    worn: [Option<Value>; Setup::MOST_WITCHES],
}

#[godot_api]
impl SpriteAtlas {
    #[func]
    pub fn of(night: Gd<Night>) -> Gd<Self> {
        let shown = night.bind();
        let mut atlas = Self {
            sets: Atlas::new(shown.rules(), &shown.content().art),
            textures: AtlasTextures::new(shown.content().clone()),
            time: 0.0,
            night: night.clone(),
            worn: Default::default(),
        };
        atlas.dress_newcomers(Atlas::dress);
        Gd::from_object(atlas)
    }

    /// Loads a little of what its views lack. Call it once they have all been drawn.
    #[func]
    pub fn end_frame(&mut self) {
        let night = self.night.bind();
        self.sets
            .end_frame(&mut self.textures, night.rules(), self.time);
    }

    /// For before a picture is painted, so that none asks for a whole outfit at once.
    pub(super) fn follow_the_roster(&mut self) {
        self.dress_newcomers(Atlas::dress_gradually);
    }

    fn dress_newcomers(&mut self, dress: fn(&mut Atlas, WitchId, coven_art::Outfit)) {
        let night = self.night.bind();
        let outfits = &night.session().label().outfits;
        for (witch, worn) in WitchId::all().zip(&mut self.worn) {
            let labelled = outfits.get(witch.index()).unwrap_or(&Value::Null);
            let wanted = night.on_the_island(witch).map(|_| labelled);
            if wanted == worn.as_ref() {
                continue;
            }
            *worn = wanted.cloned();
            if wanted.is_some() {
                let usual = || night.content().art.wardrobe.usual.clone();
                let outfit = night.outfit_of(witch).unwrap_or_else(usual);
                dress(&mut self.sets, witch, outfit);
            }
        }
    }
}
