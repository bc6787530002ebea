//! The player's own files, in Godot's user folder.
//!
//! Give a type [`Stored`], then [`load`] and [`save`] it by a name such as `profile.coven` or
//! `recordings/12.coven`. Whatever goes wrong is told to the player by the `Notices` autoload, so
//! callers need only carry on.

#[cfg(test)]
mod fixtures;
#[cfg_attr(not(target_os = "emscripten"), path = "disk.rs")]
#[cfg_attr(target_os = "emscripten", path = "page.rs")]
mod platform;
mod store;

use std::cell::RefCell;
use std::sync::Arc;

use coven_storage::envelope::{SIZE_LIMIT, Sealing, Stored};
use godot::prelude::*;

use platform::{Errands, UserFolder};
use store::Store;

thread_local! {
    static STORE: Arc<Store<UserFolder>> = Arc::new(Store::new(UserFolder::of_player()));
    static ERRANDS: RefCell<Errands> = RefCell::default();
}

/// The store, once everything that was to be saved later has been.
fn settled() -> Arc<Store<UserFolder>> {
    ERRANDS.with_borrow_mut(Errands::finish);
    STORE.with(Arc::clone)
}

/// What was last saved as `name`; the one before, if that is damaged; otherwise nothing.
pub fn load<T: Stored>(name: &str) -> Option<T> {
    load_with(name, Ok)
}

/// [`load`], where a file that `accept` refuses counts as damaged, for the reason that it gives.
pub fn load_with<T: Stored, U>(name: &str, accept: impl Fn(T) -> Result<U, String>) -> Option<U> {
    settled().load(name, accept)
}

/// Replaces `name` whole or not at all, and keeps the one before. False if it could not.
///
/// It waits for the disk, so during a night use [`save_later`].
pub fn save<T: Stored>(name: &str, value: &T) -> bool {
    settled().save::<T>(name, Sealing::begin(value))
}

/// [`save`] off the frame, in the order asked. Loading, listing and [`save`] wait for it first.
pub fn save_later<T: Stored + 'static>(name: &str, make: impl FnOnce() -> T + Send + 'static) {
    let (store, name) = (STORE.with(Arc::clone), name.to_owned());
    let write = move |sealing| {
        store.save::<T>(&name, sealing);
    };
    ERRANDS.with_borrow_mut(|errands| errands.add(make, write));
}

/// Calls `portion` off the frame until it gives false, before whatever is saved later.
pub fn prepare(portion: impl FnMut() -> bool + Send + 'static) {
    ERRANDS.with_borrow_mut(|errands| errands.repeat(portion));
}

/// Removes `name` and the one before it, unless a newer version wrote them. Like [`save_later`],
/// it takes its turn off the frame.
pub fn remove<T: Stored + 'static>(name: &str) {
    let (store, name) = (STORE.with(Arc::clone), name.to_owned());
    prepare(move || {
        store.remove::<T>(&name);
        false
    });
}

/// The sorted names, as [`load`] takes them, of the `.coven` files in a folder such as `recordings`.
pub fn list(folder: &str) -> Vec<String> {
    settled().list(folder)
}

/// The stored files' needs of the frame, which the `Notices` autoload sees to.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Storage;

#[godot_api]
impl Storage {
    /// The most bytes that a stored file may hold, packed or unpacked.
    #[constant]
    const SIZE_LIMIT: i64 = SIZE_LIMIT as i64;

    /// Does a frame's share of the saving, where there is no thread to do it. True if more is left.
    #[func]
    fn work() -> bool {
        ERRANDS.with_borrow_mut(Errands::work)
    }

    /// Returns once everything that was to be saved later has been.
    #[func]
    fn finish() {
        settled();
    }

    /// What has gone wrong since the last call, each with `what`, `kind`, `file` and `cause`.
    #[func]
    fn take_troubles() -> Array<VarDictionary> {
        let troubles = STORE.with(|store| store.take_troubles());
        let described = troubles.iter().map(|trouble| {
            vdict! {
                "what" => trouble.what.id(),
                "kind" => trouble.kind,
                "file" => trouble.file.as_str(),
                "cause" => trouble.cause.as_str(),
            }
        });
        described.collect()
    }
}
