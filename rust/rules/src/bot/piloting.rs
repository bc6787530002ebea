//! A bot's hands: travelling, courting and dodging.

use glam::Vec2;

use crate::combat::Attacker;
use crate::config::Skill;
use crate::motion::{direction, nearest};
use crate::{Activity, Button, Controls, Creature, Flight, Night, Witch};

pub(super) struct Pilot<'a> {
    pub night: &'a Night,
    pub witch: &'a Witch,
    pub skill: &'a Skill,
}

impl<'a> Pilot<'a> {
    pub fn here(&self) -> Vec2 {
        self.witch.body.place
    }

    /// The creatures on a player's screen.
    pub fn seen(&self) -> impl Iterator<Item = &'a Creature> + use<'a> {
        let (here, sight) = (self.here(), self.skill.sight);
        let is_in_sight =
            move |creature: &&Creature| creature.body.place.distance_squared(here) <= sight * sight;
        self.night
            .creatures()
            .iter()
            .filter(is_in_sight)
            .filter(|creature| !creature.is_travelling())
    }

    pub fn nearest_seen(&self, is_wanted: impl Fn(&Creature) -> bool) -> Option<&'a Creature> {
        let wanted = self.seen().filter(|creature| is_wanted(creature));
        nearest(wanted.map(|creature| (creature, creature.body.place.distance(self.here()))))
    }

    pub fn rise(&self) -> Controls {
        let may_rise = self.witch.can_act() && !self.witch.grounded.is_running();
        press_if(Controls::default(), may_rise, Button::Rise)
    }

    /// Flies to `goal`, over the treetops if it is far, and lands there.
    pub fn travel(&self, goal: Vec2) -> Controls {
        /// It eases off the stick within this many metres of the goal.
        const EASING: f32 = 3.0;
        /// It starts to land this many seconds out.
        const LANDING: f32 = 0.4;
        let distance = self.here().distance(goal);
        let controls = match self.witch.flight {
            Flight::Ground if distance > self.skill.fly_beyond => self.rise(),
            Flight::Aloft => {
                let is_near = distance < EASING + self.witch.body.velocity.length() * LANDING;
                press_if(Controls::default(), is_near, Button::Rise)
            }
            _ => Controls::default(),
        };
        controls.flying((goal - self.here()) / EASING)
    }

    /// Circles `creature` at a wary distance, throwing where it will be.
    pub fn court(&self, creature: &Creature) -> Controls {
        if self.witch.flight != Flight::Ground {
            return self.travel(self.here());
        }
        let toward = direction(self.here(), creature.body.place);
        let distance = self.here().distance(creature.body.place);
        let closing = (distance / self.skill.courting_distance - 1.0).clamp(-1.0, 1.0);
        let circling = if creature.is_hunting_a_witch() {
            0.7
        } else {
            0.0
        };
        let homeward = direction(self.here(), self.night.island().area(creature.home).stone);
        let lead = creature.body.velocity * distance / self.night.config.letters.speed / 2.0;
        Controls::default()
            .flying(toward * closing * 2.0 + (toward.perp() + homeward / 2.0) * circling)
            .aiming(creature.body.place + lead - self.here())
            .pressing(Button::Throw)
    }

    /// Blinks out of an attack at the last moment, or flies out from under a lob.
    pub fn dodge(&self) -> Option<Controls> {
        const MARGIN: f32 = 2.0;
        if !self.witch.can_act() {
            return None;
        }
        let here = self.here();
        let is_about_to_strike = |creature: &&Creature| match creature.activity {
            Activity::WindingUp { left, .. } => left.left() <= self.skill.blink_lead,
            _ => true,
        };
        let hostile = self
            .seen()
            .filter(|creature| Attacker::of(creature).fights_witches());
        let strikes = hostile
            .filter(is_about_to_strike)
            .filter_map(|creature| creature.telegraph(&self.night.config));
        let splashes = self
            .night
            .missiles()
            .iter()
            .filter_map(|missile| missile.splash());
        let soon = here + self.witch.body.velocity * self.skill.blink_lead * 2.0;
        let threat = strikes
            .chain(splashes)
            .find(|threat| threat.clearance(here).min(threat.clearance(soon)) < MARGIN)?;

        let away = direction(threat.from, here);
        let escape = match (threat.to - threat.from).try_normalize() {
            Some(lane) => lane.perp() * lane.perp().dot(away).signum(),
            None => away,
        };
        let must_blink = self.witch.blinks() >= 1.0 && threat.readiness > 0.6;
        Some(press_if(
            Controls::default().flying(escape),
            must_blink,
            Button::Blink,
        ))
    }
}

pub(super) fn press_if(controls: Controls, condition: bool, button: Button) -> Controls {
    if condition {
        controls.pressing(button)
    } else {
        controls
    }
}
