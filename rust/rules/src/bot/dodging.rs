//! A bot's reflexes. It goes by the telegraphs and the poses that a player is shown.

use super::piloting::{Pilot, press_if};
use crate::motion::{across, direction, distance_to_segment, nearest};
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

    /// All that her foes threaten, each with the seconds until it lands.
    fn threats(&self) -> impl Iterator<Item = (Telegraph, f32)> {
        let night = self.night;
        let attacks = self
            .seen()
            .filter(|one| one.side.is_hostile())
            .filter_map(|one| Some((one.telegraph(&night.config)?, self.seconds_until_blow(one)?)));
        let missiles = night
            .missiles()
            .iter()
            .filter(|missile| missile.blow.attacker.side.is_hostile())
            .filter_map(|missile| self.missile_threat(missile));
        let legends = night
            .awake_legends()
            .filter(|(_, giant)| giant.side.is_hostile())
            .flat_map(move |(legend, giant)| {
                let seconds = self.seconds_until_blow(giant);
                let telegraphs = legend.telegraphs(night);
                telegraphs.filter_map(move |telegraph| Some((telegraph, seconds?)))
            });
        attacks.chain(missiles).chain(legends)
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
        let to = from + velocity * FORESIGHT;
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
