//! One level being played, with every turn kept for undo.

use crate::level::GOAL_ROW;
use crate::position::{Position, Post};
use crate::{Cell, Event, Kind, Level, Outcome};

/// An enemy as it stands now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The number by which events know it.
    pub enemy: usize,
    /// Its type.
    pub kind: Kind,
    /// Where it is.
    pub cell: Cell,
    /// Where one round of its patrol takes it, turn by turn, if no piece gets in its way.
    pub route: Vec<Cell>,
}

/// A level in play.
#[derive(Clone, Debug)]
pub struct Run {
    pub(crate) level: Level,
    pub(crate) now: Position,
    earlier: Vec<Position>,
    outcome: Option<Outcome>,
}

impl Run {
    /// The level before its first move.
    pub fn new(level: Level) -> Self {
        Self {
            now: Position::start(&level),
            level,
            earlier: Vec::new(),
            outcome: None,
        }
    }

    /// What is being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Where the pawn is, or where it was taken.
    pub fn pawn(&self) -> Cell {
        self.now.pawn
    }

    /// The enemies still in play.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.now.enemies().map(|(enemy, post)| Piece {
            enemy,
            kind: self.level.enemies[enemy].kind,
            cell: post.cell,
            route: self.route(enemy, post),
        })
    }

    /// How many moves have been made.
    pub fn moves(&self) -> usize {
        self.earlier.len()
    }

    /// The cell of each move that has been made, in order.
    pub fn path(&self) -> impl Iterator<Item = Cell> {
        let positions = self.earlier.iter().chain([&self.now]);
        positions.skip(1).map(|position| position.pawn)
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Where the pawn may step, safely or not.
    pub fn steps(&self) -> impl Iterator<Item = Cell> {
        self.now
            .steps(&self.level)
            .filter(|_| self.outcome.is_none())
    }

    /// Every cell that an enemy attacks, including those of the enemies that it protects.
    pub fn attacked(&self) -> impl Iterator<Item = Cell> {
        let cells = self.level.cells();
        cells.filter(|&cell| self.now.attacker(&self.level, cell).is_some())
    }

    /// The attacked cells on which the pawn would be taken. On the goal row it has won first.
    pub fn perilous(&self) -> impl Iterator<Item = Cell> {
        self.attacked().filter(|cell| cell.y != GOAL_ROW)
    }

    /// Plays a turn, and lists what happens. An illegal step changes nothing and gives `None`.
    pub fn step(&mut self, to: Cell) -> Option<Vec<Event>> {
        self.steps().find(|&legal| legal == to)?;
        self.earlier.push(self.now.clone());
        let mut events = Vec::new();
        self.outcome = self
            .now
            .play(&self.level, to, &mut |event| events.push(event));
        Some(events)
    }

    /// Takes back a turn. False if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(before) = self.earlier.pop() else {
            return false;
        };
        (self.now, self.outcome) = (before, None);
        true
    }

    fn route(&self, enemy: usize, post: Post) -> Vec<Cell> {
        let (done, to_come) = self.level.enemies[enemy]
            .patrol
            .split_at(post.stride.into());
        let follow = |cell: &mut Cell, &offset| {
            if self.level.holds(*cell + offset) {
                *cell = *cell + offset;
            }
            Some(*cell)
        };
        to_come.iter().chain(done).scan(post.cell, follow).collect()
    }
}
