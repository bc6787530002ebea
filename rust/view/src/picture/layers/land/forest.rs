//! Trees, undergrowth, tufts and props.

use coven_art::{Density, Frame};
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};

use super::Canopy;
use crate::picture::atlas::{Sheet, Subject};
use crate::picture::brush::Brush;
use crate::picture::camera::{Camera, SIN_PITCH};
use crate::picture::canvas::{Depicts, Lighting};
use crate::picture::config::land::{ForestKnobs, LandKnobs};
use crate::picture::layers::party::Raves;
use crate::picture::scene::Scene;
use crate::picture::sights::Sights;
use crate::picture::terrain::{Growth, Plant, Terrain};

/// What plants give way to, and are coloured by.
pub struct Cover<'a> {
    pub canopy: &'a Canopy,
    pub sights: &'a Sights<'a>,
    pub raves: &'a Raves,
    /// How far the crowns nearest a party take its colour.
    pub tint: f32,
}

pub fn forest(
    scene: &Scene,
    brush: &mut Brush,
    terrain: &Terrain,
    cover: &Cover,
    land: &LandKnobs,
) {
    /// Trees this many metres outside the picture, to the sides and below, may still reach into it.
    const OVERHANG: Vec2 = Vec2::new(14.0, 48.0);
    fetch_ahead(scene.camera, brush, terrain);
    let (from, to) = scene.camera.ground_in_view();
    let chunks = terrain.chunks_in(from - OVERHANG.with_y(0.0), to + OVERHANG);
    // Neighbours are nearly always of one set, which is looked up once for them all.
    let mut last: Option<(Subject, _)> = None;
    for plant in chunks
        .flat_map(|chunk| &chunk.plants)
        .filter(|plant| may_show(scene.camera, plant))
    {
        if last.as_ref().is_none_or(|(it, _)| *it != plant.subject) {
            last = Some((plant.subject, brush.sheet_in_view(plant.subject)));
        }
        let Some((_, Some(sheet))) = &last else {
            continue;
        };
        match plant.growth {
            Growth::Tree => tree(scene, brush, plant, sheet, cover, land),
            Growth::Undergrowth | Growth::Tuft => {
                low_plant(scene, brush, plant, sheet, &land.forest)
            }
            Growth::Prop => {
                let opacity = scene.fray.leaves(plant.spot.xz(), 0.0);
                prop(
                    brush,
                    plant,
                    sheet,
                    sheet.variant("prop", plant.seed),
                    opacity,
                )
            }
            Growth::BeachFind(number) => {
                let find = sheet.clip("find").iter().cycle().nth(number as usize);
                prop(brush, plant, sheet, find.copied(), 1.0);
            }
        }
    }
}

/// Asks for the sets of the ground round the picture, so that they are there before she is.
fn fetch_ahead(camera: &Camera, brush: &mut Brush, terrain: &Terrain) {
    /// In metres.
    const AHEAD: f32 = 64.0;
    let (from, to) = camera.ground_in_view();
    for chunk in terrain.chunks_in(from - AHEAD, to + AHEAD) {
        for floor in &chunk.floors {
            brush.foresee(floor.subject, chunk.centre);
            if let Subject::Area(kind) = floor.subject {
                brush.foresee(Subject::Props(kind), chunk.centre);
            }
        }
    }
}

fn may_show(camera: &Camera, plant: &Plant) -> bool {
    /// The metres that each reaches from its middle, and the height of a tree's.
    const TREE: f32 = 16.0;
    const BUSH: f32 = 5.0;
    const TUFT: f32 = 2.0;
    const MIDDLE_OF_A_TREE: Vec3 = Vec3::new(0.0, 12.0, 0.0);
    match plant.growth {
        Growth::Tree => camera.sees(plant.spot + MIDDLE_OF_A_TREE, TREE),
        Growth::Undergrowth | Growth::Prop | Growth::BeachFind(_) => camera.sees(plant.spot, BUSH),
        Growth::Tuft => camera.density() == Density::Near && camera.sees(plant.spot, TUFT),
    }
}

fn is_mirrored(plant: &Plant) -> bool {
    plant.seed.0.is_multiple_of(2)
}

