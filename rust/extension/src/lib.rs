//! Coven Rush as a Godot extension: the rules and the conductor as classes, sprite batches and
//! the audio feed. This is the only crate that names `godot`, and it only reads the rules.

mod choices;
mod command_line;
mod content;
mod convert;
mod harness;
mod illustrator;
mod night;
mod online;
mod profile;
mod record;
mod recordings;
mod settings;
mod shelf;
mod sound;
mod storage;
#[cfg(debug_assertions)]
mod studio;
mod switches;
mod view;
mod wording;

// For the determinism checks, which play the classes with no engine running.
pub use night::{Night, Seat};

#[expect(unsafe_code, reason = "gdext's entry point is an unsafe trait")]
mod entry {
    use godot::prelude::*;

    struct CovenRush;

    // SAFETY: the trait asks that the library keeps to gdext's rules, which safe code does.
    #[gdextension]
    unsafe impl ExtensionLibrary for CovenRush {}
}
