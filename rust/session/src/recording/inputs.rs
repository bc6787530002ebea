//! The controls of every step, packed small.
//!
//! A hand moves smoothly, so each step is stored as its change from the one before. Like bytes are
//! then laid together (every step's east, then every step's south, and so on) and deflated.

use std::io::{Read, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use coven_rules::{Controls, Setup};
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{MOST_HOURS, MOST_STEPS};

/// East, south, the aim and the buttons.
type Parts = (i8, i8, u16, u8);

/// East, south, the aim's two, and the buttons.
const BYTES_PER_STEP: usize = 5;

/// Higher levels take several times as long over a hand's noise, and save next to nothing.
const EFFORT: Compression = Compression::new(2);

/// Stored as a list, with each witch's controls packed by themselves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Inputs {
    witches: usize,
    /// Every witch's for the first step, then for the second, and so on.
    controls: Vec<Controls>,
}

impl Inputs {
    pub fn of(witches: usize) -> Self {
        let controls = Vec::new();
        Self { witches, controls }
    }

    pub fn witches(&self) -> usize {
        self.witches
    }

    pub fn steps(&self) -> usize {
        self.controls.len() / self.witches
    }

    /// The limit is shared among the witches, so that a coven's file is no larger than one witch's.
    pub fn most_steps(witches: usize) -> u64 {
        MOST_STEPS / witches as u64
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Controls]> {
        self.controls.chunks_exact(self.witches)
    }

    pub fn at(&self, index: usize) -> Option<&[Controls]> {
        self.controls.chunks_exact(self.witches).nth(index)
    }

    /// A witch whom `step` has none for lets go of everything.
    pub fn push(&mut self, step: &[Controls]) {
        let padded = step
            .iter()
            .copied()
            .chain(std::iter::repeat(Controls::default()));
        self.controls.extend(padded.take(self.witches));
    }

    /// Makes room for that many more steps, so that none of them need allocate.
    pub fn reserve(&mut self, steps: usize) {
        self.controls.reserve(steps * self.witches);
    }

    /// Holds that many witches from now on. One who is added has done nothing so far.
    pub fn set_witches(&mut self, witches: usize) {
        if witches != self.witches {
            let before = std::mem::replace(self, Self::of(witches));
            before.iter().for_each(|step| self.push(step));
        }
    }

    pub fn truncate(&mut self, steps: usize) {
        self.controls.truncate(steps * self.witches);
    }

    fn of_texts(texts: &[String]) -> Result<Self, String> {
        if !(1..=Setup::MOST_WITCHES).contains(&texts.len()) {
            return Err(format!("it has inputs for {} witches", texts.len()));
        }
        let mut inputs = Self::of(texts.len());
        let read = |text| {
            let packed = BASE64_STANDARD
                .decode(text)
                .map_err(|why| why.to_string())?;
            unpack(&packed, Self::most_steps(texts.len()))
        };
        let tracks: Vec<_> = texts.iter().map(read).collect::<Result<_, _>>()?;
        let steps = tracks[0].len();
        if tracks.iter().any(|track| track.len() != steps) {
            return Err("its witches' inputs do not end together".to_owned());
        }
        let at = |step| tracks.iter().map(move |track: &Vec<_>| track[step]);
        inputs.controls = (0..steps).flat_map(at).collect();
        Ok(inputs)
    }
}

fn pack(track: &[Controls]) -> Vec<u8> {
    let steps = track.len();
    let mut planes = vec![0; steps * BYTES_PER_STEP];
    let mut before = Controls::default();
    for (step, &now) in track.iter().enumerate() {
        for (plane, byte) in change(before, now).into_iter().enumerate() {
            planes[plane * steps + step] = byte;
        }
        before = now;
    }
    let mut packer = DeflateEncoder::new(Vec::new(), EFFORT);
    let packed = packer.write_all(&planes).and_then(|()| packer.finish());
    packed.expect("writing to memory cannot fail")
}

