//! A bot's reflexes. It goes by the telegraphs and the poses that a player is shown.

use glam::Vec2;

use super::piloting::{Pilot, press_if};
use crate::motion::{direction, distance_to_segment, nearest};
use crate::{Activity, Button, Controls, Creature, Missile, Telegraph};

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
            Some(lane) => lane.perp() * lane.perp().dot(away).signum(),
            None => away,
        };
        let must_blink = seconds <= self.skill.blink_lead
            && self.witch.blinks() >= 1.0
            && self.witch.is_touchable();
        press_if(controls.flying(escape), must_blink, Button::Blink)
    }

    /// The soonest threat to where she is or is going, with the seconds until it lands.
    fn next_threat(&self) -> Option<(Telegraph, f32)> {
        let night = self.night;
        let hostile = self.seen().filter(|creature| creature.side.is_hostile());
        let attacks = hostile
            .filter_map(|one| Some((one.telegraph(&night.config)?, self.seconds_until_blow(one)?)));
        let missiles = night
            .missiles()
            .iter()
            .filter(|missile| missile.sender().1.is_hostile());
        let missiles = missiles.filter_map(|missile| self.missile_threat(missile));
        let legends = night
            .legends()
            .iter()
            .filter(|legend| legend.is_awake())
            .flat_map(|legend| {
                let body = night
                    .creature(legend.creature)
                    .filter(|body| body.side.is_hostile());
                let seconds = body.and_then(|body| self.seconds_until_blow(body));
                legend
                    .telegraphs(night)
                    .filter_map(move |telegraph| Some((telegraph, seconds?)))
            });
        let threats = attacks
            .chain(missiles)
            .chain(legends)
            .filter(|&(threat, seconds)| {
                let soon =
                    self.here() + self.witch.body.velocity * (seconds + self.skill.blink_lead);
                seconds <= FORESIGHT
                    && threat.clearance(self.here()).min(threat.clearance(soon)) < MARGIN
            });
        nearest(threats.map(|threat| (threat, threat.1)))
    }

    fn seconds_until_blow(&self, creature: &Creature) -> Option<f32> {
        let gap = creature.body.place.distance(self.here())
            - creature.radius(&self.night.config)
            - MARGIN;
        let until_it_arrives = gap / creature.body.velocity.length().max(1.0);
        match creature.activity {
            // A rush is dodged as it arrives, and not as it sets off.
            Activity::WindingUp { .. } if creature.stunt.is_under_way => None,
            Activity::WindingUp { left, .. } => Some(left.left()),
            Activity::Leaping { left, .. } => Some(left.left().min(until_it_arrives)),
            Activity::Charging(_) => Some(until_it_arrives),
            _ => Some(0.0),
        }
    }

    fn missile_threat(&self, missile: &Missile) -> Option<(Telegraph, f32)> {
        if let Some(splash) = missile.splash() {
            return Some((splash, missile.seconds_left()));
        }
        let (from, velocity) = (missile.body.place, missile.body.velocity);
        let to: Vec2 = from + velocity * FORESIGHT;
        let is_coming = self.sees(from)
            && distance_to_segment(self.here(), from, to) < from.distance(self.here());
        let lane = Telegraph {
            from,
            to,
            radius: missile.radius(),
            readiness: 1.0,
        };
        is_coming.then(|| (lane, from.distance(self.here()) / velocity.length()))
    }
}
