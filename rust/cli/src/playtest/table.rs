//! The log's rows and columns, and their form as CSV.

use std::sync::Arc;

use coven_core::Seed;
use coven_rules::{Config, Presence, STEPS_PER_SECOND, WitchId};
use coven_session::{Reading, Session};
use coven_view::{Viewpoint, hud};

use super::choices::animal;

/// Those that say what a row is. The figures follow.
const LEADING: [&str; 6] = ["seconds", "witch", "event", "subject", "detail", "gave_up"];

#[derive(Clone)]
pub struct Row {
    step: u64,
    witch: Option<usize>,
    /// By column. One that it lacks is left empty.
    cells: Vec<(String, String)>,
}

/// It has the same columns whatever it holds, so that the logs of many nights can be joined.
pub struct Table {
    columns: Vec<String>,
    rows: Vec<Row>,
}

impl Row {
    pub fn new(step: u64, event: &str) -> Self {
        let row = Self {
            step,
            witch: None,
            cells: Vec::new(),
        };
        let seconds = step as f64 / f64::from(STEPS_PER_SECOND);
        row.with("seconds", format!("{seconds:.2}"))
            .with("event", event)
    }

    pub fn by(self, witch: usize) -> Self {
        Self {
            witch: Some(witch),
            ..self
        }
        .with("witch", witch)
    }

    pub fn with(mut self, column: &str, value: impl ToString) -> Self {
        if self.cell(column).is_none() {
            self.cells.push((column.to_owned(), value.to_string()));
        }
        self
    }

    /// The chart counts babies too, which the sides' fighters leave out.
    pub fn with_reading(self, reading: &Reading) -> Self {
        self.with("speakers", reading.speakers)
            .with("soundsystems", reading.soundsystems)
            .with("all_leashed", reading.posse)
            .with("all_happy", reading.happy)
            .with("all_enraged", reading.enraged)
    }

    /// Those of the debug overlay's log, with where she is and whom she carries.
    fn with_figures(mut self, seat: Viewpoint) -> Self {
        let (night, place) = (seat.night, seat.witch.body.place);
        let stack: Vec<_> = night
            .stack_of(seat.witch)
            .map(|it| animal(night, it.species, it.level))
            .collect();
        self = self
            .with("stack", stack.join(" "))
            .with("east", place.x.round() as i32)
            .with("south", place.y.round() as i32);
        for (column, count) in hud::counts(seat) {
            self = self.with(column, count);
        }
        for side in hud::strengths(night) {
            let value = format!("{}_value", side.side);
            self = self
                .with(side.side, side.fighters)
                .with(&value, side.value.round());
        }
        self.with_reading(&Reading::of(night))
    }

    fn cell(&self, column: &str) -> Option<&str> {
        let found = self.cells.iter().find(|(name, _)| name == column);
        found.map(|(_, value)| value.as_str())
    }
}

impl Table {
    /// It learns the figures' columns from a night under `config`.
    pub fn new(config: Arc<Config>) -> Self {
        let any = Session::new(Seed::default(), config);
        let blank = LEADING.iter().fold(
            Row {
                cells: Vec::new(),
                ..Row::new(0, "")
            },
            |row, column| row.with(column, ""),
        );
        let full = blank.with_figures(Viewpoint::of(&any, WitchId::FIRST));
        Self {
            columns: full.cells.into_iter().map(|(column, _)| column).collect(),
            rows: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn add(&mut self, row: Row) {
        self.rows.push(row);
    }

    /// A row that is nobody's has the first witch's figures.
    pub fn add_with_figures(&mut self, row: Row, session: &Session) {
        let witch = session.night().witches()[row.witch.unwrap_or(0)].id;
        self.add(row.with_figures(Viewpoint::of(session, witch)));
    }

    /// For each who has not left.
    pub fn add_for_each_witch(&mut self, row: &Row, session: &Session) {
        let witches = session.night().witches().iter();
        for witch in witches.filter(|witch| witch.presence != Presence::Gone) {
            self.add_with_figures(row.clone().by(witch.id.index()), session);
        }
    }

    /// Forgets the rows after `step`, or with none, all of them.
    pub fn keep_up_to(&mut self, step: Option<u64>) {
        self.rows.retain(|row| Some(row.step) <= step);
    }

    /// In order of time.
    pub fn as_csv(&self) -> String {
        let mut rows: Vec<_> = self.rows.iter().collect();
        rows.sort_by_key(|row| row.step);
        let line = |row: &Row| {
            let cells = self
                .columns
                .iter()
                .map(|column| quoted(row.cell(column).unwrap_or_default()));
            cells.collect::<Vec<_>>().join(",") + "\n"
        };
        self.columns.join(",") + "\n" + &rows.into_iter().map(line).collect::<String>()
    }
}

/// As in `12:05`.
pub fn clock(step: u64) -> String {
    let seconds = step / u64::from(STEPS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// An id comes from a stranger's file, so none may break a line or pass for a spreadsheet's formula.
fn quoted(cell: &str) -> String {
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) && cell.parse::<i32>().is_err();
    let cell = format!("{}{cell}", if is_formula { "'" } else { "" });
    match cell.contains([',', ';', '"', '\t', '\n', '\r']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_cannot_break_its_line_or_be_a_formula() {
        let cells = ["wolf@2", "-12", "a,\"b\"\n", "=1+1"].map(quoted);
        assert_eq!(cells, ["wolf@2", "-12", "\"a,\"\"b\"\"\n\"", "'=1+1"]);
    }
}