fn unpack(packed: &[u8], most_steps: u64) -> Result<Vec<Controls>, String> {
    let limit = most_steps * BYTES_PER_STEP as u64;
    let mut planes = Vec::new();
    let mut unpacker = DeflateDecoder::new(packed).take(limit + 1);
    let unpacked = unpacker.read_to_end(&mut planes);
    if planes.len() as u64 > limit {
        return Err(format!("it is longer than the limit of {MOST_HOURS} hours"));
    }
    if unpacked.is_err() || !planes.len().is_multiple_of(BYTES_PER_STEP) {
        return Err("its inputs do not unpack".to_owned());
    }
    let steps = planes.len() / BYTES_PER_STEP;
    let controls = (0..steps).scan(Controls::default(), |controls, step| {
        *controls = changed(
            *controls,
            std::array::from_fn(|at| planes[at * steps + step]),
        );
        Some(*controls)
    });
    Ok(controls.collect())
}

fn change(before: Controls, now: Controls) -> [u8; BYTES_PER_STEP] {
    let (before, (east, south, aim, buttons)): (Parts, Parts) = (before.into(), now.into());
    let [turn_low, turn_high] = fold(aim.wrapping_sub(before.2) as i16).to_le_bytes();
    let [east, south] = [east.wrapping_sub(before.0), south.wrapping_sub(before.1)];
    [
        east as u8,
        south as u8,
        turn_low,
        turn_high,
        buttons ^ before.3,
    ]
}

fn changed(before: Controls, change: [u8; BYTES_PER_STEP]) -> Controls {
    let (east, south, aim, buttons): Parts = before.into();
    let turn = unfold(u16::from_le_bytes([change[2], change[3]]));
    Controls::from((
        east.wrapping_add(change[0] as i8),
        south.wrapping_add(change[1] as i8),
        aim.wrapping_add_signed(turn),
        buttons ^ change[4],
    ))
}

/// Counts 0, -1, 1, -2 as 0, 1, 2, 3, so that a small turn either way has no high byte.
fn fold(turn: i16) -> u16 {
    (turn << 1 ^ turn >> 15) as u16
}

fn unfold(folded: u16) -> i16 {
    (folded >> 1) as i16 ^ -((folded & 1) as i16)
}

impl Serialize for Inputs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.witches).map(|witch| {
            let track: Vec<_> = self.iter().map(|step| step[witch]).collect();
            BASE64_STANDARD.encode(pack(&track))
        }))
    }
}

impl<'de> Deserialize<'de> for Inputs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::of_texts(&Vec::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use coven_core::{Seed, Stream};
    use serde_json::json;

    use super::*;

    #[test]
    fn any_inputs_come_back_exactly() {
        let mut random = Stream::new(Seed(1), "inputs");
        let mut any = || random.below(1 << 16) as u16;
        let mut controls = || Controls::from((any() as i8, any() as i8, any(), any() as u8));
        for (witches, steps) in [(1, 0), (1, 1), (1, 5000), (2, 2), (4, 5000)] {
            let controls = (0..witches * steps).map(|_| controls()).collect();
            let inputs = Inputs { witches, controls };
            assert_eq!(Inputs::deserialize(json!(inputs)).unwrap(), inputs);
        }
    }

    #[test]
    fn a_few_bytes_that_unpack_past_the_limit_are_refused() {
        let endless = vec![Controls::default(); MOST_STEPS as usize + 1];
        let refusal = unpack(&pack(&endless), MOST_STEPS).unwrap_err();
        assert_eq!(refusal, "it is longer than the limit of 6 hours");
    }

    #[test]
    fn a_roster_that_is_empty_too_large_or_ragged_is_refused() {
        let text = |steps| BASE64_STANDARD.encode(pack(&vec![Controls::default(); steps]));
        for (texts, refusal) in [
            (vec![], "it has inputs for 0 witches"),
            (vec![text(1); 5], "it has inputs for 5 witches"),
            (
                vec![text(1), text(2)],
                "its witches' inputs do not end together",
            ),
        ] {
            assert_eq!(Inputs::of_texts(&texts).unwrap_err(), refusal);
        }
    }
}
