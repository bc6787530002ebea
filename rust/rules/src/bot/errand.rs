//! What a bot can set out to do, and the controls that do it.

use glam::Vec2;

use super::piloting::{Pilot, press_if};
use crate::creature::population;
use crate::motion::{direction, nearest};
use crate::{AreaId, BotKind, Button, Controls, Creature, CreatureId, Flight, Side, SigilAction};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Errand {
    /// Stay out of reach until a hit returns.
    Hover,
    /// Win over an area's young and adults before its wave, and leash them.
    Court(AreaId),
    /// Lead its followers through an area's berries.
    Feed(AreaId),
    /// Post animals round an area's runestone, until it carries only the given weight.
    Garrison(AreaId, f32),
    /// Bring its followers to a siege.
    Relieve(AreaId),
    /// Pick up a guard.
    Muster(CreatureId),
    /// Pick up the relic that lies here.
    Fetch(Vec2),
    /// Bring a legend what it wants.
    Quest(usize),
}

impl Errand {
    pub fn run(self, pilot: &Pilot) -> Controls {
        match self {
            Self::Hover => pilot.hover(),
            Self::Court(area) => pilot.win_over(area),
            Self::Feed(area) => pilot.feed(area),
            Self::Garrison(area, _) => pilot.garrison(area),
            Self::Relieve(area) => pilot.relieve(area),
            Self::Muster(guard) => {
                let post = pilot.night.creature(guard).and_then(Creature::post);
                post.map_or_else(Controls::default, |post| pilot.pick_up(post))
            }
            Self::Fetch(relic) => pilot.pick_up(relic),
            Self::Quest(legend) => pilot.quest(legend),
        }
    }
}

impl<'a> Pilot<'a> {
    /// It makes for safe ground, so that its followers come out of the fight too.
    fn hover(&self) -> Controls {
        let is_in_the_wild = self
            .witch
            .area
            .is_none_or(|area| self.night.party().is_wild(area));
        let is_unsafe = is_in_the_wild || self.sees_the_enraged();
        self.rise()
            .flying(if is_unsafe { -self.here() } else { Vec2::ZERO })
    }

