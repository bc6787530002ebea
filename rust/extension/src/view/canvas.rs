//! One frame's worth of sprites, marks and lights, laid out as the shaders read them.

use coven_art::Frame;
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
    /// Rim-lit, and never too dark to read.
    Creature = 1,
    /// The same, brighter still.
    Witch = 2,
    /// As drawn.
    Unlit = 3,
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
    /// The height, in its own pixels, above which it fades away; 0 for none.
    pub fades_above: f32,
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
            fades_above: 0.0,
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

    /// Draws it over the whole scene, as drawn.
    pub fn on_top(&mut self) -> &mut Self {
        const ABOVE_EVERYTHING: f32 = 1e4;
        self.depth += ABOVE_EVERYTHING;
        self.lit_as(Lighting::Unlit)
    }

    /// Its top left and bottom right, in screen pixels from its spot.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let start = self.start();
        let end = start + self.size() * self.scale;
        (start.min(end), start.max(end))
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
            self.scale.extend(0.0),
            self.spot,
        ];
        instance(
            columns,
            self.neon,
            self.opacity,
            [self.lighting as u8 as f32, self.rage, self.flash, 0.0],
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
    /// A bright core in a glow, with square ends, to be laid end to end.
    Ribbon = 4,
    /// Dots that crawl along it with its progress.
    Dotted = 5,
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
}

impl Mark {
    pub fn line(shape: Shape, [from, to]: [Vec3; 2], radius: f32, colour: Vec3) -> Self {
        let shines = matches!(shape, Shape::Glow | Shape::Ribbon);
        Self {
            shape,
            from,
            to,
            radius,
            colour,
            opacity: 1.0,
            progress: 1.0,
            shines,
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
            [u8::from(self.shines).into(), 0.0, 0.0, 0.0],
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
