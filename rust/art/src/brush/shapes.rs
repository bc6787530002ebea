//! The few strokes that everything is painted with.

use coven_core::{Seed, noise};
use glam::Vec2;

use super::{Canvas, Dab, Dye, ball_normal, sunlight};

impl Canvas {
    /// A line one pixel wide.
    pub(crate) fn line(&mut self, from: Vec2, to: Vec2, dab: Dab) {
        let steps = ((to - from).abs().max_element() / self.grain())
            .ceil()
            .max(1.0);
        for step in 0..=steps as u32 {
            self.dot(from.lerp(to, step as f32 / steps), dab);
        }
    }

    /// A leaf that swells to `width` and ends in a point.
    pub(crate) fn leaf(&mut self, stalk: Vec2, tip: Vec2, width: f32, dab: Dab) {
        if width <= self.grain() {
            return self.line(stalk, tip, dab);
        }
        let (direction, length) = (tip - stalk).normalize_and_length();
        self.fill(stalk.min(tip) - width, stalk.max(tip) + width, |place| {
            let along = (place - stalk).dot(direction) / length;
            let half_width = width * (along * (1.0 - along)).max(0.0).sqrt() * (1.25 - 0.5 * along);
            ((place - stalk).perp_dot(direction).abs() < half_width).then_some(dab)
        });
    }

    /// An ellipse, whose `paint` is told where it is from -1 to 1 each way.
    pub(crate) fn oval(&mut self, middle: Vec2, radii: Vec2, paint: impl Fn(Vec2) -> Option<Dab>) {
        self.fill(middle - radii, middle + radii, |place| {
            let offset = (place - middle) / radii;
            (offset.length_squared() < 1.0).then(|| paint(offset))?
        });
    }

    /// A pool of shade on the ground round the pivot, behind whatever is painted.
    pub(crate) fn cast_shadow(&mut self, reach: f32, dye: Dye) {
        let dab = Dab {
            nearness: f32::MIN,
            ..Dab::new(dye, 1)
        };
        let middle = Vec2::new(reach * 0.1, -reach * 0.06);
        self.oval(middle, Vec2::new(reach, reach * 0.3 + 1.0), |offset| {
            let fray =
                noise::smooth(Seed(0), offset.x * reach / 3.0, offset.y * reach / 6.0) * 0.14;
            (offset.length() < 0.86 + fray).then_some(dab)
        });
    }

    /// An ellipse shaded as a ball, a step either side of `dab`.
    pub(crate) fn ball(&mut self, middle: Vec2, radii: Vec2, dab: Dab) {
        self.oval(middle, radii, |offset| {
            let normal = ball_normal(offset);
            let steps = (sunlight(normal) * 2.0 - 1.0).round().max(-1.0) as i32;
            Some(Dab {
                normal,
                ..dab.lighter(steps)
            })
        });
    }
}
