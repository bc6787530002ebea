//! How a saved form is made from a part of the state, and read back into it.

use std::collections::BTreeSet;

use coven_core::{Seed, Stream};
use serde::{Deserialize, Serialize};

use super::Dropped;
use crate::{Arena, Config, CreatureId, Heat};

/// The saved form of `Live`.
pub(super) trait Saved<Live>: Sized {
    fn save(live: &Live, config: &Config) -> Self;
    fn resume(&self, reader: &mut Reader) -> Result<Live, ResumeError>;
}

/// What resuming goes by, and what it has had to drop.
pub(super) struct Reader<'a> {
    pub config: &'a Config,
    pub bounds: Bounds,
    pub dropped: BTreeSet<Dropped>,
    pub dropped_creatures: BTreeSet<CreatureId>,
}

/// How many the night has of everything that an id can name.
pub(super) struct Bounds {
    /// For each area, its bushes.
    pub bushes: Vec<usize>,
    pub areas: usize,
    pub witches: usize,
    pub soundsystems: usize,
    pub relics: usize,
    pub creature_slots: usize,
}

impl<'a> Reader<'a> {
    pub fn new(config: &'a Config, bounds: Bounds) -> Self {
        Self {
            config,
            bounds,
            dropped: BTreeSet::new(),
            dropped_creatures: BTreeSet::new(),
        }
    }

    /// `None`, with a note of what was dropped, if `saved` names content that is gone.
    pub fn unless_gone<L>(&mut self, saved: &impl Saved<L>) -> Result<Option<L>, ResumeError> {
        match saved.resume(self) {
            Err(ResumeError {
                cause: Cause::Gone(dropped),
                ..
            }) => {
                self.dropped.insert(dropped);
                Ok(None)
            }
            other => other.map(Some),
        }
    }
}

/// Why a part cannot be resumed.
pub(super) struct ResumeError {
    /// The fields that lead to it, innermost first.
    pub path: Vec<String>,
    pub cause: Cause,
}

pub(super) enum Cause {
    Nonsense(String),
    /// It names content that is gone, so what holds it must go as well.
    Gone(Dropped),
}

impl ResumeError {
    pub fn nonsense(complaint: impl Into<String>) -> Self {
        Cause::Nonsense(complaint.into()).into()
    }

    pub fn within(mut self, field: impl ToString) -> Self {
        self.path.push(field.to_string());
        self
    }
}

impl From<Cause> for ResumeError {
    fn from(cause: Cause) -> Self {
        let path = Vec::new();
        Self { path, cause }
    }
}

/// Declares the saved form of a struct whose fields have the same names.
///
/// Those under `unless blank` are left out while they are zero, and those under `derived` always.
/// It fails to compile when the struct gains or loses a field. To keep an old schema for a struct
/// that has changed shape, write its [`Saved`] by hand instead.
macro_rules! record {
    (
        $(#[$attribute:meta])*
        $name:ident for $live:ident { $($field:ident: $form:ty,)* }
        $(unless blank { $($optional:ident: $optional_form:ty,)+ })?
        $(derived { $($derived:ident: $stand_in:expr,)+ })?
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(super) struct $name {
            $(pub $field: $form,)*
            $($(
                #[serde(default, skip_serializing_if = "crate::state::is_blank")]
                pub $optional: $optional_form,
            )+)?
        }

        impl super::convert::Saved<$live> for $name {
            fn save(live: &$live, config: &crate::Config) -> Self {
                Self {
                    $($field: super::convert::Saved::save(&live.$field, config),)*
                    $($($optional: super::convert::Saved::save(&live.$optional, config),)+)?
                }
            }

            fn resume(
                &self,
                reader: &mut super::convert::Reader,
            ) -> Result<$live, super::convert::ResumeError> {
                use super::convert::field;
                Ok($live {
                    $($field: field(stringify!($field), &self.$field, reader)?,)*
                    $($($optional: field(stringify!($optional), &self.$optional, reader)?,)+)?
                    $($($derived: $stand_in,)+)?
                })
            }
        }
    };
}
pub(super) use record;

/// Declares the saved form of an enum whose variants have the same names.
macro_rules! choice {
    (
        $name:ident for $live:ident {
            $($variant:ident $(($only:ident: $only_form:ty))? $({ $($field:ident: $form:ty),+ })?,)+
        }
    ) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case", deny_unknown_fields)]
        pub(super) enum $name {
            $($variant $(($only_form))? $({ $($field: $form),+ })?,)+
        }

        #[allow(unused_imports, unused_variables, reason = "some have only plain variants")]
        impl super::convert::Saved<$live> for $name {
            fn save(live: &$live, config: &crate::Config) -> Self {
                use super::convert::Saved;
                match live {
                    $($live::$variant $(($only))? $({ $($field),+ })? => Self::$variant
                        $((Saved::save($only, config)))?
                        $({ $($field: Saved::save($field, config)),+ })?,)+
                }
            }

            fn resume(
                &self,
                reader: &mut super::convert::Reader,
            ) -> Result<$live, super::convert::ResumeError> {
                use super::convert::field;
                Ok(match self {
                    $(Self::$variant $(($only))? $({ $($field),+ })? => $live::$variant
                        $((field(stringify!($only), $only, reader)?))?
                        $({ $($field: field(stringify!($field), $field, reader)?),+ })?,)+
                })
            }
        }
    };
}
pub(super) use choice;

