//! A level file with nothing wrong in it: what the schema describes, and what is written out.

use std::collections::BTreeMap;

use coven_core::Fingerprint;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Cell, Kind, Level, LevelFile};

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
    #[schemars(extend("prose" = true))]
    name: String,
    /// A line of advice to show beside it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(extend("prose" = true))]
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
        file_of([(&1, self)])
    }

    /// The same for any two levels that play the same, whatever they are called.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&(self.size, self.pieces()))
    }

    fn pieces(&self) -> Vec<WrittenPiece> {
        let pawn = WrittenPiece::new(Kind::Pawn, self.start, &[]);
        let enemies = self
            .enemies
            .iter()
            .map(|enemy| WrittenPiece::new(enemy.kind, enemy.start, &enemy.patrol));
        [pawn].into_iter().chain(enemies).collect()
    }
}

impl LevelFile {
    /// A level file that holds its levels, and none of its faults.
    pub fn to_file(&self) -> Value {
        file_of(&self.levels)
    }
}

fn file_of<'a>(levels: impl IntoIterator<Item = (&'a u32, &'a Level)>) -> Value {
    let written = |(number, level): (&u32, &Level)| {
        let written = WrittenLevel {
            name: level.name.clone(),
            lesson: level.lesson.clone(),
            size: Some(level.size),
            pieces: level.pieces(),
        };
        (number.to_string(), written)
    };
    json!(WrittenFile {
        levels: levels.into_iter().map(written).collect()
    })
}
