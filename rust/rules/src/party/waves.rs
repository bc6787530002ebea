//! The pulse: round the speakers, then out along the ley line, a wave to a runestone.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::clock::{BEATS_PER_BAR, BEATS_PER_BLOCK};
use super::gatecrashers::{Gatecrashers, gatecrash};
use super::siege;
use super::soundsystem::power_up;
use crate::creature::population;
use crate::limits::LAST_WAVE;
use crate::{AreaId, Flight, Happening, Island, Night, Power, Witch, WitchId, legend};

/// The pulse's present leg, in beats, so that a faster tempo hurries it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Pulse {
    /// When its lap of the speakers began. After the boot, the same as `leaves`.
    pub lap_begins: f64,
    pub leaves: f64,
    pub arrives: f64,
    /// The beats by which she has called it early. The next leg is that much longer.
    pub in_hand: f64,
}

impl Pulse {
    /// From -1 to 0 on the lap, then from 0 to 1 along the leg.
    pub fn progress(&self, beat: f64) -> f32 {
        let progress = if beat < self.leaves && self.lap_begins < self.leaves {
            (beat - self.leaves) / (self.leaves - self.lap_begins)
        } else {
            ((beat - self.leaves) / (self.arrives - self.leaves)).max(0.0)
        };
        progress.clamp(-1.0, 1.0) as f32
    }
}

impl Island {
    /// Where the pulse is, `along` its way as [`Party::pulse_along`](crate::Party::pulse_along) counts.
    pub fn pulse_place(&self, along: f32) -> Vec2 {
        if along < 0.0 {
            self.on_speaker_ring(along + 1.0)
        } else {
            self.on_ley_line(along)
        }
    }
}

/// The wave that the pulse is bringing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ComingWave {
    /// Its number.
    pub wave: u32,
    /// Where it lands: at its stone, or for the finale and past the last stone, at home.
    pub area: AreaId,
    /// Who comes with it.
    pub gatecrashers: Gatecrashers,
    /// Whether the set's headliner does too.
    pub has_headliner: bool,
}

impl Night {
    /// The next wave, unless a headliner is on or there is no party. Its gatecrashers are those
    /// that would come for the witches who are present now.
    pub fn coming_wave(&self) -> Option<ComingWave> {
        let party = self.party();
        if party.is_over() || party.gig.is_some() || self.setup().arena.is_some() {
            return None;
        }
        let wave = (party.wave + 1).min(LAST_WAVE);
        let has_headliner = party.bill.is_some() && self.config.ends_a_set(wave);
        let mut gatecrashers = self.gatecrashers(wave, 0);
        if has_headliner {
            gatecrashers.count =
                (gatecrashers.count as f32 * self.config.headliners.escort) as usize;
        }
        let is_finale = has_headliner && wave == self.config.party.waves.dawn;
        let stone = self
            .island()
            .areas()
            .get(wave as usize)
            .filter(|_| !is_finale);
        let area = stone.map_or(AreaId::HOME, |area| area.id);
        Some(ComingWave {
            wave,
            area,
            gatecrashers,
            has_headliner,
        })
    }

    /// Where the headliner is on, or else where the next wave lands.
    pub fn front(&self) -> Option<AreaId> {
        let gig = self.party().gig().map(|gig| gig.area);
        gig.or_else(|| self.coming_wave().map(|coming| coming.area))
    }

    /// The first beat on which the coming wave could be called to land.
    pub(crate) fn soonest_wave(&self) -> Option<f64> {
        let least = self.config.party.waves.gap[0] * self.odds.wave_gap;
        Some(self.party().pulse?.leaves + self.clock().beats_in(least))
    }

    /// How far she is from touching the coming wave's stone, if she could call it sooner from there.
    pub(crate) fn gap_to_calling(&self, witch: &Witch) -> Option<f32> {
        let (party, knobs) = (self.party(), &self.config.party);
        let in_time = self.soonest_wave()?..party.next_wave_beat()?;
        let stone = self.island().area(self.coming_wave()?.area).stone;
        let distance = stone.distance(witch.body.place);
        let can_call = distance <= knobs.waves.called_within
            && in_time.contains(&self.clock().bar_line_after(0.0))
            && party.speakers().iter().all(|it| it.power != Power::Dormant);
        can_call.then_some(distance - knobs.soundsystem.radius)
    }
}

