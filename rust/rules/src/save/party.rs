//! The schema of the whole night, and of its set-up, clock and party.

use coven_core::Stream;

use super::absent::{NameOrNone, NameOrUsual};
use super::combat::{SavedMissile, SavedSlime};
use super::convert::{Bounds, List, choice, record};
use super::creatures::{SavedCreatures, SavedLegend};
use super::land::{MOST_AREAS, SavedBerries, SavedIsland};
use super::values::{
    Count, Divisor, Moment, Point, Radius, Seconds, Share, Speakers, Steps, Tempo, TimeScale, Wave,
    Which, WhichCreature,
};
use super::witches::{SavedLetter, SavedRelic, SavedTotem, SavedWitch};
use crate::limits::{MOST_CREATURES, MOST_LETTERS, MOST_MISSILES, MOST_SLIME, MOST_TOTEMS};
use crate::party::Pulse;
use crate::state::{State, Streams};
use crate::{
    Arena, Clock, Gig, Heat, Mood, Party, Power, Resident, Setup, Soundsystem, WitchSetup,
};

record! {
    SavedState for State {
        setup: SavedSetup,
        clock: SavedClock,
        island: SavedIsland,
        party: SavedParty,
        witches: List<SavedWitch, { Setup::MOST_WITCHES }>,
        creatures: SavedCreatures,
        legends: List<SavedLegend, MOST_AREAS>,
        relics: List<SavedRelic, 255>,
        berries: SavedBerries,
        letters: List<SavedLetter, MOST_LETTERS>,
        missiles: List<SavedMissile, MOST_MISSILES>,
        slime: List<SavedSlime, MOST_SLIME>,
        totems: List<SavedTotem, MOST_TOTEMS>,
        random: SavedStreams,
    }
}

impl SavedState {
    pub fn bounds(&self) -> Bounds {
        let bushes = self.island.bushes.0.iter();
        Bounds {
            bushes: bushes.map(|bushes| bushes.0.len()).collect(),
            areas: self.island.areas.0.len(),
            witches: self.witches.0.len(),
            soundsystems: self.party.soundsystems.0.len(),
            relics: self.relics.0.len(),
            creature_slots: self.creatures.slots(),
        }
    }
}

type Roster = List<SavedWitchSetup, { Setup::MOST_WITCHES }>;

record! {
    SavedSetup for Setup { difficulty: NameOrUsual, heat: Heat, witches: Roster, }
    unless blank { season: NameOrNone, weather: NameOrNone, arena: Option<Arena>, }
}

record! {
    SavedWitchSetup for WitchSetup { spell: NameOrUsual, }
    unless blank { buffs: List<String, { WitchSetup::MOST_BUFFS }>, }
}

record! {
    SavedStreams for Streams { population: Stream, idling: Stream, }
}

record! {
    SavedClock for Clock {
        steps: Steps,
        beat: Moment,
        world_seconds: Moment,
        time_scale: TimeScale,
        tempo: Tempo,
    }
}

record! {
    SavedParty for Party {
        wave: Wave,
        soundsystems: List<SavedSoundsystem, MOST_AREAS>,
        speakers: Speakers,
        moods: List<SavedMood, MOST_AREAS>,
        boldness: Divisor,
    }
    unless blank {
        pulse: Option<SavedPulse>,
        residents: List<SavedResident, MOST_CREATURES>,
        bill: Option<WhichCreature>,
        gig: Option<SavedGig>,
        extra_slots: u8,
        dawn_at: Option<Moment>,
        over_at: Option<Moment>,
    }
}

record! {
    SavedResident for Resident { animal: WhichCreature, area: Which, post: Point, }
    unless blank { guards: Option<Which>, }
}

record! {
    SavedGig for Gig { legend: WhichCreature, area: Which, began: Moment, letters: Divisor, }
    unless blank { is_finale: bool, rounds: Count, }
}

record! {
    SavedPulse for Pulse { lap_begins: Moment, leaves: Moment, arrives: Moment, }
    unless blank { in_hand: Moment, }
}

record! {
    SavedSoundsystem for Soundsystem {
        id: Which,
        place: Point,
        area: Which,
        power: SavedPower,
        health: Share,
        full_health: Divisor,
        radius: Radius,
    }
    unless blank { started: Option<Moment>, is_besieged: bool, has_sent: bool, }
}

choice! {
    SavedPower for Power { Dormant, Playing(since: Moment), Fallen(since: Moment), }
}

choice! {
    SavedMood for Mood { Calm, Staring(left: Seconds), Hunting(left: Seconds), }
}
