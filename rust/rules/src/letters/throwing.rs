//! How letters leave her hand.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Letter, LetterKind, spread};
use crate::limits::{MOST_OWED, push_within};
use crate::motion::nearest;
use crate::{
    Button, Config, Controls, Flight, Happening, Night, STEP, Talent, Timer, Witch, WitchId,
};

/// With no beat to wait for, as in a calm circle, she throws after this many of her usual gaps.
const SLACK: f32 = 1.5;

/// What her throwing remembers from step to step.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct ThrowState {
    pub throws: u32,
    /// The seconds that she has held the throw.
    pub held: f32,
    /// The seconds of throwing since a letter was last left waiting.
    pub since_cache: f32,
    /// Throws that are yet to leave, each with its wait and its heading.
    pub owed: Vec<(Timer, Vec2)>,
    /// While it runs, no letter returns to circle her.
    pub orbit_away: Timer,
}

impl Witch {
    /// How much of a wind-up's bundle she has gathered, from 0 to 1. It is 0 without that buff.
    pub fn bundle(&self, config: &Config) -> f32 {
        let gathered = (self.throw.held / config.letters.tricks.wind_up_seconds).min(1.0);
        // Squared, so that tapping is no quicker than holding.
        if self.talents.has(Talent::WindUp) {
            gathered * gathered
        } else {
            0.0
        }
    }
}

pub(crate) fn throw(night: &mut Night, id: WitchId, controls: Controls) {
    let witch = &mut night.state.witches[id.index()];
    if witch.flight != Flight::Ground {
        witch.throw.owed.clear();
        witch.throw.held = 0.0;
        return;
    }
    if controls.has(Button::Throw) && witch.can_act() {
        witch.facing = controls.aim();
        hold(night, id);
    } else if witch.throw.held > 0.0 {
        let_go(night, id);
    }
    pay_what_is_owed(night, id);
    keep_orbit(night, id);
}

fn hold(night: &mut Night, id: WitchId) {
    let witch = &mut night.state.witches[id.index()];
    witch.throw.held += STEP;
    witch.throw.since_cache += STEP;
    if witch.throw.since_cache >= night.config.letters.tricks.cache_every {
        witch.throw.since_cache = 0.0;
        let (place, most) = (witch.body.place, witch.talents.count(Talent::Cache));
        let is_waiting =
            |letter: &&Letter| letter.owner == id && matches!(letter.kind, LetterKind::Waiting(_));
        if night.letters().iter().filter(is_waiting).count() < most.into() {
            leave_waiting(night, id, place);
        }
    }
    if is_time_to_throw(night, id) {
        begin_throw(night, id);
    }
}

impl Witch {
    /// The beats between her throws: one, or a half or a quarter of one as she quickens.
    fn beats_per_throw(&self, config: &Config) -> f32 {
        /// The length of a beat at the tempo that the gap is given for.
        const BEAT: f32 = 0.5;
        let beats = self.talents[Talent::ThrowGap] / BEAT / self.haste(config);
        libm::exp2f(libm::log2f(beats).round())
    }
}

/// Her first throw leaves at once, and those that she then holds fall on the beat.
fn is_time_to_throw(night: &Night, id: WitchId) -> bool {
    let (witch, clock) = (night.witch(id), night.clock());
    let beats = witch.beats_per_throw(&night.config);
    let is_rested = witch.throwing.left() <= beats * 60.0 / clock.tempo() * (SLACK - 0.5);
    !witch.throwing.is_running() || (is_rested && clock.is_on(beats.into()))
}

fn begin_throw(night: &mut Night, id: WitchId) {
    let tricks = &night.config.letters.tricks;
    let witch = &mut night.state.witches[id.index()];
    let gap = witch.beats_per_throw(&night.config) * 60.0 / night.state.clock.tempo();
    witch.throwing = Timer::new(gap * SLACK);
    witch.throw.throws += 1;
    for echo in 0..=witch.talents.count(Talent::Echo) {
        for flutter in 0..=witch.talents.count(Talent::Flutter) {
            let wait =
                f32::from(echo) * tricks.echo_delay + f32::from(flutter) * tricks.flutter_delay;
            let throw = (Timer::new(wait), witch.facing);
            push_within(MOST_OWED, &mut witch.throw.owed, throw);
        }
    }
    let (place, ring) = (witch.body.place, witch.talents.count(Talent::Howl));
    if ring > 0 && witch.throw.throws.is_multiple_of(tricks.howl_every) {
        throw_ring(night, id, place, ring);
    }
}

