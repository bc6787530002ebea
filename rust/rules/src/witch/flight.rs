//! Flying: nimble on the ground, fast and sweeping over the treetops.

use glam::{FloatExt, Vec2};
use serde::{Deserialize, Serialize};

use super::Witch;
use crate::motion::{easing, toward, turn_toward, within_angle};
use crate::{Body, Button, Config, Controls, Event, Happening, Island, STEP, Talent, Timer};

/// Which height she flies at. The numbers run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Flight {
    /// In the treehouse.
    AtDecks,
    /// Floating down from it, this far through.
    SteppingDown(f32),
    /// Among the trees.
    Ground,
    /// On the way up, at this share of the height.
    Rising(f32),
    /// Above the trees: safe, but unable to act.
    Aloft,
    /// On the way down, at this share of the height.
    Landing(f32),
    /// Out until the timer ends.
    KnockedOut(Timer),
}

impl Flight {
    /// Her height, from 0 on the ground to 1 over the treetops.
    pub fn risen(self) -> f32 {
        match self {
            Self::Rising(risen) | Self::Landing(risen) => risen,
            Self::Aloft => 1.0,
            _ => 0.0,
        }
    }
}

pub(super) fn change_height(
    witch: &mut Witch,
    controls: Controls,
    island: &Island,
    config: &Config,
    events: &mut Vec<Event>,
) {
    let knobs = &config.witch;
    let (id, place) = (witch.id, witch.body.place);
    let mut announce = |what: Happening, flight| {
        events.push(what.at(place));
        flight
    };
    let pressed = controls.has(Button::Rise);
    let may_rise =
        witch.can_act() && !witch.grounded.is_running() && !witch.is_overloaded(false, config);
    let climb = STEP / witch.talents[Talent::RiseTime];
    let rise = knobs.treetops.rise * (1.0 + config.leash.load.rise * witch.load);
    let has_sunk = witch.sag >= config.leash.load.sag
        && witch.is_overloaded(controls.stick() == Vec2::ZERO, config);
    witch.flight = match witch.flight {
        Flight::AtDecks if pressed || controls.stick() != Vec2::ZERO => {
            announce(Happening::LeftDecks(id), Flight::SteppingDown(0.0))
        }
        Flight::SteppingDown(done) if done >= 1.0 => Flight::Ground,
        Flight::SteppingDown(done) => {
            Flight::SteppingDown((done + STEP / knobs.step_down).min(1.0))
        }
        Flight::Ground if pressed && may_rise => announce(Happening::Rose(id), Flight::Rising(0.0)),
        Flight::Ground if pressed => announce(Happening::Refused(id), Flight::Ground),
        Flight::Rising(risen) if risen >= 1.0 => Flight::Aloft,
        Flight::Rising(risen) => Flight::Rising((risen + climb / rise).min(1.0)),
        Flight::Aloft if pressed => announce(Happening::Landed(id), Flight::Landing(1.0)),
        Flight::Aloft if has_sunk => {
            announce(Happening::WeighedDown(id), Flight::Aloft);
            announce(Happening::Landed(id), Flight::Landing(1.0))
        }
        Flight::Landing(risen) if risen <= 0.0 => {
            witch.grounded = Timer::new(knobs.treetops.grounded);
            Flight::Ground
        }
        Flight::Landing(risen) => Flight::Landing((risen - climb / knobs.treetops.land).max(0.0)),
        Flight::KnockedOut(mut out) => {
            if out.left() <= knobs.knockout.teleport {
                witch.body = Body::at(island.decks());
                witch.hits = knobs.health.hits;
            }
            if out.tick() {
                Flight::AtDecks
            } else {
                Flight::KnockedOut(out)
            }
        }
        unchanged => unchanged,
    };
}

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
    let drag = witch.drag(witch.top_speed(), config);
    witch.body.advance(
        knockback + drag + coast_brake(&witch.body, island, config),
        STEP,
    );
    witch.body.place = island.ashore(witch.body.place);
    sink(witch, config);
}

impl Witch {
    fn top_speed(&self) -> f32 {
        self.talents[Talent::GroundSpeed]
            .lerp(self.talents[Talent::TreetopSpeed], self.flight.risen())
    }
}

/// Aloft, a load drags her down toward the trees, and she bobs up again without it.
fn sink(witch: &mut Witch, config: &Config) {
    let knobs = &config.leash.load;
    witch.sag = if witch.flight == Flight::Aloft && witch.load > 0.0 {
        (witch.sag + (knobs.sink * witch.load).min(knobs.sink_at_most) * STEP).min(knobs.sag)
    } else {
        toward(witch.sag, 0.0, knobs.sink_at_most * STEP)
    };
}

/// On the ground, and on the way up or down, she goes straight where the stick says.
fn dart(witch: &mut Witch, stick: Vec2, config: &Config) {
    let haste = witch.slowed.factor() * witch.spell_speed(config) * witch.momentum(config);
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
    let cruise = witch.top_speed() * witch.spell_speed(config);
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
