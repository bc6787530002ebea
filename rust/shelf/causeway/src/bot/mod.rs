//! Players that are not people. They read a run, and play it through the same inputs.

mod answers;
mod building;
mod paths;
mod skilled;

use coven_core::{Seed, Stream};

use crate::{Direction, Input, Run};
use skilled::Skilled;

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotKind {
    /// Builds well, fights, visits every waystation, and calls Bres when it is strong.
    Skilled,
    /// Presses anything.
    Random,
}

/// A player of one run.
#[derive(Clone, Debug)]
pub struct Bot(Mind);

#[derive(Clone, Debug)]
enum Mind {
    Skilled(Skilled),
    Random(Stream),
}

impl Bot {
    /// A bot whose own whims grow from `seed`.
    pub fn new(kind: BotKind, seed: Seed) -> Self {
        Self(match kind {
            BotKind::Skilled => Mind::Skilled(Skilled::new(seed)),
            BotKind::Random => Mind::Random(Stream::new(seed, "bot")),
        })
    }

    /// Its next input, which may be time passing.
    pub fn choose(&mut self, run: &Run) -> Input {
        match &mut self.0 {
            Mind::Skilled(skilled) => skilled.choose(run),
            Mind::Random(luck) => press_anything(run, luck),
        }
    }
}

/// Mostly what could mean something here, and sometimes what could not.
fn press_anything(run: &Run, luck: &mut Stream) -> Input {
    use Input::*;
    let is_apt = luck.chance(0.9);
    if let Some(dialog) = is_apt.then(|| run.dialog()).flatten() {
        return Choose(luck.below(dialog.choices.len() + 1) as u8);
    }
    if let Some(bout) = run.fidchell().filter(|_| is_apt) {
        let moves: Vec<_> = bout.game.board().moves().collect();
        return Fidchell(*luck.pick(&moves));
    }
    match luck.below(10) {
        0..4 => Step(*luck.pick(&Direction::ALL)),
        4..7 => *luck.pick(&[NudgeLeft, NudgeRight, Rotate]),
        7 => Time(luck.below(5000) as u16),
        8 => *luck.pick(&[Wait, Cast, NextSpell, SoftDrop, HardDrop, Hold]),
        _ => *luck.pick(&[Wait, HardDrop, Confirm, Choose(0), Concede, SkipTutorial]),
    }
}
