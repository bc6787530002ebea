//! Her letters. The newest few are envelopes, and the rest of a flurry is only its streaks.

use coven_rules::{Letter, LetterKind};
use glam::Vec3;

use super::flying::streak;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Depicts, Mark, Shape};
use crate::picture::config::fight::FightKnobs;
use crate::picture::curves::arch;
use crate::picture::scene::Scene;
use crate::roomy::Roomy;

#[derive(Default)]
pub struct Letters {
    /// Those that are taken in this frame.
    spots: Roomy<Vec<Vec3>, 32>,
}

impl Letters {
    pub fn paint(&mut self, scene: &Scene, brush: &mut Brush, fight: &FightKnobs) {
        let (letters, knobs, love) = (scene.night.letters(), &fight.letter, scene.palette.love);
        let faintness = (knobs.streaks / letters.len() as f32).sqrt().min(1.0);
        self.spots.clear();
        // None is put beside a witch either, where it would blur her rim.
        let hands = |place| scene.spot(place) + Vec3::Y * fight.flight_height;
        self.spots.extend(scene.witch_places().map(hands));
        let most = self.spots.len() + knobs.in_full;
        for letter in letters.iter().rev() {
            let ground = scene.spot(letter.body.between_steps(scene.blend));
            let spot = ground + Vec3::Y * (fight.flight_height + knobs.arc * arch(letter.flown));
            if !scene.camera.sees(spot, letter.radius) {
                continue;
            }
            let has_room = self.spots.len() < most
                && self.spots.iter().all(|it| it.distance(spot) > knobs.apart);
            if let LetterKind::Lantern(left) = letter.kind {
                let pixels = letter.radius * knobs.lantern.radius * scene.camera.scale;
                let strength = left.left().min(knobs.lantern.strength) * faintness;
                brush.behind(Mark::disc(Shape::Glow, spot, pixels, love * strength));
            } else if has_room {
                self.spots.push(spot);
                envelope(scene, brush, letter, [ground, spot], fight);
            } else {
                let tail = tail(scene, letter, spot, fight);
                let radius = tail.radius * faintness;
                brush.behind(Mark { radius, ..tail }.faded(faintness));
            }
        }
    }
}

fn tail(scene: &Scene, letter: &Letter, spot: Vec3, fight: &FightKnobs) -> Mark {
    let colour = scene.colour_of(letter.owner).unwrap_or(scene.palette.love);
    streak(
        spot,
        letter.body.velocity,
        letter.flown,
        colour,
        &fight.streak,
    )
}

fn envelope(
    scene: &Scene,
    brush: &mut Brush,
    letter: &Letter,
    [ground, spot]: [Vec3; 2],
    fight: &FightKnobs,
) {
    let knobs = &fight.letter;
    brush.behind(tail(scene, letter, spot, fight));
    brush.contact_shadow(ground, knobs.shadow);
    if let Some(sprite) = brush.badge("letter", scene.time.now * knobs.turns + letter.flown, spot) {
        // It stands where it is, so that it covers no fighter's face.
        (sprite.depicts, sprite.depth) = (Depicts::Letter, ground.z);
    }
}
