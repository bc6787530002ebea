//! What the picture remembers of one animal from frame to frame.

use coven_rules::Creature;
use glam::{FloatExt, Vec2};

use crate::picture::scene::Scene;

/// The second of something that has not been seen to happen.
const LONG_AGO: f32 = f32::MIN;

#[derive(Clone, Copy)]
pub struct Memory {
    /// Metres so far, which place its feet.
    pub walked: f32,
    /// How far from its place it is drawn, to be clear of its neighbours.
    pub aside: Vec2,
    /// Metres across and up, if it was drawn.
    pub size: Option<Vec2>,
    /// Metres that it was drawn off the ground.
    pub lift: f32,
    /// The paces of which it has left a print.
    pub paces: u32,
    /// The seconds at which it last lost health, last gained affection, and was won.
    pub hurt_at: f32,
    pub wooed_at: f32,
    pub won_at: f32,
    health: f32,
    affection: f32,
    is_hostile: bool,
    /// Its altitude at the step before `step`, and at that step.
    altitudes: [f32; 2],
    step: u64,
}

impl Memory {
    /// Of one that has just come into sight.
    pub fn of(creature: &Creature) -> Self {
        Self {
            walked: 0.0,
            aside: Vec2::ZERO,
            size: None,
            lift: 0.0,
            paces: 0,
            hurt_at: LONG_AGO,
            wooed_at: LONG_AGO,
            won_at: LONG_AGO,
            health: creature.health,
            affection: creature.affection,
            is_hostile: creature.side.is_hostile(),
            altitudes: [creature.altitude; 2],
            step: 0,
        }
    }

    pub fn carry_on(&mut self, creature: &Creature, scene: &Scene) {
        let (clock, now) = (scene.night.clock(), scene.time.now);
        self.walked += creature.body.velocity.length() * scene.seconds * clock.time_scale();
        if clock.steps() != self.step {
            let is_next = clock.steps() == self.step + 1;
            let before = if is_next {
                self.altitudes[1]
            } else {
                creature.altitude
            };
            (self.altitudes, self.step) = ([before, creature.altitude], clock.steps());
        }
        let is_hostile = creature.side.is_hostile();
        for (second, has_happened) in [
            (&mut self.hurt_at, creature.health < self.health),
            (&mut self.wooed_at, creature.affection > self.affection),
            (&mut self.won_at, self.is_hostile && !is_hostile),
        ] {
            // After a rollback, nothing is left in the future.
            *second = if has_happened { now } else { second.min(now) };
        }
        (self.health, self.affection, self.is_hostile) =
            (creature.health, creature.affection, is_hostile);
    }

    pub fn altitude(self, blend: f32) -> f32 {
        self.altitudes[0].lerp(self.altitudes[1], blend)
    }

    pub fn drawn_place(self, creature: &Creature, blend: f32) -> Vec2 {
        creature.body.between_steps(blend) + self.aside
    }
}
