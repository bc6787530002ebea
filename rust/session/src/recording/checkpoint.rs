//! A saved night within a recording, which can be taken over under any rules.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex};

use base64::prelude::{BASE64_STANDARD, Engine};
use coven_rules::{Config, Night, Resumed, SavedNight};
use coven_storage::envelope::{self, Sealing, Stored, Upgrade};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::ReplayError;

/// The whole night at one step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    step: u64,
    wave: u32,
    night: Packed,
}

/// A stored file of its own, in Base64, so that reading a recording need not unpack it.
///
/// It is packed once, by the time that it is first stored, which keeps that work out of the night's step.
#[derive(Clone)]
struct Packed(Arc<Mutex<Packing>>);

enum Packing {
    Waiting(Box<Night>),
    Begun(Box<Sealing>),
    Done(Arc<str>),
}

#[derive(Serialize, Deserialize)]
struct Contents(SavedNight);

impl Stored for Contents {
    const KIND: &'static str = "checkpoint";
    const UPGRADES: &'static [Upgrade] = &[SavedNight::upgrade_from_1, SavedNight::upgrade_from_2];
    const LIMIT: usize = SavedNight::FILE_LIMIT;
}

impl Checkpoint {
    pub(crate) fn of(night: &Night) -> Self {
        Self {
            step: night.clock().steps(),
            wave: night.party().wave(),
            night: Packed::at(Packing::Waiting(night.clone().into())),
        }
    }

    /// The step at which it was taken.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// The last wave that had landed.
    pub fn wave(&self) -> u32 {
        self.wave
    }

    /// Does a frame's share of what storing it would otherwise do at once. True if more is left.
    pub fn pack_a_portion(&self) -> bool {
        self.night.advance().is_none()
    }

    /// Its night under `config`, without whatever that lacks.
    pub fn resume(&self, config: Arc<Config>) -> Result<Resumed, ReplayError> {
        let resume = || -> Result<Resumed, Box<dyn std::error::Error>> {
            let sealed = BASE64_STANDARD.decode(&*self.night.text())?;
            let Contents(saved) = envelope::open(&sealed[..])?;
            if saved.steps() != self.step {
                return Err("it is of another moment".into());
            }
            Ok(saved.resume_with(config)?)
        };
        resume().map_err(|cause| ReplayError::Checkpoint {
            wave: self.wave,
            cause: cause.to_string(),
        })
    }
}

/// Those of `all` that are stored in `room` bytes, spread as evenly as may be over `steps`.
///
/// One at the first step stays in any case, since the inputs start from it.
pub(crate) fn thinned(
    all: &[Checkpoint],
    steps: RangeInclusive<u64>,
    room: usize,
) -> Vec<Checkpoint> {
    /// More than its keys and numbers take.
    const FRAMING: usize = 100;
    let bytes = |one: &Checkpoint| one.night.text().len() + FRAMING;
    let mut kept = all.to_vec();
    while kept.iter().map(bytes).sum::<usize>() > room {
        let gap_left = |&index: &usize| {
            let before = kept[..index]
                .last()
                .map_or(*steps.start(), Checkpoint::step);
            kept.get(index + 1).map_or(*steps.end(), Checkpoint::step) - before
        };
        let spare = (0..kept.len()).filter(|&index| kept[index].step > *steps.start());
        let Some(least_missed) = spare.min_by_key(gap_left) else {
            break;
        };
        kept.remove(least_missed);
    }
    kept
}

impl Packed {
    fn at(packing: Packing) -> Self {
        Self(Arc::new(Mutex::new(packing)))
    }

    /// Packs a portion more. It gives the text once there is no more to do.
    fn advance(&self) -> Option<Arc<str>> {
        let mut packing = self.0.lock().expect("packing does not panic");
        *packing = match std::mem::replace(&mut *packing, Packing::Done("".into())) {
            Packing::Waiting(night) => {
                let sealing = Sealing::begin(&Contents(SavedNight::of(&night)));
                Packing::Begun(sealing.expect("the largest night fits its limit").into())
            }
            Packing::Begun(mut sealing) => match sealing.advance() {
                true => Packing::Begun(sealing),
                false => Packing::Done(BASE64_STANDARD.encode(sealing.finish()).into()),
            },
            done @ Packing::Done(_) => done,
        };
        match &*packing {
            Packing::Done(text) => Some(text.clone()),
            _ => None,
        }
    }

    fn text(&self) -> Arc<str> {
        loop {
            if let Some(text) = self.advance() {
                return text;
            }
        }
    }
}

impl fmt::Debug for Packed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Packed")
    }
}

impl PartialEq for Packed {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text())
    }
}

impl<'de> Deserialize<'de> for Packed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|text| Self::at(Packing::Done(text.into())))
    }
}
