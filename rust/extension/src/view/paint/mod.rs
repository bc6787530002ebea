//! The painters: each puts one part of the night on the canvas.

mod animals;
mod attacks;
mod canopy;
mod effects;
mod elbow_room;
mod forest;
mod guests;
mod legends;
mod ley_line;
mod light_show;
mod memory;
mod moonlight;
mod party;
mod places;
mod poise;
mod sigils;
mod signs;
mod soundsystems;
mod stack;
mod stance;
mod wake;
mod weather;
mod witch;

use std::rc::Rc;

use coven_art::{Density, Frame};
use coven_core::Seed;
use coven_rules::{Night, Witch};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::atlas::{Atlas, Sheet, Subject};
use super::canvas::{Canvas, Light, Mark, Shape, Stamp};
use super::colours::{Colours, INK};
use super::lens::{Lens, level};
use super::look::Look;
use super::terrain::Terrain;
pub use memory::Memory;
pub use witch::witch_pose;

pub struct Painter<'a> {
    pub night: &'a Night,
    /// The witch whose screen this is.
    pub witch: &'a Witch,
    /// How far between the last two steps the frame falls.
    pub blend: f32,
    /// Her seconds, and the world's, which slow in a legend's circle.
    pub time: f32,
    pub world_time: f32,
    pub beat: f64,
    /// The length of this frame.
    pub seconds: f32,
    pub look: &'a Look,
    pub lens: &'a Lens,
    pub terrain: &'a Terrain,
    pub colours: &'a Colours,
    pub atlas: &'a mut Atlas,
    pub canvas: &'a mut Canvas,
}

