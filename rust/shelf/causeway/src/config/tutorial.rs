//! `tutorial.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Line, Words};
use crate::Id;

/// The tutorial, which runs over an ordinary first floor.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Tutorial {
    /// Its steps, in order.
    #[schemars(length(min = 1, max = 50))]
    pub steps: Vec<Step>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Step {
    /// Its heading.
    pub title: Words,
    /// What it teaches.
    pub text: Words,
    /// What to press on a keyboard. An action's name in braces stands for its key.
    pub keys: Line,
    /// What to press on a pad.
    pub pad: Line,
    /// What to do on a touch screen.
    pub touch: Line,
    /// What ends it.
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(tag = "is", rename_all = "snake_case")]
pub(crate) enum Goal {
    /// The hero steps.
    Step,
    /// The piece is nudged or turned.
    Steer,
    /// A piece lands.
    Land,
    /// The player confirms.
    Confirm,
    /// Something is killed.
    Kill {
        /// What appears for the purpose.
        monster: Id,
        /// The nearest that it does.
        nearest: i32,
        /// The furthest.
        furthest: i32,
        /// This many landings also end the step.
        #[schemars(range(min = 1))]
        landings: u32,
    },
    /// The hero reaches stairs.
    Stairs,
}
