//! Whatever happens to the folder, nothing is lost.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::Arc;

use coven_core::envelope::{SIZE_LIMIT, Sealing, Stored, seal};
use serde::{Deserialize, Serialize};

use super::platform::{Errands, UserFolder};
use super::store::{Folder, Store, What};

const NAME: &str = "note.coven";

#[derive(Serialize, Deserialize)]
struct Note<const VERSION: u32 = 1>(String);

impl<const VERSION: u32> Stored for Note<VERSION> {
    const KIND: &'static str = "note";
    const VERSION: u32 = VERSION;
}

/// A folder in memory that fails once it has made a number of changes. Writing a byte is one.
#[derive(Default)]
struct Memory {
    files: RefCell<BTreeMap<String, Vec<u8>>>,
    changes_left: Cell<Option<usize>>,
}

impl Memory {
    fn holding(notes: &[&str]) -> Self {
        let memory = Self::default();
        for text in notes {
            assert!(save(&Store::new(&memory), text));
        }
        memory
    }

    fn put(&self, file: &str, bytes: &[u8]) {
        self.files.borrow_mut().insert(file.into(), bytes.into());
    }

    fn get(&self, file: &str) -> Vec<u8> {
        self.files.borrow()[file].clone()
    }

    fn change(&self) -> io::Result<()> {
        let left = self.changes_left.get();
        if left == Some(0) {
            return Err(ErrorKind::StorageFull.into());
        }
        self.changes_left.set(left.map(|left| left - 1));
        Ok(())
    }

    fn take(&self, file: &str) -> io::Result<Vec<u8>> {
        self.change()?;
        let taken = self.files.borrow_mut().remove(file);
        taken.ok_or(ErrorKind::NotFound.into())
    }
}

impl Folder for &Memory {
    fn read(&self, file: &str, limit: usize) -> io::Result<Vec<u8>> {
        let files = self.files.borrow();
        let bytes = files.get(file).ok_or(ErrorKind::NotFound)?;
        Ok(bytes[..bytes.len().min(limit)].to_vec())
    }

    fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        (0..=bytes.len()).try_for_each(|end| self.change().map(|()| self.put(file, &bytes[..end])))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.take(from).map(|bytes| self.put(to, &bytes))
    }

    fn remove(&self, file: &str) -> io::Result<()> {
        self.take(file).map(drop)
    }

    fn has(&self, file: &str) -> bool {
        self.files.borrow().contains_key(file)
    }

    fn list(&self, _: &str) -> Vec<String> {
        self.files.borrow().keys().cloned().collect()
    }
}

fn save(store: &Store<impl Folder>, text: &str) -> bool {
    store.save::<Note>(NAME, Sealing::begin(&Note::<1>(text.into())))
}

fn load(store: &Store<impl Folder>) -> Option<String> {
    store.load(NAME, |note: Note| Ok(note.0))
}

fn told(store: &Store<impl Folder>) -> Vec<What> {
    let troubles = store.take_troubles();
    troubles.iter().map(|trouble| trouble.what).collect()
}

#[test]
fn a_spoilt_file_is_kept_and_the_one_before_loads() {
    let whole = Memory::holding(&["second"]).get(NAME);
    let cut_short = (0..whole.len()).map(|length| whole[..length].to_vec());
    let zero_filled = vec![0; whole.len()];
    let oversized = [whole.clone(), vec![0; SIZE_LIMIT]].concat();
    let swelling = seal(&Note::<1>("z".repeat(SIZE_LIMIT)));
    for spoilt in cut_short.chain([zero_filled, oversized, swelling]) {
        let memory = Memory::holding(&["first", "second"]);
        memory.put(NAME, &spoilt);
        let store = Store::new(&memory);
        assert_eq!(load(&store).as_deref(), Some("first"));
        assert_eq!(told(&store), [What::Damaged, What::WentBack]);
        assert!(save(&store, "third"));
        assert!(memory.get("note.coven.damaged-1") == spoilt);
    }
}

