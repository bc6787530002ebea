//! One animal's sprites.

use coven_rules::{Activity, Creature, Level, Trait};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::billing::{Billing, HALF_SIZE};
use super::elbow_room::flattened;
use super::memory::Memory;
use crate::picture::atlas::Subject;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Depicts, Lighting, Mark, Shape};
use crate::picture::config::animals::{AnimalKnobs, MolehillKnobs, PeepholeKnobs};
use crate::picture::curves::{ramp, smoothstep, wave};
use crate::picture::pose::{self, Bearing};
use crate::picture::scene::Scene;

/// How an animal was drawn.
pub struct Body {
    pub ground: Vec3,
    /// Its pivot, which is off the ground if it flies or leaps.
    pub spot: Vec3,
    /// Metres across and up.
    pub size: Vec2,
    pub lighting: Lighting,
}

/// `None` if it is out of sight, under the ground or not yet loaded.
pub fn paint(
    scene: &Scene,
    brush: &mut Brush,
    creature: &Creature,
    memory: &Memory,
    knobs: &AnimalKnobs,
) -> Option<Body> {
    /// No animal reaches more metres than this from its place.
    const LARGEST: f32 = 18.0;
    let subject = if creature.level == Level::Legend {
        Subject::Legend
    } else {
        Subject::Creature
    };
    let place = memory.drawn_place(creature, scene.blend);
    let subject = subject(creature.species);
    let Some(ground) = scene.spot_in_sight(place, LARGEST) else {
        brush.foresee(subject, place);
        return None;
    };
    let mut sheet = brush.sheet(subject, place)?;
    if creature.is_travelling() {
        return None;
    }
    if creature.is_underground() {
        molehill(scene, brush, ground, &knobs.molehill);
        return None;
    }
    let billing = Billing::of(scene, creature, memory, &knobs.sides);
    if billing.stature <= HALF_SIZE {
        sheet = brush.far_sheet(subject).unwrap_or(sheet);
    }
    let flinch = flinch(scene, memory, knobs);
    let bearing = Bearing {
        walked: memory.walked,
        flinch,
        is_angry: billing.lighting == Lighting::Foe,
        has_a_hat: billing.lighting == Lighting::Friend && billing.wiped.is_none(),
        has_music: !scene.night.party().is_over(),
    };
    let stance = pose::stance(creature, bearing, &scene.time, &knobs.stance);
    let pixels = sheet.sprites.creature_size(stance.level)?.as_vec2();
    let size = pixels / sheet.pixels_per_metre() * billing.stature;
    let spot = ground + Vec3::Y * (memory.altitude(scene.blend) + hover(scene, creature, knobs));
    let opacity = opacity(creature) * billing.opacity;
    let flash = flash(scene, creature, flinch, knobs);
    let mut parts = 0;
    brush.contact_shadow(ground, size.x * knobs.shadow * opacity);
    sheet.sprites.pose(&stance, |part| {
        let stamp = brush.stamp(&sheet, part.frame, spot);
        stamp.scale *= billing.stature;
        stamp.depth += billing.forward;
        stamp.shift(part.offset.as_vec2()).mirror(part.mirrored);
        stamp
            .lit_as(billing.lighting)
            .neon(billing.neon)
            .fade(opacity);
        (stamp.tint, stamp.flash, stamp.part) = (billing.tint, flash, parts);
        stamp.changes_above = billing.wiped.map(|share| share * pixels.y + stamp.offset.y);
        stamp.depicts = Depicts::Animal(creature.id);
        parts = parts.saturating_add(1);
    });
    if creature.level == Level::Legend {
        peephole(scene, brush, ground, size, billing.forward, &knobs.peephole);
    }
    Some(Body {
        ground,
        spot,
        size,
        lighting: billing.lighting,
    })
}

/// A dark hole round her in a body of that `size` which she is behind, or she would seem to ride it.
fn peephole(
    scene: &Scene,
    brush: &mut Brush,
    ground: Vec3,
    size: Vec2,
    forward: f32,
    knobs: &PeepholeKnobs,
) {
    /// The share of the body's radius over which it opens.
    const EDGE: f32 = 0.2;
    let her = scene.witch.body.between_steps(scene.blend);
    let from_middle = flattened(her - ground.xz()) / size * 2.0 + Vec2::Y;
    let share = smoothstep((1.0 - from_middle.length()) / EDGE) * scene.camera.lowness();
    if let Some(hole) = brush.badge("peephole", 0.0, scene.spot(her) + Vec3::Y * knobs.height) {
        hole.lit_as(Lighting::Ghost)
            .neon(knobs.colour)
            .fade(knobs.opacity * share)
            .depth = ground.z + forward;
    }
}

/// How far through its flinch it is, if a blow or a letter has just hit it.
fn flinch(scene: &Scene, memory: &Memory, knobs: &AnimalKnobs) -> Option<f32> {
    let since = scene.time.now - memory.hurt_at.max(memory.wooed_at);
    (since < knobs.flinch.seconds).then(|| since / knobs.flinch.seconds)
}

fn flash(scene: &Scene, creature: &Creature, flinch: Option<f32>, knobs: &AnimalKnobs) -> f32 {
    let [at_first, lost] = knobs.flinch.flash;
    match flinch {
        Some(through) => {
            let share = if creature.level == Level::Legend {
                knobs.flinch.legend
            } else {
                1.0
            };
            (at_first - lost * through).clamp(0.0, knobs.flinch.brightest)
                * share
                * scene.preferences.flash
        }
        None if creature.is_evolving(scene.night.config()) => {
            knobs.evolving_flash * scene.time.thump
        }
        None => 0.0,
    }
}

/// One that leaves fades in its last second.
fn opacity(creature: &Creature) -> f32 {
    if let Activity::Fleeing(left) | Activity::DancingOff(left) = creature.activity {
        left.left().min(1.0)
    } else {
        1.0
    }
}

fn hover(scene: &Scene, creature: &Creature, knobs: &AnimalKnobs) -> f32 {
    let is_flier = scene
        .night
        .config()
        .species(creature.species)
        .is(Trait::Flier);
    let is_down = matches!(
        creature.activity,
        Activity::Dazed(_) | Activity::Sleeping | Activity::Napping(_)
    );
    if is_flier && !is_down {
        knobs.hover
    } else {
        0.0
    }
}

fn molehill(scene: &Scene, brush: &mut Brush, ground: Vec3, molehill: &MolehillKnobs) {
    const PUFFS_PER_SECOND: f32 = 3.0;
    let now = scene.time.now;
    let radius = ramp(molehill.radius, wave(now * molehill.heaves));
    brush.on_floor(Mark::disc(Shape::Solid, ground, radius, molehill.earth));
    brush.on_floor(
        Mark::disc(
            Shape::Dotted,
            ground,
            molehill.warning,
            scene.palette.threat,
        )
        .at(now),
    );
    if let Some(puff) = brush.badge("puff", now * PUFFS_PER_SECOND, ground) {
        puff.fade(molehill.dust);
    }
}
