//! `config/look/party.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Bob, Disc, Halo, Lamp, Stroke, Tint};

/// The party's trappings, soundsystems, lights and guests.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct PartyKnobs {
    /// Seconds over which a lost party's lights go out.
    #[schemars(range(min = 0.1, max = 20.0))]
    pub lights_out: f32,
    /// The dancefloor gets livelier at each of these numbers of partying areas.
    #[schemars(length(max = 3), inner(range(max = 200)))]
    pub livelier_at: Vec<u32>,
    /// Where her decks are.
    pub treehouse: TreehouseKnobs,
    /// The music holds it up, so it sinks when the party is over.
    pub mirror_ball: MirrorBallKnobs,
    /// What appears round a stone as its party begins.
    pub trappings: TrappingKnobs,
    /// Poles in a ring, with bulbs strung between most neighbours.
    pub string_lights: StringLightKnobs,
    /// A fire, at a party or on the beach.
    pub campfire: CampfireKnobs,
    /// Stones, and the speakers and soundsystems that they become.
    pub soundsystem: SoundsystemKnobs,
    /// The lights that move with the music.
    pub light_show: LightShowKnobs,
    /// The guest witches.
    pub guests: GuestKnobs,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct TreehouseKnobs {
    /// Metres to each side, and up, within which it fades for a witch behind it.
    #[schemars(inner(range(min = 0.0, max = 100.0)))]
    pub hides: [f32; 2],
    /// Metres of radius.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub shadow: f32,
    /// Firelight on its front.
    pub lamp: Lamp,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct MirrorBallKnobs {
    /// While the music plays.
    pub float: Bob,
    /// In metres.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub fallen_height: f32,
    /// Its glitter with no speaker playing.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub dimmest: f32,
    /// Metres of radius.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub shadow: f32,
    /// Joins it to its shadow, without which it would seem to lie behind the floor.
    pub beam: Disc,
    /// In metres.
    #[schemars(range(min = 1.0, max = 100.0))]
    pub light_reach: f32,
    /// The strength of its light, and how much more on the beat.
    #[schemars(inner(range(min = 0.0, max = 4.0)))]
    pub light: [f32; 2],
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct TrappingKnobs {
    /// Metres that the transformation spreads.
    #[schemars(range(min = 1.0, max = 200.0))]
    pub reach: f32,
    /// Metres over which each thing fades in as it passes.
    #[schemars(range(min = 0.1, max = 30.0))]
    pub edge: f32,
    /// Metres round a stone in which nothing stands.
    #[schemars(range(min = 5.0, max = 60.0))]
    pub clearing: f32,
    /// Metres beyond home's ring of speakers in which nothing stands.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub home_clearing: f32,
    /// Their neon once the party is lost.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub dimmest: f32,
    /// Round each party.
    #[schemars(range(max = 200))]
    pub decorations: u32,
    /// Metres beyond the clearing that decorations are scattered over.
    #[schemars(range(min = 0.0, max = 60.0))]
    pub decorated_depth: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct StringLightKnobs {
    /// In metres.
    #[schemars(range(min = 4.0, max = 60.0))]
    pub poles_apart: f32,
    /// The most metres that a pole stands outside the clearing.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub raggedness: f32,
    /// Metres within which a pole fades for a figure behind it.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub pole_height: f32,
    /// On each string.
    #[schemars(range(min = 1, max = 32))]
    pub bulbs: u32,
    /// In metres.
    #[schemars(range(min = 0.0, max = 6.0))]
    pub sag: f32,
    /// What they hang on.
    pub wire: Stroke,
    /// Taken in turn; `own` is the area's neon.
    #[schemars(length(min = 1, max = 16))]
    pub colours: Vec<Tint>,
    /// A bulb's in art pixels, and how many fewer from the treetops.
    #[schemars(inner(range(min = 0.0, max = 5.0)))]
    pub radius: [f32; 2],
    /// The brightness of the two in three that the beat is not on.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub unlit: f32,
    /// Of a bulb's middle.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub whiteness: f32,
    /// Round each bulb.
    pub glow: Halo,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct CampfireKnobs {
    /// Loops a second.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub flames: f32,
    /// Its steady brightness, and how far that wavers.
    #[schemars(inner(range(min = 0.0, max = 1.0)))]
    pub flicker: [f32; 2],
    /// Its light.
    pub lamp: Lamp,
    /// Round the flames.
    pub glow: Halo,
    /// In metres.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub glow_height: f32,
    /// At any moment.
    #[schemars(range(max = 64))]
    pub embers: u32,
    /// How often each ember begins again.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub embers_per_second: f32,
    /// Metres up that an ember starts, and that it then climbs.
    #[schemars(inner(range(min = 0.0, max = 20.0)))]
    pub ember_rise: [f32; 2],
    /// Metres aside by the end.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub ember_wander: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SoundsystemKnobs {
    /// Seconds that a stone takes to become a speaker.
    #[schemars(range(min = 0.05, max = 5.0))]
    pub rising: f32,
    /// Its whiteness as it begins to play.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub rising_flash: f32,
    /// The health at which one looks damaged, and its bar turns gold.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub damaged_below: f32,
    /// Its neon's brightness, and how much more on the beat.
    #[schemars(inner(range(min = 0.0, max = 2.0)))]
    pub playing: [f32; 2],
    /// The share of that which home's speakers lose in a fight.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub home_dims: f32,
    /// The brightness of a stone's runes.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub dormant: f32,
    /// The brightness of rubble's neon.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub fallen: f32,
    /// How long it shudders after each blow.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub shudder_seconds: f32,
    /// Art pixels to each side that a blow shakes it.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub shudder: f32,
    /// While it shudders.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub shudder_redness: f32,
    /// The light of a stone that waits for its wave.
    pub stone_lamp: Lamp,
    /// The light of one of home's speakers.
    pub speaker_lamp: Lamp,
    /// The light of an area's soundsystem.
    pub lamp: Lamp,
    /// The share of a playing one's light between beats, and how much more on the beat.
    #[schemars(inner(range(min = 0.0, max = 2.0)))]
    pub throb: [f32; 2],
    /// Metres of its health bar.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub bar_width: f32,
    /// Metres from its top to its health bar.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub bar_height: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct LightShowKnobs {
    /// Metres of radius that a ripple starts with, and gains in two beats.
    #[schemars(inner(range(min = 0.0, max = 60.0)))]
    pub bass_ring: [f32; 2],
    /// A ripple's, at first.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub bass_opacity: f32,
    /// Coloured cones that wheel over the ground.
    pub spotlights: SpotlightKnobs,
    /// A fan that sweeps the sky.
    pub lasers: LaserKnobs,
    /// Scraps that tumble down over the dancers.
    pub confetti: ConfettiKnobs,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SpotlightKnobs {
    /// One cone for each.
    #[schemars(length(max = 8))]
    pub gels: Vec<Tint>,
    /// Metres from a soundsystem.
    #[schemars(range(min = 0.0, max = 60.0))]
    pub orbit: f32,
    /// Metres from the middle of the dancefloor.
    #[schemars(range(min = 0.0, max = 60.0))]
    pub home_orbit: f32,
    /// Metres in and out.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub weave: f32,
    /// To a lap.
    #[schemars(range(min = 4.0, max = 256.0))]
    pub beats: f32,
    /// Where one lands. Its opacity is a share of `strength`.
    pub pool: Disc,
    /// The cone's opacity, as a share of `strength`.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub cone: f32,
    /// Between beats, and how much more on the beat.
    #[schemars(inner(range(min = 0.0, max = 2.0)))]
    pub strength: [f32; 2],
    /// Over each pool.
    pub lamp: Lamp,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct LaserKnobs {
    /// The share of four-bar stretches in which it plays. A party is often in view for only one.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub share_of_bursts: f32,
    /// In metres.
    #[schemars(range(min = 0.0, max = 200.0))]
    pub length: f32,
    /// Art pixels to each side.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub width: f32,
    /// The share of its opacity that is left in a fight, where it is drawn behind the fighters.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub in_a_fight: f32,
    /// Turns that the fan spans, and how far that opens and closes.
    #[schemars(inner(range(min = 0.0, max = 0.5)))]
    pub spread: [f32; 2],
    /// Turns that it leans to each side.
    #[schemars(range(min = 0.0, max = 0.25))]
    pub sway: f32,
    /// Between beats, and how much more on the beat.
    #[schemars(inner(range(min = 0.0, max = 1.0)))]
    pub opacity: [f32; 2],
    /// Metres of radius of the glint that they come from.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub star: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct ConfettiKnobs {
    /// Over each party.
    #[schemars(range(max = 400))]
    pub scraps: u32,
    /// Taken in turn; `own` is the lasers' colour.
    #[schemars(length(min = 1, max = 16))]
    pub colours: Vec<Tint>,
    /// In metres.
    #[schemars(range(min = 0.0, max = 60.0))]
    pub radius: f32,
    /// Metres that they fall.
    #[schemars(range(min = 0.0, max = 60.0))]
    pub height: f32,
    /// How often each begins again.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub per_second: f32,
    /// On the way down.
    #[schemars(range(min = 0.0, max = 40.0))]
    pub tumbles: f32,
    /// In art pixels.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub length: f32,
    /// Art pixels to each side.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub width: f32,
    /// The share of opacity that they lose from the treetops.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub aloft: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct GuestKnobs {
    /// Loops a second.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub flying: f32,
    /// Loops a second.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub walking: f32,
    /// Seconds to a loop.
    #[schemars(range(min = 0.1, max = 20.0))]
    pub chatting: f32,
    /// Seconds to a loop of drinking or sitting.
    #[schemars(range(min = 0.1, max = 20.0))]
    pub lounging: f32,
    /// The most metres that one steps aside, so that a witch is never lost in a crowd.
    #[schemars(range(min = 0.1, max = 15.0))]
    pub elbow_room: f32,
    /// Metres east and south of one on the beach that her fire is.
    #[schemars(inner(range(min = -20.0, max = 20.0)))]
    pub fire_offset: [f32; 2],
    /// Metres from a stargazer to her heart.
    #[schemars(range(min = 0.0, max = 15.0))]
    pub emote_height: f32,
}
