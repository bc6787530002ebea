//! What a bot wants in its stack.

use std::collections::BTreeMap;

use coven_core::Seed;

use super::piloting::Pilot;
use crate::config::Worth;
use crate::creature::population;
use crate::motion::nearest;
use crate::{AreaId, Creature, CreatureId, Level, SpeciesId};

/// One animal into the stack, and perhaps one out of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Swap {
    pub take: CreatureId,
    pub give: Option<CreatureId>,
}

/// The map shows the gifts of this many areas ahead.
const AREAS_AHEAD: usize = 3;

impl<'a> Pilot<'a> {
    /// The most grown of the happy animals in sight, and the nearest of those.
    pub fn best_rune(&self) -> Option<&'a Creature> {
        let runes = self
            .seen()
            .filter(|one| one.rune().is_some() && one.level.is_grown());
        let distance = |one: &Creature| one.body.place.distance(self.here());
        runes.max_by(|one, other| {
            one.level
                .cmp(&other.level)
                .then(distance(other).total_cmp(&distance(one)))
        })
    }

    /// The swap that it would make for `rune`, if any.
    pub fn consider(&self, rune: &Creature, area: AreaId) -> Option<Swap> {
        let (swap, gain) = self.best_swap(rune)?;
        let is_a_choice = swap.give.is_some() && self.stack().all(|it| it.species != rune.species);
        let is_wanted = if is_a_choice && !self.skill.habits.chooses_gifts {
            self.luck().numbered(area.index() as u64).unit() < self.skill.whim
        } else {
            gain > f32::from(is_a_choice) * self.night.config.bots.tastes.swap
                || swap.give.is_none()
        };
        is_wanted.then_some(swap)
    }

    /// The animal, of those that it has left behind, that is most worth going back for, and its area.
    ///
    /// The map shows who lives at each stone.
    pub fn best_recruit(&self) -> Option<(Swap, AreaId)> {
        let night = self.night;
        let residents = night.party().residents().iter();
        let residents = residents.filter_map(|it| Some((night.creature(it.animal)?, it.area)));
        let happy = night.creatures().iter().filter(|it| it.rune().is_some());
        let grown = residents
            .chain(happy.map(|it| (it, it.home)))
            .filter(|&(it, area)| it.level == Level::Adult && !night.party().is_wild(area));
        let tastes = &night.config.bots.tastes;
        let offers = grown.filter_map(|(animal, area)| {
            let (swap, gain) = self.best_swap(animal)?;
            let cost = tastes.swap + self.seconds_to(area) * tastes.second;
            (gain > cost).then_some(((swap, area), cost - gain))
        });
        nearest(offers)
    }

    fn luck(&self) -> Seed {
        self.night.island().seed().named("runes")
    }

    /// Whom it would give up for `animal`, and what it would gain by that.
    fn best_swap(&self, animal: &Creature) -> Option<(Swap, f32)> {
        let has_room = self.witch.stack.len() < self.night.slots();
        let kin = self.stack().find(|it| it.species == animal.species);
        let with = |give: Option<CreatureId>| {
            let staying = self.stack().filter(move |it| Some(it.id) != give);
            let worth = self.worth(staying.chain([animal])) - self.worth(self.stack());
            let take = animal.id;
            (Swap { take, give }, worth)
        };
        match kin {
            Some(kin) => (animal.level > kin.level).then(|| with(Some(kin.id))),
            None if has_room => Some(with(None)),
            None => {
                // Between equals it has no favourite.
                let whim = |swap: Swap| {
                    let give = swap.give.map_or(0, CreatureId::number);
                    self.luck()
                        .at(swap.take.number() as i32, give as i32)
                        .unit()
                        / 100.0
                };
                let swaps = self.stack().map(|it| with(Some(it.id)));
                nearest(swaps.map(|(swap, gain)| ((swap, gain), whim(swap) - gain)))
            }
        }
    }

    fn worth(&self, stack: impl Iterator<Item = &'a Creature> + Clone) -> f32 {
        let (habits, tastes) = (&self.skill.habits, &self.night.config.bots.tastes);
        let mut worth = 0.0;
        if habits.chooses_gifts {
            worth += stack
                .clone()
                .map(|animal| self.gift_worth(animal, stack.clone()))
                .sum::<f32>();
            let share = |animal| self.taste(&tastes.volleys, animal).unwrap_or(0.0) / 100.0;
            let wanting: f32 = stack.clone().map(|animal| 1.0 - share(animal)).product();
            worth += tastes.volley * (1.0 - wanting);
        }
        if habits.picks_counters {
            let counters = stack
                .clone()
                .filter(|animal| self.counters_the_set(animal.species));
            // Gatecrashers grow in number through the night.
            let dawn = self.night.config.party.waves.dawn as f32;
            let lateness = (self.night.party().wave() as f32 / dawn).min(1.0);
            let worths = std::iter::successors(Some(tastes.counter * lateness), |last| {
                Some(last * tastes.more_counters)
            });
            worth += worths.take(counters.count()).sum::<f32>();
        }
        let dream = self
            .night
            .headliner()
            .filter(|legend| !legend.is_awake())
            .and_then(|legend| legend.dream);
        let has_dream = self.skill.quests_within > 0.0
            && stack.clone().any(|animal| Some(animal.species) == dream);
        // The young are worth a little less, since they must grow before they sing.
        let adults = stack.filter(|animal| animal.level >= Level::Adult).count();
        worth + f32::from(has_dream) * tastes.dream + adults as f32 / 4.0
    }

    /// What a table of tastes says of its gift.
    fn taste(&self, table: &BTreeMap<String, Worth>, animal: &Creature) -> Option<f32> {
        let gift = self.night.config.species(animal.species).buff.as_ref()?;
        table.get(gift).map(|worth| worth.0)
    }

    /// Its gift, and its half of any duet that it has or soon could.
    fn gift_worth(
        &self,
        animal: &Creature,
        stack: impl Iterator<Item = &'a Creature> + Clone,
    ) -> f32 {
        let config = &self.night.config;
        let tastes = &config.bots.tastes;
        let gift = self.taste(&tastes.gifts, animal).unwrap_or(1.0);
        let duets = config.duets_of(animal.species).map(|(duet, partner)| {
            let id = config
                .all_duets()
                .nth(duet.index())
                .map_or("", |(_, id)| id);
            let worth = tastes.duets.get(id).map_or(1.0, |worth| worth.0);
            let mut ahead = self.night.wild_areas().take(AREAS_AHEAD);
            let is_near = stack.clone().any(|other| other.species == partner)
                || ahead.any(|area| population::native(self.night, area.id) == partner);
            f32::from(is_near) * worth / 2.0
        });
        gift + duets.sum::<f32>()
    }

    /// Whether a species counters the headliner, whose weakness all of its set's gatecrashers share.
    fn counters_the_set(&self, species: SpeciesId) -> bool {
        let coming = self
            .night
            .coming_wave()
            .map(|coming| coming.gatecrashers.species[0]);
        let foe = self
            .night
            .headliner()
            .map(|legend| legend.species)
            .or(coming);
        foe.is_some_and(|foe| self.night.config.counters(species, foe))
    }
}
