//! The signs round an animal: the disc under one of hers, how it is faring, and what it feels.

use coven_rules::{Creature, Level, Signature};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::body::Body;
use super::memory::Memory;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Lighting, Mark, Shape};
use crate::picture::config::animals::{AnimalKnobs, DiscKnobs, SignKnobs};
use crate::picture::config::fight::BarKnobs;
use crate::picture::layers::health_bar::HealthBar;
use crate::picture::pose::Emote;
use crate::picture::scene::Scene;
use crate::sides::Camp;

pub fn paint(
    scene: &Scene,
    brush: &mut Brush,
    creature: &Creature,
    body: &Body,
    memory: &Memory,
    knobs: &AnimalKnobs,
    bars: &BarKnobs,
) {
    let (camera, signs) = (scene.camera, &knobs.signs);
    let head =
        body.spot + camera.upright(Vec2::NEG_Y * (body.size.y * camera.scale + signs.headroom));
    let camp = Camp::of(creature, scene.night.party());
    if camp == Camp::Hers && !scene.night.party().is_over() {
        disc(
            scene,
            brush,
            creature,
            body.ground,
            body.size.x * knobs.shadow,
            &knobs.disc,
        );
    }
    let radius = body.size.max_element() * signs.aura;
    condition(
        scene,
        brush,
        creature,
        body.spot.midpoint(head),
        radius,
        signs,
    );
    // From above they would hang over the trees, with no animal to be seen.
    if camera.is_aloft() {
        return;
    }
    let (share, colour, until) = if creature.side.is_hostile() {
        (
            creature.affection,
            scene.palette.love,
            memory.wooed_at + bars.affection_seconds,
        )
    } else {
        (
            creature.health,
            scene.palette.friend,
            memory.hurt_at + bars.seconds,
        )
    };
    // A headliner's is on the HUD, and a bystander's is of no matter.
    let has_a_bar = creature.level != Level::Legend
        && scene.fray.foes <= signs.crowded_from
        && (camp != Camp::Harmless || (creature.is_winnable() && scene.fray.foes == 0));
    if has_a_bar && scene.time.now < until {
        HealthBar {
            spot: head,
            width: signs.bar_width,
            share,
            colour,
        }
        .paint(scene, brush, bars);
    }
    let overhead = head + camera.upright(Vec2::NEG_Y * signs.emote_height);
    if creature.is_open() && creature.is_standing() {
        open_heart(scene, brush, creature, overhead, body, signs);
    } else if let Some(emote) = emote(scene, creature, body.lighting == Lighting::Foe, signs)
        && let Some(badge) = brush.badge(emote.clip(), scene.time.now, overhead)
        && body.lighting == Lighting::Harmless
    {
        badge.fade(1.0 - scene.fray.quiet(body.ground.xz()));
    }
}

/// Round its rim is the gauge toward its next level, which a fight has no need of.
fn disc(
    scene: &Scene,
    brush: &mut Brush,
    creature: &Creature,
    ground: Vec3,
    radius: f32,
    knobs: &DiscKnobs,
) {
    let (palette, radius) = (scene.palette, (radius + knobs.margin).min(knobs.largest));
    brush.on_floor(Mark::disc(Shape::Solid, ground, radius, palette.friend).faded(knobs.opacity));
    brush.on_floor(Mark::disc(Shape::Ring, ground, radius, palette.friend).faded(knobs.rim));
    let needed = creature.berries_needed(scene.night.config());
    if let Some(needed) = needed.filter(|_| creature.berries > 0) {
        let gauge = Mark::disc(
            Shape::Gauge,
            ground,
            radius + knobs.berries.radius,
            palette.ley,
        );
        let opacity = knobs.berries.opacity * (1.0 - scene.fray.heat);
        brush.on_floor(
            gauge
                .at(creature.berries as f32 / needed as f32)
                .faded(opacity),
        );
    }
}

/// A legend's head may be out of the picture, and in a crowd one overhead would seem a neighbour's.
fn open_heart(
    scene: &Scene,
    brush: &mut Brush,
    creature: &Creature,
    overhead: Vec3,
    body: &Body,
    signs: &SignKnobs,
) {
    let height = scene
        .camera
        .upright(Vec2::NEG_Y * body.size.y * scene.camera.scale);
    let (clip, spot, size) = match creature.level {
        Level::Legend => (
            "open_heart",
            body.spot + height * signs.legend_heart,
            signs.open_heart[1],
        ),
        _ if scene.fray.foes > signs.crowded_from => ("heart", body.spot + height / 2.0, 1),
        _ => ("open_heart", overhead, signs.open_heart[0]),
    };
    if let Some(heart) = brush.badge(clip, scene.time.beat_phase(1.0), spot) {
        heart.scale = Vec2::splat(size.into());
    }
}

/// A shell round one that is hard to hurt just now, and a chill round one that is slowed.
fn condition(
    scene: &Scene,
    brush: &mut Brush,
    creature: &Creature,
    middle: Vec3,
    radius: f32,
    signs: &SignKnobs,
) {
    let performing = creature.performing(scene.night.config());
    if creature.side.is_hostile()
        && matches!(
            performing,
            Some(Signature::Roll | Signature::DigIn | Signature::Block)
        )
    {
        let pixels = radius * signs.shell * scene.camera.scale;
        let shell = Mark::disc(Shape::Dotted, middle, pixels, scene.palette.white);
        brush.behind(shell.at(scene.time.now).faded(signs.shell_opacity));
    }
    if creature.is_slowed() {
        let pixels = radius * scene.camera.scale;
        brush.behind(Mark::disc(
            Shape::Glow,
            middle,
            pixels,
            scene.palette.sky * signs.chill,
        ));
    }
}

fn emote(scene: &Scene, creature: &Creature, is_angry: bool, signs: &SignKnobs) -> Option<Emote> {
    let party = scene.night.party();
    Emote::of_plight(creature, party, is_angry)
        .or_else(|| Emote::of_side(creature).filter(|_| scene.preferences.marks_sides))
        .or_else(|| Emote::of_song(creature, party, &scene.time, signs))
}
