//! Reads one level of a file. What spoils it is an error, and lesser mistakes are added to `causes`.

use coven_core::config::Problem;
use serde_json::{Map, Value};

use crate::level::{Cell, Enemy, GOAL_ROW, Kind, Level, SIZES};

const USUAL_SIZE: i8 = 8;
const PIECE_LIMIT: usize = 200;
const PATROL_LIMIT: usize = 1000;
const TEXT_LIMIT: usize = 160;
const LEVEL_KEYS: [&str; 4] = ["size", "pieces", "name", "lesson"];
const PIECE_KEYS: [&str; 4] = ["type", "x", "y", "patrol_sequence"];

pub(crate) fn read_level(written: &Value, causes: &mut Vec<String>) -> Result<Level, String> {
    let keys = object(written, "a size and pieces")?;
    causes.extend(stray_keys(keys, &LEVEL_KEYS));
    let size = read_size(&written["size"])?;
    let pieces = read_pieces(&written["pieces"], size, causes)?;
    let (pawns, enemies): (Vec<_>, Vec<_>) = pieces
        .into_iter()
        .partition(|piece| piece.kind == Kind::Pawn);
    let start = start_of(&pawns, size)?;
    Ok(Level {
        name: read_text(written, "name", causes),
        lesson: read_text(written, "lesson", causes),
        size,
        start,
        enemies,
    })
}

fn read_size(written: &Value) -> Result<i8, String> {
    if written.is_null() {
        return Ok(USUAL_SIZE);
    }
    let size = whole(written).filter(|size| SIZES.contains(size));
    size.ok_or_else(|| {
        let (least, most, found) = (SIZES.start(), SIZES.end(), shown(written));
        format!("expected a size from {least} to {most}, found {found}")
    })
}

fn start_of(pawns: &[Enemy], size: i8) -> Result<Cell, String> {
    match pawns {
        [pawn] if pawn.start.y != GOAL_ROW => Ok(pawn.start),
        [_] => Err(format!(
            "the pawn starts on the goal row; its row is {size}"
        )),
        _ => Err(format!("expected exactly one pawn, found {}", pawns.len())),
    }
}

fn read_pieces(written: &Value, size: i8, causes: &mut Vec<String>) -> Result<Vec<Enemy>, String> {
    let written = written
        .as_array()
        .ok_or_else(|| format!("expected a list of pieces, found {}", shown(written)))?;
    if written.len() > PIECE_LIMIT {
        return Err(format!(
            "it lists {} pieces, and the limit is {PIECE_LIMIT}",
            written.len()
        ));
    }
    let mut pieces = Vec::new();
    for (number, written) in (1..).zip(written) {
        let mut note = |cause: String| causes.push(format!("piece {number}: {cause}"));
        match read_piece(written, size, &pieces, &mut note) {
            Ok(piece) => pieces.push(piece),
            Err(cause) => note(format!("{cause}; the piece is skipped")),
        }
    }
    Ok(pieces)
}

fn read_piece(
    written: &Value,
    size: i8,
    placed: &[Enemy],
    note: &mut impl FnMut(String),
) -> Result<Enemy, String> {
    stray_keys(object(written, "a type, x and y")?, &PIECE_KEYS).for_each(&mut *note);
    let kind = read_kind(&written["type"])?;
    let coordinate = |axis| read_coordinate(&written[axis], axis, size);
    let start = Cell::new(coordinate("x")?, coordinate("y")?);
    if let Some(other) = placed.iter().find(|other| other.start == start) {
        let (Cell { x, y }, kind) = (start, other.kind.name());
        return Err(format!("the cell {x}, {y} is taken by a {kind}"));
    }
    let patrol = read_patrol(&written["patrol_sequence"]).unwrap_or_else(|cause| {
        note(format!("{cause}; the piece stands still"));
        Vec::new()
    });
    if kind == Kind::Pawn && !patrol.is_empty() {
        note("the pawn is the player's, so its patrol is ignored".to_owned());
    }
    Ok(Enemy {
        kind,
        start,
        patrol,
    })
}

fn read_coordinate(written: &Value, axis: &str, size: i8) -> Result<i8, String> {
    match whole(written) {
        Some(place) if (1..=size).contains(&place) => Ok(place),
        Some(_) => Err(format!("{axis} is {written}, off the board of 1 to {size}")),
        None => Err(format!(
            "expected {axis} to be a whole number, found {}",
            shown(written)
        )),
    }
}

fn read_kind(written: &Value) -> Result<Kind, String> {
    let name = written.as_str().unwrap_or_default().trim();
    let known = Kind::ALL
        .into_iter()
        .find(|kind| kind.name().eq_ignore_ascii_case(name));
    known.ok_or_else(|| {
        let hint = Problem::hint(&clipped(name, TEXT_LIMIT), Kind::ALL.map(Kind::name));
        format!("unknown type {} ({hint})", shown(written))
    })
}

fn read_patrol(written: &Value) -> Result<Vec<Cell>, String> {
    let complaint = |found| {
        format!(
            "expected its patrol to be a list of offsets such as {{\"x\": 1, \"y\": 0}}, found {}",
            shown(found)
        )
    };
    let offset = |offset: &Value| Some(Cell::new(whole(&offset["x"])?, whole(&offset["y"])?));
    match written {
        Value::Null => Ok(Vec::new()),
        Value::Array(steps) if steps.len() > PATROL_LIMIT => Err(format!(
            "its patrol has {} steps, and the limit is {PATROL_LIMIT}",
            steps.len()
        )),
        Value::Array(steps) => steps
            .iter()
            .map(|step| offset(step).ok_or_else(|| complaint(step)))
            .collect(),
        _ => Err(complaint(written)),
    }
}

fn read_text(level: &Value, key: &str, causes: &mut Vec<String>) -> String {
    match &level[key] {
        Value::Null => String::new(),
        Value::String(text) => clipped(
            &text.split_whitespace().collect::<Vec<_>>().join(" "),
            TEXT_LIMIT,
        ),
        other => {
            causes.push(format!(
                "expected its {key} to be text, found {}; it is ignored",
                shown(other)
            ));
            String::new()
        }
    }
}

fn object<'a>(written: &'a Value, contents: &str) -> Result<&'a Map<String, Value>, String> {
    written.as_object().ok_or_else(|| {
        format!(
            "expected {contents} between {{ and }}, found {}",
            shown(written)
        )
    })
}

/// A misspelt key would otherwise change a level without a word.
fn stray_keys(written: &Map<String, Value>, known: &[&str]) -> impl Iterator<Item = String> {
    let strays = written.keys().filter(|key| !known.contains(&key.as_str()));
    strays.take(known.len()).map(move |key| {
        let hint = Problem::hint(&clipped(key, TEXT_LIMIT), known);
        format!(
            "the key {} is ignored ({hint})",
            shown(&key.as_str().into())
        )
    })
}

/// A whole number, written as `4` or `4.0`. One too large to hold is still far off any board.
fn whole(written: &Value) -> Option<i8> {
    written
        .as_f64()
        .filter(|number| number.fract() == 0.0)
        .map(|number| number as i8)
}

/// A value as a complaint quotes it.
pub(crate) fn shown(written: &Value) -> String {
    const ENOUGH: usize = 40;
    match written {
        Value::Null => "nothing".to_owned(),
        _ => clipped(&written.to_string(), ENOUGH),
    }
}

fn clipped(text: &str, letters: usize) -> String {
    match text.char_indices().nth(letters) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
