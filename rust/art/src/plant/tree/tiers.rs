//! The crown of a spruce or larch: whorls of drooping boughs, each a herringbone of needles.

use std::f32::consts::TAU;

use coven_core::Stream;
use glam::{FloatExt, Vec2, Vec3};

use super::frame::{Frame, TILT};
use super::genome::{Crown, Leaves};
use crate::brush::{Canvas, Dab, Dye, Scatter, curve, shares, sunlight};
use crate::plant::foliage::{SHADOW, any_sway};

struct Bough {
    start: Vec2,
    /// Its direction seen from above: x to the right, y toward the viewer.
    heading: Vec2,
    length: f32,
    /// How far up the crown it is.
    rise: f32,
}

/// The needled boughs of one tree.
pub(super) struct Tiers<'a> {
    pub frame: &'a Frame<'a>,
    pub crown: &'a Crown,
    pub leaves: &'a Leaves,
    pub dye: Dye,
}

impl Tiers<'_> {
    /// Paints from the ground up the boughs whose heading toward the viewer is `wanted`.
    pub(super) fn paint(
        &self,
        canvas: &mut Canvas,
        mut stream: Stream,
        wanted: impl Fn(f32) -> bool,
    ) {
        let boughs = self.boughs(&mut stream);
        for bough in boughs.iter().filter(|bough| wanted(bough.heading.y)) {
            canvas.overlay(
                &self.needles(canvas.sheet(), bough, &mut stream),
                SHADOW * 0.75,
            );
        }
        let top = self.frame.stems[0].at(1.0).place;
        canvas.leaf(
            top - Vec2::Y * 8.0,
            top + Vec2::Y * 9.0,
            3.0,
            Dab::new(self.dye, 3),
        );
    }

    fn boughs(&self, stream: &mut Stream) -> Vec<Bough> {
        let frame = self.frame;
        let tiers = f32::from(self.crown.boughs) * frame.size.powf(0.6);
        let mut boughs = Vec::new();
        for rise in shares(tiers.ceil() as usize).map(|share| 1.0 - (1.0 - share).powf(1.15)) {
            let (turn, first) = (stream.unit(), boughs.len());
            let height = (frame.base + frame.reach * 0.4).lerp(frame.height, rise);
            boughs.extend(shares((8.0 - 3.0 * rise) as usize).map(|share| Bough {
                start: frame.stems[0].at_height(height + stream.about(2.0)).place,
                heading: Vec2::from_angle((turn + share + stream.about(0.03)) * TAU),
                length: frame.reach * self.crown.form.breadth(rise) * stream.vary(0.15) + 3.0,
                rise,
            }));
            boughs[first..].sort_by(|a, b| a.heading.y.total_cmp(&b.heading.y));
        }
        boughs
    }

    fn needles(&self, mut layer: Canvas, bough: &Bough, stream: &mut Stream) -> Canvas {
        let droop = 0.3 - 0.25 * self.crown.upturn;
        let span = Vec2::new(bough.heading.x, -bough.heading.y * TILT - droop) * bough.length;
        let pull = bough.start + span * Vec2::new(0.45, 0.95);
        let normal = Vec3::new(bough.heading.x * 0.7, 0.6, bough.heading.y * 0.5 + 0.3).normalize();
        let light = 0.1 + 2.6 * sunlight(normal) + bough.rise * 0.6 + stream.about(0.25);
        let dab = Dab {
            normal,
            sway: any_sway(stream),
            ..Dab::new(self.dye, 0)
        };
        let [breadth, hang] = self
            .leaves
            .blob
            .map(|length| length * (1.0 - 0.5 * bough.rise));
        let (forward, grain) = (span.normalize(), layer.grain());
        let steps = shares((span.length() / (2.2 * grain)) as usize + 2);
        let spine = steps.map(|along| (along, curve(bough.start, pull, bough.start + span, along)));
        for (along, place) in spine.clone() {
            let fringe = Vec2::new(
                forward.x * 2.0,
                -hang * (1.2 - 0.7 * along) * stream.vary(0.35),
            );
            layer.leaf(
                place,
                place + fringe,
                3.0 * grain.sqrt(),
                dab.lighter((light * 0.6) as i32),
            );
        }
        for (along, place) in spine.rev() {
            for side in [-1.0, 1.0] {
                let sideways = forward.perp() * side * Vec2::new(1.0, 0.45) * (1.15 - 0.8 * along);
                let tip = place + (forward * 0.75 + sideways) * breadth * stream.vary(0.25);
                let shade = light + along * 1.7 + sideways.y - sideways.x * 0.4;
                layer.leaf(place, tip, 2.4 * grain.sqrt(), dab.lighter(shade as i32));
            }
        }
        layer
    }
}
