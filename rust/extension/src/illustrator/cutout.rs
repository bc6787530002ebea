//! A sprite as a texture, for a menu to show.

use coven_art::{Finish, Pixel, Sprite};
use glam::IVec2;
use godot::classes::image::{Format, Interpolation};
use godot::classes::{Image, ImageTexture};
use godot::prelude::*;

use crate::convert::{image, vector2};

/// A pixel that shines by itself has this alpha, which only a shader can tell from opaque.
const GLOWING: u8 = 254;
/// A halo is blurred by being shrunk this many times.
const HALO_SHRINK: i32 = 8;

/// One picture.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Cutout {
    sprite: Sprite,
    /// Its pixels.
    #[var(no_set)]
    texture: Option<Gd<ImageTexture>>,
    /// Its top left corner, from its pivot.
    #[var(no_set)]
    corner: Vector2,
}

#[godot_api]
impl Cutout {
    /// How far a halo reaches past each side of the picture.
    #[constant]
    const HALO_MARGIN: i32 = 24;

    /// The light of its glowing pixels, blurred, to be stretched and added over it.
    #[func]
    fn halo(&self) -> Option<Gd<ImageTexture>> {
        let light = |pixel: Pixel| match pixel.ink.finish {
            Finish::Glow | Finish::Neon => rgba(pixel),
            Finish::Lit | Finish::Eye => [0; 4],
        };
        let mut halo = paint(&self.sprite, Self::HALO_MARGIN, light);
        let small = halo.get_size() / HALO_SHRINK;
        for (size, way) in [
            (small, Interpolation::TRILINEAR),
            (small * 4, Interpolation::CUBIC),
        ] {
            halo.resize_ex(size.x, size.y).interpolation(way).done();
        }
        ImageTexture::create_from_image(&halo)
    }

    /// The same, divided by the least whole number that fits it in a square of `side`.
    #[func]
    fn within(&self, side: u16) -> Gd<Self> {
        let side = i32::from(side.max(1));
        let times = ((self.sprite.size().max_element() + side - 1) / side).max(1);
        let mut small = Sprite::new(self.sprite.size() / times, self.sprite.pivot / times);
        for place in small.places() {
            small.set(place, self.sprite.get(place * times + times / 2));
        }
        Self::of(small)
    }

    pub fn of(sprite: Sprite) -> Gd<Self> {
        Gd::from_object(Self {
            texture: ImageTexture::create_from_image(&paint(&sprite, 0, rgba)),
            corner: vector2(-sprite.pivot.as_vec2()),
            sprite,
        })
    }
}

/// Lays sprites over one another in order, each with its pivot at a place from the whole's.
pub fn collage(parts: &[(Sprite, IVec2)]) -> Sprite {
    let corners = || {
        parts
            .iter()
            .map(|(sprite, place)| (*place - sprite.pivot, sprite))
    };
    let least = corners()
        .map(|(corner, _)| corner)
        .reduce(IVec2::min)
        .unwrap_or_default();
    let most = corners()
        .map(|(corner, sprite)| corner + sprite.size())
        .fold(least, IVec2::max);
    let mut whole = Sprite::new(most - least, -least);
    for (corner, sprite) in corners() {
        for place in sprite.places().filter(|&place| sprite.get(place).is_some()) {
            whole.set(corner - least + place, sprite.get(place));
        }
    }
    whole
}

/// Flipped left to right about its pivot.
pub fn mirrored(sprite: &Sprite) -> Sprite {
    let width = sprite.size().x;
    let mut flipped = Sprite::new(sprite.size(), sprite.pivot.with_x(width - sprite.pivot.x));
    for place in sprite.places() {
        flipped.set(place.with_x(width - 1 - place.x), sprite.get(place));
    }
    flipped
}

/// With each pixel `times` as wide and as tall.
pub fn enlarged(sprite: Sprite, times: i32) -> Sprite {
    if times == 1 {
        return sprite;
    }
    let mut large = Sprite::new(sprite.size() * times, sprite.pivot * times);
    for place in large.places() {
        large.set(place, sprite.get(place / times));
    }
    large
}

fn rgba(pixel: Pixel) -> [u8; 4] {
    let [red, green, blue] = pixel.ink.rgb;
    let is_lit = matches!(pixel.ink.finish, Finish::Lit | Finish::Eye);
    [red, green, blue, if is_lit { u8::MAX } else { GLOWING }]
}

fn paint(sprite: &Sprite, margin: i32, colour: impl Fn(Pixel) -> [u8; 4]) -> Gd<Image> {
    let size = (sprite.size() + 2 * margin).max(IVec2::ONE);
    let places = (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y)));
    let colours = places.map(|place| sprite.get(place - margin).map_or([0; 4], &colour));
    let colours: Vec<_> = colours.collect();
    image(
        size.x as usize,
        size.y as usize,
        Format::RGBA8,
        colours.as_flattened(),
    )
}
