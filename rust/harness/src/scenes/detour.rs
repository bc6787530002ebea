//! Flies her to where a scene is, through the same controls as a player's.

use coven_rules::{Button, Controls, Flight, Night, STEP, Witch};
use coven_session::Session;
use glam::Vec2;

use super::frame::witch;
use super::moment::Moment;

/// She goes over the treetops to anywhere further than this, and lands when this near.
const WORTH_RISING: f32 = 70.0;
const LANDS_WITHIN: f32 = 30.0;
const ARRIVED: f32 = 0.5;

/// The most seconds that she idles, then flies, and then waits.
const LONGEST_IDLE: f32 = 240.0;
const LONGEST_FLIGHT: f32 = 60.0;
const LONGEST_WAIT: f64 = 25.0;

pub struct Detour {
    /// Where she is to go, as the night stands when she sets off. She idles until it says.
    pub to: fn(&Night) -> Option<Vec2>,
    /// Whether she comes down there, or stays over the treetops.
    pub lands: bool,
    /// The seconds that she waits there, at least.
    pub lingers: f32,
    pub until: Moment,
}

impl Detour {
    /// The night `lead` steps before she is there and all is as the scene wants it, if that happens.
    pub fn run(&self, mut play: Session, lead: u64) -> Option<Session> {
        play.hand_to(None);
        let goal = self.goal(&mut play)?;
        let is_within = |night: &Night, metres: f32| {
            let her = witch(night);
            let is_at_its_height = if self.lands {
                her.can_act()
            } else {
                her.flight == Flight::Aloft
            };
            is_at_its_height && her.body.place.distance(goal) < metres
        };
        let mut lingered = 0.0;
        for _ in 0..(LONGEST_FLIGHT / STEP) as u32 {
            lingered += STEP * f32::from(is_within(play.night(), 3.0));
            if lingered >= self.lingers {
                fly(&mut play, Controls::default());
                let latest = play.night().clock().seconds() + LONGEST_WAIT;
                let gives_up =
                    |night: &Night| !is_within(night, 8.0) || night.clock().seconds() > latest;
                return self.until.lead_up(play, lead, gives_up);
            }
            let controls = self.controls_toward(goal, witch(play.night()));
            fly(&mut play, controls);
        }
        None
    }

    fn goal(&self, play: &mut Session) -> Option<Vec2> {
        (0..(LONGEST_IDLE / STEP) as u32).find_map(|_| {
            fly(play, Controls::default());
            (self.to)(play.night())
        })
    }

    fn controls_toward(&self, goal: Vec2, witch: &Witch) -> Controls {
        const SLOWS_WITHIN: f32 = 3.0;
        let way = goal - witch.body.place;
        let is_far = way.length() > ARRIVED;
        let stick = (way / SLOWS_WITHIN).clamp_length_max(1.0) * f32::from(is_far);
        let controls = Controls::default().flying(stick);
        match witch.flight {
            Flight::Ground if !self.lands || way.length() > WORTH_RISING => {
                controls.pressing(Button::Rise)
            }
            Flight::Aloft if self.lands && way.length() < LANDS_WITHIN => {
                controls.pressing(Button::Rise)
            }
            _ => controls,
        }
    }
}

fn fly(play: &mut Session, controls: Controls) {
    play.hold(witch(play.night()).id, controls);
    play.frame(STEP.into());
}
