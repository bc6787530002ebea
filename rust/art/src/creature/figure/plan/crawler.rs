//! The many-legged plan.

use glam::{Affine3A, FloatExt, Vec3};

use crate::creature::figure::{Leg, Pair, Sculptor, yawed};
use crate::creature::genome::{Gait, Legs};
use crate::creature::pose::cycle;

/// Degrees that the first pair of legs points forward, and the last pair back.
const FAN: f32 = 52.0;

impl Sculptor<'_> {
    pub(super) fn many_legged(&mut self, pairs: u8, knees: f32) {
        let torso = self.stand(Gait::Scurry);
        self.dome(torso);
        self.flesh_out(torso);
        let Some(legs) = &self.genome.legs else {
            return;
        };
        for side in [1.0, -1.0] {
            for pair in 0..pairs {
                let leg = self.splayed_leg(legs, torso, pair, pairs, side);
                self.figure.legs.push(leg);
                self.arch_leg(legs, leg, knees);
            }
        }
    }

    fn splayed_leg(&self, legs: &Legs, torso: Affine3A, pair: u8, pairs: u8, side: f32) -> Leg {
        let (pose, girth) = (self.pose, self.genome.body.girth);
        let forward = 1.0.lerp(-1.0, f32::from(pair) / f32::from(pairs - 1));
        let hip = torso
            .transform_point3(self.extent() * Vec3::new(0.1 + 0.55 * forward, -0.4, 0.6 * side));
        let length = legs.splay * girth * if pose.asleep { 0.6 } else { 1.0 };
        let mut foot = hip.with_y(0.0) + yawed(side * (90.0 - FAN * forward)) * Vec3::X * length;
        foot.x -= pose.thrust * girth;
        if let Some(step) = pose.step {
            // Neighbours take opposite turns, so half the legs are always down.
            let swing = cycle(step + f32::from(pair + u8::from(side > 0.0)) / 2.0);
            foot += Vec3::new(swing.x * 0.25, (-swing.y).max(0.0) * 0.3, 0.0) * length;
        } else if pair == 0 {
            foot.y += pose.paws[usize::from(side < 0.0)] * (hip.y + length * 0.5);
        }
        Leg {
            pair: Pair::Hind,
            side,
            hip,
            foot,
            length,
        }
    }

    fn arch_leg(&mut self, legs: &Legs, leg: Leg, knees: f32) {
        let [shank, tip] = legs.dyes.map(|dye| self.dyes.of(dye));
        let rise = knees * self.genome.body.girth;
        let knee = leg
            .hip
            .lerp(leg.foot, 0.5)
            .with_y(leg.hip.y.max(leg.foot.y) + rise);
        let ankle = leg
            .hip
            .lerp(leg.foot, 0.92)
            .with_y(knee.y.lerp(leg.foot.y, 0.55));
        let joints = [(leg.hip, 1.1), (knee, 1.0), (ankle, 0.8), (leg.foot, 0.3)];
        let model = &mut self.figure.model;
        model.group(0.0);
        model.chain(
            &joints.map(|(joint, radius)| (joint, radius * legs.girth)),
            shank,
        );
        model.ball(knee, legs.girth * 1.3, tip);
        model.ball(ankle, legs.girth * 1.05, tip);
    }
}
