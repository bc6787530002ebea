//! One side of a comparison: a recording played by this build, or another build's trace.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

use coven_core::config::Overrides;
use coven_core::{Draw, Fingerprint};
use coven_rules::{Announcement, Controls, Night};
use coven_session::Recording;
use coven_storage::envelope;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{fields, trace};

/// What went into one step and what came of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    pub step: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub announcements: Vec<Announcement>,
    pub controls: Vec<Controls>,
    pub draws: Vec<Drawn>,
    pub events: Vec<String>,
}

/// One random draw.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Drawn {
    /// The field of the state that holds its stream.
    pub stream: String,
    pub site: String,
    pub bits: u32,
}

pub type Parts = BTreeMap<String, Fingerprint>;

pub enum Run {
    Played(Box<Played>),
    Traced(Box<trace::Reader>),
}

impl Run {
    pub fn open(file: &Path, overrides: &Overrides) -> anyhow::Result<Self> {
        Ok(match trace::Reader::open(file)? {
            Some(reader) => Self::Traced(reader.into()),
            None => Self::Played(Played::open(file, overrides)?.into()),
        })
    }

    /// Goes on by one step. False at the end.
    pub fn advance(&mut self) -> anyhow::Result<bool> {
        match self {
            Self::Played(played) => Ok(played.advance()),
            Self::Traced(reader) => reader.advance(),
        }
    }

    pub fn entry(&self) -> &Entry {
        match self {
            Self::Played(played) => &played.entry,
            Self::Traced(reader) => &reader.entry,
        }
    }

    pub fn parts(&self) -> Parts {
        match self {
            Self::Played(played) => played.parts(),
            Self::Traced(reader) => reader.parts.clone(),
        }
    }

    pub fn state(&self) -> Value {
        match self {
            Self::Played(played) => played.state(),
            Self::Traced(reader) => reader.state.clone(),
        }
    }

    pub fn played(&self) -> Option<&Played> {
        match self {
            Self::Played(played) => Some(played),
            Self::Traced(_) => None,
        }
    }
}

/// A recording, as this build plays it.
pub struct Played {
    pub recording: Recording,
    pub night: Night,
    pub entry: Entry,
    /// The name of each stream that has been drawn from, by its increment, which no draw changes.
    streams: BTreeMap<String, String>,
}

impl Played {
    pub fn open(file: &Path, overrides: &Overrides) -> anyhow::Result<Self> {
        let recording: Recording = envelope::open(File::open(file)?)?;
        let night = recording.opening(recording.config(overrides)?)?;
        Ok(Self {
            entry: Entry {
                step: night.clock().steps(),
                ..Entry::default()
            },
            recording,
            night,
            streams: BTreeMap::new(),
        })
    }

    /// Plays one step. False at the end.
    pub fn advance(&mut self) -> bool {
        let Some(controls) = self.recording.controls_at(self.entry.step) else {
            return false;
        };
        let draws = Draw::during(|| {
            self.recording.play_step(&mut self.night);
        });
        let events = self.night.events().iter();
        let events = events.map(|event| format!("{:?} at {}", event.what, event.place));
        self.entry = Entry {
            step: self.night.clock().steps(),
            announcements: self.recording.announcements_at(self.entry.step).collect(),
            controls: controls.to_vec(),
            events: events.collect(),
            draws: draws.iter().map(|draw| self.describe(draw)).collect(),
        };
        true
    }

    pub fn parts(&self) -> Parts {
        let parts = self.night.part_fingerprints().into_iter();
        parts.map(|(part, print)| (part.into(), print)).collect()
    }

    pub fn state(&self) -> Value {
        json!(self.night.snapshot())
    }

    fn describe(&mut self, draw: &Draw) -> Drawn {
        let increment = &json!(draw.stream)["increment"];
        let stream = self.streams.entry(increment.to_string());
        let stream = stream.or_insert_with(|| {
            let state = json!(self.night.snapshot());
            let path = fields::find(&state, &|field| field["increment"] == *increment);
            path.unwrap_or_else(|| "a passing stream".into())
        });
        Drawn {
            stream: stream.clone(),
            site: format!("{}:{}", draw.site.file(), draw.site.line()),
            bits: draw.bits,
        }
    }
}
