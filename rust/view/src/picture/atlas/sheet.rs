//! One set, once it is on the atlas.

use coven_art::{Density, Frame};
use coven_core::Seed;

use super::{PageLayers, Sprites};

pub struct Sheet {
    /// Without their pixels.
    pub sprites: Sprites,
    pub density: Density,
    pub(super) pages: Vec<PageLayers>,
    /// The second at which it was loaded.
    pub(super) arrived: f32,
}

impl Sheet {
    pub fn clip(&self, name: &str) -> &[Frame] {
        self.sprites.clip(name)
    }

    pub fn first(&self, clip: &str) -> Option<Frame> {
        self.clip(clip).first().copied()
    }

    /// The frame that is `phase` of the way through a looping clip.
    pub fn at_phase(&self, clip: &str, phase: f32) -> Option<Frame> {
        let clip = self.clip(clip);
        let index = (phase.rem_euclid(1.0) * clip.len() as f32) as usize;
        clip.get(index).or(clip.last()).copied()
    }

    /// The frame that `seed` picks from a clip of variants.
    pub fn variant(&self, clip: &str, seed: Seed) -> Option<Frame> {
        self.at_phase(clip, seed.unit())
    }

    pub fn layers_of(&self, frame: Frame) -> PageLayers {
        self.pages
            .get(usize::from(frame.page))
            .copied()
            .unwrap_or_default()
    }

    pub fn pixels_per_metre(&self) -> f32 {
        self.density.pixels_per_metre()
    }

    /// A set that arrives late fades in over `seconds`.
    pub fn opacity(&self, time: f32, seconds: f32) -> f32 {
        ((time - self.arrived) / seconds).clamp(0.0, 1.0)
    }
}
