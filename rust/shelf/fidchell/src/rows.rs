//! A position from text.

use crate::squares::{Square, Squares};
use crate::{Board, Side};

/// Why some text is not a position.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadRows(String);

const ACROSS: usize = Square::ACROSS as usize;

impl Board {
    /// Reads seven rows, top first and parted by `/`: `R` is a raider, `D` a defender, `K` the
    /// king and `.` an empty square.
    pub fn from_rows(text: &str, turn: Side) -> Result<Self, BadRows> {
        let rows: Vec<&str> = text.split('/').map(str::trim).collect();
        if rows.len() != ACROSS {
            let found = rows.len();
            return Err(BadRows(format!(
                "expected {ACROSS} rows parted by /, found {found}"
            )));
        }
        for (number, row) in (1..).zip(&rows) {
            check_row(row).map_err(|cause| BadRows(format!("row {number}: {cause}")))?;
        }
        let all = |letter: char| {
            let marked = Squares::ALL.zip(rows.iter().flat_map(|row| row.chars()));
            marked
                .filter(|(_, mark)| mark.eq_ignore_ascii_case(&letter))
                .fold(Squares::NONE, |all, (square, _)| all | square.alone())
        };
        let (raiders, defenders, king) = (all('R'), all('D'), all('K'));
        if king.size() > 1 {
            return Err(BadRows(format!("expected one king, found {}", king.size())));
        }
        if let Some(square) = ((raiders | defenders) & Squares::ROYAL).next() {
            return Err(BadRows(format!(
                "row {}: only the king may stand on a corner or the throne",
                square.row() + 1
            )));
        }
        Ok(Self {
            raiders,
            defenders,
            king,
            turn,
        })
    }
}

fn check_row(row: &str) -> Result<(), String> {
    match row
        .chars()
        .find(|mark| !"RDK.".contains(mark.to_ascii_uppercase()))
    {
        Some(mark) => Err(format!("expected R, D, K or a full stop, found \"{mark}\"")),
        None if row.len() != ACROSS => {
            Err(format!("expected {ACROSS} squares, found {}", row.len()))
        }
        None => Ok(()),
    }
}
