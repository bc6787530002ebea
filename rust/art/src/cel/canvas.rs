//! Inks one frame. A pixel stays a colour and a tone until the end, so that paint keeps shading.

use glam::{IVec2, Vec3};

use super::genome::{Paintbox, Pen, Series};
use super::layout::{Dye, Mark, Placed};
use crate::mark::Mask;
use crate::{Finish, Hsv, Palette, Pixel, Sprite};

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// The tone of the line round a shape.
const LINE: i32 = -3;
/// The shares of a shape's thickness that are in shade and in light.
const SHADE_SHARE: f32 = 0.3;
const LIGHT_SHARE: f32 = 0.16;

#[derive(Clone, Copy)]
struct Dab {
    colour: Hsv,
    /// Steps lighter than `colour`.
    tone: i32,
}

impl Dye {
    /// This over `under`, in a tone `shading` steps lighter than its own.
    fn dab(self, under: Option<Dab>, shading: i32) -> Option<Dab> {
        let colour = self.colour.or(under.map(|dab| dab.colour))?;
        let tone = self.steps + shading;
        Some(Dab { colour, tone })
    }
}

pub(super) struct Canvas<'a> {
    series: &'a Series,
    size: IVec2,
    dabs: Vec<Option<Dab>>,
    /// The shape that paint keeps to.
    body: Mask,
}

impl<'a> Canvas<'a> {
    pub(super) fn of(series: &'a Series, marks: &[Mark]) -> Self {
        let size = IVec2::from(series.size);
        let mut canvas = Self {
            series,
            size,
            dabs: vec![None; size.element_product() as usize],
            body: Mask::default(),
        };
        for mark in marks {
            match mark {
                Mark::Stroke(stroke) => canvas.stroke(stroke),
                Mark::Outlined(line, marks) => canvas.lay_outlined(&Self::of(series, marks), *line),
            }
        }
        canvas
    }

    /// The frame inside a clear border, pivoted at its top left corner.
    pub(super) fn sprite(&self, paintbox: &Paintbox, palette: &Palette) -> Sprite {
        let mut sprite = Sprite::new(self.size + 2, IVec2::ONE);
        for place in self.places() {
            let pixel = self.get(place).map(|dab| Pixel {
                ink: paintbox.toned(dab, palette).ink(Finish::Glow),
                normal: Vec3::Z,
                sway: 0,
            });
            sprite.set(place + self.size / 2 + 1, pixel);
        }
        sprite
    }

    fn stroke(&mut self, stroke: &Placed) {
        let (pen, dye) = (stroke.pen, stroke.dye);
        let mask = match stroke.width {
            Some(width) => stroke.shape.line(stroke.placing, width),
            None => stroke.shape.whole(stroke.placing),
        };
        let is_lined = pen == Pen::Lined || (pen == Pen::Solid && stroke.is_enlarged);
        if pen == Pen::Solid {
            self.cast_shadow(&mask, if stroke.is_enlarged { 3 } else { 1 });
        }
        if is_lined {
            for place in mask.swollen().places() {
                self.change(place, |under| dye.dab(Some(under?), LINE - dye.steps));
            }
        }
        let thickness = thickness(&mask);
        for place in mask.places() {
            let is_paintable = pen == Pen::Wash || self.body.has(place);
            self.change(place, |under| match pen {
                Pen::Lined | Pen::Solid | Pen::Soft => {
                    dye.dab(under, rounding(&mask, place, thickness))
                }
                Pen::Bevel => dye.dab(under, bevel(&mask, place)),
                Pen::Flat => dye.dab(under, 0),
                Pen::Paint | Pen::Wash if is_paintable => dye.dab(under, under?.tone),
                Pen::Paint | Pen::Wash => under,
                Pen::Erase => None,
            });
        }
        if matches!(pen, Pen::Lined | Pen::Solid | Pen::Soft | Pen::Bevel) {
            self.body = mask;
        }
    }

    fn cast_shadow(&mut self, mask: &Mask, drop: i32) {
        let darker = |dab: Dab| Dab {
            tone: dab.tone.min(0) - 1,
            ..dab
        };
        for place in mask.places() {
            self.change(place + IVec2::new(drop / 2, drop), |dab| dab.map(darker));
        }
    }

    /// What reaches the frame's edge is trimmed, so that the line is never broken.
    fn lay_outlined(&mut self, drawing: &Self, line: Dye) {
        let trimmed = |place: IVec2| {
            let has_room = |side: &IVec2| drawing.index(place + *side).is_some();
            drawing.get(place).filter(|_| SIDES.iter().all(has_room))
        };
        for place in drawing.places() {
            let edge = || line.dab(Some(SIDES.iter().find_map(|&it| trimmed(place + it))?), 0);
            self.change(place, |under| trimmed(place).or_else(edge).or(under));
        }
    }

    fn places(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y) - size / 2))
    }

    fn get(&self, place: IVec2) -> Option<Dab> {
        self.dabs[self.index(place)?]
    }

    fn change(&mut self, place: IVec2, change: impl FnOnce(Option<Dab>) -> Option<Dab>) {
        if let Some(index) = self.index(place) {
            self.dabs[index] = change(self.dabs[index]);
        }
    }

    fn index(&self, place: IVec2) -> Option<usize> {
        let from_corner = place + self.size / 2;
        let within = from_corner.rem_euclid(self.size);
        let index = (within.y * self.size.x + within.x) as usize;
        (self.series.wraps || within == from_corner).then_some(index)
    }
}

impl Paintbox {
    fn toned(&self, Dab { colour, tone }: Dab, palette: &Palette) -> Hsv {
        let shifts: &[_] = if tone < 0 {
            &self.darker
        } else {
            &self.lighter
        };
        let shift = shifts.iter().take(tone.unsigned_abs() as usize).next_back();
        shift.map_or(colour, |&shift| palette.shifted(colour, shift))
    }
}

/// Roughly how many pixels across its parts are.
fn thickness(mask: &Mask) -> f32 {
    let is_rim = |place: &IVec2| SIDES.iter().any(|&side| !mask.has(*place + side));
    let rim = mask.places().filter(is_rim).count();
    2.0 * mask.places().count() as f32 / rim.max(1) as f32
}

/// A crescent of shade at the lower right, and a thinner one of light at the upper left.
fn rounding(mask: &Mask, place: IVec2, thickness: f32) -> i32 {
    let ends_toward = |way: i32, share: f32| {
        let depth = ((thickness * share).round() as i32).max(1);
        !mask.has(place + IVec2::new(depth, (depth * 2 + 2) / 3) * way)
    };
    i32::from(ends_toward(-1, LIGHT_SHARE)) - i32::from(ends_toward(1, SHADE_SHARE))
}

fn bevel(mask: &Mask, place: IVec2) -> i32 {
    let [right, below, left, above] = SIDES.map(|side| !mask.has(place + side));
    i32::from(left || above) - i32::from(right || below)
}
