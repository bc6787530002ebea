//! What each area has besides its forest: a landmark and berry bushes.

use coven_rules::Area;
use glam::Vec3;

use crate::picture::atlas::Subject;
use crate::picture::brush::Brush;
use crate::picture::config::Halo;
use crate::picture::config::land::{LandKnobs, LandmarkKnobs};
use crate::picture::scene::Scene;
use crate::picture::sights::Sights;

pub fn places(scene: &Scene, brush: &mut Brush, sights: &Sights, land: &LandKnobs) {
    /// No area reaches more metres than this from its stone.
    const WIDEST: f32 = 150.0;
    for area in scene.night.island().areas() {
        if scene.camera.sees_ground(area.stone, WIDEST) {
            landmark(scene, brush, area, sights, &land.landmark);
            berry_bushes(scene, brush, area, land.ripe_berries);
        }
    }
}

fn landmark(
    scene: &Scene,
    brush: &mut Brush,
    area: &Area,
    sights: &Sights,
    landmark: &LandmarkKnobs,
) {
    /// Metres outside the picture at which its set is fetched.
    const FETCH_AHEAD: f32 = 60.0;
    if let (Some(place), Some(kind)) = (area.landmark, area.kind)
        && scene.camera.sees_ground(place, FETCH_AHEAD)
        && let Some(sheet) = brush.sheet(Subject::Props(kind), place)
        && let Some(frame) = sheet.first("landmark")
    {
        let (spot, neon) = (scene.spot(place), scene.emblems.neon(area.kind));
        sights.give_way(brush.stand(&sheet, frame, spot).neon(neon), landmark.hides);
        brush.light(
            landmark
                .lamp
                .at(spot, neon.lerp(Vec3::ONE, landmark.whiteness)),
        );
    }
}

fn berry_bushes(scene: &Scene, brush: &mut Brush, area: &Area, ripe: Halo) {
    /// The metres that one reaches from its place.
    const BUSH: f32 = 4.0;
    let subject = area.kind.map_or(Subject::HomeGround, Subject::Area);
    for bush in scene.night.bushes_of(area.id) {
        if let Some(spot) = scene.spot_in_sight(bush.place, BUSH)
            && let Some(sheet) = brush.sheet_in_view(subject)
            && let Some(&frame) = sheet.clip("berry_bush").get(usize::from(bush.is_ripe))
        {
            let left = scene.fray.leaves(bush.place, 0.0);
            brush
                .stamp(&sheet, frame, spot)
                .mirror(bush.seed.0.is_multiple_of(2))
                .fade(left);
            if bush.is_ripe {
                brush.on_floor(ripe.pool(spot, scene.palette.ley * left));
            }
        }
    }
}
