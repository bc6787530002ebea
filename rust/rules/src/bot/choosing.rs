//! What a bot wants in its stack.

use super::piloting::Pilot;
use crate::creature::population;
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
        let swap = |give| Swap {
            take: rune.id,
            give,
        };
        if let Some(kin) = self.stack().find(|animal| animal.species == rune.species) {
            return (rune.level > kin.level).then(|| swap(Some(kin.id)));
        }
        if self.witch.stack.len() < self.night.slots() {
            return Some(swap(None));
        }
        let luck = self
            .night
            .island()
            .seed()
            .named("runes")
            .numbered(area.index() as u64);
        let with = |out: &Creature| {
            let id = out.id;
            let whim = if self.skill.habits.chooses_gifts {
                0.0
            } else {
                luck.numbered(id.number().into()).unit()
            };
            (
                id,
                self.worth(
                    self.stack()
                        .filter(move |animal| animal.id != id)
                        .chain([rune]),
                ) + whim,
            )
        };
        let (give, worth) = self
            .stack()
            .map(with)
            .max_by(|one, other| one.1.total_cmp(&other.1))?;
        let is_wanted = match self.skill.habits.chooses_gifts {
            true => worth > self.worth(self.stack()),
            false => luck.unit() < 0.5,
        };
        is_wanted.then(|| swap(Some(give)))
    }

    fn worth(&self, stack: impl Iterator<Item = &'a Creature> + Clone) -> f32 {
        let (habits, tastes) = (&self.skill.habits, &self.night.config.bots.tastes);
        let mut worth = 0.0;
        if habits.chooses_gifts {
            worth += stack
                .clone()
                .map(|animal| self.gift_worth(animal, stack.clone()))
                .sum::<f32>();
        }
        if habits.picks_counters {
            let counters = stack
                .clone()
                .filter(|animal| self.counters_the_set(animal.species));
            let worths = std::iter::successors(Some(tastes.counter), |last| {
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
        worth + f32::from(has_dream) * tastes.dream
    }

    /// Its gift, and its half of any duet that it has or soon could.
    fn gift_worth(
        &self,
        animal: &Creature,
        stack: impl Iterator<Item = &'a Creature> + Clone,
    ) -> f32 {
        let config = &self.night.config;
        let tastes = &config.bots.tastes;
        let gift = config
            .all_buffs()
            .find(|&(buff, _)| config.buff_of(animal.species) == Some(buff));
        let gift = gift.map_or(0.0, |(_, id)| {
            tastes.gifts.get(id).map_or(1.0, |worth| worth.0)
        });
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
        // The young are worth a little less, since they must grow before they sing.
        gift + duets.sum::<f32>() + f32::from(animal.level >= Level::Adult) / 4.0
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
