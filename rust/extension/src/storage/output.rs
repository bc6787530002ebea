//! The `OutputFile` class. Godot's own writing neither syncs, nor on Windows replaces in one step.

use std::path::Path;

use coven_storage::{Draft, Output, OutputError};
use godot::prelude::*;

/// A file at a path that the player has chosen. Until it is finished, any that was there stands.
#[derive(GodotClass)]
#[class(no_init)]
pub struct OutputFile {
    /// `None` once it has failed or been finished.
    draft: Option<Draft>,
    /// What the system said, once it has failed.
    #[var(no_set)]
    problem: GString,
}

#[godot_api]
impl OutputFile {
    /// Starts one at a path of the system's. Freeing it unfinished leaves nothing behind.
    #[func]
    fn begin(path: String) -> Gd<Self> {
        let mut file = Self {
            draft: None,
            problem: GString::new(),
        };
        file.draft = file.checked(Output::new(Path::new(&path), &[]).and_then(|it| it.begin()));
        Gd::from_object(file)
    }

    /// False if it cannot be written.
    #[func]
    fn append(&mut self, bytes: PackedByteArray) -> bool {
        if let Some(mut draft) = self.draft.take() {
            self.draft = self.checked(draft.append(bytes.as_slice())).map(|()| draft);
        }
        self.draft.is_some()
    }

    /// Puts it in place, durably. False if that failed.
    #[func]
    fn finish(&mut self) -> bool {
        let draft = self.draft.take();
        draft.is_some_and(|draft| self.checked(draft.finish()).is_some())
    }

    fn checked<T>(&mut self, done: Result<T, OutputError>) -> Option<T> {
        let note = |error: &OutputError| {
            self.problem = GString::from(&match error {
                OutputError::Refused { cause, .. } => cause.to_string(),
                OutputError::IsInput(_) => error.to_string(),
            });
        };
        done.inspect_err(note).ok()
    }
}
