//! Letters, shots and lobs.

use coven_rules::{Letter, LetterKind, Missile, Telegraph};
use glam::{Vec2, Vec3};

use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::fight::{FightKnobs, MissileKnobs, StreakKnobs};
use crate::picture::curves::{arch, level};
use crate::picture::scene::Scene;

pub fn missile(
    scene: &Scene,
    brush: &mut Brush,
    missile: &Missile,
    is_a_legends: bool,
    fight: &FightKnobs,
) {
    /// Metres outside the picture from which a shot's streak cannot reach it.
    const OUT_OF_SIGHT: f32 = 40.0;
    let (knobs, side) = (&fight.missile, missile.sender().1);
    let (ground, colour) = (
        scene.spot(missile.body.between_steps(scene.blend)),
        scene.side_colour(side),
    );
    let mut spot = ground + Vec3::Y * fight.flight_height;
    // A lob's ring must show however far off the lob still is.
    if let Some(splash) = missile.splash() {
        spot.y += knobs.lob_height * arch(flown(missile, splash, scene.blend));
        let ring = Mark::disc(
            Shape::Warning,
            scene.spot(splash.from),
            splash.radius,
            colour,
        );
        brush.on_floor(ring.at(splash.readiness));
        if is_a_legends && side.is_hostile() {
            brush.over_all(ring.at(splash.readiness).faded(fight.salience.over_all));
        }
    } else if scene.camera.sees(ground, OUT_OF_SIGHT) {
        brush.in_air(streak(
            spot,
            missile.body.velocity,
            missile.flown(),
            colour,
            &fight.streak,
        ));
    } else {
        return;
    }
    brush.contact_shadow(ground, knobs.shadow);
    brush.halo(knobs.glow, spot, colour, 1.0);
    let pixels = (missile.radius().min(1.0) * scene.camera.scale).max(knobs.smallest_ring);
    brush.in_air(Mark::disc(Shape::Ring, spot, pixels, colour));
    if let Some(shot) = brush.badge(
        clip(scene, missile, knobs),
        scene.time.now * knobs.turns,
        spot,
    ) {
        shot.mirror(missile.body.velocity.x < 0.0).neon(colour);
        shot.rage = knobs.redness * f32::from(side.is_hostile());
    }
}

/// The share of a lob's flight that is over, which keeps pace with its place between steps.
fn flown(lob: &Missile, splash: Telegraph, blend: f32) -> f32 {
    let to_go = |place: Vec2| place.distance(splash.from).max(f32::EPSILON);
    let lag = to_go(lob.body.between_steps(blend)) / to_go(lob.body.place);
    1.0 - ((1.0 - lob.flown()) * lag).min(1.0)
}

fn clip(scene: &Scene, missile: &Missile, knobs: &MissileKnobs) -> &'static str {
    let species = scene.night.config().species_id(missile.sender().0);
    match missile.splash() {
        Some(_) => "shot/lob",
        None if knobs.web_spinners.iter().any(|id| id == species) => "shot/web",
        None => "shot/spit",
    }
}

pub fn letter(scene: &Scene, brush: &mut Brush, letter: &Letter, fight: &FightKnobs) {
    let (knobs, love) = (&fight.letter, scene.palette.love);
    let ground = scene.spot(letter.body.between_steps(scene.blend));
    let spot = ground + Vec3::Y * (fight.flight_height + knobs.arc * arch(letter.flown));
    if let LetterKind::Lantern(left) = letter.kind {
        let strength = left.left().min(knobs.lantern.strength);
        return brush.glow(spot, letter.radius * knobs.lantern.radius, love * strength);
    }
    brush.contact_shadow(ground, knobs.shadow);
    brush.in_air(streak(
        spot,
        letter.body.velocity,
        letter.flown,
        love,
        &fight.streak,
    ));
    brush.light(knobs.lamp.at(spot, love));
    brush.badge("letter", scene.time.now * knobs.turns, spot);
}

/// It grows from nothing, so that it never reaches back past whoever threw it.
fn streak(spot: Vec3, velocity: Vec2, flown: f32, colour: Vec3, streak: &StreakKnobs) -> Mark {
    let tail = spot - level(velocity) * (flown * streak.growth).min(streak.longest);
    streak.line.mark(
        Shape::Comet,
        [tail, spot.move_towards(tail, streak.gap)],
        colour,
    )
}
