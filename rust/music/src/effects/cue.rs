//! Everything that can make a sound.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// One sound effect. Equal cues sound the same, so a clip can be cached by cue and key.
///
/// A `level` is 0 for a baby, 1 young, 2 adult and 3 a legend. A `take` picks one of
/// [`TAKES`](Self::TAKES) readings. Numbers out of range are brought within it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "cue", rename_all = "snake_case")]
#[expect(missing_docs, reason = "the fields are the same few, described above")]
pub enum Cue {
    /// She throws a letter: a syllable of her voice.
    Throw { take: u8 },
    /// A letter hits: a chime, and a tick that climbs an octave as `affection` goes from 0 to 7.
    LetterHit { affection: u8 },
    /// An animal answers a letter.
    Reply { species: String, level: u8 },
    /// A letter falls to the ground.
    Miss,
    /// An animal is won over: a flourish, fuller by level.
    WonOver { level: u8 },
    /// An animal babbles happily.
    Happy { species: String, level: u8 },
    /// A crowd turns enraged: a growl, or a howl from a canid.
    Enraged { species: String, level: u8 },
    /// An animal attacks.
    Attack {
        species: String,
        level: u8,
        take: u8,
    },
    /// A blow lands on an animal.
    Strike { take: u8 },
    /// A beaten animal runs off crying.
    Beaten { species: String, level: u8 },
    /// A lob lands: a thud, or a legend's boom.
    LobLands { legend: bool },
    /// A wild area stares at her: a throbbing swell of four seconds.
    Stare,
    /// The stare ends in a hunt. It cuts the swell short.
    StareHit,
    /// She leaves before the stare ends. It cuts the swell short.
    StareSags,
    /// She says a phrase.
    Speak { take: u8 },
    /// She is hurt: a cry and a thump.
    Hurt,
    /// She is dizzy.
    Dizzy,
    /// She is knocked out: a record scratch and a sad trumpet.
    Knockout,
    /// She blinks.
    Blink,
    /// She rises above the treetops.
    Rise,
    /// She lands.
    Land,
    /// She calls a wave.
    Spell,
    /// An enraged heart opens: a chime.
    HeartOpens,
    /// She calls the drop: a riser.
    DropCalled,
    /// It lands.
    DropLands,
    /// She pressed again on the beat.
    DropTimed,
    /// Two of her animals form a duet.
    Duet,
    /// She sets off through a gate.
    Gate,
    /// She picks up a rune or a sigil.
    Leash,
    /// She cycles the stack.
    SigilCycled,
    /// She sets a sigil down.
    SigilPlaced,
    /// A sigil cannot go there.
    SigilRefused,
    /// An animal eats a berry.
    Berry,
    /// An animal grows to `level`.
    Evolve { level: u8 },
    /// The music starts.
    NeedleDrop,
    /// A stone becomes the `speaker`th speaker, from 1 to 12. The last sounds a chord.
    StonePowersUp { speaker: u8 },
    /// A wave lands.
    WaveLands,
    /// An area has no wild animals left.
    AreaCleared,
    /// A soundsystem takes a blow.
    SoundsystemHit,
    /// A soundsystem falls.
    SoundsystemLost,
    /// A firework goes up.
    FireworkWhoosh,
    /// It bursts. The game delays this by the distance.
    FireworkBoom { take: u8 },
    /// The dancers cheer.
    Cheer,
    /// She spots a relic.
    RelicSpotted,
    /// She gains a gift.
    QuestDone,
    /// A sleeping legend moans.
    LegendDream { take: u8 },
    /// A restless legend laments.
    LegendLament { take: u8 },
    /// A legend is about to attack.
    LegendSwell,
    /// A legend roars.
    LegendRoar { species: String },
    /// A legend charges.
    LegendHoofbeats,
    /// The sun comes up.
    Dawn,
    /// A witch joins the night, or is back.
    Arrives,
    /// A witch dozes off.
    GoesAway,
    /// A witch gives up her seat.
    Leaves,
    /// A witch marks a place for her friends.
    Ping,
    /// A friend is knocked out.
    CallForHelp,
    /// A friend's letter brings a witch round.
    Revived,
}

