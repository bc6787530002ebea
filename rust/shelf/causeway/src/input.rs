//! All that a player can do to a run.

use coven_fidchell::Move;
use serde::{Deserialize, Serialize};

use crate::Direction;

/// One thing that the player did, or time passing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// This many milliseconds pass. Two in a row do what their sum would, and none is refused
    /// while the run lasts: dialogs, matches and the waystation let them go by.
    Time(u16),
    /// The hero steps, or attacks what stands there. In the waystation, uses what stands there.
    Step(Direction),
    /// The hero rests for a turn.
    Wait,
    /// The hero uses the ability, or casts the chosen spell.
    Cast,
    /// Chooses the next spell.
    NextSpell,
    /// Moves the piece a column to the left.
    NudgeLeft,
    /// Moves the piece a column to the right.
    NudgeRight,
    /// Turns the piece clockwise.
    Rotate,
    /// Drops the piece an extra row. In a duel, places it.
    SoftDrop,
    /// Drops the piece all the way. In a duel, places it.
    HardDrop,
    /// Swaps the piece with the hold slot.
    Hold,
    /// Takes this choice of the open dialog, from 0.
    Choose(u8),
    /// Makes a move in the fidchell match. The opponent answers at once.
    Fidchell(Move),
    /// Gives up the fidchell match.
    Concede,
    /// Confirms a note of the tutorial.
    Confirm,
    /// Ends the tutorial. The run goes on.
    SkipTutorial,
}

/// Why an input did nothing. A refused input changes no state, so a recording may leave it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The run has ended.
    #[error("the run is over")]
    Over,
    /// It means nothing here and now, such as a step while a dialog is open.
    #[error("that cannot be done now")]
    NotNow,
    /// Void, an edge or stone is in the way.
    #[error("the way is blocked")]
    Blocked,
    /// The hold slot was already used since the last landing.
    #[error("the hold slot is spent until the next landing")]
    HoldSpent,
    /// The ability is not ready.
    #[error("the ability is not ready")]
    Cooling,
    /// The spell's price would kill.
    #[error("the spell would kill its caster")]
    TooWeak,
    /// The spell has nothing to strike.
    #[error("there is no target")]
    NoTarget,
    /// The dialog has no such choice, or does not allow it.
    #[error("that choice is not open")]
    NoSuchChoice,
    /// Fidchell does not allow the move.
    #[error("that is not a legal move")]
    IllegalMove,
}
