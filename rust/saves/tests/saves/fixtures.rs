//! `tests/fixtures/stored` has a file of every version of every kind, and `tests/fixtures/releases`
//! the data folder that each release left once every game had been played in it.

use std::collections::BTreeSet;
use std::fs;

use coven_rules::RULES_VERSION;
use coven_saves::night::{self, Slot};
use coven_saves::{Inspection, KINDS};
use coven_session::Recording;
use coven_storage::backend::{Folder, Memory};
use coven_storage::envelope::{self, SIZE_LIMIT, Unpacked};
use coven_storage::{Incoming, Store};
use serde_json::Value;

use crate::*;

/// Checkpoints are stored only within a recording, whose fixtures must hold one.
const NESTED_KIND: &str = "checkpoint";

/// What an upgrade has taken out or moved on purpose, by kind and place. `shelf.rs` checks the coffer.
const RETIRED: &[(&str, &str)] = &[
    ("saved Causeway run", "/snapshot/checksum"),
    ("saved Causeway run", "/snapshot/version"),
    ("book of Causeway runs", "/coffer"),
    ("saved night", "/night/version"),
    ("saved night", "/night/night/clock/knockout_tempo"),
    ("saved night", "/night/night/witches/?/casting/recharging"),
    ("saved night", "/night/night/witches/?/load"),
    ("saved night", "/night/night/witches/?/pull/?"),
    ("saved night", "/night/night/witches/?/sag"),
    ("profile", "/is_tutorial_done"),
];

/// Where an upgrade has moved things to: the end of a place, or a part of one, and what it now is.
const MOVED: &[(&str, &str)] = &[
    ("/setup/spell", "/setup/witches/0/spell"),
    ("/setup/buffs/", "/setup/witches/0/buffs/"),
    ("/label/outfit/", "/label/outfits/0/"),
    ("/inputs", "/inputs/0"),
    ("/watch/", "/tracker/"),
    ("/blessings/", "/buffs/"),
    ("/quill/", "/throw/"),
    ("/stunt/", "/signature/"),
    ("/arc_tempo", "/tempo"),
    ("/records/", "/earlier_records/"),
];

pub fn files(pattern: &str) -> Vec<PathBuf> {
    let root = glob::Pattern::escape(project("").to_str().unwrap());
    let found = glob::glob(&format!("{root}{pattern}")).unwrap();
    let found: Vec<_> = found.flatten().collect();
    assert!(!found.is_empty(), "nothing is like {pattern}");
    found
}

/// A game on the shelf may keep its own in its crate.
fn stored_fixtures() -> Vec<PathBuf> {
    let of_games = files("rust/shelf/*/tests/**/*.*").into_iter();
    let of_games = of_games.filter(|path| path.extension().is_some_and(|it| it == "coven"));
    of_games
        .chain(files("tests/fixtures/stored/*.coven"))
        .collect()
}

/// Each place at which `kept` lacks something that `original` has.
fn losses(original: &Value, kept: &Value, place: &str) -> Vec<String> {
    let within =
        |key: &dyn std::fmt::Display, old, new| losses(old, new, &format!("{place}/{key}"));
    match original {
        Value::Object(members) => members
            .iter()
            .flat_map(|(key, member)| within(key, member, &kept[key]))
            .collect(),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .flat_map(|(index, item)| within(&index, item, &kept[index]))
            .collect(),
        _ if original == kept => Vec::new(),
        _ => vec![place.to_owned()],
    }
}

fn open_whole(path: &Path) -> Inspection {
    let memory = Memory::default();
    let bytes = fs::read(path).unwrap();
    memory.put("file", &bytes);
    let inspected = coven_saves::inspect(&mut Store::new(memory), "file", &Overrides::default());
    let found = inspected.unwrap_or_else(|why| panic!("{}: {why}", path.display()));
    assert_eq!(found.notices, [""; 0], "{}", path.display());
    let written: Value = Unpacked::read(&bytes[..], SIZE_LIMIT)
        .unwrap()
        .body()
        .unwrap();
    let mut lost = losses(&written, &found.body, "");
    let has_moved = |place: &str| {
        let mut new_places = MOVED.iter().map(|(old, new)| place.replace(old, new));
        new_places.any(|new_place| found.body.pointer(&new_place) == written.pointer(place))
    };
    let is_retired = |place: &str| {
        let of_kind = RETIRED.iter().filter(|(kind, _)| *kind == found.kind);
        of_kind
            .map(|(_, like)| glob::Pattern::new(like).unwrap())
            .any(|like| like.matches(place))
    };
    // Prizes are a set, to which an upgrade may add.
    let is_still_a_prize = |place: &str| {
        let mut prizes = found.body["prizes"].as_array().into_iter().flatten();
        place.starts_with("/prizes/") && prizes.any(|it| Some(it) == written.pointer(place))
    };
    lost.retain(|place| !is_retired(place) && !has_moved(place) && !is_still_a_prize(place));
    assert_eq!(lost, [""; 0], "lost on opening {}", path.display());
    found
}

