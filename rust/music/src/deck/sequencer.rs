//! Starts each note of the score on its beat.

use coven_core::Seed;

use crate::maths::{gain, sweep};
use crate::score::{self, Note};
use crate::synth::{Channel, Desk, Tone};
use crate::{Block, Conductor, MusicConfig, Role, Situation, When};

/// A part that comes in during a note still plays it if this many beats are left.
const WORTH_JOINING: f32 = 1.5;
/// A note that was due no more beats ago than this has not been missed.
const JUST_DUE: f32 = 0.02;
const BEATS_PER_BAR: f64 = 4.0;

#[derive(Clone, Debug)]
pub(super) struct Sequencer {
    conductor: Conductor,
    /// The block before the conductor's, which may still be in the queue.
    former: Option<Block>,
    notes: Vec<Note>,
    /// The first of `notes` that has not come due.
    next: usize,
    /// The situation on the last bar line, which decides who plays; none after a jump.
    latched: Option<Situation>,
    sample_rate: f32,
    /// The parts whose notes are passed over.
    pub muted: Vec<String>,
}

impl Sequencer {
    pub fn new(seed: Seed, sample_rate: f32) -> Self {
        Self {
            conductor: Conductor::new(seed),
            former: None,
            notes: Vec::new(),
            next: 0,
            latched: None,
            sample_rate,
            muted: Vec::new(),
        }
    }

    /// Stops what is sounding, to pick the score up afresh wherever the beat is next.
    pub fn jump(&mut self, desk: &mut Desk) {
        desk.silence();
        self.latched = None;
    }

    /// Starts every note that is due by `beat`.
    pub fn play(
        &mut self,
        config: &MusicConfig,
        situation: &Situation,
        beat: f64,
        desk: &mut Desk,
    ) {
        let now = Situation { beat, ..*situation };
        if self
            .latched
            .is_some_and(|latched| latched.knocked_out != now.knocked_out)
        {
            self.jump(desk);
        }
        // Unlike the rest, her drop cannot wait for the bar line.
        if let Some(latched) = self
            .latched
            .as_mut()
            .filter(|latched| now.is_rising() && !latched.is_rising())
        {
            latched.drop_beat = now.drop_beat;
            desk.cut_the_bass();
        }
        let bar = |situation: &Situation| (situation.beat / BEATS_PER_BAR) as u64;
        if self
            .latched
            .is_none_or(|latched| bar(&latched) != bar(&now))
        {
            self.start_bar(config, &now, desk);
        }
        // Not in `f32`, which could round up to a bar line that has not been crossed.
        let is_due = |note: &&Note| f64::from(note.beat) <= beat % Block::BEATS;
        while let Some(note) = self.notes.get(self.next).filter(is_due) {
            if self.is_heard(config, note, self.latched.as_ref()) {
                self.start(config, note, note.beats, &now, desk);
            }
            self.next += 1;
        }
    }

    /// The low-pass in Hz and the gain that the block asks for at `beat`.
    pub fn tone(&self, config: &MusicConfig, beat: f64) -> (f32, f32) {
        let (Some(block), Some(latched)) = (self.conductor.block(), &self.latched) else {
            return (f32::MAX, 0.0);
        };
        let progress = match block.role {
            Role::Boot => f32::from(latched.speakers) / config.set.boot.speakers.len() as f32,
            _ => ((beat - block.start()) / Block::BEATS) as f32,
        };
        let [from, to] = block.low_pass;
        (sweep(from, to, progress.min(1.0)), gain(block.level))
    }

    pub fn semitones(&self) -> i32 {
        self.conductor.block().map_or(0, |block| block.semitones)
    }

    pub fn block_at(&self, beat: f64) -> Option<&Block> {
        let former = self
            .former
            .as_ref()
            .filter(|block| block.index == Block::index_at(beat));
        former.or(self.conductor.block())
    }

    fn start_bar(&mut self, config: &MusicConfig, now: &Situation, desk: &mut Desk) {
        let before = self.latched.replace(*now);
        let sounding = self.conductor.block();
        if sounding.is_none_or(|block| block.index != Block::index_at(now.beat)) {
            self.former = sounding.cloned();
            self.notes = score::notes(config, self.conductor.conduct(config, now));
            self.next = 0;
        }
        let into_block = (now.beat % Block::BEATS) as f32;
        if before.is_none() {
            self.next = self
                .notes
                .partition_point(|note| note.beat < into_block - JUST_DUE);
        }
        // Parts that have just come in take up the long notes that they would be holding.
        for note in &self.notes[..self.next] {
            let left = note.beat + note.beats - into_block;
            let has_come_in = self.is_heard(config, note, Some(now))
                && !self.is_heard(config, note, before.as_ref());
            if has_come_in && left >= WORTH_JOINING {
                self.start(config, note, left, now, desk);
            }
        }
    }

    fn is_heard(&self, config: &MusicConfig, note: &Note, situation: Option<&Situation>) -> bool {
        let playing = self.conductor.block().zip(situation);
        playing.is_some_and(|(block, situation)| {
            let entry = &block.parts[note.entry];
            let part = &config.parts.parts[&entry.part];
            let gives_way = match entry.when {
                _ if part.channel.is_low() => situation.is_rising(),
                When::Dropped | When::KnockedOut => false,
                When::Gig => part.is_melodic() && situation.has_dropped(),
                _ => part.is_melodic() && (situation.has_dropped() || situation.gig),
            };
            entry.when.holds(situation) && !gives_way && !self.muted.contains(&entry.part)
        })
    }

    fn start(
        &self,
        config: &MusicConfig,
        note: &Note,
        beats: f32,
        now: &Situation,
        desk: &mut Desk,
    ) {
        let Some(block) = self.conductor.block() else {
            return;
        };
        let entry = &block.parts[note.entry];
        let part = &config.parts.parts[&entry.part];
        let tone = Tone {
            seconds: beats / now.beats_per_second() as f32,
            ..note.tone
        };
        if part.channel == Channel::Kick {
            desk.duck(tone.velocity);
        }
        let patch = entry
            .singer
            .map_or(&part.patch, |family| &config.voices.family(family).circle);
        let layers = config.patches.layers(patch);
        desk.play(tone.voices(layers, self.sample_rate), part.route());
    }
}
