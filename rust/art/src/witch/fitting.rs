//! A witch's set, baked a clip at a time, for one who arrives while the game is running.

use super::{Outfit, Witch, pack};
use crate::{ArtConfig, BakeError, Clips, Density, SpriteSet};

/// The near set of [`bake_witch`](crate::bake_witch), as far as it has been drawn.
#[derive(Clone, Debug)]
pub struct Fitting {
    outfit: Outfit,
    clips: Clips,
    drawn: usize,
}

impl Fitting {
    /// Nothing is drawn yet.
    pub fn new(outfit: Outfit) -> Self {
        Self {
            outfit,
            clips: Clips::default(),
            drawn: 0,
        }
    }

    /// What it is a fitting of.
    pub fn outfit(&self) -> &Outfit {
        &self.outfit
    }

    /// Draws the next clip. False if none was left.
    pub fn draw_more(&mut self, config: &ArtConfig) -> bool {
        let Some((name, facing, clip)) = config.poses.of_her_set().nth(self.drawn) else {
            return false;
        };
        let witch = Witch::wearing(config, &self.outfit);
        let easel = witch.easel(Density::Near, facing);
        easel.add(&mut self.clips, &name, clip);
        self.drawn += 1;
        true
    }

    /// Draws whatever is left, and packs the set.
    pub fn finish(mut self, config: &ArtConfig) -> Result<SpriteSet, BakeError> {
        while self.draw_more(config) {}
        pack(config, &self.outfit, &self.clips)
    }
}
