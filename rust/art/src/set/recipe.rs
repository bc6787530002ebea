//! Which sets there are, how each is drawn, and when it is stale.

use coven_core::Fingerprint;
use serde::Serialize;

use super::{Clips, SpriteSet};
use crate::ArtConfig;

/// Every generator: a function that lists the recipes for its sets.
const GENERATORS: &[fn(&ArtConfig) -> Vec<Recipe<'_>>] = &[
    // One line for each.
    crate::area::recipes,
    crate::cel::recipes,
    crate::creature::recipes,
    crate::mark::recipes,
    crate::prop::recipes,
    crate::witch::recipes,
];

/// The height from which a set is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Density {
    /// On the ground.
    Near,
    /// From the treetops, with half as many pixels each way.
    Far,
}

impl Density {
    /// Art pixels to the metre.
    pub fn pixels_per_metre(self) -> f32 {
        10.7 * self.scale()
    }

    /// A length in pixels, as a share of the same length seen on the ground.
    pub fn scale(self) -> f32 {
        match self {
            Self::Near => 1.0,
            Self::Far => 0.5,
        }
    }

    /// The name of the set `subject` at this density.
    pub fn set_name(self, subject: &str) -> String {
        match self {
            Self::Near => subject.to_owned(),
            Self::Far => format!("{subject}@far"),
        }
    }
}

/// Why a set could not be baked.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BakeError {
    /// No generator draws it.
    #[error("there is no set \"{0}\"")]
    Unknown(String),
    /// The game should have been built with it, and does not bake what it ships.
    #[error("the set \"{0}\" is missing or damaged; bake the art again")]
    NotBaked(String),
    /// A genome asks for more than a page can hold.
    #[error(
        "a frame of \"{clip}\" is {width} x {height} pixels, larger than a page; make it smaller"
    )]
    TooLarge {
        /// The clip that holds the frame.
        clip: String,
        /// Its width in pixels.
        width: i32,
        /// Its height in pixels.
        height: i32,
    },
}

/// How to draw one subject.
pub struct Recipe<'a> {
    subject: String,
    densities: &'static [Density],
    genome: Fingerprint,
    draw: Box<dyn Fn(Density) -> Clips + 'a>,
}

impl<'a> Recipe<'a> {
    /// The set `subject`. `genome` is all the config that `draw` reads, palette and style aside.
    pub fn new(
        subject: impl Into<String>,
        genome: &impl Serialize,
        draw: impl Fn(Density) -> Clips + 'a,
    ) -> Self {
        Self {
            subject: subject.into(),
            densities: &[Density::Near],
            genome: Fingerprint::of(genome),
            draw: Box::new(draw),
        }
    }

    /// The same, and `subject@far` as well.
    #[must_use]
    pub fn with_far(mut self) -> Self {
        self.densities = &[Density::Near, Density::Far];
        self
    }

    /// The set `subject@far` in its place.
    #[must_use]
    pub fn only_far(mut self) -> Self {
        self.densities = &[Density::Far];
        self
    }

    fn sets(&self) -> impl Iterator<Item = (String, Density)> {
        let named = |&density: &Density| (density.set_name(&self.subject), density);
        self.densities.iter().map(named)
    }
}

impl ArtConfig {
    /// The name of every set.
    pub fn set_names(&self) -> Vec<String> {
        self.set_keys().into_iter().map(|(name, _)| name).collect()
    }

    /// Every set's name and key. A baked set with another key is stale.
    pub fn set_keys(&self) -> Vec<(String, Fingerprint)> {
        let mut keys = Vec::new();
        for recipe in self.recipes() {
            let key = self.key_for(recipe.genome);
            keys.extend(recipe.sets().map(|(name, _)| (name, key)));
        }
        keys
    }

    pub(crate) fn key_for(&self, genome: Fingerprint) -> Fingerprint {
        Fingerprint::of(&(env!("GENERATOR_HASH"), genome, self.look()))
    }

    /// The unpacked sprites of a set, and its key.
    pub(crate) fn draw(&self, set_name: &str) -> Result<(Clips, Fingerprint), BakeError> {
        let drawn = self.recipes().find_map(|recipe| {
            let (_, density) = recipe.sets().find(|(name, _)| name == set_name)?;
            Some(((recipe.draw)(density), self.key_for(recipe.genome)))
        });
        drawn.ok_or_else(|| BakeError::Unknown(set_name.to_owned()))
    }

    fn recipes(&self) -> impl Iterator<Item = Recipe<'_>> {
        GENERATORS.iter().flat_map(|generator| generator(self))
    }
}

/// Draws and packs the set called `set_name`.
pub fn bake(config: &ArtConfig, set_name: &str) -> Result<SpriteSet, BakeError> {
    let (clips, key) = config.draw(set_name)?;
    SpriteSet::pack(&clips, key)
}
