//! The camera and light, as a node that a designer edits in Godot.
//!
//! Not a resource: the editor loads those on its preview thread, where gdext aborts.

use coven_view::picture::{self, Preferences};
use glam::Vec3;
use godot::prelude::*;

use crate::convert::rgb;

const DEFAULT: picture::Look = picture::Look::DEFAULT;

/// How the night is framed and lit.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct Look {
    /// How fast the camera follows her, per second.
    #[export(range = (1.0, 30.0))]
    #[init(val = DEFAULT.follow)]
    follow: f32,
    /// The seconds of her movement that the camera looks ahead.
    #[export(range = (0.0, 0.5))]
    #[init(val = DEFAULT.look_ahead)]
    look_ahead: f32,
    /// How fast the world bends away over the treetops, per metre.
    #[export(range = (0.0, 0.01, 0.0001))]
    #[init(val = DEFAULT.bend)]
    bend: f32,
    /// The same on the ground, while she stargazes and once the party is over.
    #[export(range = (0.0, 0.02, 0.0001))]
    #[init(val = DEFAULT.gazing_bend)]
    gazing_bend: f32,
    /// How far the strongest shake moves the picture, in art pixels.
    #[export(range = (0.0, 30.0))]
    #[init(val = DEFAULT.shake)]
    shake: f32,
    /// How far it rolls the picture, in degrees.
    #[export(range = (0.0, 5.0))]
    #[init(val = DEFAULT.roll)]
    roll: f32,
    /// The height of the hills, in metres. Hills are only drawn.
    #[export(range = (0.0, 15.0))]
    #[init(val = DEFAULT.hills)]
    hills: f32,
    /// How far the canopy opens round her on the ground, in metres.
    #[export(range = (0.0, 80.0))]
    #[init(val = DEFAULT.canopy_opening)]
    canopy_opening: f32,
    /// The light that is everywhere.
    #[export(color_no_alpha)]
    #[init(val = colour(DEFAULT.ambient))]
    ambient: Color,
    /// The light on whatever faces the moon.
    #[export(color_no_alpha)]
    #[init(val = colour(DEFAULT.moon))]
    moon: Color,
    /// The light that is everywhere at dawn.
    #[export(color_no_alpha)]
    #[init(val = colour(DEFAULT.dawn_ambient))]
    dawn_ambient: Color,
    /// The rising sun.
    #[export(color_no_alpha)]
    #[init(val = colour(DEFAULT.sun))]
    sun: Color,
    /// Her lantern.
    #[export(color_no_alpha)]
    #[init(val = colour(DEFAULT.lantern))]
    lantern: Color,
    /// How far it reaches, in metres.
    #[export(range = (5.0, 80.0))]
    #[init(val = DEFAULT.lantern_reach)]
    lantern_reach: f32,
    /// How dark the shadows are that the moon casts.
    #[export(range = (0.0, 1.0))]
    #[init(val = DEFAULT.shadows)]
    shadows: f32,
    /// How bright the shafts of moonlight are.
    #[export(range = (0.0, 1.0))]
    #[init(val = DEFAULT.moonbeams)]
    moonbeams: f32,

    /// The share of the shake that the player wants.
    #[var]
    #[init(val = 1.0)]
    shake_wanted: f32,
    /// The share of flashing and throbbing that the player wants.
    #[var]
    #[init(val = 1.0)]
    flash_wanted: f32,
    /// Whether sweeping lights stand still, and speed lines and shake are left out.
    #[var]
    reduces_motion: bool,
    /// Whether each animal wears a badge for its side.
    #[var]
    marks_sides: bool,
    /// Whether cast shadows, moonbeams and drifting leaves are left out, for speed.
    #[var]
    is_plain: bool,
    /// Whether her arrow and the bars are left out.
    #[var]
    is_a_photo: bool,
    /// The beats by which the music that is heard trails the rules' clock.
    #[var]
    beat_lag: f64,
    base: Base<Node>,
}

impl Look {
    pub fn values(&self) -> picture::Look {
        picture::Look {
            follow: self.follow,
            look_ahead: self.look_ahead,
            bend: self.bend,
            gazing_bend: self.gazing_bend,
            shake: self.shake,
            roll: self.roll,
            hills: self.hills,
            canopy_opening: self.canopy_opening,
            ambient: rgb(self.ambient),
            moon: rgb(self.moon),
            dawn_ambient: rgb(self.dawn_ambient),
            sun: rgb(self.sun),
            lantern: rgb(self.lantern),
            lantern_reach: self.lantern_reach,
            shadows: self.shadows,
            moonbeams: self.moonbeams,
        }
    }

    pub fn preferences(&self) -> Preferences {
        Preferences {
            shake: self.shake_wanted,
            flash: self.flash_wanted,
            reduces_motion: self.reduces_motion,
            marks_sides: self.marks_sides,
            is_a_photo: self.is_a_photo,
            is_plain: self.is_plain,
            beat_lag: self.beat_lag,
        }
    }
}

fn colour(rgb: Vec3) -> Color {
    Color::from_rgb(rgb.x, rgb.y, rgb.z)
}
