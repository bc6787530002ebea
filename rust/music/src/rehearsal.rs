//! A made-up night, for hearing the set with no game.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::maths::blend;
use crate::{Block, MusicConfig, SetList, Situation};

/// A typical night, for hearing the set with no game. In the game the rules decide all this.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Rehearsal {
    /// The tempo of each step of the arc.
    #[schemars(length(min = 1), inner(range(min = 30, max = 400)))]
    bpm: Vec<f32>,
    /// The wave on which each step after the boot begins.
    #[schemars(length(max = 63))]
    first_waves: Vec<u32>,
    /// The wave that brings the dawn.
    dawn_wave: u32,
    /// Beats from one speaker to the next.
    #[schemars(range(min = 1, max = 64))]
    speaker_beats: u32,
    /// Blocks of four bars before the first wave.
    #[schemars(range(min = 3, max = 64))]
    boot_blocks: u32,
    /// The blocks that waves last, in turn.
    #[schemars(length(min = 1), inner(range(min = 3, max = 64)))]
    wave_blocks: Vec<u32>,
}

impl Rehearsal {
    fn step(&self, wave: u32) -> u8 {
        self.first_waves
            .iter()
            .filter(|&&first| first <= wave)
            .count() as u8
    }

    fn tempo(&self, wave: u32) -> f32 {
        self.bpm[usize::from(self.step(wave)).min(self.bpm.len() - 1)]
    }

    fn beats(&self, wave: u32) -> u32 {
        let blocks = match wave {
            0 => self.boot_blocks,
            _ => self.wave_blocks[wave as usize % self.wave_blocks.len()],
        };
        blocks * Block::BEATS as u32
    }
}

impl SetList {
    /// A typical night from the landing of `wave` (0 for the boot) that lasts at least `seconds`.
    pub fn rehearsal(config: &MusicConfig, wave: u32, seconds: f32) -> Self {
        const EASING_BEATS: f32 = 32.0;
        let plan = &config.mix.rehearsal;
        let mut list = Self::default();
        let (first_wave, mut wave, mut landed, mut played) = (wave, wave, 0, 0.0);
        while played <= f64::from(seconds) {
            let (beats, next) = (plan.beats(wave), wave.saturating_add(1));
            let former_tempo = plan.tempo(wave.saturating_sub(1).max(first_wave));
            for beat in 0..beats {
                let eased = (beat as f32 / EASING_BEATS).min(1.0);
                let speakers = if wave == 0 {
                    beat / plan.speaker_beats
                } else {
                    u32::MAX
                };
                let situation = Situation {
                    beat: (landed + beat).into(),
                    bpm: blend(former_tempo, plan.tempo(wave), eased),
                    wave,
                    step: plan.step(wave),
                    next_step: plan.step(next),
                    next_wave_beat: Some((landed + beats).into()),
                    speakers: speakers.min(config.set.boot.speakers.len() as u32) as u8,
                    dawn: wave >= plan.dawn_wave && first_wave <= plan.dawn_wave,
                    ..Situation::default()
                };
                played += 1.0 / situation.beats_per_second();
                list.note(&situation);
            }
            (wave, landed) = (next, landed + beats);
        }
        list
    }
}
