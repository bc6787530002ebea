//! Between our vectors and pixels and Godot's, which must never reach the rules.

use glam::{Vec2, Vec3};
use godot::classes::Image;
use godot::classes::image::Format;
use godot::prelude::*;

pub fn vector2(vector: Vec2) -> Vector2 {
    Vector2::new(vector.x, vector.y)
}

pub fn vector2s(vectors: impl IntoIterator<Item = Vec2>) -> PackedVector2Array {
    vectors.into_iter().map(vector2).collect()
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

pub fn image(width: usize, height: usize, format: Format, bytes: &[u8]) -> Gd<Image> {
    Image::create_from_data(
        width as i32,
        height as i32,
        false,
        format,
        &PackedByteArray::from(bytes),
    )
    .expect("the bytes fill the image")
}

/// An image of four floats to the pixel.
pub fn float_image(width: usize, texels: &[[f32; 4]]) -> Gd<Image> {
    let bytes = PackedFloat32Array::from(texels.as_flattened()).to_byte_array();
    image(width, texels.len() / width, Format::RGBAF, bytes.as_slice())
}

pub fn strings<S: AsRef<str>>(texts: impl IntoIterator<Item = S>) -> PackedStringArray {
    texts
        .into_iter()
        .map(|text| GString::from(text.as_ref()))
        .collect()
}
