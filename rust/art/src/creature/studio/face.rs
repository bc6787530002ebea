//! Finds a figure's eyes on its sprite, and gives them an expression or a pair of shades.

use glam::{IVec2, Vec2, Vec3};

use super::eye::{Eye, Gaze, Stroke};
use super::{Studio, changes};
use crate::creature::figure::Figure;
use crate::creature::{Face, Level};
use crate::model::{Material, Relief, View};
use crate::{Finish, Ink, Pixel, Sprite};

const ANGRY_SCOWL: f32 = 0.75;
/// A coat whose brightest channel is below this takes pale lines.
const DARK_COAT: u8 = 80;

/// The eyes that show in one picture.
pub struct Eyes<'a> {
    studio: &'a Studio<'a>,
    eyes: Vec<Eye>,
}

impl Studio<'_> {
    pub(super) fn eyes(&self, figure: &Figure, relief: &Relief, view: View) -> Eyes<'_> {
        let genome = &self.animal.genome;
        let head_pixels = genome.head.size * view.density;
        let height = (genome.eyes.size * head_pixels * 2.0).clamp(1.0, 40.0);
        let project = |point| view.project(figure.head.transform_point3(point));
        let eye = |side: f32| {
            let at = genome.eyes.at.get() * Vec3::new(1.0, 1.0, side);
            let centre = project(at);
            let facing = (centre - project(Vec3::Y * at.y * 0.8))
                .normalize_or_zero()
                .z;
            let shows = facing > 0.05
                && relief.shows(figure.head.transform_point3(at), 1.0 + head_pixels * 0.35);
            let size = Vec2::new(height * (0.55 + 0.6 * facing).min(1.0), height)
                .round()
                .max(Vec2::ONE);
            shows.then(|| Eye {
                corner: (centre.truncate() - size / 2.0).round().as_ivec2(),
                size: size.as_ivec2(),
                inward: (project(Vec3::X * 1.2).x - centre.x).signum(),
            })
        };
        let eyes = [1.0, -1.0].into_iter().filter_map(eye).collect();
        Eyes { studio: self, eyes }
    }
}

impl Eyes<'_> {
    /// `bare` with `face` drawn on it.
    pub fn showing(&self, bare: &Sprite, face: Face) -> Sprite {
        let studio = self.studio;
        let genome = &studio.animal.genome;
        let (gaze, iris) = match (face, studio.level, genome.eyes.iris) {
            (Face::Angry, ..) => (
                Gaze::Blaze,
                studio.config.anatomy.dyes.rage.ink(Finish::Glow),
            ),
            (_, Level::Legend, _) => (Gaze::Blaze, genome.dyes.magic.ink(Finish::Glow)),
            (_, Level::Young | Level::Adult, Some(iris)) => (Gaze::Iris, iris.ink(Finish::Eye)),
            (.., iris) => (
                Gaze::Bead,
                iris.unwrap_or(genome.dyes.pale)
                    .scaled(0.7, 0.8)
                    .ink(Finish::Eye),
            ),
        };
        let scowl = if let Gaze::Bead = gaze {
            0.0
        } else {
            studio.age.scowl
        };
        self.drawn_on(bare, iris, |eye, pixel| match face {
            Face::Neutral => eye.open(pixel, gaze, scowl),
            Face::Angry => eye.open(pixel, gaze, ANGRY_SCOWL),
            Face::Happy => eye.closed(pixel, 1.0),
            Face::Dazed => eye.crossed(pixel),
        })
    }

    /// `bare` with its eyes shut.
    pub fn shut(&self, bare: &Sprite) -> Sprite {
        let unused = self.studio.config.palette.ink.ink(Finish::Eye);
        self.drawn_on(bare, unused, |eye, pixel| eye.closed(pixel, -1.0))
    }

    /// An overlay of dark lenses, with a neon bar across the top.
    pub fn shades(&self, bare: &Sprite) -> Sprite {
        let palette = &self.studio.config.palette;
        let mut shaded = bare.clone();
        let mut set = |pixel: IVec2, ink: Ink| {
            let place = (pixel + bare.pivot).clamp(IVec2::ONE, bare.size() - 2);
            shaded.set(
                place,
                Some(Pixel {
                    ink,
                    normal: Vec3::Z,
                    sway: 0,
                }),
            );
        };
        for eye in &self.eyes {
            let margin = 1 + eye.size.y / 6;
            let lens = Eye {
                corner: eye.corner - IVec2::new(margin, 0),
                size: eye.size + IVec2::new(2 * margin, 1),
                ..*eye
            };
            for pixel in lens
                .surroundings(0)
                .filter(|&pixel| lens.offset(pixel).max(Vec2::new(-1.0, 0.0)).length() < 1.05)
            {
                let gleams = pixel.x + pixel.y == lens.size.x / 2 && pixel.y < lens.size.y / 2;
                set(
                    lens.corner + pixel,
                    if gleams { palette.glint } else { palette.ink }.ink(Finish::Eye),
                );
            }
        }
        let tops = |eye: &Eye| [-2, eye.size.x + 1].map(|x| eye.corner + IVec2::new(x, -1));
        let mut bar: Vec<_> = self.eyes.iter().flat_map(tops).collect();
        bar.sort_by_key(|point| point.x);
        for pair in bar.windows(2) {
            for x in pair[0].x..=pair[1].x {
                let y = pair[0].y
                    + (pair[1].y - pair[0].y) * (x - pair[0].x) / (pair[1].x - pair[0].x).max(1);
                set(IVec2::new(x, y), Material::neon().colour.ink(Finish::Neon));
            }
        }
        changes(bare, &shaded)
    }

    fn drawn_on(
        &self,
        bare: &Sprite,
        iris: Ink,
        stroke: impl Fn(Eye, IVec2) -> Option<Stroke>,
    ) -> Sprite {
        let config = self.studio.config;
        let [dark, glint] =
            [config.palette.ink, config.palette.glint].map(|colour| colour.ink(Finish::Eye));
        let mut sprite = bare.clone();
        for &eye in &self.eyes {
            let dark_coat = is_dark_round(eye, bare);
            for pixel in eye.surroundings(2 + eye.size.x / 5) {
                let place = bare.pivot + eye.corner + pixel;
                let (Some(stroke), Some(under)) = (stroke(eye, pixel), bare.get(place)) else {
                    continue;
                };
                let ink = match stroke {
                    Stroke::Line if dark_coat => glint,
                    Stroke::Dark | Stroke::Line => dark,
                    Stroke::Ring if !dark_coat => continue,
                    Stroke::Iris | Stroke::Ring => iris,
                    Stroke::Glint => glint,
                    Stroke::Blush => config.anatomy.dyes.flesh.scaled(1.4, 1.1).ink(Finish::Eye),
                };
                sprite.set(place, Some(Pixel { ink, ..under }));
            }
        }
        sprite
    }
}

/// Whether most of the coat under and round `eye` is dark.
fn is_dark_round(eye: Eye, bare: &Sprite) -> bool {
    let coat = eye
        .surroundings(1)
        .filter_map(|pixel| bare.get(bare.pivot + eye.corner + pixel));
    let vote = |pixel: Pixel| {
        if pixel.ink.rgb.iter().all(|&channel| channel < DARK_COAT) {
            1
        } else {
            -2
        }
    };
    coat.map(vote).sum::<i32>() > 0
}