#[test]
fn damage_found_while_saving_replaces_neither_earlier_damage_nor_the_one_before() {
    let memory = Memory::holding(&["first", "second"]);
    let store = Store::new(&memory);
    for damage in [b"moth", b"mole"] {
        memory.put(NAME, damage);
        assert!(save(&store, "third"));
    }
    assert_eq!(memory.get("note.coven.damaged-1"), b"moth");
    assert_eq!(memory.get("note.coven.damaged-2"), b"mole");
    let first = seal(&Note::<1>("first".into()));
    assert_eq!(memory.get("note.coven.previous"), first);
}

#[test]
fn a_file_that_its_reader_refuses_counts_as_damaged() {
    let memory = Memory::holding(&["sense", "nonsense"]);
    let store = Store::new(&memory);
    let accept = |note: Note| (note.0 == "sense").then_some(()).ok_or("no sense".into());
    assert_eq!(store.load(NAME, accept), Some(()));
    assert_eq!(store.take_troubles()[0].cause, "no sense");
}

#[test]
fn a_newer_versions_file_is_left_alone_and_told_of_once() {
    for file in [NAME, "note.coven.previous", "note.coven.draft"] {
        let memory = Memory::default();
        memory.put(file, &seal(&Note::<2>("from the future".into())));
        let before = memory.files.borrow().clone();
        let store = Store::new(&memory);
        assert_eq!(load(&store), None);
        assert!(!save(&store, "from the past"));
        store.remove::<Note>(NAME);
        assert_eq!(*memory.files.borrow(), before);
        assert_eq!(told(&store), [What::Newer]);
    }
}

#[test]
fn a_crash_anywhere_in_a_save_or_in_the_next_loses_nothing() {
    let crash_in = |memory: &Memory, text: &str, changes: usize| {
        let before = load(&Store::new(memory));
        memory.changes_left.set(Some(changes));
        save(&Store::new(memory), text);
        memory.changes_left.set(None);
        let draft = seal(&Note::<1>(text.into()));
        let was_written = memory.files.borrow().values().any(|file| *file == draft);
        let expected = if was_written {
            Some(text.into())
        } else {
            before
        };
        assert_eq!(
            load(&Store::new(memory)),
            expected,
            "after {changes} changes"
        );
    };
    let length = Memory::holding(&["second"]).get(NAME).len();
    for changes in 0..length + 5 {
        for later_changes in [0, 1, 2, 9] {
            let memory = Memory::holding(&["first"]);
            crash_in(&memory, "second", changes);
            crash_in(&memory, "third", later_changes);
        }
    }
}

#[test]
fn an_unwritable_folder_keeps_what_it_has_and_is_told_of_once() {
    let memory = Memory::holding(&["first"]);
    let store = Store::new(&memory);
    memory.changes_left.set(Some(0));
    assert!(!save(&store, "second") && !save(&store, "third"));
    assert_eq!(told(&store), [What::Unwritable]);
    assert_eq!(load(&store).as_deref(), Some("first"));
}

#[test]
fn what_could_not_be_opened_again_is_not_saved() {
    let memory = Memory::holding(&["first"]);
    let store = Store::new(&memory);
    assert!(!save(&store, &"z".repeat(SIZE_LIMIT)));
    assert_eq!(told(&store), [What::Unwritable]);
    assert_eq!(load(&store).as_deref(), Some("first"));
}

#[test]
fn on_a_disk_saves_land_in_order_and_removing_leaves_nothing() {
    let root = tempfile::tempdir().unwrap();
    let store = Arc::new(Store::new(UserFolder(root.path().join("notes"))));
    let mut errands = Errands::default();
    for count in 0..5 {
        let store = Arc::clone(&store);
        let write = move |sealing| assert!(store.save::<Note>(NAME, sealing));
        errands.add(move || Note::<1>(count.to_string()), write);
    }
    errands.finish();
    assert_eq!(load(&store).as_deref(), Some("4"));
    let above = Store::new(UserFolder(root.path().into()));
    assert_eq!(above.list("notes"), ["notes/note.coven"]);
    store.remove::<Note>(NAME);
    assert_eq!((load(&store), above.list("notes")), (None, vec![]));
}
