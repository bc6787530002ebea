//! A level file with nothing wrong in it: what the schema describes, and what is written out.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Cell, Kind, Level};

/// Levels of Pawn Run.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct WrittenFile {
    /// The levels, by number from 1.
    levels: BTreeMap<String, WrittenLevel>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
struct WrittenLevel {
    /// What it is called.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
    /// A line of advice to show beside it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    lesson: String,
    /// Cells along a side; 8 if left out.
    #[schemars(range(min = 5, max = 10))]
    size: Option<i8>,
    /// One pawn, and its enemies in the order in which they move.
    pieces: Vec<WrittenPiece>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
struct WrittenPiece {
    /// Pawn, rook, bishop, queen, knight or king.
    #[serde(rename = "type")]
    kind: String,
    /// Its column, from 1 at the left.
    #[schemars(range(min = 1, max = 10))]
    x: i8,
    /// Its row, from 1 at the top.
    #[schemars(range(min = 1, max = 10))]
    y: i8,
    /// The offsets that it steps by, one a turn, round and round.
    #[serde(rename = "patrol_sequence")]
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    patrol: Vec<Cell>,
}

impl WrittenPiece {
    fn new(kind: Kind, Cell { x, y }: Cell, patrol: &[Cell]) -> Self {
        Self {
            kind: kind.name().to_owned(),
            x,
            y,
            patrol: patrol.to_vec(),
        }
    }
}

impl Level {
    /// A level file that holds this as level 1.
    pub fn to_file(&self) -> Value {
        let pawn = WrittenPiece::new(Kind::Pawn, self.start, &[]);
        let enemies = self
            .enemies
            .iter()
            .map(|enemy| WrittenPiece::new(enemy.kind, enemy.start, &enemy.patrol));
        let mut level = WrittenLevel {
            name: self.name.clone(),
            lesson: self.lesson.clone(),
            size: Some(self.size),
            pieces: vec![pawn],
        };
        level.pieces.extend(enemies);
        json!(WrittenFile {
            levels: [("1".to_owned(), level)].into()
        })
    }
}
