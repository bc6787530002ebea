//! `config/look/effects.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Lamp, Part};

/// What each event looks like.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct EffectKnobs {
    /// Each is a list of parts, which begin together and are drawn in order.
    pub events: EventEffects,
    /// Of the events of one kind in the picture, only this many in a second have an effect.
    #[schemars(range(min = 1, max = 1000))]
    pub most_per_second: usize,
    /// The fewest seconds from one pause of the picture to the next.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub pauses_apart: f32,
    /// What every shockwave shares.
    pub shockwave: ShockwaveKnobs,
    /// What every star of a blow shares.
    pub impact: ImpactKnobs,
    /// What every shower of sparks shares.
    pub sparks: SparkKnobs,
    /// What every flurry of hearts shares.
    pub hearts: HeartKnobs,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct EventEffects {
    /// A blink. Its origin is where she left.
    #[schemars(length(max = 8))]
    pub blinked: Vec<Part>,
    /// She begins to rise, or to land.
    #[schemars(length(max = 8))]
    pub rose_or_landed: Vec<Part>,
    /// She is hit. Its origin is where the blow came from.
    #[schemars(length(max = 8))]
    pub witch_hurt: Vec<Part>,
    /// Her last hit goes. `witch_hurt` plays too.
    #[schemars(length(max = 8))]
    pub knocked_out: Vec<Part>,
    /// She picks up her hat or a relic.
    #[schemars(length(max = 8))]
    pub found: Vec<Part>,
    /// A gift, a duet, an evolution, a tamed legend or a relic given.
    #[schemars(length(max = 8))]
    pub reward: Vec<Part>,
    /// A letter adds to an animal's affection.
    #[schemars(length(max = 8))]
    pub letter_hit: Vec<Part>,
    /// A letter hits a closed heart.
    #[schemars(length(max = 8))]
    pub letter_shut_out: Vec<Part>,
    /// A heart opens.
    #[schemars(length(max = 8))]
    pub opened: Vec<Part>,
    /// Her drop lands. Radii, reaches and counts of sparks are for each metre of its ring.
    #[schemars(length(max = 8))]
    pub dropped: Vec<Part>,
    /// She pressed again as it landed.
    #[schemars(length(max = 8))]
    pub drop_timed: Vec<Part>,
    /// A duet is set off.
    #[schemars(length(max = 8))]
    pub duet_played: Vec<Part>,
    /// She calls a wave, or enters a gate.
    #[schemars(length(max = 8))]
    pub called: Vec<Part>,
    /// She wins a headliner.
    #[schemars(length(max = 8))]
    pub headliner_won: Vec<Part>,
    /// A letter comes to the end of its flight.
    #[schemars(length(max = 8))]
    pub letter_missed: Vec<Part>,
    /// A letter reaches a calm circle.
    #[schemars(length(max = 8))]
    pub letter_vanished: Vec<Part>,
    /// An animal becomes happy, by letters or by itself.
    #[schemars(length(max = 8))]
    pub won_over: Vec<Part>,
    /// An animal is leashed or posted.
    #[schemars(length(max = 8))]
    pub sigil: Vec<Part>,
    /// An animal joins the siege.
    #[schemars(length(max = 8))]
    pub enraged: Vec<Part>,
    /// The signature move that dazzles.
    #[schemars(length(max = 8))]
    pub flash: Vec<Part>,
    /// A lob, a pulse or a bomb. Radii, reaches and counts of sparks are for each metre of its
    /// radius.
    #[schemars(length(max = 8))]
    pub burst: Vec<Part>,
    /// An animal takes more than the usual damage.
    #[schemars(length(max = 8))]
    pub strong_hit: Vec<Part>,
    /// An animal takes the usual damage.
    #[schemars(length(max = 8))]
    pub hit: Vec<Part>,
    /// An animal takes less than the usual damage.
    #[schemars(length(max = 8))]
    pub resisted_hit: Vec<Part>,
    /// An animal's health runs out.
    #[schemars(length(max = 8))]
    pub beaten: Vec<Part>,
    /// An animal jumps aside from a shot.
    #[schemars(length(max = 8))]
    pub sidestepped: Vec<Part>,
    /// An animal eats a berry.
    #[schemars(length(max = 8))]
    pub ate: Vec<Part>,
    /// One of home's stones becomes a speaker.
    #[schemars(length(max = 8))]
    pub speaker_on: Vec<Part>,
    /// An area's stone becomes a soundsystem.
    #[schemars(length(max = 8))]
    pub soundsystem_on: Vec<Part>,
    /// A blow lands on a speaker or a soundsystem.
    #[schemars(length(max = 8))]
    pub soundsystem_hit: Vec<Part>,
    /// A speaker or a soundsystem falls.
    #[schemars(length(max = 8))]
    pub soundsystem_lost: Vec<Part>,
    /// A wave, a cleared area or the dawn. The sound's rockets are not changed by this list.
    #[schemars(length(max = 8))]
    pub celebration: Vec<Part>,
    /// A legend wakes in anger.
    #[schemars(length(max = 8))]
    pub legend_angered: Vec<Part>,
    /// A witch joins the night, or is back.
    #[schemars(length(max = 8))]
    pub arrived: Vec<Part>,
    /// Her player falls silent.
    #[schemars(length(max = 8))]
    pub went_away: Vec<Part>,
    /// She gives up her seat.
    #[schemars(length(max = 8))]
    pub left: Vec<Part>,
    /// She marks a place. The beam that stays there is in `look/coven`.
    #[schemars(length(max = 8))]
    pub pinged: Vec<Part>,
    /// A friend's letter brings her round.
    #[schemars(length(max = 8))]
    pub revived: Vec<Part>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct ShockwaveKnobs {
    /// The share of its life after which its ring is thin.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub thins_at: f32,
    /// At first; what is over 1 holds it solid for longer.
    #[schemars(range(min = 0.0, max = 4.0))]
    pub ring_opacity: f32,
    /// Of the pool inside, at first.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub glow_opacity: f32,
    /// Its light. The reach is in metres beyond the ring.
    pub lamp: Lamp,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct ImpactKnobs {
    /// Seconds that it lasts.
    #[schemars(range(min = 0.02, max = 2.0))]
    pub seconds: f32,
    /// Its share of its radius at once, which is what makes it hit, and what it then gains.
    #[schemars(inner(range(min = 0.0, max = 2.0)))]
    pub size: [f32; 2],
    /// Its opacity with flashing turned off.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub faintest: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SparkKnobs {
    /// How long it lasts, and how much longer for each metre of reach.
    #[schemars(inner(range(min = 0.0, max = 1.0)))]
    pub seconds: [f32; 2],
    /// The share of the reach that the slowest goes, and how much more the fastest.
    #[schemars(inner(range(min = 0.0, max = 2.0)))]
    pub speed: [f32; 2],
    /// The share of its way that a spark has gone at once, and what it then goes.
    #[schemars(inner(range(min = 0.0, max = 2.0)))]
    pub flight: [f32; 2],
    /// The share of the reach that it falls.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub droop: f32,
    /// The share of its life that its streak spans.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub tail: f32,
    /// Art pixels to each side.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub width: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct HeartKnobs {
    /// How long it lasts, and how much longer for each heart.
    #[schemars(inner(range(min = 0.0, max = 1.0)))]
    pub seconds: [f32; 2],
    /// Metres that they scatter, and how many more for each heart.
    #[schemars(inner(range(min = 0.0, max = 5.0)))]
    pub spread: [f32; 2],
    /// Metres that the lowest rises, and how many more the highest.
    #[schemars(inner(range(min = 0.0, max = 10.0)))]
    pub rise: [f32; 2],
}
