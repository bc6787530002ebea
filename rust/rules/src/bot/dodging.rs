//! A bot's reflexes. It goes by the telegraphs and the poses that a player is shown.

use super::piloting::{Pilot, press_if};
use crate::motion::{across, direction, distance_to_segment, nearest};
use crate::{Approach, Button, Controls, CreatureId, Telegraph, Threat};

/// It treats a threat as this many metres wider than it is drawn.
const MARGIN: f32 = 1.5;

/// It starts to fly clear this many seconds before a blow.
const FORESIGHT: f32 = 0.5;

/// And before a legend's, which covers much more ground.
const LONG_FORESIGHT: f32 = 1.2;

/// The attackers whose warnings it has in view.
#[derive(Clone, Debug, Default)]
pub(super) struct Alerts(Vec<Alert>);

#[derive(Clone, Copy, Debug)]
struct Alert {
    attacker: CreatureId,
    /// The seconds at which it first and last saw the warning.
    since: f64,
    until: f64,
}

impl Alerts {
    /// The second at which it first saw the warning of `attacker`, which it sees `now`.
    fn note(&mut self, attacker: CreatureId, now: f64) -> f64 {
        if let Some(alert) = self.0.iter_mut().find(|alert| alert.attacker == attacker) {
            alert.until = now;
            return alert.since;
        }
        let (since, until) = (now, now);
        self.0.push(Alert {
            attacker,
            since,
            until,
        });
        since
    }
}

/// A blow that it has had time to notice.
#[derive(Clone, Copy)]
struct Danger {
    ground: Telegraph,
    /// The seconds until it lands, as the bot judges them.
    seconds: f32,
}

impl Pilot<'_> {
    /// `controls`, changed to get out of the way of the next blow.
    pub fn dodge(&self, controls: Controls, alerts: &mut Alerts) -> Controls {
        let danger = self
            .witch
            .is_within_reach()
            .then(|| self.next_danger(alerts));
        alerts.0.retain(|alert| alert.until == self.now());
        let is_looking = self.whim.named("attention").unit() < self.skill.attention;
        let Some(Danger { ground, seconds }) = danger
            .flatten()
            .filter(|_| is_looking && self.witch.can_act())
        else {
            let is_safe = alerts.0.is_empty() || self.witch.blinks() >= 2.0;
            return if is_safe {
                self.flourish(controls)
            } else {
                controls
            };
        };
        let away = direction(ground.from, self.here());
        let escape = match (ground.to - ground.from).try_normalize() {
            // A blow that leads her lies to one side, so she breaks to the other.
            Some(lane) => across(lane, away),
            None => away,
        };
        let must_blink = seconds <= self.skill.blink_lead
            && self.witch.blinks() >= 1.0
            && self.witch.is_touchable();
        press_if(controls.flying(escape), must_blink, Button::Blink)
    }

    /// The soonest blow to where she is or is going.
    fn next_danger(&self, alerts: &mut Alerts) -> Option<Danger> {
        let (here, velocity) = (self.here(), self.witch.body.velocity);
        let hostile = self.night.threats().filter(|it| it.by.side.is_hostile());
        nearest(hostile.filter_map(|threat| {
            let ground = self.ground_seen(&threat)?;
            let since = alerts.note(threat.by.id, self.now());
            let luck = self
                .night
                .island()
                .seed()
                .at(threat.by.id.number() as i32, (since * 60.0) as i32);
            let error = (luck.unit() * 2.0 - 1.0) * self.skill.timing_error[0];
            let seconds = threat.seconds_until(here, MARGIN)? + error;
            let soon = here + velocity * (seconds + self.skill.blink_lead);
            let foresight = if threat.is_a_legends {
                LONG_FORESIGHT
            } else {
                FORESIGHT
            };
            let is_pressing = self.now() - since >= self.skill.reaction.into()
                && seconds <= foresight
                && ground.clearance(here).min(ground.clearance(soon)) < MARGIN;
            is_pressing.then_some((Danger { ground, seconds }, seconds))
        }))
    }

    /// A shot has no mark on the ground, so it judges the lane as far ahead as it looks.
    fn ground_seen(&self, threat: &Threat) -> Option<Telegraph> {
        let (from, here) = (threat.bearer.place, self.here());
        match threat.approach {
            Approach::Lobbed(_) => Some(threat.ground),
            Approach::Shot => {
                let to = from + threat.bearer.velocity * FORESIGHT;
                let is_coming = distance_to_segment(here, from, to) < from.distance(here);
                (is_coming && self.sees(from)).then_some(Telegraph {
                    to,
                    ..threat.ground
                })
            }
            // The warning is drawn on the ground, so it shows even if its owner does not.
            _ => (self.sees(from) || threat.ground.clearance(here) < self.skill.sight / 2.0)
                .then_some(threat.ground),
        }
    }
}
