//! The figures of the HUD and the map, and the news that a seat is told. Scenes word and draw them.

mod aim;
mod bill;
mod company;
mod figures;
mod gauges;
mod hype;
mod map;
mod news;
mod pointers;
mod prompt;
mod slots;

use coven_rules::{Creature, Flight, Gatecrashers, Night, Power, SpeciesId, Verdict};

use crate::Viewpoint;
use crate::guidance::Guidance;
use crate::sides::Camp;
pub use aim::{aim_at_nearest, aim_near};
pub use bill::{Poster, Stage};
pub use company::company;
pub use figures::Figures;
pub use gauges::{Strength, counts, strengths};
pub use hype::{HypeMeter, HypeStage};
pub use map::{KnownLegend, MapMarks, Standing, ground_chart, ley_line};
pub use news::{News, NewsKind};
pub use pointers::{Pointer, PointerKind};
pub use prompt::{Deed, Prompt, is_at_rest, runes};
pub use slots::{Slot, duet_with_stack, lent, slots};

/// What the plaque at the top of the screen is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plaque {
    /// Nobody has left the decks.
    Waiting,
    /// The next wave is one of those that lead to dawn.
    WaveBeforeDawn,
    /// A headliner is on, and the pulse waits.
    Headliner,
    /// The next to land brings dawn, as it does only if there is no legend to headline.
    Dawn,
    /// They go on for as long as home holds.
    WaveAfterDawn,
    /// Home has fallen.
    Over,
    /// A staged fight is undecided.
    Fighting,
    /// Nothing hostile is left in it.
    FightWon,
    /// Her side of it is beaten.
    FightLost,
}

impl Plaque {
    /// The same for every seat.
    pub fn of(night: &Night) -> Self {
        let party = night.party();
        if night.setup().arena.is_some() {
            match night.verdict() {
                None => Self::Fighting,
                Some(Verdict::Won) => Self::FightWon,
                Some(Verdict::Lost) => Self::FightLost,
            }
        } else if party.is_over() {
            Self::Over
        } else if party.gig().is_some() {
            Self::Headliner
        } else if party.next_wave_beat().is_none() {
            Self::Waiting
        } else if party.wave() < night.config().party.waves.dawn {
            Self::WaveBeforeDawn
        } else if party.dawn_at().is_none() {
            Self::Dawn
        } else {
            Self::WaveAfterDawn
        }
    }
}

/// The wave that is on its way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Countdown {
    /// At the present tempo.
    pub seconds: f32,
    /// How far the pulse has come toward its stone, from 0 to 1. The first wave's way begins with the lap of the speakers.
    pub pulse: f32,
    /// Whether the set's headliner comes with it.
    pub has_headliner: bool,
    /// Who comes with it.
    pub gatecrashers: Gatecrashers,
}

impl Countdown {
    /// `None` before the party, after it, while a headliner is on, and in a staged fight.
    pub fn of(night: &Night) -> Option<Self> {
        let (party, clock) = (night.party(), night.clock());
        let coming = night.coming_wave()?;
        let along = party.pulse_along(clock.beat())?;
        Some(Self {
            seconds: clock.seconds_until(party.next_wave_beat()?).max(0.0),
            pulse: match party.wave() {
                0 => (along + 1.0) / 2.0,
                wave => along - wave as f32,
            },
            has_headliner: coming.has_headliner,
            gatecrashers: coming.gatecrashers,
        })
    }
}

/// How many of home's speakers have yet to boot. They boot in order, so these are the last.
pub fn speakers_unbooted(night: &Night) -> usize {
    let speakers = night.party().speakers().iter();
    speakers.filter(|it| it.power == Power::Dormant).count()
}

/// The sleeping legend whose circle she is in, and while it has a wish, what it dreams of.
pub fn circle(seat: Viewpoint) -> Option<(SpeciesId, Option<SpeciesId>)> {
    let legend = seat.becalming_legend()?;
    let wish = legend.dream.filter(|&dream| legend.is_dreaming_of(dream));
    Some((legend.species, wish))
}

/// Whether she is down among foes, when the HUD should say as little as it can.
pub fn is_in_a_fight(seat: Viewpoint, knobs: &Guidance) -> bool {
    let is_a_foe = |one: &Creature| {
        let away = one.body.place.distance(seat.witch.body.place);
        away <= knobs.fight_within && Camp::of(one, seat.night.party()) == Camp::Hostile
    };
    seat.witch.flight == Flight::Ground && seat.night.stirring_creatures().iter().any(is_a_foe)
}

fn is_at_decks(seat: Viewpoint) -> bool {
    seat.witch.flight == Flight::AtDecks
}
