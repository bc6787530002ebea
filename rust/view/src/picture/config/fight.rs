//! `config/look/fight.json`.

use glam::Vec3;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Halo, Lamp, Stroke};

/// What flies, what warns, and what gives way so that a fight can be read.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct FightKnobs {
    /// The ground on which she is fighting.
    pub fray: FrayKnobs,
    /// Only what can hit her is loud, so that a brawl does not bury it.
    pub salience: SalienceKnobs,
    /// The red dart at the picture's edge, for a loud attacker out of sight. In art pixels.
    pub dart: DartKnobs,
    /// Guests, decorations and spotlights fade away near the enraged.
    pub calm: CalmKnobs,
    /// Trunks and poles fade before any figure. Landmarks and the treehouse do before a witch.
    pub see_through: SeeThroughKnobs,
    /// Health bars.
    pub bars: BarKnobs,
    /// Metres at which letters, shots and beams fly.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub flight_height: f32,
    /// The tail of a letter or a shot.
    pub streak: StreakKnobs,
    /// Her letters.
    pub letter: LetterKnobs,
    /// Shots and lobs.
    pub missile: MissileKnobs,
    /// A beam, while it strikes.
    pub beam: BeamKnobs,
    /// A patch that slows.
    pub slime: SlimeKnobs,
    /// A totem's light. The reach is a multiple of the totem's own.
    pub totem_lamp: Lamp,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct FrayKnobs {
    /// Metres from her within which a foe, or a soundsystem under siege, is part of it.
    #[schemars(range(min = 5.0, max = 100.0))]
    pub within: f32,
    /// The same for a hostile legend.
    #[schemars(range(min = 5.0, max = 150.0))]
    pub legend_within: f32,
    /// Metres that are added to both once it has begun.
    #[schemars(range(min = 0.0, max = 50.0))]
    pub lingers: f32,
    /// Metres of the ground behind a legend that it takes in, since a legend is tall.
    #[schemars(range(min = 0.0, max = 40.0))]
    pub behind_a_legend: f32,
    /// Metres round the fighters in which all is quiet.
    #[schemars(range(min = 0.0, max = 40.0))]
    pub margin: f32,
    /// Metres beyond that, over which the forest and the party return.
    #[schemars(range(min = 0.1, max = 40.0))]
    pub edge: f32,
    /// How fast it follows the fighters, per second.
    #[schemars(range(min = 0.1, max = 20.0))]
    pub follows: f32,
    /// Seconds in which the quiet falls.
    #[schemars(range(min = 0.05, max = 10.0))]
    pub heats_in: f32,
    /// Seconds in which it lifts.
    #[schemars(range(min = 0.05, max = 10.0))]
    pub cools_in: f32,
    /// With this many foes, or a legend, it is big.
    #[schemars(range(min = 1, max = 100))]
    pub big_from: u32,
    /// Seconds for which it then still counts as big.
    #[schemars(range(min = 0.1, max = 60.0))]
    pub stays_big: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SalienceKnobs {
    /// A hostile blow that passes within this many metres of her is loud, whoever it is for.
    #[schemars(range(min = 0.0, max = 50.0))]
    pub loud_within: f32,
    /// So is one that she would fly into within this many seconds.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub loud_ahead: f32,
    /// The opacity of a loud warning.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub loud: f32,
    /// With more loud ones than this, each is fainter, or together they would be one red blot.
    #[schemars(range(min = 1.0, max = 100.0))]
    pub loud_at_once: f32,
    /// The opacity of a hostile legend's other warnings. Those of lesser foes are not drawn.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub faint: f32,
    /// The opacity of her own side's shots, and of any beam that is not loud. Friendly lanes are not drawn.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub friendly: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct DartKnobs {
    /// It is aimed at her.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub length: f32,
    /// From the edge.
    #[schemars(range(min = 0.0, max = 60.0))]
    pub inset: f32,
    /// To each side, and how much more on the beat.
    #[schemars(inner(range(min = 0.0, max = 20.0)))]
    pub width: [f32; 2],
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct CalmKnobs {
    /// Metres from the nearest of the enraged.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub gone_within: f32,
    /// Metres beyond `gone_within`, over which they return.
    #[schemars(range(min = 0.1, max = 100.0))]
    pub back_over: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SeeThroughKnobs {
    /// At its faintest.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub opacity: f32,
    /// Metres over which it fades.
    #[schemars(range(min = 0.1, max = 20.0))]
    pub edge: f32,
    /// Metres to each side that a trunk is taken to hide.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub trunk_width: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct BarKnobs {
    /// For which health shows after a blow.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub seconds: f32,
    /// For which affection shows after a letter.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub affection_seconds: f32,
    /// The dark track.
    pub back: Stroke,
    /// Art pixels to each side of the health itself.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub fill: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct StreakKnobs {
    /// Seconds of flight that it would span by the end. It starts from nothing.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub growth: f32,
    /// The most seconds of flight that it spans.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub longest: f32,
    /// Metres behind what it follows.
    #[schemars(range(min = 0.0, max = 3.0))]
    pub gap: f32,
    /// At its head.
    pub line: Stroke,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct LetterKnobs {
    /// So many of the newest are drawn as envelopes. The rest are streaks, under the fighters.
    #[schemars(range(min = 0, max = 100))]
    pub in_full: usize,
    /// Metres that an envelope must be from a newer one, or they would heap.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub apart: f32,
    /// With more letters than this in the air, each streak is thinner and fainter.
    #[schemars(range(min = 1.0, max = 500.0))]
    pub streaks: f32,
    /// Metres that one rises midway.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub arc: f32,
    /// How often one rocks, in a second.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub turns: f32,
    /// Metres of radius.
    #[schemars(range(min = 0.0, max = 3.0))]
    pub shadow: f32,
    /// One that hangs as a lantern. The radius is a multiple of its reach.
    pub lantern: Halo,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct MissileKnobs {
    /// Metres that a lob rises midway.
    #[schemars(range(min = 0.0, max = 50.0))]
    pub lob_height: f32,
    /// Metres of radius.
    #[schemars(range(min = 0.0, max = 3.0))]
    pub shadow: f32,
    /// In its side's colour.
    pub glow: Halo,
    /// Art pixels of radius.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub smallest_ring: f32,
    /// In a second.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub turns: f32,
    /// Of a hostile one.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub redness: f32,
    /// The species whose shots are webs. The rest spit.
    #[schemars(length(max = 64))]
    pub web_spinners: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct BeamKnobs {
    /// The strength of its whole width.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub glow: f32,
    /// Its core is this many times thinner.
    #[schemars(range(min = 1.0, max = 20.0))]
    pub core_divisor: f32,
    /// From its side's colour to white.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub core_whiteness: f32,
    /// Metres of radius of the stars at its mouth and its tip.
    #[schemars(inner(range(min = 0.0, max = 5.0)))]
    pub sparks: [f32; 2],
    /// The share by which its stars swell and shrink.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub crackle: f32,
    /// How often its stars swell, in a second.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub crackles: f32,
    /// From its middle.
    pub lamp: Lamp,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SlimeKnobs {
    /// Mixed into its side's.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub colour: Vec3,
    /// How much of `colour` is in the mix.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub share: f32,
    /// Until its last second.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub opacity: f32,
}
