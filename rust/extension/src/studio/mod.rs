//! What the studio and the editor's previews are made from. Release builds leave it out.

mod audition;
mod draft;
mod knobs;
mod pose;
mod saving;
mod sketchbook;
mod survey;

use coven_core::config::{File, Overrides, Problems};
use godot::prelude::*;
use serde_json::Value;

use crate::content::{self, Content};

#[godot_api(secondary)]
impl Content {
    /// The ids in one table of the config, such as `species` or `music/set.sections`.
    #[func]
    fn ids(&self, path: String) -> PackedStringArray {
        let table = self.loaded().and_then(|it| value_at(&it.overrides, &path));
        let keys = table.iter().filter_map(Value::as_object).flatten();
        keys.map(|(id, _)| GString::from(id)).collect()
    }

    /// The name of every config file, such as `music/set`.
    #[func]
    fn file_names() -> PackedStringArray {
        let files = content::files();
        files.iter().map(|file| GString::from(file.name)).collect()
    }

    /// The name of every sprite set, as seen from the ground.
    #[func]
    fn set_names(&self) -> PackedStringArray {
        let names = self.loaded().map(|it| it.all_art().set_names());
        let near = names.iter().flatten().filter(|name| !name.contains('@'));
        near.map(GString::from).collect()
    }
}

/// The file and the key of a knob's path, such as `witch.blink.distance`.
fn split(path: &str) -> Option<(File, &str)> {
    let (name, key) = path.split_once('.').unwrap_or((path, ""));
    let file = content::files()
        .into_iter()
        .find(|file| file.name == name)?;
    Some((file, key))
}

fn member<'a>(file: &'a Value, key: &str) -> Option<&'a Value> {
    let mut parts = key.split('.').filter(|part| !part.is_empty());
    parts.try_fold(file, |value, part| match value {
        Value::Array(items) => items.get(part.parse::<usize>().ok()?),
        _ => value.get(part),
    })
}

fn value_at(overrides: &Overrides, path: &str) -> Option<Value> {
    let (file, key) = split(path)?;
    member(&file.value(overrides).ok()?, key).cloned()
}

/// `overrides`, then each `FILE.KEY=VALUE` of `settings`.
fn with_settings(overrides: &Overrides, settings: &[String]) -> Result<Overrides, Problems> {
    Ok(overrides.then(&Overrides::gather(None, settings, &content::files())?))
}
