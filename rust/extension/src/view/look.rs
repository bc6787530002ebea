//! The camera and light, as a node that a designer edits in Godot.
//!
//! Not a resource: the editor loads those on its preview thread, where gdext aborts.

use godot::prelude::*;

/// How the night is framed and lit.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct Look {
    /// How fast the camera follows her, per second.
    #[export(range = (1.0, 30.0))]
    #[init(val = 8.0)]
    pub follow: f32,
    /// The seconds of her movement that the camera looks ahead.
    #[export(range = (0.0, 0.5))]
    #[init(val = 0.1)]
    pub look_ahead: f32,
    /// How fast the world bends away over the treetops, per metre.
    #[export(range = (0.0, 0.01, 0.0001))]
    #[init(val = 0.0035)]
    pub bend: f32,
    /// The same on the ground, while she stargazes and once the party is over.
    #[export(range = (0.0, 0.02, 0.0001))]
    #[init(val = 0.0075)]
    pub gazing_bend: f32,
    /// How far the strongest shake moves the picture, in art pixels.
    #[export(range = (0.0, 30.0))]
    #[init(val = 9.0)]
    pub shake: f32,
    /// How far it rolls the picture, in degrees.
    #[export(range = (0.0, 5.0))]
    #[init(val = 1.5)]
    pub roll: f32,
    /// The height of the hills, in metres. Hills are only drawn.
    #[export(range = (0.0, 15.0))]
    #[init(val = 8.0)]
    pub hills: f32,
    /// How far the canopy opens round her on the ground, in metres.
    #[export(range = (0.0, 80.0))]
    #[init(val = 25.0)]
    pub canopy_opening: f32,
    /// The light that is everywhere.
    #[export(color_no_alpha)]
    #[init(val = Color::from_rgb(0.13, 0.2, 0.33))]
    pub ambient: Color,
    /// The light on whatever faces the moon.
    #[export(color_no_alpha)]
    #[init(val = Color::from_rgb(0.3, 0.43, 0.68))]
    pub moon: Color,
    /// The light that is everywhere at dawn.
    #[export(color_no_alpha)]
    #[init(val = Color::from_rgb(0.44, 0.42, 0.58))]
    pub dawn_ambient: Color,
    /// The rising sun.
    #[export(color_no_alpha)]
    #[init(val = Color::from_rgb(0.95, 0.68, 0.36))]
    pub sun: Color,
    /// Her lantern.
    #[export(color_no_alpha)]
    #[init(val = Color::from_rgb(1.0, 0.68, 0.32))]
    pub lantern: Color,
    /// How far it reaches, in metres.
    #[export(range = (5.0, 80.0))]
    #[init(val = 35.0)]
    pub lantern_reach: f32,
    /// How dark the shadows are that the moon casts.
    #[export(range = (0.0, 1.0))]
    #[init(val = 0.34)]
    pub shadows: f32,
    /// How bright the shafts of moonlight are.
    #[export(range = (0.0, 1.0))]
    #[init(val = 0.15)]
    pub moonbeams: f32,

    /// The share of the shake that the player wants.
    #[var]
    #[init(val = 1.0)]
    pub shake_wanted: f32,
    /// The share of flashing and throbbing that the player wants.
    #[var]
    #[init(val = 1.0)]
    pub flash_wanted: f32,
    /// Whether sweeping lights stand still, and speed lines and shake are left out.
    #[var]
    pub reduces_motion: bool,
    /// Whether each animal wears a badge for its side.
    #[var]
    pub marks_sides: bool,
    /// Whether cast shadows, moonbeams and drifting leaves are left out, for speed.
    #[var]
    pub is_plain: bool,
    /// The beats by which the music that is heard trails the rules' clock.
    #[var]
    pub beat_lag: f64,
    base: Base<Node>,
}
