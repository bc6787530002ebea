//! The plans that fly.

use glam::{Affine3A, Mat3, Quat, Vec3};

use crate::creature::figure::{Leg, Pair, Sculptor, frame, pitched, rolled};
use crate::creature::genome::{Socket, Wings};

impl Sculptor<'_> {
    pub(super) fn bird(&mut self, wings: Wings) {
        let torso = self.hover(0.1);
        self.dome(torso);
        self.talons(torso);
        self.flesh_out(torso);
        self.wings(wings, torso);
    }

    pub(super) fn flyer(&mut self, wings: Wings) {
        let torso = self.hover(0.3);
        self.dome(torso);
        self.flesh_out(torso);
        self.wings(wings, torso);
    }

    /// The frame of a torso in the air, which each downbeat lifts by `bob` girths.
    fn hover(&self, bob: f32) -> Affine3A {
        let (body, pose) = (&self.genome.body, self.pose);
        let turn = pitched(body.tilt + pose.rear - 25.0 * pose.thrust);
        let underside = body.girth.max((turn * Vec3::X).y.abs() * body.length);
        let lift = if pose.asleep {
            0.0
        } else {
            body.clearance + bob * body.girth * (1.0 - pose.flap)
        };
        frame(
            Vec3::new(pose.thrust * body.girth, underside + lift, 0.0),
            turn,
            body.girth,
        )
    }

    fn talons(&mut self, torso: Affine3A) {
        let Some(legs) = &self.genome.legs else {
            return;
        };
        let [shin, claw] = legs.dyes.map(|dye| self.dyes.of(dye));
        let length = self.genome.body.girth * 0.75;
        for side in [1.0, -1.0] {
            let hip = torso.transform_point3(self.extent() * Vec3::new(-0.55, -0.5, 0.4 * side));
            let foot = hip + pitched(15.0 + 70.0 * self.pose.paws[0]) * Vec3::NEG_Y * length;
            let foot = foot.with_y(foot.y.max(legs.girth));
            self.figure
                .model
                .cone((hip, legs.girth * 2.0), (foot, legs.girth), shin);
            for spread in [-1.0, 0.0, 1.0] {
                let toe = foot + Vec3::new(2.0, -1.6, 2.0 * spread) * legs.girth;
                self.figure
                    .model
                    .cone((foot, legs.girth), (toe, legs.girth * 0.4), claw);
            }
            self.figure.legs.push(Leg {
                pair: Pair::Hind,
                side,
                hip,
                foot,
                length,
            });
        }
    }

    fn wings(&mut self, wings: Wings, torso: Affine3A) {
        let flap = self.pose.flap;
        let (raise, sweep, size) = match self.pose.asleep {
            true => (-wings.raise, -66.0, 0.72),
            false => (wings.raise + wings.beat * flap, wings.sweep * flap, 1.0),
        };
        let spread = Quat::from_mat3(&Mat3::from_cols(Vec3::Z, Vec3::X, Vec3::Y));
        let shoulder = self.extent() * Vec3::new(0.3, 0.3, 0.65);
        let wing = frame(shoulder, rolled(-raise) * spread * pitched(sweep), size);
        for side in [1.0, -1.0] {
            self.figure.model.group(0.0);
            self.grow(
                Socket::Wing,
                torso * Affine3A::from_scale(Vec3::new(1.0, 1.0, side)) * wing,
            );
        }
    }
}
