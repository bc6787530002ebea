//! The one way in which a command writes files. `clippy.toml` forbids the others.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::Context;
use coven_storage::{Output, OutputError};

/// What a command reads, and so must not write.
pub struct Outputs {
    inputs: Vec<PathBuf>,
}

impl Outputs {
    pub fn sparing(inputs: Vec<PathBuf>) -> Self {
        Self { inputs }
    }

    /// The same, with more inputs.
    pub fn reading<'a>(mut self, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        self.inputs.extend(inputs.into_iter().cloned());
        self
    }

    /// Call it before the work, so that a bad path wastes none.
    pub fn file(&self, path: &Path) -> Result<Output, OutputError> {
        let inputs: Vec<&Path> = self.inputs.iter().map(PathBuf::as_path).collect();
        Output::new(path, &inputs)
    }

    /// The same, for an option that may have been left out.
    pub fn optional(&self, path: Option<&Path>) -> Result<Option<Output>, OutputError> {
        path.map(|path| self.file(path)).transpose()
    }

    /// The same, in a folder that is made if need be.
    pub fn file_and_folder(&self, path: &Path) -> anyhow::Result<Output> {
        if let Some(folder) = path.parent() {
            let made = fs::create_dir_all(folder);
            made.with_context(|| format!("cannot create {}", folder.display()))?;
        }
        Ok(self.file(path)?)
    }
}

/// Whether it only means that a reader, such as `head`, has had enough.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    matches!(
        error.downcast_ref(),
        Some(OutputError::Refused { cause, .. }) if cause.kind() == ErrorKind::BrokenPipe
    )
}

/// Has Ctrl-C and `kill` remove unfinished files, and then end the program as they would have.
#[cfg(unix)]
pub fn tidy_when_interrupted() -> std::io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    let mut signals = Signals::new([SIGINT, SIGTERM])?;
    let watch = move || {
        for signal in &mut signals {
            Output::abandon_all(|| drop(emulate_default_handler(signal)));
        }
    };
    std::thread::Builder::new().spawn(watch).map(drop)
}
