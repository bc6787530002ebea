//! Which bushes bear a berry.

use coven_core::{Seed, Stream};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{AreaId, Config, Island, Night};

/// A berry bush.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BushId {
    pub(crate) area: AreaId,
    pub(crate) index: u8,
}

/// A berry bush, as it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bush {
    /// Its id.
    pub id: BushId,
    /// Where it grows.
    pub place: Vec2,
    /// Whether it bears a berry.
    pub is_ripe: bool,
    /// Its own seed, from which to choose how it looks.
    pub seed: Seed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Berries {
    /// For each area, a bit for each bush.
    pub ripe: Vec<u64>,
    pub random: Stream,
}

impl Berries {
    pub fn new(island: &Island, config: &Config) -> Self {
        let [fewest, most] = config.leash.berries.ripe.map(|count| count as usize);
        let mut berries = Self {
            ripe: vec![0; island.areas().len()],
            random: Stream::new(island.seed(), "berries"),
        };
        for area in island.areas() {
            for _ in 0..fewest + berries.random.below(most - fewest + 1) {
                berries.ripen_one(area.id, island);
            }
        }
        berries
    }

    pub fn is_ripe(&self, bush: BushId) -> bool {
        self.ripe[bush.area.index()] & 1 << bush.index != 0
    }

    /// A ripe bush within `reach` of either of two places that are near each other.
    pub fn ripe_near(&self, island: &Island, places: [Vec2; 2], reach: f32) -> Option<BushId> {
        let is_near = |bush| {
            places
                .iter()
                .any(|place| place.distance(island.bush(bush)) <= reach)
        };
        island
            .bushes_of(island.area_at(places[0])?)
            .find(|&bush| self.is_ripe(bush) && is_near(bush))
    }

    /// Takes a berry, and grows another elsewhere in its area.
    pub fn pick(&mut self, bush: BushId, island: &Island) {
        self.ripen_one(bush.area, island);
        self.ripe[bush.area.index()] &= !(1 << bush.index);
    }

    fn ripen_one(&mut self, area: AreaId, island: &Island) {
        let ripe = self.ripe[area.index()];
        let bare = || {
            island
                .bushes_of(area)
                .filter(move |bush| ripe & 1 << bush.index == 0)
        };
        if let Some(bush) = bare().nth(self.random.below(bare().count())) {
            self.ripe[area.index()] |= 1 << bush.index;
        }
    }
}

impl Night {
    /// An area's berry bushes. Home has none.
    pub fn bushes_of(&self, area: AreaId) -> impl Iterator<Item = Bush> {
        self.island().bushes_of(area).map(|id| Bush {
            id,
            place: self.island().bush(id),
            is_ripe: self.state.berries.is_ripe(id),
            seed: self
                .island()
                .seed()
                .at(id.area.index() as i32, id.index.into()),
        })
    }
}
