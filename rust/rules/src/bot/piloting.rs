//! A bot's eyes and hands: what is on screen, and how to fly and throw.

use coven_core::Seed;
use glam::Vec2;

use crate::config::Skill;
use crate::motion::{across, direction, nearest};
use crate::{
    AreaId, BotKind, Button, Circle, Controls, Creature, Flight, Night, Side, Spell, Talent, Witch,
};

pub(super) struct Pilot<'a> {
    pub night: &'a Night,
    pub witch: &'a Witch,
    pub skill: &'a Skill,
    pub kind: BotKind,
    /// Its luck, which changes each time that it thinks.
    pub whim: Seed,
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

    pub fn next_wild_area(&self) -> Option<AreaId> {
        self.night.wild_areas().next().map(|area| area.id)
    }

    /// Whether `area` has music left to defend. Home always counts.
    pub fn is_worth_holding(&self, area: AreaId) -> bool {
        area == AreaId::HOME || self.night.party().soundsystem_of(area).is_playing()
    }

    pub fn sees(&self, place: Vec2) -> bool {
        place.distance_squared(self.here()) <= self.skill.sight * self.skill.sight
    }

    /// The creatures within its sight, which is a circle and so wider than a screen.
    pub fn seen(&self) -> impl Iterator<Item = &'a Creature> {
        let stirring = self.night.stirring_creatures().iter();
        stirring.filter(|creature| self.sees(creature.body.place) && !creature.is_travelling())
    }

    pub fn nearest_seen(&self, is_wanted: impl Fn(&Creature) -> bool) -> Option<&'a Creature> {
        let wanted = self.seen().filter(|creature| is_wanted(creature));
        nearest(wanted.map(|creature| (creature, creature.body.place.distance(self.here()))))
    }

    pub fn sees_the_enraged(&self) -> bool {
        self.seen()
            .any(|creature| creature.side == Side::Enraged && creature.is_standing())
    }

    /// The animals whose sigils it carries, the top one last.
    pub fn stack(&self) -> impl Iterator<Item = &'a Creature> {
        self.witch
            .stack
            .iter()
            .filter_map(|&animal| self.night.creature(animal))
    }

    /// The weight of its stack, where a medium adult is about 1.
    pub fn carried(&self) -> f32 {
        self.stack()
            .map(|animal| animal.stats(&self.night.config).weight)
            .sum()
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
    fn skirting(&self, stick: Vec2) -> Vec2 {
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

    /// Circles `creature` at a wary distance, drifting back toward `centre`.
    pub fn spar(&self, creature: &Creature, centre: Vec2) -> Controls {
        if self.witch.flight != Flight::Ground {
            return self.fly_to(self.here());
        }
        let toward = direction(self.here(), creature.body.place);
        let distance = self.here().distance(creature.body.place);
        let hunter = self.nearest_seen(Creature::is_hunting_a_witch);
        let wary = if hunter.is_some() {
            self.skill.courting_distance
        } else {
            self.skill.courting_distance / 2.0
        };
        let closing = (distance / wary - 1.0).clamp(-0.5, 1.0);
        let circling = hunter.map_or(Vec2::ZERO, |hunter| {
            direction(self.here(), hunter.body.place).perp()
        });
        let inward = (centre - self.here()) / (2.0 * self.skill.sight);
        Controls::default().flying(self.skirting(toward * closing * 2.0 + circling * 0.7 + inward))
    }

    /// `controls`, with a letter thrown where `creature` will be.
    pub fn throw_at(&self, creature: &Creature, controls: Controls) -> Controls {
        let way = creature.body.place - self.here();
        let flight = way.length() / self.witch.talents[Talent::LetterSpeed];
        let error = (self.whim.named("aim").unit() * 2.0 - 1.0) * self.skill.aim_error.to_radians();
        let aim = Vec2::from_angle(error).rotate(way + creature.body.velocity * flight / 2.0);
        let is_gathering = self.witch.bundle(&self.night.config) < 1.0;
        press_if(controls.aiming(aim), is_gathering, Button::Throw)
    }

    /// `controls`, with its spell cast if that would help now.
    pub fn cast(&self, controls: Controls) -> Controls {
        const CROWD: usize = 3;
        let casting = self.witch.casting;
        let is_ready = self.kind != BotKind::Novice && !casting.recharging.is_running();
        let would_help = || match casting.spell {
            Spell::Speed => self.witch.flight == Flight::Aloft && self.witch.load > 0.0,
            Spell::Totem => self.witch.can_act() && self.stack().any(|animal| animal.health < 0.5),
            Spell::Bomb => {
                self.witch.can_act()
                    && self.seen().filter(|one| one.is_hunting_a_witch()).count() >= CROWD
            }
            Spell::Evolve => {
                self.witch.can_act() && self.stack().any(|animal| animal.level.next().is_some())
            }
        };
        press_if(controls, is_ready && would_help(), Button::Spell)
    }
}

pub(super) fn press_if(controls: Controls, condition: bool, button: Button) -> Controls {
    if condition {
        controls.pressing(button)
    } else {
        controls
    }
}