/// It parts as a witch passes.
fn low_plant(scene: &Scene, brush: &mut Brush, plant: &Plant, sheet: &Sheet, forest: &ForestKnobs) {
    let (clip, depicts, faintest) = if plant.growth == Growth::Tuft {
        ("tuft", Depicts::Scenery, forest.tufts_in_a_fight)
    } else {
        ("undergrowth", Depicts::Plant(plant.seed), 0.0)
    };
    let from_her = plant.spot.xz() - scene.nearest_witch(plant.spot.xz());
    let pushed = (1.0 - from_her.length() / forest.parting).max(0.0) * scene.camera.lowness();
    if let Some(frame) = sheet.variant(clip, plant.seed) {
        let stamp = brush
            .stamp(sheet, frame, plant.spot)
            .mirror(is_mirrored(plant));
        stamp
            .fade(scene.fray.leaves(plant.spot.xz(), 0.0).max(faintest))
            .shift(Vec2::X * from_her.x.signum() * pushed * forest.parting)
            .depicts = depicts;
    }
}

/// Pools and streams lie flat, so whatever stands in one is drawn over it.
fn prop(brush: &mut Brush, prop: &Plant, sheet: &Sheet, frame: Option<Frame>, opacity: f32) {
    /// The ground that a metre of a flat sprite covers, at the camera's pitch.
    const GROUND_PER_METRE: f32 = 2.0;
    if let Some(frame) = frame {
        let below_pivot =
            (f32::from(frame.height) - frame.pivot.y as f32) / sheet.pixels_per_metre();
        brush
            .stamp(sheet, frame, prop.spot)
            .mirror(is_mirrored(prop))
            .fade(opacity)
            .depth -= below_pivot * GROUND_PER_METRE;
    }
}

/// The share of a tree that has gone down over the horizon, which leaves room for the sky.
fn sinking(camera: &Camera, foot: Vec3, forest: &ForestKnobs) -> f32 {
    let toward_horizon = (camera.focus.z - foot.z) / camera.horizon();
    forest.sinks_by * f32::inverse_lerp(forest.sinks_from, 1.0, toward_horizon).clamp(0.0, 1.0)
}

fn tree(
    scene: &Scene,
    brush: &mut Brush,
    tree: &Plant,
    sheet: &Sheet,
    cover: &Cover,
    land: &LandKnobs,
) {
    /// The share of a bare trunk that is solid enough to hide a figure.
    const SOLID: f32 = 0.8;
    /// The shares of a tree's height at which its trunk fades: at most when open, and when closed.
    const FADES_AT: [f32; 2] = [0.7, 1.3];
    let (camera, forest) = (scene.camera, &land.forest);
    let [Some(trunk), Some(crown)] = ["trunk", "crown"].map(|part| sheet.variant(part, tree.seed))
    else {
        return;
    };
    let sunk = crown.pivot.y as f32 * sinking(camera, tree.spot, forest);
    let [mut trunk, mut crown] = [trunk, crown].map(|frame| {
        *brush
            .sprite(sheet, frame, tree.spot)
            .mirror(is_mirrored(tree))
            .sink(sunk)
    });
    let (corner, far_corner) = crown.bounds();
    let middle = camera.on_screen(tree.spot) + corner.midpoint(far_corner);
    let closed = cover.canopy.over(middle, tree.seed, camera, &land.canopy);
    // From above, bare trunks would be a fence in front of the party.
    let bare = cover
        .sights
        .trunk_opacity(tree.spot, forest.trunk_height * SOLID)
        * camera.lowness();
    // Near a fight the whole tree fades, or it would leave a sawn-off pole.
    let hidden = -corner.y * closed.max(FADES_AT[0]) / camera.scale / SIN_PITCH;
    let size = Vec2::new(far_corner.x, -corner.y) * SOLID / camera.scale;
    let spared = scene.fray.leaves(tree.spot.xz(), hidden * SOLID);
    // An open crown keeps its shadow, which is what says that there is a canopy overhead.
    for mut part in [trunk, crown] {
        brush.cast_shadow(part.fade(spared));
    }
    let left = spared * cover.sights.crown_opacity(tree.spot, size.into());
    trunk.fade(bare.lerp(1.0, closed) * left).depicts = Depicts::Plant(tree.seed);
    if closed < 1.0 {
        let open = (forest.trunk_height * sheet.pixels_per_metre()).min(-corner.y * FADES_AT[0]);
        trunk.changes_above = Some(open.lerp(-corner.y * FADES_AT[1], closed));
    }
    let (neon, tint) = cover.raves.tint_at(tree.spot.xz());
    crown.lit_as(Lighting::Crown).neon(neon).tint = tint * cover.tint;
    brush.put(trunk);
    brush.put(*crown.fade(closed * left));
}
