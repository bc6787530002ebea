//! Heaps of faceted, mossy stones.

use coven_core::noise;
use glam::Vec2;

use super::Plot;
use super::herb::Growth;
use crate::brush::{Dab, Scatter, ball_normal, shares, sunlight};

/// The middle of a stone's flat top, and its size, as shares of the stone.
const TOP: Vec2 = Vec2::new(-0.12, 0.38);
const TOP_SIZE: f32 = 0.4;

/// Paints one big stone, and smaller ones in front of it to either side.
pub(super) fn heap(growth: &mut Growth, plot: &mut Plot) {
    let moss = plot.vat.foliage(plot.green, None);
    let mut side = *growth.stream.pick(&[-0.55, 0.55]);
    for share in shares(growth.count) {
        side = -side;
        let radii =
            growth.size * Vec2::new(0.45, 0.75) * (1.15 - share * 0.9) * growth.stream.vary(0.2);
        let middle = Vec2::new(side * share * growth.size.x, radii.y * 0.45 - share * 3.0);
        let facets = growth.stream.facets::<7>();
        let mut layer = growth.canvas.sheet();
        layer.oval(middle, radii, |offset| {
            let normal = facet_normal(&facets, offset)?;
            let place = (middle + offset * radii) / 4.0;
            let is_mossy = noise::fractal(plot.seed, place.x, place.y, 2) + offset.y * 0.5 > 0.62;
            let shade = 2.2 + 1.75 * sunlight(normal) - 0.5 * f32::from(offset.y < -0.4);
            let dab = Dab::new(if is_mossy { moss } else { growth.dye }, shade as i32);
            Some(Dab { normal, ..dab })
        });
        growth.canvas.overlay(&layer, Vec2::new(1.0, -1.0));
    }
}

/// The normal at `offset` on a stone whose sides face `facets`, if that is on the stone.
fn facet_normal(facets: &[Vec2], offset: Vec2) -> Option<glam::Vec3> {
    let on_stone = facets.iter().all(|facet| facet.dot(offset) < 0.84);
    if !on_stone || offset.y < offset.x * offset.x * 0.3 - 0.68 {
        return None;
    }
    let from_top = (offset - TOP) * Vec2::new(1.0, 1.4);
    let facet = facets
        .iter()
        .max_by(|a, b| a.dot(from_top).total_cmp(&b.dot(from_top)))?;
    let on_top = facet.dot(from_top) < TOP_SIZE;
    Some(ball_normal(if on_top {
        Vec2::new(-0.2, 0.7)
    } else {
        *facet * 0.65
    }))
}
