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
    /// How far from it the middle of the picture should be.
    pub framing: Vec3,
    /// From 0 on the ground to 1 over the treetops.
    pub risen: f32,
    /// Whether there is time to look at the sky.
    pub is_at_rest: bool,
}

#[derive(Default)]
pub struct Lens {
    /// The size of the picture, in art pixels.
    pub size: Vec2,
    /// The spot in the middle of the picture.
    pub focus: Vec3,
    pub risen: f32,
    /// How far it has tipped up to show the sky from the ground, from 0 to 1.
    pub gaze: f32,
    /// Art pixels to the metre.
    pub scale: f32,
    pub bend: f32,
    /// The whole pixel in the middle of the picture, with y down.
    pub origin: Vec2,
    /// The part of a pixel by which to shift the finished picture.
    pub remainder: Vec2,
    /// The radians by which to turn the finished picture.
    pub roll: f32,
    trauma: f32,
    /// Where the subject was on the last frame, unless the camera is to cut.
    followed: Option<Vec3>,
}

impl Lens {
    pub fn follow(&mut self, subject: &Subject, seconds: f32, time: f32, look: &Look) {
        const TRAUMA_DECAY: f32 = 2.0;
        self.tip(subject, seconds, look);
        self.focus = subject.spot + self.offset_from(subject, seconds, look);
        self.followed = Some(subject.spot);
        self.risen = smoothstep(subject.risen);
        self.scale = Density::Near
            .pixels_per_metre()
            .lerp(Density::Far.pixels_per_metre(), self.risen);
        self.bend = (look.gazing_bend * smoothstep(self.gaze)).lerp(look.bend, self.risen);
        self.trauma = (self.trauma - TRAUMA_DECAY * seconds).max(0.0);

        let tremor = self.tremor(time) * look.shake_wanted * f32::from(!look.reduces_motion);
        self.roll = tremor.z * look.roll.to_radians();
        // Her sprite snaps to the grid, so the camera takes up her rounding: she holds steady.
        let exact = self.project(subject.spot);
        let rounding = (exact + 0.5).floor() - exact;
        let wanted = self.project(self.focus) + rounding + tremor.xy() * look.shake;
        self.origin = wanted.round();
        self.remainder = self.origin - wanted;
    }

    fn tip(&mut self, subject: &Subject, seconds: f32, look: &Look) {
        const SECONDS_TO_TIP: f32 = 1.5;
        let cuts = self.followed.is_none() || look.reduces_motion;
        let most = if cuts { 1.0 } else { seconds / SECONDS_TO_TIP };
        self.gaze += (f32::from(subject.is_at_rest) - self.gaze).clamp(-most, most);
    }

    /// How much of the sky shows, from 0 to 1.
    pub fn openness(&self) -> f32 {
        self.risen.max(smoothstep(self.gaze))
    }

    /// It is the offset that eases, and not the place, so in steady flight neither hills nor
    /// uneven frames can move her on the screen.
    fn offset_from(&self, subject: &Subject, seconds: f32, look: &Look) -> Vec3 {
        /// Further than this, and the camera cuts rather than sweeps.
        const CUT: f32 = 90.0;
        /// A move of this much more than her speed explains is a jump, which the camera chases.
        const JUMP: f32 = 1.5;
        const MOST_AHEAD: f32 = 3.0;
        /// Gazing, it looks this far over her head.
        const SKYWARD: Vec3 = Vec3::new(0.0, 7.0, 0.0);
        let ahead = (subject.velocity * look.look_ahead).clamp_length_max(MOST_AHEAD);
        let skyward = SKYWARD * smoothstep(self.gaze) * (1.0 - self.risen);
        let goal = subject.framing + level(ahead) + skyward;
        let Some(was) = self.followed.filter(|was| was.distance(subject.spot) < CUT) else {
            return goal;
        };
        let unexplained = subject.spot - was - level(subject.velocity * seconds);
        let jump = unexplained * f32::from(unexplained.xz().length() > JUMP);
        (self.focus - was - jump).lerp(goal, 1.0 - (-look.follow * seconds).exp())
    }

    /// Has the next frame cut straight to its subject.
    pub fn cut(&mut self) {
        self.followed = None;
    }

    pub fn shake(&mut self, trauma: f32) {
        self.trauma = (self.trauma + trauma).min(1.0);
    }

    /// Across, down and round, each from -1 to 1.
    fn tremor(&self, time: f32) -> Vec3 {
        const JUDDERS_PER_SECOND: f32 = 24.0;
        let along = |axis| noise::smooth(Seed(axis), time * JUDDERS_PER_SECOND, 0.0);
        Vec3::new(along(0), along(1), along(2)) * self.trauma * self.trauma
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
        let lifted = self
            .followed
            .map_or(0.0, |spot| (self.focus.y - spot.y).max(0.0));
        let north = half.y * (1.0 + self.openness()) + lifted * COS_PITCH / SIN_PITCH;
        let north = north.min(self.horizon());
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

/// A move over the ground, in three dimensions.
pub fn level(offset: Vec2) -> Vec3 {
    Vec3::new(offset.x, 0.0, offset.y)
}

/// Eases a share in and out, having brought it within 0 and 1.
pub fn smoothstep(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
