//! Backing up, restoring and starting afresh.

use coven_storage::{Backup, Incoming};
use serde_json::{Value, json};

use crate::*;

fn filled(text: &str, names: &[&str]) -> Memory {
    let memory = Memory::default();
    for name in [names, names].concat() {
        start(&memory).save(name, &Note(text.into()));
    }
    memory
}

fn hers() -> Memory {
    filled("hers", &[NAME, "mine.coven", "notes/1.coven"])
}

fn backup_of(memory: &Memory) -> Backup {
    start(memory).back_up().unwrap()
}

fn other_backup() -> Backup {
    let backup = backup_of(&filled("other", &[NAME, "notes/2.coven"]));
    envelope::open(&envelope::seal(&backup).unwrap()[..]).unwrap()
}

#[test]
fn a_restore_keeps_what_it_replaces_and_so_does_bringing_that_back() {
    let memory = hers();
    memory.put("writer.lock", b"");
    let (mut store, before) = (start(&memory), memory.contents());
    store.swap(Incoming::Backup(other_backup()), 7).unwrap();
    assert_eq!(store.back_up().unwrap(), other_backup());
    assert_eq!(store.replaced_sets().unwrap(), [7]);

    store.swap(Incoming::Replaced(7), 7).unwrap();
    assert_eq!(store.replaced_sets().unwrap(), [8]);
    store.remove_replaced_set(8).unwrap();
    assert_eq!(memory.contents(), before);
    assert!(store.swap(Incoming::Replaced(8), 9).is_err());
    assert_eq!(memory.contents(), before);
}

#[test]
fn whichever_step_of_a_restore_fails_the_next_start_has_all_of_one_or_the_other() {
    let restore = |memory: &Memory| {
        let mut store = start(memory);
        store.swap(Incoming::Backup(other_backup()), 7).is_ok() && store.finish_swap().is_ok()
    };
    let counted = hers();
    let before = counted.steps_taken();
    assert!(restore(&counted));
    let mut restored = 0;
    for steps in 0..counted.steps_taken() - before {
        let memory = hers();
        memory.fail_after(Some(steps));
        assert!(!restore(&memory));
        memory.fail_after(None);
        if backup_of(&memory) == other_backup() {
            restored += 1;
            start(&memory).swap(Incoming::Replaced(7), 8).unwrap();
        }
        assert_eq!(
            backup_of(&memory),
            backup_of(&hers()),
            "after {steps} steps"
        );
    }
    assert!(restored > 0);
}

#[test]
fn nothing_is_written_into_a_swap_that_has_stopped_half_way_and_it_ends_once_it_can() {
    let memory = hers();
    let mut store = start(&memory);
    let plan = json!({"from": null, "to": 7, "have_moved_out": false}).to_string();
    memory.fail_after(Some(plan.len() + 3));
    store.swap(Incoming::Backup(Backup::default()), 7).unwrap();
    assert!(store.finish_swap().is_err());
    memory.fail_after(None);
    let half_way = memory.contents();
    assert!(half_way.keys().any(|file| file.starts_with("replaced/")));
    save(&mut store, "a new player's");
    assert_eq!(memory.contents(), half_way);
    store.finish_swap().unwrap();
    assert_eq!(store.back_up().unwrap(), Backup::default());
}

#[test]
fn what_is_only_in_memory_is_not_swapped_away() {
    let memory = hers();
    let mut store = start(&memory);
    memory.fail_after(Some(0));
    save(&mut store, "tonight's");
    assert!(store.swap(Incoming::Backup(other_backup()), 7).is_err());
    assert_eq!(load(&mut store).as_deref(), Some("tonight's"));
}

#[test]
fn a_backup_names_no_file_outside_the_players_own() {
    #[derive(Serialize, Deserialize)]
    struct Forgery(Value);
    impl Stored for Forgery {
        const KIND: &'static str = Backup::KIND;
    }
    let open = |name: &str| {
        let file = envelope::seal(&Forgery(json!({"files": {name: ""}}))).unwrap();
        envelope::open::<Backup>(&file[..])
    };
    assert!(open("recordings/1.coven").is_ok());
    for name in [
        "../up.coven",
        "/root.coven",
        "a\\b.coven",
        "C:x.coven",
        "a/b/c.coven",
        "replaced/1.coven",
        "swap.json",
        ".coven",
    ] {
        let refusal = open(name).unwrap_err().to_string();
        assert!(refusal.contains("the game has no file like"), "{refusal}");
    }
}
