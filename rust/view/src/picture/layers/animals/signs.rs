//! The signs round an animal: whose side it is on, how it is faring, and what it feels.

use coven_rules::{Activity, Creature, Side, Signature};
use glam::{Vec2, Vec3};

use super::body::Body;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::Disc;
use crate::picture::config::animals::{AnimalKnobs, RingKnobs, SignKnobs};
use crate::picture::config::fight::BarKnobs;
use crate::picture::layers::health_bar::HealthBar;
use crate::picture::pose::Emote;
use crate::picture::scene::Scene;

pub fn paint(
    scene: &Scene,
    brush: &mut Brush,
    creature: &Creature,
    body: &Body,
    knobs: &AnimalKnobs,
    bars: &BarKnobs,
) {
    let (camera, signs) = (scene.camera, &knobs.signs);
    let head =
        body.spot + camera.upright(Vec2::NEG_Y * (body.size.y * camera.scale + signs.headroom));
    if !matches!(
        creature.activity,
        Activity::Fleeing(_) | Activity::DancingOff(_)
    ) && !scene.night.party().is_over()
    {
        let radius = body.size.x * knobs.shadow + knobs.rings.margin;
        side_ring(scene, brush, creature, body.ground, radius, &knobs.rings);
    }
    condition(
        scene,
        brush,
        creature,
        body.spot.midpoint(head),
        body.size.max_element() * signs.aura,
        signs,
    );
    // From above they would hang over the trees, with no animal to be seen.
    if camera.is_aloft() {
        return;
    }
    if creature.is_standing() && creature.health < 1.0 {
        let [narrowest, widest] = signs.bar_width;
        let width = (body.size.x * camera.scale * signs.bar_share)
            .max(narrowest)
            .min(widest);
        let (health, colour) = (creature.health, scene.side_colour(creature.side));
        HealthBar {
            spot: head,
            width,
            health,
            colour,
        }
        .paint(scene, brush, bars);
    }
    let overhead = head + camera.upright(Vec2::NEG_Y * signs.emote_height);
    if creature.is_open() && creature.is_standing() {
        brush.halo(signs.open_glow, overhead, scene.palette.love, 1.0);
        if let Some(heart) = brush.badge("heart", scene.time.beat_phase(1.0), overhead) {
            heart.scale = Vec2::splat(signs.open_heart);
        }
    } else if let Some(emote) = emote(scene, creature, body.is_angry, signs) {
        brush.badge(emote.clip(), scene.time.now, overhead);
    }
}

/// Shape says the side as well as colour: dots for hers, thorns for whatever is on the attack,
/// and a gauge that her letters fill. An open heart has no thorns.
fn side_ring(
    scene: &Scene,
    brush: &mut Brush,
    creature: &Creature,
    ground: Vec3,
    radius: f32,
    rings: &RingKnobs,
) {
    let (palette, time) = (scene.palette, &scene.time);
    let mut ring = |disc: Disc, shape, colour, progress| {
        let widened = Disc {
            radius: radius + disc.radius,
            ..disc
        };
        brush.on_floor(widened.mark(shape, ground, colour).at(progress));
    };
    match creature.side {
        Side::Wild if creature.affection > 0.0 => ring(
            rings.affection,
            Shape::Gauge,
            palette.love,
            creature.affection,
        ),
        Side::Wild if creature.is_hunting_a_witch() => {
            ring(rings.hunting, Shape::Thorns, palette.threat, 1.0)
        }
        Side::Wild | Side::Happy => {}
        Side::Leashed(_) => {
            ring(rings.leashed, Shape::Dotted, palette.friend, time.now);
            let needed = creature.berries_needed(scene.night.config());
            if let Some(needed) = needed.filter(|_| creature.berries > 0) {
                ring(
                    rings.berries,
                    Shape::Gauge,
                    palette.ley,
                    creature.berries as f32 / needed as f32,
                );
            }
        }
        Side::Enraged => {
            if creature.is_closed() {
                ring(rings.enraged, Shape::Thorns, palette.threat, time.world);
            } else {
                ring(rings.enraged, Shape::Ring, palette.love, 1.0);
            }
            if creature.affection > 0.0 {
                ring(
                    rings.opening,
                    Shape::Gauge,
                    palette.love,
                    creature.affection,
                );
            }
        }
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
    if matches!(
        performing,
        Some(Signature::Roll | Signature::DigIn | Signature::Block)
    ) {
        let pixels = radius * signs.shell * scene.camera.scale;
        let shell = Mark::disc(Shape::Dotted, middle, pixels, scene.palette.white);
        brush.behind(shell.at(scene.time.now).faded(signs.shell_opacity));
    }
    if creature.is_slowed() {
        brush.glow(middle, radius, scene.palette.sky * signs.chill);
    }
}

fn emote(scene: &Scene, creature: &Creature, is_angry: bool, signs: &SignKnobs) -> Option<Emote> {
    let party = scene.night.party();
    Emote::of_plight(creature, party, is_angry)
        .or_else(|| Emote::of_side(creature).filter(|_| scene.preferences.marks_sides))
        .or_else(|| Emote::of_song(creature, party, &scene.time, signs))
}
