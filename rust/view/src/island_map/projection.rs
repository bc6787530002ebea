//! Between the island's metres and the map's pixels.
//!
//! The party covers only the middle of the island, so that heart is drawn to scale and the forest
//! beyond it is squeezed to bring in the coast. The island is also widened a little to fill a wide sheet.

use std::f32::consts::TAU;

use coven_core::noise;
use coven_rules::Night;
use glam::{IVec2, Vec2};

use super::knobs::CoastKnobs;

/// The coast is measured on this many bearings.
const BEARINGS: usize = 512;

/// Where each place of one island is on one sheet.
#[derive(Clone, Debug)]
pub struct Projection {
    middle: Vec2,
    /// What a pixel in the sums below becomes on the sheet.
    stretch: Vec2,
    /// The radius of what is drawn to scale, in metres.
    heart: f32,
    /// Pixels to the metre there.
    scale: f32,
    /// On each bearing, the way from home to the waterline: x in metres, and y in pixels.
    coast: Vec<Vec2>,
}

impl Projection {
    pub(super) fn new(night: &Night, knobs: &CoastKnobs, size: IVec2) -> Self {
        let (island, middle) = (night.island(), size.as_vec2() / 2.0);
        let stretch = Vec2::new((middle.x / middle.y).clamp(1.0, knobs.widening), 1.0);
        // Until dawn it is the same all night, so that the light is seen to spread.
        let last = night
            .config()
            .party
            .waves
            .dawn
            .max(night.party().wave() + 2);
        let stones = island.areas().iter().take(last as usize);
        let furthest = stones.map(|area| area.stone.length()).fold(1.0, f32::max);
        let least = middle.min_element() * knobs.heart;
        let coast: Vec<_> = (0..BEARINGS)
            .map(|bearing| {
                let way = Vec2::from_angle(bearing as f32 * TAU / BEARINGS as f32);
                let round = way * knobs.bays / TAU;
                let bay = noise::fractal(island.seed().numbered(0), round.x, round.y, 3);
                let cove =
                    noise::fractal(island.seed().numbered(1), round.x * 5.0, round.y * 5.0, 3);
                let depth = (0.45 - (bay + cove * 0.6) * knobs.ruggedness).clamp(0.0, 1.0);
                let most = rounded_edge(way, (middle - knobs.sea) / stretch).max(least + 2.0);
                let nearest = least + (most - least) * knobs.narrowest;
                Vec2::new(island.inland(way) + 1.0, most + (nearest - most) * depth)
            })
            .collect();
        let shortest = coast.iter().map(|it| it.x).fold(f32::MAX, f32::min);
        let heart = furthest.min(shortest * 0.9);
        Self {
            middle: middle.floor(),
            stretch,
            heart,
            scale: least / heart,
            coast,
        }
    }

    /// Where `place` is, in pixels from the top left. A place at sea is put on the shore.
    pub fn point_of(&self, place: Vec2) -> Vec2 {
        let metres = place.length();
        if metres <= self.heart {
            return self.middle + place * self.scale * self.stretch;
        }
        let (rim, squeeze) = self.rim_toward(place);
        let share = ((metres - self.heart) / rim.x).min(1.0);
        let pixels = self.heart * self.scale + rim.y * eased(share, squeeze);
        self.middle + place / metres * pixels * self.stretch
    }

    /// The place that is drawn at `point`.
    pub fn place_at(&self, point: Vec2) -> Vec2 {
        let offset = (point - self.middle) / self.stretch;
        let pixels = offset.length();
        if pixels <= self.heart * self.scale {
            return offset / self.scale;
        }
        let (rim, squeeze) = self.rim_toward(offset);
        let share = ((pixels - self.heart * self.scale) / rim.y).min(1.0);
        offset / pixels * (self.heart + rim.x * eased(share, squeeze.recip()))
    }

    /// The pixels from `point` to the waterline, straight out from home; negative at sea.
    pub(super) fn inland(&self, point: Vec2) -> f32 {
        let offset = (point - self.middle) / self.stretch;
        self.coast_toward(offset).y - offset.length()
    }

    /// Pixels to the metre in the heart.
    pub(super) fn scale(&self) -> f32 {
        self.scale
    }

    /// The metres from home that are drawn to scale.
    pub(super) fn heart(&self) -> f32 {
        self.heart
    }

    /// The width of what lies beyond the heart, as `coast` has it, and how much that is squeezed.
    fn rim_toward(&self, way: Vec2) -> (Vec2, f32) {
        let rim = self.coast_toward(way) - Vec2::new(1.0, self.scale) * self.heart;
        (rim, rim.y / (rim.x * self.scale))
    }

    fn coast_toward(&self, way: Vec2) -> Vec2 {
        let bearing = (way.to_angle() / TAU + 1.0) * BEARINGS as f32;
        let [before, after] = [0, 1].map(|step| self.coast[(bearing as usize + step) % BEARINGS]);
        before.lerp(after, bearing.fract())
    }
}

/// From 0 to 1, setting off at a slope of one over `squeeze`. With the reciprocal it undoes itself.
fn eased(share: f32, squeeze: f32) -> f32 {
    share / (share + squeeze * (1.0 - share))
}

/// How far along `way` is the edge of a shape between an ellipse and the box of those half sides.
fn rounded_edge(way: Vec2, half: Vec2) -> f32 {
    const SQUARENESS: f32 = 2.8;
    let shares = (way / half.max(Vec2::ONE)).abs().powf(SQUARENESS);
    shares.element_sum().powf(-1.0 / SQUARENESS)
}
