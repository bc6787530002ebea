//! The board that is being played, and all that ends with it.

use serde::{Deserialize, Serialize};

use crate::grid::Cells;
use crate::{Cell, Fixture, Ghost, Id, Monster, Terrain};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Floor {
    pub number: u32,
    pub kind: FloorKind,
    pub omen: Option<Id>,
    pub ground: Cells,
    pub seen: Cells,
    /// Sacred, ice and swamp.
    pub terrain: [Cells; 3],
    pub fixtures: Vec<(Cell, Fixture)>,
    /// Oldest first. The dead stay until the end of the turn, so that no index moves within one.
    pub monsters: Vec<Monster>,
    pub pieces: u32,
    pub since_stairs: u32,
    pub tattooists: u32,
    pub wanderers: u32,
    /// Whether a ghost has yet to ride.
    pub is_haunted: bool,
    /// Whose ghost, if it has a name.
    pub ghost: Option<Ghost>,
    /// A captive who has yet to land.
    pub captive: Option<Id>,
    pub guards: Vec<u32>,
    pub braziers_lit: u32,
    /// Bosses that have done what they do at half health.
    pub roused: Vec<u32>,
    /// The percent of attack that kills have added.
    pub momentum: u32,
    pub wards_spent: u32,
    pub dodges_spent: u32,
    /// What has served its turn on this visit to the waystation.
    pub served: Vec<Fixture>,
    pub sold: Vec<Id>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FloorKind {
    #[default]
    Falling,
    Finale,
    Duel(Claims),
    Waystation,
}

/// How a duel stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Claims {
    pub hero: Cells,
    pub boss: Cells,
    pub is_walled: bool,
    /// Pieces in a row that had no place to go.
    pub crumbled: u32,
}

impl Floor {
    pub const TERRAINS: [Terrain; 3] = [Terrain::Sacred, Terrain::Ice, Terrain::Swamp];

    pub fn fixture(&self, cell: Cell) -> Option<Fixture> {
        let found = self.fixtures.iter().find(|(place, _)| *place == cell);
        found.map(|&(_, fixture)| fixture)
    }

    pub fn set_fixture(&mut self, cell: Cell, fixture: Option<Fixture>) {
        self.fixtures.retain(|(place, _)| *place != cell);
        self.fixtures.extend(fixture.map(|fixture| (cell, fixture)));
    }

    pub fn count_of(&self, is_wanted: impl Fn(Fixture) -> bool) -> u32 {
        let wanted = self.fixtures.iter().filter(|&&(_, it)| is_wanted(it));
        wanted.count() as u32
    }

    pub fn is(&self, terrain: Terrain, cell: Cell) -> bool {
        self.terrain[terrain as usize].has(cell)
    }

    pub fn terrain_at(&self, cell: Cell) -> Option<Terrain> {
        Self::TERRAINS.into_iter().find(|&it| self.is(it, cell))
    }

    /// Whether it has no terrain, and nothing that terrain skips.
    pub fn is_bare(&self, cell: Cell) -> bool {
        self.terrain_at(cell).is_none() && !self.fixture(cell).is_some_and(Fixture::sheds_terrain)
    }

    /// Covers a cell, if it is bare.
    pub fn lay(&mut self, terrain: Terrain, cell: Cell) {
        if self.is_bare(cell) {
            self.terrain[terrain as usize].add(cell);
        }
    }

    /// Each monster that is alive, with its index.
    pub fn living(&self) -> impl Iterator<Item = (usize, &Monster)> {
        self.monsters.iter().enumerate().filter(|(_, it)| it.hp > 0)
    }

    pub fn monster_at(&self, cell: Cell) -> Option<usize> {
        let found = self.living().find(|(_, monster)| monster.cell == cell);
        found.map(|(index, _)| index)
    }

    pub fn claims(&self) -> Option<&Claims> {
        match &self.kind {
            FloorKind::Duel(claims) => Some(claims),
            _ => None,
        }
    }

    pub fn claims_mut(&mut self) -> Option<&mut Claims> {
        match &mut self.kind {
            FloorKind::Duel(claims) => Some(claims),
            _ => None,
        }
    }
}