/// The pulse races the rest of its way, to land on the next bar line.
pub(crate) fn call_wave(night: &mut Night, by: WitchId) {
    let (beat, arrives) = (night.clock().beat(), night.clock().bar_line_after(0.0));
    if let Some(pulse) = &mut night.state.party.pulse {
        let done = f64::from(pulse.progress(beat)).clamp(0.0, 0.99);
        let leaves = (beat - done * arrives) / (1.0 - done);
        let leaves = leaves.max(0.0);
        *pulse = Pulse {
            lap_begins: leaves,
            leaves,
            arrives,
            in_hand: pulse.in_hand + pulse.arrives - arrives,
        };
    }
    let hype = &mut night.state.witches[by.index()].hype;
    hype.gain(night.config.party.waves.calling_earns, &night.config);
}

pub(crate) fn advance_pulse(night: &mut Night) {
    let beat = night.clock().beat();
    match &night.state.party.pulse {
        _ if night.party().is_over() || night.setup().arena.is_some() => {}
        None => start_boot(night),
        Some(_) if night.party().gig.is_some() => set_pulse_going(night, beat),
        Some(pulse) if beat >= pulse.arrives => land_wave(night, pulse.arrives),
        Some(pulse) if night.party().wave == 0 => boot_speakers(night, pulse.progress(beat) + 1.0),
        Some(_) => {}
    }
}

fn start_boot(night: &mut Night) {
    if night
        .present_witches()
        .all(|witch| witch.flight == Flight::AtDecks)
    {
        return;
    }
    let lap_begins = night.clock().beat();
    let leaves = lap_begins + night.clock().beats_in(night.config.party.boot.seconds);
    night.state.party.pulse = Some(Pulse {
        lap_begins,
        leaves,
        arrives: arrival(night, leaves, 0.0),
        in_hand: 0.0,
    });
}

fn boot_speakers(night: &mut Night, lap: f32) {
    let boot = &night.config.party.boot;
    let speakers = night.party().speakers();
    let Some(next) = speakers
        .iter()
        .find(|speaker| speaker.power == Power::Dormant)
    else {
        return;
    };
    let apart = (boot.seconds - boot.first_speaker) / speakers.len() as f32;
    if lap * boot.seconds >= boot.first_speaker + apart * next.id.index() as f32 {
        power_up(night, next.id);
    }
}

/// It leaves its stone on the beat `leaves`.
pub(crate) fn set_pulse_going(night: &mut Night, leaves: f64) {
    let in_hand = night.party().pulse.map_or(0.0, |pulse| pulse.in_hand);
    night.state.party.pulse = Some(Pulse {
        lap_begins: leaves,
        leaves,
        arrives: arrival(night, leaves, in_hand),
        // It keeps until the pulse can really leave.
        in_hand: night.party().gig.map_or(0.0, |_| in_hand),
    });
}

pub(crate) fn land_wave(night: &mut Night, beat: f64) {
    let Some(coming) = night.coming_wave() else {
        return;
    };
    let wave = coming.wave;
    night.state.party.wave = wave;
    let place = night.island().area(coming.area).stone;
    night.events.push(Happening::WaveLanded { wave }.at(place));
    let reached = night
        .island()
        .areas()
        .get(wave as usize)
        .map(|area| area.id);
    if let Some(area) = reached.filter(|&area| night.party().is_wild(area)) {
        power_up(night, night.party().soundsystem_of(area).id);
    }
    // The pulse waits for the last headliner, so this wave comes only once that is won.
    if wave == night.config.party.waves.dawn + 1 {
        night.state.party.dawn_at = Some(night.clock().seconds());
        night.events.push(Happening::Dawn.at(Vec2::ZERO));
    }
    if coming.has_headliner {
        legend::begin_gig(night, coming);
    }
    set_pulse_going(night, beat);
    population::grow(night);
    siege::swell(night);
    gatecrash(night, coming.area, coming.gatecrashers);
    night.state.party.reckon_boldness(&night.config);
}

/// The four-bar line on which a pulse that `leaves` then reaches the next stone.
fn arrival(night: &Night, leaves: f64, in_hand: f64) -> f64 {
    let knobs = &night.config.party.waves;
    let block_after =
        |beats: f64| (leaves + beats * f64::from(night.odds.wave_gap)) / BEATS_PER_BLOCK;
    let [soonest, latest] = knobs
        .gap
        .map(|seconds| block_after(night.clock().beats_in(seconds)));
    let is_first_set = night.config.set_after(night.party().wave) == Some(0);
    let bars = knobs.bars[usize::from(!is_first_set)];
    let block = (block_after(f64::from(bars) * BEATS_PER_BAR) + in_hand / BEATS_PER_BLOCK).round();
    block.min(latest.floor()).max(soonest.ceil()) * BEATS_PER_BLOCK
}
