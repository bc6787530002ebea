//! A patch of an area as the game would show it by night, to judge its plants together.

use coven_core::{Seed, Stream, noise};
use glam::{IVec2, Vec2};

use super::Picture;
use super::lighting::by_night;
use crate::{Density, Season, Sprite, SpriteSet, TILE};

const SCREEN: IVec2 = IVec2::new(640, 360);

/// The sine of the camera's pitch: how much the ground is foreshortened.
const FORESHORTENING: f32 = 0.53;

/// In metres: the reach of the witch's lantern, and of the hole in the canopy over her.
const LANTERN_REACH: f32 = 35.0;
const CANOPY_HOLE: f32 = 24.0;

/// How far south of her a tree stands when its crown is over her on the screen.
const CROWN_SHIFT: Vec2 = Vec2::new(0.0, 15.0);

/// The clips that stand on the floor together, their grid in metres, and how full it is.
const PLANTINGS: [(&[&str], Vec2, f32); 3] = [
    (&["tuft"], Vec2::new(1.6, 1.6), 0.3),
    (&["undergrowth"], Vec2::new(3.4, 3.0), 0.22),
    (&["trunk", "crown"], Vec2::new(4.6, 2.8), 0.26),
];

struct Scene<'a> {
    set: &'a SpriteSet,
    season: Season,
    density: Density,
}

/// A glade among the plants of `set`, which was baked at `density`; `None` if it has no floor.
pub fn scene(set: &SpriteSet, season: Season, density: Density) -> Option<Picture> {
    set.clip("floor")?;
    let scene = Scene {
        set,
        season,
        density,
    };
    let mut picture = Picture::clear(SCREEN);
    scene.lay_floor(&mut picture);
    let plantings = PLANTINGS.map(|(clips, ..)| {
        clips
            .iter()
            .map(|clip| scene.sprites(clip))
            .collect::<Vec<_>>()
    });
    for (place, planting, pick) in scene.plants() {
        let in_hole = density == Density::Near
            && (place - CROWN_SHIFT).length() < CANOPY_HOLE * (0.85 + 0.3 * pick);
        let parts = &plantings[planting][..if in_hole {
            1
        } else {
            plantings[planting].len()
        }];
        for sprite in parts
            .iter()
            .filter_map(|clip| clip.get((pick * clip.len() as f32) as usize))
        {
            let lantern = scene.lantern(place);
            picture.paint(sprite, scene.on_screen(place), |pixel, _| {
                by_night(pixel, lantern)
            });
        }
    }
    Some(picture)
}

impl Scene<'_> {
    fn sprites(&self, clip: &str) -> Vec<Sprite> {
        let frames = self.set.clip(clip).unwrap_or_default().iter();
        frames
            .map(|&frame| self.set.sprite(frame, self.season))
            .collect()
    }

    fn pixels_per_metre(&self) -> Vec2 {
        Vec2::new(1.0, FORESHORTENING) * self.density.pixels_per_metre()
    }

    fn on_screen(&self, place: Vec2) -> IVec2 {
        SCREEN / 2 + (place * self.pixels_per_metre()).as_ivec2()
    }

    fn lantern(&self, place: Vec2) -> f32 {
        (1.0 - place.length() / LANTERN_REACH).max(0.0).powf(1.8)
    }

    fn lay_floor(&self, picture: &mut Picture) {
        let (tiles, mut stream) = (self.sprites("floor"), Stream::new(Seed(0), "tiles"));
        for y in (0..SCREEN.y).step_by(TILE.y as usize) {
            for x in (0..SCREEN.x).step_by(TILE.x as usize) {
                let corner = IVec2::new(x, y);
                picture.paint(stream.pick(&tiles), corner, |pixel, within| {
                    let place = (corner + within - SCREEN / 2).as_vec2() / self.pixels_per_metre();
                    by_night(pixel, self.lantern(place))
                });
            }
        }
    }

    /// From back to front: where each plant is, which of [`PLANTINGS`], and a number to pick by.
    fn plants(&self) -> Vec<(Vec2, usize, f32)> {
        let mut stream = Stream::new(Seed(0), "plants");
        let reach = SCREEN.as_vec2() * Vec2::new(0.6, 1.1) / self.pixels_per_metre();
        let mut plants = Vec::new();
        for (planting, (clips, grid, fullness)) in PLANTINGS.into_iter().enumerate() {
            let cells = (reach * 2.0 / grid).as_ivec2();
            for index in 0..cells.element_product() {
                let cell = IVec2::new(index % cells.x, index / cells.x).as_vec2();
                let place = (cell + Vec2::new(stream.unit(), stream.unit())) * grid - reach;
                let patch = noise::smooth(Seed(planting as u64), place.x / 11.0, place.y / 11.0);
                let glade = ((place.length() - 10.0) / 30.0).clamp(0.0, 1.0);
                let room = if clips.len() > 1 {
                    glade
                } else {
                    0.5 + 0.5 * glade
                };
                if stream.chance(fullness * room * (1.0 + 1.4 * patch)) {
                    plants.push((place, planting, stream.unit()));
                }
            }
        }
        plants.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        plants
    }
}
