//! The sigil button: her hat, the stack over it, and posting animals.

use glam::Vec2;

use crate::motion::nearest;
use crate::{
    Button, Controls, Creature, CreatureId, Happening, Leash, Night, Side, Witch, WitchId,
};

/// What the sigil button will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SigilAction {
    /// Pick up her lost hat.
    TakeHat,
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
        let knobs = &self.config.leash;
        let here = witch.body.place;
        let within = |reach: f32, place_of: fn(&Creature) -> Option<Vec2>| {
            let distances = self
                .creatures()
                .iter()
                .filter_map(|creature| Some((creature.id, place_of(creature)?.distance(here))));
            nearest(distances.filter(|&(_, distance)| distance <= reach))
        };
        let hat = witch
            .lost_hat
            .filter(|hat| hat.distance(here) <= self.config.witch.knockout.hat_reach);
        let post = |&top| match within(knobs.sigil_spacing, Creature::post) {
            Some(_) => SigilAction::TooCrowded,
            None => SigilAction::Post(top),
        };
        hat.map(|_| SigilAction::TakeHat)
            .or_else(|| within(knobs.sigil_reach, Creature::post).map(SigilAction::TakeSigil))
            .or_else(|| within(knobs.rune_reach, Creature::rune).map(SigilAction::TakeRune))
            .or_else(|| witch.stack.last().map(post))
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
            Happening::HatFound(id)
        }
        Some(SigilAction::TakeSigil(animal) | SigilAction::TakeRune(animal)) => {
            night.state.witches[id.index()].stack.push(animal);
            Happening::Leashed(tie(night, animal, id, None).who())
        }
        Some(SigilAction::Post(animal)) => {
            night.state.witches[id.index()].stack.pop();
            Happening::Posted(tie(night, animal, id, Some(here)).who())
        }
        Some(SigilAction::TooCrowded) | None => Happening::Refused(id),
    };
    night.events.push(happening.at(here));
}

fn cycle(night: &mut Night, id: WitchId) {
    let Witch { stack, body, .. } = &mut night.state.witches[id.index()];
    if stack.len() > 1 {
        stack.rotate_left(1);
        night.events.push(Happening::Cycled(id).at(body.place));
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
    creature.change_side(Side::Leashed(Leash {
        witch,
        post,
        travelling,
    }));
    creature
}
