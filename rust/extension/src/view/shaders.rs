//! Hands a frame's textures and uniforms to the world's materials.

use coven_view::picture::{MAP_SIDE, Picture, TILES_PER_FLOOR, Texels, Uniform};
use godot::classes::image::Format;
use godot::classes::{ImageTexture, ShaderMaterial};
use godot::prelude::*;

use super::textures::AtlasTextures;
use crate::convert::{float_image, vector2, vector3};

pub struct ShaderInputs {
    ground_map: Table,
    floor_tiles: Table,
}

impl ShaderInputs {
    pub fn new() -> Self {
        Self {
            // Every phone can filter half floats.
            ground_map: Table::new(MAP_SIDE, Format::RGBAH),
            floor_tiles: Table::new(TILES_PER_FLOOR, Format::RGBAF),
        }
    }

    pub fn send(
        &mut self,
        picture: &Picture,
        atlas: &AtlasTextures,
        materials: &Array<Gd<ShaderMaterial>>,
    ) {
        let textures = [
            ("pages", atlas.pages.to_variant()),
            ("palettes", atlas.palettes.to_variant()),
            ("ground_map", self.ground_map.holding(picture.ground_map())),
            (
                "floor_tiles",
                self.floor_tiles.holding(picture.floor_tiles()),
            ),
        ];
        let uniforms = picture
            .uniforms()
            .iter()
            .map(|(name, value)| (name, variant(value)));
        let mut materials: Vec<_> = materials.iter_shared().collect();
        for (name, value) in textures.into_iter().chain(uniforms) {
            let name = StringName::from(name);
            for material in &mut materials {
                material.set_shader_parameter(&name, &value);
            }
        }
    }
}

/// A texture that is sent again only when its texels have changed.
struct Table {
    texture: Gd<ImageTexture>,
    width: usize,
    format: Format,
    revision: u32,
}

impl Table {
    fn new(width: usize, format: Format) -> Self {
        Self {
            texture: ImageTexture::new_gd(),
            width,
            format,
            revision: 0,
        }
    }

    fn holding(&mut self, texels: &Texels) -> Variant {
        if std::mem::replace(&mut self.revision, texels.revision) != texels.revision {
            let mut image = float_image(self.width, &texels.values);
            image.convert(self.format);
            self.texture.set_image(&image);
        }
        self.texture.to_variant()
    }
}

fn variant(uniform: Uniform) -> Variant {
    match uniform {
        Uniform::Int(number) => number.to_variant(),
        Uniform::Float(number) => number.to_variant(),
        Uniform::Vec2(vector) => vector2(vector).to_variant(),
        Uniform::Vec3(vector) => vector3(vector).to_variant(),
        Uniform::Vec3s(list) => {
            PackedVector3Array::from_iter(list.iter().copied().map(vector3)).to_variant()
        }
        Uniform::Vec4s(list) => {
            let vectors = list.iter().map(|it| Vector4::new(it.x, it.y, it.z, it.w));
            PackedVector4Array::from_iter(vectors).to_variant()
        }
    }
}
