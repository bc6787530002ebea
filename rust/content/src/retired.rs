//! Keys that an earlier build had. A mod that sets one still loads, and its player is told.

use coven_core::config::{Overrides, Retired};
use coven_rules::Config;

/// Those of the picture. The rules list their own, since saved nights carry them.
pub(crate) const LOOK: &[Retired] = &[
    Retired {
        keys: &["look/effects.events.cast"],
        why: "a spell is now cast with the drop; see look/effects.events.dropped",
    },
    Retired {
        keys: &["look/effects.events.letter_stopped"],
        why: "the enraged no longer stop letters; see look/effects.events.letter_shut_out",
    },
    Retired {
        keys: &[
            "look/effects.events.weighed_down",
            "look/witch.marks.strap_length",
            "look/witch.marks.strap_load",
        ],
        why: "her stack no longer weighs her down",
    },
];

/// A sentence for each key of `overrides` that is skipped, since the game no longer has it.
pub fn retired_in(overrides: &Overrides) -> Vec<String> {
    [Config::retired_in(overrides), overrides.notices(LOOK)].concat()
}
