//! How much of the eye an animal takes: the colours of its side, its size, and whom it is drawn over.

use coven_rules::{Creature, Level, Side};
use glam::{FloatExt, Vec3};

use super::memory::Memory;
use crate::picture::canvas::Lighting;
use crate::picture::config::animals::SideKnobs;
use crate::picture::curves::smoothstep;
use crate::picture::scene::Scene;
use crate::sides::Camp;

/// At this stature the bake for the treetops falls on whole pixels.
pub const HALF_SIZE: f32 = 0.5;

pub struct Billing {
    pub lighting: Lighting,
    pub tint: f32,
    pub neon: Vec3,
    pub opacity: f32,
    /// The share of its size at which it is drawn.
    pub stature: f32,
    /// Metres by which it is sorted nearer than it stands.
    pub forward: f32,
    /// The share of its height that her colours have climbed, while they are climbing it.
    pub wiped: Option<f32>,
}

impl Billing {
    pub fn of(scene: &Scene, creature: &Creature, memory: &Memory, sides: &SideKnobs) -> Self {
        let (since_won, is_huge) = (
            scene.time.now - memory.won_at,
            creature.level == Level::Legend,
        );
        let (is_happy, quiet) = (
            creature.side == Side::Happy,
            scene.fray.quiet(creature.body.place),
        );
        // One that she has won keeps its colours for as long as there is room, or it would seem to die.
        let crowded_out = quiet * scene.fray.bigness;
        let muting = if is_happy {
            sides.muting[1] * crowded_out
        } else {
            sides.muting[0].lerp(sides.muting[1], quiet)
        };
        // One that is won sinks into the background in the second half of its moment.
        let sunk = smoothstep(2.0 * since_won / sides.celebrates - 1.0);
        let (lighting, tint) = match Camp::of(creature, scene.night.party()) {
            Camp::Hostile if is_huge => (Lighting::Foe, sides.legend_tint),
            Camp::Hostile => (Lighting::Foe, 1.0),
            Camp::Hers => (Lighting::Friend, 0.0),
            Camp::Harmless if is_huge => (Lighting::Legend, 0.0),
            Camp::Harmless if sunk < 1.0 && !creature.side.is_hostile() => {
                (Lighting::Friend, muting * sunk)
            }
            Camp::Harmless => (Lighting::Harmless, muting),
        };
        let is_a_fighter = matches!(lighting, Lighting::Foe | Lighting::Friend);
        let shrunk = smoothstep((since_won - sides.celebrates) / sides.shrinks_in);
        Self {
            lighting,
            tint,
            neon: match lighting {
                Lighting::Foe => shade(creature, sides),
                _ => scene.neon_of(creature),
            },
            opacity: if is_happy && !is_huge {
                1.0.lerp(bystander(scene, creature, sides), sunk * crowded_out)
            } else {
                1.0
            },
            // At full size it would still look like the foe to beat. From above it is small enough.
            stature: 1.0.lerp(
                HALF_SIZE,
                shrunk * f32::from(is_happy && is_huge) * scene.camera.lowness(),
            ),
            forward: sides.forward[0].lerp(sides.forward[1], scene.fray.heat)
                * f32::from(is_a_fighter),
            wiped: (lighting == Lighting::Friend && since_won < sides.wipe)
                .then(|| since_won / sides.wipe),
        }
    }
}

/// In a big fight a happy one is faint, until she comes near enough to leash it.
fn bystander(scene: &Scene, creature: &Creature, sides: &SideKnobs) -> f32 {
    let ([near, far], place) = (sides.bystanders_within, creature.body.place);
    let nearness = (far - place.distance(scene.witch.body.place)) / (far - near).max(f32::EPSILON);
    sides.bystander.lerp(1.0, smoothstep(nearness))
}

/// What a foe's colours are multiplied by, so that a pack does not merge into one body.
fn shade(foe: &Creature, sides: &SideKnobs) -> Vec3 {
    if foe.level == Level::Legend {
        return sides.legend_shade;
    }
    // Those who come together have numbers in a row.
    sides.shades[foe.id.number() as usize % sides.shades.len()]
}