impl Painter<'_> {
    pub fn paint(&mut self, memory: &mut Memory) {
        let sights = self.sights();
        self.forest(&sights);
        self.places();
        self.legends();
        self.party(&sights);
        self.guests(&sights);
        self.soundsystems(memory, &sights);
        self.ley_line();
        self.animals(memory);
        self.attacks(memory);
        self.sigils(memory, &sights);
        self.witches(memory);
        self.stack(memory);
        self.effects(memory);
        self.moonlight();
        self.weather();
    }

    fn spot(&self, place: Vec2) -> Vec3 {
        self.terrain.hills.spot(place)
    }

    /// The set for something at `place`, at this height. The other height's is fetched after it.
    fn sheet(&mut self, subject: Subject, place: Vec2) -> Option<Rc<Sheet>> {
        const NOT_YET_NEEDED: f32 = 60.0;
        let distance = place.distance(self.lens.focus.xz());
        let density = self.lens.density();
        if density == Density::Near {
            self.atlas
                .sheet(subject, Density::Far, distance + NOT_YET_NEEDED);
        } else if distance < NOT_YET_NEEDED {
            self.atlas
                .sheet(subject, Density::Near, distance + NOT_YET_NEEDED);
        }
        self.atlas.sheet(subject, density, distance)
    }

    /// A sprite at its true size in the world, not yet put down.
    fn sprite(&self, sheet: &Sheet, frame: Frame, spot: Vec3) -> Stamp {
        /// Things fade in over this many metres as they come over the horizon.
        const HAZE: f32 = 8.0;
        let scale = self.lens.scale / sheet.density.pixels_per_metre();
        let before_horizon = self.lens.horizon() - (self.lens.focus.z - spot.z);
        *Stamp::new(sheet, frame, spot, scale)
            .fade(sheet.opacity(self.time))
            .fade(before_horizon / HAZE)
    }

    /// Puts down a sprite at its true size in the world.
    fn stamp(&mut self, sheet: &Sheet, frame: Frame, spot: Vec3) -> &mut Stamp {
        let sprite = self.sprite(sheet, frame, spot);
        self.canvas.stamps.push_mut(sprite)
    }

    /// The same for something tall, which casts a shadow.
    fn stand(&mut self, sheet: &Sheet, frame: Frame, spot: Vec3) -> &mut Stamp {
        let sprite = self.sprite(sheet, frame, spot);
        self.cast_shadow(&sprite);
        self.canvas.stamps.push_mut(sprite)
    }

    /// Puts down a sprite pixel for pixel, whatever the camera's height.
    fn stamp_unscaled(&mut self, sheet: &Sheet, frame: Frame, spot: Vec3) -> &mut Stamp {
        let stamp = self.stamp(sheet, frame, spot);
        stamp.scale = Vec2::ONE;
        stamp
    }

    /// Puts down a frame of a clip in `marks`, `phase` of the way through it, over the scene.
    fn badge(&mut self, clip: &str, phase: f32, spot: Vec3) -> Option<&mut Stamp> {
        let marks = self
            .atlas
            .sheet(Subject::Named("marks"), Density::Near, 0.0)?;
        let frame = at_phase(marks.clip(clip), phase)?;
        Some(self.stamp_unscaled(&marks, frame, spot).on_top())
    }

    /// It is shallower than it is wide, or whatever stands on it would seem to float.
    fn shadow(&mut self, ground: Vec3, radius: f32) {
        let ends = [-0.2, 0.2].map(|side| ground + Vec3::X * side * radius);
        self.on_floor(Mark::line(Shape::Solid, ends, radius * 0.75, INK).faded(0.5));
    }

    /// From the treetops no shadow would be seen.
    fn cast_shadow(&mut self, stamp: &Stamp) {
        if !self.look.is_plain && self.lens.risen < 1.0 {
            let darkness = self.look.shadows * (1.0 - self.lens.risen);
            self.canvas.stamps.push(stamp.cast_shadow(darkness));
        }
    }

    /// Lays a mark on the ground, under every sprite.
    fn on_floor(&mut self, mark: Mark) {
        self.canvas.floor.push(mark);
    }

    /// Hangs a mark in the air, over every sprite.
    fn in_air(&mut self, mark: Mark) {
        self.canvas.air.push(mark);
    }

    /// Hangs a mark in the air, but behind every sprite, so that its light washes none out.
    fn behind(&mut self, mark: Mark) {
        self.on_floor(Mark {
            is_upright: true,
            ..mark
        });
    }

    fn light(&mut self, spot: Vec3, reach: f32, colour: Vec3) {
        self.canvas.lights.push(Light {
            spot,
            reach,
            colour,
        });
    }

    /// A soft halo of `radius` metres.
    fn halo(&mut self, spot: Vec3, radius: f32, colour: Vec3) {
        self.in_air(Mark::disc(
            Shape::Glow,
            spot,
            radius * self.lens.scale,
            colour,
        ));
    }

    /// A bar of `width` pixels, filled to `share`.
    fn bar(&mut self, spot: Vec3, width: f32, share: f32, colour: Vec3) {
        let along = |share: f32| spot + self.lens.upright(Vec2::X * width * (share - 0.5));
        self.in_air(Mark::line(Shape::Solid, [along(0.0), along(1.0)], 3.2, INK).faded(0.9));
        self.in_air(Mark::line(
            Shape::Solid,
            [along(0.0), along(share)],
            1.8,
            colour,
        ));
    }

    fn time_since(&self, second: f64) -> f32 {
        (self.time - second as f32).max(0.0)
    }

    /// 1 on each beat, falling to 0 before the next.
    fn thump(&self) -> f32 {
        /// Past this tempo only every other beat counts, which keeps well under three flashes a second.
        const HALF_TIME_FROM: f32 = 145.0;
        let beats = if self.night.clock().tempo() > HALF_TIME_FROM {
            2.0
        } else {
            1.0
        };
        (1.0 - self.beat_phase(beats)).powi(3) * self.look.flash_wanted
    }

    /// How far through a loop of `beats` the music is.
    fn beat_phase(&self, beats: f64) -> f32 {
        (self.beat / beats).fract() as f32
    }

    /// The same for lights that sweep, which stand still under reduced motion.
    fn sweep(&self, beats: f64) -> f32 {
        self.beat_phase(beats) * f32::from(!self.look.reduces_motion)
    }
}

/// The frame that is `phase` of the way through a looping clip.
fn at_phase(clip: &[Frame], phase: f32) -> Option<Frame> {
    let index = (phase.rem_euclid(1.0) * clip.len() as f32) as usize;
    clip.get(index).or(clip.last()).copied()
}

/// The frame that `seed` picks from a clip of variants.
fn variant(clip: &[Frame], seed: Seed) -> Option<Frame> {
    at_phase(clip, seed.unit())
}

/// A point on the unit circle, `turns` of the way round.
fn round(turns: f32) -> Vec2 {
    Vec2::from_angle(turns * std::f32::consts::TAU)
}
