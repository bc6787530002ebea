//! The camera: where it looks, and how the world falls on the grid of art pixels.
//!
//! It is orthographic and always faces north. `lens.gdshaderinc` projects in the same way.

use coven_art::Density;
use coven_core::{Seed, noise};
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};

use super::look::Look;

/// The sine and cosine of the camera's pitch, 32 degrees.
const SIN_PITCH: f32 = 0.529_919_3;
const COS_PITCH: f32 = 0.848_048_1;

/// How strongly the world bends to either side, against ahead.
const SIDEWAYS_BEND: f32 = 0.3;

/// What the camera is asked to frame.
pub struct Subject {
    /// East, up and south, in metres.
    pub spot: Vec3,
    pub velocity: Vec2,
    /// From 0 on the ground to 1 over the treetops.
    pub risen: f32,
}

#[derive(Default)]
pub struct Lens {
    /// The size of the picture, in art pixels.
    pub size: Vec2,
    /// The spot in the middle of the picture.
    pub focus: Vec3,
    pub risen: f32,
    /// Art pixels to the metre.
    pub scale: f32,
    pub bend: f32,
    /// The whole pixel in the middle of the picture, with y down.
    pub origin: Vec2,
    /// The part of a pixel by which to shift the finished picture.
    pub remainder: Vec2,
    trauma: f32,
    has_framed: bool,
}

impl Lens {
    pub fn follow(&mut self, subject: &Subject, seconds: f32, time: f32, look: &Look) {
        /// Further than this, and the camera cuts rather than sweeps.
        const CUT: f32 = 90.0;
        const MOST_AHEAD: f32 = 3.0;
        const TRAUMA_DECAY: f32 = 2.0;
        let ahead = (subject.velocity * look.look_ahead).clamp_length_max(MOST_AHEAD);
        // Easing trails by a distance that grows with speed, which aloft would hide what is ahead.
        let ahead = ahead + subject.velocity / look.follow * subject.risen;
        let goal = subject.spot + Vec3::new(ahead.x, 0.0, ahead.y);
        let cuts =
            !std::mem::replace(&mut self.has_framed, true) || self.focus.distance(goal) > CUT;
        let share = if cuts {
            1.0
        } else {
            1.0 - (-look.follow * seconds).exp()
        };
        self.focus = self.focus.lerp(goal, share);
        self.risen = smoothstep(subject.risen);
        self.scale = Density::Near
            .pixels_per_metre()
            .lerp(Density::Far.pixels_per_metre(), self.risen);
        self.bend = look.bend * self.risen;
        self.trauma = (self.trauma - TRAUMA_DECAY * seconds).max(0.0);

        // Her sprite snaps to the grid, so the camera takes up her rounding: she holds steady.
        let exact = self.project(subject.spot);
        let wanted = self.project(self.focus) + (exact + 0.5).floor() - exact
            + self.tremor(time) * look.shake;
        self.origin = wanted.round();
        self.remainder = self.origin - wanted;
    }

    /// Has the next frame cut straight to its subject.
    pub fn cut(&mut self) {
        self.has_framed = false;
    }

    pub fn shake(&mut self, trauma: f32) {
        self.trauma = (self.trauma + trauma).min(1.0);
    }

    fn tremor(&self, time: f32) -> Vec2 {
        const JUDDERS_PER_SECOND: f32 = 24.0;
        let along = |axis| noise::smooth(Seed(axis), time * JUDDERS_PER_SECOND, 0.0);
        Vec2::new(along(0), along(1)) * self.trauma * self.trauma
    }

    /// Which bake of the art suits this height.
    pub fn density(&self) -> Density {
        if self.risen < 0.5 {
            Density::Near
        } else {
            Density::Far
        }
    }

    /// Where `spot` falls, in art pixels from the middle of the picture, with y down.
    pub fn on_screen(&self, spot: Vec3) -> Vec2 {
        self.project(spot) - self.origin
    }

    fn project(&self, spot: Vec3) -> Vec2 {
        let away = spot.xz() - self.focus.xz();
        let sunk = self.bend * (away.y.min(0.0).powi(2) + SIDEWAYS_BEND * away.x * away.x);
        Vec2::new(spot.x, spot.z * SIN_PITCH - (spot.y - sunk) * COS_PITCH) * self.scale
    }

    /// The move over flat ground that shifts something by `pixels` on screen.
    pub fn over_ground(&self, pixels: Vec2) -> Vec2 {
        Vec2::new(pixels.x, pixels.y / SIN_PITCH) / self.scale
    }

    /// The move in the upright plane of a sprite that shifts something by `pixels` on screen.
    pub fn upright(&self, pixels: Vec2) -> Vec3 {
        Vec3::new(pixels.x, -pixels.y / COS_PITCH, 0.0) / self.scale
    }

    /// How far north of the focus the ground bends out of sight.
    pub fn horizon(&self) -> f32 {
        SIN_PITCH / COS_PITCH / (2.0 * self.bend).max(f32::MIN_POSITIVE)
    }

    /// The north-west and south-east corners of the ground that the picture may show.
    pub fn ground_in_view(&self) -> (Vec2, Vec2) {
        /// Hills and her height shift the ground by up to this much.
        const SLACK: f32 = 10.0;
        let half = self.over_ground(self.size / 2.0) + Vec2::new(2.0, SLACK);
        let north = (half.y * (1.0 + self.risen)).min(self.horizon());
        (
            self.focus.xz() - Vec2::new(half.x, north),
            self.focus.xz() + half,
        )
    }

    /// Whether any ground within `radius` of `place` may be in the picture.
    pub fn sees_ground(&self, place: Vec2, radius: f32) -> bool {
        let (from, to) = self.ground_in_view();
        place.clamp(from, to).distance(place) <= radius
    }

    /// Whether anything within `margin` metres of `spot` is in the picture.
    pub fn sees(&self, spot: Vec3, margin: f32) -> bool {
        let inside = self
            .on_screen(spot)
            .abs()
            .cmplt(self.size / 2.0 + margin * self.scale);
        inside.all() && self.focus.z - spot.z < self.horizon()
    }
}

/// Eases a share in and out, having brought it within 0 and 1.
pub fn smoothstep(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
