//! One try at a level, as a game of the shelf's kit.

use coven_core::config::{Overrides, Problems};
use coven_core::{Fingerprint, prose};
use coven_shelf_kit::{Format, Game, Restored};
use serde::{Deserialize, Serialize};

use crate::{Cell, Event, Level, Levels, Run};

/// The most moves of one attempt that are kept.
const MOST_MOVES: usize = 10_000;

/// A run, and whether it has had help.
#[derive(Clone, Debug)]
pub struct Attempt {
    run: Run,
    is_hinted: bool,
    events: Vec<Event>,
}

/// One thing that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// Plays a turn.
    Step(Cell),
    /// Takes one back.
    Undo,
    /// Takes them all back, and forgets any hint.
    Restart,
    /// A hint has been given, which costs a star.
    TakeHint,
}

/// An attempt at one moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    level: Levels,
    moves: Moves,
}

/// An attempt, less its level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moves {
    path: Vec<Cell>,
    is_hinted: bool,
}

impl Attempt {
    /// The board as it stands.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Whether a hint has been given since the level was last begun.
    pub fn is_hinted(&self) -> bool {
        self.is_hinted
    }

    /// What the last turn that was played led to.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// As many of `moves` as are legal.
    pub(crate) fn after(level: Level, moves: &Moves) -> Self {
        let mut run = Run::new(level);
        for &cell in moves.path.iter().take(MOST_MOVES) {
            if run.step(cell).is_none() {
                break;
            }
        }
        Self {
            run,
            is_hinted: moves.is_hinted,
            events: Vec::new(),
        }
    }

    pub(crate) fn moves(&self) -> Moves {
        Moves {
            path: self.run.path().take(MOST_MOVES).collect(),
            is_hinted: self.is_hinted,
        }
    }
}

impl Game for Attempt {
    const NAME: &str = "Pawn Run";
    const RECORDING: Format = Format {
        kind: prose!("Pawn Run recording"),
        upgrades: &[],
    };

    /// The set-up is the whole level, so the rules read no config.
    type Config = ();
    type Setup = Levels;
    type Input = Input;
    type Refusal = ();
    type Snapshot = Snapshot;

    fn load_config(_: &Overrides) -> Result<(), Problems> {
        Ok(())
    }

    fn overrides(&self) -> Overrides {
        Overrides::default()
    }

    fn start((): (), level: Levels) -> Result<Self, String> {
        let moves = Moves::default();
        Ok(Self::restore((), Snapshot { level, moves })?.run)
    }

    fn setup(&self) -> Levels {
        Levels::only(self.run.level().clone())
    }

    fn play(&mut self, input: Input) -> Result<(), ()> {
        match input {
            Input::Step(to) => self.events = self.run.step(to).ok_or(())?,
            Input::Undo => self.run.undo().then_some(()).ok_or(())?,
            Input::Restart => *self = Self::after(self.run.level().clone(), &Moves::default()),
            Input::TakeHint => self.is_hinted = true,
        }
        Ok(())
    }

    fn part_fingerprints(&self) -> Vec<(&'static str, Fingerprint)> {
        let enemies: Vec<_> = self.run.pieces().map(|it| (it.enemy, it.cell)).collect();
        vec![
            ("moves", Fingerprint::of(&self.moves())),
            ("enemies", Fingerprint::of(&enemies)),
        ]
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            level: self.setup(),
            moves: self.moves(),
        }
    }

    fn restore((): (), snapshot: Snapshot) -> Result<Restored<Self>, String> {
        let level = snapshot.level.first().ok_or("it has no level")?;
        Ok(Self::after(level, &snapshot.moves).into())
    }
}
