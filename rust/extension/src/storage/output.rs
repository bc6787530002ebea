//! The `OutputFile` class. Godot's own writing neither syncs, nor on Windows replaces in one step.

use std::path::Path;

use coven_storage::{Draft, Output};
use godot::prelude::*;

/// A file at a path that the player has chosen. Until it is finished, any that was there stands.
#[derive(GodotClass)]
#[class(no_init)]
pub struct OutputFile {
    /// `None` once it has failed or been finished.
    draft: Option<Draft>,
}

#[godot_api]
impl OutputFile {
    /// Starts one at a path of the system's. Freeing it unfinished leaves nothing behind.
    #[func]
    fn begin(path: String) -> Gd<Self> {
        let draft = Output::new(Path::new(&path), &[]).and_then(|output| output.begin());
        Gd::from_object(Self { draft: draft.ok() })
    }

    /// False if it cannot be written.
    #[func]
    fn append(&mut self, bytes: PackedByteArray) -> bool {
        self.draft
            .take_if(|draft| draft.append(bytes.as_slice()).is_err());
        self.draft.is_some()
    }

    /// Puts it in place, durably. False if that failed.
    #[func]
    fn finish(&mut self) -> bool {
        self.draft.take().is_some_and(|it| it.finish().is_ok())
    }
}
