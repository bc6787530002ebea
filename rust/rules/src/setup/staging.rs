//! Stages an arena round the first runestone of an otherwise empty island, and judges it.

use glam::Vec2;
use serde::Serialize;

use super::arena::{Group, Role};
use super::{Arena, SetupError};
use crate::creature::{Haunt, population};
use crate::{
    AreaId, Body, Circle, CreatureId, Flight, LegendState, Level, Night, Side, SpeciesId, WitchId,
    legend,
};

const STAGE: AreaId = AreaId(1);
/// An arena's text cannot say whose a leashed animal is.
const KEEPER: WitchId = WitchId::FIRST;

/// How a staged fight ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Nothing hostile is left standing.
    Won,
    /// All of her side are beaten, or if she had none, she has been knocked out.
    Lost,
}

/// Her side stands to the west, with her at its front, and the other to the east.
pub(crate) fn stage(night: &mut Night, arena: &Arena) -> Result<(), SetupError> {
    let cast = arena.cast(&night.config)?;
    let stone = night.island().area(STAGE).stone;
    let half_way = Vec2::X * night.config.party.arena.apart / 2.0;
    for witch in &mut night.state.witches {
        (witch.body, witch.flight) = (Body::at(stone - half_way), Flight::Ground);
    }
    for (is_hers, offset) in [(true, -half_way), (false, half_way)] {
        let groups = cast.iter().filter(|group| group.role.is_hers() == is_hers);
        let members: Vec<_> = groups.flat_map(|group| vec![group; group.count]).collect();
        for (index, group) in members.iter().enumerate() {
            let place = stone + offset + in_ranks(index, members.len(), offset.x.signum());
            let id = enter(night, group, place);
            if group.level == Level::Legend {
                let dream = cast
                    .iter()
                    .map(|other| other.species)
                    .find(|&other| other != group.species);
                enthrone(night, id, group.role, dream);
            }
        }
    }
    if cast.iter().any(|group| group.level == Level::Legend) {
        legend::bury_relic(night, stone - half_way + Vec2::Y * 4.0);
    }
    Ok(())
}

/// The place of one of `count` in a square block that stretches `backward` from the front.
fn in_ranks(index: usize, count: usize, backward: f32) -> Vec2 {
    const SPACING: f32 = 4.5;
    let files = (count - 1).isqrt() + 1;
    let across = (index % files) as f32 - (files - 1) as f32 / 2.0;
    Vec2::new((index / files) as f32 * backward, across) * SPACING
}

fn enter(night: &mut Night, group: &Group<SpeciesId>, place: Vec2) -> CreatureId {
    let id = population::add(night, group.species, group.level, STAGE, place);

    let creature = &mut night.state.creatures[id];
    creature.haunt = Haunt::at(place);
    creature.side = match group.role {
        Role::Posted => Side::leashed(KEEPER, Some(place)),
        Role::Following => Side::leashed(KEEPER, None),
        Role::Happy => Side::Happy,
        Role::Enraged if group.level != Level::Legend => Side::Enraged,
        Role::Wild | Role::Enraged => Side::Wild,
    };
    if group.role == Role::Following {
        night.state.witches[KEEPER.index()].stack.push(id);
    }
    id
}

fn enthrone(night: &mut Night, id: CreatureId, role: Role, dream: Option<SpeciesId>) {
    let creature = &night.state.creatures[id];
    let circle = Circle::for_legend(creature.species, creature.body.place, &night.config);
    let state = match role {
        Role::Wild => LegendState::Asleep,
        Role::Enraged => LegendState::Angry,
        _ => LegendState::Happy,
    };
    legend::enthrone(night, id, circle, state, dream);
}

impl Night {
    /// How a staged fight ended; `None` while it goes on, and in an ordinary night.
    pub fn verdict(&self) -> Option<Verdict> {
        let had_help = self.setup().arena.as_ref()?.has_fighters_for_her();
        let is_any_left = |is_hostile: bool| {
            let mut fighters = self.creatures().iter().filter(|one| one.is_fighter());
            fighters.any(|one| one.side.is_hostile() == is_hostile)
        };
        let is_lost = if had_help {
            !is_any_left(false)
        } else {
            let fewest = self.present_witches().map(|witch| witch.knockouts).min();
            fewest.is_some_and(|knockouts| knockouts > 0)
        };
        match (is_any_left(true), is_lost) {
            (false, _) => Some(Verdict::Won),
            (true, true) => Some(Verdict::Lost),
            (true, false) => None,
        }
    }
}
