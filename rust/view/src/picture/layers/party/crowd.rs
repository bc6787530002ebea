//! The crowd: small dancers in a ring round each party, who give way to a fight.

use coven_core::Seed;
use glam::{FloatExt, Vec2, Vec3};

use super::rave::{Rave, radius_holding};
use crate::picture::atlas::{Sheet, Subject};
use crate::picture::brush::Brush;
use crate::picture::canvas::{Depicts, Lighting, Shape};
use crate::picture::config::rave::CrowdKnobs;
use crate::picture::curves::{on_circle, smoothstep, wave};
use crate::picture::scene::Scene;
use crate::picture::sights::Sights;
use crate::roomy::Roomy;

#[derive(Default)]
pub struct Crowd {
    /// For each outfit in their set, its clips at the front and at the back.
    clips: Vec<[String; 2]>,
    /// The way from its middle to each dancer of any crowd.
    bearings: Roomy<Vec<Vec2>, 1024>,
}

struct Dancer {
    seed: Seed,
    place: Vec2,
    /// From 0 to 1.
    presence: f32,
}

impl Crowd {
    pub fn paint(
        &mut self,
        scene: &Scene,
        brush: &mut Brush,
        rave: &Rave,
        sights: &Sights,
        knobs: &CrowdKnobs,
    ) {
        /// The golden angle, by which a sunflower's seeds never line up.
        const TURN: f32 = 0.381_966;
        /// Metres by which each strays from her place.
        const STRAY: f32 = 0.9;
        /// Metres over which she fades as she gives way.
        const EDGE: f32 = 1.5;
        if rave.crowd == 0.0 || !scene.camera.sees_ground(rave.place, rave.extent) {
            return;
        }
        let Some(sheet) = brush.sheet(Subject::Crowd, rave.place) else {
            return;
        };
        if self.clips.is_empty() {
            let names = |outfit| ["front", "back"].map(|row| format!("{outfit}/{row}"));
            self.clips = (0..sheet.sprites.clips_ending("/front"))
                .map(names)
                .collect();
        }
        let (known, count) = (self.bearings.len(), rave.crowd.ceil() as usize);
        self.bearings
            .extend((known..count).map(|rank| on_circle(rank as f32 * TURN)));
        for (number, &bearing) in self.bearings[..count].iter().enumerate() {
            let (seed, rank) = (rave.seed.numbered(number as u64), number as f32);
            let place = rave.place
                + bearing * radius_holding(rank, rave.floor, knobs.room)
                + on_circle(seed.unit()) * STRAY;
            if !scene.camera.sees_ground(place, 0.0) {
                continue;
            }
            let from_her = place.distance(scene.witch.body.place);
            let clear_of_her = smoothstep((from_her - knobs.clear_of_her * scene.fray.heat) / EDGE);
            if clear_of_her == 0.0 {
                continue;
            }
            let room = knobs.gives_way[0].lerp(knobs.gives_way[1], scene.fray.quiet(place));
            let clear_of_others = smoothstep((sights.clearance(place) - room) / EDGE);
            let presence = (rave.crowd - rank).min(1.0) * clear_of_others * clear_of_her;
            if presence > 0.0 {
                self.paint_one(
                    scene,
                    brush,
                    &Dancer {
                        seed,
                        place,
                        presence,
                    },
                    rave,
                    &sheet,
                    knobs,
                );
            }
        }
    }

    fn paint_one(
        &self,
        scene: &Scene,
        brush: &mut Brush,
        dancer: &Dancer,
        rave: &Rave,
        sheet: &Sheet,
        knobs: &CrowdKnobs,
    ) {
        /// The share of a glow stick that is lost in a fight.
        const STICKS_DIM: f32 = 0.65;
        let &Dancer {
            seed,
            place,
            presence,
        } = dancer;
        let pick = |purpose, count: usize| seed.numbered(purpose).0 as usize % count;
        let is_at_the_back = rave.place.y - place.y > knobs.back_from;
        let clip = &self.clips[pick(0, self.clips.len())][usize::from(is_at_the_back)];
        // Half of them are a beat behind, so that the crowd keeps time and yet does not march.
        let phase = scene.time.dance_phase() + pick(1, 2) as f32 / 2.0;
        let Some(frame) = sheet.at_phase(clip, phase) else {
            return;
        };
        let (ground, quiet) = (scene.spot(place), scene.fray.quiet(place));
        let colour = knobs.stick_colours[pick(2, knobs.stick_colours.len())]
            .colour(scene.palette, rave.neon);
        let stamp = brush.stamp(sheet, frame, ground);
        stamp
            .mirror(place.x > rave.place.x)
            .fade(presence)
            .neon(colour);
        stamp.lit_as(Lighting::Reveller).tint = knobs.muting[0].lerp(knobs.muting[1], quiet);
        stamp.depicts = Depicts::Dancer;
        let height = f32::from(frame.height) * stamp.scale.y;
        if pick(3, knobs.sticks as usize) == 0 {
            let stick = knobs
                .stick
                .mark(Shape::Solid, waved(scene, ground, height, phase), colour);
            brush.in_air(stick.faded(presence * (1.0 - quiet * STICKS_DIM)));
        }
    }
}

/// The ends of a glow stick, which is waved over a dancer who is `height` art pixels tall.
fn waved(scene: &Scene, ground: Vec3, height: f32, phase: f32) -> [Vec3; 2] {
    /// As shares of her height: where it begins and ends, and how far it leans to each side.
    const SPAN: [f32; 2] = [0.95, 1.12];
    const LEAN: f32 = 0.35;
    let arm = Vec2::new(wave(phase) * LEAN, -1.0) * height;
    SPAN.map(|share| ground + scene.camera.upright(arm * share))
}
