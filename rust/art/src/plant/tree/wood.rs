//! Paints a tree's limbs in bark and moss.

use coven_core::{Seed, noise};
use glam::{FloatExt, Vec2, Vec3};

use super::dressing::dress;
use super::frame::{Frame, Joint, Limb};
use super::genome::{Bark, Grain};
use crate::brush::{Canvas, Dab, Dye, sunlight};
use crate::plant::Plot;

struct Wood<'a> {
    bark: &'a Bark,
    seed: Seed,
    dye: Dye,
    moss: Dye,
    /// The width of a pixel.
    grain: f32,
    /// Wood above this height is in the crown's shade.
    shade_from: f32,
}

/// The trunk at its full height, and the boughs.
pub(super) fn paint(frame: &Frame, bark: &Bark, plot: &mut Plot) -> [Canvas; 2] {
    let (mut trunk, mut boughs) = (Canvas::new(plot.density), Canvas::new(plot.density));
    let wood = Wood {
        bark,
        seed: plot.seed,
        dye: plot.vat.solid(bark.colour),
        moss: plot
            .vat
            .foliage(plot.green.toward_hue(0.2, 0.3).scaled(1.0, 0.9), None),
        grain: trunk.grain(),
        shade_from: if frame.is_leafy() {
            frame.base.max(frame.height * 0.35)
        } else {
            f32::MAX
        },
    };
    frame
        .stems
        .iter()
        .chain(&frame.spurs)
        .for_each(|limb| wood.paint_limb(&mut trunk, limb));
    frame
        .boughs
        .iter()
        .for_each(|limb| wood.paint_limb(&mut boughs, limb));
    dress(&mut trunk, &frame.stems[0], bark, wood.dye, plot);
    [trunk, boughs]
}

impl Wood<'_> {
    fn paint_limb(&self, canvas: &mut Canvas, limb: &Limb) {
        let mut run = limb.0[0].place.x * 7.0;
        for pair in limb.0.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            if to.radius < self.grain * 0.7 {
                let shade = if to.place.y > self.shade_from { 1 } else { 2 };
                canvas.line(from.place, to.place, Dab::new(self.dye, shade));
            }
            let (low, high) = (from.place.min(to.place), from.place.max(to.place));
            canvas.fill(low - from.radius, high + from.radius, |place| {
                self.dab(from, to, run, place)
            });
            run += from.place.distance(to.place);
        }
    }

    /// The paint at `place` on the piece of limb that starts `run` along it.
    fn dab(&self, from: Joint, to: Joint, run: f32, place: Vec2) -> Option<Dab> {
        let (direction, length) = (to.place - from.place).normalize_and_length();
        let along = (place - from.place).dot(direction);
        let share = (along / length.max(0.01)).clamp(0.0, 1.0);
        let radius = from.radius.lerp(to.radius, share);
        let offset = (place - from.place.lerp(to.place, share)) / radius;
        let bulge =
            (offset.length_squared() < 1.0).then(|| (1.0 - offset.length_squared()).sqrt())?;
        let across = offset.perp_dot(direction);
        let normal = (direction.perp() * -across)
            .extend(bulge)
            .normalize_or(Vec3::Z);
        let surface = Vec2::new(across.asin() * radius, run + along) / self.grain;
        let gloom = ((place.y - self.shade_from * 0.75) / 22.0).clamp(0.0, 1.0);
        let light = 1.5 + 2.9 * sunlight(normal) - gloom * 0.7;
        let light = light - (1.0 - place.y / 5.0).clamp(0.0, 0.7);
        let (dye, shade) = match self.moss_depth(place, normal) {
            depth if depth > 0.0 => (self.moss, light.max(0.6) + depth.min(0.4)),
            _ => (self.dye, light.max(0.6) + self.marking(surface)),
        };
        Some(Dab {
            normal,
            nearness: from.nearness + bulge * radius,
            ..Dab::new(dye, shade.round() as i32)
        })
    }

    /// Shades to add at `surface`: pixels round the limb, and along it.
    fn marking(&self, surface: Vec2) -> f32 {
        let streaks = |wide: f32, long: f32, twist: f32| {
            noise::smooth(
                self.seed,
                (surface.x + surface.y * twist) / wide,
                surface.y / long,
            )
        };
        let cracks = |streak: f32, width: f32| {
            if streak.abs() < width {
                -1.3
            } else {
                streak.abs() * 0.5
            }
        };
        match self.bark.grain {
            Grain::Smooth => streaks(4.0, 9.0, 0.0) * 0.55,
            Grain::Furrowed => cracks(streaks(3.2, 17.0, 0.0), 0.15),
            Grain::Twisted => cracks(streaks(4.0, 30.0, 0.35), 0.17),
            Grain::Plated => streaks(2.4, 5.0, 0.0) * 1.2,
            Grain::Papery if streaks(5.0, 1.7, 0.0) > 0.48 => -4.0,
            Grain::Papery => 0.7,
        }
    }

    /// Above 0 where moss grows: low down, and on whatever faces up or left.
    fn moss_depth(&self, place: Vec2, normal: Vec3) -> f32 {
        let patches = noise::fractal(self.seed.numbered(1), place.x / 6.0, place.y / 9.0, 2);
        let damp = (1.0 - place.y / 45.0).max(0.0) * 0.55 + normal.y * 0.35 - normal.x * 0.2;
        (patches * 0.8 + damp + self.bark.moss * 1.3 - 1.1) * self.bark.moss.ceil()
    }
}
