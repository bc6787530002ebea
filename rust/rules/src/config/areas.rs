//! `config/areas.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// One type of country, and who lives there.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AreaKind {
    /// What the player calls it.
    #[schemars(extend("prose" = true))]
    pub name: String,
    /// Its animal, from `species.json`.
    pub(crate) species: String,
    /// How its trees are arranged.
    pub(crate) pattern: Pattern,
    /// How thickly they stand.
    #[schemars(range(min = 0, max = 1))]
    pub(crate) density: f32,
}

/// How an area's trees are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pattern {
    /// Evenly.
    Scatter,
    /// In small, tight groups.
    Groves,
    /// In large blocks.
    Stands,
    /// Everywhere, with few gaps.
    Thicket,
    /// In circles round the runestone.
    Rings,
    /// In avenues.
    Rows,
    /// Far apart.
    Lone,
    /// Round the edge, with an open middle.
    Rim,
}
