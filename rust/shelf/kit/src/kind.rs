//! Kinds of stored file, for tools that open one without knowing its type.

use coven_core::Fingerprint;
use coven_core::config::Overrides;
use coven_storage::Stored;
use coven_storage::envelope::{EnvelopeError, Unpacked};
use serde::Serialize;
use serde_json::Value;

use crate::{Game, Recording, SavedRun};

/// One kind of stored file.
#[derive(Clone, Copy)]
pub struct Kind {
    /// As its files name it.
    pub name: &'static str,
    /// The version that this build writes.
    pub version: u32,
    /// Opens one as a game with those mods would.
    pub inspect: Inspect,
    /// For a game's recordings: plays one again with those mods laid over its own, and verifies it.
    pub replay: Option<Replay>,
}

type Inspect = fn(&Unpacked, &Overrides) -> Result<Inspection, EnvelopeError>;
type Replay =
    fn(&Unpacked, &Overrides) -> Result<Replayed, Box<dyn std::error::Error + Send + Sync>>;

/// What a stored file holds.
#[derive(Debug, Serialize)]
pub struct Inspection {
    /// What it is.
    pub kind: &'static str,
    /// The version in which it was written.
    pub version: u32,
    /// Its contents in the present version.
    pub body: Value,
    /// What is damaged or could not be read. Being old, or from earlier rules, is neither.
    pub notices: Vec<String>,
}

/// A recording that played as it was recorded.
#[derive(Debug, Serialize)]
pub struct Replayed {
    /// The [`Game::NAME`].
    pub game: &'static str,
    /// How many were played.
    pub inputs: usize,
    /// Of the parts of the run at its end.
    pub fingerprint: Fingerprint,
}

/// What the game does with a file once it is parsed.
pub trait Opened: Stored {
    /// The notices that would come of using it under a mod, or why it would count as damaged.
    fn put_to_use(self, _mods: &Overrides) -> Result<Vec<String>, String> {
        Ok(Vec::new())
    }
}

impl<G: Game> Opened for Recording<G> {}

impl<G: Game> Opened for SavedRun<G> {
    fn put_to_use(self, mods: &Overrides) -> Result<Vec<String>, String> {
        let config = G::load_config(mods).map_err(|problems| problems.to_string())?;
        let missing = G::restore(config, self.snapshot)?.missing.into_iter();
        Ok(missing
            .map(|id| format!("this game lacks \"{id}\""))
            .collect())
    }
}

impl Kind {
    /// The files that hold a `T`.
    pub const fn of<T: Opened>() -> Self {
        Self::with::<T>(|file, mods| Inspection::of(file, |it: T| it.put_to_use(mods)))
    }

    /// The same for a `T` of a crate that does not know the kit.
    pub const fn with<T: Stored>(inspect: Inspect) -> Self {
        Self {
            name: T::KIND,
            version: T::VERSION,
            inspect,
            replay: None,
        }
    }

    /// The files that hold recordings of `G`.
    pub const fn recording<G: Game>() -> Self {
        Self {
            replay: Some(replay::<G>),
            ..Self::of::<Recording<G>>()
        }
    }
}

impl Inspection {
    /// Opens a file as a `T`, and then does as [`Opened::put_to_use`] would.
    pub fn of<T: Stored>(
        file: &Unpacked,
        put_to_use: impl FnOnce(T) -> Result<Vec<String>, String>,
    ) -> Result<Self, EnvelopeError> {
        let value: T = file.open()?;
        // By way of text, so that a fraction reads as it was written.
        let json = serde_json::to_vec(&value).expect("stored data is plain JSON");
        Ok(Self {
            kind: T::KIND,
            version: file.version(),
            body: serde_json::from_slice(&json).expect("it has just been written"),
            notices: put_to_use(value).map_err(EnvelopeError::Damaged)?,
        })
    }
}

fn replay<G: Game>(
    file: &Unpacked,
    mods: &Overrides,
) -> Result<Replayed, Box<dyn std::error::Error + Send + Sync>> {
    let recording: Recording<G> = file.open()?;
    Ok(Replayed {
        game: G::NAME,
        inputs: recording.inputs().len(),
        fingerprint: Fingerprint::of(&recording.replay(mods)?.part_fingerprints()),
    })
}
