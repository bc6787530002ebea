//! A name stands for up to three files. A write makes `NAME.draft`, renames `NAME` to
//! `NAME.previous`, and renames the draft to `NAME`. Wherever that stops, a whole one is left.

use std::io;

use crate::backend::{Backend, unless_missing};

const DRAFT: &str = ".draft";
const PREVIOUS: &str = ".previous";

/// A name's files, newest first.
pub fn of(name: &str) -> [String; 3] {
    [DRAFT, "", PREVIOUS].map(|ending| format!("{name}{ending}"))
}

/// The name that a file belongs to.
pub fn name_of(file: &str) -> &str {
    file.trim_end_matches(DRAFT).trim_end_matches(PREVIOUS)
}

pub fn is_draft(file: &str) -> bool {
    file.ends_with(DRAFT)
}

/// Any draft that is there must be whole.
pub fn replace(backend: &mut dyn Backend, name: &str, bytes: &[u8]) -> io::Result<()> {
    let [draft, ..] = of(name);
    promote_any_draft(backend, name)?;
    if let Err(error) = backend.write(&draft, bytes) {
        // The write's error is the one to tell. A torn draft that stays is removed when next read.
        backend.remove(&draft).ok();
        return Err(error);
    }
    promote_draft(backend, name)
}

pub fn remove(backend: &mut dyn Backend, name: &str) -> io::Result<()> {
    // Oldest first, so that stopping part way cannot bring an older one back.
    for file in of(name).iter().rev() {
        if backend.has(file) {
            backend.remove(file)?;
        }
    }
    Ok(())
}

/// Gives the newest file of `from` the name `to`, which has none. Any draft must be whole.
pub fn rename(backend: &mut dyn Backend, from: &str, to: &str) -> io::Result<()> {
    promote_any_draft(backend, from)?;
    backend.rename(from, to)?;
    remove(backend, from)
}

/// Renames a damaged file so that nothing will write over it, and gives its new name.
pub fn set_aside(backend: &mut dyn Backend, file: &str) -> io::Result<String> {
    let kept = (1..)
        .map(|count| format!("{file}.damaged-{count}"))
        .find(|kept| !backend.has(kept))
        .expect("a folder holds only so many files");
    backend.rename(file, &kept).map(|()| kept)
}

/// A draft that a crash left whole is the newest there is.
fn promote_any_draft(backend: &mut dyn Backend, name: &str) -> io::Result<()> {
    let [draft, ..] = of(name);
    match backend.has(&draft) {
        true => promote_draft(backend, name),
        false => Ok(()),
    }
}

fn promote_draft(backend: &mut dyn Backend, name: &str) -> io::Result<()> {
    let [draft, _, previous] = of(name);
    unless_missing(backend.rename(name, &previous))?;
    backend.rename(&draft, name)
}
