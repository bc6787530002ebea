//! What the player should be told of her files.

use std::collections::BTreeSet;
use std::fmt;

/// Something that has gone wrong with one file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Trouble {
    /// What is wrong.
    pub cause: Cause,
    /// What the file is, in the player's words.
    pub kind: &'static str,
    /// Its name; for a damaged file, the name under which it is now kept.
    pub file: String,
    /// What the system or the reader said.
    pub detail: String,
}

/// The ways in which a file can fail to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// It is cut short, altered or nonsensical.
    Damaged,
    /// The one before a damaged or unreadable file was loaded.
    WentBack,
    /// A later release wrote it.
    Newer,
    /// The system would not give it up.
    Unreadable,
}

impl fmt::Display for Trouble {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, detail, .. } = self;
        match self.cause {
            Cause::Damaged => write!(formatter, "{file} is damaged: {detail}"),
            Cause::WentBack => write!(formatter, "{file} was opened in its place"),
            Cause::Newer | Cause::Unreadable => write!(formatter, "{file}: {detail}"),
        }
    }
}

/// A trouble that lasts is told once, and not at every load and save.
#[derive(Default)]
pub struct Troubles {
    untold: Vec<Trouble>,
    known: BTreeSet<Trouble>,
}

impl Troubles {
    pub fn add(&mut self, cause: Cause, kind: &'static str, file: &str, detail: impl ToString) {
        let trouble = Trouble {
            cause,
            kind,
            file: file.to_owned(),
            detail: detail.to_string(),
        };
        if self.known.insert(trouble.clone()) {
            self.untold.push(trouble);
        }
    }

    /// Once a name has been written, whatever goes wrong with it is news again.
    pub fn forget(&mut self, name: &str) {
        self.known.retain(|trouble| !trouble.file.starts_with(name));
    }

    pub fn take(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.untold)
    }
}
