//! Keeping typed values in a folder so that nothing is lost. It knows nothing of the engine.
//!
//! A name stands for up to three files: a write makes `NAME.draft`, renames `NAME` to
//! `NAME.previous`, and renames the draft to `NAME`. Wherever that stops, a whole one is left.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, ErrorKind};
use std::sync::{Mutex, MutexGuard, PoisonError};

use coven_storage::envelope::{self, EnvelopeError, SIZE_LIMIT, Sealing, Stored};

const DRAFT: &str = ".draft";
const PREVIOUS: &str = ".previous";
/// The endings of a name's files, newest first.
const GENERATIONS: [&str; 3] = [DRAFT, "", PREVIOUS];

/// Somewhere to keep files. A missing file is [`ErrorKind::NotFound`].
pub trait Folder {
    /// At most the first `limit` bytes.
    fn read(&self, file: &str, limit: usize) -> io::Result<Vec<u8>>;
    /// Makes the folders on the way, and returns once the bytes would outlast a power cut.
    fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()>;
    /// Replaces `to`.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    fn remove(&self, file: &str) -> io::Result<()>;
    fn has(&self, file: &str) -> bool;
    /// The files directly in a folder, without its name.
    fn list(&self, folder: &str) -> Vec<String>;
}

/// Something that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble {
    pub what: What,
    pub kind: &'static str,
    pub file: String,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum What {
    /// The file is where the damaged one is now kept.
    Damaged,
    /// The one before a damaged or unreadable file was loaded.
    WentBack,
    Newer,
    Unreadable,
    Unwritable,
}

impl What {
    pub fn id(self) -> &'static str {
        match self {
            Self::Damaged => "damaged",
            Self::WentBack => "went_back",
            Self::Newer => "newer",
            Self::Unreadable => "unreadable",
            Self::Unwritable => "unwritable",
        }
    }
}

enum Found<T> {
    Nothing,
    Whole(T),
    SetAside,
    /// It may be whole, so it must not be written over.
    Unreadable,
    Newer,
}

pub struct Store<F> {
    folder: F,
    /// Held throughout each operation. It has a hash of the files known to be whole, by name, so
    /// that a write need not unpack them again.
    whole: Mutex<BTreeMap<String, u64>>,
    /// Locked apart, so that a frame never waits for the disk to ask for them.
    troubles: Mutex<Troubles>,
}

#[derive(Default)]
struct Troubles {
    untold: Vec<Trouble>,
    /// A trouble that lasts is told once, and not at every save.
    lasting: BTreeSet<(String, What)>,
}

impl<F: Folder> Store<F> {
    pub fn new(folder: F) -> Self {
        Self {
            folder,
            whole: Mutex::default(),
            troubles: Mutex::default(),
        }
    }

    pub fn load<T: Stored, U>(
        &self,
        name: &str,
        accept: impl Fn(T) -> Result<U, String>,
    ) -> Option<U> {
        let mut whole = lock(&self.whole);
        let mut has_lost_one = false;
        for file in generations(name) {
            let open = |bytes: &[u8]| {
                let value = accept(envelope::open(bytes)?).map_err(EnvelopeError::Damaged)?;
                whole.insert(file.clone(), hash(bytes));
                Ok(value)
            };
            match self.examine::<T, U>(&file, open) {
                Found::Whole(value) => {
                    if has_lost_one {
                        self.tell::<T>(What::WentBack, name, "");
                    }
                    return Some(value);
                }
                Found::SetAside | Found::Unreadable => has_lost_one = true,
                Found::Newer => return None,
                Found::Nothing => {}
            }
        }
        None
    }

    pub fn save<T: Stored>(&self, name: &str, sealing: Result<Sealing, EnvelopeError>) -> bool {
        let Ok(sealing) = sealing else {
            self.tell_once::<T>(What::Unwritable, name, EnvelopeError::TooLarge(SIZE_LIMIT));
            return false;
        };
        let bytes = sealing.finish();
        let mut whole = lock(&self.whole);
        if !self.may_replace::<T>(name, &whole) {
            return false;
        }
        if let Err(error) = self.replace(name, &bytes) {
            self.tell_once::<T>(What::Unwritable, name, error);
            return false;
        }
        if let Some(before) = whole.insert(name.to_owned(), hash(&bytes)) {
            whole.insert(format!("{name}{PREVIOUS}"), before);
        }
        let lasting = &mut lock(&self.troubles).lasting;
        lasting.retain(|(file, _)| !file.starts_with(name));
        true
    }

