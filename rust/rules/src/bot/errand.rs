//! What a bot can set out to do, and the controls that do it.

use glam::Vec2;

use super::choosing::Swap;
use super::piloting::{Pilot, press_if};
use crate::motion::{GOLDEN_ANGLE, direction, nearest};
use crate::{AreaId, Button, Controls, Creature, CreatureId, Flight, Night, SigilAction, WitchId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Errand {
    /// Stay out of reach until a hit returns.
    Hover,
    /// Win over whoever is in an area, wild or enraged.
    Court(AreaId),
    /// Wait at a stone for its wave, and call it.
    Meet(AreaId),
    /// Bring a drop to an area's rubble.
    Relight(AreaId),
    /// Lead its followers through an area's berries.
    Feed(AreaId),
    Swap(Swap),
    /// Go back to an area for an animal that it has left there.
    Recruit(Swap, AreaId),
    /// Pick up the relic that lies here.
    Fetch(Vec2),
    /// Bring a legend what it wants.
    Quest(usize),
    /// Throw a letter to a friend who is knocked out.
    Revive(WitchId),
}

impl Errand {
    /// Whether `night` has what it names. Online, a night may be corrected or replaced under a bot.
    pub fn fits(self, night: &Night, witch: WitchId) -> bool {
        match self {
            Self::Court(area)
            | Self::Meet(area)
            | Self::Relight(area)
            | Self::Feed(area)
            | Self::Recruit(_, area) => area.index() < night.island().areas().len(),
            Self::Quest(legend) => legend < night.legends().len(),
            Self::Revive(friend) => night.friends_of(witch).any(|it| it.id == friend),
            // An animal is looked up afresh each time.
            Self::Hover | Self::Swap(_) | Self::Fetch(_) => true,
        }
    }

    pub fn run(self, pilot: &Pilot) -> Controls {
        match self {
            Self::Hover => pilot.rise(),
            Self::Court(area) => pilot.court(area),
            Self::Meet(area) => pilot.meet(area),
            Self::Relight(area) => pilot.journey(area, pilot.beside(area)),
            Self::Feed(area) => pilot.feed(area),
            Self::Swap(swap) => pilot.swap(swap),
            Self::Recruit(_, area) if !pilot.is_at(area, pilot.here()) => {
                pilot.journey(area, pilot.stone(area))
            }
            Self::Recruit(swap, _) => pilot.swap(swap),
            Self::Fetch(relic) => {
                let is_there = matches!(
                    pilot.action(),
                    Some(SigilAction::TakeRelic(_) | SigilAction::TakeHat)
                );
                press_if(pilot.travel(relic), is_there, Button::Sigil)
            }
            Self::Quest(legend) => pilot.quest(legend),
            Self::Revive(friend) => pilot.revive(friend),
        }
    }
}

impl Pilot<'_> {
    fn court(&self, area: AreaId) -> Controls {
        let is_there = |one: &&Creature| self.is_at(area, one.body.place);
        if let Some(suitor) = self.suitor.filter(is_there) {
            return self.spar(suitor, self.stone(area));
        }
        // The HUD points to both.
        let gig = self.night.party().gig().filter(|gig| gig.area == area);
        let headliner = gig.and_then(|gig| self.night.creature(gig.legend));
        let unseen = headliner.or_else(|| self.night.straggler(self.witch));
        match unseen.filter(|one| is_there(one) && self.is_at(area, self.here())) {
            Some(one) => self.spar(one, self.stone(area)),
            None => self.journey(area, self.circuit(area)),
        }
    }

    fn meet(&self, area: AreaId) -> Controls {
        let place = self.beside(area);
        // It goes round the stone, to find a spot that is clear of runes and sigils.
        let can_call = self.here().distance(place) < self.skill.sight / 3.0
            && self.action() == Some(SigilAction::CallWave)
            && self.are_friends_ready();
        press_if(self.journey(area, place), can_call, Button::Sigil)
    }

    pub fn is_at(&self, area: AreaId, place: Vec2) -> bool {
        self.stone(area).distance(place) < 3.0 * self.skill.sight
    }

    /// A point that circles an area's runestone, within reach of it.
    fn beside(&self, area: AreaId) -> Vec2 {
        self.stone(area) + self.bearing() * self.night.config.party.soundsystem.radius
    }

    /// A wider one, to search from.
    fn circuit(&self, area: AreaId) -> Vec2 {
        self.stone(area) + self.bearing() * self.skill.sight / 2.0
    }

    /// A heading that turns steadily, and differs from each friend's.
    fn bearing(&self) -> Vec2 {
        Vec2::from_angle(self.now() as f32 + self.witch.id.index() as f32 * GOLDEN_ANGLE)
    }

    fn swap(&self, Swap { take, give }: Swap) -> Controls {
        let Some(animal) = self.night.creature(take) else {
            return Controls::default();
        };
        let giving = give.filter(|give| self.witch.stack.contains(give));
        if let Some(unwanted) = giving.filter(|_| !self.skill.habits.posts) {
            return self.discard(unwanted);
        }
        let controls = self.travel(animal.post().unwrap_or(animal.body.place));
        if giving.is_some() && self.night.offer(self.witch, animal).displaces != giving {
            return self.cycle(controls);
        }
        let is_at_hand = matches!(self.action(), Some(SigilAction::TakeRune(it) | SigilAction::TakeSigil(it)) if it == take);
        let is_hat = self.action() == Some(SigilAction::TakeHat);
        press_if(controls, is_at_hand || is_hat, Button::Sigil)
    }

    /// As often as a thumb could.
    fn cycle(&self, controls: Controls) -> Controls {
        const STEPS_PER_PRESS: u32 = 8;
        press_if(
            controls,
            self.night.clock().is_turn(0, STEPS_PER_PRESS),
            Button::Cycle,
        )
    }

    /// Posts `animal` away from any soundsystem.
    fn discard(&self, animal: CreatureId) -> Controls {
        let residence = self.night.residence_at(self.here());
        let away = residence.map_or(self.witch.facing, |area| {
            direction(self.stone(area), self.here())
        });
        let controls = self.travel(self.here() + away * self.skill.sight / 2.0);
        if self.witch.stack.last() != Some(&animal) {
            return self.cycle(controls);
        }
        let can_post = residence.is_none() && self.action() == Some(SigilAction::Post(animal));
        press_if(controls, can_post, Button::Sigil)
    }

    fn feed(&self, area: AreaId) -> Controls {
        let ripe = self
            .night
            .bushes_of(area)
            .filter(|bush| bush.is_ripe && self.sees(bush.place));
        let berry = nearest(ripe.map(|bush| (bush.place, bush.place.distance(self.here()))));
        self.travel(berry.unwrap_or_else(|| self.circuit(area)))
    }

    fn quest(&self, legend: usize) -> Controls {
        let legend = &self.night.legends()[legend];
        let (centre, radius) = (legend.circle.centre, legend.circle.radius);
        // It keeps moving, to find a spot that is clear of runes and sigils.
        let round = Vec2::from_angle(0.5).rotate(direction(centre, self.here()));
        let controls = self.fly_to(centre + round * radius / 2.0);
        let is_wanted = |animal: &Creature| legend.is_dreaming_of(animal.species);
        let is_on_top = self.stack().last().is_some_and(is_wanted);
        if !is_on_top && self.stack().any(is_wanted) {
            return self.cycle(controls);
        }
        let is_inside = self.witch.flight == Flight::Ground && legend.circle.holds(self.here());
        let may_post = self.skill.habits.posts || self.night.residence_at(self.here()).is_none();
        let can_give = is_inside
            && match self.action() {
                Some(SigilAction::Post(_)) => is_on_top && may_post,
                action => !legend.has_given && matches!(action, Some(SigilAction::GiveRelic(_))),
            };
        press_if(controls, can_give, Button::Sigil)
    }
}
