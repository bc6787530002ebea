//! Masses of leaves: blobs filled with sprays, lit as one shape.

use coven_core::Stream;
use glam::{Vec2, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::brush::{Canvas, Dab, Dye, LIGHTEST, Scatter, ball_normal, shares, sunlight};

/// Where a blob's shadow falls on the leaves behind it.
pub(super) const SHADOW: Vec2 = Vec2::new(1.5, -5.0);

/// The shape of a spray of leaves.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Spray {
    /// Plump and scalloped, as on oak.
    Round,
    /// Flat fans, as on beech.
    Pointed,
    /// Big drooping hands, as on chestnut.
    Hand,
    /// Long and narrow, as on ash.
    Feather,
    /// Small and hanging, as on birch.
    Hanging,
    /// Upturned bristles, as on pine.
    Needle,
    /// Small stars, as on holly.
    Spiny,
}

struct Fan {
    leaves: usize,
    length: f32,
    width: f32,
    /// Radians from the first leaf to the last.
    spread: f32,
    /// How strongly it is pulled down, against 1 for outward.
    droop: f32,
}

impl Spray {
    fn fan(self) -> Fan {
        let (leaves, length, width, spread, droop) = match self {
            Self::Round => (3, 4.8, 3.2, 3.6, 0.5),
            Self::Pointed => (3, 6.0, 2.8, 2.2, 0.35),
            Self::Hand => (4, 7.0, 3.0, 3.0, 1.0),
            Self::Feather => (3, 7.5, 2.2, 1.9, 0.7),
            Self::Hanging => (3, 6.0, 2.3, 1.5, 2.2),
            Self::Needle => (5, 5.5, 1.5, 2.4, -0.9),
            Self::Spiny => (4, 4.6, 2.3, 5.0, 0.0),
        };
        Fan {
            leaves,
            length,
            width,
            spread,
            droop,
        }
    }
}

/// One clump of leaves, which the wind moves whole.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blob {
    pub middle: Vec2,
    pub radii: Vec2,
    /// From -1 on the far side of the plant to 1 on the near.
    pub side: f32,
    pub sway: u8,
}

/// What all the blobs of one plant share.
pub(super) struct Foliage {
    pub spray: Spray,
    /// Multiplies the size of leaves.
    pub leaf_size: f32,
    pub dye: Dye,
    /// Flowers or fruit, and the share of sprays that bear them.
    pub flush: Option<(Dye, f32)>,
    /// The middle and radii of the whole mass.
    pub middle: Vec2,
    pub radii: Vec2,
    /// The length of the strands that hang from each blob.
    pub strands: f32,
}

impl Foliage {
    pub(super) fn paint(&self, canvas: &mut Canvas, blob: Blob, stream: &mut Stream) {
        let mut layer = canvas.sheet();
        let place = |offset: Vec2| blob.middle + offset * blob.radii;
        layer.oval(blob.middle, blob.radii * 0.7, |offset| {
            Some(self.dab(blob, offset * 0.7, -0.5))
        });
        self.hang_strands(&mut layer, blob, stream);
        let sprays = self.sprays(blob, canvas.grain(), stream);
        for &(offset, dab) in &sprays {
            let under = place(offset) - Vec2::Y * 1.3 * canvas.grain();
            if stream.chance(0.45) {
                self.paint_spray(
                    &mut layer,
                    under,
                    offset,
                    dab.lighter(-1),
                    &mut stream.clone(),
                );
            }
            self.paint_spray(&mut layer, place(offset), offset, dab, stream);
        }
        if let Some((dye, share)) = self.flush {
            for &(offset, dab) in sprays.iter().filter(|(_, dab)| dab.shade > 0) {
                if stream.chance(share * (0.3 + offset.y).max(0.15) * 1.5) {
                    let radii = Vec2::splat(stream.between(1.1, 1.7) * canvas.grain().sqrt());
                    layer.oval(place(offset), radii, |_| Some(Dab { dye, ..dab }));
                }
            }
        }
        canvas.overlay(&layer, SHADOW * self.leaf_size);
    }

