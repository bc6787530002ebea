//! What may lie or stand on a cell of floor, monsters apart.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Id;

/// What a cell of floor is covered with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    /// Waiting here heals more.
    Sacred,
    /// Whoever steps here slides on.
    Ice,
    /// Monsters here are hurt each turn.
    Swamp,
}

impl Terrain {
    /// The name of its sprite.
    pub fn sprite(self) -> &'static str {
        match self {
            Self::Sacred => "terrain_sacred",
            Self::Ice => "terrain_ice",
            Self::Swamp => "terrain_swamp",
        }
    }
}

/// What a stone covers its cell with as it lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Laid {
    /// The biome's terrain, or an omen's.
    Terrain(Terrain),
    /// A spike trap.
    Spike,
}

impl Laid {
    /// The name of its sprite.
    pub fn sprite(self) -> &'static str {
        match self {
            Self::Terrain(terrain) => terrain.sprite(),
            Self::Spike => "trap_spike",
        }
    }
}

/// A thing, a trap or a person. A cell holds one at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fixture {
    /// The way down.
    Stairs,
    /// Offers boons: of this tier, or else of one drawn by depth.
    Altar(Option<u8>),
    /// A fire of Bealtaine, waiting to be lit.
    Brazier,
    /// One that has been lit.
    LitBrazier,
    /// For the herbalist.
    Herb,
    /// A trap that fires in this many turns.
    Spike(u32),
    /// A trap that blinds whoever stands in it.
    Smoke,
    /// A trap that sends whoever enters elsewhere, once.
    Teleport,
    /// Offers brands.
    Tattooist,
    /// One of the wanderers.
    Wanderer(Id),
    /// A hero of an earlier run.
    Ghost,
    /// One of the three who make the spear.
    Smith(Id),
    /// Someone to free, once the guards are dead.
    Captive(Id),
    /// A freed captive, in the waystation.
    Freed(Id),
    /// Heals fully, once a visit.
    Hearth,
    /// Sells wares.
    Stall,
    /// Turns gold into XP.
    Well,
    /// Keeps gold for the next run.
    Coffer,
    /// Opens the codex.
    StandingStone,
    /// Tells lore, and the run so far.
    Storyteller,
    /// Gives a boon for the first four-row clear.
    Dagda,
    /// Offers a pact with a patron.
    Envoy,
    /// Brings the pending floor event.
    Stranger,
    /// One of those that bring down a duel's wall.
    Switch,
    /// One that has been stepped on.
    PressedSwitch,
    /// A duel's island that gives a boon.
    BoonIsland,
    /// A duel's island that heals.
    HealIsland,
    /// What the hero defends in a duel.
    Home,
}

impl Fixture {
    /// The name of its sprite.
    pub fn sprite(self) -> String {
        let name = match self {
            Self::Wanderer(id) | Self::Smith(id) | Self::Captive(id) | Self::Freed(id) => {
                return format!("person_{id}");
            }
            Self::Stairs => "fixture_stairs",
            Self::Altar(_) => "fixture_altar",
            Self::Brazier => "fixture_brazier",
            Self::LitBrazier => "fixture_brazier_lit",
            Self::Herb => "fixture_herb",
            Self::Spike(_) => "trap_spike",
            Self::Smoke => "trap_smoke",
            Self::Teleport => "trap_teleport",
            Self::Tattooist => "person_tattooist",
            Self::Ghost => "person_ghost",
            Self::Hearth => "fixture_hearth",
            Self::Stall => "fixture_stall",
            Self::Well => "fixture_well",
            Self::Coffer => "fixture_coffer",
            Self::StandingStone => "fixture_standing_stone",
            Self::Storyteller => "person_storyteller",
            Self::Dagda => "person_dagda",
            Self::Envoy => "person_envoy",
            Self::Stranger => "person_stranger",
            Self::Switch => "fixture_switch",
            Self::PressedSwitch => "fixture_switch_on",
            Self::BoonIsland => "fixture_island_boon",
            Self::HealIsland => "fixture_island_heal",
            Self::Home => "fixture_home",
        };
        name.to_owned()
    }

    /// Whether it is a spike, smoke or a teleport.
    pub fn is_trap(self) -> bool {
        matches!(self, Self::Spike(_) | Self::Smoke | Self::Teleport)
    }

    /// Whether no terrain forms under it.
    pub(crate) fn sheds_terrain(self) -> bool {
        self.is_trap() || matches!(self, Self::Stairs | Self::Tattooist)
    }
}
