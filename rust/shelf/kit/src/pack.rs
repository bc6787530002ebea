//! What a game declares to the rest of the program.

use std::any::Any;
use std::sync::Arc;

use coven_core::config::{Embedded, File, Overrides, Problems};

use crate::Kind;

/// A pack's config, which only its game knows the type of.
pub type PackConfig = Arc<dyn Any + Send + Sync>;

/// A game's config, sprites, sounds and kinds of stored file.
pub struct Pack {
    /// The name of its folders, and the first word of its sprite sets.
    pub id: &'static str,
    /// Its own config files, in as many lists as it has config types.
    pub files: &'static [&'static [File]],
    /// The files of other packs that [`load`](Self::load) reads too.
    pub also_reads: &'static [File],
    /// Reads and checks its config.
    pub load: fn(&Overrides) -> Result<PackConfig, Problems>,
    /// A paintbox and then the sheets of cels that use it; or nothing.
    pub cels: &'static [Embedded],
    /// Its bank of effects and airs.
    pub sounds: Option<Embedded>,
    /// Each kind that it stores in files of its own.
    pub kinds: &'static [Kind],
}
