//! The `CausewayRun` class: one run, as its screen plays it.

use coven_content::shelf::causeway::{Dialog, Direction, Input, Run, Sitting};
use coven_shelf_kit::Runner;
use godot::prelude::*;

use super::events::CausewayEvent;
use crate::shelf::boards::fidchell::move_between;
use crate::shelf::boundary::{choices, file_of_panic, if_any};

/// A run that is being played, or a recorded one that is being watched.
#[derive(GodotClass)]
#[class(no_init)]
pub struct CausewayRun {
    pub(super) sitting: Sitting,
    /// The last that the screen asked for, and how many different ones it has been given.
    pub(super) last_dialog: (Option<Dialog>, u32),
}

#[godot_api]
impl CausewayRun {
    /// Plays one of the `INPUT_` constants. False if the rules refuse.
    #[func]
    fn act(&mut self, number: i32) -> bool {
        Self::input(number).is_some_and(|input| self.sitting.offer(input))
    }

    /// Takes a choice of the open dialog, from 0.
    #[func]
    fn choose(&mut self, choice: u8) -> bool {
        self.sitting.offer(Input::Choose(choice))
    }

    /// Makes a move in the match of fidchell.
    #[func]
    fn move_piece(&mut self, from: Vector2i, to: Vector2i) -> bool {
        move_between(from, to).is_some_and(|step| self.sitting.offer(Input::Fidchell(step)))
    }

    /// Lets time pass. A watched run plays whatever was done in it.
    #[func]
    fn pass_time(&mut self, milliseconds: u16) {
        self.sitting.pass_time(milliseconds);
    }

    /// Whether anything but the tick's timer has changed since this was last asked.
    #[func]
    fn take_change(&mut self) -> bool {
        self.sitting.take_change()
    }

    /// What has happened since this was last asked, in order.
    #[func]
    fn take_events(&mut self) -> Array<Gd<CausewayEvent>> {
        self.sitting
            .take_events()
            .iter()
            .map(CausewayEvent::of)
            .collect()
    }

    /// Whether it is a recording.
    #[func]
    fn is_watched(&self) -> bool {
        self.sitting.runner.is_watched()
    }

    /// How much of a recording has been watched, from 0 to 1.
    #[func]
    fn share_watched(&self) -> f64 {
        self.sitting.runner.share_watched()
    }

    /// Whether it has been won or lost.
    #[func]
    fn is_over(&self) -> bool {
        self.run().ending().is_some()
    }

    /// What the rules said as they panicked; empty if they have not. After a panic the run is half
    /// way through a turn: it plays no further, is never saved, and must not be drawn.
    #[func]
    fn panic(&self) -> GString {
        if_any(self.sitting.runner.panic())
    }

    #[func]
    fn recording_of_panic(&self) -> PackedByteArray {
        file_of_panic(&self.sitting.runner)
    }

    pub(super) fn new(runner: impl Into<Runner<Run>>) -> Gd<Self> {
        Gd::from_object(Self {
            sitting: Sitting::new(runner),
            last_dialog: (None, 0),
        })
    }

    pub(super) fn run(&self) -> &Run {
        self.sitting.runner.run()
    }
}

choices! {
    impl CausewayRun {
        fn input() -> Input {
            INPUT_UP = Input::Step(Direction::Up),
            INPUT_DOWN = Input::Step(Direction::Down),
            INPUT_LEFT = Input::Step(Direction::Left),
            INPUT_RIGHT = Input::Step(Direction::Right),
            INPUT_WAIT = Input::Wait,
            INPUT_CAST = Input::Cast,
            INPUT_NEXT_SPELL = Input::NextSpell,
            INPUT_NUDGE_LEFT = Input::NudgeLeft,
            INPUT_NUDGE_RIGHT = Input::NudgeRight,
            INPUT_ROTATE = Input::Rotate,
            INPUT_SOFT_DROP = Input::SoftDrop,
            INPUT_HARD_DROP = Input::HardDrop,
            INPUT_HOLD = Input::Hold,
            INPUT_CONCEDE = Input::Concede,
            INPUT_CONFIRM = Input::Confirm,
            INPUT_SKIP_TUTORIAL = Input::SkipTutorial,
        }
    }
}
