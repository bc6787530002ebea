//! The `SpriteDownloads` class: the sprite sets that a web export fetches after it has started.

use std::cell::RefCell;
use std::collections::BTreeMap;

use godot::prelude::*;

use crate::convert::strings;

enum Download {
    Awaited { is_missed: bool },
    Received(Vec<u8>),
}

thread_local! {
    /// By the set's name. These are the game's own files, whichever config is read.
    static DOWNLOADS: RefCell<BTreeMap<String, Download>> = RefCell::default();
}

/// Knows which sets are on their way, and holds those that have come.
#[derive(GodotClass)]
#[class(no_init)]
pub struct SpriteDownloads;

#[godot_api]
impl SpriteDownloads {
    /// That set is on its way. Until `receive`, a coarser one is drawn in its place.
    #[func]
    fn expect(set: String) {
        let download = Download::Awaited { is_missed: false };
        DOWNLOADS.with_borrow_mut(|all| all.insert(set, download));
    }

    /// Hands over the set's file.
    #[func]
    fn receive(set: String, file: PackedByteArray) {
        DOWNLOADS.with_borrow_mut(|all| all.insert(set, Download::Received(file.to_vec())));
    }

    /// The sets that something has wanted to draw, and that have yet to come.
    #[func]
    fn missed() -> PackedStringArray {
        let is_missed = |it: &Download| matches!(it, Download::Awaited { is_missed: true });
        DOWNLOADS.with_borrow(|all| {
            strings(
                all.iter()
                    .filter(|(_, it)| is_missed(it))
                    .map(|(set, _)| set),
            )
        })
    }
}

/// Whether that set has yet to come. If so, it is now missed.
pub fn is_awaiting(set: &str) -> bool {
    DOWNLOADS.with_borrow_mut(|all| match all.get_mut(set) {
        Some(Download::Awaited { is_missed }) => {
            *is_missed = true;
            true
        }
        _ => false,
    })
}

pub fn file_of(set: &str) -> Option<Vec<u8>> {
    DOWNLOADS.with_borrow(|all| match all.get(set)? {
        Download::Received(file) => Some(file.clone()),
        Download::Awaited { .. } => None,
    })
}
