//! What becomes of files and pipes when a command cannot finish.
#![allow(clippy::disallowed_methods, reason = "a test writes its own inputs")]

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

const COVEN: &str = env!("CARGO_BIN_EXE_coven");

/// Each command that writes one file. `night` is a recording.
const WRITERS: [&str; 7] = [
    "run --seed 1 --bot skilled --steps 3000 --record OUT",
    "causeway run --turns 400 --record OUT",
    "trace night --out OUT",
    "map --seed 1 --out OUT",
    "music --seconds 1 --out OUT",
    "music --cue won_over --out OUT",
    "schemas --out schemas --reference OUT",
];

fn coven(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(COVEN);
    command.current_dir(folder).args(arguments.split(' '));
    command
}

#[track_caller]
fn failure(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{command:?}: {complaint}");
    complaint
}

/// It holds a recording, a mod, and a file called `old`.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut record = coven(
        folder.path(),
        "run --seed 1 --bot idle --steps 5 --record night",
    );
    assert!(record.output().unwrap().status.success());
    fs::write(folder.path().join("old"), "old").unwrap();
    fs::create_dir(folder.path().join("mod")).unwrap();
    fs::write(folder.path().join("mod/witch.json"), "{}").unwrap();
    folder
}

fn drafts_in(folder: &Path) -> Vec<fs::DirEntry> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    let is_draft = |entry: &fs::DirEntry| entry.file_name().to_string_lossy().ends_with(".draft");
    entries.filter(is_draft).collect()
}

#[test]
fn an_input_is_never_an_output() {
    let folder = folder();
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let night = read("night");
    let complaint = failure(&mut coven(folder.path(), "trace night --out ./night"));
    assert_eq!(
        complaint.trim(),
        "cannot write ./night: it is also an input"
    );
    assert_eq!(read("night"), night);
    for writer in WRITERS {
        let writer = writer.replace("OUT", "mod/witch.json --config mod");
        let complaint = failure(&mut coven(folder.path(), &writer));
        assert!(complaint.contains("it is also an input"), "{complaint}");
        assert_eq!(read("mod/witch.json"), b"{}");
    }
}

#[test]
fn a_bad_path_fails_before_the_work() {
    let folder = folder();
    for writer in &WRITERS[..6] {
        // The work would fail too, as soon as it had read the config.
        let writer = writer.replace("OUT", "missing/file --set nothing.at=all");
        let complaint = failure(&mut coven(folder.path(), &writer));
        assert!(
            complaint.starts_with("cannot write missing/file: "),
            "{complaint}"
        );
    }
    for writer in ["art", "bake", "schemas"] {
        let complaint = failure(&mut coven(
            folder.path(),
            &format!("{writer} --out old/new"),
        ));
        assert!(
            complaint.starts_with("cannot create old/new"),
            "{complaint}"
        );
    }
}

#[cfg(unix)]
#[test]
fn the_old_file_survives_a_full_disk() {
    let folder = folder();
    let filling = [
        ("art --only marks --out .", "marks.albedo.png"),
        ("bake --only causeway-logo --out .", "causeway-logo.sprites"),
    ];
    for (writer, old) in WRITERS.map(|it| (it, "old")).into_iter().chain(filling) {
        fs::write(folder.path().join(old), "old").unwrap();
        let writer = writer.replace("OUT", old);
        let mut shell = Command::new("sh");
        let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {writer}");
        let complaint = failure(
            shell
                .current_dir(folder.path())
                .args(["-c", &script, COVEN]),
        );
        assert!(complaint.contains("cannot write "), "{complaint}");
        assert_eq!(
            fs::read(folder.path().join(old)).unwrap(),
            b"old",
            "{writer}"
        );
        assert!(drafts_in(folder.path()).is_empty(), "{writer}");
    }
}

#[cfg(unix)]
#[test]
fn an_interruption_leaves_the_old_file_and_no_draft() {
    use std::os::unix::process::ExitStatusExt;

    let folder = folder();
    for (name, number) in [("-INT", 2), ("-TERM", 15)] {
        let mut music = coven(folder.path(), "music --seconds 7200 --out old");
        let mut music = music.spawn().unwrap();
        let has_begun = |draft: &fs::DirEntry| draft.metadata().is_ok_and(|it| it.len() > 0);
        while !drafts_in(folder.path()).iter().any(has_begun) {
            assert_eq!(music.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        let kill = format!("kill {name} {}", music.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(music.wait().unwrap().signal(), Some(number));
        assert_eq!(fs::read(folder.path().join("old")).unwrap(), b"old");
        assert!(drafts_in(folder.path()).is_empty());
    }
}

fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[test]
fn a_reader_that_has_had_enough_ends_a_command_quietly() {
    let folder = folder();
    let mut commands = vec![
        "pawn daily --date 2026-12-31",
        "replay night --json",
        "--help",
    ];
    if cfg!(unix) {
        commands.extend([
            "trace night --out /dev/stdout",
            "map --seed 1 --out /dev/stdout",
        ]);
    }
    for command in commands {
        let output = coven(folder.path(), command)
            .stdout(closed_pipe())
            .output()
            .unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert_eq!(
            (output.status.code(), &*complaint),
            (Some(0), ""),
            "{command}"
        );
    }
    let status = coven(folder.path(), "replay old")
        .stderr(closed_pipe())
        .status();
    assert_eq!(status.unwrap().code(), Some(1));
}

#[test]
#[cfg(unix)]
fn sound_is_not_begun_for_a_pipe() {
    let mut command = coven(Path::new("."), "music --seconds 1 --out /dev/stdout");
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot go down a pipe"));
}
