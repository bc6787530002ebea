//! The party: its boot, the waves that spread it, and its end.

mod clock;
mod gatecrashers;
mod guests;
mod siege;
mod soundsystem;
mod waves;

use serde::{Deserialize, Serialize};

use crate::capacity::refilled;
use crate::creature::Mood;
use crate::{AreaId, Config, CreatureId, Gig, Island, Resident};
pub(crate) use clock::keep_time;
pub use clock::{BEATS_PER_BAR, Clock};
pub use gatecrashers::Gatecrashers;
pub(crate) use gatecrashers::gatecrash;
pub use guests::{Doing, Guest, Venue};
pub(crate) use siege::watch_sieges;
pub use soundsystem::{Power, Soundsystem, SoundsystemId};
pub(crate) use soundsystem::{clear_areas, fell, mend_near, relight};
pub use waves::ComingWave;
pub(crate) use waves::Pulse;
pub(crate) use waves::{advance_pulse, call_wave, land_wave, set_pulse_going};

/// How far the party has spread, and what is left of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Party {
    pub(crate) wave: u32,
    pub(crate) pulse: Option<Pulse>,
    /// Home's speakers, then one for each other area in order.
    pub(crate) soundsystems: Vec<Soundsystem>,
    pub(crate) speakers: usize,
    /// What each area's wild animals make of the witches.
    pub(crate) moods: Vec<Mood>,
    pub(crate) residents: Vec<Resident>,
    /// The body of the legend that is to headline this set.
    pub(crate) bill: Option<CreatureId>,
    pub(crate) gig: Option<Gig>,
    /// The slots that headliners have added to every stack.
    pub(crate) extra_slots: u8,
    pub(crate) boldness: f32,
    pub(crate) dawn_at: Option<f64>,
    pub(crate) over_at: Option<f64>,
}

impl Party {
    pub(crate) fn new(island: &Island, config: &Config) -> Self {
        Self {
            wave: 0,
            pulse: None,
            soundsystems: soundsystem::dormant(island, config),
            speakers: config.island.home.speakers,
            moods: vec![Mood::Calm; island.areas().len()],
            residents: Vec::new(),
            bill: None,
            gig: None,
            extra_slots: 0,
            boldness: 1.0,
            dawn_at: None,
            over_at: None,
        }
    }

    pub(crate) fn copy_from(&mut self, other: &Self) {
        *self = Self {
            soundsystems: refilled(&mut self.soundsystems, &other.soundsystems),
            moods: refilled(&mut self.moods, &other.moods),
            residents: refilled(&mut self.residents, &other.residents),
            ..*other
        };
    }

    /// The last wave that landed; 0 before the first.
    pub fn wave(&self) -> u32 {
        self.wave
    }

    /// The beat on which the next wave lands, once she has left the decks. None does while a headliner is on.
    pub fn next_wave_beat(&self) -> Option<f64> {
        self.pulse
            .filter(|_| self.gig.is_none())
            .map(|pulse| pulse.arrives)
    }

    /// Where the pulse is on `beat`: from -1 to 0 on its lap of the speakers, and then as
    /// [`Island::on_ley_line`] counts.
    pub fn pulse_along(&self, beat: f64) -> Option<f32> {
        self.pulse
            .as_ref()
            .map(|pulse| self.wave as f32 + pulse.progress(beat))
    }

    /// Home's speakers, then every other area's soundsystem.
    pub fn soundsystems(&self) -> &[Soundsystem] {
        &self.soundsystems
    }

    /// Home's speakers.
    pub fn speakers(&self) -> &[Soundsystem] {
        &self.soundsystems[..self.speakers]
    }

    /// One speaker or soundsystem.
    pub fn soundsystem(&self, id: SoundsystemId) -> &Soundsystem {
        &self.soundsystems[id.index()]
    }

    /// An area's soundsystem; for home, its last speaker.
    pub fn soundsystem_of(&self, area: AreaId) -> &Soundsystem {
        &self.soundsystems[self.speakers + area.index() - 1]
    }

    /// Those that are playing.
    pub fn playing(&self) -> impl Iterator<Item = &Soundsystem> + Clone {
        self.soundsystems
            .iter()
            .filter(|soundsystem| soundsystem.is_playing())
    }

    /// Whether `area` has music. Home has until the party is over.
    pub fn is_playing(&self, area: AreaId) -> bool {
        match area {
            AreaId::HOME => !self.is_over(),
            _ => self.soundsystem_of(area).is_playing(),
        }
    }

    /// Whether the party has yet to reach `area`.
    pub fn is_wild(&self, area: AreaId) -> bool {
        area != AreaId::HOME && self.soundsystem_of(area).power == Power::Dormant
    }

    /// What an area's wild animals make of the witches.
    pub fn mood(&self, area: AreaId) -> Mood {
        self.moods[area.index()]
    }

    /// The second at which dawn came.
    pub fn dawn_at(&self) -> Option<f64> {
        self.dawn_at
    }

    /// The second at which home's last speaker fell.
    pub fn over_at(&self) -> Option<f64> {
        self.over_at
    }

    /// Whether home's last speaker has fallen.
    pub fn is_over(&self) -> bool {
        self.over_at.is_some()
    }
}
