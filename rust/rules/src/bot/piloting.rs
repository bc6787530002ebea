//! A bot's eyes and hands: what is on screen, and how to fly.

use coven_core::Seed;
use glam::Vec2;

use crate::config::Skill;
use crate::motion::{across, direction};
use crate::{
    AreaId, BotKind, Button, Circle, Controls, Creature, Flight, Night, SigilAction, Talent, Witch,
};

/// Any nearer, and waiting for a gate's bar line takes as long as flying.
const WORTH_A_GATE: f32 = 170.0;

pub(super) struct Pilot<'a> {
    pub night: &'a Night,
    pub witch: &'a Witch,
    pub skill: &'a Skill,
    pub kind: BotKind,
    /// Its luck, which changes each time that it thinks.
    pub whim: Seed,
    /// The animal that it is throwing at.
    pub suitor: Option<&'a Creature>,
}

impl<'a> Pilot<'a> {
    pub fn here(&self) -> Vec2 {
        self.witch.body.place
    }

    pub fn now(&self) -> f64 {
        self.night.clock().seconds()
    }

    pub fn stone(&self, area: AreaId) -> Vec2 {
        self.night.island().area(area).stone
    }

    pub fn sees(&self, place: Vec2) -> bool {
        is_in_sight(self.witch, place, self.skill.sight)
    }

    pub fn seen(&self) -> impl Iterator<Item = &'a Creature> {
        let stirring = self.night.stirring_creatures().iter();
        stirring.filter(|creature| self.sees(creature.body.place) && !creature.is_travelling())
    }

    /// The animals whose sigils it carries, the top one last.
    pub fn stack(&self) -> impl Iterator<Item = &'a Creature> + Clone + use<'a> {
        self.night.stack_of(self.witch)
    }

    pub fn action(&self) -> Option<SigilAction> {
        self.night.sigil_action(self.witch.id)
    }

    pub fn rise(&self) -> Controls {
        let may_rise = self.witch.can_act() && !self.witch.grounded.is_running();
        press_if(Controls::default(), may_rise, Button::Rise)
    }

    /// Flies to `goal`, keeping out of the legends' circles on the way.
    pub fn travel(&self, goal: Vec2) -> Controls {
        let controls = self.fly_to(goal);
        if self.night.legend_at(goal).is_some() {
            controls
        } else {
            controls.flying(self.skirting(controls.stick()))
        }
    }

    /// Flies straight to `goal`, over the treetops if it is far, and lands there.
    pub fn fly_to(&self, goal: Vec2) -> Controls {
        /// It eases off the stick within this many metres of the goal.
        const EASING: f32 = 3.0;
        /// It starts to land this many seconds out.
        const LANDING: f32 = 0.4;
        let distance = self.here().distance(goal);
        let controls = match self.witch.flight {
            Flight::Ground if distance > self.skill.fly_beyond => self.rise(),
            Flight::Aloft => {
                let is_near = distance < 2.0 * EASING + self.witch.body.velocity.length() * LANDING;
                press_if(Controls::default(), is_near, Button::Rise)
            }
            _ => Controls::default(),
        };
        controls.flying((goal - self.here()) / EASING)
    }

    /// `stick`, bent round a calm circle that she is about to enter, where letters would be lost.
    pub fn skirting(&self, stick: Vec2) -> Vec2 {
        /// It keeps this many metres clear.
        const BERTH: f32 = 3.0;
        /// A stick that points this much away from the circle needs no bending.
        const LEAVING: f32 = 0.3;
        let is_near = |circle: &Circle| circle.centre.distance(self.here()) < circle.radius + BERTH;
        let near = self.night.calm_circles().find(is_near);
        let Some(circle) = near.filter(|_| self.witch.flight == Flight::Ground) else {
            return stick;
        };
        let outward = direction(circle.centre, self.here());
        if stick.dot(outward) > LEAVING {
            stick
        } else {
            outward / 2.0 + across(outward, stick)
        }
    }

    /// About how long it would take to get to `area`.
    pub fn seconds_to(&self, area: AreaId) -> f32 {
        /// To rise, and to land again.
        const UP_AND_DOWN: f32 = 2.0;
        let flown = self.stone(area).distance(self.here());
        let has_gate = self.night.gates().any(|gate| gate == area);
        let way = if has_gate {
            flown.min(WORTH_A_GATE)
        } else {
            flown
        };
        UP_AND_DOWN + way / self.witch.talents[Talent::TreetopSpeed]
    }

    /// Goes to `goal` in `area`, through its gate if that is quicker.
    pub fn journey(&self, area: AreaId, goal: Vec2) -> Controls {
        let is_far =
            self.witch.flight == Flight::Aloft && self.here().distance(goal) > WORTH_A_GATE;
        let is_lined_up = is_far && self.action() == Some(SigilAction::Gate(area));
        press_if(self.travel(goal), is_lined_up, Button::Sigil)
    }
}

/// Whether `place` is in her picture, which is nearly square on the ground, and twice as wide aloft.
pub(super) fn is_in_sight(witch: &Witch, place: Vec2, sight: f32) -> bool {
    (place - witch.body.place).abs().max_element() <= sight * (1.0 + witch.flight.risen())
}

pub(super) fn press_if(controls: Controls, condition: bool, button: Button) -> Controls {
    if condition {
        controls.pressing(button)
    } else {
        controls
    }
}
