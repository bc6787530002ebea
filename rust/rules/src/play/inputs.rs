//! The controls of every step, packed small.
//!
//! A hand moves smoothly, so each step is stored as its change from the one before. Like bytes are
//! then laid together (every step's east, then every step's south, and so on) and deflated.

use std::io::{Read, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::recording::{MOST_HOURS, MOST_STEPS};
use crate::Controls;

/// East, south, the aim's two, and the buttons.
const BYTES_PER_STEP: usize = 5;

/// Higher levels take several times as long over a hand's noise, and save next to nothing.
const EFFORT: Compression = Compression::new(2);

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Inputs(pub Vec<Controls>);

impl Inputs {
    fn pack(&self) -> Vec<u8> {
        let steps = self.0.len();
        let mut planes = vec![0; steps * BYTES_PER_STEP];
        let mut before = Controls::default();
        for (step, &now) in self.0.iter().enumerate() {
            for (plane, byte) in change(before, now).into_iter().enumerate() {
                planes[plane * steps + step] = byte;
            }
            before = now;
        }
        let mut packer = DeflateEncoder::new(Vec::new(), EFFORT);
        let packed = packer.write_all(&planes).and_then(|()| packer.finish());
        packed.expect("writing to memory cannot fail")
    }

    fn unpack(packed: &[u8]) -> Result<Self, String> {
        let limit = MOST_STEPS * BYTES_PER_STEP as u64;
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
        Ok(Self(controls.collect()))
    }
}

fn change(before: Controls, now: Controls) -> [u8; BYTES_PER_STEP] {
    let [turn_low, turn_high] = fold(now.aim.wrapping_sub(before.aim) as i16).to_le_bytes();
    let east = now.east.wrapping_sub(before.east) as u8;
    let south = now.south.wrapping_sub(before.south) as u8;
    [
        east,
        south,
        turn_low,
        turn_high,
        now.buttons ^ before.buttons,
    ]
}

fn changed(before: Controls, change: [u8; BYTES_PER_STEP]) -> Controls {
    let [east, south, turn_low, turn_high, buttons] = change;
    let turn = unfold(u16::from_le_bytes([turn_low, turn_high]));
    Controls {
        east: before.east.wrapping_add(east as i8),
        south: before.south.wrapping_add(south as i8),
        aim: before.aim.wrapping_add_signed(turn),
        buttons: before.buttons ^ buttons,
    }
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
        serializer.serialize_str(&BASE64_STANDARD.encode(self.pack()))
    }
}

impl<'de> Deserialize<'de> for Inputs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let packed = BASE64_STANDARD.decode(text).map_err(de::Error::custom)?;
        Self::unpack(&packed).map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use coven_core::{Seed, Stream};

    use super::*;

    #[test]
    fn any_inputs_come_back_exactly() {
        let mut random = Stream::new(Seed(1), "inputs");
        let mut any = || random.below(1 << 16) as u16;
        let mut controls = || Controls::from((any() as i8, any() as i8, any(), any() as u8));
        for steps in [0, 1, 2, 5000] {
            let inputs = Inputs((0..steps).map(|_| controls()).collect());
            assert_eq!(Inputs::unpack(&inputs.pack()), Ok(inputs));
        }
    }

    #[test]
    fn a_few_bytes_that_unpack_past_the_limit_are_refused() {
        let endless = Inputs(vec![Controls::default(); MOST_STEPS as usize + 1]);
        let refusal = Inputs::unpack(&endless.pack()).unwrap_err();
        assert_eq!(refusal, "it is longer than the limit of 6 hours");
    }
}
