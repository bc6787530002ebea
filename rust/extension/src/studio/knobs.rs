//! Every knob of a config file, as its schema describes it.

use coven_core::config::Rule;
use godot::prelude::*;
use serde_json::Value;

/// One value that the studio can change.
#[derive(Clone, GodotClass)]
#[class(no_init)]
pub struct Knob {
    /// Its file and key, such as `witch.blink.distance`.
    #[var(no_set)]
    pub path: GString,
    /// What it does.
    #[var(no_set)]
    note: GString,
    /// What it allows, in words.
    #[var(no_set)]
    allows: GString,
    /// `number`, `whole`, `flag`, `choice`, `colour` or `text`; or `json` for anything else.
    #[var(no_set)]
    kind: GString,
    /// Its value, as JSON.
    #[var(no_set)]
    value: GString,
    /// False if the file leaves it out.
    #[var(no_set)]
    pub is_set: bool,
    /// The least that a number may be.
    #[var(no_set)]
    least: f64,
    /// The most that a number may be.
    #[var(no_set)]
    most: f64,
    /// What a choice is between.
    #[var(no_set)]
    choices: PackedStringArray,
    /// Its path in small letters, for searching.
    pub plain_path: String,
    /// The same of its note.
    pub plain_note: String,
}

/// The knobs of the file called `name`, in order of key, but with those in lists last.
pub fn of_file(name: &str, value: &Value, schema: &Value) -> Vec<Knob> {
    let mut knobs = Vec::new();
    add(&mut knobs, name, value, &Rule::of(schema), "");
    let is_index = |part: &str| part.parse::<usize>().is_ok();
    knobs.sort_by_cached_key(|knob| knob.plain_path.rsplit('.').skip(1).any(is_index));
    knobs
}

fn add(knobs: &mut Vec<Knob>, path: &str, value: &Value, rule: &Rule, outer_note: &str) {
    let Some(form) = rule.fitted(value) else {
        return;
    };
    let note = rule.keyword("description").as_str().unwrap_or(outer_note);
    match value {
        Value::Object(keys) => {
            for (key, member) in keys {
                let is_tag = form.tags().any(|(tag, _)| tag == key);
                if let Some(rule) = form.member(key).filter(|_| !is_tag) {
                    add(knobs, &format!("{path}.{key}"), member, &rule, note);
                }
            }
            for (key, rule) in form.keys().filter(|&(key, _)| !keys.contains_key(key)) {
                knobs.push(Knob::unset(&format!("{path}.{key}"), &rule));
            }
        }
        Value::Array(items) if is_worth_opening(items) && !is_colour(&form) => {
            for (index, item) in items.iter().enumerate() {
                let (path, rule) = (format!("{path}.{index}"), form.item(index));
                if item.is_number() {
                    knobs.push(Knob::new(&path, item, &rule, note));
                } else {
                    add(knobs, &path, item, &rule, note);
                }
            }
        }
        _ => knobs.push(Knob::new(path, value, rule, note)),
    }
}

/// A list of names is edited whole, so that it can grow and shrink.
fn is_worth_opening(items: &[Value]) -> bool {
    items.iter().any(|item| !item.is_string())
}

fn is_colour(form: &Rule) -> bool {
    form.type_name() == Some("Hsv")
}

impl Knob {
    fn new(path: &str, value: &Value, rule: &Rule, note: &str) -> Self {
        let form = rule.fitted(value).unwrap_or_else(|| rule.clone());
        let choices = rule.names().into_iter().filter_map(Value::as_str);
        let choices: PackedStringArray = choices.map(GString::from).collect();
        let kind = match value {
            Value::Number(_) if form.types().any(|kind| kind == "integer") => "whole",
            Value::Number(_) => "number",
            Value::Bool(_) => "flag",
            Value::String(_) if !form.names().is_empty() => "choice",
            Value::String(_) => "text",
            Value::Array(_) if is_colour(&form) => "colour",
            _ => "json",
        };
        let note = note.split_whitespace().collect::<Vec<_>>().join(" ");
        Self {
            path: path.into(),
            note: note.as_str().into(),
            allows: rule.expectation().as_str().into(),
            kind: kind.into(),
            value: value.to_string().as_str().into(),
            is_set: true,
            least: form
                .keyword("minimum")
                .as_f64()
                .unwrap_or(f64::NEG_INFINITY),
            most: form.keyword("maximum").as_f64().unwrap_or(f64::INFINITY),
            choices,
            plain_path: path.to_lowercase(),
            plain_note: note.to_lowercase(),
        }
    }

    fn unset(path: &str, rule: &Rule) -> Self {
        let note = rule.keyword("description").as_str().unwrap_or_default();
        Self {
            is_set: false,
            ..Self::new(path, rule.keyword("default"), rule, note)
        }
    }
}
