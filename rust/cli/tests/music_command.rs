//! `coven music`, run as a person would and judged on the file that it writes.

use std::path::Path;
use std::process::{Command, Output};

use hound::{WavReader, WavSpec};
use serde_json::Value;

fn music(arguments: &str, out: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coven"));
    command.args(["music", "--json", "--out"]).arg(out);
    command.args(arguments.split(' ')).output().unwrap()
}

/// What it printed, and the format and samples of what it wrote.
fn render(arguments: &str) -> (Value, WavSpec, Vec<i16>) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my set.wav");
    let output = music(arguments, &file);
    assert!(output.status.success(), "{output:?}");
    let mut wav = WavReader::open(file).unwrap();
    let samples: Vec<i16> = wav.samples().map(Result::unwrap).collect();
    assert!(samples.iter().any(|&sample| sample > i16::MAX / 10));
    let report = serde_json::from_slice(&output.stdout).unwrap();
    (report, wav.spec(), samples)
}

#[test]
fn a_stretch_of_the_set_is_as_long_as_asked_and_the_same_for_a_seed() {
    let stretch = |seed| {
        render(&format!(
            "--seed {seed} --wave 12 --seconds 2.5 --rate 44100"
        ))
    };
    let (report, format, samples) = stretch(7);
    assert_eq!((format.channels, format.sample_rate), (2, 44_100));
    assert_eq!(samples.len(), 2 * 110_250);
    assert_eq!(report["blocks"][0]["wave"], 12);
    assert!(samples == stretch(7).2 && samples != stretch(8).2);
}

#[test]
fn effects_menu_sounds_and_loops_are_written_in_mono() {
    for clip in [
        "--cue enraged --species wolf",
        "--cue dice",
        "--ambience stream",
    ] {
        let (_, format, _) = render(&format!("{clip} --rate 16000"));
        assert_eq!(format.channels, 1, "{clip}");
    }
}

#[test]
fn a_mistake_is_named_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("set.wav");
    for (arguments, complaint) in [
        ("--cue enrage", "did you mean \"enraged\""),
        ("--ambience streem", "did you mean \"stream\""),
        ("--circle wolff", "did you mean \"wolf\""),
        ("--seconds 7201", "at most 7200"),
    ] {
        let output = music(arguments, &file);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            !output.status.success() && said.contains(complaint),
            "{said}"
        );
        assert!(!file.exists());
    }
}
