//! `config/buffs.json`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

/// A gift: changes to her talents.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Buff {
    /// What the player calls it.
    #[schemars(extend("prose" = true))]
    pub name: String,
    /// What it does, in a line.
    #[schemars(extend("prose" = true))]
    pub text: String,
    /// What it adds to each talent.
    #[serde(default)]
    pub(crate) adds: BTreeMap<String, Amount>,
    /// What it multiplies each talent by.
    #[serde(default)]
    pub(crate) scales: BTreeMap<String, Amount>,
}

/// The size of a change.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct Amount(#[schemars(range(min = 0, max = 100))] pub f32);
