//! Relics: giant half-buried bottles, whose sigils make a legend happy.

use coven_core::Stream;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::motion::scatter;
use crate::{AreaId, Night, WitchId};

/// A relic, by its position in [`Night::relics`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RelicId(pub(crate) u8);

impl RelicId {
    /// Its position.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// One relic.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Relic {
    /// Its id.
    pub id: RelicId,
    /// Where its bottle stands, for good.
    pub bottle: Vec2,
    /// Where its sigil is.
    pub place: RelicPlace,
    /// Whether a witch has come near its bottle.
    pub is_found: bool,
}

/// Where a relic's sigil is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum RelicPlace {
    /// On the ground, to be picked up.
    Lying(Vec2),
    /// Over a witch's hat.
    Carried(WitchId),
    /// In a legend's circle, spent.
    Given(Vec2),
}

impl Night {
    /// Every relic.
    pub fn relics(&self) -> &[Relic] {
        &self.state.relics
    }

    /// The relics that a witch carries.
    pub fn relics_of(&self, witch: WitchId) -> impl Iterator<Item = &Relic> {
        self.relics()
            .iter()
            .filter(move |relic| relic.place == RelicPlace::Carried(witch))
    }
}

/// One just inside home's edge, and the rest far out, as many as there is room for.
pub(crate) fn bury_relics(night: &mut Night) {
    const TRIES: usize = 500;
    let (config, island) = (night.config.clone(), night.state.island.clone());
    let knobs = &config.legends.relics;
    let mut random = Stream::new(island.seed(), "relics");
    let outward = scatter(&mut random, [1.0, 1.0]);
    let walk = (0..).map(|metres| outward * (config.island.home.speaker_ring + metres as f32));
    let edge = walk
        .take_while(|&place| island.area_at(place) == Some(AreaId::HOME))
        .last();
    let near_home = edge.map(|edge| edge - outward * 2.0 * knobs.sigil_offset);
    let far_out = (0..TRIES).map(|_| scatter(&mut random, [knobs.beyond, island.extent()]));
    for bottle in near_home.into_iter().chain(far_out) {
        let is_apart = night
            .relics()
            .iter()
            .all(|other| other.bottle.distance(bottle) >= knobs.apart);
        let is_open = island.area_at(bottle).is_some() && night.legend_at(bottle).is_none();
        if is_apart && is_open && night.relics().len() < knobs.count.into() {
            bury_relic(night, bottle);
        }
    }
}

pub(crate) fn bury_relic(night: &mut Night, bottle: Vec2) {
    let sigil = bottle + Vec2::Y * night.config.legends.relics.sigil_offset;
    let id = RelicId(night.relics().len() as u8);
    night.state.relics.push(Relic {
        id,
        bottle,
        place: RelicPlace::Lying(sigil),
        is_found: false,
    });
}

/// When she is knocked out or leaves, her relics fall where she is.
pub(crate) fn drop_relics(night: &mut Night, witch: WitchId) {
    let here = night.witch(witch).body.place;
    for relic in &mut night.state.relics {
        if relic.place == RelicPlace::Carried(witch) {
            relic.place = RelicPlace::Lying(here);
        }
    }
}
