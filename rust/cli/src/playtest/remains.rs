//! What a recording holds that needs no replaying: its story, its checkpoints and her presses.

use std::sync::Arc;

use coven_rules::{Button, Config};
use coven_session::{Recording, Session};

use super::row_of;
use super::table::{Row, Table};
use crate::report::warn;

const CHOICES: [(Button, &str); 3] = [
    (Button::Sigil, "sigil"),
    (Button::Cycle, "cycle"),
    (Button::Spell, "spell"),
];

/// All of it that comes after the step `verified`.
pub fn add(table: &mut Table, recording: &Recording, verified: Option<u64>, config: &Arc<Config>) {
    let is_wanted = |step| Some(step) > verified;
    add_story(table, recording, is_wanted);
    for checkpoint in recording
        .checkpoints()
        .iter()
        .filter(|it| is_wanted(it.step()))
    {
        match checkpoint.resume(config.clone()) {
            Ok(resumed) => {
                let row = Row::new(checkpoint.step(), "checkpoint");
                table.add_for_each_witch(&row, &Session::resume(resumed.night, None));
            }
            Err(refusal) => warn(format_args!("Left out of the log: {refusal}.")),
        }
    }
    for step in recording.steps().filter(|step| is_wanted(step + 1)) {
        for (witch, controls) in recording
            .controls_at(step)
            .into_iter()
            .flatten()
            .enumerate()
        {
            for (_, name) in CHOICES.iter().filter(|&&(button, _)| controls.has(button)) {
                table.add(
                    Row::new(step + 1, "pressed")
                        .by(witch)
                        .with("subject", name),
                );
            }
        }
    }
}

pub fn add_story(table: &mut Table, recording: &Recording, is_wanted: impl Fn(u64) -> bool) {
    let chronicle = recording.chronicle();
    for moment in chronicle.moments().filter(|it| is_wanted(it.step)) {
        table.add(row_of(moment));
    }
    for reading in chronicle.chart().iter().filter(|it| is_wanted(it.step)) {
        table.add(Row::new(reading.step, "chart").with_reading(reading));
    }
}
