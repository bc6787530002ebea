//! Love letters, and the affection that they win.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::motion::{direction, nearest, turn_toward, within_angle};
use crate::{
    Body, Button, Controls, Creature, Happening, Night, STEP, Side, Timer, WitchId, creature,
};

/// A letter in the air.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Letter {
    /// Where it is.
    pub body: Body,
    /// The share of its range that it has flown.
    pub flown: f32,
}

pub(crate) fn throw(night: &mut Night, id: WitchId, controls: Controls) {
    let knobs = &night.config.letters;
    let witch = &mut night.state.witches[id.index()];
    if !controls.has(Button::Throw) || !witch.can_act() {
        return;
    }
    witch.facing = controls.aim();
    if !witch.throwing.is_running() {
        witch.throwing = Timer::new(knobs.gap);
        let body = Body::new(witch.body.place, witch.facing * knobs.speed);
        night.state.letters.push(Letter { body, flown: 0.0 });
        night.events.push(Happening::Threw(id).at(body.place));
    }
}

pub(crate) fn fly(night: &mut Night) {
    let mut letters = std::mem::take(&mut night.state.letters);
    letters.retain_mut(|letter| fly_one(letter, night));
    night.state.letters = letters;
}

/// False once the letter is spent.
fn fly_one(letter: &mut Letter, night: &mut Night) -> bool {
    let knobs = &night.config.letters;
    let heading = letter.body.velocity.normalize();
    if let Some(wanted) = homing(letter.body.place, heading, night) {
        letter.body.velocity = turn_toward(heading, wanted, knobs.homing.turning) * knobs.speed;
    }
    letter.body.advance(Vec2::ZERO);
    letter.flown += knobs.speed * STEP / knobs.range;

    match struck(letter, night).map(|creature| (creature.id, creature.side)) {
        Some((_, Side::Enraged)) => night
            .events
            .push(Happening::LetterStopped.at(letter.body.place)),
        Some((id, _)) => creature::court(night, id),
        None if letter.flown >= 1.0 => night
            .events
            .push(Happening::LetterMissed.at(letter.body.place)),
        None => return true,
    }
    false
}

/// The way to the nearest winnable creature ahead.
fn homing(place: Vec2, heading: Vec2, night: &Night) -> Option<Vec2> {
    let knobs = &night.config.letters.homing;
    let winnable = night
        .creatures_near(place, knobs.reach)
        .filter(|creature| creature.is_winnable());
    let ways = winnable.map(|creature| {
        (
            direction(place, creature.body.place),
            place.distance(creature.body.place),
        )
    });
    nearest(ways.filter(|&(way, _)| within_angle(heading, way, knobs.angle)))
}

/// Letters pass through friends, so that her own posse never shields a wild animal.
fn struck<'a>(letter: &Letter, night: &'a Night) -> Option<&'a Creature> {
    let knobs = &night.config.letters;
    let look = knobs.radius + knobs.speed * STEP + night.config.largest_radius();
    let in_the_way = night
        .creatures_near(letter.body.place, look)
        .filter(|creature| {
            creature.is_winnable() || (creature.side == Side::Enraged && creature.is_standing())
        });
    let gaps = in_the_way.map(|creature| {
        (
            creature,
            letter.body.passed_within(creature.body.place) - creature.radius(&night.config),
        )
    });
    nearest(gaps.filter(|&(_, gap)| gap <= knobs.radius))
}
