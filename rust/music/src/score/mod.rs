//! Turns a block into notes.

mod harmony;
mod melody;
mod part;
mod pattern;
mod player;

pub(crate) use harmony::{Key, OCTAVE};
pub(crate) use melody::MelodyConfig;
pub(crate) use part::Parts;
pub(crate) use pattern::Pattern;

use crate::synth::Tone;
use crate::{Block, MusicConfig, Tune};
use harmony::Chord;
use melody::MelodyNote;
use part::Plays;
use pattern::{BAR, PHRASE};
use player::Player;

/// One note of a block.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Note {
    /// Which of the block's parts plays it.
    pub entry: usize,
    /// Beats from the start of the block.
    pub beat: f32,
    pub beats: f32,
    /// Everything but its length in seconds, which waits for the tempo.
    pub tone: Tone,
}

/// Every note that the block's parts may play, in order of time.
pub(crate) fn notes(config: &MusicConfig, block: &Block) -> Vec<Note> {
    let phrase = Phrase::new(config, block);
    let mut notes = Vec::new();
    for (index, entry) in block.parts.iter().enumerate() {
        if let Some(part) = config.parts.parts.get(&entry.part) {
            let seed = block.playing_seed.named(&entry.part);
            let low = entry
                .singer
                .map_or(part.low, |family| config.voices.family(family).circle_low);
            Player {
                low,
                phrase: &phrase,
                part,
                entry: index,
                seed,
            }
            .play(&mut notes);
        }
    }
    notes.sort_by(|a, b| a.beat.total_cmp(&b.beat));
    notes
}

/// What every part of a block reads from.
struct Phrase<'a> {
    style: &'a Parts,
    block: &'a Block,
    key: Key,
    chords: [Chord; 8],
    melody: Vec<MelodyNote>,
    hook: Vec<MelodyNote>,
}

impl<'a> Phrase<'a> {
    fn new(config: &'a MusicConfig, block: &'a Block) -> Self {
        let key = Key::new(&config.set, block.semitones);
        let chords = block.chords.map(|number| key.chord(number));
        let bank = match block.tune {
            Tune::Hook => &config.melody.hook,
            Tune::A => &config.melody.played,
            Tune::B | Tune::C => &config.melody.sung,
        };
        let melody = melody::compose(bank, block.tune_seed, block.variation, &chords);
        Self {
            style: &config.parts,
            block,
            key,
            chords,
            melody,
            hook: melody::compose(&config.melody.hook, block.hook_seed, 0, &chords),
        }
    }

    fn first_step(&self) -> usize {
        usize::from(self.block.second_half) * PHRASE / 2
    }

    /// The step on which the chord at `step` is next struck: when it changes, or after two bars.
    fn chord_end(&self, step: usize) -> usize {
        let bar = step / BAR;
        let is_held = bar.is_multiple_of(2) && self.chords[bar] == self.chords[bar + 1];
        (bar + 1 + usize::from(is_held)) * BAR
    }

    fn melody_of(&self, plays: Plays) -> &[MelodyNote] {
        if plays == Plays::Hook {
            &self.hook
        } else {
            &self.melody
        }
    }

    /// The degree that the tune, or the hook, has reached by `step`.
    fn tune_at(&self, plays: Plays, step: usize) -> i32 {
        let bar_start = step / BAR * BAR;
        let mut notes = self
            .melody_of(plays)
            .iter()
            .filter(|note| note.hit.step >= bar_start);
        let first = notes.next();
        let reached = notes.rfind(|note| note.hit.step <= step).or(first);
        reached.map_or(0, |note| note.degree)
    }
}
