//! Flying: nimble on the ground, fast and sweeping over the treetops.

use glam::{FloatExt, Vec2};

use super::{Flight, Witch};
use crate::motion::{easing, turn_toward, within_angle};
use crate::{Body, Config, Controls, Island, STEP, Talent};

pub(super) fn fly(witch: &mut Witch, controls: Controls, island: &Island, config: &Config) {
    let stick = match witch.flight {
        Flight::AtDecks | Flight::KnockedOut(_) => Vec2::ZERO,
        _ if witch.stagger.is_running() => Vec2::ZERO,
        _ => controls.stick(),
    };
    match witch.flight {
        Flight::Aloft => sweep(witch, stick, config),
        _ => dart(witch, stick, config),
    }
    if !witch.throwing.is_running() {
        witch.facing = witch
            .body
            .velocity
            .try_normalize()
            .filter(|_| stick != Vec2::ZERO)
            .unwrap_or(witch.facing);
    }
    let knockback = witch
        .knockback
        .spend(config.creatures.fighting.knockback_decay, STEP);
    witch
        .body
        .advance(knockback + coast_brake(&witch.body, island, config), STEP);
    witch.body.place = island.ashore(witch.body.place);
}

impl Witch {
    fn top_speed(&self) -> f32 {
        self.talents[Talent::GroundSpeed]
            .lerp(self.talents[Talent::TreetopSpeed], self.flight.risen())
    }
}

/// On the ground, and on the way up or down, she goes straight where the stick says.
fn dart(witch: &mut Witch, stick: Vec2, config: &Config) {
    let haste = witch.slowed.factor() * witch.momentum(config);
    let mut speed = witch.top_speed() * haste;
    if witch.throwing.is_running() {
        speed *= witch.talents[Talent::ThrowingSpeed];
    }
    let response = witch.talents[Talent::GroundResponse]
        .lerp(config.witch.treetops.response, witch.flight.risen());
    witch.body.velocity =
        at_rest_if_slow(witch.body.velocity.lerp(stick * speed, easing(response)));
    witch.boost = 0.0;
}

/// Aloft she turns more widely the faster she goes, and a held heading builds a boost.
fn sweep(witch: &mut Witch, stick: Vec2, config: &Config) {
    /// A glide has all but ended after this many time constants.
    const GLIDE_TO_REST: f32 = 4.0;
    let knobs = &config.witch.treetops;
    let Some(wanted) = stick.try_normalize() else {
        witch.boost = (witch.boost - knobs.boost.drain * STEP).max(0.0);
        witch.body.velocity =
            at_rest_if_slow(witch.body.velocity * (1.0 - easing(GLIDE_TO_REST / knobs.glide)));
        return;
    };
    let heading = witch.body.velocity.normalize_or(wanted);
    let doubling_back = !within_angle(heading, wanted, knobs.boost.drain_angle);
    if doubling_back {
        witch.boost = (witch.boost - knobs.boost.drain * STEP).max(0.0);
    } else if within_angle(heading, wanted, knobs.boost.within) {
        witch.boost = (witch.boost + STEP / knobs.boost.build).min(1.0);
    }
    // She brakes to double back, or turning round would take a whole screen.
    let throttle = if doubling_back {
        knobs.slow_share
    } else {
        1.0.lerp(knobs.boost.factor, witch.boost)
    };
    let speed = witch.body.velocity.length();
    let cruise = witch.top_speed();
    let turning = turning(speed / cruise, config) * witch.talents[Talent::TreetopTurning];
    let heading = turn_toward(heading, wanted, turning * STEP);
    witch.body.velocity =
        heading * speed.lerp(cruise * throttle * stick.length(), easing(knobs.response));
}

/// Degrees a second, at `pace` times her cruising speed.
fn turning(pace: f32, config: &Config) -> f32 {
    let knobs = &config.witch.treetops;
    let [slow, cruising, boosted] = knobs.turning;
    if pace <= 1.0 {
        pace.max(knobs.slow_share)
            .remap(knobs.slow_share, 1.0, slow, cruising)
    } else {
        pace.min(knobs.boost.factor)
            .remap(1.0, knobs.boost.factor, cruising, boosted)
    }
}

/// The drift that cancels more of her speed toward the sea, the nearer it is.
fn coast_brake(body: &Body, island: &Island, config: &Config) -> Vec2 {
    if island.is_surely_inland(body.place, config.island.coast.braking) {
        return Vec2::ZERO;
    }
    let seaward = body.place.normalize_or_zero();
    let room = (island.inland(body.place) / config.island.coast.braking).clamp(0.0, 1.0);
    -seaward * body.velocity.dot(seaward).max(0.0) * (1.0 - room.sqrt())
}

/// Easing never quite reaches zero, and she should come to a true stop.
fn at_rest_if_slow(velocity: Vec2) -> Vec2 {
    const CRAWL: f32 = 0.02;
    if velocity.length() < CRAWL {
        Vec2::ZERO
    } else {
        velocity
    }
}
