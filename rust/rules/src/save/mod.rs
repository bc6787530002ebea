//! A night as it is stored: in a schema of its own, so that the state's layout stays free to change.
//!
//! The schema is the `record!` and `choice!` declarations of `land`, `party`, `witches`, `creatures`
//! and `combat`. Each field's type, from `values`, gives its range. `sense` checks that the parts
//! belong together, and `absent` does without content that is gone.

mod absent;
mod combat;
mod convert;
mod creatures;
mod land;
mod party;
mod sense;
mod upgrade;
mod values;
mod witches;

use std::collections::BTreeMap;
use std::sync::Arc;

use coven_core::Seed;
use coven_core::config::Overrides;
use serde::{Deserialize, Serialize};

use crate::state::Snapshot;
use crate::{Config, Night, gifts, legend};
pub use absent::Dropped;
use convert::{Reader, ResumeError, Saved};
use party::SavedState;

/// A night, stopped, in a form that later releases and other config can resume.
///
/// It names content by id, and holds the island, so that a later generator cannot move the ground.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedNight {
    version: u32,
    /// How its config differs from the shipped one.
    config: Overrides,
    /// The attack of each species.
    attacks: BTreeMap<String, String>,
    night: Box<SavedState>,
    /// Whether it was saved before there were gifts and headliners, and so has yet to be given its own.
    #[serde(default, skip_serializing_if = "crate::state::is_blank")]
    is_from_before_sets: bool,
}

/// A saved night, ready to play on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Resumed {
    /// The night. If nothing was dropped, it has the fingerprint that it was saved with.
    pub night: Night,
    /// What it had to do without, for the player to be told.
    pub dropped: Vec<Dropped>,
}

/// Why a saved night cannot be resumed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// A later release wrote it.
    #[error("a newer Coven Rush saved it (format {0}); update the game to open it")]
    Newer(u32),
    /// No night could have come to be like this.
    #[error("it makes no sense at {part}: {complaint}")]
    Nonsense {
        /// Where, as in `night.witches.0.stack`.
        part: String,
        /// What is wrong there.
        complaint: String,
    },
}

impl SavedNight {
    /// The version of the schema. Raise that of every file that holds a saved night along with it.
    pub const VERSION: u32 = 3;

    /// The size limit of a file that holds one. It has room for the largest night that the rules
    /// allow, with a recording and a set list. An ordinary night takes a hundredth of it.
    pub const FILE_LIMIT: usize = 160 << 20;

    /// Saves `night` as it stands.
    pub fn of(night: &Night) -> Self {
        let config = &*night.config;
        let attacks = config.all_species().map(|(species, id)| {
            let attack = &config.species(species).attack;
            (id.to_owned(), attack.clone())
        });
        Self {
            version: Self::VERSION,
            config: config.overrides().clone(),
            attacks: attacks.collect(),
            night: Box::new(SavedState::save(&night.state, config)),
            is_from_before_sets: false,
        }
    }

    /// Its seed.
    pub fn seed(&self) -> Seed {
        self.night.island.seed
    }

    /// The steps that had been played.
    pub fn steps(&self) -> u64 {
        self.night.clock.steps.0.into()
    }

    /// The last wave that had landed.
    pub fn wave(&self) -> u32 {
        self.night.party.wave.0
    }

    /// How its config differs from the shipped one.
    pub fn overrides(&self) -> &Overrides {
        &self.config
    }

    /// Resumes it under its own config, or if that no longer fits the game, the shipped one.
    pub fn resume(&self) -> Result<Resumed, SaveError> {
        if let Ok(own) = Config::load(&self.config) {
            return self.resume_with(own.into());
        }
        let shipped = Config::load(&Overrides::default()).expect("the shipped config is sound");
        let mut resumed = self.resume_with(shipped.into())?;
        resumed.dropped.insert(0, Dropped::mod_config());
        Ok(resumed)
    }

    /// Resumes it under `config`, without whatever that lacks.
    pub fn resume_with(&self, config: Arc<Config>) -> Result<Resumed, SaveError> {
        if self.version > Self::VERSION {
            return Err(SaveError::Newer(self.version));
        }
        let mut reader = Reader::new(&config, self.night.bounds());
        let read = self.night.resume(&mut reader).and_then(|mut state| {
            absent::do_without(&mut state, &self.attacks, &mut reader);
            sense::check(&state).map(|()| state)
        });
        let state = read.map_err(|fault| fault.within("night").into_error())?;
        let dropped: Vec<_> = reader.dropped.into_iter().collect();
        let mut night = Night::restore(Snapshot(state), config);
        for witch in &mut night.state.witches {
            witch.reckon_talents(&night.odds, &night.config);
        }
        if self.is_from_before_sets || !dropped.is_empty() {
            settle(&mut night);
        }
        Ok(Resumed { night, dropped })
    }
}

/// Works out at once what the rules would on the next beat, which might be too late: a wave that
/// lands on that beat would find no headliner billed.
fn settle(night: &mut Night) {
    if !night.party().is_over() && night.setup().arena.is_none() && night.party().gig().is_none() {
        legend::bill(night);
    }
    for id in night.witch_ids() {
        gifts::reckon_gifts(night, id);
    }
    night.events.clear();
}

impl ResumeError {
    fn into_error(self) -> SaveError {
        let complaint = match self.cause {
            convert::Cause::Nonsense(complaint) => complaint,
            convert::Cause::Gone(dropped) => format!("it cannot do without {dropped}"),
        };
        let path: Vec<String> = self.path.into_iter().rev().collect();
        SaveError::Nonsense {
            part: path.join("."),
            complaint,
        }
    }
}
