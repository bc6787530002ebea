//! The `Storage` class: how the stored files stand, and who may write them.

use coven_storage::envelope::SIZE_LIMIT;
use coven_storage::{Cause, Durability, FolderLock, Store, Trouble};
use godot::prelude::*;

use super::{FILES, later, with_store};
use crate::wording::say;

/// The stored files' needs of the frame, which the `StoredFiles` autoload sees to.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Storage;

#[godot_api]
impl Storage {
    /// The most bytes that a stored file may hold, packed or unpacked.
    #[constant]
    const SIZE_LIMIT: i64 = SIZE_LIMIT as i64;
    /// All that has been saved would outlast a power cut.
    #[constant]
    const SAVED: i32 = 0;
    /// Some is still on its way.
    #[constant]
    const SAVING: i32 = 1;
    /// Some could not be written, and is only in memory.
    #[constant]
    const FAILED: i32 = 2;

    /// Does a portion of the saving, where there is no thread to do it. True if more is left.
    #[func]
    fn work() -> bool {
        FILES.with_borrow_mut(|files| files.saver.work())
    }

    /// Returns once everything has been written, or in a browser, handed to its database.
    #[func]
    fn finish() {
        with_store(|_| ());
    }

    /// The same, and until the next `work`, whatever is saved is written at once.
    #[func]
    fn hurry() {
        FILES.with_borrow_mut(|files| files.saver.hurry());
    }

    /// Whether a file can be written just now.
    #[func]
    fn can_write() -> bool {
        with_store(Store::try_writing).is_ok()
    }

    /// `SAVED`, `SAVING` or `FAILED`. It never waits.
    #[func]
    fn durability() -> i32 {
        match if_idle(Store::durability) {
            Some(Durability::Saved) => Self::SAVED,
            Some(Durability::Saving) | None => Self::SAVING,
            Some(Durability::Failed(_)) => Self::FAILED,
        }
    }

    /// Why, if the durability is `FAILED`.
    #[func]
    fn failure() -> String {
        match if_idle(Store::durability) {
            Some(Durability::Failed(why)) => why,
            _ => String::new(),
        }
    }

    /// Tries again, off the frame, to write whatever could not be.
    #[func]
    fn retry() {
        later(Store::retry);
    }

    /// What the player should be told of files that could not be read, since this was last asked.
    #[func]
    fn take_troubles() -> PackedStringArray {
        let troubles = if_idle(Store::take_troubles).unwrap_or_default();
        troubles.iter().map(|it| GString::from(&word(it))).collect()
    }

    /// Whether this copy of the game is the one that may write.
    #[func]
    fn is_writer() -> bool {
        with_store(|store| store.is_writer())
    }

    /// Becomes the writer, or else asks the copy that is to stand down. Call it until it is true,
    /// and then read every file afresh.
    #[func]
    fn take_over() -> bool {
        FILES.with_borrow_mut(|files| {
            files.lock.iter_mut().for_each(FolderLock::ask);
            files.claim()
        })
    }

    /// Whether another copy on this machine has asked to take over, or has done so.
    #[func]
    fn is_wanted_elsewhere() -> bool {
        FILES.with_borrow_mut(|files| {
            let has_lost_lock = files.lock.as_mut().is_some_and(FolderLock::is_lost);
            if has_lost_lock {
                files.saver.settled().stop_writing();
            }
            has_lost_lock || files.lock.as_ref().is_some_and(FolderLock::is_wanted)
        })
    }

    /// Goes on with any restore or fresh start that has stopped half way. Read no file while it
    /// gives why it cannot.
    #[func]
    fn finish_swap() -> String {
        with_store(Store::finish_swap).err().unwrap_or_default()
    }

    /// Writes what is waiting, and then nothing more until it takes over again.
    #[func]
    fn stand_down() {
        FILES.with_borrow_mut(|files| {
            let mut store = files.saver.settled();
            store.retry();
            store.stop_writing();
            files.lock.iter_mut().for_each(FolderLock::release);
        });
    }
}

fn if_idle<T>(read: impl FnOnce(&mut Store) -> T) -> Option<T> {
    FILES.with_borrow_mut(|files| files.saver.if_idle().map(|mut store| read(&mut store)))
}

fn word(trouble: &Trouble) -> String {
    let kind = say(trouble.kind, &[]);
    let values: &[(&str, &dyn std::fmt::Display)] = &[
        ("kind", &kind),
        ("file", &trouble.file),
        ("cause", &trouble.detail),
    ];
    match trouble.cause {
        Cause::Damaged => say(
            "Your {kind} is damaged, and is set aside as {file}. If progress is missing, restore a backup.",
            values,
        ),
        Cause::WentBack => say("Your {kind} has gone back to the copy before.", values),
        Cause::Newer => say(
            "Your {kind} is from a newer Coven Rush. It is left alone until you update.",
            values,
        ),
        Cause::Unreadable => say(
            "Your {kind} cannot be read ({cause}). {file} is left alone.",
            values,
        ),
    }
}
