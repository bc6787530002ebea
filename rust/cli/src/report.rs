//! What a command has to say when it succeeds.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

/// One result, for people and for programs.
pub struct Report {
    sentence: String,
    facts: Value,
}

impl Report {
    pub fn new(sentence: impl Into<String>, facts: impl Serialize) -> anyhow::Result<Self> {
        Ok(Self {
            sentence: sentence.into(),
            facts: serde_json::to_value(facts)?,
        })
    }

    pub fn print(&self, as_json: bool) -> anyhow::Result<()> {
        let text = if as_json {
            &self.facts.to_string()
        } else {
            &self.sentence
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}