    /// The animal of `area` that is most worth a letter: dazed, half won, or near.
    pub fn suitor(&self, area: AreaId) -> Option<&'a Creature> {
        let suitors = self
            .seen()
            .filter(|one| one.home == area && one.is_winnable() && one.level.is_grown());
        nearest(suitors.map(|one| {
            // Both count as metres, nearer and further.
            let appeal = one.affection * 40.0 + if one.is_standing() { 0.0 } else { 15.0 };
            let hidden = if one.is_out_of_reach() { 100.0 } else { 0.0 };
            let distance = one.body.place.distance(self.here());
            (one, distance + hidden - appeal * self.skill.attention)
        }))
    }

    /// A happy fighter that is waiting to be leashed, if there is room for it.
    pub fn recruit(&self) -> Option<&'a Creature> {
        let has_room = self.carried() < self.skill.carries;
        self.nearest_seen(|one| {
            has_room && one.side == Side::Happy && one.is_standing() && one.level.is_grown()
        })
    }

    fn win_over(&self, area: AreaId) -> Controls {
        let recruit = self.recruit();
        let is_at_hand =
            |one: &&Creature| one.body.place.distance(self.here()) < self.skill.courting_distance;
        match (self.suitor(area), recruit) {
            // It picks up a rune in passing, throwing all the while.
            (Some(suitor), recruit) => match recruit.filter(is_at_hand) {
                Some(recruit) => self.throw_at(suitor, self.pick_up(recruit.body.place)),
                None => self.throw_at(suitor, self.spar(suitor, self.stone(area))),
            },
            (None, Some(recruit)) => self.pick_up(recruit.body.place),
            (None, None) => self.travel(self.circuit(area)),
        }
    }

    fn pick_up(&self, place: Vec2) -> Controls {
        let is_worth_taking = match self.night.sigil_action(self.witch.id) {
            Some(SigilAction::TakeRune(animal)) => {
                self.night
                    .creature(animal)
                    .is_some_and(|one| one.level.is_grown())
                    || self.here().distance(place) < 1.0
            }
            Some(SigilAction::TakeSigil(_) | SigilAction::TakeRelic(_)) => {
                self.here().distance(place) < self.night.config.leash.rune_reach
            }
            action => action == Some(SigilAction::TakeHat),
        };
        press_if(self.travel(place), is_worth_taking, Button::Sigil)
    }

    pub fn is_anyone_hungry(&self) -> bool {
        self.stack().any(|animal| {
            animal.health < 0.7 || animal.berries_needed(&self.night.config).is_some()
        })
    }

    fn feed(&self, area: AreaId) -> Controls {
        let ripe = self
            .night
            .bushes_of(area)
            .filter(|bush| bush.is_ripe && self.sees(bush.place));
        let berry = nearest(ripe.map(|bush| (bush.place, bush.place.distance(self.here()))));
        self.travel(berry.unwrap_or_else(|| self.circuit(area)))
    }

    fn garrison(&self, area: AreaId) -> Controls {
        let controls = self.travel(self.circuit(area));
        let is_there = self.here().distance(self.stone(area)) < self.skill.sight / 2.0;
        match self.night.sigil_action(self.witch.id) {
            Some(SigilAction::Post(top)) if is_there => {
                let is_the_one = self.kind == BotKind::Novice || self.best_counter() == Some(top);
                controls.pressing(if is_the_one {
                    Button::Sigil
                } else {
                    Button::Cycle
                })
            }
            _ => controls,
        }
    }

    /// The animal of its stack that best holds off the next wild area's, as the bestiary tells.
    fn best_counter(&self) -> Option<CreatureId> {
        let config = &*self.night.config;
        let foe = self
            .next_wild_area()
            .map(|area| population::native(self.night, area));
        let edges = self.stack().map(|animal| {
            (
                animal.id,
                foe.map_or(0.0, |foe| config.edge(animal.species, foe, animal.level)),
            )
        });
        // The lowest id breaks a tie, so that cycling the stack cannot change the choice.
        let best =
            edges.max_by(|(one, edge), (other, rival)| edge.total_cmp(rival).then(other.cmp(one)));
        best.map(|(animal, _)| animal)
    }

    /// It keeps near enough to the enraged for its followers to fight them.
    fn relieve(&self, area: AreaId) -> Controls {
        let is_there = self.here().distance(self.stone(area)) < 2.0 * self.skill.sight;
        match self.nearest_seen(|one| one.side == Side::Enraged && one.is_standing()) {
            Some(foe) if is_there => self.spar(foe, self.stone(area)),
            _ => self.travel(self.circuit(area)),
        }
    }

    fn quest(&self, legend: usize) -> Controls {
        let legend = &self.night.legends()[legend];
        let (centre, radius) = (legend.circle.centre, legend.circle.radius);
        let controls = self.fly_to(centre + direction(centre, self.here()) * radius / 2.0);
        let is_wanted = |animal: &Creature| legend.is_dreaming_of(animal.species);
        let is_on_top = self.stack().last().is_some_and(is_wanted);
        if !is_on_top && self.stack().any(is_wanted) {
            return controls.pressing(Button::Cycle);
        }
        let can_give = match self.night.sigil_action(self.witch.id) {
            Some(SigilAction::Post(_)) => is_on_top,
            action => action.is_some(),
        };
        let is_inside = self.witch.flight == Flight::Ground && legend.circle.holds(self.here());
        press_if(controls, is_inside && can_give, Button::Sigil)
    }

    /// A point that circles an area's runestone, to search from or to spread sigils along.
    fn circuit(&self, area: AreaId) -> Vec2 {
        self.stone(area) + Vec2::from_angle(self.now() as f32) * self.skill.sight / 3.0
    }
}
