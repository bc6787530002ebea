//! A bot in a fight: whom it throws at, where it stands, and when it calls the drop.

use glam::Vec2;

use super::piloting::{Pilot, press_if};
use crate::config::Trigger;
use crate::motion::{direction, nearest};
use crate::{Button, Circle, Controls, Creature, Flight, Level, STEP, Side, Talent};

impl<'a> Pilot<'a> {
    /// The animal in sight that is most worth a letter: open, half won, or near.
    pub fn choose_suitor(&self) -> Option<&'a Creature> {
        let suitors = self
            .seen()
            .filter(|one| one.is_winnable() && one.level != Level::Baby && one.side != Side::Happy);
        nearest(suitors.map(|one| {
            // All count as metres, nearer or further.
            let appeal = match (one.level, one.is_closed()) {
                (Level::Legend, false) => self.skill.starstruck[1],
                (Level::Legend, true) if self.has_a_drop_to_aim() => 50.0,
                (Level::Legend, true) => self.skill.starstruck[0],
                (_, true) => one.affection * 20.0 - 20.0,
                (_, false) => one.affection * 20.0,
            };
            let hidden = f32::from(one.is_out_of_reach()) * 100.0;
            (
                one,
                one.body.place.distance(self.here()) + hidden - appeal * self.skill.attention,
            )
        }))
    }

    fn has_a_drop_to_aim(&self) -> bool {
        let is_ready =
            self.skill.habits.calls_drops && self.witch.hype.is_ready(&self.night.config);
        is_ready || self.witch.rally().is_some()
    }

    /// Circles `creature` at a wary distance, drifting back toward `centre`.
    pub fn spar(&self, creature: &Creature, centre: Vec2) -> Controls {
        if self.witch.flight != Flight::Ground {
            return self.fly_to(
                creature
                    .body
                    .place
                    .move_towards(self.here(), self.skill.courting_distance),
            );
        }
        let toward = direction(self.here(), creature.body.place);
        let gap = self.here().distance(creature.body.place) - creature.radius(&self.night.config);
        let closing = (gap / self.skill.courting_distance - 1.0).clamp(-0.5, 1.0);
        let circling = toward.perp() * f32::from(creature.is_fighter());
        let inward = (centre - self.here()) / (3.0 * self.skill.sight);
        Controls::default().flying(self.skirting(toward * closing * 2.0 + circling * 0.7 + inward))
    }

    /// `controls`, with a letter thrown where its suitor will be.
    pub fn throw(&self, controls: Controls) -> Controls {
        let Some(suitor) = self.suitor else {
            return controls;
        };
        let way = suitor.body.place - self.here();
        let flight = way.length() / self.witch.talents[Talent::LetterSpeed];
        let error = (self.whim.named("aim").unit() * 2.0 - 1.0) * self.skill.aim_error.to_radians();
        let aim = Vec2::from_angle(error).rotate(way + suitor.body.velocity * flight / 2.0);
        let is_gathering = self.witch.bundle(&self.night.config) < 1.0;
        press_if(controls.aiming(aim), is_gathering, Button::Throw)
    }

    /// `controls`, with a blink that it can spare, if a duet makes something of that.
    pub fn flourish(&self, controls: Controls) -> Controls {
        let (witch, config) = (self.witch, &self.night.config);
        let mut duets = witch.gifts.duets.iter();
        let is_rewarded = duets.any(|&duet| config.duet(duet).when == Trigger::Blink);
        let is_spare = witch.blinks() >= witch.talents.count(Talent::BlinkCharges).into();
        let is_close =
            |one: &Creature| one.body.place.distance(self.here()) < self.skill.sight / 1.5;
        press_if(
            controls,
            is_rewarded && is_spare && self.suitor.is_some_and(is_close),
            Button::Blink,
        )
    }

    /// `controls`, with a drop called if it would help, or pressed again as it lands.
    pub fn work_the_drop(&self, controls: Controls, is_thinking: bool) -> Controls {
        let (habits, hype, clock) = (&self.skill.habits, &self.witch.hype, self.night.clock());
        if let Some(drop) = hype.drop {
            let luck = self
                .night
                .island()
                .seed()
                .named("drop")
                .numbered(hype.drops.into());
            let late = (luck.unit() * 2.0 - 1.0) * self.skill.timing_error[1];
            let is_now = (0.0..STEP).contains(&(clock.seconds_until(drop.lands) + late));
            let is_in_time = is_now && self.night.is_on_the_drop(self.witch.id, clock.beat());
            return press_if(
                controls,
                habits.times_drops && is_in_time,
                Button::OnTheDrop,
            );
        }
        let can_call =
            habits.calls_drops && self.witch.can_act() && hype.is_ready(&self.night.config);
        press_if(
            controls,
            is_thinking && can_call && self.is_worth_a_drop(controls),
            Button::Spell,
        )
    }

    fn is_worth_a_drop(&self, controls: Controls) -> bool {
        let config = &self.night.config;
        let thrown = f32::from(controls.has(Button::Throw)) * config.drop.thrown;
        let ring = Circle::new(
            self.here() + controls.aim() * thrown,
            self.witch.drop_radius(config),
        );
        let closed = self
            .seen()
            .filter(|one| one.is_closed() && one.is_fighter() && one.is_within(ring, config))
            .filter(|one| !self.is_under_a_friends_drop(one.body.place));
        let worth = |one: &Creature| {
            if one.level == Level::Legend {
                self.skill.drops_on
            } else {
                1
            }
        };
        let is_brimming = self.witch.hype.level >= config.drop.cost + config.drop.spare;
        let wanted = if is_brimming { 1 } else { self.skill.drops_on };
        let mut systems = self.night.party().soundsystems().iter();
        closed.map(worth).sum::<usize>() >= wanted
            || systems.any(|system| {
                system.has_fallen() && system.place.distance(ring.centre) < ring.radius / 2.0
            })
    }
}
