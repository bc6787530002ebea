//! Her letters. A few are drawn in full, and a flurry is drawn small and under the fighters.

use coven_rules::{Letter, LetterKind};
use glam::{FloatExt, Vec3};

use super::flying::streak;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::fight::FightKnobs;
use crate::picture::curves::{arch, smoothstep};
use crate::picture::scene::Scene;

#[derive(Default)]
pub struct Letters {
    /// The most that have lately been in the air. Volleys come and go, and their look should not.
    busiest: f32,
}

impl Letters {
    pub fn paint(&mut self, scene: &Scene, brush: &mut Brush, fight: &FightKnobs) {
        /// The share of `busiest` that is forgotten in a second.
        const FORGETTING: f32 = 0.3;
        let (letters, knobs) = (scene.night.letters(), &fight.letter);
        self.busiest =
            (self.busiest * (-FORGETTING * scene.seconds).exp()).max(letters.len() as f32);
        let [few, many] = knobs.flurry;
        let flurry = smoothstep(f32::inverse_lerp(few, many.max(few + 1.0), self.busiest));
        let small = flurry * (knobs.small_ones / self.busiest.max(1.0)).sqrt().min(1.0);
        for (newer, letter) in letters.iter().rev().enumerate() {
            let opacities = if newer < knobs.in_full {
                [1.0, 0.0]
            } else {
                [1.0 - flurry, small]
            };
            paint_one(scene, brush, letter, opacities, fight);
        }
    }
}

/// With the opacities of its full look and its small one.
fn paint_one(
    scene: &Scene,
    brush: &mut Brush,
    letter: &Letter,
    [full, small]: [f32; 2],
    fight: &FightKnobs,
) {
    let (knobs, love) = (&fight.letter, scene.palette.love);
    let ground = scene.spot(letter.body.between_steps(scene.blend));
    let spot = ground + Vec3::Y * (fight.flight_height + knobs.arc * arch(letter.flown));
    if let LetterKind::Lantern(left) = letter.kind {
        let pixels = letter.radius * knobs.lantern.radius * scene.camera.scale;
        let strength = left.left().min(knobs.lantern.strength) * full.max(small);
        brush.behind(Mark::disc(Shape::Glow, spot, pixels, love * strength));
        if let Some(sprite) = brush.badge("small_letter", 0.0, spot) {
            sprite.underfoot().fade(left.left());
        }
        return;
    }
    if let Some(sprite) = brush.badge("small_letter", 0.0, spot) {
        sprite.underfoot().fade(small);
    }
    let tail = streak(
        spot,
        letter.body.velocity,
        letter.flown,
        love,
        &fight.streak,
    );
    if small > 0.0 {
        // Without it, a flurry would look like litter.
        brush.behind(
            Mark {
                radius: tail.radius / 2.0,
                ..tail
            }
            .faded(small * small),
        );
    }
    if full > 0.0 {
        brush.in_air(tail.faded(full));
        brush.light(knobs.lamp.at(spot, love).dimmed(full));
        brush.contact_shadow(ground, knobs.shadow * full);
        if let Some(sprite) = brush.badge("letter", scene.time.now * knobs.turns, spot) {
            sprite.fade(full);
        }
    }
}
