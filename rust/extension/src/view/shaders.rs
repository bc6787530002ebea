//! Hands a frame's textures and uniforms to the world's materials.

use coven_view::picture::{MAP_SIDE, Picture, TILES_PER_FLOOR, Texels, Uniform, Uniforms};
use godot::classes::image::Format;
use godot::classes::{ImageTexture, ShaderMaterial, Texture};
use godot::prelude::*;

use super::textures::AtlasTextures;
use crate::convert::{float_image, vector2, vector3};

/// It sends only what has changed, since each value costs a call for every material.
pub struct ShaderInputs {
    materials: Vec<Gd<ShaderMaterial>>,
    ground_map: Table,
    floor_tiles: Table,
    /// What the materials hold.
    textures: [Option<InstanceId>; 4],
    uniforms: Uniforms,
    /// That of each uniform, in their order.
    names: Vec<StringName>,
}

impl ShaderInputs {
    pub fn new(materials: &Array<Gd<ShaderMaterial>>) -> Self {
        Self {
            materials: materials.iter_shared().collect(),
            // Every phone can filter half floats.
            ground_map: Table::new(MAP_SIDE, Format::RGBAH),
            floor_tiles: Table::new(TILES_PER_FLOOR, Format::RGBAF),
            textures: [None; 4],
            uniforms: Uniforms::default(),
            names: Vec::new(),
        }
    }

    pub fn send(&mut self, picture: &Picture, atlas: &AtlasTextures) {
        self.ground_map.hold(picture.ground_map());
        self.floor_tiles.hold(picture.floor_tiles());
        let textures = [
            ("pages", atlas.pages.instance_id()),
            ("palettes", atlas.palettes.instance_id()),
            ("ground_map", self.ground_map.texture.instance_id()),
            ("floor_tiles", self.floor_tiles.texture.instance_id()),
        ];
        for ((name, id), sent) in textures.into_iter().zip(&mut self.textures) {
            if sent.replace(id) != Some(id) {
                let texture = Gd::<Texture>::from_instance_id(id);
                set(&mut self.materials, &name.into(), &texture.to_variant());
            }
        }
        self.send_uniforms(picture.uniforms());
    }

    fn send_uniforms(&mut self, uniforms: &Uniforms) {
        let is_first = self.names.len() != uniforms.iter().count();
        if is_first {
            self.names = uniforms.iter().map(|(name, _)| name.into()).collect();
        }
        let mut sent = self.uniforms.iter();
        for (uniform, name) in uniforms.iter().zip(&self.names) {
            if sent.next() != Some(uniform) || is_first {
                set(&mut self.materials, name, &variant(uniform.1));
            }
        }
        drop(sent);
        self.uniforms.copy_from(uniforms);
    }
}

fn set(materials: &mut [Gd<ShaderMaterial>], name: &StringName, value: &Variant) {
    for material in materials {
        material.set_shader_parameter(name, value);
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

    fn hold(&mut self, texels: &Texels) {
        if std::mem::replace(&mut self.revision, texels.revision) != texels.revision {
            let mut image = float_image(self.width, &texels.values);
            image.convert(self.format);
            self.texture.set_image(&image);
        }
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
