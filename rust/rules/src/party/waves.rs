//! The pulse: round the speakers, then out along the ley line, a wave to a runestone.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::clock::BEATS_PER_BLOCK;
use super::siege;
use super::soundsystem::power_up;
use crate::creature::population;
use crate::limits::LAST_WAVE;
use crate::{AreaId, Flight, Happening, Island, Night, Power};

/// The pulse's present leg, in beats, so that a faster tempo hurries it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Pulse {
    /// When its lap of the speakers began. After the boot, the same as `leaves`.
    pub lap_begins: f64,
    pub leaves: f64,
    pub arrives: f64,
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

pub(crate) fn advance_pulse(night: &mut Night) {
    let beat = night.clock().beat();
    match &night.state.party.pulse {
        _ if night.party().is_over() || night.setup().arena.is_some() => {}
        None => start_boot(night),
        Some(pulse) if beat >= pulse.arrives => land_wave(night, pulse.arrives),
        Some(pulse) if night.party().wave == 0 => boot_speakers(night, pulse.progress(beat) + 1.0),
        Some(_) => {}
    }
}

fn start_boot(night: &mut Night) {
    if night
        .witches()
        .iter()
        .all(|witch| witch.flight == Flight::AtDecks)
    {
        return;
    }
    let lap_begins = night.clock().beat();
    let leaves = lap_begins + night.clock().beats_in(night.config.party.boot.seconds);
    night.state.party.pulse = Some(Pulse {
        lap_begins,
        leaves,
        arrives: arrival(night, leaves),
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

fn land_wave(night: &mut Night, leaves: f64) {
    let wave = (night.party().wave + 1).min(LAST_WAVE);
    night.state.party.wave = wave;
    night.state.party.pulse = Some(Pulse {
        lap_begins: leaves,
        leaves,
        arrives: arrival(night, leaves),
    });

    let reached = night
        .island()
        .areas()
        .get(wave as usize)
        .map(|area| (area.id, area.stone));
    let (area, stone) = reached.unwrap_or((AreaId::HOME, Vec2::ZERO));
    night.events.push(Happening::WaveLanded { wave }.at(stone));
    if night.party().is_wild(area) {
        power_up(night, night.party().soundsystem_of(area).id);
    }
    // Holding home through the last wave means still standing when the next one lands.
    if wave == night.config.party.waves.dawn + 1 {
        night.state.party.dawn_at = Some(night.clock().seconds());
        night.events.push(Happening::Dawn.at(Vec2::ZERO));
    }
    population::grow(night);
    siege::swell(night);
    night.reserve_capacity();
    night.state.party.reckon_boldness(&night.config);
}

/// The four-bar line on which a pulse that `leaves` then reaches the next stone.
fn arrival(night: &Night, leaves: f64) -> f64 {
    let knobs = &night.config.party.waves;
    let wave = night.party().wave as f32;
    let length = night
        .island()
        .on_ley_line(wave)
        .distance(night.island().on_ley_line(wave + 1.0));
    // By the arc's tempo and not the clock's, or knockouts would not hurry the pulse.
    let tempo = night.config.party.tempo.arc[night.config.arc_step(night.party().wave)];
    let block_after = |seconds: f32| {
        (leaves + f64::from(seconds * night.odds.wave_gap * tempo / 60.0)) / BEATS_PER_BLOCK
    };
    let [soonest, latest] = knobs.gap.map(block_after);
    let block = block_after(length / knobs.pulse_speed).round();
    block.min(latest.floor()).max(soonest.ceil()) * BEATS_PER_BLOCK
}
