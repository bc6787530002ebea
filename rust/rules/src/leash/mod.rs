//! The sigil button: her hat, the stack over it, and posting animals.

mod berries;
mod load;
mod posse;

use glam::Vec2;

use crate::motion::nearest_within;
use crate::{
    Button, Controls, Creature, CreatureId, Happening, Leash, LegendState, Night, Relic, RelicId,
    RelicPlace, Side, Witch, WitchId, legend,
};
pub(crate) use berries::Berries;
pub use berries::{Bush, BushId};
pub(crate) use load::weigh;

/// What the sigil button will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SigilAction {
    /// Pick up her lost hat.
    TakeHat,
    /// Pick up a relic.
    TakeRelic(RelicId),
    /// Set a relic down in this circle, making its legend happy.
    GiveRelic(RelicId),
    /// Pick up the placed sigil of this animal.
    TakeSigil(CreatureId),
    /// Pick up the rune of this happy animal, leashing it.
    TakeRune(CreatureId),
    /// Set down the top sigil, posting this animal here.
    Post(CreatureId),
    /// Nothing: the top sigil would be too near another.
    TooCrowded,
}

impl Night {
    /// What the sigil button would do for this witch now: the first thing that applies.
    pub fn sigil_action(&self, id: WitchId) -> Option<SigilAction> {
        let witch = self.witch(id);
        if !witch.can_act() {
            return None;
        }
        self.picking_up(witch).or_else(|| self.setting_down(witch))
    }

    fn picking_up(&self, witch: &Witch) -> Option<SigilAction> {
        let (config, here) = (&self.config, witch.body.place);
        let is_within = |reach, place: Vec2| place.distance(here) <= reach;
        let is_at_hand = |relic: &&Relic| match relic.place {
            RelicPlace::Lying(place) => is_within(config.legends.relics.reach, place),
            RelicPlace::Carried(_) | RelicPlace::Given(_) => false,
        };
        let hat_reach = config.witch.knockout.hat_reach;
        if witch.lost_hat.is_some_and(|hat| is_within(hat_reach, hat)) {
            return Some(SigilAction::TakeHat);
        }
        if let Some(relic) = self.relics().iter().find(is_at_hand) {
            return Some(SigilAction::TakeRelic(relic.id));
        }
        if let Some(guard) = self.nearest_mark(here, config.leash.sigil_reach, Creature::post) {
            return Some(SigilAction::TakeSigil(guard));
        }
        let happy = self.nearest_mark(here, config.leash.rune_reach, Creature::rune);
        happy.map(SigilAction::TakeRune)
    }

    /// In a circle, the animal of the dream comes first, then a relic, then any other animal.
    fn setting_down(&self, witch: &Witch) -> Option<SigilAction> {
        let (here, top) = (witch.body.place, witch.stack.last().copied());
        let legend = self.legend_at(here);
        let is_dreamt_of = |&top: &CreatureId| {
            legend.is_some_and(|legend| legend.is_dreaming_of(self.state.creatures[top].species))
        };
        let wants_a_relic = legend.is_some_and(|legend| legend.state != LegendState::Happy);
        let relic = self.relics_of(witch.id).next().filter(|_| wants_a_relic);
        let post =
            |top| match self.nearest_mark(here, self.config.leash.sigil_spacing, Creature::post) {
                Some(_) => SigilAction::TooCrowded,
                None => SigilAction::Post(top),
            };
        top.filter(is_dreamt_of)
            .map(post)
            .or_else(|| relic.map(|relic| SigilAction::GiveRelic(relic.id)))
            .or_else(|| top.map(post))
    }

    /// The creature whose sigil or rune, as `mark` finds it, is nearest and within `reach`.
    fn nearest_mark(
        &self,
        here: Vec2,
        reach: f32,
        mark: fn(&Creature) -> Option<Vec2>,
    ) -> Option<CreatureId> {
        let creatures = self.state.creatures.stirring().iter();
        let distances =
            creatures.filter_map(|creature| Some((creature.id, mark(creature)?.distance(here))));
        nearest_within(reach, distances)
    }
}

pub(crate) fn work_sigils(night: &mut Night, id: WitchId, controls: Controls) {
    if controls.has(Button::Cycle) {
        cycle(night, id);
    }
    if !controls.has(Button::Sigil) {
        return;
    }
    let here = night.witch(id).body.place;
    let happening = match night.sigil_action(id) {
        Some(SigilAction::TakeHat) => {
            night.state.witches[id.index()].lost_hat = None;
            Happening::HatFound { witch: id }
        }
        Some(SigilAction::TakeRelic(relic)) => {
            night.state.relics[relic.index()].place = RelicPlace::Carried(id);
            Happening::RelicTaken { relic, by: id }
        }
        Some(SigilAction::GiveRelic(relic)) => {
            legend::give_relic(night, id, relic);
            Happening::RelicGiven { relic, by: id }
        }
        Some(SigilAction::TakeSigil(animal) | SigilAction::TakeRune(animal)) => {
            night.state.witches[id.index()].stack.push(animal);
            Happening::Leashed {
                animal: tie(night, animal, id, None).who(),
                by: id,
            }
        }
        Some(SigilAction::Post(animal)) => {
            night.state.witches[id.index()].stack.pop();
            legend::fulfil_dream(night, id, animal);
            Happening::Posted {
                animal: tie(night, animal, id, Some(here)).who(),
                by: id,
            }
        }
        Some(SigilAction::TooCrowded) | None => Happening::Refused { witch: id },
    };
    night.events.push(happening.at(here));
}

fn cycle(night: &mut Night, id: WitchId) {
    let Witch { stack, body, .. } = &mut night.state.witches[id.index()];
    if stack.len() > 1 {
        stack.rotate_left(1);
        night
            .events
            .push(Happening::Cycled { witch: id }.at(body.place));
    }
}

/// On a knockout, each carried sigil drops where its animal stands. They are still hers.
pub(crate) fn drop_stack(night: &mut Night, id: WitchId) {
    while let Some(animal) = night.state.witches[id.index()].stack.pop() {
        let place = night.state.creatures[animal].body.place;
        tie(night, animal, id, Some(place));
    }
}

fn tie(night: &mut Night, animal: CreatureId, witch: WitchId, post: Option<Vec2>) -> &Creature {
    let creature = &mut night.state.creatures[animal];
    let travelling = creature.is_travelling();
    creature.side = Side::Leashed(Leash {
        witch,
        post,
        travelling,
    });
    creature
}
