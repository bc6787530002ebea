//! Runes, placed sigils, the stack over her hat, and the threads that tie them to their animals.

use coven_rules::{Creature, Side, SigilAction};
use glam::{Vec2, Vec3};

use super::{Memory, Painter, round, witch_pose};
use crate::view::canvas::{Mark, Shape};
use crate::view::colours::{THREAT, WHITE};

/// The stack shows this many sigils, the top ones; the HUD has them all.
const SHOWN: usize = 3;

/// Pixels from her pivot to the lowest sigil, and from each to the next.
const OVER_HAT: f32 = 58.0;
const STACK_STEP: f32 = 22.0;

impl Painter<'_> {
    pub(super) fn sigils(&mut self, memory: &mut Memory) {
        let action = self.night.sigil_action(self.witch.id);
        for creature in self
            .night
            .creatures()
            .iter()
            .filter(|creature| creature.side != Side::Wild)
        {
            let is_chosen = matches!(action, Some(SigilAction::TakeRune(id) | SigilAction::TakeSigil(id)) if id == creature.id);
            if let Some(post) = creature.post() {
                self.placed_sigil(creature, self.spot(post), is_chosen);
            } else if creature.rune().is_some() && !self.night.party().is_over() {
                self.rune(creature, is_chosen);
            }
        }
        self.placement_ghost(action);
        self.stack(memory);
    }

    fn rune(&mut self, creature: &Creature, is_chosen: bool) {
        /// Runes show within this many metres of her, so that a dancing crowd stays clear.
        const SHOWN_WITHIN: f32 = 20.0;
        let place = creature.body.between_steps(self.blend);
        let nearness =
            (SHOWN_WITHIN - place.distance(self.witch.body.place)) / 5.0 * (1.0 - self.lens.risen);
        if nearness <= 0.0 {
            return;
        }
        let (ground, neon) = (self.spot(place), self.colours.of_species(creature.species));
        let radius = creature.radius(self.night.config()) + 1.2;
        self.canvas
            .floor
            .push(Mark::disc(Shape::Glow, ground, radius * 1.6, neon * 0.4).faded(nearness));
        self.canvas.floor.push(
            Mark::disc(
                Shape::Ring,
                ground,
                radius,
                if is_chosen { WHITE } else { neon },
            )
            .faded(nearness),
        );
        let bob = if is_chosen {
            2.0 * round(self.time * 2.0).x
        } else {
            0.0
        };
        if let Some(stamp) = self.badge(
            self.colours.small_sigil(creature.species),
            0.0,
            ground + Vec3::Z * radius * 1.4,
        ) {
            stamp.neon(neon).shift(Vec2::Y * bob).fade(nearness);
        }
    }

    fn placed_sigil(&mut self, creature: &Creature, ground: Vec3, is_chosen: bool) {
        if !self.lens.sees(ground, 10.0) {
            return;
        }
        let neon = self.colours.of_species(creature.species);
        self.canvas
            .floor
            .push(Mark::disc(Shape::Glow, ground, 3.5, neon * 0.45));
        self.canvas.floor.push(Mark::disc(
            Shape::Ring,
            ground,
            2.0,
            if is_chosen { WHITE } else { neon },
        ));
        self.thread(ground, creature, 0.35);
        let is_aloft = self.lens.risen > 0.5;
        let clip = if is_aloft {
            self.colours.small_sigil(creature.species)
        } else {
            self.colours.sigil(creature.species)
        };
        let rank = (creature.level as u8 as f32 + 0.5) / 4.0;
        let spot = ground + Vec3::Y * (2.2 + 0.2 * round(self.time / 2.0 + ground.x).x);
        if let Some(stamp) = self.badge(clip, rank, spot) {
            stamp.neon(neon);
            if !is_aloft {
                stamp.depth = ground.z;
            }
        }
    }

    fn placement_ghost(&mut self, action: Option<SigilAction>) {
        let colour = match action {
            Some(SigilAction::Post(_)) => WHITE,
            Some(SigilAction::TooCrowded) => THREAT,
            _ => return,
        };
        let ground = self.spot(self.witch.body.between_steps(self.blend));
        self.canvas.floor.push(
            Mark::disc(Shape::Dotted, ground, 2.4, colour)
                .at(self.time)
                .faded(0.45),
        );
    }

    /// Each sigil hangs on a spring from the one below, so the stack leans as she flies.
    fn stack(&mut self, memory: &mut Memory) {
        const STIFFNESS: f32 = 60.0;
        const DAMPING: f32 = 9.0;
        /// Pixels of lean for each sigil, at each metre a second.
        const LEAN: f32 = 0.16;
        let stack = &self.witch.stack;
        let shown = &stack[stack.len().saturating_sub(SHOWN)..];
        memory
            .sway
            .resize(shown.len(), (Vec2::Y * STACK_STEP, Vec2::ZERO));
        let her = witch_pose(self.night, self.witch, self.blend, self.terrain.hills).spot;
        let drag = (self.witch.body.velocity * -LEAN).clamp_length_max(5.0) * Vec2::new(1.0, 0.3);
        let seconds = self.seconds.min(1.0 / 30.0);
        let mut below = Vec2::ZERO;
        for (height, (&id, (sway, speed))) in shown.iter().zip(&mut memory.sway).enumerate() {
            let rest =
                below + drag + Vec2::X * 0.8 * round(self.time / 3.0 + height as f32 * 0.13).x;
            *speed += ((rest - *sway) * STIFFNESS - *speed * DAMPING) * seconds;
            *sway += *speed * seconds;
            below = *sway;
            let Some(creature) = self.night.creature(id) else {
                continue;
            };
            let offset = *sway - Vec2::Y * (OVER_HAT + STACK_STEP * height as f32);
            let neon = self.colours.of_species(creature.species);
            if let Some(stamp) = self.badge(self.colours.small_sigil(creature.species), 0.0, her) {
                stamp.shift(offset).neon(neon);
            }
        }
        for creature in stack.iter().filter_map(|&id| self.night.creature(id)) {
            // Only a taut leash draws the eye.
            let opacity = (0.2 + 0.6 * self.night.tension(creature)) * (1.0 - self.lens.risen);
            self.thread(her + Vec3::Y, creature, opacity);
        }
    }

    fn thread(&mut self, from: Vec3, creature: &Creature, opacity: f32) {
        if !creature.is_travelling() {
            let collar = self.spot(creature.body.between_steps(self.blend))
                + Vec3::Y * creature.radius(self.night.config());
            let neon = self.colours.of_species(creature.species);
            self.canvas.air.push(
                Mark::line(Shape::Dotted, [from, collar], 0.6, neon)
                    .at(self.time)
                    .faded(opacity),
            );
        }
    }
}
