//! Every blow that is on its way. The picture warns of these and the bots dodge them, so the two
//! cannot disagree.

use glam::Vec2;

use super::{Attacker, Missile, Reach, Target, Telegraph};
use crate::{Activity, Body, Creature, Level, Night};

/// A blow that is being wound up, or is on its way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threat {
    /// Whose it is.
    pub by: Attacker,
    /// Whom it was meant for. A missile has forgotten, and a legend's aims each have their own.
    pub target: Option<Target>,
    /// Whoever is here when it lands is hit, meant or not.
    pub ground: Telegraph,
    /// What brings it: its owner, or a missile.
    pub bearer: Body,
    /// The bearer's size, in metres.
    pub radius: f32,
    /// How it comes.
    pub approach: Approach,
    /// A legend's reach well beyond the screen.
    pub is_a_legends: bool,
}

/// How a threat comes, with the seconds that are left of that where they are fixed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Approach {
    /// It is let go when the wind-up ends.
    WindingUp(f32),
    /// A signature move sets off when the wind-up ends, and has yet to travel.
    Gathering(f32),
    /// It hits whatever it meets, and at the latest where it comes down.
    Leaping(f32),
    /// It hits whatever it meets.
    Charging,
    /// It is hitting now, as a beam is.
    Striking,
    /// It bursts where it comes down.
    Lobbed(f32),
    /// It hits the first that it meets.
    Shot,
}

impl Threat {
    /// The seconds until it reaches someone at `place` who is `radius` wide, if that can be told.
    pub fn seconds_until(&self, place: Vec2, radius: f32) -> Option<f32> {
        let (distance, speed) = (
            self.bearer.place.distance(place),
            self.bearer.velocity.length(),
        );
        let until_they_touch = (distance - self.radius - radius) / speed.max(1.0);
        match self.approach {
            Approach::Gathering(_) => None,
            Approach::WindingUp(left) | Approach::Lobbed(left) => Some(left),
            Approach::Leaping(left) => Some(left.min(until_they_touch)),
            Approach::Charging => Some(until_they_touch),
            Approach::Striking => Some(0.0),
            Approach::Shot => Some(distance / speed),
        }
    }

    /// Whether it has left its owner.
    pub fn is_a_missile(&self) -> bool {
        matches!(self.approach, Approach::Lobbed(_) | Approach::Shot)
    }
}

impl Night {
    /// The threats of creatures, then of legends, then of missiles, whichever side they are on.
    pub fn threats(&self) -> impl Iterator<Item = Threat> {
        let attacks = self.stirring_creatures().iter().filter_map(|creature| {
            let ground = creature.telegraph(&self.config)?;
            Some(self.threat_of(creature, creature.target, ground))
        });
        let legends = self.awake_legends().flat_map(move |(legend, giant)| {
            let aims = legend.telegraphs(self);
            aims.map(move |(target, ground)| self.threat_of(giant, Some(target), ground))
        });
        let missiles = self.missiles().iter().map(|it| self.threat_in_flight(it));
        attacks.chain(legends).chain(missiles)
    }

    /// Whether a blow was a legend's. A legend's body is never removed, so this holds at any time.
    pub fn is_legend(&self, attacker: Attacker) -> bool {
        self.legends()
            .iter()
            .any(|legend| legend.creature == attacker.id)
    }

    fn threat_of(&self, creature: &Creature, target: Option<Target>, ground: Telegraph) -> Threat {
        let approach = match creature.activity {
            Activity::WindingUp { left, .. } if creature.signature.is_under_way => {
                Approach::Gathering(left.left())
            }
            Activity::WindingUp { left, .. } => Approach::WindingUp(left.left()),
            Activity::Leaping { left, .. } => Approach::Leaping(left.left()),
            Activity::Charging(_) => Approach::Charging,
            _ => Approach::Striking,
        };
        Threat {
            by: Attacker::of(creature),
            target,
            ground,
            bearer: creature.body,
            radius: creature.radius(&self.config),
            approach,
            is_a_legends: creature.level == Level::Legend,
        }
    }

    fn threat_in_flight(&self, missile: &Missile) -> Threat {
        let (body, radius, left) = (missile.body, missile.radius(), missile.left.left());
        let (ground, approach) = match missile.splash() {
            Some(splash) => (splash, Approach::Lobbed(left)),
            None => {
                let (from, to) = (body.place, body.place + body.velocity * left);
                (Reach { from, to, radius }.telegraph(1.0), Approach::Shot)
            }
        };
        Threat {
            by: missile.blow.attacker,
            target: None,
            ground,
            bearer: body,
            radius,
            approach,
            is_a_legends: self.is_legend(missile.blow.attacker),
        }
    }
}
