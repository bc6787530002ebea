//! Where a witch is, between steps.

use coven_rules::{Config, Flight, STEP, Witch};
use glam::{FloatExt, Vec3};

use crate::picture::curves::smoothstep;
use crate::picture::terrain::Hills;

#[derive(Clone, Copy)]
pub struct Placement {
    pub ground: Vec3,
    /// Her pivot, on her broom.
    pub spot: Vec3,
    /// From 0 on the ground to 1 over the treetops.
    pub risen: f32,
    /// 1 at the decks, falling to 0 as she steps down.
    pub at_decks: f32,
}

impl Placement {
    pub fn of(witch: &Witch, rules: &Config, blend: f32, hills: Hills) -> Self {
        let (knobs, behind) = (&rules.witch, (1.0 - blend) * STEP);
        let risen = match witch.flight {
            Flight::Rising(risen) => risen - behind / knobs.treetops.rise,
            Flight::Landing(risen) => risen + behind / knobs.treetops.land,
            flight => flight.risen(),
        };
        let at_decks = match witch.flight {
            Flight::AtDecks => 1.0,
            Flight::SteppingDown(done) => 1.0 - smoothstep(done - behind / knobs.step_down),
            Flight::KnockedOut(left) => f32::from(left.left() <= knobs.knockout.teleport),
            Flight::Ground | Flight::Rising(_) | Flight::Aloft | Flight::Landing(_) => 0.0,
        };
        let ground = hills.spot(witch.body.between_steps(blend));
        let aloft = knobs.treetops.height;
        let height = knobs.ground.hover.lerp(aloft, smoothstep(risen));
        Self {
            ground,
            spot: ground + Vec3::Y * height,
            risen: risen.clamp(0.0, 1.0),
            at_decks,
        }
    }
}
