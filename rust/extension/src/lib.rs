//! Coven Rush as a Godot extension: the rules and the conductor as classes, sprite batches and
//! the audio feed. This is the only crate that names `godot`, and it only reads the rules.

mod content;
mod convert;
mod night;
mod records;
mod sound;
mod storage;
mod switches;
mod view;

#[expect(unsafe_code, reason = "gdext's entry point is an unsafe trait")]
mod entry {
    use godot::prelude::*;

    struct CovenRush;

    // SAFETY: the trait asks that the library keeps to gdext's rules, which safe code does.
    #[gdextension]
    unsafe impl ExtensionLibrary for CovenRush {}
}
