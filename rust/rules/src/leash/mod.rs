//! The sigil button: her hat, the stack over it, posting animals, gates, and calling a wave.

mod berries;
mod posse;
mod residents;
mod stack;
mod tether;

use glam::Vec2;

use crate::motion::nearest;
use crate::{
    AreaId, Button, Controls, Creature, CreatureId, Happening, Legend, Night, Relic, RelicId,
    RelicPlace, Witch, WitchId, gifts, legend, party, witch,
};
pub(crate) use berries::Berries;
pub use berries::{Bush, BushId};
pub use residents::Resident;
pub(crate) use residents::{feed_residents, move_in, move_out};
pub use stack::Offer;
pub(crate) use stack::post_the_stack;
pub(crate) use tether::hold_fast;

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
    /// Call the coming wave, at its stone.
    CallWave,
    /// Go through the gate of this area.
    Gate(AreaId),
    /// Nothing: the top sigil would be too near another.
    TooCrowded,
}

impl Night {
    /// What the sigil button would do for this witch now: the first thing that applies.
    pub fn sigil_action(&self, id: WitchId) -> Option<SigilAction> {
        let witch = self.witch(id);
        if !witch.can_act() {
            return self.gate_ahead(witch).map(SigilAction::Gate);
        }
        self.at_hand(witch).or_else(|| self.setting_down(witch))
    }

    fn at_hand(&self, witch: &Witch) -> Option<SigilAction> {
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
        let marks = self.stirring_creatures().iter().filter_map(|animal| {
            let (action, mark, reach) = match (animal.post(), animal.rune()) {
                (Some(post), _) => (
                    SigilAction::TakeSigil(animal.id),
                    post,
                    config.leash.sigil_reach,
                ),
                (_, rune) => (
                    SigilAction::TakeRune(animal.id),
                    rune?,
                    config.leash.rune_reach,
                ),
            };
            is_within(reach, mark).then(|| (action, mark.distance(here)))
        });
        // The happy crowd round a stone, so it is one more mark among theirs.
        let stone = self.gap_to_calling(witch);
        nearest(marks.chain(stone.map(|gap| (SigilAction::CallWave, gap))))
    }

    /// In a circle, the animal of the dream comes first, then a relic, then any other animal.
    fn setting_down(&self, witch: &Witch) -> Option<SigilAction> {
        let (here, top) = (witch.body.place, witch.stack.last().copied());
        let legend = self.legend_at(here);
        let is_dreamt_of = |&top: &CreatureId| {
            legend.is_some_and(|legend| legend.is_dreaming_of(self.state.creatures[top].species))
        };
        let wants_a_relic = legend.is_some_and(Legend::would_take_a_relic);
        let relic = self.relics_of(witch.id).next().filter(|_| wants_a_relic);
        let mut sigils = self.stirring_creatures().iter().filter_map(Creature::post);
        let is_crowded = self.residence_at(here).is_none()
            && sigils.any(|sigil| sigil.distance(here) <= self.config.leash.sigil_spacing);
        let post = |top| match is_crowded {
            true => SigilAction::TooCrowded,
            false => SigilAction::Post(top),
        };
        top.filter(is_dreamt_of)
            .map(post)
            .or_else(|| relic.map(|relic| SigilAction::GiveRelic(relic.id)))
            .or_else(|| top.map(post))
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
            stack::take(night, id, animal);
            return gifts::reckon_gifts(night, id);
        }
        Some(SigilAction::Post(animal)) => {
            stack::post(night, id, animal, here);
            return gifts::reckon_gifts(night, id);
        }
        Some(SigilAction::CallWave) => {
            party::call_wave(night, id);
            Happening::WaveCalled { by: id }
        }
        Some(SigilAction::Gate(to)) => {
            witch::enter_gate(night, id, to);
            Happening::Gated { witch: id, to }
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