#[test]
fn every_version_of_every_kind_has_a_fixture_that_opens_whole() {
    let versions = KINDS
        .iter()
        .flat_map(|kind| (1..=kind.version).map(|version| (kind.name, version)));
    let mut missing: BTreeSet<_> = versions.collect();
    for path in stored_fixtures() {
        let found = open_whole(&path);
        missing.remove(&(found.kind, found.version));
    }
    assert!(missing.is_empty(), "no fixture of {missing:?}");
}

#[test]
fn every_file_that_a_release_left_opens_whole() {
    let files = files("tests/fixtures/releases/*/**/*.coven*");
    let kinds: BTreeSet<_> = files.iter().map(|path| open_whole(path).kind).collect();
    assert!(
        kinds.len() >= 9,
        "the first release had nine kinds, not only {kinds:?}"
    );
}

#[test]
fn a_releases_folder_is_backed_up_restored_and_played_on() {
    for profile in files("tests/fixtures/releases/*/profile.coven") {
        let mut theirs = Store::new(Folder::new(profile.parent().unwrap()));
        let backup = envelope::seal(&theirs.back_up().unwrap()).unwrap();
        let mut store = Store::new(Memory::default());
        store.begin_writing();
        let incoming = Incoming::Backup(envelope::open(&backup[..]).unwrap());
        store.swap(incoming, 1).unwrap();
        assert_eq!(store.list("").unwrap(), theirs.list("").unwrap());

        let opened = night::open(&mut store, Slot::Usual.name(), |_| shipped()).unwrap();
        assert_eq!((opened.dropped, store.take_troubles()), (vec![], vec![]));
        let mut session = opened.session;
        let saved = session.night().summary();
        (0..60).for_each(|_| session.step());
        assert!(saved.wave >= 1);
        assert_eq!(session.night().summary().steps, saved.steps + 60);
    }
}

/// So a change to how a night plays fails here until the rules' version is raised.
#[test]
fn a_recording_of_these_rules_replays() {
    let pattern = format!("tests/fixtures/stored/recording-*-rules-{RULES_VERSION}.coven");
    let file = fs::File::open(&files(&pattern)[0]).unwrap();
    let recording: Recording = envelope::open(file).unwrap();
    if let Err(error) = recording.replay(&Overrides::default()) {
        panic!(
            "{error}. If the rules were meant to change, raise RULES_VERSION, and see writing.rs."
        );
    }
}

/// So a change to how a game on the shelf plays fails here until its rules' version is raised.
#[test]
fn each_game_on_the_shelf_has_a_recording_that_replays() {
    let read = |path| Unpacked::read(fs::File::open(path).unwrap(), SIZE_LIMIT).unwrap();
    let fixtures: Vec<_> = stored_fixtures().into_iter().map(read).collect();
    for (name, replay) in KINDS
        .iter()
        .filter_map(|kind| Some((kind.name, kind.replay?)))
    {
        let replays = |file| replay(file, &Overrides::default()).is_ok();
        assert!(fixtures.iter().any(replays), "no {name} replays");
    }
}

#[test]
fn every_kind_in_the_source_is_listed_here_and_in_the_manual() {
    let mut declared = BTreeSet::new();
    for path in ["rust/*/src/**/*.rs", "rust/shelf/*/src/**/*.rs"]
        .into_iter()
        .flat_map(files)
    {
        let source = fs::read_to_string(path).unwrap();
        let shipped = source.split("mod tests {").next().unwrap();
        let labels =
            ["const KIND: ", "Format = Format {"].map(|label| shipped.split(label).skip(1));
        let values = labels
            .into_iter()
            .flatten()
            .filter_map(|rest| rest.split(';').next());
        declared.extend(values.filter_map(|value| Some(value.split('"').nth(1)?.to_owned())));
    }
    let listed = KINDS.iter().map(|kind| kind.name).chain([NESTED_KIND]);
    assert_eq!(declared, listed.map(String::from).collect());

    let pages = files("docs/*.md").into_iter();
    let manual: String = pages
        .map(|page| fs::read_to_string(page).unwrap())
        .collect();
    for kind in KINDS.iter() {
        let row = format!("| `{}` | {} |", kind.name, kind.version);
        assert!(manual.contains(&row), "the manual lacks {row}");
    }
}
