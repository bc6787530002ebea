//! A bot's plan: what is most worth doing now.

use glam::Vec2;

use super::choosing::Swap;
use super::errand::Errand;
use super::knowledge::Knowledge;
use super::piloting::Pilot;
use crate::motion::nearest;
use crate::{AreaId, BotKind, Creature, Flight, RelicPlace, Side};

/// It gives up a swap after this many seconds, so that nothing can trap it.
const PATIENCE: f64 = 8.0;

pub(super) fn choose(pilot: &Pilot, knowledge: &mut Knowledge, last: Errand) -> Errand {
    let mut plan = Plan {
        pilot,
        knowledge,
        last,
    };
    let errand = plan.best();
    if errand != last {
        knowledge.began = pilot.now();
    }
    errand
}

struct Plan<'a> {
    pilot: &'a Pilot<'a>,
    knowledge: &'a mut Knowledge,
    last: Errand,
}

impl Plan<'_> {
    fn best(&mut self) -> Errand {
        self.recover()
            .or_else(|| self.pilot.friend_to_revive().map(Errand::Revive))
            .or_else(|| self.finish_swapping())
            .or_else(|| self.snatch())
            .or_else(|| self.attend_the_gig())
            .or_else(|| self.relieve(AreaId::HOME))
            .or_else(|| self.finish_recruiting())
            .or_else(|| self.fight_on())
            .or_else(|| self.tend())
            .or_else(|| self.relieve_the_worst())
            .or_else(|| self.recruit())
            .or_else(|| self.bring_the_dream())
            .or_else(|| self.court(1))
            .or_else(|| self.meet_if_due())
            .or_else(|| self.lend_a_hand())
            .or_else(|| self.quest())
            .or_else(|| self.relight())
            .or_else(|| self.feed())
            .or_else(|| self.meet())
            .or_else(|| self.court(2 * self.pilot.night.config.party.waves.lit_ahead))
            .unwrap_or(Errand::Court(AreaId::HOME))
    }

    fn spent(&self) -> f64 {
        self.pilot.now() - self.knowledge.began
    }

    /// A turtle leaves every other soundsystem to its fate.
    fn holds(&self, area: AreaId) -> bool {
        area == AreaId::HOME || self.pilot.kind != BotKind::Turtle
    }

    /// A rover runs on ahead, and leaves each wave to its guards until they call for help.
    fn meets_waves(&self) -> bool {
        self.pilot.kind != BotKind::Rover
    }

    /// Down to its last hits, it keeps out of danger.
    fn recover(&self) -> Option<Errand> {
        let pilot = self.pilot;
        let is_in_danger =
            || self.last == Errand::Hover || pilot.seen().any(Creature::is_hunting_a_witch);
        (pilot.witch.hits <= pilot.skill.retreat_at && is_in_danger()).then_some(Errand::Hover)
    }

    fn attend_the_gig(&self) -> Option<Errand> {
        let gig = self.pilot.night.party().gig();
        gig.filter(|gig| self.holds(gig.area))
            .map(|gig| Errand::Court(gig.area))
    }

    fn relieve(&self, area: AreaId) -> Option<Errand> {
        let mut sieges = self.pilot.night.sieges();
        sieges
            .any(|system| system.area == area)
            .then_some(Errand::Court(area))
    }

    /// It finishes with whoever is in front of it.
    fn fight_on(&self) -> Option<Errand> {
        let pilot = self.pilot;
        let suitor = pilot
            .suitor
            .or_else(|| pilot.night.straggler(pilot.witch))?;
        let (Errand::Court(area) | Errand::Meet(area) | Errand::Relight(area) | Errand::Feed(area)) =
            self.last
        else {
            return None;
        };
        let is_there = pilot.is_at(area, suitor.body.place);
        let is_its_business = suitor.side == Side::Enraged || suitor.home == area;
        (is_there && is_its_business).then_some(Errand::Court(area))
    }

    fn is_within_range(&self, area: AreaId) -> bool {
        let pilot = self.pilot;
        let distance = pilot.stone(area).distance(pilot.here());
        let has_gate = pilot.night.gates().any(|gate| gate == area);
        self.holds(area) && (distance <= pilot.skill.relieves_within || has_gate)
    }

    /// The sieges that it could go to, and where each is.
    fn sieges_in_range(&self) -> impl Iterator<Item = (AreaId, Vec2)> + Clone {
        let sieges = self.pilot.night.sieges();
        let in_range = sieges.filter(|system| self.is_within_range(system.area));
        in_range.map(|system| (system.area, system.place))
    }

    fn relieve_the_worst(&self) -> Option<Errand> {
        self.pilot
            .share_of(self.sieges_in_range())
            .map(Errand::Court)
    }

    /// With no siege of its own, it joins a friend at hers.
    fn lend_a_hand(&self) -> Option<Errand> {
        let (sieges, here) = (self.sieges_in_range(), self.pilot.here());
        nearest(sieges.map(|(area, place)| (area, place.distance(here)))).map(Errand::Court)
    }

    /// The next area along the line, of those at most `ahead` of the pulse, that there is time to reach.
    /// Friends take one each.
    fn court(&self, ahead: u32) -> Option<Errand> {
        let (pilot, wave) = (self.pilot, self.pilot.night.party().wave() as usize);
        let is_too_late = |area: AreaId| {
            area.index() == wave + 1
                && self.countdown() < pilot.skill.too_late
                && self.last != Errand::Court(area)
        };
        let areas = pilot.night.wild_areas().map(|area| area.id);
        let is_won = |area| {
            self.knowledge.chosen_in.contains(&area) && area.index() > pilot.night.last_lit_early()
        };
        let next = areas
            .filter(|&area| !is_too_late(area) && !is_won(area))
            .take(pilot.hands().count())
            .filter(|area| area.index() <= wave + ahead as usize);
        let share = pilot.share_of(next.map(|area| (area, pilot.stone(area))));
        share.map(Errand::Court)
    }

    /// The seconds until the next wave.
    fn countdown(&self) -> f32 {
        let night = self.pilot.night;
        let beat = night.party().next_wave_beat();
        beat.map_or(f32::MAX, |beat| night.clock().seconds_until(beat))
    }

    /// Where the next wave lands, if it brings anybody that the bot means to meet.
    fn coming_stone(&self) -> Option<AreaId> {
        let coming = self.pilot.night.coming_wave()?;
        let is_worth_it =
            coming.has_headliner || (coming.gatecrashers.count > 0 && self.meets_waves());
        (is_worth_it && self.holds(coming.area)).then_some(coming.area)
    }

    fn meet_if_due(&self) -> Option<Errand> {
        /// The seconds that a side errand takes, besides the flying.
        const ERRAND: f32 = 8.0;
        let (pilot, area) = (self.pilot, self.coming_stone()?);
        let flight = pilot.seconds_to(area);
        let is_busy = matches!(self.last, Errand::Quest(_) | Errand::Relight(_))
            && self.spent() < 2.0 * PATIENCE;
        (self.countdown() < flight + ERRAND && !is_busy).then_some(Errand::Meet(area))
    }

    /// With nothing better to do it goes to call the next wave, unless that is too soon, or it brings
    /// nobody and there are stones to light.
    fn meet(&self) -> Option<Errand> {
        let (pilot, night) = (self.pilot, self.pilot.night);
        let coming = night.coming_wave().map(|coming| coming.area);
        let area = coming.filter(|&area| self.holds(area))?;
        let wait = night.clock().seconds_until(night.soonest_wave()?) - pilot.seconds_to(area);
        let is_early = wait > PATIENCE as f32 && self.last != Errand::Meet(area);
        let is_pointless = self.coming_stone().is_none()
            && self.court(night.config.party.waves.lit_ahead).is_some();
        (self.meets_waves() && !is_early && !is_pointless).then_some(Errand::Meet(area))
    }

    fn relight(&self) -> Option<Errand> {
        let pilot = self.pilot;
        if !pilot.skill.habits.calls_drops || pilot.skill.quests_within == 0.0 {
            return None;
        }
        if let (Errand::Relight(_), Some(_)) = (self.last, pilot.witch.rally()) {
            return Some(self.last);
        }
        let systems = pilot.night.party().soundsystems().iter();
        let rubble = systems.filter(|system| system.has_fallen() && system.area != AreaId::HOME);
        let near = rubble.filter(|system| {
            pilot.witch.hype.is_ready(&pilot.night.config) && self.is_within_range(system.area)
        });
        let share = pilot.share_of(near.map(|system| (system.area, system.place)));
        share.map(Errand::Relight)
    }

    fn finish_swapping(&mut self) -> Option<Errand> {
        let Errand::Swap(swap) = self.last else {
            return None;
        };

        if self.pilot.witch.stack.contains(&swap.take) {
            return self.knowledge.swap_back.take().map(Errand::Swap);
        }
        let can_go_on = self.spent() < PATIENCE
            && self
                .pilot
                .night
                .creature(swap.take)
                .is_some_and(is_on_offer);
        self.knowledge.swap_back.take_if(|_| !can_go_on);
        can_go_on.then_some(self.last)
    }

    /// With time in hand before the wave, it goes back for an animal that its stack wants.
    fn recruit(&mut self) -> Option<Errand> {
        let (pilot, wave) = (self.pilot, self.pilot.night.party().wave());
        let has_time = self.countdown() > PATIENCE as f32;
        if !has_time || self.knowledge.content_in == Some(wave) {
            return None;
        }
        let recruit = pilot.best_recruit();
        self.knowledge.content_in = recruit.is_none().then_some(wave);
        recruit.map(|(swap, area)| Errand::Recruit(swap, area))
    }

    fn finish_recruiting(&mut self) -> Option<Errand> {
        let (pilot, Errand::Recruit(swap, _)) = (self.pilot, self.last) else {
            return None;
        };
        if self.spent() >= 2.0 * PATIENCE {
            self.knowledge.content_in = Some(pilot.night.party().wave());
            return None;
        }
        let animal = pilot.night.creature(swap.take);
        animal.is_some_and(is_on_offer).then_some(self.last)
    }

    /// A rune that is at hand is worth a moment, even in a fight.
    fn snatch(&mut self) -> Option<Errand> {
        let pilot = self.pilot;
        let is_at_hand =
            |rune: &&Creature| rune.body.place.distance(pilot.here()) < pilot.skill.sight / 2.0;
        let rune = pilot.best_rune().filter(is_at_hand)?;
        let is_new = pilot.witch.can_act() && self.knowledge.glimpsed_in.insert(rune.home);
        let swap = is_new.then(|| pilot.consider(rune, rune.home))?;
        swap.map(Errand::Swap)
    }

    /// Where it has won an area: it takes or leaves the rune, and then sees to the residents.
    fn tend(&mut self) -> Option<Errand> {
        let pilot = self.pilot;
        let is_settled = pilot.witch.flight == Flight::Ground
            && pilot.suitor.is_none()
            && pilot.night.straggler(pilot.witch).is_none();
        let area = pilot.witch.area.filter(|_| is_settled)?;
        let rune = pilot.best_rune()?;
        if self.knowledge.chosen_in.insert(area)
            && let Some(swap) = pilot.consider(rune, area)
        {
            return Some(Errand::Swap(swap));
        }
        let (habits, night) = (&pilot.skill.habits, pilot.night);
        let is_short = night.party().residents_of(area).count()
            < pilot.skill.lodges.min(night.config.leash.residents.most);
        let has_failed = matches!(self.last, Errand::Swap(_)) && self.spent() >= PATIENCE;
        let is_home =
            night.residence_at(rune.body.place) == Some(area) && night.party().is_playing(area);
        if !(habits.posts && habits.plans_posts && is_short && is_home && self.holds(area))
            || has_failed
        {
            return None;
        }
        // Taking the rune posts one of its own, and taking that one back leaves the local in its place.
        let give = night.offer(pilot.witch, rune).displaces;
        let is_kin = |give| {
            night
                .creature(give)
                .is_some_and(|it| it.species == rune.species && it.level <= rune.level)
        };
        let back = give.filter(|&give| !is_kin(give));
        self.knowledge.swap_back = back.map(|take| Swap {
            take,
            give: Some(rune.id),
        });
        Some(Errand::Swap(Swap {
            take: rune.id,
            give,
        }))
    }

    /// Once in each area that is safe.
    fn feed(&mut self) -> Option<Errand> {
        let pilot = self.pilot;
        let is_safe = |&area: &AreaId| area != AreaId::HOME && !pilot.night.party().is_wild(area);
        let area = pilot
            .witch
            .area
            .filter(is_safe)
            .filter(|_| pilot.witch.flight == Flight::Ground)?;
        let is_feeding =
            self.last == Errand::Feed(area) && self.spent() < pilot.skill.feeding.into();
        let is_hungry = pilot
            .stack()
            .any(|animal| animal.berries_needed(&pilot.night.config).is_some());
        let is_new = self.knowledge.fed_in.replace(area) != Some(area) && pilot.skill.feeding > 0.0;
        (is_hungry && (is_feeding || is_new)).then_some(Errand::Feed(area))
    }

    /// The headliner's dream is worth any detour that it has time for.
    fn bring_the_dream(&self) -> Option<Errand> {
        let (pilot, night) = (self.pilot, self.pilot.night);
        let billed = night.legends().iter().position(|legend| {
            night.party().bill == Some(legend.creature)
                && pilot
                    .stack()
                    .any(|animal| legend.is_dreaming_of(animal.species))
        });
        let errand = billed
            .map(Errand::Quest)
            .filter(|_| pilot.skill.quests_within > 0.0)?;
        let is_last_chance = night
            .coming_wave()
            .is_some_and(|coming| coming.has_headliner);
        let has_time = self.countdown() > 4.0 * PATIENCE as f32 || is_last_chance;
        (has_time || errand == self.last).then_some(errand)
    }

    /// It spends no relic on the headliner, which would only bring another.
    fn quest(&self) -> Option<Errand> {
        let (pilot, night) = (self.pilot, self.pilot.night);
        let is_near = |place: Vec2| place.distance(pilot.here()) <= pilot.skill.quests_within;
        let has_a_relic = night.relics_of(pilot.witch.id).next().is_some();
        let quest = night.legends().iter().position(|legend| {
            let is_billed = night.party().bill == Some(legend.creature);
            let has_its_dream = pilot
                .stack()
                .any(|animal| legend.is_dreaming_of(animal.species));
            let can_please = has_its_dream
                || (has_a_relic && !is_billed && !legend.has_given && !legend.is_awake());
            (legend.is_met || is_billed) && can_please && is_near(legend.circle.centre)
        });
        let relic = night.relics().iter().find_map(|relic| match relic.place {
            RelicPlace::Lying(place) if relic.is_found && is_near(place) => Some(place),
            _ => None,
        });
        let relic = relic.and_then(|place| pilot.share_of([(place, place)].into_iter()));
        quest.map(Errand::Quest).or(relic.map(Errand::Fetch))
    }
}

fn is_on_offer(animal: &Creature) -> bool {
    animal.rune().or(animal.post()).is_some()
}
