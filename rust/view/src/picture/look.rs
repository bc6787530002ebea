//! What a designer sets in Godot's Inspector, and what a player sets in the settings.

use glam::Vec3;

/// The values of the `Look` node.
#[derive(Clone, Copy, Debug)]
#[expect(
    missing_docs,
    reason = "the node's properties of the same names explain them"
)]
pub struct Look {
    pub follow: f32,
    pub look_ahead: f32,
    pub bend: f32,
    pub gazing_bend: f32,
    pub shake: f32,
    pub roll: f32,
    pub hills: f32,
    pub canopy_opening: f32,
    pub ambient: Vec3,
    pub moon: Vec3,
    pub dawn_ambient: Vec3,
    pub sun: Vec3,
    pub lantern: Vec3,
    pub lantern_reach: f32,
    pub shadows: f32,
    pub moonbeams: f32,
}

impl Look {
    /// Those of a new node, which a scene may change.
    pub const DEFAULT: Self = Self {
        follow: 8.0,
        look_ahead: 0.1,
        bend: 0.0035,
        gazing_bend: 0.0075,
        shake: 9.0,
        roll: 1.5,
        hills: 8.0,
        canopy_opening: 25.0,
        ambient: Vec3::new(0.13, 0.2, 0.33),
        moon: Vec3::new(0.3, 0.43, 0.68),
        dawn_ambient: Vec3::new(0.44, 0.42, 0.58),
        sun: Vec3::new(0.95, 0.68, 0.36),
        lantern: Vec3::new(1.0, 0.68, 0.32),
        lantern_reach: 35.0,
        shadows: 0.34,
        moonbeams: 0.15,
    };
}

/// How one player wants the night shown.
#[derive(Clone, Copy, Debug)]
pub struct Preferences {
    /// The share of the shake, from 0 to 1.
    pub shake: f32,
    /// The share of flashing and throbbing, from 0 to 1.
    pub flash: f32,
    /// Sweeping lights stand still, and speed lines and shake are left out.
    pub reduces_motion: bool,
    /// Each animal wears a badge for its side.
    pub marks_sides: bool,
    /// Cast shadows, moonbeams and drifting leaves are left out, for speed.
    pub is_plain: bool,
    /// Her arrow and the bars are left out.
    pub is_a_photo: bool,
    /// The beats by which the music that is heard trails the rules' clock.
    pub beat_lag: f64,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            shake: 1.0,
            flash: 1.0,
            reduces_motion: false,
            marks_sides: false,
            is_plain: false,
            is_a_photo: false,
            beat_lag: 0.0,
        }
    }
}
