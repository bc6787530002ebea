//! Ground tiles. Any of an area's four may lie beside any other, since all share their edges.

mod litter;

use coven_core::{Seed, Stream, noise};
use glam::{FloatExt, IVec2, Vec2};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::brush::{Canvas, Dab, Dye, DyeVat};
use crate::{Density, Hsv, Sprite};
use litter::Litter;

/// The size of a tile, at either density.
pub const TILE: IVec2 = IVec2::new(64, 48);
const VARIANTS: u64 = 4;

/// How far from an edge, in pixels, tiles start to differ in their patches.
const SEAM: f32 = 9.0;

/// Litter this sparse keeps off the edges, where it would repeat and show the grid.
const RARE: u8 = 3;

/// How deep snow buries bare ground.
const SNOW_COVER: f32 = 0.9;

/// A kind of ground.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Floor {
    /// Its main colour.
    pub colour: Hsv,
    /// The colour of the patches in it, which should be close.
    patches: Hsv,
    /// What lies on it, from the bottom up.
    #[schemars(length(max = 8))]
    litter: Vec<Litter>,
}

impl Floor {
    /// The dye of the shadows that plants cast on it.
    pub(crate) fn shadow(&self, vat: &mut DyeVat) -> Dye {
        vat.ground(self.colour, 0.75, SNOW_COVER)
    }

    pub(crate) fn tiles(&self, vat: &mut DyeVat, density: Density, seed: Seed) -> Vec<Sprite> {
        let dyes = [self.colour, self.patches].map(|colour| vat.ground(colour, 0.38, SNOW_COVER));
        let litter: Vec<_> = self
            .litter
            .iter()
            .map(|litter| (litter, litter.dye(vat, dyes[0])))
            .collect();
        let tile = |variant: u64| {
            let mut tile = Tile::bare(dyes, seed, seed.numbered(variant));
            for (layer, &(litter, dye)) in (0..).zip(&litter) {
                tile.strew(litter, dye, density, layer);
            }
            tile.sprite()
        };
        (0..VARIANTS).map(tile).collect()
    }
}

struct Tile {
    /// What all the variants grow their edges from.
    shared: Seed,
    own: Seed,
    dabs: Vec<Dab>,
}

impl Tile {
    fn bare(dyes: [Dye; 2], shared: Seed, own: Seed) -> Self {
        let dab = |index: i32| {
            let place = IVec2::new(index % TILE.x, index / TILE.x).as_vec2() + 0.5;
            let inward = (place.min(TILE.as_vec2() - place).min_element() / SEAM).min(1.0);
            let broad = Vec2::new(16.0, 8.0);
            let patches =
                (repeating(shared, place, broad) * 0.6).lerp(repeating(own, place, broad), inward);
            let fray = repeating(shared, place, Vec2::new(3.2, 2.0)) * 0.4;
            Dab::new(dyes[usize::from(patches + fray > 0.12)], 2)
        };
        let dabs = (0..TILE.element_product()).map(dab).collect();
        Self { shared, own, dabs }
    }

    /// Pieces that touch an edge are the same on every tile, and wrap round; the rest are its own.
    fn strew(&mut self, litter: &Litter, dye: Option<Dye>, density: Density, layer: u64) {
        let on_edges = if litter.count > RARE { litter.count } else { 0 };
        for (seed, count, on_edge) in [
            (self.shared, on_edges, true),
            (self.own, litter.count, false),
        ] {
            let mut stream = Stream::new(seed.numbered(layer), "litter");
            for _ in 0..count {
                let middle = Vec2::new(stream.unit(), stream.unit()) * TILE.as_vec2();
                let mut piece = Canvas::new(density);
                litter.paint(
                    &mut piece,
                    Dab::new(dye.unwrap_or(self.dabs[0].dye), 2),
                    &mut stream,
                );
                let cell = |place: Vec2| {
                    (middle.floor() + place * density.scale())
                        .floor()
                        .as_ivec2()
                };
                let is_inside =
                    |cell: IVec2| cell.cmpgt(IVec2::ONE).all() && cell.cmplt(TILE - 2).all();
                if piece.painted().all(|(place, _)| is_inside(cell(place))) != on_edge {
                    piece
                        .painted()
                        .for_each(|(place, dab)| self.put(cell(place), dab, dye));
                }
            }
        }
    }

    /// With no `dye`, the dab only shades the ground that is there.
    fn put(&mut self, cell: IVec2, dab: Dab, dye: Option<Dye>) {
        let cell = cell.rem_euclid(TILE);
        let under = &mut self.dabs[(cell.y * TILE.x + cell.x) as usize];
        *under = Dab {
            dye: dye.unwrap_or(under.dye),
            ..dab
        };
    }

    fn sprite(&self) -> Sprite {
        let mut sprite = Sprite::new(TILE + 2, IVec2::ONE);
        for (index, dab) in (0..).zip(&self.dabs) {
            sprite.set(
                IVec2::new(1 + index % TILE.x, TILE.y - index / TILE.x),
                Some(dab.pixel()),
            );
        }
        sprite.absorb_specks();
        sprite
    }
}

/// Noise with features of about `size`, which repeats from tile to tile.
fn repeating(seed: Seed, place: Vec2, size: Vec2) -> f32 {
    let tile = TILE.as_vec2();
    let sample = |place: Vec2| noise::smooth(seed, place.x / size.x, place.y / size.y);
    // Over its last step, each row and column fades into the start of the next tile's.
    let fade = ((place - tile) / size + 1.0).max(Vec2::ZERO);
    let along_row = |place: Vec2| sample(place).lerp(sample(place - tile.with_y(0.0)), fade.x);
    along_row(place).lerp(along_row(place - tile.with_x(0.0)), fade.y)
}
