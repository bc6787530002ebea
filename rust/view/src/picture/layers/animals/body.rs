//! One animal's sprites.

use coven_rules::{Activity, Creature, Level, Side, Trait};
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};

use super::elbow_room::flattened;
use super::memory::Memory;
use crate::picture::atlas::Subject;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Depicts, Lighting, Mark, Shape};
use crate::picture::config::animals::{AnimalKnobs, MolehillKnobs, PeepholeKnobs, SideKnobs};
use crate::picture::curves::{ramp, smoothstep, wave};
use crate::picture::pose::{self, Bearing};
use crate::picture::scene::Scene;
use crate::sides::Camp;

/// At this size the bake for the treetops falls on whole pixels.
const HALF_SIZE: f32 = 0.5;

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
    let (ground, subject) = (scene.spot(place), subject(creature.species));
    let (mut sheet, stature) = (
        brush.sheet(subject, place)?,
        stature(scene, creature, memory, &knobs.sides),
    );
    if stature <= HALF_SIZE {
        sheet = brush.far_sheet(subject).unwrap_or(sheet);
    }
    if !scene.camera.sees(ground, LARGEST) || creature.is_travelling() {
        return None;
    }
    if creature.is_underground() {
        molehill(scene, brush, ground, &knobs.molehill);
        return None;
    }
    let (colours, flinch) = (
        Colours::of(scene, creature, memory, &knobs.sides),
        flinch(scene, memory, knobs),
    );
    let bearing = Bearing {
        walked: memory.walked,
        flinch,
        is_angry: colours.lighting == Lighting::Foe,
        has_a_hat: colours.lighting == Lighting::Friend,
        has_music: !scene.night.party().is_over(),
    };
    let stance = pose::stance(creature, bearing, &scene.time, &knobs.stance);
    let pixels = sheet.sprites.creature_size(stance.level)?.as_vec2();
    let size = pixels / sheet.pixels_per_metre() * stature;
    let spot = ground + Vec3::Y * (memory.altitude(scene.blend) + hover(scene, creature, knobs));
    let opacity = opacity(creature);
    let flash = flash(scene, creature, flinch, knobs);
    let is_a_fighter = matches!(colours.lighting, Lighting::Foe | Lighting::Friend);
    let forward =
        knobs.forward[0].lerp(knobs.forward[1], scene.fray.heat) * f32::from(is_a_fighter);
    let mut parts = 0;
    let neon = match colours.lighting {
        Lighting::Foe => shade(creature, &knobs.sides),
        _ => scene.neon_of(creature),
    };
    brush.contact_shadow(ground, size.x * knobs.shadow * opacity);
    sheet.sprites.pose(&stance, |part| {
        let stamp = brush.stamp(&sheet, part.frame, spot);
        stamp.scale *= stature;
        stamp.depth += forward;
        stamp.shift(part.offset.as_vec2()).mirror(part.mirrored);
        stamp.lit_as(colours.lighting).neon(neon).fade(opacity);
        (stamp.tint, stamp.flash, stamp.part) = (colours.tint, flash, parts);
        stamp.changes_above = colours.wiped.map(|share| share * pixels.y + stamp.offset.y);
        stamp.depicts = Depicts::Animal(creature.id);
        parts = parts.saturating_add(1);
    });
    if creature.level == Level::Legend {
        peephole(scene, brush, ground, size, forward, &knobs.peephole);
    }
    Some(Body {
        ground,
        spot,
        size,
        lighting: colours.lighting,
    })
}

/// The share of its size at which it is drawn. A legend that she has won shrinks, or it would
/// still look like the foe to beat. From above it is small enough already.
fn stature(scene: &Scene, creature: &Creature, memory: &Memory, sides: &SideKnobs) -> f32 {
    let is_won = creature.level == Level::Legend && creature.side == Side::Happy;
    let through = (scene.time.now - memory.won_at - sides.celebrates) / sides.shrinks_in;
    1.0.lerp(
        HALF_SIZE,
        smoothstep(through) * f32::from(is_won) * scene.camera.lowness(),
    )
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

/// What a foe's colours are multiplied by, so that a pack does not merge into one body.
fn shade(foe: &Creature, sides: &SideKnobs) -> Vec3 {
    if foe.level == Level::Legend {
        return sides.legend_shade;
    }
    // Those who come together have numbers in a row.
    Vec3::splat(sides.shades[foe.id.number() as usize % sides.shades.len()])
}

/// Those of its side.
struct Colours {
    lighting: Lighting,
    tint: f32,
    /// The share of its height that her colours have climbed, while they are climbing it.
    wiped: Option<f32>,
}

impl Colours {
    fn of(scene: &Scene, creature: &Creature, memory: &Memory, sides: &SideKnobs) -> Self {
        let since_won = scene.time.now - memory.won_at;
        let (quiet, is_huge) = (
            scene.fray.quiet(creature.body.place),
            creature.level == Level::Legend,
        );
        let muting = sides.muting[0].lerp(sides.muting[1], quiet);
        // One that is won sinks into the background in the second half of its moment.
        let sunk = smoothstep(2.0 * since_won / sides.celebrates - 1.0);
        let (lighting, tint) = match Camp::of(creature, scene.night.party()) {
            Camp::Hostile => (Lighting::Foe, 1.0),
            Camp::Hers => (Lighting::Friend, 0.0),
            Camp::Harmless if is_huge => (Lighting::Legend, 0.0),
            Camp::Harmless if sunk < 1.0 && !creature.side.is_hostile() => {
                (Lighting::Friend, muting * sunk)
            }
            Camp::Harmless => (Lighting::Harmless, muting),
        };
        Self {
            lighting,
            tint,
            wiped: (lighting == Lighting::Friend && since_won < sides.wipe)
                .then(|| since_won / sides.wipe),
        }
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
