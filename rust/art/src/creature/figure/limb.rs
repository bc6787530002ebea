//! Four legs: where the feet go, and two bones from each hip to its foot.

use glam::{Affine3A, Quat, Vec3};

use super::{Sculptor, frame};
use crate::creature::genome::{Dye, Gait, Legs, Socket};
use crate::creature::pose::cycle;

/// Sitting up more steeply than this, in degrees, lifts the forefeet off the ground.
const BEGGING: f32 = 42.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Pair {
    Fore,
    Hind,
}

/// One posed leg.
#[derive(Clone, Copy)]
pub struct Leg {
    pub pair: Pair,
    /// 1 for the near side, -1 for the far.
    pub side: f32,
    pub hip: Vec3,
    /// The sole.
    pub foot: Vec3,
    /// From hip to sole when standing.
    pub length: f32,
}

impl Sculptor<'_> {
    /// Joins four legs to the open group, under `chest` and `rump`.
    pub(super) fn four_legs(&mut self, gait: Gait, [chest, rump]: [Vec3; 2], torso: Affine3A) {
        let Some(legs) = &self.genome.legs else {
            return;
        };
        for (pair, centre) in [(Pair::Fore, chest), (Pair::Hind, rump)] {
            for side in [1.0, -1.0] {
                let leg = self.pose_leg(legs, gait, pair, side, centre);
                self.figure.legs.push(leg);
                self.shape_leg(leg, torso);
            }
        }
    }

    /// Adds the growths of the forefeet, once the torso's group is finished.
    pub(super) fn grow_paws(&mut self) {
        for leg in self.figure.legs.clone() {
            self.grow_paw(leg);
        }
    }

    pub(super) fn grow_paw(&mut self, leg: Leg) {
        if let (Some(legs), Pair::Fore, false) = (&self.genome.legs, leg.pair, self.trunk_only) {
            let mirror = Affine3A::from_scale(Vec3::new(1.0, 1.0, leg.side));
            self.grow(
                Socket::Paw,
                frame(leg.foot + Vec3::Y * legs.girth, Quat::IDENTITY, legs.girth) * mirror,
            );
        }
    }

    fn pose_leg(&self, legs: &Legs, gait: Gait, pair: Pair, side: f32, centre: Vec3) -> Leg {
        let (body, pose) = (&self.genome.body, self.pose);
        let hip = centre + Vec3::new(0.0, -0.25, 0.55 * side * body.width) * body.girth;
        let length = body.clearance + body.girth * 0.75;
        let fore = pair == Pair::Fore;
        let out = Vec3::new(-pose.thrust, 0.0, legs.splay * side) * body.girth;
        let mut foot = hip.with_y(0.0) + out;
        let raised = pose.paws[usize::from(side < 0.0)];
        if let Some(step) = pose.step {
            let leads = if gait == Gait::Hop {
                fore
            } else {
                fore == (side > 0.0)
            };
            let swing = cycle(step + if leads { 0.0 } else { 0.5 });
            foot += Vec3::new(swing.x * 0.42, (-swing.y).max(0.0) * 0.28, 0.0) * length;
            foot.y += (hip.y - length * if gait == Gait::Hop { 0.9 } else { 1.1 }).max(0.0);
        } else if pose.asleep {
            foot += Vec3::new(
                if fore { 0.75 } else { 0.4 } * length,
                0.0,
                side * body.girth * 0.35,
            );
        } else if fore && (raised > 0.0 || body.tilt > BEGGING) {
            let reach = Vec3::new(0.55, raised * 0.5 - 0.7, 0.0) * length;
            foot = hip + reach + Vec3::new(0.3, 0.0, out.z / body.girth) * body.girth;
        } else if !fore && body.tilt > 0.0 {
            // Sitting, it has its hind feet out in front.
            foot += Vec3::new(0.5, 0.0, 0.3 * side) * body.girth;
        } else {
            // Standing square would hide the far legs behind the near.
            foot.x += length
                * if fore {
                    0.04 - 0.07 * side
                } else {
                    -0.04 - 0.1 * side
                };
        }
        Leg {
            pair,
            side,
            hip,
            foot,
            length,
        }
    }

    pub(super) fn shape_leg(&mut self, leg: Leg, torso: Affine3A) {
        let Some(legs) = &self.genome.legs else {
            return;
        };
        let paint = self.torso_paint(torso);
        let [coat, sock, paw] =
            [Dye::Coat, legs.dyes[0], legs.dyes[1]].map(|dye| self.dyes.of(dye));
        let (girth, shin) = (self.genome.body.girth, legs.girth);
        let hind = leg.pair == Pair::Hind;
        let bulk = if hind { legs.haunch } else { 1.0 };
        let thigh = (shin * 2.2).min(girth * 0.55).max(shin * 1.2) * bulk;
        let model = &mut self.figure.model;
        if self.trunk_only {
            // The rig's legs are drawn behind this stump, which has no line to cut them off.
            let stump = (leg.hip - Vec3::Y * girth * 0.6, shin * 1.4);
            model
                .cone((leg.hip, thigh), stump, coat)
                .painted(paint)
                .unlined();
            return;
        }
        let ankle = leg.foot + Vec3::Y * shin * 0.8;
        let bend = Vec3::new(if hind { -1.0 } else { 1.0 }, 0.0, legs.splay * leg.side);
        let bend = if self.pose.asleep {
            Vec3::new(-1.0, -0.3, leg.side)
        } else {
            bend
        };
        let knee = knee(
            leg.hip,
            ankle,
            (leg.length - shin * 0.8) * if hind { 0.52 } else { 0.5 },
            bend,
        );
        let knee = knee.with_y(knee.y.max(ankle.y.min(leg.hip.y)));
        let stifle = leg.hip.midpoint(knee) + Vec3::X * if hind { thigh * 0.45 } else { 0.0 };
        let upper = [
            (leg.hip, thigh),
            (stifle, thigh.midpoint(shin * 1.1)),
            (knee, shin),
        ];
        model.chain(&upper, coat).painted(paint);
        model.cone((knee, shin * 0.95), (ankle, shin * 0.85), sock);
        let toes = Vec3::new(1.25 * bulk * bulk.sqrt(), 0.75, 1.05) * shin;
        model.ellipsoid(
            leg.foot + Vec3::new(toes.x - shin * 0.85, toes.y, 0.0),
            toes,
            paw,
        );
    }
}

/// Where two bones of length `bone` meet, bending toward `bend`. Out of reach, they stretch.
fn knee(hip: Vec3, foot: Vec3, bone: f32, bend: Vec3) -> Vec3 {
    let half = (foot - hip) / 2.0;
    let outward = bend
        .reject_from_normalized(half.normalize_or_zero())
        .normalize_or_zero();
    hip + half + outward * (bone * bone - half.length_squared()).max(0.0).sqrt()
}
