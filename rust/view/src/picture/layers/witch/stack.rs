//! The stack of sigils over her hat, and the threads from her to their animals.

use coven_rules::{Creature, Night, Witch};
use glam::{Vec2, Vec3};

use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::animals::ThreadKnobs;
use crate::picture::config::witch::StackKnobs;
use crate::picture::curves::{ramp, wave};
use crate::picture::layers::animals::{Herd, thread};
use crate::picture::scene::Scene;
use crate::roomy::Roomy;

/// Each sigil that shows hangs on a spring from the one below, so the stack leans as she flies.
#[derive(Default)]
pub struct Stack(Roomy<Vec<Spring>, 16>);

/// In art pixels.
#[derive(Clone, Copy)]
struct Spring {
    sway: Vec2,
    speed: Vec2,
}

impl Stack {
    pub fn paint(
        &mut self,
        scene: &Scene,
        brush: &mut Brush,
        witch: &Witch,
        her: Vec3,
        stack: &StackKnobs,
    ) {
        let carried = animals(witch, scene.night).count();
        let shown = carried.min(stack.beads as usize + 1);
        self.sway(scene, witch, shown, stack);
        // In a crowd it would cover a face, and the HUD has it too.
        let opacity = 1.0 - scene.bustle();
        let topmost = animals(witch, scene.night).skip(carried - shown);
        for (height, (creature, spring)) in topmost.zip(self.0.iter()).enumerate() {
            let offset = spring.sway - Vec2::Y * (stack.over_hat + stack.bead_step * height as f32);
            let emblem = scene.emblems.of(creature.species);
            if height + 1 < shown {
                let spot = her + scene.camera.upright(offset.round());
                let colours = [scene.palette.ink, emblem.neon, scene.palette.white];
                for (radius, colour) in stack.bead_radii.into_iter().zip(colours) {
                    brush.in_air(Mark::disc(Shape::Solid, spot, radius, colour).faded(opacity));
                }
            } else if let Some(sigil) = brush.badge(&emblem.small_sigil, 0.0, her) {
                sigil
                    .shift(offset - Vec2::Y * stack.sigil_step)
                    .neon(emblem.neon)
                    .fade(opacity);
            }
        }
    }

    fn sway(&mut self, scene: &Scene, witch: &Witch, count: usize, stack: &StackKnobs) {
        /// A longer frame would throw the springs wider each time.
        const LONGEST_FRAME: f32 = 1.0 / 30.0;
        /// The turns by which the breeze on each trails that on the one below.
        const RIPPLE: f32 = 0.08;
        // A new one drops in from where the top sigil was.
        self.0.resize(
            count,
            Spring {
                sway: Vec2::Y * stack.sigil_step,
                speed: Vec2::ZERO,
            },
        );
        let drag = (witch.body.velocity.x * -stack.lean).clamp(-stack.most_lean, stack.most_lean);
        let (seconds, mut below) = (scene.seconds.min(LONGEST_FRAME), 0.0);
        for (height, Spring { sway, speed }) in self.0.iter_mut().enumerate() {
            let breeze =
                stack.breeze * wave(scene.time.now / stack.breeze_seconds + height as f32 * RIPPLE);
            let rest = Vec2::X * (below + drag + breeze);
            *speed += ((rest - *sway) * stack.stiffness - *speed * stack.damping) * seconds;
            *sway += *speed * seconds;
            below = sway.x;
        }
    }
}

/// Only a taut leash draws the eye.
pub fn threads(
    scene: &Scene,
    brush: &mut Brush,
    witch: &Witch,
    her: Vec3,
    herd: &Herd,
    stack: &StackKnobs,
    knobs: &ThreadKnobs,
) {
    for creature in animals(witch, scene.night) {
        let opacity =
            ramp(stack.thread_opacity, scene.night.tension(creature)) * scene.camera.lowness();
        thread(scene, brush, her + Vec3::Y, creature, herd, opacity, knobs);
    }
}

fn animals<'a>(witch: &'a Witch, night: &'a Night) -> impl Iterator<Item = &'a Creature> {
    witch.stack.iter().filter_map(|&id| night.creature(id))
}
