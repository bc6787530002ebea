//! Between the rules' vectors and Godot's, which must never mix.

use glam::{Vec2, Vec3};
use godot::builtin::{Color, Vector2, Vector3};

pub fn vector2(vector: Vec2) -> Vector2 {
    Vector2::new(vector.x, vector.y)
}

pub fn vector3(vector: Vec3) -> Vector3 {
    Vector3::new(vector.x, vector.y, vector.z)
}

pub fn vec2(vector: Vector2) -> Vec2 {
    Vec2::new(vector.x, vector.y)
}

pub fn rgb(colour: Color) -> Vec3 {
    Vec3::new(colour.r, colour.g, colour.b)
}
