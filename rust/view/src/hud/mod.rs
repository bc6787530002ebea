//! The figures of the HUD and the map, and the news that a seat is told. Scenes word and draw them.

mod aim;
mod gauges;
mod map;
mod news;
mod pointers;

use coven_rules::{Flight, Night, Power, SigilAction, SpeciesId, Verdict};

use crate::Viewpoint;
pub use aim::{aim_at_nearest, aim_near};
pub use gauges::{Strength, counts, strengths};
pub use map::{MapMarks, ground_chart, ley_line};
pub use news::{News, NewsKind};
pub use pointers::{Pointer, PointerKind};

/// What the plaque at the top of the screen is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plaque {
    /// Nobody has left the decks.
    Waiting,
    /// The next wave is one of those that lead to dawn.
    WaveBeforeDawn,
    /// The next to land brings it.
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
    /// How far the pulse has come toward its stone, from 0 to 1.
    pub pulse: f32,
    /// What lives at the next stone that is still wild, if any is.
    pub native: Option<SpeciesId>,
}

impl Countdown {
    /// `None` before the party, after it, and in a staged fight.
    pub fn of(night: &Night) -> Option<Self> {
        let (party, clock) = (night.party(), night.clock());
        let kind = night.wild_areas().next().and_then(|area| area.kind);
        Some(Self {
            seconds: clock.seconds_until(party.next_wave_beat()?).max(0.0),
            pulse: party.pulse_along(clock.beat())?.rem_euclid(1.0),
            native: kind.map(|kind| night.config().native_of(kind)),
        })
    }
}

/// What the sigil button will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "as in `SigilAction`")]
pub enum Prompt {
    TakeHat,
    TakeSigil,
    TakeRune,
    Post,
    TakeRelic,
    GiveRelic,
    TooCrowded,
}

impl Prompt {
    /// With the species that it would do it to, if it concerns an animal.
    pub fn of(seat: Viewpoint) -> Option<(Self, Option<SpeciesId>)> {
        let (prompt, animal) = match seat.night.sigil_action(seat.witch.id)? {
            SigilAction::TakeHat => (Self::TakeHat, None),
            SigilAction::TakeSigil(animal) => (Self::TakeSigil, Some(animal)),
            SigilAction::TakeRune(animal) => (Self::TakeRune, Some(animal)),
            SigilAction::Post(animal) => (Self::Post, Some(animal)),
            SigilAction::TakeRelic(_) => (Self::TakeRelic, None),
            SigilAction::GiveRelic(_) => (Self::GiveRelic, None),
            SigilAction::TooCrowded => (Self::TooCrowded, None),
        };
        let animal = animal.and_then(|id| seat.night.creature(id));
        Some((prompt, animal.map(|animal| animal.species)))
    }
}

/// The species of the sigils that she carries, the top one first.
pub fn stack(seat: Viewpoint) -> impl Iterator<Item = SpeciesId> {
    let carried = seat.witch.stack.iter().rev();
    carried.filter_map(move |&id| Some(seat.night.creature(id)?.species))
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

fn is_at_decks(seat: Viewpoint) -> bool {
    seat.witch.flight == Flight::AtDecks
}
