//! A store whose writing is done off the frame.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::envelope::Sealing;
use crate::store::{Change, Kind};
use crate::{Queue, Store, Stored};

/// A [`Store`] and the [`Queue`] of what is still to be done to it.
pub struct Saver {
    store: Arc<Mutex<Store>>,
    queue: Queue,
}

/// How far a save has got. Each stage is a portion of work, and packing is several.
enum Stage<Make, T> {
    Asked(Make),
    Made(T),
    Packing(Box<Sealing>),
    Ready(Change),
}

impl Saver {
    /// Nothing is waiting yet.
    pub fn new(store: Store, queue: Queue) -> Self {
        let store = Arc::new(Mutex::new(store));
        Self { store, queue }
    }

    /// The store, once all that was asked for has been done.
    pub fn settled(&mut self) -> MutexGuard<'_, Store> {
        self.queue.finish();
        lock(&self.store)
    }

    /// The store, unless there is still something to do. It never waits.
    pub fn if_idle(&mut self) -> Option<MutexGuard<'_, Store>> {
        self.queue.is_idle().then(|| lock(&self.store))
    }

    /// Saves what `make` gives, in its turn.
    pub fn save<T: Stored + Send + 'static>(
        &mut self,
        name: &str,
        make: impl FnOnce() -> T + Send + 'static,
    ) {
        let (store, name) = (Arc::clone(&self.store), name.to_owned());
        let mut stage = Some(Stage::Asked(make));
        self.queue.add(move || {
            stage = stage.take().and_then(|stage| match stage {
                Stage::Asked(make) => Some(Stage::Made(make())),
                Stage::Made(value) => Some(match Sealing::begin(&value) {
                    Ok(sealing) => Stage::Packing(sealing.into()),
                    Err(error) => Stage::Ready(Change::Refused(error)),
                }),
                Stage::Packing(mut sealing) => Some(match sealing.advance() {
                    true => Stage::Packing(sealing),
                    false => Stage::Ready(Change::Write(sealing.finish())),
                }),
                Stage::Ready(change) => {
                    lock(&store).change(&name, Kind::of::<T>(), change);
                    None
                }
            });
            stage.is_some()
        });
    }

    /// Does anything else to the store, in its turn.
    pub fn later(&mut self, change: impl FnOnce(&mut Store) + Send + 'static) {
        let (store, mut change) = (Arc::clone(&self.store), Some(change));
        self.queue.add(move || {
            if let Some(change) = change.take() {
                change(&mut lock(&store));
            }
            false
        });
    }

    /// Calls `portion` in its turn, until it gives false.
    pub fn prepare(&mut self, portion: impl FnMut() -> bool + Send + 'static) {
        self.queue.add(portion);
    }

    /// For when there may be no next frame. It does all that is waiting, and then does whatever
    /// is asked for at once, until [`Self::work`] shows that frames have come again.
    pub fn hurry(&mut self) {
        self.queue.hurry();
    }

    /// Does a portion of what is waiting, where there are no threads. True if more is left.
    pub fn work(&mut self) -> bool {
        self.queue.work()
    }
}

/// After a panic the store is needed most, and its files are never half changed.
fn lock(store: &Mutex<Store>) -> MutexGuard<'_, Store> {
    store.lock().unwrap_or_else(PoisonError::into_inner)
}
