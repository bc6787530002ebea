//! Movement in a fight: a weighted sum of urges, with the weights from the species' style.

use std::hint::select_unpredictable;

use glam::Vec2;

use super::Creature;
use super::turn::Turn;
use crate::Tactic;
use crate::combat::{Bearing, Sighting, Target};
use crate::config::Pursuit;
use crate::motion::{direction, no_longer_than, swing};

/// The urge to close in or back off is at full strength this many metres from where it wants to be.
const EASING: f32 = 3.0;

/// It backs away at no more than this share of its speed, unless it is darting.
const BACKING: f32 = 0.6;

impl Turn<'_> {
    /// The velocity that brings it to fighting distance of its target, and works round it there.
    pub(super) fn approach(&self, creature: &Creature, target: &Sighting) -> Vec2 {
        self.approach_on(target.bearing_from(creature, self.config), creature, target)
    }

    /// The same, for a caller that has already taken the bearing.
    #[inline(always)]
    pub(super) fn approach_on(
        &self,
        Bearing { toward, gap }: Bearing,
        creature: &Creature,
        target: &Sighting,
    ) -> Vec2 {
        if creature.is_dug_in(self.config) {
            return Vec2::ZERO;
        }
        let closing = self.closing(creature, target, gap);
        let urges = match target.target {
            Target::Soundsystem(_) => toward * closing,
            _ if creature.pack.cuts_off && closing > 0.0 => {
                direction(creature.body.place, target.place + target.velocity)
            }
            _ => {
                // A hunter that swerved in a chase would never gain on her.
                let freedom = if target.is_witch() {
                    1.0 - 0.7 * closing.max(0.0)
                } else {
                    1.0
                };
                let sideways = self.sideways(creature, target, toward, closing);
                toward * closing + (toward.perp() * sideways + creature.pack.drift) * freedom
            }
        };
        // It keeps pace with a witch who is leaving, or it would hold its distance from behind.
        let leaving = if target.is_witch() {
            target.velocity.dot(toward).max(0.0)
        } else {
            0.0
        };
        let pace = self.pace(creature, target, gap) * creature.haste(self.config);
        no_longer_than(urges * pace + toward * leaving, pace)
    }

    /// From 1, when it is too far off, to below 0 when it is too near.
    fn closing(&self, creature: &Creature, target: &Sighting, gap: f32) -> f32 {
        let knobs = &self.config.creatures;
        let mut reach = creature.reach(self.config);
        let mut hold = self.config.style(creature.species).hold;
        let mut backing = BACKING;
        if target.is_witch() {
            reach = reach.min(knobs.hunt.attack_within);
            hold = hold.map(|share| share.max(knobs.hunt.stand_off));
        }
        if creature.pack.tactic == Some(Tactic::Dart)
            && creature.cooldown.left() > knobs.packs.patience
        {
            (hold, backing) = ([knobs.packs.dart_out; 2], 1.0);
        }
        let [nearest, furthest] = hold.map(|share| share * reach);
        ((gap - gap.clamp(nearest, furthest)) / EASING).clamp(-backing, 1.0)
    }

    /// The sum of the urges across the line to its target.
    fn sideways(&self, creature: &Creature, target: &Sighting, toward: Vec2, closing: f32) -> f32 {
        /// A swarm's jitter swings this many times a second.
        const JITTER_RATE: f32 = 3.0;
        let style = self.config.style(creature.species);
        let phase = |rate: f32| {
            self.clock.world_seconds() as f32 * rate + (creature.id.number() % 16) as f32 * 0.37
        };
        let mut sum = style.orbit * creature.handedness() * (1.0 - closing.abs());
        sum += style.slot * creature.pack.way_round(target, toward);
        if style.strafe_beat > 0.0 {
            sum += style.strafe * swing(phase(1.0 / style.strafe_beat)).signum();
        }
        sum += style.dodge * creature.handedness() * f32::from(target.is_winding_up);
        if creature.pack.tactic == Some(Tactic::Swarm) {
            sum += self.config.creatures.packs.jitter * swing(phase(JITTER_RATE));
        }
        sum
    }

    pub(super) fn pace(&self, creature: &Creature, target: &Sighting, gap: f32) -> f32 {
        let (knobs, hunt) = (&self.config.creatures.fighting, &self.config.creatures.hunt);
        let species = self.config.species(creature.species);
        match target.target {
            Target::Witch(_) if species.pursuit == Pursuit::Gallop => hunt.gallop,
            Target::Witch(_) if creature.pack.cuts_off => hunt.cut_off,
            Target::Witch(_) => species.sprint * hunt.chase_speed,
            Target::Soundsystem(_) if gap > knobs.march_full_within => self.march_speed(creature),
            Target::Creature(_) => {
                select_unpredictable(gap > knobs.sprint_beyond, species.sprint, species.speed)
            }
            _ => species.speed,
        }
    }
}

impl Creature {
    /// Which way round it prefers to go: 1 or -1.
    pub(crate) fn handedness(&self) -> f32 {
        if self.id.number().is_multiple_of(2) {
            1.0
        } else {
            -1.0
        }
    }
}
