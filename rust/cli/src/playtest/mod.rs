//! `coven replay --log`: a recording as a table, for studying how its night was played.

mod choices;
mod remains;
mod table;

use coven_core::config::Overrides;
use coven_rules::{Config, Night, STEPS_PER_SECOND};
use coven_session::{Moment, Recording, ReplayError, Session};
use coven_storage::Output;
use serde_json::json;

use crate::night;
use crate::report::Report;
use table::{Row, Table, clock};

const STEPS_PER_SAMPLE: u64 = 10 * STEPS_PER_SECOND as u64;

pub fn write(recording: &Recording, more: &Overrides, output: &Output) -> anyhow::Result<Report> {
    let mut table = Table::new(Config::load(&Overrides::default())?.into());
    let mut verified = None;
    let replayed = replay(recording, more, &mut table, &mut verified);
    if replayed.is_err() {
        table.keep_up_to(verified);
        let config = recording
            .config(more)
            .or_else(|_| Config::load(more).map(Into::into))?;
        remains::add(&mut table, recording, verified, &config);
    }
    output.write(table.as_csv().as_bytes())?;

    let (rows, wrote) = (table.len(), format!("Wrote a log of {} rows.", table.len()));
    let fault = match replayed {
        Ok(night) => return Ok(night::report(&night)?.and(&wrote, json!({ "rows": rows }))),
        Err(fault) => fault,
    };
    let from = verified.unwrap_or(0);
    let lacks = format!(
        "From {} on, the log has its chart, its notable moments, its checkpoints and her presses, \
         but not the runes that she took, her posts, or what else those presses did",
        clock(from)
    );
    let report = Report::new(
        format!("{wrote} The night cannot be played again: {fault}. {lacks}."),
        json!({"seed": recording.seed(), "rows": rows, "replayed_to": from, "notices": [fault.to_string(), lacks]}),
    )?;
    // An old night is no failure, but one that these very rules recorded should have replayed.
    Ok(match fault {
        ReplayError::Diverged { .. } => report.failing(),
        _ => report,
    })
}

/// Logs each step, and notes the last that is `verified`.
fn replay(
    recording: &Recording,
    more: &Overrides,
    table: &mut Table,
    verified: &mut Option<u64>,
) -> Result<Night, ReplayError> {
    let mut session = Session::replaying(recording.clone(), recording.config(more)?)?;
    let (first, last) = recording.steps().into_inner();
    let mut moments = recording.chronicle().moments().peekable();
    // A night that was resumed or taken over under other rules brings its earlier story along.
    remains::add_story(table, recording, |step| step < first);
    while moments.next_if(|it| it.step < first).is_some() {}
    for step in first..=last {
        if step > first {
            session.step();
        }
        if recording.verify(session.night())? {
            *verified = Some(step);
        }
        for row in choices::of(session.night()) {
            table.add_with_figures(row, &session);
        }
        while let Some(moment) = moments.next_if(|it| it.step == step) {
            table.add_with_figures(row_of(moment), &session);
        }
        if step.is_multiple_of(STEPS_PER_SAMPLE) || step == first || step == last {
            table.add_for_each_witch(&Row::new(step, "sample"), &session);
        }
    }
    Ok(session.night().clone())
}

fn row_of(moment: &Moment) -> Row {
    let row = Row::new(moment.step, json!(moment.what).as_str().unwrap_or_default());
    let number = (moment.number > 0).then(|| moment.number.to_string());
    row.with("subject", &moment.subject)
        .with("detail", number.unwrap_or_default())
}
