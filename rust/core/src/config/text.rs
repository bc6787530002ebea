//! From a config file's bytes to JSON.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::Problem;

/// The key by which a file points editors to its schema. The game ignores it.
pub(super) const SCHEMA_KEY: &str = "$schema";

/// The most bytes that one config file may have.
pub(super) const SIZE_LIMIT: usize = 4 << 20;

pub(super) fn parse(file: &str, bytes: &[u8]) -> Result<Value, Problem> {
    let problem = |complaint: String| Problem::new(file, "", complaint);
    if bytes.len() > SIZE_LIMIT {
        return Err(problem(format!(
            "it is larger than the limit of {} MiB",
            SIZE_LIMIT >> 20
        )));
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        return Err(problem("it is not UTF-8 text; save it as UTF-8".to_owned()));
    }
    let parsed =
        serde_json::from_str::<UniqueKeys>(&text).and_then(|_| serde_json::from_str(&text));
    match parsed.map_err(|error| problem(explain(&error, &text)))? {
        Value::Object(mut keys) => {
            keys.remove(SCHEMA_KEY);
            Ok(Value::Object(keys))
        }
        _ => Err(problem(
            "expected keys and values between { and }".to_owned(),
        )),
    }
}

/// Names the habit behind a syntax error, where the parser's own words would not.
fn explain(error: &serde_json::Error, text: &str) -> String {
    let line = text
        .lines()
        .nth(error.line().saturating_sub(1))
        .unwrap_or_default();
    let (before, after) = line.split_at(line.floor_char_boundary(error.column().saturating_sub(1)));
    let after_digit_and_comma = before
        .strip_suffix(',')
        .is_some_and(|rest| rest.ends_with(|c: char| c.is_ascii_digit()));
    let habit = match after.chars().next() {
        _ if text.trim().is_empty() => "; the file is empty, and needs at least {}",
        _ if line.contains("NaN") || line.contains("Infinity") => "; a number must be finite",
        Some('`') => "; remove the Markdown fence",
        Some('/' | '#') => "; JSON has no comments",
        Some('\'' | '“' | '”' | '‘' | '’') => "; JSON needs straight double quotes",
        Some('0'..='9') if after_digit_and_comma => "; write decimals with a point, not a comma",
        _ => "",
    };
    format!("{error}{habit}")
}

/// Any JSON in which no object repeats a key. `Value` would silently keep the last.
struct UniqueKeys;

impl<'de> Deserialize<'de> for UniqueKeys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($method:ident($($value:ty)?)),*) => {$(
        fn $method<E>(self $(, _: $value)?) -> Result<Self, E> {
            Ok(self)
        }
    )*};
}

impl<'de> Visitor<'de> for UniqueKeys {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("JSON")
    }

    accept!(visit_unit(), visit_bool(bool), visit_str(&str));
    accept!(visit_i64(i64), visit_u64(u64), visit_f64(f64));

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self, A::Error> {
        while list.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self, A::Error> {
        let mut seen = std::collections::BTreeSet::new();
        while let Some(key) = object.next_key::<String>()? {
            if let Some(key) = seen.replace(key) {
                return Err(de::Error::custom(format!(
                    "the key \"{key}\" is given twice"
                )));
            }
            object.next_value::<Self>()?;
        }
        Ok(self)
    }
}
