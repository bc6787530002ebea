//! The lock between real processes. The other one is this test program, started again.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use coven_storage::FolderLock;

const FOLDER: &str = "COVEN_LOCKED_FOLDER";
const HOLDING: &str = "holding the lock";

#[test]
#[ignore = "it is the other copy of the game, which the test below starts"]
fn other_copy() {
    let Some(folder) = env::var_os(FOLDER) else {
        return;
    };
    let mut lock = FolderLock::new(folder);
    assert!(lock.claim());
    println!("{HOLDING}");
    // Its input ends with the test, so a failure leaves no process behind.
    io::stdin().read_to_end(&mut Vec::new()).unwrap();
}

/// Returns once it holds the lock.
fn start_other_copy(folder: &Path) -> Child {
    let mut copy = Command::new(env::current_exe().unwrap())
        .args(["processes::other_copy", "--ignored", "--nocapture"])
        .env(FOLDER, folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(copy.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().ends_with(HOLDING)));
    copy
}

#[test]
fn a_second_process_is_refused_until_the_first_is_killed() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = start_other_copy(folder.path());
    let mut second = FolderLock::new(folder.path());
    assert!(!second.claim());

    first.kill().unwrap();
    first.wait().unwrap();
    // Windows may take a moment to free a dead process's locks.
    let is_freed = (0..300).any(|_| {
        thread::sleep(Duration::from_millis(100));
        second.claim()
    });
    assert!(is_freed);
    // A claim succeeds too where no lock can be had, but then it keeps nobody out.
    assert!(!FolderLock::new(folder.path()).claim());
}
