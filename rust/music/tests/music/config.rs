//! Mistakes in config are named, and whatever is accepted can be played.

use coven_core::config::{Embedded, Overrides};
use coven_music::SoundBank;

use crate::ears::Sound;
use crate::{SEED, SHIPPED, configured, load, rehearse};

#[test]
fn a_mistake_names_its_file_its_key_and_the_fix() {
    for (setting, complaint) in [
        (
            "parts.parts.kick.patch=kik",
            r#"music/parts.json: parts.kick.patch: there is no patch "kik"; did you mean "kick"?"#,
        ),
        (
            "parts.parts.kick.pattern=X..X",
            "parts.kick.pattern: expected a length among [16, 32, 64, 128] steps, found 4",
        ),
        ("parts.parts.kick.pattern=X...X...X...K...", r#"found "K""#),
        (
            "parts.parts.kick.bars=[5, 2]",
            "parts.kick.bars: expected the first bar, then the last",
        ),
        (
            "set.arc.2.groove=house|hose",
            r#"arc.2.groove: there is no section "hose""#,
        ),
        (
            "set.scale=[0, 2, 2, 5, 7, 9, 10]",
            "scale: expected seven rising notes",
        ),
        (
            "melody.hook.calls.0.shape=[1]",
            "hook.calls.0.shape: expected a height for each of 6 notes, found 1",
        ),
        (
            "patches.patches.pad.0.unison=9",
            "patches.pad.0.unison: expected a whole number from 1 to 7, found 9",
        ),
        (
            "cues.cues.blonk={}",
            r#"there is no cue "blonk"; did you mean "blink"?"#,
        ),
        (
            "ambience.loops.bog.mix.frog=0",
            r#"there is no texture "frog""#,
        ),
    ] {
        let found = load(&[setting]).map(drop).unwrap_err().to_string();
        assert!(found.contains(complaint), "{found}");
    }
}

#[test]
fn a_mistake_in_an_air_is_named() {
    let source = Embedded {
        name: "music/toy",
        shipped: r#"{"sounds": {}, "airs": {"jig": {
            "level": 0, "step": 0.5, "beat": 3, "lilt": 0, "room": {"wet": 0, "seconds": 1},
            "lines": [{"patch": "pad", "level": 0, "phrases": ["ABCABC", "ABCABC"]},
                      {"patch": "pad", "level": 0, "phrases": ["A--"]}]}}}"#,
    };
    let long = format!(r#"lines.0.phrases=["{}"]"#, "A--".repeat(64));
    for (setting, complaint) in [
        (
            r#"lines.1.phrases=["B--H--"]"#,
            "lines.1.phrases: expected A to G, a to g, - or ., found 'H'",
        ),
        (
            r#"lines.1.phrases=["B----"]"#,
            "expected a number of signs that divides the longest line's 12, found 5",
        ),
        (&long, "expected at most 60 seconds, found 96.0"),
    ] {
        let mut overrides = Overrides::default();
        overrides
            .set(&format!("music/toy.airs.jig.{setting}"))
            .unwrap();
        let found = SoundBank::load(source, &overrides, &SHIPPED)
            .unwrap_err()
            .to_string();
        assert!(found.contains(complaint), "{found}");
    }
}

#[test]
fn the_wildest_patch_allowed_stays_within_the_limiter() {
    let wild = r#"patches.patches.kick=[{
        "wave": "metal", "level": 24, "hz": 100, "rise": 48, "drive": 1, "vowels": true, "sustain": 1, "release": 10,
        "drop": {"semitones": 60, "seconds": 1}, "vibrato": {"depth": 24, "hz": 200},
        "filter": {"hz": 20000, "q": 20, "reach": 16000, "wobble": {"depth": 24, "hz": 200}}
    }]"#;
    let config = configured(&[wild, "mix.desk.master=2", "mix.desk.echo_feedback=0.9"]);
    let frames = rehearse(&config, SEED, 1, 4.0, 8000);
    assert!((0.8..0.9).contains(&Sound::new(frames.as_flattened().to_vec(), 8000).peak()));
}
