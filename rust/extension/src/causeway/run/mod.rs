//! One run of Causeway, as its screen plays and reads it. Cells count from 0 at the top left.

mod board;
mod fault;
mod happenings;
mod readout;
mod scenes;
mod tape;

use coven_causeway::{Bot, Cell, Direction, Event, Input, Recorder, Run, Text};
use coven_fidchell::{Move, Square};
use godot::prelude::*;

use self::fault::Fault;
use self::tape::Tape;
use super::tell;

/// A run that is being played, or a recorded one that is being watched.
#[derive(GodotClass)]
#[class(no_init)]
pub struct CausewayRun {
    source: Source,
    /// What has happened since the screen last asked.
    events: Vec<Event>,
    is_changed: bool,
    fault: Fault,
    /// Plays for a test, and remembers its plans from one call to the next.
    stand_in: Option<Bot>,
}

#[expect(clippy::large_enum_variant, reason = "a run has one, on the heap")]
enum Source {
    Played(Recorder),
    Watched(Tape),
}

impl CausewayRun {
    pub fn playing(recorder: Recorder) -> Gd<Self> {
        Self::from_source(Source::Played(recorder))
    }

    pub fn watching(opening: Run, inputs: Vec<Input>) -> Gd<Self> {
        Self::from_source(Source::Watched(Tape::new(opening, inputs)))
    }

    /// `None` if the run is only watched, or a panic has left it unfit to keep.
    pub fn recorder(&self) -> Option<&Recorder> {
        match &self.source {
            Source::Played(recorder) if !self.fault.has_struck() => Some(recorder),
            _ => None,
        }
    }

    fn from_source(source: Source) -> Gd<Self> {
        let mut this = Self {
            source,
            events: Vec::new(),
            is_changed: true,
            fault: Fault::default(),
            stand_in: None,
        };
        this.events = this.run().events().to_vec();
        Gd::from_object(this)
    }

    fn run(&self) -> &Run {
        match &self.source {
            Source::Played(recorder) => recorder.run(),
            Source::Watched(tape) => &tape.run,
        }
    }

    /// Plays an input from the player's hands, which a watched run ignores.
    fn offer(&mut self, input: Input) -> bool {
        !self.is_watched() && self.play(input)
    }

    fn play(&mut self, input: Input) -> bool {
        let waited = self.run().tick().done;
        let Some(is_taken) = self.guarded(|source| match source {
            Source::Played(recorder) => recorder.play(input).is_ok(),
            Source::Watched(tape) => tape.run.play(input).is_ok(),
        }) else {
            return false;
        };
        let events = self.run().events().to_vec();
        let is_idle = matches!(input, Input::Time(_)) && self.run().tick().done >= waited;
        self.is_changed |= !is_idle || !events.is_empty();
        self.events.extend(events);
        is_taken
    }

    fn next_on_tape(&mut self) -> Option<Input> {
        match &mut self.source {
            Source::Played(_) => None,
            Source::Watched(tape) => tape.next_due(),
        }
    }
}

#[godot_api]
impl CausewayRun {
    /// Does what an input action names, less its `causeway_`; or `confirm` or `concede`.
    /// False if the rules refuse.
    #[func]
    fn act(&mut self, action: String) -> bool {
        let Some(input) = input_named(&action) else {
            godot_error!("Causeway has no action \"{action}\".");
            return false;
        };
        self.offer(input)
    }

    /// Takes a choice of the open dialog, from 0.
    #[func]
    fn choose(&mut self, choice: u8) -> bool {
        self.offer(Input::Choose(choice))
    }

    /// Makes a move in the match of fidchell.
    #[func]
    fn move_piece(&mut self, from: Vector2i, to: Vector2i) -> bool {
        let squares = Square::at(from.x, from.y).zip(Square::at(to.x, to.y));
        squares.is_some_and(|(from, to)| self.offer(Input::Fidchell(Move { from, to })))
    }

    /// Lets time pass. A watched run plays whatever was done in it.
    #[func]
    fn pass_time(&mut self, milliseconds: u16) {
        match &mut self.source {
            Source::Watched(tape) => tape.lend(milliseconds),
            Source::Played(_) if milliseconds > 0 => _ = self.play(Input::Time(milliseconds)),
            Source::Played(_) => {}
        }
        while let Some(input) = self.next_on_tape() {
            self.play(input);
        }
    }

    /// Whether anything but the tick's timer has changed since this was last asked.
    #[func]
    fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.is_changed)
    }

    /// What has happened since this was last asked, in order. Each has a `kind` and a `sound`.
    #[func]
    fn take_events(&mut self) -> Array<VarDictionary> {
        let events = self.events.drain(..);
        events.map(|event| happenings::describe(&event)).collect()
    }

    /// Whether it is a recording.
    #[func]
    fn is_watched(&self) -> bool {
        matches!(self.source, Source::Watched(_))
    }

    /// How much of a recording has been watched, from 0 to 1.
    #[func]
    fn share_watched(&self) -> f64 {
        match &self.source {
            Source::Played(_) => 0.0,
            Source::Watched(tape) => tape.share_played(),
        }
    }

    /// The choice that a recording is about to make in the open dialog; -1 if there is none.
    #[func]
    fn coming_choice(&self) -> i32 {
        match &self.source {
            Source::Watched(tape) => tape.coming_choice().map_or(-1, i32::from),
            Source::Played(_) => -1,
        }
    }

    /// Whether it has been won or lost.
    #[func]
    fn is_over(&self) -> bool {
        self.run().ending().is_some()
    }
}

fn input_named(action: &str) -> Option<Input> {
    Some(match action {
        "up" => Input::Step(Direction::Up),
        "down" => Input::Step(Direction::Down),
        "left" => Input::Step(Direction::Left),
        "right" => Input::Step(Direction::Right),
        "wait" => Input::Wait,
        "ability" => Input::Cast,
        "next_spell" => Input::NextSpell,
        "nudge_left" => Input::NudgeLeft,
        "nudge_right" => Input::NudgeRight,
        "rotate" => Input::Rotate,
        "soft_drop" => Input::SoftDrop,
        "hard_drop" => Input::HardDrop,
        "hold" => Input::Hold,
        "concede" => Input::Concede,
        "confirm" => Input::Confirm,
        "skip" => Input::SkipTutorial,
        _ => return None,
    })
}

fn place(cell: Cell) -> Vector2i {
    Vector2i::new(cell.x, cell.y)
}

fn places(cells: &[Cell]) -> Array<Vector2i> {
    cells.iter().copied().map(place).collect()
}

/// In the player's language.
fn worded(text: &Text) -> GString {
    GString::from(&tell(text))
}

/// A plain variant's name in small letters, which is how scripts know it.
fn word_for(variant: impl std::fmt::Debug) -> GString {
    GString::from(&format!("{variant:?}").to_lowercase())
}

/// What `describe` makes of something that may be absent. Scripts take the empty dictionary as false.
fn or_empty<T>(thing: Option<T>, describe: impl FnOnce(T) -> VarDictionary) -> VarDictionary {
    thing.map(describe).unwrap_or_default()
}
