//! Writes that fail, at every step in turn.

use coven_storage::backend::Folder;
use coven_storage::{Durability, Queue, Saver};

use crate::*;

/// Saves with that many steps to spare, and is killed. True if it had said that it was saved.
fn crash_in_save(memory: &Memory, text: &str, steps: usize) -> bool {
    let mut store = start(memory);
    memory.fail_after(Some(steps));
    save(&mut store, text);
    memory.fail_after(None);
    store.durability() == Durability::Saved
}

#[test]
fn whichever_step_fails_the_last_finished_save_opens_with_no_alarm() {
    let every_step = || 0..sealed("second").len() + 6;
    let mut outcomes = std::collections::BTreeSet::new();
    for first_steps in every_step() {
        for second_steps in every_step() {
            let memory = holding(&["zeroth", "first"]);
            let mut expected = "first";
            for (text, steps) in [("second", first_steps), ("third", second_steps)] {
                let is_saved = crash_in_save(&memory, text, steps);
                let is_whole = memory.contents().values().any(|file| *file == sealed(text));
                assert!(is_whole || !is_saved, "it said saved after {steps} steps");
                if is_whole {
                    expected = text;
                }
            }
            let mut store = start(&memory);
            assert_eq!(load(&mut store).as_deref(), Some(expected));
            assert_eq!(told(&mut store), []);
            outcomes.insert(expected);
        }
    }
    assert_eq!(outcomes, ["first", "second", "third"].into());
}

#[test]
fn whichever_step_of_a_removal_fails_no_older_save_comes_back() {
    for (steps, expected) in [(0, Some("second")), (1, Some("second")), (2, None)] {
        let memory = holding(&["first", "second"]);
        memory.fail_after(Some(steps));
        start(&memory).remove::<Note>(NAME);
        assert_eq!(load(&mut start(&memory)).as_deref(), expected);
    }
}

#[test]
fn whichever_step_of_a_rename_fails_one_of_the_names_holds_it() {
    for steps in 0..sealed("second").len() + 6 {
        let memory = holding(&["first", "second"]);
        let mut store = start(&memory);
        memory.fail_after(Some(steps));
        store.rename::<Note>(NAME, "old/1.coven");
        store.retry();
        assert_eq!(load(&mut store), None);
        assert_eq!(store.list("").unwrap(), ["old/1.coven"]);
        let kept = [NAME, "old/1.coven"].map(|name| load_named(&mut start(&memory), name));
        assert!(kept.contains(&Some("second".into())), "{steps}: {kept:?}");
    }
}

#[test]
fn nothing_is_removed_until_what_was_saved_before_has_landed() {
    let memory = holding(&["a run"]);
    let mut store = start(&memory);
    memory.fail_after(Some(0));
    store.save("result.coven", &Note("its result".into()));
    memory.fail_after(None);
    store.remove::<Note>(NAME);
    assert_eq!(start(&memory).list("").unwrap(), [NAME]);
    store.retry();
    assert_eq!(start(&memory).list("").unwrap(), ["result.coven"]);
}

#[test]
fn a_rename_needs_no_room() {
    let memory = holding(&["first", "second"]);
    memory.fail_after(Some(2));
    start(&memory).rename::<Note>(NAME, "old/1.coven");
    let moved = [("old/1.coven".to_owned(), sealed("second"))];
    assert_eq!(memory.contents(), moved.into());
}

#[test]
fn what_cannot_be_written_is_loaded_backed_up_and_written_once_it_can() {
    let memory = holding(&["first"]);
    let mut store = start(&memory);
    memory.fail_after(Some(0));
    save(&mut store, "second");
    assert!(matches!(store.durability(), Durability::Failed(_)));
    assert_eq!(load(&mut store).as_deref(), Some("second"));
    let backup = store.back_up().unwrap();
    assert!(backup.files().eq([(NAME, &sealed("second")[..])]));
    assert_eq!(load(&mut start(&memory)).as_deref(), Some("first"));

    memory.fail_after(None);
    store.retry();
    assert_eq!(store.durability(), Durability::Saved);
    assert_eq!(load(&mut start(&memory)).as_deref(), Some("second"));
}

#[test]
fn what_could_not_be_opened_again_is_not_saved() {
    let mut store = start(&holding(&["first"]));
    save(&mut store, &"z".repeat(Note::LIMIT));
    assert!(matches!(store.durability(), Durability::Failed(why) if why.contains("limit")));
    assert_eq!(load(&mut store).as_deref(), Some("first"));
}

#[test]
fn on_a_disk_saves_land_in_order_and_removing_leaves_nothing() {
    for queue in [Queue::on_threads(), Queue::in_frames()] {
        let root = tempfile::tempdir().unwrap();
        let mut store = Store::new(Folder::new(root.path()));
        store.begin_writing();
        let (mut saver, name) = (Saver::new(store, queue), "notes/1.coven");
        for count in 0..5 {
            saver.save(name, move || Note(count.to_string()));
        }
        assert_eq!(load_named(&mut saver.settled(), name).as_deref(), Some("4"));
        assert_eq!(saver.settled().list("notes/").unwrap(), [name]);
        saver.later(|store| store.remove::<Note>(name));
        assert_eq!(saver.settled().durability(), Durability::Saved);
        assert_eq!(std::fs::read_dir(root.path()).unwrap().count(), 0);
    }
}

#[test]
fn with_no_threads_a_save_is_spread_over_frames() {
    let mut saver = Saver::new(start(&Memory::default()), Queue::in_frames());
    saver.save(NAME, || Note("z".repeat(Note::LIMIT - 100)));
    assert!(saver.if_idle().is_none());
    let frames = 1 + std::iter::repeat_with(|| saver.work())
        .take_while(|&more| more)
        .count();
    assert_eq!(frames, 5, "made, written, two portions packed, and stored");
    assert!(load(&mut saver.if_idle().unwrap()).is_some());
}

#[test]
fn in_a_hurry_nothing_is_left_for_a_frame_that_may_never_come() {
    for queue in [Queue::on_threads(), Queue::in_frames()] {
        let memory = Memory::default();
        let mut saver = Saver::new(start(&memory), queue);
        saver.save("before.coven", || Note("before".into()));
        saver.hurry();
        assert!(memory.contents().contains_key("before.coven"));
        for name in ["after.coven", "last.coven"] {
            saver.save(name, || Note("after".into()));
            assert!(memory.contents().contains_key(name), "{name}");
        }
    }
}

#[test]
fn a_hurry_ends_with_the_next_frame() {
    let mut saver = Saver::new(start(&Memory::default()), Queue::in_frames());
    saver.hurry();
    saver.work();
    saver.save(NAME, || Note("later".into()));
    assert!(saver.if_idle().is_none());
}

#[test]
fn a_trial_write_fails_without_room_and_leaves_the_files_as_they_were() {
    let memory = holding(&["first"]);
    let (mut store, before) = (start(&memory), memory.contents());
    assert!(store.try_writing().is_ok());
    assert_eq!(memory.contents(), before);
    // No file can be made; then one can be, but has no room for a byte.
    for steps in [0, 1] {
        memory.fail_after(Some(steps));
        assert!(store.try_writing().is_err(), "with {steps} steps");
    }
    assert_eq!(store.list("").unwrap(), [NAME]);
    assert_eq!(store.durability(), Durability::Saved);
}
