//! Read-only classes, which are how state crosses to GDScript.

/// Declares a class that GDScript can only read, with a typed property for each field.
///
/// A field that may be absent is an `Option<Gd<_>>`, and a list is an `Array<Gd<_>>`.
macro_rules! record {
    ($(
        $(#[$($attribute:tt)*])*
        pub struct $name:ident {
            $($(#[$($note:tt)*])* $field:ident: $kind:ty,)+
        }
    )+) => {$(
        $(#[$($attribute)*])*
        #[derive(godot::prelude::GodotClass)]
        #[class(no_init)]
        pub struct $name {
            $($(#[$($note)*])* #[var(no_set)] pub $field: $kind,)+
        }
    )+};
}
pub(crate) use record;

/// Gives a class a constant for each variant of a plain enum, whose values its fields then hold.
macro_rules! constants {
    ($class:ident from $source:ident { $($name:ident = $variant:ident,)+ }) => {
        #[godot::prelude::godot_api]
        impl $class {
            $(#[constant] const $name: i32 = $source::$variant as i32;)+
        }

        // A variant that has no constant does not compile.
        const _: fn($source) = |($($source::$variant)|+)| ();
    };
}
pub(crate) use constants;