/// How one cue differs from others of its recipe.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reading<'a> {
    /// The animal that speaks; the witch, if none.
    pub species: Option<&'a str>,
    /// Its age, and how full the recipe is played.
    pub level: u8,
    /// Scale steps by which the recipe's climbing strokes are raised.
    pub climb: u8,
    pub take: u8,
}

const TOP_AFFECTION: u8 = 7;
const LAST_SPEAKER: u8 = 12;
const LEGEND: u8 = 3;

impl Cue {
    /// How many readings a cue with a `take` has.
    pub const TAKES: u8 = 4;

    /// The hit of a letter that leaves an animal `share` of the way to being won over.
    pub fn letter_hit(share: f32) -> Self {
        let affection = (crate::maths::share(share) * f32::from(TOP_AFFECTION) + 0.5) as u8;
        Self::LetterHit { affection }
    }

    /// The name of its recipe in `cues.json`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Throw { .. } => "throw",
            Self::LetterHit { .. } => "letter_hit",
            Self::Reply { .. } => "reply",
            Self::Miss => "miss",
            Self::WonOver { .. } => "won_over",
            Self::Happy { .. } => "happy",
            Self::Enraged { .. } => "enraged",
            Self::Attack { .. } => "attack",
            Self::Strike { .. } => "strike",
            Self::Beaten { .. } => "beaten",
            Self::LobLands { legend: false } => "lob_lands",
            Self::LobLands { legend: true } => "legend_lob_lands",
            Self::Stare => "stare",
            Self::StareHit => "stare_hit",
            Self::StareSags => "stare_sags",
            Self::Speak { .. } => "speak",
            Self::Hurt => "hurt",
            Self::Dizzy => "dizzy",
            Self::Knockout => "knockout",
            Self::Blink => "blink",
            Self::Rise => "rise",
            Self::Land => "land",
            Self::Spell => "spell",
            Self::HeartOpens => "heart_opens",
            Self::DropCalled => "drop_called",
            Self::DropLands => "drop_lands",
            Self::DropTimed => "drop_timed",
            Self::Duet => "duet",
            Self::Gate => "gate",
            Self::Leash => "leash",
            Self::SigilCycled => "sigil_cycled",
            Self::SigilPlaced => "sigil_placed",
            Self::SigilRefused => "sigil_refused",
            Self::Berry => "berry",
            Self::Evolve { .. } => "evolve",
            Self::NeedleDrop => "needle_drop",
            Self::StonePowersUp { .. } => "stone_powers_up",
            Self::WaveLands => "wave_lands",
            Self::AreaCleared => "area_cleared",
            Self::SoundsystemHit => "soundsystem_hit",
            Self::SoundsystemLost => "soundsystem_lost",
            Self::FireworkWhoosh => "firework_whoosh",
            Self::FireworkBoom { .. } => "firework_boom",
            Self::Cheer => "cheer",
            Self::RelicSpotted => "relic_spotted",
            Self::QuestDone => "quest_done",
            Self::LegendDream { .. } => "legend_dream",
            Self::LegendLament { .. } => "legend_lament",
            Self::LegendSwell => "legend_swell",
            Self::LegendRoar { .. } => "legend_roar",
            Self::LegendHoofbeats => "legend_hoofbeats",
            Self::Dawn => "dawn",
            Self::Arrives => "arrives",
            Self::GoesAway => "goes_away",
            Self::Leaves => "leaves",
            Self::Ping => "ping",
            Self::CallForHelp => "call_for_help",
            Self::Revived => "revived",
        }
    }

    /// A cue for every recipe, with these values wherever it has such a field.
    pub fn one_of_each(species: &str, level: u8, take: u8) -> Vec<Self> {
        let species = || species.to_owned();
        vec![
            Self::Throw { take },
            Self::letter_hit(f32::from(level) / f32::from(LEGEND)),
            Self::Reply {
                species: species(),
                level,
            },
            Self::Miss,
            Self::WonOver { level },
            Self::Happy {
                species: species(),
                level,
            },
            Self::Enraged {
                species: species(),
                level,
            },
            Self::Attack {
                species: species(),
                level,
                take,
            },
            Self::Strike { take },
            Self::Beaten {
                species: species(),
                level,
            },
            Self::LobLands { legend: false },
            Self::LobLands { legend: true },
            Self::Stare,
            Self::StareHit,
            Self::StareSags,
            Self::Speak { take },
            Self::Hurt,
            Self::Dizzy,
            Self::Knockout,
            Self::Blink,
            Self::Rise,
            Self::Land,
            Self::Spell,
            Self::HeartOpens,
            Self::DropCalled,
            Self::DropLands,
            Self::DropTimed,
            Self::Duet,
            Self::Gate,
            Self::Leash,
            Self::SigilCycled,
            Self::SigilPlaced,
            Self::SigilRefused,
            Self::Berry,
            Self::Evolve { level },
            Self::NeedleDrop,
            Self::StonePowersUp {
                speaker: level.saturating_mul(LAST_SPEAKER / LEGEND),
            },
            Self::WaveLands,
            Self::AreaCleared,
            Self::SoundsystemHit,
            Self::SoundsystemLost,
            Self::FireworkWhoosh,
            Self::FireworkBoom { take },
            Self::Cheer,
            Self::RelicSpotted,
            Self::QuestDone,
            Self::LegendDream { take },
            Self::LegendLament { take },
            Self::LegendSwell,
            Self::LegendRoar { species: species() },
            Self::LegendHoofbeats,
            Self::Dawn,
            Self::Arrives,
            Self::GoesAway,
            Self::Leaves,
            Self::Ping,
            Self::CallForHelp,
            Self::Revived,
        ]
    }

    /// Every cue that has no animal's voice in it, and so is worth rendering before it is needed.
    pub fn foreseeable() -> BTreeSet<Self> {
        let by_level = (0..=LEGEND).flat_map(|level| Self::one_of_each("", level, level));
        let hits = (0..=TOP_AFFECTION).map(|affection| Self::LetterHit { affection });
        let stones = (1..=LAST_SPEAKER).map(|speaker| Self::StonePowersUp { speaker });
        let all = by_level.chain(hits).chain(stones);
        all.filter(|cue| cue.reading().species.is_none()).collect()
    }

    pub(super) fn reading(&self) -> Reading<'_> {
        let (species, level, climb, take) = match *self {
            Self::Reply { ref species, level }
            | Self::Happy { ref species, level }
            | Self::Enraged { ref species, level }
            | Self::Beaten { ref species, level } => (Some(species), level, 0, 0),
            Self::Attack {
                ref species,
                level,
                take,
            } => (Some(species), level, 0, take),
            Self::LegendRoar { ref species } => (Some(species), LEGEND, 0, 0),
            Self::WonOver { level } | Self::Evolve { level } => (None, level, 0, 0),
            Self::LetterHit { affection } => (None, 0, affection.min(TOP_AFFECTION), 0),
            Self::StonePowersUp { speaker } => {
                let is_last = speaker >= LAST_SPEAKER;
                (None, is_last.into(), speaker.clamp(1, LAST_SPEAKER) - 1, 0)
            }
            Self::Throw { take }
            | Self::Strike { take }
            | Self::Speak { take }
            | Self::FireworkBoom { take }
            | Self::LegendDream { take }
            | Self::LegendLament { take } => (None, 0, 0, take),
            _ => (None, 0, 0, 0),
        };
        Reading {
            species: species.map(String::as_str),
            level: level.min(LEGEND),
            climb,
            take: take % Self::TAKES,
        }
    }

    /// Whether it comes from a legend, which is heard further off.
    pub(super) fn is_of_a_legend(&self) -> bool {
        let reading = self.reading();
        reading.species.is_some() && reading.level == LEGEND
    }
}
