//! The small things that lie on a floor. Each is painted about the origin, flattened by the view.

use coven_core::Stream;
use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Hsv;
use crate::brush::{Canvas, Dab, Dye, DyeVat, Flush, Scatter, curve, shares};

const FLATTENED: Vec2 = Vec2::new(1.0, 0.55);

/// One layer of things on a floor.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Litter {
    /// What they are.
    kind: Kind,
    /// About how many lie on a tile.
    #[schemars(range(min = 1, max = 200))]
    pub count: u8,
    /// Their colour; without one they are shades of the ground.
    colour: Option<Hsv>,
    /// Their colours, if they show only in some seasons.
    flush: Option<Flush>,
}

/// A kind of thing on a floor.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Kind {
    /// A few blades of short grass.
    Blades,
    /// A fallen leaf.
    Leaf,
    /// A pair of needles.
    Needles,
    /// A cushion of moss or clover.
    Cushion,
    /// A pebble.
    Pebble,
    /// A flat stone.
    Slab,
    /// A wandering root or stick.
    Root,
    /// A crack.
    Crack,
    /// A ridge in sand or mud.
    Ripple,
    /// Standing water.
    Puddle,
    /// A small drift of flowers.
    Petals,
}

impl Litter {
    pub(super) fn dye(&self, vat: &mut DyeVat, ground: Dye) -> Option<Dye> {
        let flush = self.flush.as_ref().map(|flush| vat.flush(flush, ground));
        flush.or_else(|| Some(vat.ground(self.colour?, 0.42, 0.8)))
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, dab: Dab, stream: &mut Stream) {
        let lying = Vec2::from_angle(stream.about(3.2)) * FLATTENED;
        let either = dab.lighter(*stream.pick(&[-1, 1, 1]));
        match self.kind {
            Kind::Blades => blades(canvas, dab.lighter(*stream.pick(&[-1, 1, 2])), stream),
            Kind::Leaf => {
                let half = lying.normalize() * stream.between(2.4, 3.6);
                canvas.leaf(-half - Vec2::Y, half - Vec2::Y, 3.0, dab.lighter(-1));
                canvas.leaf(-half, half, 3.0, dab.lighter(*stream.pick(&[-1, 1, 1, 2])));
            }
            Kind::Needles => [lying, lying + stream.nudge(0.4)]
                .into_iter()
                .for_each(|needle| {
                    canvas.line(Vec2::ZERO, needle * 4.5, either);
                }),
            Kind::Cushion => (0..4).for_each(|_| {
                let middle = stream.nudge(4.0) * FLATTENED;
                lump(canvas, middle, stream.between(1.8, 3.2), dab);
            }),
            Kind::Pebble => lump(canvas, Vec2::ZERO, stream.between(1.6, 3.4), dab),
            Kind::Slab => slab(canvas, dab, stream),
            Kind::Root => strand(
                canvas,
                lying * stream.between(7.0, 13.0),
                &[dab.lighter(1), dab, dab.lighter(-2)],
                stream,
            ),
            Kind::Crack => strand(
                canvas,
                lying * stream.between(4.0, 9.0),
                &[dab.lighter(-2), dab.lighter(1)],
                stream,
            ),
            Kind::Ripple => strand(
                canvas,
                Vec2::X * stream.between(4.0, 9.0),
                &[dab.lighter(1), dab.lighter(-1)],
                stream,
            ),
            Kind::Puddle => puddle(canvas, dab, stream),
            Kind::Petals => (0..3).for_each(|_| {
                let place = stream.nudge(5.0) * FLATTENED;
                canvas.line(place, place + Vec2::X * canvas.grain(), dab);
            }),
        }
    }
}

fn blades(canvas: &mut Canvas, dab: Dab, stream: &mut Stream) {
    for across in [-2.0, 0.0, 2.0] {
        let height = stream.between(1.0, 2.5) + f32::from(across == 0.0);
        canvas.line(Vec2::X * across * 0.8, Vec2::new(across * 1.3, height), dab);
    }
}

/// Something rounded, with a lit top and a shadow under it.
fn lump(canvas: &mut Canvas, middle: Vec2, radius: f32, dab: Dab) {
    let radii = Vec2::new(radius, radius * 0.65);
    canvas.oval(middle + Vec2::new(0.5, -1.0), radii, |_| {
        Some(dab.lighter(-1))
    });
    canvas.oval(middle, radii, |offset| {
        Some(dab.lighter(i32::from(offset.y > offset.x * 0.5)))
    });
}

fn slab(canvas: &mut Canvas, dab: Dab, stream: &mut Stream) {
    let radii = FLATTENED * stream.between(6.0, 12.0);
    let sides = stream.facets::<5>();
    for (lift, steps) in [(-1.5, -1), (0.5, 1), (-0.5, 0)] {
        canvas.oval(Vec2::Y * lift, radii, |offset| {
            sides
                .iter()
                .all(|side| side.dot(offset) < 0.72)
                .then(|| dab.lighter(steps))
        });
    }
}

/// A wavering line from `-half` to `half`, with one row of pixels for each of `rows`, downward.
fn strand(canvas: &mut Canvas, half: Vec2, rows: &[Dab], stream: &mut Stream) {
    let pull = stream.nudge(half.length() * 0.6) * FLATTENED;
    for (row, &dab) in rows.iter().enumerate().rev() {
        for along in shares(half.length() as usize * 3) {
            canvas.dot(curve(-half, pull, half, along) - Vec2::Y * row as f32, dab);
        }
    }
}

fn puddle(canvas: &mut Canvas, dab: Dab, stream: &mut Stream) {
    let mut pool = || {
        (
            stream.nudge(6.0) * Vec2::new(1.0, 0.35),
            Vec2::new(1.0, 0.38) * stream.between(4.0, 8.0),
        )
    };
    let pools = [pool(), pool(), pool()];
    for (lift, steps) in [(1.0, -2), (0.0, 0)] {
        for (middle, radii) in pools {
            canvas.oval(middle + Vec2::Y * lift, radii, |_| Some(dab.lighter(steps)));
        }
    }
    let (glint, _) = pools[0];
    canvas.line(glint - Vec2::X * 2.0, glint + Vec2::X * 2.0, dab.lighter(2));
}
