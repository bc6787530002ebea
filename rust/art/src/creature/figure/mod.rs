//! Builds the model of one creature in one pose.

mod dye;
mod grow;
mod head;
mod limb;
mod plan;

use glam::{Affine3A, Quat, Vec3};

pub(super) use dye::Dyes;
pub(super) use limb::{Leg, Pair};

use super::genome::{Anatomy, Genome};
use super::pose::Pose;
use crate::model::Model;

/// How far the parts of a torso melt together, in girths.
const BLEND: f32 = 0.3;

/// One species at one level, ready to be posed.
pub(super) struct Animal<'a> {
    pub genome: Genome,
    pub anatomy: &'a Anatomy,
    pub dyes: Dyes,
}

/// A posed model, and the places where things are put on it.
#[derive(Default)]
pub(super) struct Figure {
    pub model: Model,
    /// The frame of the head, whose unit is its radius.
    pub head: Affine3A,
    /// A frame whose unit circle in x and z runs round the neck.
    pub collar: Affine3A,
    pub legs: Vec<Leg>,
}

impl Animal<'_> {
    /// The whole creature.
    pub fn figure(&self, pose: Pose) -> Figure {
        self.sculpt(pose, false, |sculptor| sculptor.build())
    }

    /// What the rig moves as one piece: all but its legs, or a serpent's head and neck.
    pub fn trunk(&self, pose: Pose) -> Figure {
        self.sculpt(pose, true, |sculptor| sculptor.build())
    }

    /// One leg by itself.
    pub fn leg(&self, leg: Leg) -> Model {
        let girth = self.genome.body.girth;
        let build = |sculptor: &mut Sculptor| {
            sculptor.figure.model.group(girth * BLEND);
            // The leg is marked as if it hung from the flank.
            let torso = frame(leg.hip - Vec3::Z * girth, Quat::IDENTITY, girth);
            sculptor.shape_leg(leg, torso);
            sculptor.grow_paw(leg);
        };
        self.sculpt(Pose::REST, false, build).model
    }

    /// A ball of a serpent's body, `along` of the way from neck to tail.
    pub fn bead(&self, along: f32) -> Model {
        self.sculpt(Pose::REST, false, |sculptor| sculptor.bead(along))
            .model
    }

    fn sculpt(&self, pose: Pose, trunk_only: bool, build: impl FnOnce(&mut Sculptor)) -> Figure {
        let mut sculptor = Sculptor {
            genome: &self.genome,
            anatomy: self.anatomy,
            dyes: if pose.asleep {
                self.dyes.dimmed()
            } else {
                self.dyes
            },
            pose,
            trunk_only,
            figure: Figure::default(),
        };
        build(&mut sculptor);
        sculptor.figure
    }
}

/// A figure in the making.
struct Sculptor<'a> {
    genome: &'a Genome,
    anatomy: &'a Anatomy,
    dyes: Dyes,
    pose: Pose,
    trunk_only: bool,
    figure: Figure,
}

fn frame(place: Vec3, turn: Quat, unit: f32) -> Affine3A {
    Affine3A::from_scale_rotation_translation(Vec3::splat(unit), turn, place)
}

/// Lifts the nose.
fn pitched(degrees: f32) -> Quat {
    Quat::from_rotation_z(degrees.to_radians())
}

/// Swings the nose to the viewer.
fn yawed(degrees: f32) -> Quat {
    Quat::from_rotation_y(-degrees.to_radians())
}

/// Leans the top to the viewer.
fn rolled(degrees: f32) -> Quat {
    Quat::from_rotation_x(degrees.to_radians())
}
