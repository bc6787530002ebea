//! What residents do for her: the threads by which they lend their gifts, and their gates.

use coven_rules::SigilAction;
use glam::Vec3;

use super::animals::Herd;
use crate::picture::brush::Brush;
use crate::picture::canvas::Shape;
use crate::picture::config::Stroke;
use crate::picture::config::omens::GateKnobs;
use crate::picture::curves::level;
use crate::picture::pose::Placement;
use crate::picture::scene::Scene;

/// Its dots run from the resident to her.
pub fn threads(scene: &Scene, brush: &mut Brush, herd: &Herd, her: Vec3, thread: &Stroke) {
    for lender in scene
        .witch
        .gifts
        .lenders
        .iter()
        .filter_map(|&id| scene.night.creature(id))
    {
        let collar = scene.spot(herd.drawn_place(lender, scene.blend))
            + Vec3::Y * lender.radius(scene.night.config());
        let line = thread.mark(
            Shape::Dotted,
            [collar, her + Vec3::Y],
            scene.neon_of(lender),
        );
        brush.behind(
            line.at(scene.time.now)
                .faded(scene.camera.lowness() * (1.0 - scene.fray.heat)),
        );
    }
}

pub fn gates(scene: &Scene, brush: &mut Brush, knobs: &GateKnobs) {
    let (night, witch, ley) = (scene.night, scene.witch, scene.palette.ley);
    if scene.camera.risen == 0.0 {
        return;
    }
    for stone in night.gates().map(|area| night.island().area(area).stone) {
        if scene.camera.sees_ground(stone, knobs.ring.radius) {
            let ring = knobs.ring.mark(Shape::Dotted, scene.spot(stone), ley);
            brush.on_floor(ring.at(scene.time.now).faded(scene.camera.risen));
        }
    }
    let (goal, shape, behind) = match (witch.passage, night.sigil_action(witch.id)) {
        (Some(passage), _) => (passage.to, Shape::Ribbon, knobs.hint),
        (_, Some(SigilAction::Gate(area))) => (night.island().area(area).stone, Shape::Dotted, 0.0),
        _ => return,
    };
    let her = Placement::of(witch, night.config(), scene.blend, scene.hills).spot;
    let way = goal - witch.body.place;
    let ends = [
        her - level(way.normalize_or_zero() * behind),
        her + level(way.clamp_length_max(knobs.hint)),
    ];
    brush.in_air(match shape {
        Shape::Dotted => knobs.heading.mark(shape, ends, ley).at(scene.time.now),
        _ => knobs.line.mark(shape, ends, ley),
    });
}
