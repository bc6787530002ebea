//! How the games' state and choices cross to GDScript.

use std::fmt::Display;

use coven_shelf_kit::{Game, Runner};
use coven_storage::envelope;
use godot::prelude::*;

/// Declares a [`record!`](crate::record::record) with the value of each field, and an `of` that
/// makes one from those parameters.
macro_rules! mirror {
    ($(
        $(#[$($attribute:tt)*])*
        pub struct $name:ident($($parameter:ident: $source:ty),+) {
            $($(#[$($note:tt)*])* $field:ident: $kind:ty = $value:expr,)+
        }
    )+) => {$(
        $crate::record::record! {
            $(#[$($attribute)*])*
            pub struct $name { $($(#[$($note)*])* $field: $kind,)+ }
        }

        impl $name {
            pub fn of($($parameter: $source),+) -> Gd<Self> {
                Gd::from_object(Self { $($field: $value,)+ })
            }
        }
    )+};
}

/// Gives a class a constant for each case of some types, and a function from each type to its
/// constants. It matches exhaustively, so a new variant cannot go unnamed.
macro_rules! cases {
    (#[$($api:tt)*] impl $class:ident {$(
        fn $number_of:ident($kind:ty) { $($name:ident = $case:pat,)+ }
    )+}) => {
        $(
            #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "it only counts")]
            enum $number_of { $($name,)+ }
        )+

        #[$($api)*]
        impl $class {
            $($(#[constant] pub const $name: i32 = $number_of::$name as i32;)+)+
        }

        impl $class {$(
            pub fn $number_of(value: $kind) -> i32 {
                match value { $($case => Self::$name,)+ }
            }
        )+}
    };
}

/// The other way: a constant for each of some values, and a function from a constant to its value.
macro_rules! choices {
    (impl $class:ident { fn $chosen:ident() -> $kind:ty { $($name:ident = $value:expr,)+ } }) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "it only counts")]
        enum $chosen { $($name,)+ }

        #[godot_api(secondary)]
        impl $class {
            $(#[constant] pub const $name: i32 = $chosen::$name as i32;)+
        }

        impl $class {
            fn $chosen(number: i32) -> Option<$kind> {
                match number {
                    $(Self::$name => Some($value),)+
                    _ => {
                        godot_error!("{} has no {} {number}.", stringify!($class), stringify!($chosen));
                        None
                    }
                }
            }
        }
    };
}

pub(super) use {cases, choices, mirror};

/// An id, a date or the like, which is not translated.
pub fn plain(text: impl Display) -> GString {
    GString::from(&text.to_string())
}

/// The same, and empty for none.
pub fn if_any(text: Option<impl Display>) -> GString {
    text.map(plain).unwrap_or_default()
}

/// The bytes of a file that records a run up to its panic; empty if it has had none.
pub fn file_of_panic(runner: &Runner<impl Game>) -> PackedByteArray {
    let file = runner
        .recording_of_panic()
        .and_then(|it| envelope::seal(&it).ok());
    file.unwrap_or_default().into()
}
