//! Lines, rings and glows, which a shader draws with no sprite.

use glam::Vec3;

use super::{Depicts, INSTANCE, instance};

/// How a mark is filled. The numbers are those of `mark.gdshader`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One colour, with a hard edge.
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
    /// A ragged cloud, which curls as its progress grows.
    Smoke = 7,
    /// A cone of light that widens from its start. Its progress is its width there.
    Shaft = 8,
    /// One twist of two strands, with square ends. Its progress lights the rune between them.
    Braid = 9,
    /// A streak that widens from nothing to its end.
    Comet = 10,
    /// A star of sharp rays, which hollows out with its progress.
    Star = 11,
}

/// A line with round ends, or a disc.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the rest say it by their names")]
pub struct Mark {
    pub shape: Shape,
    pub from: Vec3,
    pub to: Vec3,
    /// In metres on the ground, and in art pixels in the air.
    pub radius: f32,
    pub colour: Vec3,
    pub opacity: f32,
    /// Each shape has its own use for this.
    pub progress: f32,
    /// Whether it adds light rather than covering what is behind.
    pub shines: bool,
    /// Whether it is in the air although drawn with the floor, or on the ground although drawn with the air.
    pub is_turned: bool,
    pub depicts: Depicts,
}

impl Mark {
    pub(crate) fn line(shape: Shape, [from, to]: [Vec3; 2], radius: f32, colour: Vec3) -> Self {
        let shines = matches!(
            shape,
            Shape::Glow | Shape::Ribbon | Shape::Shaft | Shape::Braid | Shape::Smoke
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
            is_turned: false,
            depicts: Depicts::Scenery,
        }
    }

    pub(crate) fn disc(shape: Shape, centre: Vec3, radius: f32, colour: Vec3) -> Self {
        Self::line(shape, [centre; 2], radius, colour)
    }

    /// A star that has not begun to hollow out.
    pub(crate) fn star(centre: Vec3, radius: f32, colour: Vec3) -> Self {
        Self::disc(Shape::Star, centre, radius, colour).at(0.0)
    }

    #[must_use]
    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self {
            opacity: self.opacity * opacity.clamp(0.0, 1.0),
            ..self
        }
    }

    #[must_use]
    pub(crate) fn at(self, progress: f32) -> Self {
        Self { progress, ..self }
    }

    /// As `mark.gdshader` reads it.
    pub fn instance(&self) -> [f32; INSTANCE] {
        let style = Vec3::new(self.radius, self.shape as u8 as f32, self.progress);
        let custom = [self.shines.into(), self.is_turned.into(), 0.0, 0.0];
        instance(
            [self.from, self.to, style, Vec3::ZERO],
            self.colour,
            self.opacity,
            custom,
        )
    }
}
