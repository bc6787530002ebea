//! The set away from the game: noted down as it is played, or made up, and rendered afterwards.

use std::sync::Arc;

use coven_core::Seed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::maths::blend;
use crate::synth::{CHUNK, workable_rate};
use crate::{Block, Deck, Frame, MusicConfig, Situation};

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

/// What the music was told through a night: enough to play the same set again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SetList {
    /// In order of beat.
    changes: Vec<Situation>,
    last_beat: f64,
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

    /// Takes in one frame's situation. Pauses, circles and damage are left out of the set, and going
    /// back in time forgets what came after.
    pub fn note(&mut self, situation: &Situation) {
        let now = Situation {
            pace: 1.0,
            circle: None,
            damage: 0.0,
            ..situation.playable()
        };
        self.changes.truncate(
            self.changes
                .partition_point(|change| change.beat <= now.beat),
        );
        let is_news = self.changes.last().is_none_or(|last| {
            let is_same_but_for_time = Situation {
                beat: last.beat,
                bpm: last.bpm,
                ..now
            } == *last;
            !is_same_but_for_time || (now.bpm != last.bpm && now.beat >= last.beat + 1.0)
        });
        if is_news {
            self.changes.push(now);
        }
        self.last_beat = now.beat;
    }

    /// How long the set lasts.
    pub fn seconds(&self) -> f64 {
        let ends = self
            .changes
            .iter()
            .skip(1)
            .map(|next| next.beat)
            .chain([self.last_beat]);
        let spans = self.changes.iter().zip(ends);
        spans
            .map(|(change, end)| (end - change.beat) / change.playable().beats_per_second())
            .sum()
    }

    /// The same set with `change` made to every moment of it, such as a siege throughout.
    #[must_use]
    pub fn with(mut self, change: impl Fn(&mut Situation)) -> Self {
        self.changes.iter_mut().for_each(change);
        self
    }

    fn at(&self, beat: f64) -> Situation {
        let reached = self.changes.partition_point(|change| change.beat <= beat);
        let change = self.changes.get(reached.saturating_sub(1));
        Situation {
            beat,
            ..change.copied().unwrap_or_default()
        }
        .playable()
    }
}

/// Renders a [`SetList`] from its start, a piece at a time.
#[derive(Clone, Debug)]
pub struct Playback {
    deck: Deck,
    list: SetList,
    beat: f64,
    frames: usize,
    sample_rate: f64,
}

impl Playback {
    /// Frames between looks at the list.
    const STRIDE: usize = 8 * CHUNK;
    /// Beats by which the list is read ahead.
    const FORESIGHT: f64 = 0.1;

    /// Cues up `list`, as the night that grew from `seed` played it.
    pub fn new(config: Arc<MusicConfig>, seed: Seed, list: SetList, sample_rate: u32) -> Self {
        Self {
            deck: Deck::new(config, seed, sample_rate),
            beat: list.changes.first().map_or(0.0, |first| first.beat),
            list,
            frames: 0,
            sample_rate: workable_rate(sample_rate).into(),
        }
    }

    /// Fills `frames` with what comes next. Past the end of the list, its last situation holds.
    pub fn render(&mut self, mut frames: &mut [Frame]) {
        while !frames.is_empty() {
            let into_stride = self.frames % Self::STRIDE;
            if into_stride == 0 {
                self.take_a_stride();
            }
            let (now, later) = frames.split_at_mut(frames.len().min(Self::STRIDE - into_stride));
            self.deck.render(now);
            self.frames += now.len();
            frames = later;
        }
    }

    fn take_a_stride(&mut self) {
        let (beat, now) = (self.beat, self.list.at(self.beat));
        let seconds = Self::STRIDE as f64 / self.sample_rate;
        self.beat += now.beats_per_second() * f64::from(now.pace) * seconds;
        // Told early, so that what changes on a bar line is known when the deck crosses it.
        let coming = self.list.at(self.beat + Self::FORESIGHT);
        self.deck.follow(&Situation { beat, ..coming }, 0);
    }

    /// The block that was last rendered.
    pub fn block(&self) -> Option<&Block> {
        self.deck.block()
    }
}
