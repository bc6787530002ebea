//! Which of a night's events are worth telling afterwards.

use coven_rules::{AreaId, Happening, LegendState, Night, SoundsystemId, Who};
use serde::{Deserialize, Serialize};

use super::{Chronicle, Reading};

/// What a [`Moment`] was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notable {
    /// A wave landed. The number is the wave's.
    Wave,
    /// She was knocked out. The number counts her knockouts.
    Knockout,
    /// She won over the first animal of the night.
    FirstFriend,
    /// An area joined the party before its wave.
    AreaCleared,
    /// An area's soundsystem fell.
    SoundsystemLost,
    /// One of home's speakers fell. The number is how many still play.
    SpeakerLost,
    /// A legend woke angry.
    LegendAngered,
    /// A legend woke happy.
    LegendBefriended,
    /// A happy legend had enough letters to be leashed.
    LegendTamed,
    /// A legend was brought the animal of its dream.
    QuestDone,
    /// Her posse was at its biggest. The number counts its animals.
    BiggestPosse,
    /// A duet was formed for the first time that night.
    Duet,
    /// Her first drop of the night landed.
    FirstDrop,
    /// A drop set an area's soundsystem playing again, or with no subject, one of home's speakers.
    Relit,
    /// A headliner came on. The number is its set's, from 1.
    HeadlinerOn,
    /// She won a headliner. The number counts those that she has won.
    HeadlinerWon,
    /// A headliner went back to sleep without being won.
    HeadlinerLeft,
    /// The night was won.
    Dawn,
    /// Home's last speaker fell.
    PartyOver,
    /// A player took over from a recording.
    TakenOver,
}

pub(super) const BEST_FIRST: [Notable; 20] = [
    Notable::Dawn,
    Notable::PartyOver,
    Notable::HeadlinerWon,
    Notable::LegendTamed,
    Notable::QuestDone,
    Notable::Duet,
    Notable::Relit,
    Notable::HeadlinerLeft,
    Notable::LegendBefriended,
    Notable::LegendAngered,
    Notable::FirstDrop,
    Notable::BiggestPosse,
    Notable::FirstFriend,
    Notable::Knockout,
    Notable::SpeakerLost,
    Notable::AreaCleared,
    Notable::SoundsystemLost,
    Notable::HeadlinerOn,
    Notable::TakenOver,
    Notable::Wave,
];

/// A moment's kind, subject and number.
type Note<'a> = (Notable, &'a str, u32);

