//! The player's own files: in Godot's user folder, or in the web page's database.
//!
//! Give a type [`Stored`], then [`load`] and [`save_later`] it by a name such as `profile.coven`.
//! Whatever goes wrong is told to the player by the `StoredFiles` autoload, so callers need only
//! carry on.

mod backups;
mod class;
mod output;
mod page;

use std::cell::RefCell;

use coven_storage::backend::{Browser, Folder};
use coven_storage::{FolderLock, Queue, Saver, Store, Stored};
use godot::classes::{Os, Time};
use godot::obj::Singleton;

thread_local! {
    static FILES: RefCell<Files> = RefCell::new(Files::of_player());
}

struct Files {
    saver: Saver,
    /// A web page has none, since it takes its own lock before it starts the game.
    lock: Option<FolderLock>,
}

impl Files {
    fn of_player() -> Self {
        let mut files = if cfg!(target_os = "emscripten") {
            let store = Store::new(Browser::new(page::WebPage));
            let saver = Saver::new(store, Queue::in_frames());
            Self { saver, lock: None }
        } else {
            let folder = Os::singleton().get_user_data_dir().to_string();
            let saver = Saver::new(Store::new(Folder::new(&folder)), Queue::on_threads());
            let lock = Some(FolderLock::new(folder));
            Self { saver, lock }
        };
        files.claim();
        files
    }

    /// Becomes the writer, unless another copy is.
    fn claim(&mut self) -> bool {
        let is_ours = self.lock.as_mut().is_none_or(FolderLock::claim);
        let mut store = self.saver.settled();
        if is_ours && !store.is_writer() {
            store.begin_writing();
        }
        is_ours
    }
}

/// Uses the store, once everything that was to be saved later has been.
pub fn with_store<T>(work: impl FnOnce(&mut Store) -> T) -> T {
    FILES.with_borrow_mut(|files| work(&mut files.saver.settled()))
}

/// The same off the frame, in the order asked.
pub fn later(work: impl FnOnce(&mut Store) + Send + 'static) {
    FILES.with_borrow_mut(|files| files.saver.later(work));
}

/// What was last saved as `name`; the one before, if that is damaged; otherwise nothing.
pub fn load<T: Stored>(name: &str) -> Option<T> {
    load_with(name, Ok)
}

/// [`load`], where a file that `accept` refuses counts as damaged, for the reason that it gives.
pub fn load_with<T: Stored, U>(name: &str, accept: impl Fn(T) -> Result<U, String>) -> Option<U> {
    with_store(|store| store.load(name, accept))
}

/// Replaces `name` whole or not at all, and keeps the one before.
///
/// It waits for the disk, so during play use [`save_later`].
pub fn save<T: Stored>(name: &str, value: &T) {
    with_store(|store| store.save(name, value));
}

/// [`save`] off the frame, in the order asked. Loading waits for it first.
pub fn save_later<T: Stored + Send + 'static>(
    name: &str,
    make: impl FnOnce() -> T + Send + 'static,
) {
    FILES.with_borrow_mut(|files| files.saver.save(name, make));
}

/// Calls `portion` off the frame until it gives false, before whatever is saved later.
pub fn prepare(portion: impl FnMut() -> bool + Send + 'static) {
    FILES.with_borrow_mut(|files| files.saver.prepare(portion));
}

/// Removes `name` and the one before it, off the frame, unless a newer version wrote them.
pub fn remove<T: Stored + 'static>(name: &str) {
    let name = name.to_owned();
    later(move |store| store.remove::<T>(&name));
}

/// Milliseconds since 1970 began.
pub fn now() -> u64 {
    (Time::singleton().get_unix_time_from_system() * 1000.0) as u64
}

/// The UTC date.
pub fn today() -> coven_core::Day {
    coven_core::Day::at(now() / 1000)
}
