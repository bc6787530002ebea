//! What a bot remembers. The rest is on its screen and its map.

use std::collections::BTreeSet;

use super::choosing::Swap;
use crate::AreaId;

#[derive(Clone, Debug, Default)]
pub(super) struct Knowledge {
    /// The second at which it took up its errand.
    pub began: f64,
    /// The areas whose first rune it has thought over, in the thick of the fight.
    pub glimpsed_in: BTreeSet<AreaId>,
    /// The areas whose rune it has taken or turned down.
    pub chosen_in: BTreeSet<AreaId>,
    /// The area in which it last fed its animals.
    pub fed_in: Option<AreaId>,
    /// The wave in which it last looked on the map for an animal to go back for, and found none.
    pub content_in: Option<u32>,
    /// The swap that undoes the one in hand, which was only to make a resident.
    pub swap_back: Option<Swap>,
}