    pub fn remove<T: Stored>(&self, name: &str) {
        let whole = lock(&self.whole);
        if !self.may_replace::<T>(name, &whole) {
            return;
        }
        // Oldest first, so that stopping part way cannot bring an older one back.
        let mut files = generations(name).into_iter().rev();
        if let Err(error) = files.try_for_each(|file| unless_missing(self.folder.remove(&file))) {
            self.tell_once::<T>(What::Unwritable, name, error);
        }
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let files = self.folder.list(folder);
        let names: BTreeSet<&str> = files
            .iter()
            .map(|file| file.trim_end_matches(DRAFT).trim_end_matches(PREVIOUS))
            .filter(|name| name.ends_with(".coven"))
            .collect();
        let paths = names.iter().map(|name| format!("{folder}/{name}"));
        paths.collect()
    }

    pub fn take_troubles(&self) -> Vec<Trouble> {
        std::mem::take(&mut lock(&self.troubles).untold)
    }

    /// Sets aside whatever is damaged. False if what is left has to be left alone.
    fn may_replace<T: Stored>(&self, name: &str, whole: &BTreeMap<String, u64>) -> bool {
        generations(name).iter().all(|file| {
            let open = |bytes: &[u8]| {
                if whole.get(file) == Some(&hash(bytes)) {
                    return Ok(());
                }
                envelope::open::<T>(bytes).map(drop)
            };
            let found = self.examine::<T, ()>(file, open);
            !matches!(found, Found::Newer | Found::Unreadable)
        })
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let [draft, _, previous] = generations(name);
        let promote_draft = || {
            unless_missing(self.folder.rename(name, &previous))?;
            self.folder.rename(&draft, name)
        };
        // A draft that a crash left whole is the newest there is.
        if self.folder.has(&draft) {
            promote_draft()?;
        }
        if let Err(error) = self.folder.write(&draft, bytes) {
            // The write's error is the one to tell. A draft that stays is set aside later.
            self.folder.remove(&draft).ok();
            return Err(error);
        }
        promote_draft()
    }

    fn examine<T: Stored, U>(
        &self,
        file: &str,
        open: impl FnOnce(&[u8]) -> Result<U, EnvelopeError>,
    ) -> Found<U> {
        let opened = match self.folder.read(file, SIZE_LIMIT + 1) {
            Ok(bytes) if bytes.len() > SIZE_LIMIT => Err(EnvelopeError::TooLarge(SIZE_LIMIT)),
            Ok(bytes) => open(&bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => return Found::Nothing,
            Err(error) => {
                self.tell_once::<T>(What::Unreadable, file, error);
                return Found::Unreadable;
            }
        };
        match opened {
            Ok(value) => Found::Whole(value),
            Err(error @ EnvelopeError::Newer(_)) => {
                self.tell_once::<T>(What::Newer, file, error);
                Found::Newer
            }
            Err(EnvelopeError::Damaged(cause)) => self.set_aside::<T, U>(file, cause),
            Err(error) => self.set_aside::<T, U>(file, error.to_string()),
        }
    }

    fn set_aside<T: Stored, U>(&self, file: &str, cause: String) -> Found<U> {
        let kept = (1..)
            .map(|count| format!("{file}.damaged-{count}"))
            .find(|kept| !self.folder.has(kept))
            .expect("a folder holds only so many files");
        if self.folder.rename(file, &kept).is_ok() {
            self.tell::<T>(What::Damaged, &kept, cause);
            Found::SetAside
        } else {
            self.tell_once::<T>(What::Unreadable, file, cause);
            Found::Unreadable
        }
    }

    fn tell_once<T: Stored>(&self, what: What, file: &str, cause: impl ToString) {
        let is_news = lock(&self.troubles).lasting.insert((file.to_owned(), what));
        if is_news {
            self.tell::<T>(what, file, cause);
        }
    }

    fn tell<T: Stored>(&self, what: What, file: &str, cause: impl ToString) {
        lock(&self.troubles).untold.push(Trouble {
            what,
            kind: T::KIND,
            file: file.to_owned(),
            cause: cause.to_string(),
        });
    }
}

fn generations(name: &str) -> [String; 3] {
    GENERATIONS.map(|ending| format!("{name}{ending}"))
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

/// After a panic the store is needed most, and what it guards is never half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn unless_missing(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        other => other,
    }
}
