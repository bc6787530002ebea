//! Clumps of blades, fronds and canes.

use coven_core::Stream;
use glam::{FloatExt, Vec2, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::foliage::any_sway;
use super::head::Head;
use super::herb::Growth;
use crate::brush::{Canvas, Dab, Scatter, curve, from_upright, shares};

/// This much of a stalk, from its foot, stands still in the wind.
const STIFF: f32 = 0.35;

/// A clump of blades, fronds or canes.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Stalks {
    /// How far the outermost bend over, in radians.
    #[schemars(range(min = 0, max = 3))]
    arch: f32,
    /// From 0, for a neat fan, to 1, for stalks that cross every way.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1))]
    tangle: f32,
    /// The width of one at its foot.
    #[schemars(range(min = 1, max = 8))]
    width: f32,
    /// The length and width of the leaves along each, and the gap between them.
    #[schemars(inner(range(min = 1, max = 16)))]
    leaves: Option<[f32; 3]>,
    /// What each ends in.
    head: Option<Head>,
}

struct Stalk {
    foot: Vec2,
    pull: Vec2,
    tip: Vec2,
    length: f32,
    /// The shade at its foot.
    light: f32,
    dab: Dab,
}

impl Stalks {
    pub(super) fn paint(&self, growth: &mut Growth) {
        let count = (growth.count as f32 / growth.canvas.grain().sqrt()).ceil() as usize;
        let mut fans: Vec<f32> = shares(count).map(|share| share * 2.0 - 1.0).collect();
        growth.stream.shuffle(&mut fans);
        for (fan, nearness) in fans.into_iter().zip(shares(count)) {
            let (stalk, mut layer) = (self.grow(growth, fan, nearness), growth.canvas.sheet());
            if let Some(leaves) = self.leaves {
                stalk.paint_leaves(&mut layer, leaves, &mut growth.stream);
            }
            stalk.paint_stem(&mut layer, self.width);
            if let (Some(head), Some(dye)) = (self.head, growth.flush) {
                let dab = Dab {
                    dye,
                    shade: 3,
                    ..stalk.dab
                };
                head.paint(&mut layer, stalk.tip, fan, dab, &mut growth.stream);
            }
            let depth = if self.leaves.is_some() { 2.0 } else { 1.0 };
            growth.canvas.overlay(&layer, Vec2::new(1.0, -depth));
        }
    }

    /// `fan` runs from -1 at the left of the clump to 1 at the right.
    fn grow(&self, growth: &mut Growth, fan: f32, nearness: f32) -> Stalk {
        let length = growth.size.y * growth.stream.between(0.75, 1.1) * (1.12 - 0.4 * nearness);
        let angle = (fan.signum() * fan.abs().powf(0.7).max(self.tangle * 0.6)
            + growth.stream.about(0.12))
            * self.arch;
        let across = fan.lerp(growth.stream.about(1.0) - fan * 0.7, self.tangle);
        let foot = Vec2::new(across * growth.size.x / 2.0, 1.0 - 2.0 * nearness);
        let pull = foot + from_upright(angle * (0.3 - 0.16 * self.tangle)) * length * 0.65;
        Stalk {
            foot,
            pull,
            tip: pull + from_upright(angle) * length * (0.5 + 0.3 * self.tangle),
            length,
            light: 0.7 + nearness * 1.3 - fan * 0.3,
            dab: Dab {
                normal: Vec3::new(fan * 0.4, 0.4, 0.8),
                sway: any_sway(&mut growth.stream),
                ..Dab::new(growth.dye, 0)
            },
        }
    }
}

impl Stalk {
    fn at(&self, along: f32) -> (Vec2, Dab) {
        let dab = Dab {
            shade: (self.light + along * 2.8) as i32,
            sway: if along < STIFF { 0 } else { self.dab.sway },
            ..self.dab
        };
        (curve(self.foot, self.pull, self.tip, along), dab)
    }

    fn paint_stem(&self, layer: &mut Canvas, width: f32) {
        for along in shares((self.length * 1.5 / layer.grain()) as usize + 2) {
            let (place, dab) = self.at(along);
            let spare = Vec2::X * (width * (1.0 - along.powi(3)) - layer.grain()).max(0.0) / 2.0;
            layer.line(place - spare, place + spare, dab);
        }
    }

    /// Close leaves grow in even pairs, as on a fern; sparse ones alternate and vary.
    fn paint_leaves(&self, layer: &mut Canvas, [reach, width, gap]: [f32; 3], stream: &mut Stream) {
        let steps = (self.length * 0.8 / gap / layer.grain()).ceil();
        let looseness = ((gap - 4.0) / 3.0).clamp(0.0, 1.0);
        for share in shares(steps as usize) {
            for side in [-1.0, 1.0] {
                let along = 0.22 + 0.78 * (share + side * looseness * 0.25 / steps);
                let (place, dab) = self.at(along);
                let forward = (self.at(along + 0.02).0 - place).normalize_or(Vec2::Y);
                let heading = forward.perp() * side + forward * (0.35 + looseness * stream.unit());
                let swell = (1.25 - along).min(0.3 + along * 1.8).max(looseness * 0.75);
                let underside = i32::from(heading.y < -0.2);
                layer.leaf(
                    place,
                    place + heading.normalize() * reach * swell,
                    width,
                    dab.lighter(-underside),
                );
            }
        }
    }
}
