//! What a letter does once it has left her. Letters keep her time, not the world's.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Letter, LetterKind, Tricks, spread};
use crate::motion::{direction, nearest, nearest_within, turn_toward, within_angle};
use crate::{
    Body, Creature, CreatureId, Flight, Happening, Night, STEP, Side, Talent, Timer, WitchId,
    coven, creature,
};

pub(crate) fn fly(night: &mut Night) {
    // Those that are added meanwhile begin in the next step.
    for index in 0..night.state.letters.len() {
        let mut letter = night.state.letters[index];
        match letter.kind {
            LetterKind::Flying => letter.fly(night),
            LetterKind::Waiting(left) => letter.wait(left, night),
            LetterKind::Orbiting(place) => letter.orbit(place, night),
            LetterKind::Lantern(left) => letter.shine(left, night),
        }
        night.state.letters[index] = letter;
    }
    night.state.letters.retain(|letter| !letter.is_spent);
}

impl Letter {
    fn fly(&mut self, night: &mut Night) {
        self.home_in(night);
        self.body.advance(Vec2::ZERO, STEP);
        self.flown += self.body.velocity.length() * STEP / self.range;
        self.turn_back(night);
        self.leave_light(night);
        let struck = self.struck(night).map(Creature::who);
        let witch = self.owner;
        let ending = match (self.friend_reached(night), struck) {
            _ if self.crossed_a_calm_circle(night) => Happening::LetterVanished { witch },
            (Some(friend), _) => {
                self.is_spent = true;
                return coven::revive(night, friend, witch);
            }
            (None, Some(animal)) => return self.hit(animal.id, night),
            (None, None) if self.flown >= 1.0 => Happening::LetterMissed { witch },
            (None, None) => return,
        };
        self.is_spent = true;
        night.events.push(ending.at(self.body.place));
    }

    fn wait(&mut self, mut left: Timer, night: &Night) {
        self.is_spent = left.tick();
        self.kind = LetterKind::Waiting(left);
        let reach = night.config.letters.tricks.waiting_reach;
        self.spring(self.body.place, reach, night);
    }

    fn orbit(&mut self, place: u8, night: &mut Night) {
        const TURNS_A_SECOND: f64 = 0.5;
        let (witch, tricks) = (night.witch(self.owner), &night.config.letters.tricks);
        let turns = (night.clock().seconds() * TURNS_A_SECOND).fract() as f32;
        let angle =
            TAU * (turns + f32::from(place) / f32::from(witch.talents.count(Talent::Orbit).max(1)));
        let goal = witch.body.place + Vec2::from_angle(angle) * tricks.orbit_radius;
        self.body.advance((goal - self.body.place) / STEP, STEP);
        self.is_spent =
            witch.flight != Flight::Ground || place >= witch.talents.count(Talent::Orbit);
        if self.spring(witch.body.place, tricks.orbit_reach, night) {
            night.state.witches[self.owner.index()].throw.orbit_away =
                Timer::new(tricks.orbit_return);
        }
    }

    fn shine(&mut self, mut left: Timer, night: &mut Night) {
        self.is_spent = left.tick();
        self.kind = LetterKind::Lantern(left);
        if let Some(creature) = self.struck(night) {
            self.hit(creature.id, night);
            self.is_spent = true;
        }
    }

    /// Throws itself at the nearest suitor within `reach` of `centre`, if there is one.
    fn spring(&mut self, centre: Vec2, reach: f32, night: &Night) -> bool {
        let way = nearest(self.ways_to_suitors(centre, reach, night));
        way.map(|way| *self = self.sent(way, night)).is_some()
    }

