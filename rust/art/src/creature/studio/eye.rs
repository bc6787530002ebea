//! One eye, drawn pixel by pixel: at these sizes a modelled eye would be a smudge.

use glam::{IVec2, Vec2};

/// What a pixel of an eye is.
#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    /// The pupil, and the rim of an open eye.
    Dark,
    /// A closed lid or a cross, which is pale on a dark coat.
    Line,
    /// Round a bead, where the coat is too dark to show it otherwise.
    Ring,
    Iris,
    Glint,
    Blush,
}

/// The kind of an open eye.
#[derive(Clone, Copy)]
pub enum Gaze {
    /// Dark, with a glint.
    Bead,
    /// Coloured, with a pupil.
    Iris,
    /// Glowing, with a white heart.
    Blaze,
}

/// The box that an eye fills.
#[derive(Clone, Copy)]
pub struct Eye {
    /// Its top left pixel, from the pivot.
    pub corner: IVec2,
    pub size: IVec2,
    /// 1 if the nose is to its right, -1 if to its left.
    pub inward: f32,
}

impl Eye {
    /// The pixels within `margin` of its box, from the corner.
    pub fn surroundings(self, margin: i32) -> impl Iterator<Item = IVec2> {
        let row = move |y| (-margin..self.size.x + margin).map(move |x| IVec2::new(x, y));
        (-margin..self.size.y + margin).flat_map(row)
    }

    /// An open eye, whose brow cuts off `scowl` of it.
    pub fn open(self, pixel: IVec2, gaze: Gaze, scowl: f32) -> Option<Stroke> {
        let inside = |step: IVec2| self.is_within(pixel + step, scowl);
        if inside(IVec2::ZERO) {
            return Some(self.within(pixel, gaze, scowl));
        }
        let lidded = inside(IVec2::Y) || (self.size.y >= 7 && inside(IVec2::Y * 2));
        let rimmed = self.size.y >= 4
            && [IVec2::X, IVec2::NEG_X, IVec2::NEG_Y]
                .into_iter()
                .any(inside);
        match gaze {
            Gaze::Bead => [IVec2::X, IVec2::NEG_X, IVec2::NEG_Y]
                .into_iter()
                .any(inside)
                .then_some(Stroke::Ring),
            _ => (lidded || rimmed).then_some(Stroke::Dark),
        }
    }

    fn within(self, pixel: IVec2, gaze: Gaze, scowl: f32) -> Stroke {
        let offset = self.offset(pixel) - Vec2::new(0.15, scowl * 0.3);
        let shine = pixel - (self.size.as_vec2() * Vec2::new(0.3, 0.28 + scowl * 0.3)).as_ivec2();
        let shines = shine.min_element() >= 0 && shine.max_element() <= self.size.x / 7;
        let from_middle = (offset * Vec2::new(1.0, 0.8)).length();
        match gaze {
            Gaze::Bead if shines && self.size.x >= 2 => Stroke::Glint,
            Gaze::Bead => Stroke::Dark,
            Gaze::Iris if shines && self.size.x >= 5 => Stroke::Glint,
            Gaze::Iris if from_middle < 0.56 && self.size.x >= 2 => Stroke::Dark,
            Gaze::Blaze if from_middle < 0.36 && self.size.x >= 6 => Stroke::Glint,
            Gaze::Iris | Gaze::Blaze => Stroke::Iris,
        }
    }

    /// A lid that arches up in a smile, with `bow` 1, or hangs in sleep, with `bow` -1.
    pub fn closed(self, pixel: IVec2, bow: f32) -> Option<Stroke> {
        let half = (self.size.x as f32 / 2.0 + 0.5).max(1.5);
        let across = (pixel.x as f32 + 0.5 - self.size.x as f32 / 2.0) / half;
        let line = self.size.y as f32 * 0.5 + bow * (across * across - 0.5) * half * 0.8;
        let weight = 1 + self.size.x / 5;
        let on_line = (0..weight).contains(&(pixel.y - line.floor() as i32));
        let on_cheek = bow > 0.0
            && (0..weight).contains(&(pixel.y - self.size.y - 1))
            && across * self.inward < 0.4;
        let stroke = if on_line { Stroke::Line } else { Stroke::Blush };
        (across.abs() <= 1.0 && (on_line || on_cheek)).then_some(stroke)
    }

    pub fn crossed(self, pixel: IVec2) -> Option<Stroke> {
        let offset = (pixel - self.size / 2).abs();
        let on_arm = (offset.x - offset.y).abs() <= self.size.x / 8;
        (on_arm && offset.max_element() <= (self.size.y / 2).max(1)).then_some(Stroke::Line)
    }

    /// From the middle of the eye, where its box reaches to 1.
    pub fn offset(self, pixel: IVec2) -> Vec2 {
        (pixel.as_vec2() + 0.5) / self.size.as_vec2() * 2.0 - 1.0
    }

    fn is_within(self, pixel: IVec2, scowl: f32) -> bool {
        let offset = self.offset(pixel);
        offset.length() <= 1.02 && offset.y >= scowl * (0.9 + 0.8 * offset.x * self.inward) - 1.0
    }
}
