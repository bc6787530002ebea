//! Where sprites come from, and where their pixels go.

use coven_art::{
    ArtConfig, BakeError, Density, Frame, Outfit, Puppet, PuppetPart, SpriteSet, Stance,
};
use glam::{IVec2, Vec2};

/// A sprite set that the atlas wants.
#[derive(Clone, Debug, PartialEq)]
pub enum SetRequest {
    /// By the name that it is baked under.
    Named(String),
    /// The near set of a witch in any outfit but the usual one.
    Witch(Outfit),
}

impl SetRequest {
    /// Draws the set from its genome.
    pub fn bake(&self, art: &ArtConfig) -> Result<SpriteSet, BakeError> {
        match self {
            Self::Named(name) => coven_art::bake(art, name),
            Self::Witch(outfit) => coven_art::bake_witch(art, outfit, Density::Near),
        }
    }
}

/// What an [`Atlas`](super::Atlas) needs of its host.
pub trait SpriteSource {
    /// Whether the file of that set is still being downloaded. To ask is to want it soon.
    fn is_awaiting(&self, _set: &str) -> bool {
        false
    }

    /// One answer for each request, in order. They come together so as to be baked side by side.
    fn fetch(&mut self, requests: &[SetRequest]) -> Vec<Result<Sprites, BakeError>>;

    /// Does a frame's share of the work on a set that is slow to make. True once fetching it is quick.
    fn prepare(&mut self, _request: &SetRequest) -> bool {
        true
    }

    /// Puts half of one of [`SpriteSet::pages`] on a layer of the texture.
    fn store_layer(&mut self, layer: u8, pixels: &[u8]);

    /// Replaces the palettes: a row of [`INKS`](super::INKS) for each layer, with each ink's finish in alpha.
    fn store_inks(&mut self, rgba: &[u8]);

    /// Says why a set cannot be shown. The picture goes on without it.
    fn report(&mut self, set: &str, cause: &str);
}

/// A source with no art and no graphics card. Every frame of every clip is the same blank box.
#[derive(Clone, Copy, Debug, Default)]
pub struct NullSprites;

impl NullSprites {
    /// What it gives for every set.
    pub fn blanks() -> Sprites {
        Sprites(None)
    }
}

impl SpriteSource for NullSprites {
    fn fetch(&mut self, requests: &[SetRequest]) -> Vec<Result<Sprites, BakeError>> {
        requests.iter().map(|_| Ok(Self::blanks())).collect()
    }

    fn store_layer(&mut self, _: u8, _: &[u8]) {}

    fn store_inks(&mut self, _: &[u8]) {}

    fn report(&mut self, _: &str, _: &str) {}
}

/// The frames of one set, or [`NullSprites`]' blanks.
pub struct Sprites(Option<(SpriteSet, Option<Puppet>)>);

/// About the size of a witch, standing on its pivot.
const BLANK: Frame = Frame {
    page: 0,
    x: 0,
    y: 0,
    width: 48,
    height: 48,
    pivot: IVec2::new(24, 48),
};

impl From<SpriteSet> for Sprites {
    fn from(set: SpriteSet) -> Self {
        let puppet = Puppet::new(&set).ok();
        Self(Some((set, puppet)))
    }
}

impl Sprites {
    pub(crate) fn set(&self) -> Option<&SpriteSet> {
        self.0.as_ref().map(|(set, _)| set)
    }

    pub(super) fn without_pages(self) -> Self {
        Self(self.0.map(|(set, puppet)| (set.without_pages(), puppet)))
    }

    /// No frames if the set lacks it.
    pub(crate) fn clip(&self, name: &str) -> &[Frame] {
        self.set()
            .map_or(&[BLANK; 2], |set| set.clip(name).unwrap_or_default())
    }

    /// How many clips have a name that ends so. Blanks have one of everything.
    pub(crate) fn clips_ending(&self, suffix: &str) -> usize {
        let clips = self.set().into_iter().flat_map(SpriteSet::clips);
        clips
            .filter(|(name, _)| name.ends_with(suffix))
            .count()
            .max(1)
    }

    /// The first of a list of places, in pixels from a pivot.
    pub(crate) fn point(&self, name: &str) -> Option<Vec2> {
        self.set()
            .map_or(Some(Vec2::ZERO), |set| set.points(name)?.first().copied())
    }

    /// The pixels across and up of its creature standing still; `None` if it holds no creature.
    pub(crate) fn creature_size(&self, level: coven_art::Level) -> Option<IVec2> {
        match &self.0 {
            Some((_, puppet)) => Some(puppet.as_ref()?.size(level).unwrap_or_default()),
            None => Some(IVec2::new(BLANK.width.into(), BLANK.height.into())),
        }
    }

    /// Gives `draw` the parts of its creature, from back to front.
    pub(crate) fn pose(&self, stance: &Stance, mut draw: impl FnMut(PuppetPart)) {
        match &self.0 {
            Some((_, Some(puppet))) => puppet.pose(stance, draw),
            Some((_, None)) => {}
            None => draw(PuppetPart {
                frame: BLANK,
                offset: IVec2::ZERO,
                mirrored: false,
            }),
        }
    }
}
