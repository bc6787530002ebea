//! One piece of a model, and the ways to alter it after adding it.

use std::sync::Arc;

use glam::{Affine3A, Quat, Vec3};

use super::Material;
use super::shape::Solid;

type Paint = Arc<dyn Fn(Vec3) -> Option<Material> + Send + Sync>;

/// Lumps on a surface.
#[derive(Clone, Copy, Default)]
pub(super) struct Roughness {
    pub depth: f32,
    pub grain: f32,
}

/// A solid, or a chain of them, in one material.
#[derive(Clone)]
pub struct Part {
    pub(super) frame: Affine3A,
    pub(super) solids: Vec<Solid>,
    pub(super) roughness: Roughness,
    pub(super) carves: bool,
    pub(super) outlined: bool,
    material: Material,
    paints: Vec<Paint>,
}

impl Part {
    pub(super) fn new(frame: Affine3A, solids: Vec<Solid>, material: Material) -> Self {
        Self {
            frame,
            solids,
            roughness: Roughness::default(),
            carves: false,
            outlined: true,
            material,
            paints: Vec::new(),
        }
    }

    /// Turns it about its centre, or a chain about its first joint. Paint does not turn with it.
    pub fn turned(&mut self, turn: Quat) -> &mut Self {
        let centre = self.solids.first().map_or(Vec3::ZERO, Solid::origin);
        let about = Affine3A::from_rotation_translation(turn, centre - turn * centre);
        for solid in &mut self.solids {
            solid.frame = about * solid.frame;
        }
        self
    }

    /// Gives it lumps `depth` high and about `grain` apart.
    pub fn rough(&mut self, depth: f32, grain: f32) -> &mut Self {
        self.roughness = Roughness { depth, grain };
        self
    }

    /// Makes it a hollow, lined with its material, in the parts added to its group before it.
    pub fn carve(&mut self) -> &mut Self {
        self.carves = true;
        self
    }

    /// Leaves the outline off its edge.
    pub fn unlined(&mut self) -> &mut Self {
        self.outlined = false;
        self
    }

    /// Paints it wherever `rule` gives a material for a point, in the frame that the part was
    /// added in. Later paint covers earlier.
    pub fn painted(
        &mut self,
        rule: impl Fn(Vec3) -> Option<Material> + Send + Sync + 'static,
    ) -> &mut Self {
        self.paints.push(Arc::new(rule));
        self
    }

    pub(super) fn material_at(&self, point: Vec3) -> Material {
        let painted = self.paints.iter().rev().find_map(|rule| rule(point));
        painted.unwrap_or(self.material)
    }
}
