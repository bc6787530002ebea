//! A file at a path that the user has named. It is replaced whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

/// Where the unfinished drafts of this process are.
static DRAFTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn drafts() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Why a file cannot be written.
#[derive(Debug, thiserror::Error)]
pub enum OutputError {
    /// Writing it would destroy what it is made from.
    #[error("cannot write {}: it is also an input", .0.display())]
    IsInput(PathBuf),
    /// The system refused.
    #[error("cannot write {}: {cause}", path.display())]
    Refused {
        /// As the user named it.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

/// A path that has been found fit to write, before the work that fills it.
#[derive(Clone, Debug)]
pub struct Output {
    named: PathBuf,
    /// With links followed, so that the file is replaced and not the link.
    target: PathBuf,
}

impl Output {
    /// Checks that `path` can be written and is none of `inputs`. It changes nothing.
    pub fn new(path: &Path, inputs: &[&Path]) -> Result<Self, OutputError> {
        let output = Self {
            named: path.to_owned(),
            target: fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()),
        };
        let mut inputs = inputs.iter().flat_map(fs::canonicalize);
        if inputs.any(|input| input == output.target) {
            return Err(OutputError::IsInput(output.named));
        }
        // Opening a pipe to try it would end its reader's input.
        if !output.is_stream() {
            output.begin()?;
        }
        Ok(output)
    }

    /// Removes every unfinished draft and calls `end`, which is to end the program.
    /// No other thread can begin a draft meanwhile.
    pub fn abandon_all(end: impl FnOnce()) {
        let drafts = drafts();
        for draft in drafts.iter() {
            // It may have just been finished.
            let _ = fs::remove_file(draft);
        }
        end();
    }

    /// Makes the whole file from what `fill` writes, through a buffer that can seek.
    pub fn write_with<T>(
        &self,
        fill: impl FnOnce(&mut BufWriter<&mut File>) -> io::Result<T>,
    ) -> Result<T, OutputError> {
        let mut draft = self.begin()?;
        let filled = {
            let mut buffer = BufWriter::new(draft.file());
            fill(&mut buffer).and_then(|made| buffer.flush().map(|()| made))
        };
        let made = filled.map_err(|cause| self.refused(cause))?;
        draft.finish().map(|()| made)
    }

    /// Makes `bytes` the whole file, durably.
    pub fn write(&self, bytes: &[u8]) -> Result<(), OutputError> {
        let mut draft = self.begin()?;
        draft.append(bytes)?;
        draft.finish()
    }

    /// Starts a file that comes in pieces. Dropping the draft leaves the old file as it was.
    pub fn begin(&self) -> Result<Draft, OutputError> {
        let sink = self.open().map_err(|cause| self.refused(cause))?;
        let output = self.clone();
        Ok(Draft { output, sink })
    }

    fn open(&self) -> io::Result<Sink> {
        if self.is_stream() {
            return File::create(&self.target).map(Sink::Stream);
        }
        if self.target.to_string_lossy().ends_with(path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        // A rename would replace even a folder's name, or a file that is protected from writing.
        let old = match File::options().append(true).open(&self.target) {
            Ok(old) => Some(old.metadata()?),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let (draft, listed) = Listed::draft_in(self.folder())?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Sink::Beside(draft, listed))
    }

    /// A pipe or a device, such as `/dev/stdout`, holds nothing to lose and cannot be renamed over.
    fn is_stream(&self) -> bool {
        fs::metadata(&self.target).is_ok_and(|found| !found.is_file() && !found.is_dir())
    }

    fn folder(&self) -> &Path {
        let parent = self.target.parent();
        let named = parent.filter(|parent| !parent.as_os_str().is_empty());
        named.unwrap_or(Path::new("."))
    }

    fn refused(&self, cause: io::Error) -> OutputError {
        let path = self.named.clone();
        OutputError::Refused { path, cause }
    }
}

/// An [`Output`] that is being written.
#[derive(Debug)]
pub struct Draft {
    output: Output,
    sink: Sink,
}

#[derive(Debug)]
enum Sink {
    Beside(NamedTempFile, Listed),
    Stream(File),
}

/// A draft's entry in [`DRAFTS`].
#[derive(Debug)]
struct Listed(PathBuf);

impl Listed {
    fn draft_in(folder: &Path) -> io::Result<(NamedTempFile, Self)> {
        let mut drafts = drafts();
        let draft = tempfile::Builder::new()
            .prefix(".coven-")
            .suffix(".draft")
            .make_in(folder, |path| File::create_new(path))?;
        let path = draft.path().to_owned();
        drafts.insert(path.clone());
        Ok((draft, Self(path)))
    }
}

impl Drop for Listed {
    fn drop(&mut self) {
        drafts().remove(&self.0);
    }
}

impl Draft {
    /// The file being written, for a writer that needs to seek.
    pub fn file(&mut self) -> &mut File {
        match &mut self.sink {
            Sink::Beside(draft, _) => draft.as_file_mut(),
            Sink::Stream(stream) => stream,
        }
    }

    /// Adds to its end.
    pub fn append(&mut self, bytes: &[u8]) -> Result<(), OutputError> {
        let written = self.file().write_all(bytes);
        written.map_err(|cause| self.output.refused(cause))
    }

    /// Puts it in place of the old file.
    pub fn finish(self) -> Result<(), OutputError> {
        let Sink::Beside(draft, _listed) = self.sink else {
            return Ok(());
        };
        let replace = || {
            draft.as_file().sync_all()?;
            draft.persist(&self.output.target)?;
            sync_folder(self.output.folder())
        };
        replace().map_err(|cause| self.output.refused(cause))
    }
}

/// Makes the renames in a folder outlast a power cut. Windows has no such call, and needs none.
pub(crate) fn sync_folder(folder: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};
    if !cfg!(unix) {
        return Ok(());
    }
    match File::open(folder)?.sync_all() {
        // Some network and phone file systems sync only files.
        Err(error) if matches!(error.kind(), InvalidInput | Unsupported) => Ok(()),
        synced => synced,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with_old_file() -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("set.wav");
        fs::write(&path, "old").unwrap();
        (folder, path)
    }

    #[test]
    fn the_old_file_stands_until_the_new_one_is_finished() {
        let (folder, path) = folder_with_old_file();
        let output = Output::new(&path, &[]).unwrap();
        let mut abandoned = output.begin().unwrap();
        abandoned.append(b"half").unwrap();
        drop(abandoned);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        output.write(b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn an_input_is_no_output_however_it_is_spelt() {
        let (folder, path) = folder_with_old_file();
        let roundabout = folder.path().join(".").join("set.wav");
        let refusal = Output::new(&roundabout, &[&path]).unwrap_err();
        assert!(matches!(refusal, OutputError::IsInput(_)), "{refusal}");
    }

    #[test]
    fn a_bad_path_is_refused_before_the_work() {
        let (folder, _) = folder_with_old_file();
        for name in ["", "missing/set.wav", "missing/"] {
            let path = folder.path().join(name);
            let refusal = Output::new(&path, &[]).unwrap_err().to_string();
            let named = format!("cannot write {}: ", path.display());
            assert!(refusal.starts_with(&named), "{refusal}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_written_through() {
        let (folder, path) = folder_with_old_file();
        let link = folder.path().join("link");
        std::os::unix::fs::symlink(&path, &link).unwrap();
        Output::new(&link, &[]).unwrap().write(b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }
}
