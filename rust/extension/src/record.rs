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
