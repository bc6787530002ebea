//! One frame's worth of sprites, marks and lights, laid out as the shaders read them.

use coven_art::Frame;
use coven_core::Seed;
use glam::{Vec2, Vec3};

use super::atlas::Sheet;

/// Floats in one MultiMesh instance: a transform, a colour and custom data.
pub const INSTANCE: usize = 20;

/// A MultiMesh's colour and custom data have only 16 bits, so whatever must be exact travels in
/// the four columns of its transform.
fn instance(
    [a, b, c, d]: [Vec3; 4],
    colour: Vec3,
    opacity: f32,
    custom: [f32; 4],
) -> [f32; INSTANCE] {
    let rows = [
        [a.x, b.x, c.x, d.x],
        [a.y, b.y, c.y, d.y],
        [a.z, b.z, c.z, d.z],
        colour.extend(opacity).into(),
        custom,
    ];
    rows.as_flattened().try_into().expect("five rows of four")
}

/// How a sprite takes the light. The numbers are those of `sprite.gdshader`.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Lighting {
    #[default]
    Scenery = 0,
    /// Scenery that is dark below, and catches the moon on top.
    Crown = 1,
    /// As drawn.
    Unlit = 2,
    /// Only its silhouette, as a shadow.
    Shadow = 3,
    /// Only its silhouette, in its neon.
    Ghost = 4,
    /// This and the rest are never too dark to read, and each has an outline of its own colour.
    Reveller = 5,
    Wild = 6,
    Friend = 7,
    Foe = 8,
    Witch = 9,
    /// Outlined too, but so large that it takes the light as scenery does.
    Legend = 10,
}

/// One sprite.
#[derive(Clone, Copy)]
pub struct Stamp {
    frame: Frame,
    layer: u16,
    /// Where its pivot goes: east, up and south, in metres.
    pub spot: Vec3,
    /// Moves the pivot, in the sprite's own pixels.
    pub offset: Vec2,
    /// Screen pixels to each of its own; a negative width mirrors it.
    pub scale: Vec2,
    /// Larger is drawn later.
    pub depth: f32,
    pub opacity: f32,
    pub lighting: Lighting,
    pub neon: Vec3,
    /// How far it is tinted red, and how far flashed white.
    pub rage: f32,
    pub flash: f32,
    /// How many parts of the same figure come just before it. Its outline never crosses them.
    pub part: u8,
    /// The height, in its own pixels, above which it fades away; 0 for none.
    pub fades_above: f32,
    /// The pixels that it leans to the right for each pixel down.
    shear: f32,
    /// Which plant it is, if it stands for one in the log of pops.
    pub plant: Option<Seed>,
}

impl Stamp {
    pub fn new(sheet: &Sheet, frame: Frame, spot: Vec3, scale: f32) -> Self {
        Self {
            frame,
            layer: sheet.layer_of(frame),
            spot,
            offset: Vec2::ZERO,
            scale: Vec2::splat(scale),
            depth: spot.z,
            opacity: 1.0,
            lighting: Lighting::Scenery,
            neon: Vec3::ONE,
            rage: 0.0,
            flash: 0.0,
            part: 0,
            fades_above: 0.0,
            shear: 0.0,
            plant: None,
        }
    }

    pub fn mirror(&mut self, is_mirrored: bool) -> &mut Self {
        self.scale.x = self.scale.x.abs() * if is_mirrored { -1.0 } else { 1.0 };
        self
    }

    pub fn fade(&mut self, opacity: f32) -> &mut Self {
        self.opacity *= opacity.clamp(0.0, 1.0);
        self
    }

    pub fn neon(&mut self, neon: Vec3) -> &mut Self {
        self.neon = neon;
        self
    }

    pub fn shift(&mut self, pixels: Vec2) -> &mut Self {
        self.offset += pixels;
        self
    }

    pub fn lit_as(&mut self, lighting: Lighting) -> &mut Self {
        self.lighting = lighting;
        self
    }

    /// Lowers it into the ground by that many of its own pixels.
    pub fn sink(&mut self, pixels: f32) -> &mut Self {
        /// Whatever lies below its pivot goes under faster, so that nothing vanishes at once.
        const ROOTS: f32 = 3.0;
        let (pixels, height) = (pixels.round(), f32::from(self.frame.height));
        let showing = (self.frame.pivot.y as f32 - pixels).max(height - ROOTS * pixels);
        self.frame.height = showing.clamp(0.0, height) as u16;
        self.shift(Vec2::Y * pixels)
    }

    /// Draws it over the whole scene, as drawn.
    pub fn on_top(&mut self) -> &mut Self {
        const ABOVE_EVERYTHING: f32 = 1e4;
        self.depth += ABOVE_EVERYTHING;
        self.lit_as(Lighting::Unlit)
    }

    /// Its shadow, lying away from the moon under everything that stands.
    pub fn cast_shadow(&self, darkness: f32) -> Self {
        const FLATTENED: f32 = 0.3;
        const SHEAR: f32 = 2.0;
        const UNDER_EVERYTHING: f32 = -1e4;
        Self {
            scale: self.scale * Vec2::new(1.0, -FLATTENED),
            shear: SHEAR,
            depth: UNDER_EVERYTHING,
            opacity: self.opacity * darkness,
            lighting: Lighting::Shadow,
            fades_above: 0.0,
            plant: None,
            ..*self
        }
    }