    /// Where in the blob each spray sits, the darkest first so that light leaves overlap dark.
    fn sprays(&self, blob: Blob, grain: f32, stream: &mut Stream) -> Vec<(Vec2, Dab)> {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        const PIXELS_EACH: f32 = 7.0;
        let room = PIXELS_EACH * grain * self.leaf_size * self.leaf_size;
        let count = (blob.radii.element_product() / room).max(4.0) as usize;
        let (turn, lobes) = (stream.about(3.0), *stream.pick(&[3.0, 4.0, 5.0]));
        let spray = |(index, share): (usize, f32)| {
            let direction = Vec2::from_angle(turn + index as f32 * GOLDEN_ANGLE);
            let lumps = 0.86 + 0.17 * (direction.to_angle() * lobes + turn).sin();
            let offset = direction * share.sqrt() * lumps + stream.nudge(1.2) / blob.radii;
            // A few sprays stand proud and catch the light, which is what reads as leaves.
            let proud = if stream.chance(0.12) { 0.6 } else { 0.0 };
            (offset, self.dab(blob, offset, proud + stream.about(0.28)))
        };
        let mut sprays: Vec<_> = shares(count).enumerate().map(spray).collect();
        sprays.sort_by_key(|(_, dab)| dab.shade);
        sprays
    }

    fn dab(&self, blob: Blob, offset: Vec2, extra: f32) -> Dab {
        let whole =
            ball_normal((blob.middle + offset * blob.radii - self.middle) / self.radii * 0.85);
        let own = ball_normal(offset);
        // Even on the dark side of a crown, the top of each blob keeps its shape.
        let in_crown =
            (2.0 * sunlight(whole) + 0.8 * whole.y - 0.5 + 0.5 * blob.side.min(0.0)).max(-0.4);
        let in_blob = 1.25 * sunlight(own) + 0.65 * offset.y;
        let shade = 1.0 + in_crown + in_blob + extra;
        Dab {
            normal: (whole * 0.7 + own * 0.3 + Vec3::Z * 0.3).normalize(),
            sway: blob.sway,
            ..Dab::new(self.dye, (shade.round() as i32).clamp(0, LIGHTEST))
        }
    }

    fn paint_spray(
        &self,
        layer: &mut Canvas,
        place: Vec2,
        offset: Vec2,
        dab: Dab,
        stream: &mut Stream,
    ) {
        let fan = self.spray.fan();
        let outward = (offset - Vec2::new(-0.1, 0.45)).normalize_or(Vec2::Y);
        let heading = (outward - Vec2::Y * fan.droop).to_angle() + stream.about(0.3);
        let size = self.leaf_size * layer.grain().sqrt();
        for share in shares(fan.leaves) {
            let direction = Vec2::from_angle(heading + (share - 0.5) * fan.spread);
            let tip = place + direction * fan.length * size * stream.vary(0.2);
            layer.leaf(place - direction, tip, fan.width * size, dab);
        }
    }

    fn hang_strands(&self, layer: &mut Canvas, blob: Blob, stream: &mut Stream) {
        const LEAF: f32 = 5.0;
        let count = if self.strands > 0.0 {
            blob.radii.x * 0.8 / layer.grain()
        } else {
            0.0
        };
        for share in shares(count as usize) {
            let offset = Vec2::new(share * 2.0 - 1.0, stream.about(0.2));
            let top = blob.middle + offset * blob.radii;
            let length =
                (blob.radii.y + self.strands * stream.between(0.35, 1.0)).min(top.y - LEAF * 2.0);
            let dab = self.dab(blob, offset.with_y(0.3), stream.about(0.9));
            for along in shares((length / LEAF * 1.5) as usize) {
                let place = top + Vec2::new(offset.x * 3.0 * along.sqrt(), -length * along);
                let tip = place + Vec2::new(stream.about(1.0), -LEAF);
                let width = (2.3 - along) * layer.grain();
                layer.leaf(place, tip, width, dab.lighter(-((along * 1.7) as i32)));
            }
        }
    }
}

/// One of the seven phases on which the wind moves things.
pub(super) fn any_sway(stream: &mut Stream) -> u8 {
    1 + stream.below(7) as u8
}
