//! Writes an eight-bar tune.
//!
//! The seed picks a two-bar motif. The phrase states it, repeats it, lifts it to one peak and
//! closes. The pitches are the cheapest path through the scale that keeps the motif's shape and
//! the phrase's arch while landing on chord tones, so one motif can be fitted to any chords.

use coven_core::{Seed, Stream};
use schemars::JsonSchema;
use serde::Deserialize;

use super::harmony::Chord;
use super::pattern::{BAR, Hit, Pattern};

/// The bar of the peak. Any note in it lies 62% to 75% of the way through.
const PEAK_BAR: usize = 5;
/// How many degrees a tune may use, counting down from its peak.
const COMPASS: usize = 9;
/// The lowest degree that a peak may have.
const LOWEST_PEAK: i32 = 5;
/// The height of the middle of each bar, in degrees from the peak.
const ARCH: [f32; 8] = [-4.5, -4.5, -4.0, -4.0, -2.5, -1.0, -3.5, -5.5];

/// What a path pays for each fault.
mod cost {
    pub const FORBIDDEN: f32 = 1000.0;
    /// For each squared degree away from the arch.
    pub const OFF_ARCH: f32 = 0.22;
    /// For each degree by which a move differs from the motif's.
    pub const OFF_MOTIF: f32 = 1.0;
    pub const WRONG_WAY: f32 = 2.5;
    /// For each degree of a move beyond a third.
    pub const LEAP: f32 = 2.5;
    /// For reaching or leaving a note outside the chord other than by step.
    pub const UNRESOLVED: f32 = 1.2;
    pub const CLOSE_OFF_ROOT: f32 = 3.0;
}

/// The stuff of tunes.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct MelodyConfig {
    /// For the hook.
    pub hook: Bank,
    /// For tune A.
    pub played: Bank,
    /// For tunes B and C.
    pub sung: Bank,
}

/// One-bar figures to build a tune from.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Bank {
    /// The first bar of a motif.
    #[schemars(length(min = 1))]
    pub calls: Vec<Figure>,
    /// The second bar of a motif.
    #[schemars(length(min = 1))]
    pub answers: Vec<Figure>,
    /// The last bar of a phrase.
    #[schemars(length(min = 1))]
    pub closes: Vec<Figure>,
}

/// One bar of melody.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Figure {
    /// Its rhythm.
    pub rhythm: Pattern,
    /// The height of each note, in scale steps.
    #[schemars(length(min = 1, max = 16), inner(range(min = -7, max = 7)))]
    pub shape: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MelodyNote {
    /// Its step counts from the start of the phrase.
    pub hit: Hit,
    pub degree: i32,
}

/// A note that has a time but no pitch yet.
struct Slot {
    hit: Hit,
    chord: Chord,
    /// The move from the note before that the motif asks for; none at the start of a bar.
    motion: Option<i32>,
    /// Where the arch and the motif would put it, in degrees from the peak.
    height: f32,
}

/// Every `variation` but 0 keeps the opening two bars and goes on from them differently.
pub(crate) fn compose(
    bank: &Bank,
    seed: Seed,
    variation: u32,
    chords: &[Chord; 8],
) -> Vec<MelodyNote> {
    let slots = slots(bank, seed, variation, chords);
    let in_peak_bar = |slot: &&Slot| slot.hit.step / BAR == PEAK_BAR;
    let highest = slots
        .iter()
        .filter(in_peak_bar)
        .min_by(|a, b| b.height.total_cmp(&a.height));
    let peak_step = highest.map_or(0, |slot| slot.hit.step);
    let peaks = (LOWEST_PEAK..LOWEST_PEAK + 4).filter(|&degree| chords[PEAK_BAR].has(degree));
    let paths = peaks.map(|peak| Search { peak, peak_step }.cheapest_path(&slots));
    let (_, degrees) = paths.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    let notes = slots.iter().zip(degrees);
    notes
        .map(|(slot, degree)| MelodyNote {
            hit: slot.hit,
            degree,
        })
        .collect()
}

fn slots(bank: &Bank, seed: Seed, variation: u32, chords: &[Chord; 8]) -> Vec<Slot> {
    let mut stream = Stream::new(seed, "motif");
    let call = stream.pick(&bank.calls);
    let answer = stream.pick(&bank.answers);
    let way = if stream.chance(0.3) { -1 } else { 1 };
    let mut stream = Stream::new(seed.numbered(variation.into()), "sequel");
    let [turn, summit] = [(); 2].map(|()| stream.pick(&bank.answers));
    let close = stream.pick(&bank.closes);
    let figures = [call, answer, call, turn, call, summit, call, close];
    let mut slots = Vec::new();
    for (bar, figure) in figures.into_iter().enumerate() {
        // Turning the calls upside down doubles the bank.
        let way = if bar % 2 == 0 { way } else { 1 };
        let shape: Vec<i32> = figure.shape.iter().map(|height| height * way).collect();
        let middle = shape.iter().sum::<i32>() as f32 / shape.len() as f32;
        for (index, (hit, &height)) in figure.rhythm.hits().iter().zip(&shape).enumerate() {
            slots.push(Slot {
                hit: Hit {
                    step: bar * BAR + hit.step,
                    ..*hit
                },
                chord: chords[bar],
                motion: index.checked_sub(1).map(|before| height - shape[before]),
                height: ARCH[bar] + height as f32 - middle,
            });
        }
    }
    slots
}

