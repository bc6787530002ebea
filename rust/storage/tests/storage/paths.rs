//! Real folders, under the names that trip careless code on one system or another.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use coven_storage::backend::Folder;
use coven_storage::{Durability, FolderLock, Output, OutputError};
use tempfile::TempDir;

use crate::*;

fn awkward_folder() -> TempDir {
    TempDir::with_prefix("шабаш 魔女の 夜 ").unwrap()
}

/// As the system gives it, as Godot does, and resolved, which on Windows begins with `\\?\`.
fn spellings(folder: &Path) -> [PathBuf; 3] {
    let with_slashes = folder.to_str().unwrap().replace(MAIN_SEPARATOR, "/");
    let resolved = folder.canonicalize().unwrap();
    [folder.to_owned(), with_slashes.into(), resolved]
}

fn start_in(folder: &Path) -> Store {
    let mut store = Store::new(Folder::new(folder));
    store.begin_writing();
    store
}

#[test]
fn a_save_replaces_the_last_however_its_folder_is_spelt() {
    let (folder, name) = (awkward_folder(), "old-nights/1.coven");
    for (count, spelling) in spellings(folder.path()).iter().enumerate() {
        let mut writer = start_in(spelling);
        writer.save(name, &Note(count.to_string()));
        assert_eq!(writer.durability(), Durability::Saved, "{spelling:?}");
        assert_eq!(writer.list("old-nights/").unwrap(), [name], "{spelling:?}");
        let read = load_named(&mut start_in(folder.path()), name);
        assert_eq!(read, Some(count.to_string()), "{spelling:?}");
    }
}

#[test]
fn a_folder_has_one_lock_however_it_is_spelt() {
    let folder = awkward_folder();
    let mut first = FolderLock::new(folder.path());
    assert!(first.claim());
    for spelling in spellings(folder.path()) {
        assert!(!FolderLock::new(&spelling).claim(), "{spelling:?}");
    }
}

#[test]
fn an_input_is_no_output_however_its_folder_is_spelt() {
    let folder = awkward_folder();
    let input = folder.path().join("set.wav");
    fs::write(&input, "old").unwrap();
    for spelling in spellings(folder.path()) {
        let refusal = Output::new(&spelling.join("set.wav"), &[&input]).unwrap_err();
        assert!(matches!(refusal, OutputError::IsInput(_)), "{refusal}");
    }
}

/// As a virus scanner or a backup program does. Only Windows then refuses to rename it.
#[cfg(windows)]
#[test]
fn a_file_that_another_program_holds_is_kept_and_replaced_once_it_lets_go() {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;

    let folder = awkward_folder();
    let mut store = start_in(folder.path());
    save(&mut store, "first");
    let held = fs::File::options()
        .read(true)
        .share_mode(FILE_SHARE_READ)
        .open(folder.path().join(NAME))
        .unwrap();
    save(&mut store, "second");
    assert!(matches!(store.durability(), Durability::Failed(_)));
    assert_eq!(fs::read(folder.path().join(NAME)).unwrap(), sealed("first"));

    drop(held);
    store.retry();
    assert_eq!(store.durability(), Durability::Saved);
    assert_eq!(
        fs::read(folder.path().join(NAME)).unwrap(),
        sealed("second")
    );
}
