//! The sea and the shore, which are painted as they look by night.

use coven_core::{Seed, noise};
use glam::{IVec2, Vec3};

use super::Projection;
use super::knobs::SeaKnobs;
use super::sheet::{Sheet, dithered, pixels_in, rgb};

/// The height of the bank under a southern shore.
const BANK: i32 = 3;
/// There is at most one crest in each patch of this size.
const SWELL: IVec2 = IVec2::new(17, 11);
const CREST: [IVec2; 5] = [
    IVec2::new(0, 1),
    IVec2::new(1, 1),
    IVec2::new(2, 0),
    IVec2::new(3, 1),
    IVec2::new(4, 1),
];

/// Gives the pixels from each pixel back to the beach, which are negative on it and at sea.
pub(super) fn paint(
    sheet: &mut Sheet,
    seed: Seed,
    knobs: &SeaKnobs,
    projection: &Projection,
) -> Sheet<f32> {
    let inland = distances(sheet.size(), projection);
    let waters: Vec<_> = knobs.waters.iter().map(|&water| rgb(water)).collect();
    let [foam, sand, bank] = [knobs.foam, knobs.sand, knobs.bank].map(rgb);
    let mut ashore = Sheet::new(sheet.size());
    for pixel in sheet.pixels() {
        let here = inland.get(pixel);
        if here > 2.0 * knobs.beach {
            ashore.set(pixel, here - knobs.beach);
            continue;
        }
        let drift = noise::smooth(seed, pixel.x as f32 / 13.0, pixel.y as f32 / 9.0);
        ashore.set(pixel, here - knobs.beach * (1.0 + drift * 0.8));
        let above = inland.get((pixel - IVec2::Y * BANK).max(IVec2::ZERO));
        let out = -here.max(above);
        let colour = if here > 0.0 {
            sand * if here < 1.3 { 0.82 } else { 1.0 }
        } else if above > 0.0 {
            bank * if pixel.x % 3 == 0 { 0.8 } else { 1.0 }
        } else {
            let depth = dithered(out / knobs.band * (1.0 + drift * 0.3), pixel);
            waters[(depth as usize).min(waters.len() - 1)].lerp(foam, surf(out, drift))
        };
        sheet.set(pixel, colour);
    }
    paint_crests(sheet, &inland, seed, foam);
    ashore
}

/// The pixels to the waterline by the shortest way, near enough; negative at sea.
fn distances(size: IVec2, projection: &Projection) -> Sheet<f32> {
    let mut outward = Sheet::new(size);
    for pixel in outward.pixels() {
        outward.set(pixel, projection.inland(pixel.as_vec2()));
    }
    // Where the coast runs straight out from home, the way out to it is far longer than the way across.
    let mut across = Sheet::new(size);
    for pixel in across.pixels() {
        let here = outward.get(pixel);
        let rise = |step: IVec2| {
            let at = |pixel: IVec2| outward.get(pixel.clamp(IVec2::ZERO, size - 1));
            (at(pixel + step) - at(pixel - step)) / 8.0
        };
        let is_near = here.abs() < 40.0;
        let slope = if is_near {
            rise(IVec2::X * 4).hypot(rise(IVec2::Y * 4))
        } else {
            1.0
        };
        across.set(pixel, here / slope.clamp(1.0, 1.5));
    }
    across
}

/// A line of foam at the water's edge, and a broken one further `out`.
fn surf(out: f32, drift: f32) -> f32 {
    match out {
        ..1.2 => 0.85,
        4.0..5.0 if drift > -0.15 => 0.35,
        _ => 0.0,
    }
}

fn paint_crests(sheet: &mut Sheet, inland: &Sheet<f32>, seed: Seed, foam: Vec3) {
    const OFFSHORE: f32 = 11.0;
    for patch in pixels_in(IVec2::ZERO, sheet.size() / SWELL + 1) {
        let luck = |draw| seed.at(patch.x, patch.y).numbered(draw).unit();
        let within = IVec2::new((luck(0) * 11.0) as i32, (luck(1) * 8.0) as i32);
        let corner = patch * SWELL + within;
        if luck(2) < 0.55 && inland.get(corner) < -OFFSHORE {
            for step in CREST {
                sheet.blend(corner + step, foam, 0.12 + 0.2 * luck(3));
            }
        }
    }
}
