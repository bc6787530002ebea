//! `config/island.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// The lie of the land. Lengths are in metres.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct IslandConfig {
    /// The distance between neighbouring runestones, on average.
    #[schemars(range(min = 120, max = 400))]
    pub(crate) area_width: f32,
    /// How many area widths from home the runestones reach.
    #[schemars(range(min = 1.5, max = 12))]
    pub(crate) radius: f32,
    /// How far a runestone may stray from an even grid, in area widths.
    #[schemars(range(min = 0, max = 0.3))]
    pub(crate) stone_scatter: f32,
    /// How much areas differ in size.
    #[schemars(range(min = 0, max = 1))]
    pub(crate) size_variance: f32,
    /// The fractal wobble of the borders between areas.
    pub(crate) border: Border,
    /// What lies beyond the last areas.
    pub coast: Coast,
    /// The meadow where the party starts.
    pub home: Home,
    /// Where trees stand.
    pub forest: Forest,
    /// What else there is to see.
    pub scenery: Scenery,
}

/// The fractal wobble of borders.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Border {
    /// The furthest that a border is pushed.
    #[schemars(range(min = 0, max = 60))]
    pub reach: f32,
    /// The length of the largest wobble.
    #[schemars(range(min = 20, max = 500))]
    pub scale: f32,
    /// Layers of ever finer wobble.
    #[schemars(range(min = 1, max = 6))]
    pub layers: u32,
}

/// The rim of the island.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Coast {
    /// Empty forest beyond the last runestones, in area widths.
    #[schemars(range(min = 0.8, max = 4))]
    pub(crate) outskirts: f32,
    /// The width of the beach.
    #[schemars(range(min = 10, max = 200))]
    pub beach: f32,
    /// How far the coast strays from a circle, as a share of its radius.
    #[schemars(range(min = 0, max = 0.1))]
    pub(crate) wobble: f32,
    /// Flight eases to a stop over this distance from the sea.
    #[schemars(range(min = 1, max = 300))]
    pub(crate) braking: f32,
}

/// The dancefloor and what stands round it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Home {
    /// The radius of the dancefloor.
    #[schemars(range(min = 4, max = 20))]
    pub dancefloor_radius: f32,
    /// How many stones become speakers.
    #[schemars(range(min = 1, max = 24))]
    pub(crate) speakers: usize,
    /// The radius of their ring.
    #[schemars(range(min = 20, max = 40))]
    pub speaker_ring: f32,
    /// How far north of the ring the treehouse stands.
    #[schemars(range(min = 0, max = 15))]
    pub(crate) treehouse_gap: f32,
}

/// Where trees stand.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Forest {
    /// The staggered grid of places for a tree: east, then south.
    #[schemars(inner(range(min = 2, max = 20)))]
    pub spacing: [f32; 2],
    /// Open ground round each runestone.
    #[schemars(range(min = 0, max = 60))]
    pub arena_radius: f32,
    /// Trees thicken over this distance beyond the arena.
    #[schemars(range(min = 1, max = 200))]
    pub(crate) thickening: f32,
    /// The size of thick and thin patches.
    #[schemars(range(min = 5, max = 300))]
    pub(crate) patch_scale: f32,
    /// The density of the thinnest and thickest patches.
    #[schemars(inner(range(min = 0, max = 2)))]
    pub(crate) patch_density: [f32; 2],
    /// The size of glades.
    #[schemars(range(min = 5, max = 300))]
    pub(crate) glade_width: f32,
    /// Glades open where noise from -1 to 1 is above this.
    #[schemars(range(min = -1, max = 1))]
    pub(crate) glade_level: f32,
    /// The chance of a tree even in a glade.
    #[schemars(range(min = 0, max = 1))]
    pub(crate) lone_trees: f32,
    /// Neighbouring areas' plants mix over this distance.
    #[schemars(range(min = 0, max = 60))]
    pub mingling: f32,
}

/// Landmarks, footpaths and props. None of them stops anything but a blink.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    /// The share of areas that show their landmark.
    #[schemars(range(min = 0, max = 1))]
    pub(crate) landmarks: f32,
    /// Open ground round one.
    #[schemars(range(min = 0, max = 30))]
    pub(crate) landmark_clearing: f32,
    /// The share of neighbouring areas that a footpath joins.
    #[schemars(range(min = 0, max = 1))]
    pub(crate) paths: f32,
    /// Its width.
    #[schemars(range(min = 0.5, max = 20))]
    pub path_width: f32,
    /// The grid of places for a prop.
    #[schemars(range(min = 4, max = 100))]
    pub(crate) prop_spacing: f32,
    /// The share of them that have one.
    #[schemars(range(min = 0, max = 1))]
    pub(crate) props: f32,
}
