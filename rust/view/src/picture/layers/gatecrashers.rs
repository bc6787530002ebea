//! Who is coming: their sigils over the stone, and their ways in.

use coven_rules::{AreaId, Gatecrashers};
use glam::Vec3;

use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::omens::GatecrasherKnobs;
use crate::picture::scene::Scene;
use crate::picture::timing::BEATS_PER_BAR;

pub fn paint(scene: &Scene, brush: &mut Brush, knobs: &GatecrasherKnobs) {
    let night = scene.night;
    if let (Some(coming), Some(beat)) = (night.coming_wave(), night.party().next_wave_beat()) {
        omen(scene, brush, coming.area, coming.gatecrashers, beat, knobs);
    } else if let Some((who, beat)) = night.coming_round() {
        omen(scene, brush, AreaId::HOME, who, beat, knobs);
    }
}

fn omen(
    scene: &Scene,
    brush: &mut Brush,
    area: AreaId,
    who: Gatecrashers,
    beat: f64,
    knobs: &GatecrasherKnobs,
) {
    let stone = scene.night.island().area(area).stone;
    if !scene.camera.sees_ground(stone, knobs.arrow[1]) {
        return;
    }
    let nearness = knobs.bars - ((beat - scene.time.beat) / BEATS_PER_BAR) as f32;
    let kinds = who.species.into_iter().zip(who.from).zip([-1.0, 1.0]);
    for ((species, from), side) in kinds.take(who.count) {
        let (emblem, threat) = (scene.emblems.of(species), scene.palette.threat);
        let spot = scene.spot(stone)
            + Vec3::X * side * knobs.apart
            + knobs.float.lift(scene.time.now, side / 4.0);
        // In a fight they would be taken for two more foes.
        let opacity = 1.0 - scene.fray.heat;
        brush.halo(knobs.glow, spot, threat, opacity);
        if let Some(sigil) = brush.badge(&emblem.small_sigil, 0.0, spot) {
            sigil.neon(emblem.neon).fade(opacity);
        }
        let [head, tail] = knobs.arrow.map(|metres| scene.spot(stone + from * metres));
        if nearness > 0.0 {
            let way = Mark::line(Shape::Comet, [head, tail], knobs.way.radius, threat);
            brush.on_floor(way.faded(knobs.way.opacity).faded(nearness));
        }
    }
}
