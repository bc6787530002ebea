//! How some config differs from the shipped files.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{File, Problem, Problems, text};

/// The folder, within a config folder, that holds generated schemas rather than config.
const SCHEMAS: &str = "schemas";

/// A mod folder's files, then single knobs. Each changes only the keys that it names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overrides {
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    files: BTreeMap<String, Value>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    knobs: Vec<Knob>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Knob {
    file: String,
    key: String,
    value: Value,
}

impl Overrides {
    /// Reads a mod folder and `FILE.KEY=VALUE` settings, which may name only `known` files.
    pub fn gather(
        folder: Option<&Path>,
        settings: &[String],
        known: &[File],
    ) -> Result<Self, Problems> {
        let mut overrides = Self::default();
        let mut problems = Problems::default();
        if let Some(folder) = folder
            && let Err(error) = overrides.add_folder(folder, "", &mut problems)
        {
            let complaint = format!("cannot read the folder {}: {error}", folder.display());
            problems.push(Problem::new("*", "", complaint));
        }
        for setting in settings {
            problems.gather(overrides.set(setting));
        }
        let names = || known.iter().map(|file| file.name);
        for name in overrides
            .file_names()
            .filter(|&name| names().all(|known| known != name))
        {
            problems.push(Problem::unknown(name, "", "config file", name, names()));
        }
        problems.or(overrides)
    }

    /// Adds the file called `name` (its path below the config folder, without `.json`).
    pub fn add_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.files
            .insert(name.to_owned(), text::parse(name, bytes)?);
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
        let value = serde_json::from_str(value).unwrap_or_else(|_| value.trim().into());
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
        for (name, changes) in &later.files {
            merge(both.files.entry(name.clone()).or_default(), changes);
        }
        both.knobs.extend(later.knobs.iter().cloned());
        both
    }

    /// Whether everything is as shipped.
    pub fn is_empty(&self) -> bool {
        self.file_names().next().is_none()
    }

    pub(super) fn lay_over(&self, file: &str, shipped: &mut Value) -> Result<(), Problem> {
        if let Some(changes) = self.files.get(file) {
            merge(shipped, changes);
        }
        for knob in self.knobs.iter().filter(|knob| knob.file == file) {
            merge(knob.find(shipped)?, &knob.value);
        }
        Ok(())
    }

    fn file_names(&self) -> impl Iterator<Item = &str> {
        let knobs = self.knobs.iter().map(|knob| &knob.file);
        self.files.keys().chain(knobs).map(String::as_str)
    }

    fn add_folder(
        &mut self,
        folder: &Path,
        prefix: &str,
        problems: &mut Problems,
    ) -> io::Result<()> {
        let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let file_name = entry.file_name().to_string_lossy().to_lowercase();
            let name = format!("{prefix}{file_name}");
            if file_name.starts_with('.') || name == SCHEMAS {
                continue;
            }
            if entry.file_type()?.is_dir() {
                self.add_folder(&entry.path(), &format!("{name}/"), problems)?;
            } else if let Some(name) = name.strip_suffix(".json") {
                let mut bytes = Vec::new();
                let past_limit = text::SIZE_LIMIT as u64 + 1;
                fs::File::open(entry.path())?
                    .take(past_limit)
                    .read_to_end(&mut bytes)?;
                problems.gather(self.add_file(name, &bytes));
            } else if let Some(name) = name.strip_suffix(".json.txt") {
                problems.push(Problem::new(
                    name,
                    "",
                    "it was saved as .json.txt; remove the .txt",
                ));
            }
        }
        Ok(())
    }
}

impl Knob {
    /// The value that the key names. An unknown name is added, for the schema to report.
    fn find<'a>(&self, file: &'a mut Value) -> Result<&'a mut Value, Problem> {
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

/// Objects merge key by key; anything else, lists included, is replaced whole.
fn merge(shipped: &mut Value, changes: &Value) {
    match changes {
        Value::Object(changes) if shipped.is_object() => {
            for (key, change) in changes {
                merge(&mut shipped[key], change);
            }
        }
        _ => shipped.clone_from(changes),
    }
}
