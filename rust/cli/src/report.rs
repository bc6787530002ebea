//! What a command has to say once it has run.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Context;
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

    /// The same, with more said after it. The `facts` are added to those of an object.
    pub fn and(mut self, sentence: &str, facts: Value) -> Self {
        self.sentence = format!("{}\n{sentence}", self.sentence);
        if let (Value::Object(all), Value::Object(more)) = (&mut self.facts, facts) {
            all.extend(more);
        }
        self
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
        match writeln!(io::stdout(), "{text}") {
            // A reader such as `head` has had enough.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            printed => printed.context("cannot print the result")?,
        }
        Ok(self.status)
    }
}

/// Says something on standard error, if anything is listening.
pub fn warn(words: impl Display) {
    let _ = writeln!(io::stderr(), "{words}");
}
