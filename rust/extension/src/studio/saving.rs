//! Writes changed values into a config file, keeping its layout and the order of its keys.

use std::error::Error;
use std::path::Path;
use std::{fs, io};

use coven_core::config::{read_json, read_text, with_value};
use serde_json::Value;

use super::member;

/// Gives each of `keys`, in the file at `path`, the value that it has in `whole`.
pub fn save(path: &Path, keys: &[&str], whole: &Value) -> Result<(), Box<dyn Error>> {
    let mut text = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => "{}\n".to_owned(),
        bytes => read_text(&bytes?)?.into_owned(),
    };
    for key in keys {
        let key = key_to_write(key, &read_json(text.as_bytes())?, whole);
        let value = member(whole, key).unwrap_or(&Value::Null);
        text = with_value(&text, key, value).ok_or(format!("it has no place for {key}"))?;
    }
    // A running game may read it at any moment, so it is never seen half written.
    let draft = path.with_extension("draft");
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(&draft, text)?;
    Ok(fs::rename(draft, path)?)
}

/// A mod replaces a list whole, so one that changes an item must hold all the rest.
fn key_to_write<'a>(key: &'a str, saved: &Value, whole: &Value) -> &'a str {
    let mut outer = key.match_indices('.').map(|(dot, _)| &key[..dot]);
    let list = outer.find(|outer| member(whole, outer).is_some_and(Value::is_array));
    list.filter(|list| member(saved, list).is_none())
        .unwrap_or(key)
}
