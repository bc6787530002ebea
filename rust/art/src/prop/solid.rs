//! Adds one solid to a model, as the pieces round it have placed and dressed it.

use coven_core::Seed;
use glam::{Affine3A, Vec2, Vec3, Vec4};

use super::assembly::Coat;
use super::piece::{Amount, Form, numbers};
use crate::model::{Material, Model, Part};

/// All that a piece inherits from those round it.
#[derive(Clone)]
pub(super) struct Setting {
    pub frame: Affine3A,
    /// Applied to each solid's measurements, since a distance field cannot be scaled unevenly.
    pub stretch: Vec3,
    pub material: Material,
    pub coats: Vec<Coat>,
    pub round: f32,
    pub thick: f32,
    pub rough: Option<[f32; 2]>,
    pub blended: bool,
    pub cut: bool,
    pub unlined: bool,
}

impl Setting {
    pub(super) fn new(material: Material) -> Self {
        Self {
            frame: Affine3A::IDENTITY,
            stretch: Vec3::ONE,
            material,
            coats: Vec::new(),
            round: 0.0,
            thick: 0.0,
            rough: None,
            blended: false,
            cut: false,
            unlined: false,
        }
    }

    pub(super) fn add_solid(&self, model: &mut Model, form: &Form, seed: Seed) {
        if !self.blended {
            model.group(0.0);
        }
        model.within(self.frame, |model| {
            if let Some(part) = self.shape(model, form) {
                self.finish(part, seed);
            }
        });
    }

    fn shape<'m>(&self, model: &'m mut Model, form: &Form) -> Option<&'m mut Part> {
        let (stretch, material) = (self.stretch, self.material);
        Some(match form {
            Form::Ball(radii) => model.ellipsoid(Vec3::ZERO, radii.vector() * stretch, material),
            Form::Box(size) => {
                let half = size.vector() * stretch / 2.0;
                model.block(Vec3::Y * half.y, half, self.round, material)
            }
            Form::Drum([bottom, top, height]) => {
                let top = (Vec3::Y * height.0 * stretch.y, top.0 * stretch.z);
                model.drum((Vec3::ZERO, bottom.0 * stretch.z), top, material)
            }
            Form::Ring([radius, tube]) => {
                model.ring(Vec3::ZERO, radius.0 * stretch.z, tube.0, material)
            }
            Form::Rod(joints) => model.chain(&self.joints(joints), material),
            Form::Limb(joints) => model.curve(&self.joints(joints), material),
            Form::Plate(corners) => {
                let corner = |&corner| Vec2::from(numbers(corner)) * stretch.truncate();
                let outline: Vec<Vec2> = corners.iter().map(corner).collect();
                model.plate(Vec3::ZERO, &outline, self.thick * stretch.z, material)
            }
            _ => return None,
        })
    }

    fn joints(&self, joints: &[[Amount; 4]]) -> Vec<(Vec3, f32)> {
        let joint = |&joint| {
            let joint = Vec4::from(numbers(joint)) * self.stretch.extend(self.stretch.z);
            (joint.truncate(), joint.w)
        };
        joints.iter().map(joint).collect()
    }

    fn finish(&self, part: &mut Part, seed: Seed) {
        if let Some([depth, grain]) = self.rough {
            // Lumps lie alike on every solid of one grain, so each takes a grain of its own.
            part.rough(depth, grain * (0.8 + 0.4 * seed.named("grain").unit()));
        }
        if self.unlined {
            part.unlined();
        }
        if self.cut {
            part.carve();
            return;
        }
        for &coat in &self.coats {
            let into_coat = coat.from_model * self.frame;
            part.painted(move |point| {
                let point = into_coat.transform_point3(point);
                let covered = coat.pattern.covers(point, coat.seed);
                covered.then_some(coat.material)
            });
        }
    }
}
