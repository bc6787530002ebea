//! A sprite as a texture, for a menu to show.

use coven_art::{Finish, Pixel, Sprite};
use glam::IVec2;
use godot::classes::image::{Format, Interpolation};
use godot::classes::{Image, ImageTexture};
use godot::prelude::*;

use crate::convert::{image, vector2};

/// A pixel that shines by itself has this alpha, which only a shader can tell from opaque.
const GLOWING: u8 = 254;
const CLEAR: [u8; 4] = [0; 4];
/// A halo is blurred by being shrunk this many times.
const HALO_SHRINK: i32 = 8;

/// One picture.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Cutout {
    colours: Colours,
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
        let light = |place| match self.colours.at(place - Self::HALO_MARGIN) {
            glowing @ [.., GLOWING] => glowing,
            _ => CLEAR,
        };
        let size = self.colours.size + 2 * Self::HALO_MARGIN;
        let mut halo = Colours::new(size, IVec2::ZERO, light).image();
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
        let Colours { size, pivot, .. } = self.colours;
        let times = (size.max_element() + side - 1) / side;
        let sample = |place| self.colours.at(place * times + times / 2);
        Self::showing(Colours::new(size / times, pivot / times, sample))
    }

    pub fn of(sprite: Sprite) -> Gd<Self> {
        let colour_at = |place| sprite.get(place).map_or(CLEAR, rgba);
        Self::showing(Colours::new(sprite.size(), sprite.pivot, colour_at))
    }

    fn showing(colours: Colours) -> Gd<Self> {
        Gd::from_object(Self {
            texture: ImageTexture::create_from_image(&colours.image()),
            corner: vector2(-colours.pivot.as_vec2()),
            colours,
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

/// Rows of RGBA, at a fifth of the memory that a sprite takes.
struct Colours {
    size: IVec2,
    pivot: IVec2,
    rows: Vec<[u8; 4]>,
}

impl Colours {
    /// It is at least a pixel, as an image must be.
    fn new(size: IVec2, pivot: IVec2, colour_at: impl FnMut(IVec2) -> [u8; 4]) -> Self {
        let size = size.max(IVec2::ONE);
        let place = |index| IVec2::new(index % size.x, index / size.x);
        let rows = (0..size.element_product())
            .map(place)
            .map(colour_at)
            .collect();
        Self { size, pivot, rows }
    }

    fn at(&self, place: IVec2) -> [u8; 4] {
        let is_within = place.min_element() >= 0 && place.cmplt(self.size).all();
        match is_within {
            true => self.rows[(place.y * self.size.x + place.x) as usize],
            false => CLEAR,
        }
    }

    fn image(&self) -> Gd<Image> {
        let size = self.size.as_usizevec2();
        image(size.x, size.y, Format::RGBA8, self.rows.as_flattened())
    }
}
