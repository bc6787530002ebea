//! Whose side a creature is on, and so whom it fights.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::WitchId;

/// Whose side a creature is on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Side {
    /// Nobody's. It attacks witches and their leashed animals, but can be won.
    Wild,
    /// Won over. It stays home, dances, and holds off the enraged.
    Happy,
    /// Hers. It follows her or guards its sigil, against the wild and the enraged.
    Leashed(Leash),
    /// Out to stop the party. It can be won, and quickly once its heart is open.
    Enraged,
}

impl Side {
    /// Whether it is against the witches.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Wild | Self::Enraged)
    }

    /// Leashed by `witch`, and posted at `post` or else following her.
    pub(crate) fn leashed(witch: WitchId, post: Option<Vec2>) -> Self {
        Self::Leashed(Leash {
            witch,
            post,
            travelling: false,
        })
    }

    /// Its bit in a set of sides.
    pub(crate) fn bit(self) -> u8 {
        match self {
            Self::Wild => WILD,
            Self::Happy => HAPPY,
            Self::Leashed(_) => LEASHED,
            Self::Enraged => ENRAGED,
        }
    }

    /// The set of sides that it fights.
    pub(crate) fn foes(self) -> u8 {
        match self {
            Self::Wild => LEASHED,
            Self::Happy => ENRAGED,
            Self::Leashed(_) => WILD | ENRAGED,
            Self::Enraged => HAPPY | LEASHED,
        }
    }
}

const WILD: u8 = 1;
const HAPPY: u8 = 2;
const LEASHED: u8 = 4;
const ENRAGED: u8 = 8;

/// What ties a leashed animal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leash {
    /// Whose it is.
    pub witch: WitchId,
    /// Where its sigil lies; `None` while she carries it.
    pub post: Option<Vec2>,
    /// Whether it is catching up from afar, neither seen nor hurt.
    pub travelling: bool,
}
