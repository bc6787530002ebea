//! A bot's reflexes. It goes by the telegraphs and the poses that a player is shown.

use super::piloting::{Pilot, press_if};
use crate::motion::{across, direction, distance_to_segment, nearest};
use crate::{Approach, Button, Controls, Telegraph, Threat};

/// It treats a threat as this many metres wider than it is drawn.
const MARGIN: f32 = 1.5;

/// It starts to fly clear this many seconds before a blow.
const FORESIGHT: f32 = 0.5;

impl Pilot<'_> {
    /// `controls`, changed to get out of the way of the next blow.
    pub fn dodge(&self, controls: Controls) -> Controls {
        let is_looking = self.whim.named("attention").unit() < self.skill.attention;
        let Some((threat, seconds)) = self
            .next_threat()
            .filter(|_| is_looking && self.witch.can_act())
        else {
            return controls;
        };
        let away = direction(threat.from, self.here());
        let escape = match (threat.to - threat.from).try_normalize() {
            // A blow that leads her lies to one side, so she breaks to the other.
            Some(lane) => across(lane, away),
            None => away,
        };
        let must_blink = seconds <= self.skill.blink_lead
            && self.witch.blinks() >= 1.0
            && self.witch.is_touchable();
        press_if(controls.flying(escape), must_blink, Button::Blink)
    }

    /// The soonest threat to where she is or is going, with the seconds until it lands.
    fn next_threat(&self) -> Option<(Telegraph, f32)> {
        let (here, velocity) = (self.here(), self.witch.body.velocity);
        let pressing = self.threats().filter(|&(threat, seconds)| {
            let soon = here + velocity * (seconds + self.skill.blink_lead);
            seconds <= FORESIGHT && threat.clearance(here).min(threat.clearance(soon)) < MARGIN
        });
        nearest(pressing.map(|(threat, seconds)| ((threat, seconds), seconds)))
    }

    /// What her foes are seen to threaten, each with the seconds until it lands.
    fn threats(&self) -> impl Iterator<Item = (Telegraph, f32)> {
        let hostile = self.night.threats().filter(|it| it.by.side.is_hostile());
        hostile.filter_map(|threat| {
            let ground = self.ground_seen(&threat)?;
            Some((ground, threat.seconds_until(self.here(), MARGIN)?))
        })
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
            _ => (threat.is_a_legends || self.sees(from)).then_some(threat.ground),
        }
    }
}
