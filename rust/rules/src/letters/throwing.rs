//! How letters leave her hand.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Letter, LetterKind, spread};
use crate::limits::{MOST_OWED, push_within};
use crate::{
    Button, Config, Controls, Flight, Happening, Night, STEP, Talent, Timer, Witch, WitchId,
};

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
    if !night.witch(id).throwing.is_running() {
        begin_throw(night, id);
    }
}

fn begin_throw(night: &mut Night, id: WitchId) {
    let tricks = &night.config.letters.tricks;
    let witch = &mut night.state.witches[id.index()];
    witch.throwing = Timer::new(witch.talents[Talent::ThrowGap]);
    witch.throw.throws += 1;
    for echo in 0..=witch.talents.count(Talent::Echo) {
        for flutter in 0..=witch.talents.count(Talent::Flutter) {
            let wait =
                f32::from(echo) * tricks.echo_delay + f32::from(flutter) * tricks.flutter_delay;
            let throw = (Timer::new(wait), witch.facing);
            push_within(MOST_OWED, &mut witch.throw.owed, throw);
        }
    }
    let (heading, ring) = (witch.facing, witch.talents.count(Talent::Howl));
    if ring > 0 && witch.throw.throws.is_multiple_of(tricks.howl_every) {
        send(night, id, spread(heading, ring, 360.0 / f32::from(ring)));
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

fn send(night: &mut Night, id: WitchId, headings: impl Iterator<Item = Vec2>) {
    let witch = night.witch(id);
    let letter = Letter::new(witch, LetterKind::Flying, witch.body.place);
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
