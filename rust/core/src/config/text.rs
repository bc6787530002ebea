//! From a config file's bytes to JSON.

use std::borrow::Cow;

use serde_json::Value;

use super::{Problem, Problems, outline};

/// The key by which a file points editors to its schema. The game ignores it.
pub(super) const SCHEMA_KEY: &str = "$schema";

/// The most bytes that one config file may have.
pub(super) const SIZE_LIMIT: usize = 4 << 20;

/// The file's keys, if it is JSON at all. Its mistakes are added to `problems`.
pub(super) fn parse(file: &str, bytes: &[u8], problems: &mut Problems) -> Option<Value> {
    let whole_file = |complaint| Problem::new(file, "", complaint);
    let text = problems.gather(read_text(bytes).map_err(whole_file))?;
    let value = problems.gather(object(&text).map_err(whole_file))?;
    for (key, complaint) in outline::repeated_keys(&text) {
        problems.push(Problem::new(file, &key, complaint));
    }
    Some(value)
}

/// Reads a JSON object that a person wrote, or says what is wrong with it.
pub fn read_json(bytes: &[u8]) -> Result<Value, String> {
    let text = read_text(bytes)?;
    let value = object(&text)?;
    match outline::repeated_keys(&text).into_iter().next() {
        Some((_, complaint)) => Err(complaint),
        None => Ok(value),
    }
}

/// The text of a file that a person saved, or what is wrong with it.
pub fn read_text(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    if bytes.len() > SIZE_LIMIT {
        let mebibytes = SIZE_LIMIT >> 20;
        return Err(format!("it is larger than the limit of {mebibytes} MiB"));
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        return Err("it is not UTF-8 text; save it as UTF-8".to_owned());
    }
    Ok(text)
}

fn object(text: &str) -> Result<Value, String> {
    let mut value: Value = serde_json::from_str(text).map_err(|error| explain(&error, text))?;
    let keys = value.as_object_mut();
    keys.ok_or("expected keys and values between { and }")?
        .remove(SCHEMA_KEY);
    make_whole(&mut value);
    Ok(value)
}

/// Turns each 4.0 into 4, which is the same number to JSON Schema but not to `serde`.
pub(super) fn make_whole(value: &mut Value) {
    /// Past this, a float may not be the number that was typed.
    const EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(keys) => keys.values_mut().for_each(make_whole),
        _ => {
            if let Some(number) = value
                .as_f64()
                .filter(|it| it.fract() == 0.0 && it.abs() < EXACT)
            {
                *value = (number as i64).into();
            }
        }
    }
}

/// Names the habit behind a syntax error, where the parser's own words would not.
fn explain(error: &serde_json::Error, text: &str) -> String {
    let lines = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1));
    let offset = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let (before, after) = text.split_at(text.floor_char_boundary(offset));
    if let Some(before_comma) = before.trim_end().strip_suffix(',')
        && after.starts_with(['}', ']'])
    {
        // The parser names the line of the bracket, which may be the next.
        let line = outline::line_of(text, before_comma.len());
        return format!("trailing comma at line {line}; remove it");
    }
    let follows_digit_and_comma = before
        .strip_suffix(',')
        .is_some_and(|rest| rest.ends_with(|c: char| c.is_ascii_digit()));
    let habit = match after.chars().next() {
        _ if text.trim().is_empty() => "; the file is empty, and needs at least {}",
        _ if after.starts_with("NaN") || after.starts_with("Infinity") => {
            "; a number must be finite"
        }
        Some('`') => "; remove the Markdown fence",
        Some('/' | '#') => "; JSON has no comments",
        Some('\'' | '“' | '”' | '‘' | '’') => "; JSON needs straight double quotes",
        Some('0'..='9') if follows_digit_and_comma => "; write decimals with a point, not a comma",
        Some('.') => "; write a digit before the point",
        Some('T' | 'F') => "; true and false are in small letters",
        Some(space) if !space.is_ascii() && space.is_whitespace() => {
            "; replace the special space with a plain one"
        }
        _ => "",
    };
    format!("{error}{habit}")
}
