//! Reads a level file as people write them: what is wrong is reported, and the rest is kept.

use std::collections::BTreeMap;
use std::fmt;

use coven_core::config::read_json;
use serde_json::Value;

use crate::Level;
use crate::reading::{read_level, shown};

const LEVEL_LIMIT: usize = 500;

/// Why a whole file cannot be read.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

/// Something wrong in one level, and what was done about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelMistake {
    pub(crate) level: String,
    pub(crate) cause: String,
}

impl fmt::Display for LevelMistake {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "level {}: {}", self.level, self.cause)
    }
}

/// All that could be made of a level file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelFile {
    /// The levels that can be played, by number.
    pub levels: BTreeMap<u32, Level>,
    /// What was wrong, in order of level.
    pub faults: Vec<LevelMistake>,
}

impl LevelFile {
    /// The most bytes that a file may have.
    pub const SIZE_LIMIT: usize = 1 << 20;

    /// Reads a file's bytes.
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.len() > Self::SIZE_LIMIT {
            return Err(Refusal(format!(
                "it is larger than the limit of {} MiB",
                Self::SIZE_LIMIT >> 20
            )));
        }
        Self::from_json(&read_json(bytes).map_err(Refusal)?)
    }

    /// Reads a file that has been parsed.
    pub fn from_json(json: &Value) -> Result<Self, Refusal> {
        let written = json["levels"].as_object().ok_or_else(|| {
            let found = shown(&json["levels"]);
            let example = r#"{"1": {...}}"#;
            Refusal(format!(
                "expected \"levels\" to hold levels by number, as in {example}, found {found}"
            ))
        })?;
        if written.len() > LEVEL_LIMIT {
            return Err(Refusal(format!(
                "it has {} levels, and the limit is {LEVEL_LIMIT}",
                written.len()
            )));
        }
        let mut written: Vec<_> = written.iter().collect();
        written.sort_by_key(|(key, _)| level_number(key));
        let mut file = Self::default();
        for (key, level) in written {
            file.add(key, level);
        }
        Ok(file)
    }

    fn add(&mut self, key: &str, written: &Value) {
        let mut causes = Vec::new();
        let read = match level_number(key) {
            None => Err("its key must be a whole number from 1".to_owned()),
            Some(number) if self.levels.contains_key(&number) => {
                Err(format!("there is already a level {number}"))
            }
            Some(number) => read_level(written, &mut causes).map(|level| (number, level)),
        };
        match read {
            Ok(level) => self.levels.extend([level]),
            Err(cause) => causes.push(format!("{cause}; the level is skipped")),
        }
        let level =
            level_number(key).map_or_else(|| shown(&key.into()), |number| number.to_string());
        self.faults
            .extend(causes.into_iter().map(|cause| LevelMistake {
                level: level.clone(),
                cause,
            }));
    }
}

fn level_number(key: &str) -> Option<u32> {
    key.trim().parse().ok().filter(|&number| number > 0)
}
