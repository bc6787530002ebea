//! Draws the pieces that the rig walks with: a trunk at five headings, and legs or beads.

use glam::{IVec2, Vec2, Vec3};

use super::{Studio, add_cels};
use crate::creature::figure::{Figure, Leg};
use crate::creature::genome::{Gait, Plan};
use crate::creature::pose::Pose;
use crate::creature::{Level, names};
use crate::model::{Model, View};
use crate::{Clips, Density};

/// For each of [`names::HEADINGS`], the degrees that the body is turned and that the head glances.
/// Even north and south keep a little of the flank, by which a species is known.
const TURNS: [(f32, f32); 5] = [
    (-76.0, 0.0),
    (-40.0, 18.0),
    (4.0, 16.0),
    (40.0, 8.0),
    (76.0, 4.0),
];
/// One cycle of a walk, in lengths of the leg.
const STRIDE: f32 = 1.3;
/// The steps of the grid of places, across and down, that a foot is drawn at, in leg lengths.
const FOOT_GRID: Vec2 = Vec2::new(0.165, 0.17);

impl Studio<'_> {
    /// Draws the rig, if this creature walks on one.
    pub(super) fn draw_rig(&self, clips: &mut Clips) -> bool {
        let (near, grown) = (self.density == Density::Near, self.level >= Level::Adult);
        let genome = &self.animal.genome;
        match genome.plan {
            Plan::Quadruped {
                gait: Gait::Stride, ..
            } if near && grown && genome.legs.is_some() => self.draw_legs(clips),
            Plan::Serpent { pinch, .. } if near && self.level >= Level::Young => {
                self.draw_beads(clips, pinch > 0.0)
            }
            _ => return false,
        }
        for (heading, (turn, glance)) in names::HEADINGS.into_iter().zip(TURNS) {
            self.draw_trunk(clips, heading, self.view.turned(turn.to_radians()), glance);
        }
        true
    }

    fn draw_trunk(&self, clips: &mut Clips, heading: &str, view: View, glance: f32) {
        let steps: &[f32] = if self.level == Level::Legend {
            &[0.0]
        } else {
            &[0.125, 0.625]
        };
        let trunk = |step: &f32| {
            self.animal.trunk(Pose {
                glance,
                step: None,
                ..Pose::walking(*step)
            })
        };
        let trunks: Vec<Figure> = steps.iter().map(trunk).collect();
        let cels: Vec<_> = trunks
            .iter()
            .map(|trunk| self.cel(trunk, view, false))
            .collect();
        add_cels(clips, &names::trunk(self.level, heading), &cels);
        for leg in &trunks[0].legs {
            let place = |point| [view.project(point).truncate()];
            clips.add_points(names::of(self.level, names::HIPS), place(leg.hip));
            clips.add_points(
                names::of(self.level, names::FEET),
                place(leg.hip.with_y(0.0)),
            );
        }
    }

    fn draw_legs(&self, clips: &mut Clips) {
        let view = self.view.turned(15_f32.to_radians());
        let standing = self.animal.trunk(Pose::REST).legs;
        self.add_stride(clips, standing[0].length * view.density * STRIDE);
        for (name, leg) in names::LEGS.into_iter().zip([standing[0], standing[2]]) {
            for step in foot_grid() {
                let reach = step.as_vec2() * FOOT_GRID * leg.length;
                let hip = Vec3::new(-reach.x, leg.hip.y + reach.y, 0.0);
                // A foot that is high on the screen may only be far away, so the leg shortens too.
                let length = leg.length + 0.6 * reach.y.min(0.0);
                let model = self.animal.leg(Leg {
                    hip,
                    foot: Vec3::ZERO,
                    length,
                    ..leg
                });
                clips.add(names::of(self.level, name), [self.shade(&model.cast(view))]);
                clips.add_points(names::of(self.level, name), [-view.project(hip).truncate()]);
            }
        }
        if self.level != Level::Legend {
            let mut shoe = Model::new();
            self.shoe(&mut shoe, Vec3::ZERO);
            clips.add(
                names::of(self.level, names::SHOE),
                [self.shade(&shoe.cast(view))],
            );
        }
    }

    fn draw_beads(&self, clips: &mut Clips, segmented: bool) {
        let body = &self.animal.genome.body;
        let (view, count) = (self.view.turned(0.0), if segmented { 8 } else { 32 });
        let [length, girth] = [body.length * 1.6, body.girth].map(|units| units * view.density);
        self.add_stride(clips, length * 0.7);
        for bead in 0..=count {
            // Beads crowd together toward the tail, where they are smaller.
            let share = bead as f32 / count as f32;
            let along = if segmented {
                share
            } else {
                share * (1.4 - 0.4 * share)
            }
            .min(1.0);
            let model = self.animal.bead(if bead == count { 1.0 } else { along });
            let mut fill = model.cast(if segmented { view } else { view.unlined() });
            if !segmented {
                // Lit only from above, overlapping balls read as one tube.
                fill.retouch(|_, _, normal| {
                    *normal = Vec3::new(0.0, normal.y, (1.0 - normal.y * normal.y).max(0.0).sqrt())
                });
                clips.add(
                    names::of(self.level, names::RIMS),
                    [self.shade(&model.cast(view))],
                );
            }
            clips.add(names::of(self.level, names::BEADS), [self.shade(&fill)]);
            let swing = girth * if segmented { 0.6 } else { 1.8 };
            clips.add_points(
                names::of(self.level, names::BEADS),
                [Vec2::new(length * (0.4 - along), swing)],
            );
        }
    }
}

/// The steps of the grid that a foot can reach at any heading: an oval, higher than it is low.
fn foot_grid() -> impl Iterator<Item = IVec2> {
    let rows = [(-2, 1), (-1, 3), (0, 3), (1, 2)];
    rows.into_iter()
        .flat_map(|(y, reach): (i32, i32)| (-reach..=reach).map(move |x| IVec2::new(x, y)))
}
