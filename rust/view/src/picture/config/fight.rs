//! `config/look/fight.json`.

use glam::Vec3;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Halo, Lamp, Stroke};

/// What flies, what warns, and what gives way so that a fight can be read.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct FightKnobs {
    /// Only what can hit her is loud, so that a brawl does not bury it.
    pub salience: SalienceKnobs,
    /// The red dart at the picture's edge, for a loud attacker out of sight. In art pixels.
    pub dart: DartKnobs,
    /// Guests, decorations and spotlights fade away near the enraged.
    pub calm: CalmKnobs,
    /// Whatever stands in front of a witch fades, and trunks and poles do for animals too.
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
pub struct SalienceKnobs {
    /// A hostile blow that passes within this many metres of her is loud, whoever it is for.
    #[schemars(range(min = 0.0, max = 50.0))]
    pub loud_within: f32,
    /// The opacity of a loud warning.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub loud: f32,
    /// The opacity of any other hostile warning.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub faint: f32,
    /// The opacity of her own side's warnings.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub friendly: f32,
    /// The opacity with which a hostile legend's is drawn again, over trees and animals.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub over_all: f32,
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
    /// Metres that one rises midway.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub arc: f32,
    /// In a second.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub turns: f32,
    /// Metres of radius.
    #[schemars(range(min = 0.0, max = 3.0))]
    pub shadow: f32,
    /// Its light.
    pub lamp: Lamp,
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
