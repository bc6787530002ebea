//! Where things are in the text of valid JSON: to find a repeated key, and to change one value.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Deserializer, Value};

use super::join;

/// Past this many repeated keys in one file, the rest go unreported.
const MOST_REPEATS: usize = 50;

/// A key of an object, or an item of a list under its index.
struct Member {
    name: String,
    start: usize,
    value: Range<usize>,
}

/// The number of the line that holds the byte at `offset`.
pub(super) fn line_of(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// Each key that an object repeats, with a complaint. `Value` would silently keep the last.
pub(super) fn repeated_keys(text: &str) -> Vec<(String, String)> {
    let mut repeats = Vec::new();
    find_repeats(text, "", skip_space(text, 0), &mut repeats);
    repeats
}

fn find_repeats(text: &str, key: &str, start: usize, repeats: &mut Vec<(String, String)>) {
    let mut seen = BTreeMap::new();
    for member in members(text, start) {
        if let Some(first) = seen.insert(member.name.clone(), member.start)
            && repeats.len() < MOST_REPEATS
        {
            let (first, second) = (line_of(text, first), line_of(text, member.start));
            let name = &member.name;
            let complaint = format!("\"{name}\" is given twice, at line {first} and line {second}");
            repeats.push((join(key, name), complaint));
        }
        if text[member.value.clone()].starts_with(['{', '[']) {
            find_repeats(text, &join(key, &member.name), member.value.start, repeats);
        }
    }
}

/// `text` with `value` at `key`, such as `blink.distance`, and every other byte as it was.
///
/// A key that is not there yet is added at the end of its object. `None` if `text` is not JSON,
/// or `key` leads into a plain value or past the end of a list.
pub fn with_value(text: &str, key: &str, value: &Value) -> Option<String> {
    let start = skip_space(text, 0);
    let mut place = start..next::<IgnoredAny>(text, start)?.1;
    let parts: Vec<&str> = key.split('.').collect();
    for (depth, part) in parts.iter().enumerate() {
        let members = members(text, place.start);
        match members.iter().rfind(|member| member.name == *part) {
            Some(member) => place = member.value.clone(),
            None if text[place.clone()].starts_with('{') => {
                let inner = parts[depth + 1..].iter().rev();
                let value = inner.fold(value.clone(), |it, &name| serde_json::json!({ name: it }));
                return Some(with_member(text, place, members.last(), part, &value));
            }
            None => return None,
        }
    }
    Some(replaced(text, place, &compact(value)))
}

fn with_member(
    text: &str,
    object: Range<usize>,
    last: Option<&Member>,
    name: &str,
    value: &Value,
) -> String {
    let member = format!("{}: {}", Value::from(name), compact(value));
    let Some(last) = last else {
        return replaced(text, object, &format!("{{ {member} }}"));
    };
    let space = &text[text[..last.start].trim_end().len()..last.start];
    let space = if space.is_empty() { " " } else { space };
    let end = last.value.end;
    replaced(text, end..end, &format!(",{space}{member}"))
}

fn replaced(text: &str, place: Range<usize>, new: &str) -> String {
    [&text[..place.start], new, &text[place.end..]].concat()
}

/// On one line, spaced as the shipped files are.
fn compact(value: &Value) -> String {
    let commas = |parts: Vec<String>| parts.join(", ");
    match value {
        Value::Array(items) => format!("[{}]", commas(items.iter().map(compact).collect())),
        Value::Object(keys) if !keys.is_empty() => {
            let member = |(name, it): (&String, _)| {
                format!("{}: {}", Value::from(name.as_str()), compact(it))
            };
            format!("{{ {} }}", commas(keys.iter().map(member).collect()))
        }
        plain => plain.to_string(),
    }
}

/// The members of the object or list that opens at `start`; none for a plain value.
fn members(text: &str, start: usize) -> Vec<Member> {
    let is_object = text[start..].starts_with('{');
    let mut members = Vec::new();
    let mut mark = start;
    while text[mark..].starts_with(['{', '[', ',']) {
        let index = (!is_object).then_some(members.len());
        let Some(member) = member(text, skip_space(text, mark + 1), index) else {
            break;
        };
        mark = skip_space(text, member.value.end);
        members.push(member);
    }
    members
}

fn member(text: &str, start: usize, index: Option<usize>) -> Option<Member> {
    let (name, value_start) = match index {
        Some(index) => (index.to_string(), start),
        None => {
            let (name, end) = next(text, start)?;
            let colon = skip_space(text, end);
            (name, skip_space(text, colon + 1))
        }
    };
    let (IgnoredAny, end) = next(text, value_start)?;
    Some(Member {
        name,
        start,
        value: value_start..end,
    })
}

/// The value that starts at `start`, and where it ends.
fn next<T: DeserializeOwned>(text: &str, start: usize) -> Option<(T, usize)> {
    let mut values = Deserializer::from_str(&text[start..]).into_iter();
    let value = values.next()?.ok()?;
    Some((value, start + values.byte_offset()))
}

fn skip_space(text: &str, from: usize) -> usize {
    text.len() - text[from..].trim_start().len()
}
