//! `config/look/map.json`.

use coven_art::Hsv;
use schemars::JsonSchema;
use serde::Deserialize;

/// How the map's island is painted. Lengths are in its pixels, unless they say otherwise.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct MapKnobs {
    /// The island's outline.
    pub(super) coast: CoastKnobs,
    /// What lies round it.
    pub(super) sea: SeaKnobs,
    /// What grows on it.
    pub(super) land: LandKnobs,
    /// How the night and the parties light it.
    pub(super) lights: LightKnobs,
}

/// The forest beyond the party is squeezed, so that the coast fits on the sheet.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(super) struct CoastKnobs {
    /// The share of the way to the sheet's nearest edge at which the night's furthest stone is.
    #[schemars(range(min = 0.3, max = 0.8))]
    pub heart: f32,
    /// On a wide sheet, the island is drawn up to this many times as wide as it is.
    #[schemars(range(min = 1.0, max = 2.0))]
    pub widening: f32,
    /// The least sea between a headland and the sheet's edge.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub sea: f32,
    /// About how many bays there are. The real coast has 9.
    #[schemars(range(min = 1.0, max = 30.0))]
    pub bays: f32,
    /// How much deeper they are drawn than they are.
    #[schemars(range(min = 0.0, max = 4.0))]
    pub ruggedness: f32,
    /// The share of the outer forest that the deepest bay leaves.
    #[schemars(range(min = 0.1, max = 1.0))]
    pub narrowest: f32,
}

/// The water and the shore, as they look by night.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(super) struct SeaKnobs {
    /// From the shallows to the deep.
    #[schemars(length(min = 1, max = 8))]
    pub waters: Vec<Hsv>,
    /// The width of each of those but the last.
    #[schemars(range(min = 1.0, max = 30.0))]
    pub band: f32,
    /// Surf, and the crests of waves.
    pub foam: Hsv,
    /// The beach.
    pub sand: Hsv,
    /// Its usual width.
    #[schemars(range(min = 0.0, max = 12.0))]
    pub beach: f32,
    /// The bank that shows under a shore which faces south.
    pub bank: Hsv,
}

/// Floors and leaves take each area's colours, from `art/areas.json`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(super) struct LandKnobs {
    /// Across and down, between one plant and the next.
    #[schemars(inner(range(min = 3, max = 20)))]
    pub spacing: [i32; 2],
    /// Nothing grows this near to a stone.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub clearing: f32,
    /// This many metres beyond the night's furthest stone, areas give way to one deep forest.
    #[schemars(range(min = 0.0, max = 1000.0))]
    pub deep_forest: f32,
    /// Its leaves.
    pub deep_green: Hsv,
    /// Footpaths.
    pub path: Hsv,
    /// The little drawings. An area that has none takes the first.
    #[schemars(length(min = 1, max = 32))]
    pub plants: Vec<Plant>,
}

/// A tree, a rock or the like.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(super) struct Plant {
    /// Its pixels, from the top: a full stop is clear, and 0 to 3 are its tones from dark to light.
    #[schemars(length(min = 1, max = 16))]
    pub rows: Vec<Row>,
    /// The share of the ground that it covers. An area has the mean of its plants'.
    #[schemars(range(min = 0.0, max = 1.5))]
    pub density: f32,
    /// Without one, it has the green of its area.
    pub colour: Option<Hsv>,
    /// The ids of the areas where it is found, and `deep_forest`.
    #[schemars(length(max = 64))]
    pub areas: Vec<String>,
}

/// A tone for each pixel that is not clear.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub(super) struct Row(pub Vec<Option<usize>>);

impl TryFrom<String> for Row {
    type Error = String;

    fn try_from(row: String) -> Result<Self, String> {
        let tones = row.chars().map(|letter| match letter.to_digit(4) {
            None if letter != '.' => Err(format!(
                "the row \"{row}\" may hold only full stops and the digits 0 to 3"
            )),
            tone => Ok(tone.map(|tone| tone as usize)),
        });
        tones.collect::<Result<_, _>>().map(Self)
    }
}

/// Each party lights its own area, in that area's neon.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(super) struct LightKnobs {
    /// Multiplies the colours of land where no music plays.
    pub moonlight: Hsv,
    /// Multiplies the greys of an area whose soundsystem has fallen.
    pub ashes: Hsv,
    /// An area under siege has this in place of its neon.
    pub siege: Hsv,
    /// The ley line.
    pub ley: Hsv,
    /// The metres from a soundsystem at which its glow ends.
    #[schemars(range(min = 20.0, max = 300.0))]
    pub reach: f32,
    /// The glow falls off in this many steps.
    #[schemars(range(min = 1.0, max = 16.0))]
    pub steps: f32,
    /// How far the land at a soundsystem's foot turns to neon.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub tint: f32,
    /// The dancers round a new party, and round one that has played for a whole night.
    #[schemars(inner(range(max = 200)))]
    pub dancers: [u32; 2],
    /// The length of a party's lasers, in metres.
    #[schemars(range(min = 0.0, max = 300.0))]
    pub lasers: f32,
    /// The ley line is dotted for this many waves ahead of the pulse.
    #[schemars(range(max = 30))]
    pub waves_ahead: usize,
}
