//! Where two runs part, in words and in JSON.

use std::fmt;

use serde_json::{Value, json};

use super::fields::Difference;
use super::run::{Drawn, Entry};

/// Of the fields that differ, this many are listed.
const MOST_FIELDS: usize = 8;

/// A value that takes more characters than this is cut short.
const WIDEST_VALUE: usize = 100;

pub struct Parting {
    pub step: u64,
    /// Never empty.
    pub fields: Vec<Difference>,
    /// The steps round it, in each run.
    pub around: Vec<[Entry; 2]>,
}

impl Parting {
    pub fn facts(&self) -> Value {
        let first = &self.fields[0];
        let (part, field) = first.path.split_once('.').unwrap_or((&first.path, ""));
        let side = |side: usize| -> Vec<_> { self.around.iter().map(|both| &both[side]).collect() };
        json!({
            "differs": true,
            "step": self.step,
            "part": part,
            "field": field,
            "a": first.a,
            "b": first.b,
            "fields": self.listed(),
            "around": {"a": side(0), "b": side(1)},
        })
    }

    fn listed(&self) -> &[Difference] {
        &self.fields[..self.fields.len().min(MOST_FIELDS)]
    }
}

impl fmt::Display for Parting {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "The runs first differ at step {}.\n", self.step)?;
        for Difference { path, a, b } in self.listed() {
            writeln!(out, "{path}\n  A {}\n  B {}", brief(a), brief(b))?;
        }
        if self.fields.len() > MOST_FIELDS {
            writeln!(out, "and {} more fields", self.fields.len() - MOST_FIELDS)?;
        }
        if !self.around.is_empty() {
            write!(out, "\nAround it; a letter marks what only one run has:")?;
        }
        for both in &self.around {
            write!(out, "\nstep {}", both[0].step)?;
            let [a, b] = both.each_ref().map(lines);
            for line in &a {
                write!(
                    out,
                    "\n  {} {line}",
                    if b.contains(line) { ' ' } else { 'A' }
                )?;
            }
            for line in b.iter().filter(|line| !a.contains(line)) {
                write!(out, "\n  B {line}")?;
            }
        }
        Ok(())
    }
}

fn lines(entry: &Entry) -> Vec<String> {
    let controls = format!("controls {}", json!(entry.controls));
    let draws = entry
        .draws
        .chunk_by(|one, next| (&one.stream, &one.site) == (&next.stream, &next.site));
    let draws = draws.map(describe);
    let events = entry.events.iter().map(|event| format!("event {event}"));
    let announced = entry.announcements.iter();
    let announced = announced.map(|it| format!("announced {}", json!(it)));
    announced
        .chain([controls])
        .chain(draws)
        .chain(events)
        .collect()
}

/// Draws in a row from one line are told once.
fn describe(draws: &[Drawn]) -> String {
    let Drawn { stream, site, bits } = &draws[0];
    match draws.len() - 1 {
        0 => format!("draw {bits:08x} from {stream} at {site}"),
        more => format!("draw {bits:08x} and {more} more from {stream} at {site}"),
    }
}

fn brief(value: &Value) -> String {
    let text = value.to_string();
    match (value, text.char_indices().nth(WIDEST_VALUE)) {
        (_, None) => text,
        (Value::Array(list), _) => format!("a list of {}", list.len()),
        (_, Some((cut, _))) => format!("{}...", &text[..cut]),
    }
}
