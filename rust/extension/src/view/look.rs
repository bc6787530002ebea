//! The camera and light, as a node that a designer edits in Godot.
//!
//! Not a resource: the editor loads those on its preview thread, where gdext aborts.

use godot::prelude::*;

/// How the night is framed and lit.
#[derive(GodotClass)]
#[class(init, base = Node)]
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
    #[init(val = 0.003)]
    pub bend: f32,
    /// How far the strongest shake moves the picture, in art pixels.
    #[export(range = (0.0, 30.0))]
    #[init(val = 9.0)]
    pub shake: f32,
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
    #[init(val = Color::from_rgb(0.19, 0.26, 0.35))]
    pub ambient: Color,
    /// The light on whatever faces the moon.
    #[export(color_no_alpha)]
    #[init(val = Color::from_rgb(0.36, 0.45, 0.64))]
    pub moon: Color,
    /// The light that is everywhere at dawn.
    #[export(color_no_alpha)]
    #[init(val = Color::from_rgb(0.52, 0.42, 0.5))]
    pub dawn_ambient: Color,
    /// The rising sun.
    #[export(color_no_alpha)]
    #[init(val = Color::from_rgb(0.85, 0.58, 0.32))]
    pub sun: Color,
    /// Her lantern.
    #[export(color_no_alpha)]
    #[init(val = Color::from_rgb(1.0, 0.72, 0.38))]
    pub lantern: Color,
    /// How far it reaches, in metres.
    #[export(range = (5.0, 80.0))]
    #[init(val = 35.0)]
    pub lantern_reach: f32,
}
