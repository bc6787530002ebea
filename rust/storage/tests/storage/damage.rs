//! Files that are spoilt, unreadable or from a later release.

use coven_storage::Durability;

use crate::*;

#[test]
fn a_spoilt_file_is_kept_and_the_one_before_loads() {
    let whole = sealed("second");
    let cut_short = (0..whole.len()).map(|length| whole[..length].to_vec());
    let zero_filled = vec![0; whole.len()];
    let oversized = [whole.clone(), vec![0; Note::LIMIT]].concat();
    let swelling = envelope::seal(&LaterNote("z".repeat(Note::LIMIT))).unwrap();
    for spoilt in cut_short.chain([zero_filled, oversized, swelling]) {
        let memory = holding(&["first", "second"]);
        memory.put(NAME, &spoilt);
        let mut store = start(&memory);
        assert_eq!(load(&mut store).as_deref(), Some("first"));
        assert_eq!(told(&mut store), [Cause::Damaged, Cause::WentBack]);
        save(&mut store, "third");
        assert_eq!(store.durability(), Durability::Saved);
        assert!(memory.contents()["note.coven.damaged-1"] == spoilt);
    }
}

#[test]
fn damage_found_while_saving_replaces_neither_earlier_damage_nor_the_one_before() {
    let memory = holding(&["first", "second"]);
    let mut store = start(&memory);
    for damage in [b"moth", b"mole"] {
        memory.put(NAME, damage);
        save(&mut store, "third");
    }
    let files = memory.contents();
    assert_eq!(files["note.coven.damaged-1"], b"moth");
    assert_eq!(files["note.coven.damaged-2"], b"mole");
    assert_eq!(files["note.coven.previous"], sealed("first"));
}

#[test]
fn a_file_that_its_reader_refuses_counts_as_damaged() {
    let mut store = start(&holding(&["sense", "nonsense"]));
    let accept = |note: Note| (note.0 == "sense").then_some(()).ok_or("no sense".into());
    assert_eq!(store.load(NAME, accept), Some(()));
    assert_eq!(store.take_troubles()[0].detail, "no sense");
}

#[test]
fn a_newer_versions_file_is_left_alone_and_told_of_once() {
    for file in [NAME, "note.coven.previous", "note.coven.draft"] {
        let memory = Memory::default();
        memory.put(file, &envelope::seal(&LaterNote("future".into())).unwrap());
        let before = memory.contents();
        let mut store = start(&memory);
        assert_eq!(load(&mut store), None);
        save(&mut store, "from the past");
        assert!(matches!(store.durability(), Durability::Failed(why) if why.contains("newer")));
        store.remove::<Note>(NAME);
        store.retry();
        start(&memory).rename::<Note>(NAME, "old.coven");
        assert_eq!(memory.contents(), before);
        assert_eq!(told(&mut store), [Cause::Newer]);
    }
}

#[test]
fn a_file_that_could_not_be_read_is_not_replaced_once_it_can() {
    let memory = holding(&["a year of play"]);
    let mut store = start(&memory);
    memory.fail_reads(true);
    assert_eq!(load(&mut store), None);
    assert_eq!(told(&mut store), [Cause::Unreadable]);
    assert!(store.back_up().is_err());
    memory.fail_reads(false);
    save(&mut store, "a new player's");
    store.retry();
    assert_eq!(load(&mut start(&memory)).as_deref(), Some("a year of play"));
}

#[test]
fn a_store_that_is_not_the_writer_changes_nothing() {
    let memory = holding(&["first", "second"]);
    memory.put(NAME, b"moth");
    memory.put("note.coven.draft", b"torn");
    let before = memory.contents();
    let mut stood_down = start(&memory);
    stood_down.stop_writing();
    for mut store in [Store::new(memory.clone()), stood_down] {
        assert_eq!(load(&mut store).as_deref(), Some("first"));
        save(&mut store, "third");
        store.rename::<Note>(NAME, "other.coven");
        store.remove::<Note>(NAME);
        let afresh = coven_storage::Incoming::Backup(Default::default());
        assert!(store.swap(afresh, 1).is_err());
        assert_eq!(memory.contents(), before);
    }
}
