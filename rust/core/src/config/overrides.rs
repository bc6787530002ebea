//! How some config differs from the shipped files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{File, Problem, Problems, Sources, changes, text};

/// A mod folder's files, then single knobs. Each changes only the keys that it names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overrides {
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) files: BTreeMap<String, Value>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) knobs: Vec<Knob>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Knob {
    pub file: String,
    pub key: String,
    pub value: Value,
}

impl Overrides {
    /// The most JSON that [`check_size`](Self::check_size) allows.
    pub const MOST_BYTES: usize = 2 << 20;

    /// Reads a mod folder and `FILE.KEY=VALUE` settings, which may name only `known` files.
    pub fn gather(
        folder: Option<&Path>,
        settings: &[String],
        known: &[File],
    ) -> Result<Self, Problems> {
        let sources = Sources {
            folder: folder.map(Path::to_owned),
            settings: settings.to_vec(),
            ..Sources::default()
        };
        let mut problems = Problems::default();
        let overrides = sources.read(known, &mut problems);
        problems.or(overrides)
    }

    /// Adds the file called `name` (its path below the config folder, without `.json`).
    pub fn add_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        let read = text::read_json(bytes).map_err(|complaint| Problem::new(name, "", complaint));
        self.add_changes(name, read?);
        Ok(())
    }

    /// Sets one knob, as in `witch.blink.distance=15`. A value that is not JSON is text.
    pub fn set(&mut self, setting: &str) -> Result<(), Problem> {
        let malformed = || {
            let file = setting.split(['.', '=']).next().unwrap_or_default();
            Problem::new(
                file,
                "",
                format!("expected FILE.KEY=VALUE, found \"{setting}\""),
            )
        };
        let (path, value) = setting.split_once('=').ok_or_else(malformed)?;
        let (file, key) = path.trim().split_once('.').ok_or_else(malformed)?;
        let mut value = serde_json::from_str(value).unwrap_or_else(|_| value.trim().into());
        text::make_whole(&mut value);
        self.knobs.push(Knob {
            file: file.to_owned(),
            key: key.to_owned(),
            value,
        });
        Ok(())
    }

    /// The part of this that concerns `files`.
    #[must_use]
    pub fn only(&self, files: &[File]) -> Self {
        let wanted = |name: &str| files.iter().any(|file| file.name == name);
        let mut part = self.clone();
        part.files.retain(|name, _| wanted(name));
        part.knobs.retain(|knob| wanted(&knob.file));
        part
    }

    /// This, with `later` laid over it.
    #[must_use]
    pub fn then(&self, later: &Self) -> Self {
        let mut both = self.clone();
        for (name, later) in &later.files {
            changes::combine(both.files.entry(name.clone()).or_default(), later);
        }
        both.knobs.extend(later.knobs.iter().cloned());
        both
    }

    /// Whether everything is as shipped.
    pub fn is_empty(&self) -> bool {
        self.file_names().next().is_none()
    }

    /// Whether this may change anything at or below `key` of the file called `file`.
    /// An empty key stands for the whole file.
    pub fn touches(&self, file: &str, key: &str) -> bool {
        let parts = || key.split_terminator('.');
        let reaches = |changes: &Value| {
            let inner = parts().try_fold(changes, |value, part| match value {
                Value::Object(keys) => keys.get(part),
                replaced => Some(replaced),
            });
            inner.is_some()
        };
        let overlaps = |knob: &Knob| {
            knob.file == file && parts().zip(knob.key.split('.')).all(|(a, b)| a == b)
        };
        self.files.get(file).is_some_and(reaches) || self.knobs.iter().any(overlaps)
    }

    /// Fails if this is too large to be carried by the saves and recordings that it is played in.
    pub fn check_size(&self) -> Result<(), Problem> {
        let bytes = serde_json::to_vec(self).map_or(usize::MAX, |json| json.len());
        if bytes <= Self::MOST_BYTES {
            return Ok(());
        }
        let (names, limit) = (
            BTreeSet::from_iter(self.file_names()),
            Self::MOST_BYTES >> 20,
        );
        let names = Vec::from_iter(names).join(".json, ");
        Err(Problem::general(format!(
            "the changes to {names}.json come to more than the limit of {limit} MiB"
        )))
    }

    pub(super) fn add_changes(&mut self, file: &str, changes: Value) {
        self.files.insert(file.to_owned(), changes);
    }

    pub(super) fn lay_over(&self, file: &str, value: &mut Value, problems: &mut Problems) {
        if let Some(changes) = self.files.get(file) {
            changes::apply(value, changes);
        }
        for knob in self.knobs.iter().filter(|knob| knob.file == file) {
            if let Some(place) = problems.gather(knob.find(value)) {
                changes::apply(place, &knob.value);
            }
        }
    }

    pub(super) fn file_names(&self) -> impl Iterator<Item = &str> {
        let knobs = self.knobs.iter().map(|knob| &knob.file);
        self.files.keys().chain(knobs).map(String::as_str)
    }
}

impl Knob {
    /// The value that the key names. An unknown name is added, for the schema to report.
    fn find<'a>(&self, file: &'a mut Value) -> Result<&'a mut Value, Problem> {
        // Each part nests the value further, and a deep enough one overflows the stack.
        const MOST_PARTS: usize = 32;
        if self.key.split('.').nth(MOST_PARTS).is_some() {
            let complaint = format!("a knob's key has more than {MOST_PARTS} parts");
            return Err(Problem::new(&self.file, "", complaint));
        }
        self.key.split('.').try_fold(file, |value, part| {
            let member = match value {
                Value::Array(list) => part
                    .parse()
                    .ok()
                    .and_then(|index: usize| list.get_mut(index)),
                Value::Object(_) | Value::Null => Some(&mut value[part]),
                _ => None,
            };
            member.ok_or_else(|| {
                Problem::new(
                    &self.file,
                    &self.key,
                    format!("there is no \"{part}\" to set here"),
                )
            })
        })
    }
}
