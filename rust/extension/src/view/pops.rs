//! Counts pops: plants that appear or vanish within the picture, with no fade.

use std::collections::BTreeMap;

use glam::Vec3;

use super::canvas::Stamp;
use super::lens::Lens;

/// A change of opacity in one frame that the eye takes for a pop.
const SUDDEN: f32 = 0.5;

/// Plants this near the picture's edge, in pixels, may simply have come into it.
const EDGE: f32 = 24.0;

#[derive(Default)]
pub struct PopLog {
    /// Where each plant of the last frame stood, and its opacity, by its seed.
    last: Option<BTreeMap<u64, (Vec3, f32)>>,
    pub count: u32,
}

impl PopLog {
    pub fn note(&mut self, stamps: &[Stamp], lens: &Lens) {
        let plant = |stamp: &Stamp| Some((stamp.plant?.0, (stamp.spot, stamp.opacity)));
        let now: BTreeMap<_, _> = stamps.iter().filter_map(plant).collect();
        if let Some(last) = &self.last {
            self.count += sudden_gains(last, &now, lens) + sudden_gains(&now, last, lens);
        }
        self.last = Some(now);
    }
}

fn sudden_gains(
    before: &BTreeMap<u64, (Vec3, f32)>,
    after: &BTreeMap<u64, (Vec3, f32)>,
    lens: &Lens,
) -> u32 {
    let gains = after.iter().filter(|&(seed, &(spot, opacity))| {
        let was = before.get(seed).map_or(0.0, |&(_, opacity)| opacity);
        opacity - was > SUDDEN && lens.sees(spot, -EDGE / lens.scale)
    });
    gains.count() as u32
}
