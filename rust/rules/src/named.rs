//! Enums that are written as text in switches, config and stored files.

/// Declares a plain enum with `ALL`, `id`, `Display`, and a `FromStr` whose error suggests a fix.
macro_rules! named {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident is $what:literal {
            $($(#[$note:meta])* $variant:ident = $id:literal,)+
        }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        $(#[$attribute])*
        $visibility enum $name {
            $($(#[$note])* #[serde(rename = $id)] $variant,)+
        }

        impl $name {
            /// Every one, in order.
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            /// How it is written.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.id())
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                $crate::named::find($what, text, Self::ALL.iter().map(|&one| (one, one.id())))
            }
        }
    };
}
pub(crate) use named;

/// The one of `known` that is written as `text`, each of them being a `what`.
pub(crate) fn find<'a, T>(
    what: &str,
    text: &str,
    known: impl Iterator<Item = (T, &'a str)>,
) -> Result<T, String> {
    let (mut items, ids): (Vec<T>, Vec<&str>) = known.unzip();
    match ids.iter().position(|&id| id == text.trim()) {
        Some(index) => Ok(items.swap_remove(index)),
        None => {
            let hint = coven_core::config::Problem::hint(text, ids);
            Err(format!("there is no {what} \"{text}\"; {hint}"))
        }
    }
}
