//! The games on the shelf. The rest of the program reaches each crate through here.

use coven_shelf_kit::Pack;

pub use coven_causeway as causeway;
pub use coven_fidchell as fidchell;
pub use coven_pawn_run as pawn_run;

/// Every game's pack.
pub const PACKS: &[Pack] = &[pawn_run::PACK, fidchell::PACK, causeway::PACK];
