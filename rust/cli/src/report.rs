//! What a command has to say once it has run.

use std::io::{self, Write};
use std::process::ExitCode;

use serde::Serialize;
use serde_json::Value;

/// One result, for people and for programs.
pub struct Report {
    sentence: String,
    facts: Value,
    status: ExitCode,
}

impl Report {
    pub fn new(sentence: impl Into<String>, facts: impl Serialize) -> anyhow::Result<Self> {
        Ok(Self {
            sentence: sentence.into(),
            facts: serde_json::to_value(facts)?,
            status: ExitCode::SUCCESS,
        })
    }

    /// For a command whose answer is no.
    pub fn failing(self) -> Self {
        let status = ExitCode::FAILURE;
        Self { status, ..self }
    }

    pub fn print(&self, as_json: bool) -> anyhow::Result<ExitCode> {
        let text = if as_json {
            &self.facts.to_string()
        } else {
            &self.sentence
        };
        writeln!(io::stdout(), "{text}")?;
        Ok(self.status)
    }
}
