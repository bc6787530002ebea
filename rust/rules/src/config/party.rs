//! `config/party.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// The boot, the waves and the soundsystems. Metres and seconds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PartyConfig {
    /// How the party starts.
    pub(crate) boot: Boot,
    /// How it spreads.
    pub waves: Waves,
    /// The beat that paces it.
    pub(crate) tempo: Tempo,
    /// The soundsystem in each area.
    pub(crate) soundsystem: Sturdiness,
    /// Each speaker at home.
    pub(crate) speaker: Sturdiness,
    /// From the last speaker falling to everyone walking home.
    #[schemars(range(min = 0, max = 60))]
    pub wind_down: f32,
    /// How sieges grow.
    pub(crate) siege: Siege,
    /// The other witches.
    pub(crate) guests: Guests,
    /// A staged fight.
    pub(crate) arena: ArenaLayout,
}

/// The pulse's lap of the dancefloor.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Boot {
    /// From her leaving the decks to the first speaker.
    #[schemars(range(min = 0, max = 30))]
    pub first_speaker: f32,
    /// From her leaving the decks to the last.
    #[schemars(range(min = 31, max = 120))]
    pub seconds: f32,
}

/// A wave lands when the pulse reaches the next runestone.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Waves {
    /// The bars between waves: in the first set, and after it. They land on a four-bar line.
    #[schemars(inner(range(min = 4, max = 200)))]
    pub(crate) bars: [f32; 2],
    /// The shortest and longest time between waves. She can call none sooner than the first.
    #[schemars(inner(range(min = 8, max = 300)))]
    pub(crate) gap: [f32; 2],
    /// The wave of the last headliner. Winning that wins the night.
    #[schemars(range(min = 2, max = 500))]
    pub dawn: u32,
    /// How many stones ahead of the pulse can be lit early.
    #[schemars(range(min = 0, max = 500))]
    pub(crate) lit_ahead: u32,
    /// How near she must be to the coming wave's stone to call it.
    #[schemars(range(min = 1, max = 30))]
    pub(crate) called_within: f32,
    /// The hype that calling it earns.
    #[schemars(range(min = 0, max = 1000))]
    pub(crate) calling_earns: u32,
    /// From a wave landing to the area's animals turning.
    #[schemars(range(min = 0, max = 10))]
    pub transformation: f32,
}

/// The rules own the beat, and the music follows.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tempo {
    /// Beats a minute at the boot, at wave 1, and in seven more steps up to dawn.
    #[schemars(inner(range(min = 60, max = 200)))]
    pub arc: [f32; 9],
    /// Bars over which a step of the arc eases in.
    #[schemars(range(min = 0.25, max = 32))]
    pub arc_bars: f32,
}

/// Something that the enraged attack.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sturdiness {
    /// The damage that fells it.
    #[schemars(range(min = 1, max = 1000000000))]
    pub health: f32,
    /// Its size, to what attacks it.
    #[schemars(range(min = 0.5, max = 6))]
    pub radius: f32,
}

/// Silence feeds a siege, so a party that is kept wide is easier to hold.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Siege {
    /// A soundsystem counts as under siege while an enraged animal is within this many metres.
    #[schemars(range(min = 1, max = 200))]
    pub within: f32,
    /// How much bolder the enraged are when every area's soundsystem has fallen.
    #[schemars(range(min = 0, max = 20))]
    pub boldness: f32,
    /// The chance, at each wave, that a silenced area sends out another marcher.
    #[schemars(range(min = 0, max = 1))]
    pub rousing: f32,
    /// How much bolder they grow with each wave after dawn.
    #[schemars(range(min = 0, max = 1))]
    pub after_dawn: f32,
    /// Marchers in the first wave after the last stone, and how many more each later one brings.
    #[schemars(inner(range(min = 0, max = 100)))]
    pub last_stone: [u32; 2],
    /// No more are sent while this many are enraged.
    #[schemars(range(min = 1, max = 5000))]
    pub most: u32,
    /// Marchers that come however much has been cleared.
    pub gatecrashers: Gatecrashers,
}

/// Guest witches, who change nothing.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Guests {
    /// How many come to the dancefloor.
    #[schemars(range(min = 0, max = 64))]
    pub at_home: u32,
    /// How many come to each other soundsystem.
    #[schemars(range(min = 0, max = 16))]
    pub per_area: u32,
    /// How many sit alone by the sea.
    #[schemars(range(min = 0, max = 32))]
    pub on_the_beach: u32,
    /// The time between arrivals.
    #[schemars(range(min = 0.1, max = 600))]
    pub apart: f32,
    /// How long a guest keeps at one thing.
    #[schemars(range(min = 10, max = 300))]
    pub doing: f32,
    /// How long of that she takes to get there.
    #[schemars(range(min = 0.5, max = 10))]
    pub walk: f32,
    /// How long flying in or out takes.
    #[schemars(range(min = 0.5, max = 10))]
    pub flight: f32,
}

/// A staged fight.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ArenaLayout {
    /// The distance between the two sides.
    #[schemars(range(min = 2, max = 100))]
    pub apart: f32,
}

/// Each wave brings the enraged of two species to its stone.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Gatecrashers {
    /// They begin after this wave.
    #[schemars(range(min = 0, max = 500))]
    pub from_wave: u32,
    /// How many more come with each wave. The sum is rounded down.
    #[schemars(range(min = 0, max = 5))]
    pub per_wave: f32,
    /// How much the share of adults among them grows with each wave.
    #[schemars(range(min = 0, max = 1))]
    pub adults_per_wave: f32,
    /// How far from the stone they appear.
    #[schemars(range(min = 20, max = 150))]
    pub from: f32,
}
