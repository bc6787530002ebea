//! Paints a tree's limbs: bark and moss, then ivy, hollows and fungi.

use coven_core::{Seed, Stream, noise};
use glam::{FloatExt, Vec2, Vec3};

use super::frame::{Frame, Joint, Limb};
use super::genome::{Bark, Grain};
use crate::Hsv;
use crate::brush::{Canvas, Dab, Dye, Scatter, from_upright, shares, sunlight};
use crate::plant::Plot;

const FUNGUS: Hsv = Hsv::new(0.09, 0.5, 0.85);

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

pub(super) fn paint(frame: &Frame, bark: &Bark, plot: &mut Plot) -> Canvas {
    let mut canvas = Canvas::new(plot.density);
    let wood = Wood {
        bark,
        seed: plot.seed,
        dye: plot.vat.solid(bark.colour),
        moss: plot
            .vat
            .foliage(plot.green.toward_hue(0.2, 0.3).scaled(1.0, 0.9), None),
        grain: canvas.grain(),
        shade_from: if frame.is_leafy() {
            frame.base.max(frame.height * 0.3)
        } else {
            f32::MAX
        },
    };
    for limb in frame.stems.iter().chain(&frame.branches) {
        wood.paint_limb(&mut canvas, limb);
    }
    let (stem, stream) = (&frame.stems[0], &mut Stream::new(plot.seed, "dressing"));
    let [hollow, ivy, fungi] =
        [bark.hollow, bark.ivy, bark.fungi].map(|share| stream.chance(share));
    if hollow {
        canvas.overlay(&wood.hollow(canvas.sheet(), stem, stream), Vec2::NEG_Y);
    }
    if ivy {
        let dye = plot
            .vat
            .foliage(plot.green.toward_hue(0.42, 0.5).scaled(1.1, 0.9), None);
        canvas.overlay(
            &climbing_ivy(canvas.sheet(), stem, dye, stream),
            Vec2::new(1.0, -1.0),
        );
    }
    if fungi {
        let dye = plot.vat.solid(FUNGUS);
        canvas.overlay(
            &brackets(canvas.sheet(), stem, dye, stream),
            Vec2::new(0.0, -2.0),
        );
    }
    canvas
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
        let light = 1.5 + 2.9 * sunlight(normal) - gloom;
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

    fn hollow(&self, mut layer: Canvas, stem: &Limb, stream: &mut Stream) -> Canvas {
        let joint = stem.at(stream.between(0.12, 0.24));
        let radii = Vec2::new(0.55, 0.9) * joint.radius;
        layer.oval(joint.place, radii, |offset| {
            let is_lip = (offset + Vec2::new(0.05, -0.08)).length() > 0.72;
            let lip = if offset.x - offset.y > -0.3 { 4 } else { 2 };
            Some(Dab::new(self.dye, if is_lip { lip } else { 0 }))
        });
        layer
    }
}

fn climbing_ivy(mut layer: Canvas, stem: &Limb, dye: Dye, stream: &mut Stream) -> Canvas {
    let (phase, top) = (stream.about(3.0), stream.between(0.3, 0.45));
    let count = (stem.at(top).place.y * stem.at(0.1).radius.sqrt() * 0.33 / layer.grain()) as usize;
    for share in shares(count) {
        let joint = stem.at(share * top);
        let across = (phase + share * 7.0).sin() * 0.7 + stream.about(0.6 - 0.35 * share);
        let place = joint.place + Vec2::X * across * joint.radius;
        let dab = Dab::new(dye, (2.6 - across + stream.about(1.0)) as i32);
        layer.leaf(
            place,
            place - from_upright(stream.about(1.0)) * 4.2,
            3.2,
            dab,
        );
    }
    layer
}

fn brackets(mut layer: Canvas, stem: &Limb, dye: Dye, stream: &mut Stream) -> Canvas {
    let (side, lowest) = (*stream.pick(&[-1.0, 1.0]), stream.between(10.0, 24.0));
    for shelf in [0.0, 1.0, 2.0] {
        let joint = stem.at_height(lowest + shelf * 5.5);
        let middle = joint.place + Vec2::X * (side * joint.radius * 0.85 + stream.about(1.5));
        layer.oval(middle, Vec2::new(5.0 - shelf, 2.8), |offset| {
            (offset.y > -0.3).then(|| Dab::new(dye, if offset.y > 0.1 { 4 } else { 2 }))
        });
    }
    layer
}
