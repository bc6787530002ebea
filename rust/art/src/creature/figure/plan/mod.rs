//! The six body plans, and the torso that they start from.

mod crawler;
mod serpent;
mod walker;
mod winged;

use glam::{Affine3A, Vec3};

use super::{BLEND, Sculptor, frame, pitched, yawed};
use crate::creature::genome::{Dye, Gait, Plan, Socket};
use crate::creature::pose::cycle;
use crate::model::Material;

impl Plan {
    pub fn flies(self) -> bool {
        matches!(self, Self::Bird { .. } | Self::Flyer { .. })
    }
}

impl Sculptor<'_> {
    pub(super) fn build(&mut self) {
        self.figure.model.group(self.genome.body.girth * BLEND);
        match self.genome.plan {
            Plan::Quadruped {
                gait,
                waist,
                rump,
                arch,
            } => self.quadruped(gait, waist, rump, arch),
            Plan::Squat { gait } => self.squat(gait),
            Plan::ManyLegged { pairs, knees } => self.many_legged(pairs, knees),
            Plan::Bird { wings } => self.bird(wings),
            Plan::Flyer { wings } => self.flyer(wings),
            Plan::Serpent { coils, pinch } => self.serpent(coils, pinch),
        }
    }

    /// The frame of a torso that stands on the ground, in girths. It tilts about its rump.
    fn stand(&self, gait: Gait) -> Affine3A {
        let (body, pose) = (&self.genome.body, self.pose);
        let upright = pose.is_upright();
        let mut tilt = pose.rear + body.tilt * if upright { 1.0 } else { 0.25 };
        // Sitting up lowers the rump to the ground.
        let sunk = if upright {
            (body.tilt / 40.0).clamp(0.0, 0.9)
        } else {
            0.0
        };
        let mut height =
            body.clearance * (1.0 - pose.crouch.max(sunk)) + body.girth * (1.0 - 0.1 * pose.crouch);
        match (pose.step, gait) {
            (Some(step), Gait::Hop) => {
                height += body.girth * (0.45 + 0.6 * cycle(step).x).max(-0.1);
                tilt -= 12.0 * cycle(step).y;
            }
            (Some(step), _) => height -= body.girth * 0.06 * (1.0 + cycle(step * 2.0).x),
            _ => {}
        }
        let (turn, half) = (
            pitched(if pose.asleep { 0.0 } else { tilt }),
            self.half_span() * body.girth,
        );
        let middle = Vec3::new(
            pose.thrust * body.girth,
            height + (turn * Vec3::X).y * half,
            0.0,
        );
        frame(middle, turn, body.girth)
    }

    /// From the middle of the torso to the middle of its chest or rump, in girths.
    fn half_span(&self) -> f32 {
        (self.extent().x - 0.9).max(0.25)
    }

    /// The middles of the chest and of the rump.
    fn ends(&self, torso: Affine3A) -> [Vec3; 2] {
        [1.0, -1.0].map(|end| torso.transform_point3(Vec3::X * end * self.half_span()))
    }

    /// The torso's marks, as paint for parts that are added outside any frame.
    pub(super) fn torso_paint(&self, torso: Affine3A) -> impl Fn(Vec3) -> Option<Material> + use<> {
        self.dyes
            .paint(&self.genome.body.marks, torso.inverse(), self.extent())
    }

    fn dome(&mut self, torso: Affine3A) {
        let (extent, coat) = (self.extent(), self.dyes.of(Dye::Coat));
        let paint = self
            .dyes
            .paint(&self.genome.body.marks, Affine3A::IDENTITY, extent);
        self.figure.model.within(torso, |model| {
            model.ellipsoid(Vec3::ZERO, extent, coat).painted(paint);
        });
    }

    /// Finishes the torso's group with a neck, then adds head, tail and growths.
    fn flesh_out(&mut self, torso: Affine3A) {
        let [chest, _] = self.ends(torso);
        let head = self.neck(chest, torso);
        self.grow(Socket::Body, torso);
        if self.pose.is_upright() {
            self.grow(Socket::Lap, torso);
        }
        self.head(head, chest);
        self.tail(torso.transform_point3(Vec3::new(-self.half_span() - 0.6, 0.25, 0.0)));
        self.grow_paws();
    }

    fn tail(&mut self, root: Vec3) {
        let pose = self.pose;
        let swing = if pose.asleep {
            yawed(-55.0) * pitched(12.0)
        } else {
            yawed(14.0 * pose.wag) * pitched(-9.0 * pose.wag)
        };
        self.figure.model.group(self.genome.body.girth * BLEND);
        self.grow(Socket::Tail, frame(root, swing, self.genome.body.girth));
    }
}
