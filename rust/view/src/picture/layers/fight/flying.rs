//! Shots and lobs.

use coven_rules::{Missile, Telegraph};
use glam::{Vec2, Vec3};

use super::warnings::Lanes;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::fight::{FightKnobs, MissileKnobs, StreakKnobs};
use crate::picture::curves::{arch, level};
use crate::picture::salience::Salience;
use crate::picture::scene::Scene;

pub fn missile(
    scene: &Scene,
    brush: &mut Brush,
    missile: &Missile,
    salience: Salience,
    lanes: Lanes,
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
        lanes.paint(brush, ring.at(splash.readiness), salience, is_a_legends);
    } else if !scene.camera.sees(ground, OUT_OF_SIGHT) {
        return;
    }
    let pixels = (missile.radius().min(1.0) * scene.camera.scale).max(knobs.smallest_ring);
    if salience != Salience::Loud {
        let opacity = if side.is_hostile() {
            1.0
        } else {
            fight.salience.friendly
        };
        return brush.behind(
            Mark::disc(Shape::Solid, spot, knobs.smallest_ring / 2.0, colour).faded(opacity),
        );
    }
    if missile.splash().is_none() {
        brush.in_air(streak(
            spot,
            missile.body.velocity,
            missile.flown(),
            colour,
            &fight.streak,
        ));
    }
    brush.contact_shadow(ground, knobs.shadow);
    brush.halo(knobs.glow, spot, colour, 1.0);
    brush.in_air(Mark::disc(Shape::Ring, spot, pixels, colour));
    if let Some(shot) = brush.badge(
        clip(scene, missile, knobs),
        scene.time.now * knobs.turns,
        spot,
    ) {
        shot.mirror(missile.body.velocity.x < 0.0).neon(colour);
        shot.tint = knobs.redness;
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

/// It grows from nothing, so that it never reaches back past whoever threw it.
pub fn streak(spot: Vec3, velocity: Vec2, flown: f32, colour: Vec3, streak: &StreakKnobs) -> Mark {
    let tail = spot - level(velocity) * (flown * streak.growth).min(streak.longest);
    streak.line.mark(
        Shape::Comet,
        [tail, spot.move_towards(tail, streak.gap)],
        colour,
    )
}