    /// Its top left and bottom right, in screen pixels from its spot.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let start = self.start();
        let end = start + self.size() * self.scale;
        let lean = |corner: Vec2| corner + Vec2::X * corner.y * self.shear;
        (lean(start.min(end)), lean(start.max(end)))
    }

    fn size(&self) -> Vec2 {
        Vec2::new(self.frame.width.into(), self.frame.height.into())
    }

    /// Where its first pixel goes.
    fn start(&self) -> Vec2 {
        (self.offset * self.scale.abs() - self.frame.pivot.as_vec2() * self.scale).round()
    }

    pub fn instance(&self) -> [f32; INSTANCE] {
        /// Two numbers below this share one float, which holds them exactly.
        const PAIR: f32 = 1024.0;
        let Frame {
            x,
            y,
            width,
            height,
            ..
        } = self.frame;
        let pair = |low: u16, high: u16| f32::from(low) + f32::from(high) * PAIR;
        let source = Vec3::new(pair(x, y), pair(width, height), self.layer.into());
        let fade_row = if self.fades_above > 0.0 {
            self.frame.pivot.y as f32 - self.fades_above
        } else {
            -PAIR
        };
        let columns = [
            source,
            self.start().extend(fade_row),
            self.scale.extend(self.shear),
            self.spot,
        ];
        instance(
            columns,
            self.neon,
            self.opacity,
            [
                self.lighting as u8 as f32,
                self.rage,
                self.flash,
                self.part.into(),
            ],
        )
    }
}

/// How a mark is filled. The numbers are those of `mark.gdshader`.
#[derive(Clone, Copy)]
pub enum Shape {
    Solid = 0,
    /// Soft, brightest along its middle.
    Glow = 1,
    /// Its outline, drawn clockwise as far as its progress.
    Ring = 2,
    /// An outline that fills as its progress grows.
    Warning = 3,
    /// A bright core in a glow, with square ends. It fades along its length to its progress.
    Ribbon = 4,
    /// Dots that crawl along it with its progress.
    Dotted = 5,
    /// A thick ring, filled clockwise as far as its progress.
    Gauge = 6,
    /// A ring of thorns, which turns with its progress.
    Thorns = 7,
    /// A cone of light that widens from its start. Its progress is its width there.
    Shaft = 8,
    /// One twist of two strands, with square ends. Its progress lights the rune between them.
    Braid = 9,
    /// A streak that widens from nothing to its end.
    Comet = 10,
    /// A star of sharp rays, which hollows out with its progress.
    Star = 11,
}

/// A line with round ends, or a disc: on the ground in metres, or in the air in pixels.
#[derive(Clone, Copy)]
pub struct Mark {
    pub shape: Shape,
    pub from: Vec3,
    pub to: Vec3,
    pub radius: f32,
    pub colour: Vec3,
    pub opacity: f32,
    pub progress: f32,
    /// Whether it adds light rather than covering what is behind.
    pub shines: bool,
    /// Whether it is in the air, although it is drawn with the floor.
    pub is_upright: bool,
}

impl Mark {
    pub fn line(shape: Shape, [from, to]: [Vec3; 2], radius: f32, colour: Vec3) -> Self {
        let shines = matches!(
            shape,
            Shape::Glow | Shape::Ribbon | Shape::Shaft | Shape::Braid
        );
        Self {
            shape,
            from,
            to,
            radius,
            colour,
            opacity: 1.0,
            progress: 1.0,
            shines,
            is_upright: false,
        }
    }

    pub fn disc(shape: Shape, centre: Vec3, radius: f32, colour: Vec3) -> Self {
        Self::line(shape, [centre; 2], radius, colour)
    }

    #[must_use]
    pub fn faded(self, opacity: f32) -> Self {
        Self {
            opacity: self.opacity * opacity.clamp(0.0, 1.0),
            ..self
        }
    }

    #[must_use]
    pub fn at(self, progress: f32) -> Self {
        Self { progress, ..self }
    }

    pub fn instance(&self) -> [f32; INSTANCE] {
        let style = Vec3::new(self.radius, self.shape as u8 as f32, self.progress);
        instance(
            [self.from, self.to, style, Vec3::ZERO],
            self.colour,
            self.opacity,
            [self.shines.into(), self.is_upright.into(), 0.0, 0.0],
        )
    }
}

#[derive(Clone, Copy)]
pub struct Light {
    pub spot: Vec3,
    pub reach: f32,
    pub colour: Vec3,
}

#[derive(Default)]
pub struct Canvas {
    /// Drawn on the ground, under every sprite.
    pub floor: Vec<Mark>,
    pub stamps: Vec<Stamp>,
    /// Drawn over every sprite.
    pub air: Vec<Mark>,
    pub lights: Vec<Light>,
}

impl Canvas {
    pub fn clear(&mut self) {
        self.floor.clear();
        self.stamps.clear();
        self.air.clear();
        self.lights.clear();
    }
}