fn let_go(night: &mut Night, id: WitchId) {
    let witch = &mut night.state.witches[id.index()];
    let count = (witch.bundle(&night.config) * witch.talents[Talent::WindUp]) as u8;
    witch.throw.held = 0.0;
    if count > 0 {
        let apart = night.config.letters.tricks.wind_up_angle / witch.talents[Talent::WindUp];
        let headings = spread(witch.facing, count, apart);
        night
            .events
            .push(Happening::Threw { witch: id }.at(witch.body.place));
        send(night, id, headings);
    }
}

fn pay_what_is_owed(night: &mut Night, id: WitchId) {
    let apart = night.config.letters.tricks.fan_angle;
    for index in (0..night.witch(id).throw.owed.len()).rev() {
        let witch = &mut night.state.witches[id.index()];
        if witch.throw.owed[index].0.tick() {
            let (_, heading) = witch.throw.owed.swap_remove(index);
            let ahead = spread(heading, 1 + witch.talents.count(Talent::Fan), apart);
            let behind = spread(-heading, witch.talents.count(Talent::RearGuard), apart);
            night
                .events
                .push(Happening::Threw { witch: id }.at(witch.body.place));
            send(night, id, ahead.chain(behind));
        }
    }
}

/// `count` letters, all round `place`.
pub(crate) fn throw_ring(night: &mut Night, id: WitchId, place: Vec2, count: u8) {
    let headings = spread(night.witch(id).facing, count, 360.0 / f32::from(count));
    send_from(night, id, place, headings);
}

/// `count` letters from `place`, shared among the nearest animals that can be won. The closed get
/// some only if there is nobody else.
pub(crate) fn throw_spray(night: &mut Night, id: WitchId, place: Vec2, count: u8) {
    let letter = Letter::new(night.witch(id), LetterKind::Flying, place);
    let mut passed = 0.0;
    for _ in 0..count {
        let next_in = |between: std::ops::Range<f32>| {
            let ways = letter.ways_to_suitors(place, letter.range, night);
            nearest(
                ways.filter(|way| between.contains(&way.1))
                    .map(|way| (way, way.1)),
            )
        };
        let next = next_in(passed..letter.range).or_else(|| next_in(0.0..f32::MAX));
        let Some((way, distance)) = next else {
            return;
        };
        passed = distance.next_up();
        letter.sent(way, night).add_to(night);
    }
}

fn send(night: &mut Night, id: WitchId, headings: impl Iterator<Item = Vec2>) {
    send_from(night, id, night.witch(id).body.place, headings);
}

fn send_from(night: &mut Night, id: WitchId, place: Vec2, headings: impl Iterator<Item = Vec2>) {
    let letter = Letter::new(night.witch(id), LetterKind::Flying, place);
    for heading in headings {
        letter.sent(heading, night).add_to(night);
    }
}

/// Leaves a letter at `place`, to throw itself at whatever winnable comes near.
pub(crate) fn leave_waiting(night: &mut Night, id: WitchId, place: Vec2) {
    let left = Timer::new(night.config.letters.tricks.waiting_seconds);
    Letter::new(night.witch(id), LetterKind::Waiting(left), place).add_to(night);
}

fn keep_orbit(night: &mut Night, id: WitchId) {
    let witch = &mut night.state.witches[id.index()];
    if !witch.throw.orbit_away.tick() {
        return;
    }
    for kind in (0..witch.talents.count(Talent::Orbit)).map(LetterKind::Orbiting) {
        if !night
            .letters()
            .iter()
            .any(|letter| letter.owner == id && letter.kind == kind)
        {
            let witch = night.witch(id);
            Letter::new(witch, kind, witch.body.place).add_to(night);
        }
    }
}

impl Witch {
    /// The seconds from one throw to the next, at the present tempo.
    pub fn throw_gap(&self, night: &Night) -> f32 {
        self.beats_per_throw(&night.config) * 60.0 / night.clock().tempo()
    }

    /// The seconds since she threw, until she has stopped throwing.
    pub fn since_throw(&self, night: &Night) -> Option<f32> {
        let since = self.throw_gap(night) * SLACK - self.throwing.left();
        self.throwing.is_running().then_some(since.max(0.0))
    }
}
