//! The furthest that a mod can go and keep to a file's schema.

use std::collections::BTreeSet;
use std::fmt;

use coven_core::config::{File, Overrides, Rule};
use serde_json::{Value, json};

/// One list or table emptied, or one number at an end of its range.
pub struct Edge {
    file: &'static str,
    key: String,
    value: Value,
}

impl Edge {
    /// Those of `files`. Of values that differ only in which entry of a table has them, one is taken.
    pub fn all(files: &[File]) -> Vec<Self> {
        let of = |file: &File| {
            let mut search = Search {
                file: file.name,
                seen: BTreeSet::new(),
                edges: Vec::new(),
            };
            let shipped = file.value(&Overrides::default()).unwrap();
            search.add(&[], &[], &shipped, &Rule::of(&file.schema()));
            search.edges
        };
        files.iter().flat_map(of).collect()
    }

    pub fn is_emptied(&self) -> bool {
        !self.value.is_number()
    }

    pub fn is_in(&self, file: &str) -> bool {
        self.file == file
    }

    pub fn add_to(&self, overrides: &mut Overrides) {
        let added = match self.key.is_empty() {
            true => overrides.add_file(self.file, self.value.to_string().as_bytes()),
            false => overrides.set(&format!("{}.{}={}", self.file, self.key, self.value)),
        };
        added.unwrap();
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.value.to_string();
        write!(formatter, "{}.{}={value:.40}", self.file, self.key)
    }
}

struct Search {
    file: &'static str,
    seen: BTreeSet<String>,
    edges: Vec<Edge>,
}

impl Search {
    /// `shape` is `key` without the names of entries or the places of items in long lists.
    fn add(&mut self, key: &[String], shape: &[String], value: &Value, rule: &Rule) {
        const LONGEST_TUPLE: usize = 3;
        let Some(rule) = rule.fitted(value) else {
            return;
        };
        let place = &shape[shape.len().saturating_sub(2)..];
        if self
            .seen
            .insert(format!("{place:?} {}", rule.expectation()))
        {
            let edges = ends(value, &rule).into_iter().filter(|end| end != value);
            self.edges.extend(edges.map(|value| Edge {
                file: self.file,
                key: key.join("."),
                value,
            }));
        }
        let mut add = |name: &str, is_fixed: bool, value, rule: &Rule| {
            let kind = if is_fixed { name } else { "*" };
            let (key, shape) = ([key, &[name.into()]], [shape, &[kind.into()]]);
            self.add(&key.concat(), &shape.concat(), value, rule);
        };
        for (name, member) in value.as_object().into_iter().flatten() {
            let is_fixed = rule.keys().any(|(known, _)| known == name);
            add(name, is_fixed, member, &rule.member(name).unwrap());
        }
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        for (index, item) in items.iter().enumerate() {
            let is_fixed = items.len() <= LONGEST_TUPLE && item.is_number();
            add(&index.to_string(), is_fixed, item, &rule.item(index));
        }
    }
}

fn ends(value: &Value, rule: &Rule) -> Vec<Value> {
    match value {
        Value::Number(_) => {
            let is_whole = rule.types().any(|kind| kind == "integer");
            let vast = if is_whole {
                json!(i32::MAX)
            } else {
                json!(1e30)
            };
            let minus_vast = if is_whole {
                json!(i32::MIN)
            } else {
                json!(-1e30)
            };
            let end = |keyword, or: Value| match rule.keyword(keyword) {
                Value::Null => or,
                stated => stated.clone(),
            };
            let (least, most) = (end("minimum", minus_vast), end("maximum", vast));
            let zero = (least.as_f64() < Some(0.0)).then(|| json!(0));
            [least, most].into_iter().chain(zero).collect()
        }
        Value::Array(items) => {
            let fewest = rule.keyword("minItems").as_u64().unwrap_or(0);
            vec![items[..fewest as usize].into()]
        }
        Value::Object(entries) if rule.keys().next().is_none() => {
            let removals = entries.keys().map(|name| (name.clone(), Value::Null));
            vec![Value::Object(removals.collect())]
        }
        _ => Vec::new(),
    }
}
