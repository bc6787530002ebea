//! Where the camera looks, and how the world falls on the grid of art pixels.
//!
//! It is orthographic and always faces north. `camera.gdshaderinc` projects in the same way.

use coven_art::Density;
use coven_core::{Seed, noise};
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};

use super::FrameInput;
use super::config::camera::{CameraKnobs, ShakeKnobs};
use super::curves::{level, smoothstep};

/// The sine and cosine of the camera's pitch, 32 degrees, which the sprites are baked for.
pub(super) const SIN_PITCH: f32 = 0.529_919_3;
pub(super) const COS_PITCH: f32 = 0.848_048_1;

/// How strongly the world bends to either side, against ahead.
const SIDEWAYS_BEND: f32 = 0.3;

/// Above this share of its rise, the camera counts as over the treetops.
const ALOFT_FROM: f32 = 0.5;

/// What the camera is asked to frame.
pub(super) struct Focus {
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

/// One seat's camera.
#[derive(Default)]
pub struct Camera {
    /// The size of the picture, in art pixels.
    pub size: Vec2,
    /// The spot in the middle of the picture.
    pub focus: Vec3,
    /// From 0 on the ground to 1 over the treetops.
    pub risen: f32,
    /// How far it has tipped up to show the sky from the ground, from 0 to 1.
    pub gaze: f32,
    /// Art pixels to the metre.
    pub scale: f32,
    /// How fast the world bends away, per metre.
    pub bend: f32,
    /// The whole pixel in the middle of the picture, with y down.
    pub origin: Vec2,
    /// The part of a pixel by which to shift the finished picture.
    pub remainder: Vec2,
    /// The radians by which to turn the finished picture.
    pub roll: f32,
    /// The metres by which a photographer has moved it.
    pub(super) aside: Vec2,
    /// Where `focus` would be without that.
    framed: Vec3,
    trauma: f32,
    /// Where its subject was on the last frame, unless it is to cut.
    followed: Option<Vec3>,
    /// These two are asked for thousands of times in a frame, and worked out once.
    horizon: f32,
    ground_in_view: (Vec2, Vec2),
}

impl Camera {
    pub(super) fn follow(&mut self, subject: &Focus, input: &FrameInput, seconds: f32, time: f32) {
        let (knobs, look, preferences) = (&input.config.camera, &input.look, &input.preferences);
        self.size = input.size;
        let cuts = self.followed.is_none() || preferences.reduces_motion;
        let most = if cuts {
            1.0
        } else {
            seconds / knobs.seconds_to_tip
        };
        self.gaze += (f32::from(subject.is_at_rest) - self.gaze).clamp(-most, most);
        let goal = self.goal(subject, look.look_ahead, knobs);
        let share = 1.0 - (-look.follow * seconds).exp();
        let offset = self
            .offset_from(subject, seconds, knobs)
            .map_or(goal, |was| was.lerp(goal, share));
        // However far she blinks, she stays in the picture and clear of the HUD.
        let room = self.over_ground(self.size * knobs.most_aside);
        let offset = level(offset.xz().clamp(-room, room)).with_y(offset.y);
        self.framed = subject.spot + offset;
        self.focus = self.framed + level(self.aside);
        self.followed = Some(subject.spot);
        self.risen = smoothstep(subject.risen);
        self.scale = Density::Near
            .pixels_per_metre()
            .lerp(Density::Far.pixels_per_metre(), self.risen);
        self.bend = (look.gazing_bend * smoothstep(self.gaze)).lerp(look.bend, self.risen);
        self.survey();

        self.trauma = (self.trauma - knobs.shake.decay * seconds).max(0.0);
        let tremor = self.tremor(time, &knobs.shake)
            * preferences.shake
            * f32::from(!preferences.reduces_motion);
        self.roll = tremor.z * look.roll.to_radians();
        self.snap_to_grid(subject.spot, tremor.xy() * look.shake);
    }

    /// Her sprite snaps to the grid, so the camera takes up her rounding: she holds steady.
    fn snap_to_grid(&mut self, her: Vec3, shake: Vec2) {
        let exact = self.project(her);
        let rounding = (exact + 0.5).floor() - exact;
        let wanted = self.project(self.focus) + rounding + shake;
        self.origin = wanted.round();
        self.remainder = self.origin - wanted;
    }

