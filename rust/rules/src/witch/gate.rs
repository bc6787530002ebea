//! Gates: from the treetops, straight to a soundsystem that has a resident.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Flight, Witch, WitchId};
use crate::motion::{GOLDEN_ANGLE, direction, nearest};
use crate::{AreaId, Body, Happening, Night, STEP};

/// Her way through a gate.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Passage {
    /// Where she set off.
    pub from: Vec2,
    /// Where she will land.
    pub to: Vec2,
    /// The beat on which she set off.
    pub leaves: f64,
    /// The bar line on which she arrives.
    pub arrives: f64,
}

impl Passage {
    /// How far through it she is on `beat`, from 0 to 1.
    pub fn progress(&self, beat: f64) -> f32 {
        ((beat - self.leaves) / (self.arrives - self.leaves).max(f64::EPSILON)).clamp(0.0, 1.0)
            as f32
    }
}

impl Night {
    /// Home, and each area whose soundsystem plays and has a resident.
    pub fn gates(&self) -> impl Iterator<Item = AreaId> {
        let party = self.party();
        let playing = party.playing().map(|system| system.area);
        let lived_in = playing
            .filter(|&area| area != AreaId::HOME && party.residents_of(area).next().is_some());
        (!party.is_over())
            .then_some(AreaId::HOME)
            .into_iter()
            .chain(lived_in)
    }

    /// The gate that she is heading for, if she is aloft.
    pub(crate) fn gate_ahead(&self, witch: &Witch) -> Option<AreaId> {
        if witch.flight != Flight::Aloft || witch.passage.is_some() || !witch.presence.is_here() {
            return None;
        }
        let (knobs, here) = (&self.config.leash.gates, witch.body.place);
        let front = self.front();
        nearest(self.gates().filter_map(|area| {
            let stone = self.island().area(area).stone;
            let way = direction(here, stone);
            let off = libm::atan2f(witch.facing.perp_dot(way), witch.facing.dot(way))
                .abs()
                .to_degrees();
            let is_pointed_to =
                Some(area) == front || self.sieges().any(|system| system.area == area);
            let is_ahead = off <= knobs.within && here.distance(stone) >= knobs.beyond;
            is_ahead.then_some((area, off - f32::from(is_pointed_to) * knobs.favour))
        }))
    }
}

pub(crate) fn enter_gate(night: &mut Night, id: WitchId, area: AreaId) {
    let knobs = &night.config.leash.gates;
    let passage = Passage {
        from: night.witch(id).body.place,
        to: night.island().area(area).stone + Vec2::Y * knobs.lands,
        leaves: night.clock().beat(),
        arrives: night.clock().bar_line_after(knobs.lead),
    };
    night.state.witches[id.index()].passage = Some(passage);
}

pub(crate) fn pass_through(night: &mut Night, id: WitchId) {
    let state = &mut night.state;
    let witch = &mut state.witches[id.index()];
    let Some(passage) = witch.passage else {
        return;
    };
    let progress = passage.progress(state.clock.beat());
    let place = passage
        .from
        .lerp(passage.to, progress * progress * (3.0 - 2.0 * progress));
    witch.body.velocity = (place - witch.body.place) / STEP;
    witch.body.advance(Vec2::ZERO, STEP);
    if progress < 1.0 {
        return;
    }
    (witch.passage, witch.flight, witch.boost) = (None, Flight::Landing(1.0), 0.0);
    witch.body.velocity = Vec2::ZERO;
    if !witch.presence.is_here() {
        // No later step will finish this one's move.
        witch.body = Body::at(witch.body.place);
    }
    for (rank, &animal) in witch.stack.iter().enumerate() {
        let round = Vec2::from_angle(rank as f32 * GOLDEN_ANGLE) * night.config.leash.clear_of_her;
        state.creatures[animal].body = Body::at(passage.to + round);
    }
    night
        .events
        .push(Happening::Landed { witch: id }.at(passage.to));
}
