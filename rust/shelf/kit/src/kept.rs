//! Autosave: values that are stored whenever they change, and only then.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use coven_storage::{Store, Stored};

/// The player's files, by name.
pub trait Disk: Clone {
    /// A file that `accept` refuses counts as damaged, for the reason that it gives.
    fn load<T: Stored>(&self, name: &str, accept: impl Fn(T) -> Result<T, String>) -> Option<T>;

    /// It may return before the file is written, but files are written in the order asked.
    fn save<T: Stored + Send + 'static>(&self, name: &str, value: T);

    /// Leaves a file that a newer version wrote.
    fn remove<T: Stored + 'static>(&self, name: &str);
}

/// `None` is a new player's, and keeps nothing.
impl<D: Disk> Disk for Option<D> {
    fn load<T: Stored>(&self, name: &str, accept: impl Fn(T) -> Result<T, String>) -> Option<T> {
        self.as_ref()?.load(name, accept)
    }

    fn save<T: Stored + Send + 'static>(&self, name: &str, value: T) {
        if let Some(disk) = self {
            disk.save(name, value);
        }
    }

    fn remove<T: Stored + 'static>(&self, name: &str) {
        if let Some(disk) = self {
            disk.remove::<T>(name);
        }
    }
}

/// With no engine, and no queue.
impl Disk for Rc<RefCell<Store>> {
    fn load<T: Stored>(&self, name: &str, accept: impl Fn(T) -> Result<T, String>) -> Option<T> {
        self.borrow_mut().load(name, accept)
    }

    fn save<T: Stored + Send + 'static>(&self, name: &str, value: T) {
        self.borrow_mut().save(name, &value);
    }

    fn remove<T: Stored + 'static>(&self, name: &str) {
        self.borrow_mut().remove::<T>(name);
    }
}

/// A value that a new player has too, such as a game's records.
pub struct Kept<T, D> {
    disk: D,
    name: &'static str,
    value: T,
}

impl<T: Stored + Clone + Default + PartialEq + Send + 'static, D: Disk> Kept<T, D> {
    /// The default, if there is no whole file of that name.
    pub fn open(disk: D, name: &'static str) -> Self {
        let value = disk.load(name, Ok).unwrap_or_default();
        Self { disk, name, value }
    }

    /// Stores it if `change` leaves it different.
    pub fn change<U>(&mut self, change: impl FnOnce(&mut T) -> U) -> U {
        let before = self.value.clone();
        let result = change(&mut self.value);
        if self.value != before {
            self.disk.save(self.name, self.value.clone());
        }
        result
    }
}

impl<T, D> Deref for Kept<T, D> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// A file that comes and goes, such as an unfinished run.
pub struct Slot<T, D> {
    disk: D,
    name: &'static str,
    value: Option<T>,
}

impl<T: Stored + Clone + PartialEq + Send + 'static, D: Disk> Slot<T, D> {
    /// Empty, if there is no whole file of that name.
    pub fn open(disk: D, name: &'static str) -> Self {
        let value = disk.load(name, Ok);
        Self::holding(disk, name, value)
    }

    /// One whose file the caller has read, or will read only when it is wanted.
    pub fn holding(disk: D, name: &'static str, value: Option<T>) -> Self {
        Self { disk, name, value }
    }

    /// What was last read or kept.
    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    /// Stores `value`, unless it is what the slot holds.
    pub fn keep(&mut self, value: T) {
        if self.get() != Some(&value) {
            self.disk.save(self.name, value.clone());
            self.value = Some(value);
        }
    }

    /// Removes its file.
    pub fn empty(&mut self) {
        self.value = None;
        self.disk.remove::<T>(self.name);
    }
}