    fn goal(&self, subject: &Focus, seconds_ahead: f32, knobs: &CameraKnobs) -> Vec3 {
        let ahead = (subject.velocity * seconds_ahead).clamp_length_max(knobs.most_ahead);
        let skyward = Vec3::Y * knobs.framing.skyward * smoothstep(self.gaze) * (1.0 - self.risen);
        subject.framing + level(ahead) + skyward
    }

    /// `None` if it must cut. It is this offset that eases, and not the place, so in steady flight
    /// neither hills nor uneven frames can move her on the screen.
    fn offset_from(&self, subject: &Focus, seconds: f32, knobs: &CameraKnobs) -> Option<Vec3> {
        let was = self
            .followed
            .filter(|was| was.distance(subject.spot) < knobs.cuts_beyond)?;
        let unexplained = subject.spot - was - level(subject.velocity * seconds);
        let jump = unexplained * f32::from(unexplained.xz().length() > knobs.jump);
        Some(self.framed - was - jump)
    }

    /// Has the next frame cut straight to its subject.
    pub(super) fn cut(&mut self) {
        self.followed = None;
        self.survey();
    }

    pub(super) fn shake(&mut self, trauma: f32) {
        self.trauma = (self.trauma + trauma).min(1.0);
    }

    /// Across, down and round, each from -1 to 1.
    fn tremor(&self, time: f32, shake: &ShakeKnobs) -> Vec3 {
        let along = |axis| noise::smooth(Seed(axis), time * shake.judders, 0.0);
        Vec3::new(along(0), along(1), along(2)) * self.trauma * self.trauma
    }

    /// How much of the sky shows, from 0 to 1.
    pub(super) fn openness(&self) -> f32 {
        self.risen.max(smoothstep(self.gaze))
    }

    /// From 1 on the ground to 0 over the treetops.
    pub(super) fn lowness(&self) -> f32 {
        1.0 - self.risen
    }

    pub(super) fn is_aloft(&self) -> bool {
        self.risen > ALOFT_FROM
    }

    /// Which bake of the art suits this height.
    pub(super) fn density(&self) -> Density {
        if self.risen < ALOFT_FROM {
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
    pub(super) fn over_ground(&self, pixels: Vec2) -> Vec2 {
        Vec2::new(pixels.x, pixels.y / SIN_PITCH) / self.scale
    }

    /// The move in the upright plane of a sprite that shifts something by `pixels` on screen.
    pub(super) fn upright(&self, pixels: Vec2) -> Vec3 {
        Vec3::new(pixels.x, -pixels.y / COS_PITCH, 0.0) / self.scale
    }

    /// How far north of the focus the ground bends out of sight.
    pub(super) fn horizon(&self) -> f32 {
        self.horizon
    }

    /// The north-west and south-east corners of the ground that the picture may show.
    pub(super) fn ground_in_view(&self) -> (Vec2, Vec2) {
        self.ground_in_view
    }

    fn survey(&mut self) {
        /// Hills and her height shift the ground by up to this many metres.
        const SLACK: Vec2 = Vec2::new(2.0, 10.0);
        self.horizon = SIN_PITCH / COS_PITCH / (2.0 * self.bend).max(f32::MIN_POSITIVE);
        let half = self.over_ground(self.size / 2.0) + SLACK;
        let lifted = self
            .followed
            .map_or(0.0, |spot| (self.focus.y - spot.y).max(0.0));
        let north = half.y * (1.0 + self.openness()) + lifted * COS_PITCH / SIN_PITCH;
        let north = north.min(self.horizon());
        self.ground_in_view = (
            self.focus.xz() - Vec2::new(half.x, north),
            self.focus.xz() + half,
        );
    }

    /// Whether any ground within `radius` of `place` may be in the picture.
    pub(super) fn sees_ground(&self, place: Vec2, radius: f32) -> bool {
        let (from, to) = self.ground_in_view();
        place.clamp(from, to).distance(place) <= radius
    }

    /// False if [`sees`](Self::sees) would be for anything over `place`, however high.
    pub(super) fn may_see(&self, place: Vec2, margin: f32) -> bool {
        (place.x * self.scale - self.origin.x).abs() < self.size.x / 2.0 + margin * self.scale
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
