//! Sprites, as they are put down.

use coven_art::Frame;
use glam::{IVec2, UVec2, Vec2, Vec3};

use super::{Depicts, INSTANCE, instance};
use crate::picture::PageLayers;

/// Depths beyond the island's width, which sort a sprite over or under the whole scene.
const ABOVE_EVERYTHING: f32 = 1e4;
const UNDER_EVERYTHING: f32 = -1e4;

/// How a sprite takes the light, and what its tint does. The numbers are those of `sprite.gdshader`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lighting {
    /// By the moon and the lamps. Its tint is red.
    Scenery = 0,
    /// Scenery that is dark below, and catches the moon on top. Its tint is its neon.
    Crown = 1,
    /// As drawn. Its tint is red.
    Unlit = 2,
    /// Only its silhouette, as a shadow.
    Shadow = 3,
    /// Only its silhouette, in its neon.
    Ghost = 4,
    /// A dancer. This and the rest are figures, which are never too dark to read. Its tint mutes it.
    Reveller = 5,
    /// With no rim. Its tint mutes it.
    Harmless = 6,
    /// Bright, with a dark rim. Its tint mutes it.
    Friend = 7,
    /// With a red rim inside a dark one. Its tint is the plum and crimson of the hostile.
    Foe = 8,
    /// With a thick white rim round a dark one. Nothing is drawn over it but another. Its tint is red.
    Witch = 9,
    /// A legend at peace, which is so large that it takes the light as scenery does.
    Legend = 10,
    /// A witch who has company, whose rim is her neon.
    BadgedWitch = 11,
}

/// One sprite.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// Where its pixels are on their page.
    pub frame: Frame,
    /// Where that page is in the atlas.
    pub layers: PageLayers,
    /// Where its pivot goes: east, up and south, in metres.
    pub spot: Vec3,
    /// Moves the pivot, in the sprite's own pixels.
    pub offset: Vec2,
    /// Screen pixels to each of its own; a negative width mirrors it.
    pub scale: Vec2,
    /// Larger is drawn later.
    pub depth: f32,
    /// From 0 to 1.
    pub opacity: f32,
    /// This also gives its rim.
    pub lighting: Lighting,
    /// The colour of those of its pixels that are neon. A foe has none, and all its colours are multiplied by this.
    pub neon: Vec3,
    /// From 0 to 1. Its lighting says toward what.
    pub tint: f32,
    /// How far it is flashed white.
    pub flash: f32,
    /// How many parts of the same figure come just before it. Its outline never crosses them.
    pub part: u8,
    /// The height, in its own pixels, above which a trunk fades away, or a friend is still a foe.
    pub changes_above: Option<f32>,
    /// Nothing is drawn by this.
    pub depicts: Depicts,
    /// The pixels that it leans to the right for each pixel down.
    shear: f32,
}

impl Stamp {
    pub(crate) fn new(frame: Frame, layers: PageLayers, spot: Vec3, scale: f32) -> Self {
        Self {
            frame,
            layers,
            spot,
            offset: Vec2::ZERO,
            scale: Vec2::splat(scale),
            depth: spot.z,
            opacity: 1.0,
            lighting: Lighting::Scenery,
            neon: Vec3::ONE,
            tint: 0.0,
            flash: 0.0,
            part: 0,
            changes_above: None,
            depicts: Depicts::Scenery,
            shear: 0.0,
        }
    }

    pub(crate) fn mirror(&mut self, is_mirrored: bool) -> &mut Self {
        self.scale.x = self.scale.x.abs() * if is_mirrored { -1.0 } else { 1.0 };
        self
    }

    pub(crate) fn fade(&mut self, opacity: f32) -> &mut Self {
        self.opacity *= opacity.clamp(0.0, 1.0);
        self
    }

    pub(crate) fn neon(&mut self, neon: Vec3) -> &mut Self {
        self.neon = neon;
        self
    }

    pub(crate) fn shift(&mut self, pixels: Vec2) -> &mut Self {
        self.offset += pixels;
        self
    }

    pub(crate) fn lit_as(&mut self, lighting: Lighting) -> &mut Self {
        self.lighting = lighting;
        self
    }

    /// Lowers it into the ground by that many of its own pixels.
    pub(crate) fn sink(&mut self, pixels: f32) -> &mut Self {
        /// Whatever lies below its pivot goes under faster, so that nothing vanishes at once.
        const ROOTS: f32 = 3.0;
        let (pixels, height) = (pixels.round(), f32::from(self.frame.height));
        let showing = (self.frame.pivot.y as f32 - pixels).max(height - ROOTS * pixels);
        self.frame.height = showing.clamp(0.0, height) as u16;
        self.shift(Vec2::Y * pixels)
    }

    /// Draws it over the whole scene.
    pub(crate) fn on_top(&mut self) -> &mut Self {
        self.depth += ABOVE_EVERYTHING;
        self
    }

    /// Its silhouette, `length` times as tall, lying under everything that stands.
    pub(crate) fn shadow(&self, darkness: f32, length: f32, shear: f32) -> Self {
        Self {
            scale: self.scale * Vec2::new(1.0, -length),
            shear,
            depth: UNDER_EVERYTHING,
            opacity: self.opacity * darkness,
            lighting: Lighting::Shadow,
            changes_above: None,
            depicts: Depicts::Scenery,
            ..*self
        }
    }

    /// Its top left and bottom right, in screen pixels from its spot.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let start = self.start();
        let size = Vec2::new(self.frame.width.into(), self.frame.height.into());
        let end = start + size * self.scale;
        let lean = |corner: Vec2| corner + Vec2::X * corner.y * self.shear;
        (lean(start.min(end)), lean(start.max(end)))
    }

    /// The pixel of its page that is drawn `pixel` from its spot, if any is. A lean is ignored.
    pub fn texel_at(&self, pixel: IVec2) -> Option<UVec2> {
        let (frame, within) = (
            self.frame,
            (pixel.as_vec2() + 0.5 - self.start()) / self.scale,
        );
        let size = Vec2::new(frame.width.into(), frame.height.into());
        let is_within = within.cmpge(Vec2::ZERO).all() && within.cmplt(size).all();
        is_within.then(|| UVec2::new(frame.x.into(), frame.y.into()) + within.as_uvec2())
    }

    /// Where its first pixel goes.
    fn start(&self) -> Vec2 {
        (self.offset * self.scale.abs() - self.frame.pivot.as_vec2() * self.scale).round()
    }

    /// As `sprite.gdshader` reads it.
    pub fn instance(&self) -> [f32; INSTANCE] {
        /// Two numbers below this share one float, which holds them exactly.
        const PAIR: f32 = 1024.0;
        let frame = self.frame;
        let pair = |low: u16, high: u16| f32::from(low) + f32::from(high) * PAIR;
        let source = Vec3::new(
            pair(frame.x, frame.y),
            pair(frame.width, frame.height),
            self.layers.packed(),
        );
        let row_of = |height| frame.pivot.y as f32 - height;
        let change = self.changes_above.map_or(-PAIR, row_of);
        let columns = [
            source,
            self.start().extend(change),
            self.scale.extend(self.shear),
            self.spot,
        ];
        let custom = [
            self.lighting as u8 as f32,
            self.tint,
            self.flash,
            self.part.into(),
        ];
        instance(columns, self.neon, self.opacity, custom)
    }
}
