//! One animal's sprites.

use coven_rules::{Activity, Creature, Happening, Level, Trait};
use glam::{Vec2, Vec3};

use super::Stride;
use crate::picture::atlas::Subject;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Depicts, Mark, Shape};
use crate::picture::config::animals::{AnimalKnobs, MolehillKnobs};
use crate::picture::curves::{ramp, wave};
use crate::picture::pose::{self, Bearing};
use crate::picture::recent::RecentEvents;
use crate::picture::scene::Scene;

/// How an animal was drawn.
pub struct Body {
    pub ground: Vec3,
    /// Its pivot, which is off the ground if it flies or leaps.
    pub spot: Vec3,
    /// Metres across and up.
    pub size: Vec2,
    pub is_angry: bool,
}

/// `None` if it is out of sight, under the ground or not yet loaded.
pub fn paint(
    scene: &Scene,
    brush: &mut Brush,
    creature: &Creature,
    stride: Stride,
    recent: &RecentEvents,
    knobs: &AnimalKnobs,
) -> Option<Body> {
    /// No animal reaches more metres than this from its place.
    const LARGEST: f32 = 18.0;
    let subject = if creature.level == Level::Legend {
        Subject::Legend
    } else {
        Subject::Creature
    };
    let place = stride.drawn_place(creature, scene.blend);
    let (ground, sheet) = (
        scene.spot(place),
        brush.sheet(subject(creature.species), place)?,
    );
    if !scene.camera.sees(ground, LARGEST) || creature.is_travelling() {
        return None;
    }
    if creature.is_underground() {
        molehill(scene, brush, ground, &knobs.molehill);
        return None;
    }
    let party = scene.night.party();
    let (rage, flinch) = (
        pose::rage(creature, party, &knobs.rage),
        flinch(scene, creature, recent, knobs),
    );
    let bearing = Bearing {
        walked: stride.walked,
        flinch,
        is_angry: rage > 0.0,
        has_music: !party.is_over(),
    };
    let stance = pose::stance(creature, bearing, &scene.time, &knobs.stance);
    let size = sheet.sprites.creature_size(stance.level)?.as_vec2() / sheet.pixels_per_metre();
    let spot = ground + Vec3::Y * (stride.altitude(scene.blend) + hover(scene, creature, knobs));
    let (opacity, flash) = (opacity(creature), flash(scene, creature, flinch, knobs));
    let (outline, neon, mut parts) = (pose::outline(creature, rage), scene.neon_of(creature), 0);
    brush.contact_shadow(ground, size.x * knobs.shadow * opacity);
    sheet.sprites.pose(&stance, |part| {
        let stamp = brush.stamp(&sheet, part.frame, spot);
        stamp.shift(part.offset.as_vec2()).mirror(part.mirrored);
        stamp.lit_as(outline).neon(neon).fade(opacity);
        (stamp.rage, stamp.flash, stamp.part) = (rage, flash, parts);
        stamp.depicts = Depicts::Animal(creature.id);
        parts = parts.saturating_add(1);
    });
    Some(Body {
        ground,
        spot,
        size,
        is_angry: bearing.is_angry,
    })
}

/// How far through its flinch it is, if a blow or a letter has just hit it.
fn flinch(
    scene: &Scene,
    creature: &Creature,
    recent: &RecentEvents,
    knobs: &AnimalKnobs,
) -> Option<f32> {
    recent.through(knobs.flinch.seconds, scene.time.now, |what| {
        matches!(what, Happening::CreatureHurt { animal, .. } | Happening::LetterHit { animal, .. } if animal.id == creature.id)
    })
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