    /// The way and the distance to each creature that is worth steering for. A closed heart
    /// counts as further off than any other.
    pub(super) fn ways_to_suitors<'a>(
        &self,
        centre: Vec2,
        reach: f32,
        night: &'a Night,
    ) -> impl Iterator<Item = (Vec2, f32)> + use<'a> {
        let (here, spared) = (self.body.place, self.spared);
        let suitors = night.creatures_near(centre, reach).filter(move |creature| {
            // A letter never seeks a happy legend, which would give the secret away.
            creature.is_winnable()
                && !creature.is_out_of_reach()
                && creature.side != Side::Happy
                && Some(creature.id) != spared
        });
        suitors.map(move |creature| {
            let aloofness = f32::from(creature.is_closed()) * reach;
            let place = creature.body.place;
            (direction(here, place), here.distance(place) + aloofness)
        })
    }

    fn home_in(&mut self, night: &Night) {
        let talents = &night.witch(self.owner).talents;
        let heading = self.body.velocity.normalize();
        let (here, reach) = (self.body.place, talents[Talent::HomingReach]);
        let is_ahead =
            |&(way, _): &(Vec2, f32)| within_angle(heading, way, talents[Talent::HomingAngle]);
        let fallen = night.revivable_by(self.owner).map(|it| it.body.place);
        let fallen = fallen.map(|place| (direction(here, place), here.distance(place)));
        let wanted = nearest_within(reach, fallen.filter(is_ahead))
            .or_else(|| nearest(self.ways_to_suitors(here, reach, night).filter(is_ahead)));
        if let Some(wanted) = wanted {
            let turned = turn_toward(heading, wanted, talents[Talent::HomingTurning] * STEP);
            self.body.velocity = turned * talents[Talent::LetterSpeed];
        }
    }

    fn turn_back(&mut self, night: &Night) {
        let turning_point = night.config.letters.tricks.spiral_at;
        if self.tricks.turns_back && self.flown >= turning_point {
            self.body.velocity = -self.body.velocity;
            (self.flown, self.spared) = (1.0 - turning_point, None);
            (self.tricks.turns_back, self.tricks.is_blunt) = (false, false);
        }
    }

    fn leave_light(&mut self, night: &mut Night) {
        let tricks = &night.config.letters.tricks;
        if self.tricks.lights.as_mut().is_some_and(Timer::tick) {
            self.tricks.lights = Some(Timer::new(tricks.lantern_every));
            let light = Self {
                body: Body::at(self.body.place),
                kind: LetterKind::Lantern(Timer::new(tricks.lantern_seconds)),
                radius: tricks.lantern_radius,
                tricks: Tricks::default(),
                ..*self
            };
            light.add_to(night);
        }
    }

    /// Nothing can be courted across the edge, from a place where time stands all but still.
    fn crossed_a_calm_circle(&self, night: &Night) -> bool {
        let (from, to) = self.body.last_step();
        night
            .calm_circles()
            .any(|circle| circle.holds(from) != circle.holds(to))
    }

    /// A friend whom it has found lying knocked out.
    fn friend_reached(&self, night: &Night) -> Option<WitchId> {
        let reach = self.radius + night.config.coven.revival.reach;
        let fallen = night.revivable_by(self.owner);
        let gaps = fallen.map(|friend| (friend.id, self.body.passed_within(friend.body.place)));
        nearest_within(reach, gaps)
    }

    /// Letters pass through friends, so that her own posse never shields a wild animal.
    fn struck<'a>(&self, night: &'a Night) -> Option<&'a Creature> {
        let look = self.radius + self.body.velocity.length() * STEP;
        let in_the_way = night
            .creatures_near(self.body.place, look)
            .filter(|creature| {
                creature.is_winnable()
                    && !creature.is_out_of_reach()
                    && Some(creature.id) != self.spared
            });
        let gap = |creature: &Creature| {
            self.body.passed_within(creature.body.place) - creature.radius(&night.config)
        };
        let gaps = in_the_way.map(|creature| (creature, gap(creature)));
        nearest(gaps.filter(|&(_, gap)| gap <= self.radius && !self.tricks.is_blunt))
    }

    /// It counts, and then uses the first trick that it has left for going on.
    fn hit(&mut self, id: CreatureId, night: &mut Night) {
        let was_closed = night.state.creatures[id].is_closed();
        let is_won = creature::court(night, id, self.owner);
        let witch = &mut night.state.witches[self.owner.index()];
        witch.hype.earn(&night.state.clock, &night.config);
        if is_won {
            witch.refund_blinks();
        }
        let slips_past = was_closed && witch.talents.has(Talent::SlipPast);
        self.spared = Some(id);
        self.split(night);
        let reach = night.config.letters.tricks.bounce_reach;
        if slips_past {
            return;
        }
        if self.tricks.pierces > 0 {
            self.tricks.pierces -= 1;
        } else if self.tricks.bounces > 0 && self.spring(self.body.place, reach, night) {
            self.tricks.bounces -= 1;
        } else {
            self.tricks.is_blunt = true;
            self.is_spent = !self.tricks.turns_back;
        }
    }

    fn split(&mut self, night: &mut Night) {
        let tricks = &night.config.letters.tricks;
        let count = std::mem::take(&mut self.tricks.pieces);
        let piece = Self {
            radius: self.radius * tricks.split_size,
            range: tricks.split_range,
            tricks: Tricks::default(),
            ..*self
        };
        let apart = tricks.split_angle / f32::from(count.max(2) - 1);
        for heading in spread(self.body.velocity.normalize_or(Vec2::Y), count, apart) {
            piece.sent(heading, night).add_to(night);
        }
    }
}
