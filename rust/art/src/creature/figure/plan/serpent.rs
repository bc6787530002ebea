//! The serpent plan: a raised neck, and a long body behind it.

use glam::{Affine3A, FloatExt, Mat3, Quat, Vec3};

use crate::creature::figure::{Sculptor, frame, pitched, yawed};
use crate::creature::genome::{Dye, Plan, Socket};
use crate::creature::pose::cycle;
use crate::model::smoothed;

/// The links that a body is made of; every third joint is pinched.
const LINKS: u8 = 27;

impl Sculptor<'_> {
    pub(super) fn serpent(&mut self, coils: f32, pinch: f32) {
        let spine: Vec<_> = (0..=LINKS)
            .map(|link| {
                let along = f32::from(link) / f32::from(LINKS);
                let pinched = if link % 3 == 0 { 1.0 - pinch } else { 1.0 };
                (
                    self.spine_at(along, coils),
                    self.thickness(along, pinch) * pinched,
                )
            })
            .collect();
        let girth = self.genome.body.girth;
        let root = if self.trunk_only {
            Vec3::Y * girth
        } else {
            spine[0].0
        };
        self.figure.model.group(0.0);
        if !self.trunk_only {
            self.tube(&spine, 0.6, -1.0);
            self.tail(spine[usize::from(LINKS)].0);
        }
        self.rear_up(root);
    }

    /// One ball of the body at the origin; the last one carries the tail.
    pub(in crate::creature::figure) fn bead(&mut self, along: f32) {
        let Plan::Serpent { pinch, .. } = self.genome.plan else {
            return;
        };
        let radius = self.thickness(along, pinch);
        let centre = Vec3::Y * radius;
        let x = 0.6.lerp(-1.0, along);
        self.link(
            [(centre, radius), (centre - Vec3::X * radius * 0.05, radius)],
            [x, x - 1e-4],
        );
        if along == 1.0 {
            self.tail(centre);
        }
    }

    /// A smooth body thins to a point; a segmented one stays plump.
    fn thickness(&self, along: f32, pinch: f32) -> f32 {
        let tip = (0.15 + 2.0 * pinch).min(1.0);
        self.genome.body.girth * 1.0.lerp(tip, along * along * along)
    }

    fn spine_at(&self, along: f32, coils: f32) -> Vec3 {
        let (body, pose) = (&self.genome.body, self.pose);
        let span = body.length * 2.0;
        if let (Some(step), true) = (pose.step, coils > 0.0) {
            let wave = cycle(step - along * 1.5).y * body.girth * 2.0;
            return Vec3::new(span * 0.6 * (0.4 - along), body.girth, wave);
        }
        if coils == 0.0 {
            let hump = cycle(pose.step.unwrap_or(0.25 * pose.wag) - along)
                .y
                .max(0.0)
                * 0.5;
            let curl = if pose.asleep {
                0.0
            } else {
                (along - 0.55).max(0.0).powi(2) * 11.0
            };
            return Vec3::new(span * (0.5 - along), body.girth * (1.0 + hump + curl), 0.0);
        }
        // The coil widens as it falls, and its tip flicks outward.
        let widest = (span / (coils * std::f32::consts::TAU)).max(body.girth * 2.0) * 1.25;
        let flick = (along - 0.8).max(0.0) * (2.5 + pose.wag);
        let round = cycle(-along * coils - 0.1) * widest * (0.45.lerp(1.0, along) + flick);
        Vec3::new(
            round.x,
            body.girth * (1.0 + 1.5 * coils * (1.0 - along).powi(2) + flick),
            round.y,
        )
    }

    /// The neck, in an S from `root`, with the head on it.
    fn rear_up(&mut self, root: Vec3) {
        let (genome, pose) = (self.genome, self.pose);
        let girth = genome.body.girth;
        let angle = genome.neck.angle * (1.0 - 0.9 * pose.crouch.powi(2)) - 55.0 * pose.thrust;
        let reach = (genome.neck.length * (1.0 - 0.6 * pose.crouch) + genome.head.size).max(girth);
        let turn = yawed(2.0 * pose.cock) * pitched(angle.min(110.0));
        let bend = |along: f32, out: f32| root + turn * Vec3::new(along, out, 0.0) * reach;
        let joints = [bend(1.0, 0.0), bend(0.72, 0.17), bend(0.3, -0.1), root];
        let radii = [genome.neck.girth, genome.neck.girth, girth, girth];
        self.figure.model.group(0.0);
        self.tube(
            &smoothed(&joints.into_iter().zip(radii).collect::<Vec<_>>()),
            1.0,
            0.6,
        );
        self.grow(Socket::Body, frame(root, Quat::IDENTITY, girth));
        self.head(joints[0], joints[1]);
    }

    /// Links through `joints`, marked as the torso is from x = `start` to x = `end`.
    fn tube(&mut self, joints: &[(Vec3, f32)], start: f32, end: f32) {
        let step = (end - start) / (joints.len() - 1) as f32;
        for (index, link) in joints.windows(2).enumerate() {
            let x = start + step * index as f32;
            self.link([link[0], link[1]], [x, x + step]);
        }
    }

    /// One link, marked as the torso is from x = `x` to x = `end`.
    fn link(&mut self, [front, back]: [(Vec3, f32); 2], [x, end]: [f32; 2]) {
        let forward = (front.0 - back.0).normalize_or(Vec3::X);
        // A rearing neck shows its belly in front.
        let up = Vec3::Y
            .lerp(Vec3::NEG_X, forward.y.abs())
            .reject_from_normalized(forward)
            .normalize_or(Vec3::Y);
        let along = (front.0 - back.0) / ((x - end) * self.extent().x);
        let axes = Mat3::from_cols(along, up * front.1, forward.cross(up) * front.1);
        let link = Affine3A::from_mat3_translation(axes, front.0);
        let torso = link * Affine3A::from_translation(Vec3::NEG_X * x * self.extent().x);
        let paint = self.torso_paint(torso);
        self.figure
            .model
            .cone(front, back, self.dyes.of(Dye::Coat))
            .painted(paint);
    }
}
