//! The stack of sigils over her hat, and the threads that tie sigils to their animals.

use coven_rules::Creature;
use glam::{Vec2, Vec3};

use super::attacks::arch;
use super::{Memory, Painter, round};
use crate::view::canvas::{Mark, Shape};
use crate::view::colours::{INK, WHITE};

/// Only the top sigil is drawn whole. Up to this many below it are beads, or they would bury her.
const BEADS: usize = 3;

/// Pixels from her pivot to the lowest bead, from each to the next, and on to the top sigil.
const OVER_HAT: f32 = 50.0;
const BEAD_STEP: f32 = 5.0;
const SIGIL_STEP: f32 = 11.0;

impl Painter<'_> {
    pub(super) fn stack(&mut self, memory: &mut Memory) {
        let her = memory.her_spot;
        let animals = || {
            self.witch
                .stack
                .iter()
                .filter_map(|&id| self.night.creature(id))
        };
        let animals: Vec<&Creature> = animals().collect();
        for creature in &animals {
            // Only a taut leash draws the eye.
            let opacity = (0.2 + 0.25 * self.night.tension(creature)) * (1.0 - self.lens.risen);
            self.thread(her + Vec3::Y, creature, opacity, memory);
        }
        let shown = &animals[animals.len().saturating_sub(BEADS + 1)..];
        self.sway(&mut memory.sway, shown.len());
        for (height, (creature, &(sway, _))) in shown.iter().zip(&memory.sway).enumerate() {
            let offset = sway - Vec2::Y * (OVER_HAT + BEAD_STEP * height as f32);
            let neon = self.colours.of_species(creature.species);
            if height + 1 < shown.len() {
                self.bead(her + self.lens.upright(offset.round()), neon);
            } else if let Some(stamp) =
                self.badge(self.colours.small_sigil(creature.species), 0.0, her)
            {
                stamp.shift(offset - Vec2::Y * SIGIL_STEP).neon(neon);
            }
        }
    }

    /// Each hangs on a spring from the one below, so the stack leans as she flies.
    fn sway(&self, springs: &mut Vec<(Vec2, Vec2)>, count: usize) {
        const STIFFNESS: f32 = 60.0;
        const DAMPING: f32 = 9.0;
        /// Pixels of lean for each, at each metre a second.
        const LEAN: f32 = 0.07;
        springs.resize(count, (Vec2::Y * SIGIL_STEP, Vec2::ZERO));
        let drag = (self.witch.body.velocity.x * -LEAN).clamp(-2.0, 2.0);
        let seconds = self.seconds.min(1.0 / 30.0);
        let mut below = Vec2::ZERO;
        for (height, (sway, speed)) in springs.iter_mut().enumerate() {
            let breeze = 0.5 * round(self.time / 3.0 + height as f32 * 0.08).x;
            let rest = Vec2::X * (below.x + drag + breeze);
            *speed += ((rest - *sway) * STIFFNESS - *speed * DAMPING) * seconds;
            *sway += *speed * seconds;
            below = *sway;
        }
    }

    fn bead(&mut self, spot: Vec3, neon: Vec3) {
        self.in_air(Mark::disc(Shape::Solid, spot, 3.2, INK));
        self.in_air(Mark::disc(Shape::Solid, spot, 2.2, neon));
        self.in_air(Mark::disc(Shape::Solid, spot, 0.6, WHITE));
    }

    /// It sags until it is pulled taut.
    pub(super) fn thread(
        &mut self,
        from: Vec3,
        creature: &Creature,
        opacity: f32,
        memory: &Memory,
    ) {
        const PIECES: u32 = 6;
        const SAG: f32 = 1.2;
        /// It fades away over this many metres, however far off the animal is.
        const SEEN_FOR: f32 = 22.0;
        if creature.is_travelling() {
            return;
        }
        let collar = self.spot(memory.drawn_place(creature, self.blend))
            + Vec3::Y * creature.radius(self.night.config());
        let sag = SAG * (1.0 - self.night.tension(creature));
        let along = |piece: u32| {
            let share = piece as f32 / PIECES as f32;
            from.lerp(collar, share) - Vec3::Y * sag * arch(share)
        };
        let neon = self.colours.of_species(creature.species);
        // The first piece is left out, so that a dozen threads do not knot over her.
        for piece in 1..PIECES {
            let ends = [along(piece), along(piece + 1)];
            let nearness = 1.0 - from.distance(ends[0]) / SEEN_FOR;
            self.behind(Mark::line(Shape::Solid, ends, 0.5, neon).faded(opacity * nearness));
        }
    }
}