pub(super) fn field<L>(
    name: impl ToString,
    saved: &impl Saved<L>,
    reader: &mut Reader,
) -> Result<L, ResumeError> {
    saved.resume(reader).map_err(|fault| fault.within(name))
}

/// These are saved as they are: any value of them makes sense.
macro_rules! as_they_are {
    ($($plain:ty),+) => {$(
        impl Saved<$plain> for $plain {
            fn save(live: &Self, _: &Config) -> Self {
                live.clone()
            }

            fn resume(&self, _: &mut Reader) -> Result<Self, ResumeError> {
                Ok(self.clone())
            }
        }
    )+};
}
as_they_are!(bool, u8, u64, String, Seed, Stream, Heat, Arena);

impl<L, S: Saved<L>> Saved<Option<L>> for Option<S> {
    fn save(live: &Option<L>, config: &Config) -> Self {
        live.as_ref().map(|live| S::save(live, config))
    }

    fn resume(&self, reader: &mut Reader) -> Result<Option<L>, ResumeError> {
        self.as_ref().map(|saved| saved.resume(reader)).transpose()
    }
}

impl<A, B, SavedA: Saved<A>, SavedB: Saved<B>> Saved<(A, B)> for (SavedA, SavedB) {
    fn save((a, b): &(A, B), config: &Config) -> Self {
        (SavedA::save(a, config), SavedB::save(b, config))
    }

    fn resume(&self, reader: &mut Reader) -> Result<(A, B), ResumeError> {
        Ok((field(0, &self.0, reader)?, field(1, &self.1, reader)?))
    }
}

impl<L: Copy, S: Saved<L>, const N: usize> Saved<[L; N]> for [S; N] {
    fn save(live: &[L; N], config: &Config) -> Self {
        live.each_ref().map(|live| S::save(live, config))
    }

    fn resume(&self, reader: &mut Reader) -> Result<[L; N], ResumeError> {
        let items = self.iter().enumerate();
        let items = items.map(|(index, saved)| field(index, saved, reader));
        let items: Vec<L> = items.collect::<Result<_, _>>()?;
        Ok(std::array::from_fn(|index| items[index]))
    }
}

/// A list of at most `MOST`. An item that names content that is gone is dropped from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct List<S, const MOST: usize>(pub Vec<S>);

impl<S, const MOST: usize> Default for List<S, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<S, const MOST: usize> List<S, MOST> {
    pub fn of<L>(live: &[L], config: &Config) -> Self
    where
        S: Saved<L>,
    {
        Self(live.iter().map(|live| S::save(live, config)).collect())
    }
}

impl<L, S: Saved<L>, const MOST: usize> Saved<Vec<L>> for List<S, MOST> {
    fn save(live: &Vec<L>, config: &Config) -> Self {
        Self::of(live, config)
    }

    fn resume(&self, reader: &mut Reader) -> Result<Vec<L>, ResumeError> {
        if self.0.len() > MOST {
            let complaint = format!("expected at most {MOST}, found {}", self.0.len());
            return Err(ResumeError::nonsense(complaint));
        }
        let mut items = Vec::with_capacity(self.0.len());
        for (index, saved) in self.0.iter().enumerate() {
            let item = reader.unless_gone(saved);
            items.extend(item.map_err(|fault| fault.within(index))?);
        }
        Ok(items)
    }
}
