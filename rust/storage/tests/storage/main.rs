//! Whatever happens to the place where they are kept, no file is lost.

mod backups;
mod browser;
mod damage;
mod failures;
mod paths;
mod processes;

use coven_storage::backend::{Backend, Memory};
use coven_storage::{Cause, Store, Stored, Upgrade, envelope};
use serde::{Deserialize, Serialize};

const NAME: &str = "note.coven";

#[derive(Serialize, Deserialize)]
struct Note(String);

impl Stored for Note {
    const KIND: &'static str = "note";
    const LIMIT: usize = 1 << 16;
}

#[derive(Serialize, Deserialize)]
struct LaterNote(String);

impl Stored for LaterNote {
    const KIND: &'static str = Note::KIND;
    const UPGRADES: &'static [Upgrade] = &[|_| {}];
}

/// The store of a game that has just been started.
fn start(backend: &(impl Backend + Clone + 'static)) -> Store {
    let mut store = Store::new(backend.clone());
    store.begin_writing();
    store
}

fn holding(notes: &[&str]) -> Memory {
    let memory = Memory::default();
    notes
        .iter()
        .for_each(|text| save(&mut start(&memory), text));
    memory
}

fn sealed(text: &str) -> Vec<u8> {
    envelope::seal(&Note(text.into())).unwrap()
}

fn save(store: &mut Store, text: &str) {
    store.save(NAME, &Note(text.into()));
}

fn load(store: &mut Store) -> Option<String> {
    load_named(store, NAME)
}

fn load_named(store: &mut Store, name: &str) -> Option<String> {
    store.load(name, |note: Note| Ok(note.0))
}

fn told(store: &mut Store) -> Vec<Cause> {
    let troubles = store.take_troubles();
    troubles.iter().map(|trouble| trouble.cause).collect()
}
