//! A bot's plan: what is most worth doing now.

use glam::Vec2;

use super::errand::Errand;
use super::knowledge::Knowledge;
use super::piloting::Pilot;
use crate::motion::nearest_within;
use crate::{AreaId, BotKind, Creature, Side};

/// It gives up any errand but courting after this many seconds, so that nothing can trap it.
const PATIENCE: f64 = 40.0;

pub(super) fn choose(pilot: &Pilot, knowledge: &mut Knowledge, last: Errand) -> Errand {
    let plan = Plan {
        pilot,
        knowledge,
        last,
    };
    let errand = match pilot.kind {
        BotKind::Novice => plan.as_a_novice(),
        _ => plan.with_skill(),
    };
    if errand != last {
        knowledge.began = pilot.now();
    }
    if let Errand::Feed(area) = errand {
        knowledge.fed_in = Some(area);
    }
    errand
}

struct Plan<'a> {
    pilot: &'a Pilot<'a>,
    knowledge: &'a Knowledge,
    last: Errand,
}

impl Plan<'_> {
    fn as_a_novice(&self) -> Errand {
        let pilot = self.pilot;
        let anywhere = || {
            let playing = || pilot.night.party().playing();
            let pick = pilot.whim.named("post").unit() * playing().count() as f32;
            let area = playing().nth(pick as usize)?.area;
            (pilot.carried() >= pilot.skill.carries).then_some(Errand::Garrison(area, 0.0))
        };
        self.unfinished()
            .or_else(anywhere)
            .unwrap_or_else(|| self.court())
    }

    fn with_skill(&self) -> Errand {
        self.recover()
            .or_else(|| self.relieve(AreaId::HOME))
            .or_else(|| self.unfinished())
            .or_else(|| self.relieve_the_nearest())
            .or_else(|| self.feed())
            .or_else(|| self.quest())
            .or_else(|| self.post_the_surplus())
            .or_else(|| self.muster())
            .unwrap_or_else(|| self.court())
    }

    /// The errand in hand, if there is more of it to do.
    fn unfinished(&self) -> Option<Errand> {
        let (pilot, spent) = (self.pilot, self.pilot.now() - self.knowledge.began);
        let is_there = |area| pilot.sees(pilot.stone(area));
        let is_unfinished = match self.last {
            Errand::Court(area) => pilot.suitor(area).is_some() || pilot.recruit().is_some(),
            Errand::Garrison(_, keep) => pilot.carried() > keep,
            Errand::Relieve(area) => {
                let is_on_its_way = pilot.is_worth_holding(area) && !is_there(area);
                pilot.carried() > 0.0 && (pilot.sees_the_enraged() || is_on_its_way)
            }
            Errand::Feed(_) => spent < pilot.skill.feeding.into() && pilot.is_anyone_hungry(),
            Errand::Muster(animal) => pilot
                .night
                .creature(animal)
                .is_some_and(|animal| animal.post().is_some()),
            Errand::Hover | Errand::Quest(_) | Errand::Fetch(_) => false,
        };
        let is_in_time = spent < PATIENCE || matches!(self.last, Errand::Court(_));
        (is_unfinished && is_in_time).then_some(self.last)
    }

    /// Down to its last hits, it keeps out of danger.
    fn recover(&self) -> Option<Errand> {
        let pilot = self.pilot;
        let is_in_danger =
            self.last == Errand::Hover || pilot.seen().any(Creature::is_hunting_a_witch);
        (pilot.witch.hits <= pilot.skill.retreat_at && is_in_danger).then_some(Errand::Hover)
    }

    fn relieve(&self, area: AreaId) -> Option<Errand> {
        let is_needed = self.knowledge.sieges.contains(&area) && self.pilot.carried() > 0.0;
        let is_its_business = area == AreaId::HOME || self.pilot.kind != BotKind::Turtle;
        (is_needed && is_its_business).then_some(Errand::Relieve(area))
    }

    fn relieve_the_nearest(&self) -> Option<Errand> {
        let pilot = self.pilot;
        let sieges = self
            .knowledge
            .sieges
            .iter()
            .map(|&area| (area, pilot.stone(area).distance(pilot.here())));
        self.relieve(nearest_within(pilot.skill.relieves_within, sieges)?)
    }

    /// Once in each area that is safe.
    fn feed(&self) -> Option<Errand> {
        let pilot = self.pilot;
        let area = pilot
            .witch
            .area
            .filter(|&area| area != AreaId::HOME && !pilot.night.party().is_wild(area))?;
        let has_just_won =
            matches!(self.last, Errand::Court(won) | Errand::Relieve(won) if won == area);
        (has_just_won && self.knowledge.fed_in != Some(area) && pilot.is_anyone_hungry())
            .then_some(Errand::Feed(area))
    }

    fn quest(&self) -> Option<Errand> {
        let (pilot, knowledge) = (self.pilot, self.knowledge);
        let is_near = |place: Vec2| place.distance(pilot.here()) <= pilot.skill.quests_within;
        let has_a_relic = pilot.night.relics_of(pilot.witch.id).next().is_some();
        let quest = knowledge.dreams.iter().find(|&(&legend, &dream)| {
            let can_please = has_a_relic || pilot.stack().any(|animal| animal.species == dream);
            can_please && is_near(pilot.night.legends()[legend].circle.centre)
        });
        let errand = quest.map(|(&legend, _)| Errand::Quest(legend));
        errand.or_else(|| {
            knowledge
                .relic
                .filter(|&relic| is_near(relic))
                .map(Errand::Fetch)
        })
    }

    /// What it cannot carry goes where the pulse will next stir up trouble, or for a turtle, home.
    fn post_the_surplus(&self) -> Option<Errand> {
        let pilot = self.pilot;
        let front = pilot
            .next_wild_area()
            .map_or(AreaId::HOME, |wild| AreaId(wild.0 - 1));
        let holds_front = pilot.kind != BotKind::Turtle && pilot.is_worth_holding(front);
        let area = if holds_front { front } else { AreaId::HOME };
        (pilot.carried() >= pilot.skill.carries)
            .then_some(Errand::Garrison(area, pilot.skill.keeps))
    }

    /// With too small a posse it fetches the nearest guard that has nothing to do.
    fn muster(&self) -> Option<Errand> {
        let pilot = self.pilot;
        let is_short =
            matches!(self.last, Errand::Muster(_)) && pilot.carried() < pilot.skill.keeps;
        if !is_short && pilot.carried() >= pilot.skill.keeps / 2.0 {
            return None;
        }
        let creatures = pilot.night.creatures().iter();
        let posts = creatures.filter_map(|guard| Some((guard.id, self.idle_post(guard)?)));
        let distances = posts.map(|(guard, post)| (guard, post.distance(pilot.here())));
        nearest_within(pilot.skill.relieves_within, distances).map(Errand::Muster)
    }

    /// Where `guard` is posted, if it is a fighter of hers that is not needed there.
    fn idle_post(&self, guard: &Creature) -> Option<Vec2> {
        let pilot = self.pilot;
        let is_hers = matches!(guard.side, Side::Leashed(leash) if leash.witch == pilot.witch.id);
        let post = guard.post().filter(|_| is_hers && guard.is_fighter())?;
        let area = pilot.night.island().area_at(post);
        let is_kept_home = area == Some(AreaId::HOME) && pilot.kind == BotKind::Turtle;
        let is_besieged = area.is_some_and(|area| self.knowledge.sieges.contains(&area));
        (!is_kept_home && !is_besieged).then_some(post)
    }

    /// The next area along the line that there is still time to reach.
    fn court(&self) -> Errand {
        let (pilot, party) = (self.pilot, self.pilot.night.party());
        let countdown = party
            .next_wave_beat()
            .map(|beat| pilot.night.clock().seconds_until(beat));
        let is_too_late = |area: AreaId| {
            area.index() == party.wave() as usize + 1
                && countdown.is_some_and(|seconds| seconds < pilot.skill.too_late)
                && self.last != Errand::Court(area)
        };
        let mut areas = pilot.night.wild_areas().map(|area| area.id);
        let next = areas.find(|&area| !is_too_late(area));
        next.map_or(Errand::Relieve(AreaId::HOME), Errand::Court)
    }
}
