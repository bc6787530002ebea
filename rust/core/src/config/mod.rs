//! Loads typed config: the shipped JSON files, with a mod folder and single knobs laid over them.
//!
//! A crate declares its files with [`config_files!`](crate::config_files). Their types are the
//! single source: `serde` reads them, and every value is first checked against the JSON Schema
//! that `schemars` derives from them, so that all mistakes are reported at once.

mod changes;
mod folder;
mod misplaced;
mod outline;
mod overrides;
mod problem;
mod retired;
mod rule;
mod sources;
mod text;
mod validate;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub use folder::{Listing, Skipped};
pub use outline::with_value;
pub use overrides::Overrides;
pub use problem::{Problem, Problems};
pub use retired::Retired;
pub use rule::Rule;
pub use sources::Sources;
pub use text::{read_json, read_text};

/// One file of `config/`.
#[derive(Clone, Copy)]
pub struct File {
    /// Its path below `config/`, without `.json`; also the first part of its knobs' keys.
    pub name: &'static str,
    /// The text that the game ships with.
    pub shipped: &'static str,
    /// Derives the schema of its type.
    pub derive_schema: fn() -> Value,
}

impl File {
    /// The JSON Schema that editors check the file against.
    pub fn schema(&self) -> Value {
        let mut schema = (self.derive_schema)();
        schema["properties"][text::SCHEMA_KEY] = json!({ "type": "string" });
        schema
    }

    /// Reads the file with `overrides` laid over it, or adds to `problems` why it cannot be read.
    pub fn read<T: DeserializeOwned>(
        &self,
        overrides: &Overrides,
        problems: &mut Problems,
    ) -> Option<T> {
        let value = problems.gather(self.value(overrides))?;
        let read = T::deserialize(&value);
        problems.gather(read.map_err(|error| Problem::new(self.name, "", error.to_string())))
    }

    /// The file as JSON with `overrides` laid over it, if it keeps to its schema.
    pub fn value(&self, overrides: &Overrides) -> Result<Value, Problems> {
        let mut problems = Problems::default();
        let value = self.mended(overrides, &mut problems);
        problems.or(value.unwrap_or_default())
    }

    fn mended(&self, overrides: &Overrides, problems: &mut Problems) -> Option<Value> {
        let shipped = self.as_shipped(problems)?;
        let mut value = shipped.clone();
        overrides.lay_over(self.name, &mut value, problems);
        let schema = (self.derive_schema)();
        problems.extend(validate::mend(self.name, &mut value, &shipped, &schema));
        Some(value)
    }

    fn as_shipped(&self, problems: &mut Problems) -> Option<Value> {
        text::parse(self.name, self.shipped.as_bytes(), problems)
    }
}

/// A file of `config/` whose type belongs to another crate than the one that [embeds](crate::embed) it.
#[derive(Clone, Copy, Debug)]
pub struct Embedded {
    /// As a [`File`]'s.
    pub name: &'static str,
    /// The text that the game ships with.
    pub shipped: &'static str,
}

impl Embedded {
    /// The file, as one that holds a `T`.
    pub fn holding<T: schemars::JsonSchema>(self) -> File {
        File {
            name: self.name,
            shipped: self.shipped,
            derive_schema: derive_schema::<T>,
        }
    }
}

/// The [`Embedded`] file of that name, for a crate that reaches `config/` by `folder`.
#[macro_export]
macro_rules! embed {
    ($folder:literal, $file:literal) => {
        $crate::config::Embedded {
            name: $file,
            shipped: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/",
                $folder,
                "/",
                $file,
                ".json"
            )),
        }
    };
}

fn join(key: &str, part: &str) -> String {
    if key.is_empty() {
        part.to_owned()
    } else {
        format!("{key}.{part}")
    }
}

#[doc(hidden)]
pub fn derive_schema<T: schemars::JsonSchema>() -> Value {
    schemars::schema_for!(T).to_value()
}

/// Declares a struct with one field for each of a crate's config files.
///
/// `witch: WitchConfig = "witch"` embeds `config/witch.json`. The struct gains `FILES`, and a
/// private `read_files`, round which the crate writes a `load` that also checks cross-references.
/// A crate that is not directly under `rust/` begins with `in "../../../config";`.
/// Fields that no file fills follow the struct in `and { .. }`, and begin as their defaults.
#[macro_export]
macro_rules! config_files {
    (
        in $folder:literal;
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$note:meta])* $field_visibility:vis $field:ident: $kind:ty = $file:literal,)+
        }
        $(and { $($(#[$more_note:meta])* $more_visibility:vis $more:ident: $more_kind:ty,)+ })?
    ) => {
        $(#[$attribute])*
        $visibility struct $name {
            $($(#[$note])* $field_visibility $field: $kind,)+
            $($($(#[$more_note])* $more_visibility $more: $more_kind,)+)?
        }

        impl $name {
            /// The files that this is read from.
            pub const FILES: &[$crate::config::File] = &[$($crate::config::File {
                name: $file,
                shipped: $crate::embed!($folder, $file).shipped,
                derive_schema: $crate::config::derive_schema::<$kind>,
            },)+];

            fn read_files(overrides: &$crate::config::Overrides) -> Result<Self, $crate::config::Problems> {
                let mut problems = $crate::config::Problems::default();
                let mut files = Self::FILES.iter();
                $(let $field = files.next().and_then(|file| file.read(overrides, &mut problems));)+
                match ($($field,)+) {
                    ($(Some($field),)+) => Ok(Self { $($field,)+ $($($more: Default::default(),)+)? }),
                    _ => Err(problems),
                }
            }
        }
    };
    ($($declaration:tt)+) => {
        $crate::config_files! { in "../../config"; $($declaration)+ }
    };
}
