//! The `Recordings` class: the past nights in the user folder.

mod playback;

use coven_rules::{RULES_VERSION, WitchId};
use coven_saves::recordings::{self, Entry, FOLDER, LIST, List, id_of, name_of};
use coven_session::Recording;
use godot::prelude::*;
use serde_json::Value;

use crate::content::Content;
use crate::night::{Night, seconds_at};
use crate::record::record;
use crate::storage;
use playback::Playback;

record! {
    /// A night whose recording is kept.
    pub struct PastNight {
        id: i64,
        /// In Unix seconds.
        began: i64,
        seed: GString,
        seconds: f64,
        wave: u32,
        saw_dawn: bool,
        is_over: bool,
        is_starred: bool,
        /// Whether it was played by an earlier version of the rules.
        has_earlier_rules: bool,
        /// How many soundsystems played, from its start to its end.
        outline: PackedInt32Array,
    }
}

/// The last nights that were played, and any that the player has starred.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Recordings {
    list: List,
    /// When the last night was begun. It names the file, so no two may share it.
    last_began: u64,
}

#[godot_api]
impl Recordings {
    /// How many nights are kept without a star.
    #[constant]
    const MOST_UNSTARRED: i32 = recordings::MOST_UNSTARRED as i32;
    /// How many deletions can be undone.
    #[constant]
    const MOST_DELETED: i32 = recordings::MOST_DELETED as i32;

    /// Reads their list, and squares it with the files that are there.
    #[func]
    fn open() -> Gd<Self> {
        let mut list: List = storage::load(LIST).unwrap_or_default();
        let files = storage::with_store(|store| store.list(FOLDER));
        let ids: Vec<i64> = files
            .iter()
            .flatten()
            .filter_map(|file| id_of(file))
            .collect();
        // A folder that cannot be listed may still hold them.
        list.retain(|entry| files.is_err() || ids.contains(&entry.id));
        let mut recordings = Self {
            list,
            last_began: 0,
        };
        ids.into_iter().for_each(|id| recordings.adopt(id));
        Gd::from_object(recordings)
    }

    /// Newest first.
    #[func]
    fn list(&self) -> Array<Gd<PastNight>> {
        self.described(false)
    }

    /// The same for those that she has deleted, and can still bring back.
    #[func]
    fn deleted(&self) -> Array<Gd<PastNight>> {
        self.described(true)
    }

    /// Dates a new night, and dresses her. Only a night just taken over keeps the recorded outfit.
    #[func]
    fn label(&mut self, mut night: Gd<Night>, outfit_json: String) {
        let mut night = night.bind_mut();
        let is_resumed = night.is_resumed();
        let own = night.earning_witches().first().copied();
        let label = night.session_mut().label_mut();
        let is_bare = |own: &WitchId| label.outfits.get(own.index()).is_none_or(Value::is_null);
        if let Some(own) = own.filter(|own| is_resumed || is_bare(own)) {
            label.dress(own, serde_json::from_str(&outfit_json).unwrap_or_default());
        }
        if label.began == 0 {
            self.last_began = storage::now().max(self.last_began + 1);
            label.began = self.last_began;
        }
    }

    /// Stores a labelled night's recording so far, off the frame, if the night is hers to keep and
    /// there is anything to watch.
    #[func]
    fn keep(&mut self, night: Gd<Night>) {
        if !night.bind().is_kept() {
            return;
        }
        let recording = night.bind().session().recording();
        if recording.steps().start() == recording.steps().end() {
            return;
        }
        let id = recording.label().began as i64;
        self.list.put(Entry::of(id, &recording));
        storage::save_later(&name_of(id), move || recording);
        self.remove_surplus();
    }

    /// Gives a night a star, or takes it away.
    #[func]
    fn star(&mut self, id: i64, is_starred: bool) {
        if let Some(entry) = self.list.find(id) {
            entry.is_starred = is_starred;
            self.save_list();
        }
    }

    /// Deletes a night. Its file stays until `MOST_DELETED` more have been deleted.
    #[func]
    fn delete(&mut self, id: i64) {
        self.list.set_deleted(id, true);
        self.remove_surplus();
    }

    /// Undoes that.
    #[func]
    fn bring_back(&mut self, id: i64) {
        self.list.set_deleted(id, false);
        self.save_list();
    }

    /// A night's file as it is stored, so that the release which wrote it can still play it. It is
    /// empty if it cannot be read, as the player is told.
    #[func]
    fn file_of(&self, id: i64) -> PackedByteArray {
        let bytes = storage::with_store(|store| store.load_bytes::<Recording>(&name_of(id)));
        bytes.unwrap_or_default().into()
    }

    /// Starts loading a night, to be watched.
    #[func]
    fn watch(&self, id: i64, content: Gd<Content>) -> Gd<Playback> {
        Playback::of(load(id).ok_or("its file cannot be read".into()), &content)
    }

    /// A file that the list does not know may have had a star, so it is given one.
    fn adopt(&mut self, id: i64) {
        if self.list.find(id).is_none()
            && let Some(recording) = load(id)
        {
            self.list.put(Entry::of(id, &recording));
            self.star(id, true);
        }
    }

    fn described(&self, are_deleted: bool) -> Array<Gd<PastNight>> {
        let nights = self.list.nights().iter();
        let nights = nights.filter(|entry| self.list.is_deleted(entry.id) == are_deleted);
        nights.map(describe).collect()
    }

    fn remove_surplus(&mut self) {
        for id in self.list.surplus() {
            storage::remove::<Recording>(&name_of(id));
            self.list.retain(|entry| entry.id != id);
        }
        self.save_list();
    }

    fn save_list(&self) {
        let list = self.list.clone();
        storage::save_later(LIST, move || list);
    }
}

fn load(id: i64) -> Option<Recording> {
    storage::load(&name_of(id))
}

pub fn describe(entry: &Entry) -> Gd<PastNight> {
    Gd::from_object(PastNight {
        id: entry.id,
        began: (entry.began / 1000) as i64,
        seed: (&entry.seed.to_string()).into(),
        seconds: seconds_at(entry.steps),
        wave: entry.wave,
        saw_dawn: entry.saw_dawn,
        is_over: entry.is_over,
        is_starred: entry.is_starred,
        has_earlier_rules: entry.rules < RULES_VERSION,
        outline: entry.outline.iter().map(|&point| point as i32).collect(),
    })
}