impl Chronicle {
    pub(super) fn notable<'a>(&self, what: Happening, night: &'a Night) -> Option<Note<'a>> {
        let config = night.config();
        let about = |what, who: Who| (what, config.species_id(who.species), 0);
        let is_first = |what| self.latest(what).is_none();
        Some(match what {
            Happening::WaveLanded { wave } => (Notable::Wave, "", wave),
            Happening::KnockedOut { witch, .. } => {
                (Notable::Knockout, "", night.witch(witch).knockouts)
            }
            Happening::WonOver { animal, .. } if is_first(Notable::FirstFriend) => {
                about(Notable::FirstFriend, animal)
            }
            Happening::Dropped { .. } if is_first(Notable::FirstDrop) => {
                (Notable::FirstDrop, "", 0)
            }
            Happening::DuetFormed { duet, .. } => {
                let (_, id) = config.all_duets().find(|&(other, _)| other == duet)?;
                let is_new = self
                    .moments()
                    .all(|it| it.what != Notable::Duet || it.subject != id);
                is_new.then_some((Notable::Duet, id, 0))?
            }
            Happening::AreaCleared { area, .. } => (Notable::AreaCleared, area_id(night, area), 0),
            Happening::SoundsystemLost { soundsystem, .. } => loss(night, soundsystem),
            Happening::Relit { soundsystem, .. } => (
                Notable::Relit,
                area_id(night, night.party().soundsystem(soundsystem).area),
                0,
            ),
            Happening::LegendBecame { legend, state } => self.change_of(legend, state, night)?,
            Happening::HeadlinerWon { legend, .. } => (
                Notable::HeadlinerWon,
                config.species_id(legend.species),
                night.headliners_won() as u32,
            ),
            Happening::LegendTamed { legend, .. } => about(Notable::LegendTamed, legend),
            Happening::QuestDone { legend, .. } => about(Notable::QuestDone, legend),
            Happening::Leashed { .. } => (Notable::BiggestPosse, "", self.record_posse(night)?),
            Happening::Dawn => (Notable::Dawn, "", 0),
            Happening::PartyOver => (Notable::PartyOver, "", 0),
            Happening::LeftDecks { .. }
            | Happening::Rose { .. }
            | Happening::Landed { .. }
            | Happening::Gated { .. }
            | Happening::Blinked { .. }
            | Happening::WitchHurt { .. }
            | Happening::HatFound { .. }
            | Happening::Refused { .. }
            | Happening::Cycled { .. }
            | Happening::DropCalled { .. }
            | Happening::Dropped { .. }
            | Happening::DropTimed { .. }
            | Happening::BuffGained { .. }
            | Happening::DuetPlayed { .. }
            | Happening::Stargazed { .. }
            | Happening::Arrived { .. }
            | Happening::WentAway { .. }
            | Happening::Left { .. }
            | Happening::Pinged { .. }
            | Happening::Revived { .. }
            | Happening::Threw { .. }
            | Happening::LetterHit { .. }
            | Happening::LetterMissed { .. }
            | Happening::LetterVanished { .. }
            | Happening::Opened { .. }
            | Happening::WonOver { .. }
            | Happening::Posted { .. }
            | Happening::Stared { .. }
            | Happening::Hunted { .. }
            | Happening::Cheered { .. }
            | Happening::Enraged { .. }
            | Happening::WoundUp { .. }
            | Happening::Attacked { .. }
            | Happening::Performed { .. }
            | Happening::Burst { .. }
            | Happening::CreatureHurt { .. }
            | Happening::Beaten { .. }
            | Happening::Sidestepped { .. }
            | Happening::RanOff { .. }
            | Happening::Woke { .. }
            | Happening::Ate { .. }
            | Happening::Evolved { .. }
            | Happening::PoweredUp { .. }
            | Happening::WaveCalled { .. }
            | Happening::SoundsystemHit { .. }
            | Happening::Billed { .. }
            | Happening::RelicTaken { .. }
            | Happening::RelicGiven { .. } => return None,
        })
    }

    fn change_of<'a>(&self, legend: Who, state: LegendState, night: &'a Night) -> Option<Note<'a>> {
        let species = night.config().species_id(legend.species);
        Some(match state {
            LegendState::Angry => (Notable::LegendAngered, species, 0),
            LegendState::Happy => (Notable::LegendBefriended, species, 0),
            LegendState::Headlining => (Notable::HeadlinerOn, species, night.set()? as u32 + 1),
            // Another of its species may fall asleep while it is still on.
            LegendState::Asleep
                if night.party().gig().is_none() && self.headliner() == Some(species) =>
            {
                (Notable::HeadlinerLeft, species, 0)
            }
            LegendState::Asleep | LegendState::Restless(_) | LegendState::Won => return None,
        })
    }

    /// The species of the headliner that has come on, and has been neither won nor lost.
    fn headliner(&self) -> Option<&str> {
        let is_of_a_gig = |what| {
            matches!(
                what,
                Notable::HeadlinerOn | Notable::HeadlinerWon | Notable::HeadlinerLeft
            )
        };
        let last = self.moments().filter(|it| is_of_a_gig(it.what)).last()?;
        (last.what == Notable::HeadlinerOn).then_some(&last.subject)
    }

    /// The size of her posse, if it has never been as big.
    fn record_posse(&self, night: &Night) -> Option<u32> {
        let posse = Reading::of(night).posse;
        let before = self.latest(Notable::BiggestPosse);
        (posse > before.map_or(0, |moment| moment.number)).then_some(posse)
    }
}

fn loss(night: &Night, id: SoundsystemId) -> Note<'_> {
    match night.party().soundsystem(id).area {
        AreaId::HOME => (Notable::SpeakerLost, "", Reading::of(night).speakers),
        area => (Notable::SoundsystemLost, area_id(night, area), 0),
    }
}

/// Home has none.
fn area_id(night: &Night, area: AreaId) -> &str {
    let kind = night.island().area(area).kind;
    kind.map_or("", |kind| night.config().area_id(kind))
}