impl Slot {
    /// First in its bar, on beat 3, or long enough to be heard against the chord.
    fn is_strong(&self) -> bool {
        self.motion.is_none() || self.hit.step.is_multiple_of(BAR / 2) || self.hit.steps > 4
    }
}

/// For each rung of one slot: the least that a tune pays to get there, and the rung that it comes from.
type Row = [(f32, usize); COMPASS];

struct Search {
    peak: i32,
    peak_step: usize,
}

impl Search {
    /// The cost and the degrees of the best tune under this peak (the Viterbi algorithm).
    fn cheapest_path(&self, slots: &[Slot]) -> (f32, Vec<i32>) {
        let mut table: Vec<Row> = Vec::with_capacity(slots.len());
        for (index, slot) in slots.iter().enumerate() {
            let is_last = index + 1 == slots.len();
            let row = std::array::from_fn(|rung| {
                let degree = self.degree(rung);
                let moving = |from| move_cost(&slots[index - 1], self.degree(from), slot, degree);
                let (paid, from) = cheapest_rung(table.last(), moving);
                (paid + self.note_cost(slot, degree, is_last), from)
            });
            table.push(row);
        }
        let (total, mut rung) = cheapest_rung(table.last(), |_| 0.0);
        let mut degrees = vec![0; slots.len()];
        for (index, row) in table.iter().enumerate().rev() {
            degrees[index] = self.degree(rung);
            (_, rung) = row[rung];
        }
        (total, degrees)
    }

    /// Rungs count down from the peak.
    fn degree(&self, rung: usize) -> i32 {
        self.peak - rung as i32
    }

    fn note_cost(&self, slot: &Slot, degree: i32, is_last: bool) -> f32 {
        let misplaces_peak = (degree == self.peak) != (slot.hit.step == self.peak_step);
        let clashes = (slot.is_strong() || is_last) && !slot.chord.has(degree);
        let closes_off_root = is_last && (degree - slot.chord.root) % super::OCTAVE != 0;
        let off_arch = (degree - self.peak) as f32 - slot.height;
        cost::OFF_ARCH * off_arch * off_arch
            + charge(misplaces_peak || clashes, cost::FORBIDDEN)
            + charge(closes_off_root, cost::CLOSE_OFF_ROOT)
    }
}

/// The cost and the number of the cheapest rung of `row`, once each has paid its `extra`.
fn cheapest_rung(row: Option<&Row>, extra: impl Fn(usize) -> f32) -> (f32, usize) {
    let rungs = row.into_iter().flatten().enumerate();
    let costs = rungs.map(|(rung, &(paid, _))| (paid + extra(rung), rung));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
}

fn move_cost(before: &Slot, from: i32, slot: &Slot, to: i32) -> f32 {
    let motion = to - from;
    let off_motif = match slot.motion {
        Some(wanted) => {
            cost::OFF_MOTIF * (motion - wanted).abs() as f32
                + charge(motion.signum() != wanted.signum(), cost::WRONG_WAY)
        }
        None => charge(motion == 0, cost::OFF_MOTIF),
    };
    let widest = slot.motion.map_or(2, |wanted| wanted.abs().max(2));
    let is_passing = !before.chord.has(from) || !slot.chord.has(to);
    off_motif
        + cost::LEAP * (motion.abs() - widest).max(0) as f32
        + charge(is_passing && motion.abs() > 1, cost::UNRESOLVED)
}

fn charge(is_due: bool, cost: f32) -> f32 {
    if is_due { cost } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::MusicConfig;
    use crate::score::{Key, pattern::PHRASE};

    /// Tunes from every bank over every loop, at both paces of chord.
    fn tunes() -> Vec<([Chord; 8], Vec<MelodyNote>)> {
        let config = MusicConfig::load(&Default::default()).unwrap();
        let (key, melody) = (Key::new(&config.set, 0), &config.melody);
        let mut tunes = Vec::new();
        for bank in [&melody.hook, &melody.played, &melody.sung] {
            for (degrees, bars_each) in config
                .set
                .loops
                .values()
                .flat_map(|chords| [(chords.0, 1), (chords.0, 2)])
            {
                let chords = std::array::from_fn(|bar| key.chord(degrees[bar / bars_each % 4]));
                for _ in 0..12 {
                    tunes.push((chords, compose(bank, Seed(tunes.len() as u64), 0, &chords)));
                }
            }
        }
        tunes
    }

    #[test]
    fn a_tune_has_one_late_peak_and_closes_on_a_rest() {
        for (_, tune) in tunes() {
            let peak = tune.iter().map(|note| note.degree).max().unwrap();
            let peaks: Vec<_> = tune.iter().filter(|note| note.degree == peak).collect();
            let through = peaks[0].hit.step as f32 / PHRASE as f32;
            assert!(
                peaks.len() == 1 && (0.6..=0.75).contains(&through),
                "{tune:?}"
            );
            let last = tune.last().unwrap().hit;
            assert!(last.step + last.steps <= PHRASE - BAR / 2);
        }
    }

    #[test]
    fn strong_beats_are_chord_tones_and_most_moves_are_small() {
        let (mut moves, mut leaps) = (0, 0);
        for (chords, tune) in tunes() {
            for note in tune.iter().filter(|note| note.hit.step % (BAR / 2) == 0) {
                assert!(chords[note.hit.step / BAR].has(note.degree), "{tune:?}");
            }
            moves += tune.len() - 1;
            leaps += tune
                .windows(2)
                .filter(|pair| (pair[0].degree - pair[1].degree).abs() > 2)
                .count();
        }
        assert!(leaps * 20 < moves, "{leaps} leaps in {moves} moves");
    }
}
