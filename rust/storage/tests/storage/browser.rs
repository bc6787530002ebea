//! A browser's database, whose transactions land later and may be refused.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard};

use coven_storage::Durability;
use coven_storage::backend::{Browser, Page};

use crate::*;

type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Default)]
struct Tab(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    copy: Files,
    database: Files,
    transactions: Vec<Vec<(String, Option<Vec<u8>>)>>,
    refusal: Option<String>,
}

impl Tab {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    fn start(&self) -> Store {
        let mut store = Store::new(Browser::new(self.clone()));
        store.begin_writing();
        store
    }

    /// Ends the oldest transaction, with a refusal or without.
    fn settle(&self, refusal: Option<&str>) {
        let mut state = self.state();
        let changes = state.transactions.remove(0);
        state.refusal = refusal.map(String::from);
        for (name, bytes) in changes.into_iter().filter(|_| refusal.is_none()) {
            state.database.remove(&name);
            state.database.extend(bytes.map(|bytes| (name, bytes)));
        }
    }

    fn reloaded(&self) -> Store {
        let tab = Self::default();
        tab.state().copy = self.state().database.clone();
        tab.start()
    }
}

impl Page for Tab {
    fn names(&self) -> Vec<String> {
        self.state().copy.keys().cloned().collect()
    }

    fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.state().copy.get(name).cloned()
    }

    fn set(&mut self, name: &str, bytes: &[u8]) {
        self.state().copy.insert(name.into(), bytes.into());
    }

    fn rename(&mut self, from: &str, to: &str) {
        let bytes = self.state().copy.remove(from).unwrap();
        self.set(to, &bytes);
    }

    fn delete(&mut self, name: &str) {
        self.state().copy.remove(name);
    }

    fn commit(&mut self, names: &BTreeSet<String>) {
        let changes = names.iter().map(|name| (name.clone(), self.get(name)));
        let changes = changes.collect();
        self.state().transactions.push(changes);
    }

    fn durability(&self) -> Durability {
        let state = self.state();
        match &state.refusal {
            _ if !state.transactions.is_empty() => Durability::Saving,
            Some(why) => Durability::Failed(why.clone()),
            None => Durability::Saved,
        }
    }
}

#[test]
fn it_is_saved_only_once_the_transaction_has_landed() {
    let tab = Tab::default();
    let mut store = tab.start();
    save(&mut store, "first");
    assert_eq!(store.durability(), Durability::Saving);
    assert_eq!(load(&mut tab.reloaded()), None);
    tab.settle(None);
    assert_eq!(store.durability(), Durability::Saved);
    assert_eq!(load(&mut tab.reloaded()).as_deref(), Some("first"));
}

#[test]
fn what_a_full_quota_refuses_is_still_loaded_and_is_tried_again() {
    let tab = Tab::default();
    let mut store = tab.start();
    save(&mut store, "first");
    tab.settle(Some("full"));
    assert_eq!(store.durability(), Durability::Failed("full".into()));
    store.retry();
    tab.settle(None);
    assert_eq!(load(&mut store).as_deref(), Some("first"));
    assert_eq!(store.durability(), Durability::Saved);
    assert_eq!(load(&mut tab.reloaded()).as_deref(), Some("first"));
}

#[test]
fn no_later_change_lands_without_an_earlier_one() {
    let tab = Tab::default();
    let mut store = tab.start();
    save(&mut store, "first");
    tab.settle(None);
    store.rename::<Note>(NAME, "old.coven");
    save(&mut store, "second");
    tab.settle(Some("full"));
    tab.settle(None);
    let kept = [NAME, "old.coven"].map(|name| load_named(&mut tab.reloaded(), name));
    assert_eq!(kept, [Some("second".into()), Some("first".into())]);
}
