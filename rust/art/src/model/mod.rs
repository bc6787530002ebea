//! Turns a 3D model of simple solids into a pixel sprite.
//!
//! A model has x forward (to the right of the screen when not turned), y up and z toward the
//! viewer. Its origin becomes the sprite's pivot. Its unit is whatever [`View::density`] counts.
//!
//! A [`Model`] is built part by part; [`Model::cast`] sends one ray a pixel at it and gives a
//! [`Relief`]; [`Relief::shade`] lights, cleans and outlines that. [`Model::draw`] does both.

mod cast;
mod material;
mod part;
mod relief;
mod shade;
mod shape;
mod style;
mod surface;
mod view;

use glam::{Affine3A, Quat, Vec2, Vec3};

pub use material::Material;
pub use part::Part;
pub use relief::Relief;
pub use style::Style;
pub use surface::Surface;
pub use view::View;

use crate::{Palette, Sprite};
use shape::{Shape, Solid};

/// Parts that melt together.
#[derive(Clone, Default)]
struct Group {
    blend: f32,
    parts: Vec<Part>,
}

/// A thing to draw: groups of parts.
#[derive(Clone, Default)]
pub struct Model {
    closed: Vec<Group>,
    open: Group,
    frame: Affine3A,
}

impl Model {
    /// An empty model, whose first group does not blend.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts a group. Its parts melt together within `blend`, and crease against other groups.
    pub fn group(&mut self, blend: f32) {
        let next = Group {
            blend: blend * shape::scale_of(self.frame),
            parts: Vec::new(),
        };
        self.closed.push(std::mem::replace(&mut self.open, next));
    }

    /// Builds inside `frame`, which may move, turn, mirror and evenly scale. Frames nest.
    pub fn within<T>(&mut self, frame: Affine3A, build: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.frame;
        self.frame = outer * frame;
        let built = build(self);
        self.frame = outer;
        built
    }

    /// Builds with the origin moved to `place` and turned by `turn`.
    pub fn at<T>(&mut self, place: Vec3, turn: Quat, build: impl FnOnce(&mut Self) -> T) -> T {
        self.within(Affine3A::from_rotation_translation(turn, place), build)
    }

    /// Builds twice: as written with side 1, and mirrored in z with side -1.
    pub fn both_sides(&mut self, mut build: impl FnMut(&mut Self, f32)) {
        for side in [1.0, -1.0] {
            let mirror = Affine3A::from_scale(Vec3::new(1.0, 1.0, side));
            self.within(mirror, |model| build(model, side));
        }
    }

    /// Where `point` of the present frame is in the whole model, ready for [`View::project`].
    pub fn locate(&self, point: Vec3) -> Vec3 {
        self.frame.transform_point3(point)
    }

    /// Adds a sphere.
    pub fn ball(&mut self, centre: Vec3, radius: f32, material: Material) -> &mut Part {
        self.ellipsoid(centre, Vec3::splat(radius), material)
    }

    /// Adds an ellipsoid.
    pub fn ellipsoid(&mut self, centre: Vec3, radii: Vec3, material: Material) -> &mut Part {
        self.add(vec![Solid::at(centre, Shape::Ellipsoid(radii))], material)
    }

    /// Adds a box reaching `half` each way from `centre`, its edges rounded by `rounding`.
    pub fn block(
        &mut self,
        centre: Vec3,
        half: Vec3,
        rounding: f32,
        material: Material,
    ) -> &mut Part {
        let shape = Shape::Block { half, rounding };
        self.add(vec![Solid::at(centre, shape)], material)
    }

    /// Adds a round-ended cone between two balls, each a centre and a radius.
    pub fn cone(&mut self, from: (Vec3, f32), to: (Vec3, f32), material: Material) -> &mut Part {
        self.chain(&[from, to], material)
    }

    /// Adds a flat-ended cone or cylinder between two discs, each a centre and a radius.
    pub fn drum(&mut self, from: (Vec3, f32), to: (Vec3, f32), material: Material) -> &mut Part {
        self.add(vec![Solid::drum(from, to)], material)
    }

    /// Adds a hoop of `radius` round the y axis, made of a tube of radius `tube`.
    pub fn ring(&mut self, centre: Vec3, radius: f32, tube: f32, material: Material) -> &mut Part {
        let shape = Shape::Ring { radius, tube };
        self.add(vec![Solid::at(centre, shape)], material)
    }

    /// Adds straight cones through `joints`. However thin, a chain is drawn a pixel wide.
    pub fn chain(&mut self, joints: &[(Vec3, f32)], material: Material) -> &mut Part {
        let links = joints.windows(2).map(|pair| Solid::cone(pair[0], pair[1]));
        self.add(links.collect(), material)
    }

    /// Adds a chain that bends smoothly through `joints`.
    pub fn curve(&mut self, joints: &[(Vec3, f32)], material: Material) -> &mut Part {
        self.chain(&smoothed(joints), material)
    }

    /// Adds a flat plate in the plane of x and y, masked by the polygon `outline` about `origin`.
    pub fn plate(
        &mut self,
        origin: Vec3,
        outline: &[Vec2],
        thickness: f32,
        material: Material,
    ) -> &mut Part {
        let shape = Shape::Plate {
            outline: outline.into(),
            half_thickness: thickness / 2.0,
        };
        self.add(vec![Solid::at(origin, shape)], material)
    }

    /// The finished sprite.
    pub fn draw(&self, view: View, style: &Style, palette: &Palette) -> Sprite {
        self.cast(view).shade(style, palette)
    }

    fn add(&mut self, solids: Vec<Solid>, material: Material) -> &mut Part {
        let part = Part::new(self.frame, solids, material);
        self.open.parts.push_mut(part)
    }

    fn groups(&self) -> impl Iterator<Item = &Group> {
        self.closed.iter().chain([&self.open])
    }
}

/// More joints, on a Catmull-Rom spline through `joints`.
pub fn smoothed(joints: &[(Vec3, f32)]) -> Vec<(Vec3, f32)> {
    const STEPS: usize = 4;
    if joints.len() < 3 {
        return joints.to_vec();
    }
    let last = joints.len() - 1;
    let joint = |index: usize| joints[index.min(last)].0.extend(joints[index.min(last)].1);
    let along = |step: usize| {
        let (span, t) = (step / STEPS, (step % STEPS) as f32 / STEPS as f32);
        let [a, b, c, d] = [span.saturating_sub(1), span, span + 1, span + 2].map(joint);
        let bend = 2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a);
        let point = b + 0.5 * t * (c - a + t * bend);
        (point.truncate(), point.w.max(0.0))
    };
    (0..=last * STEPS).map(along).collect()
}

#[cfg(test)]
mod tests;
