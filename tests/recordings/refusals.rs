//! A damaged, oversized or hostile recording is refused, or plays; it never panics or hangs.

use coven_core::Seed;
use coven_rules::BotKind;
use coven_session::{Playback, Recording, Session};
use coven_storage::envelope;
use serde_json::json;

use crate::mutation::{Document, fuzz, spoil_bytes};
use crate::stage::{arena, config};
use crate::{Forgery, NIGHT, play_on, played};

#[test]
fn each_flaw_is_named() {
    let sound = Forgery::of(&NIGHT);
    let moment = &sound.0["chronicle"]["moments"][0];
    let checkpoint = json!({"step": 0, "wave": 5, "night": ""});
    let flaws = [
        ("/checks", json!([]), "it has no fingerprints"),
        ("/checks/0/step", json!(u64::MAX), "the limit of 6 hours"),
        ("/checks/1/step", json!(301), "do not end together"),
        ("/inputs/0", json!("AwA="), "do not end together"),
        (
            "/inputs/0",
            json!("bm90IGRlZmxhdGVk"),
            "its inputs do not unpack",
        ),
        (
            "/checkpoints/0/step",
            json!(1 << 30),
            "its checkpoints do not fit",
        ),
        (
            "/checkpoints",
            json!(vec![checkpoint; 21]),
            "its checkpoints do not fit",
        ),
        (
            "/chronicle/chart/1/step",
            json!(1 << 30),
            "its chart does not fit",
        ),
        (
            "/chronicle/moments",
            json!(vec![moment; 5001]),
            "its chart does not fit",
        ),
        ("/setup/heat", json!(200), "expected a heat from 0 to 5"),
    ];
    for (pointer, value, complaint) in flaws {
        let refusal = sound
            .with(pointer, value)
            .open()
            .expect_err(pointer)
            .to_string();
        assert!(refusal.contains(complaint), "{pointer}: {refusal}");
    }
}

#[test]
fn a_spoilt_checkpoint_is_named_when_it_is_wanted() {
    let resumed = Session::resume(played(BotKind::Idle, 10).night().clone(), None);
    let spoilt = Forgery::of(&resumed).with("/checkpoints/0/night", json!("AAAA"));
    let refusal = Playback::new(spoilt.open().unwrap(), config(&[]))
        .screen()
        .unwrap_err();
    assert!(
        refusal
            .to_string()
            .starts_with("its checkpoint at wave 0 cannot be opened: it is damaged")
    );
}

#[test]
fn a_knob_nested_past_all_reason_is_refused() {
    let knobs = json!({"knobs": [{"file": "witch", "key": "a.".repeat(1 << 20), "value": 1}]});
    let forgery = Forgery::of(&played(BotKind::Idle, 0)).with("/config", knobs);
    let is_refused = forgery.open().map_or(true, |recording| {
        Playback::new(recording, config(&[])).fault().is_some()
    });
    assert!(is_refused);
}

#[test]
fn fuzz_a_file_with_spoilt_bytes_is_refused_or_is_unharmed() {
    let recording = played(BotKind::Skilled, 700).recording();
    let sound = envelope::seal(&recording).unwrap();
    fuzz(500, |random| {
        // Gzip does not check every byte of its own header.
        if let Ok(opened) = envelope::open::<Recording>(&spoil_bytes(&sound, random)[..]) {
            assert_eq!(opened, recording);
        }
    });
}

#[test]
fn fuzz_a_file_with_forged_fields_is_refused_or_can_be_watched_and_taken_over() {
    let rules = config(&["letters.gap=0.5"]);
    let mut staged = Session::with_setup(Seed(7), rules, arena("wolf*2,boar*2")).unwrap();
    staged.hand_to(Some(BotKind::Skilled));
    let resumed = Session::resume(play_on(staged.clone(), 20).night().clone(), None);
    let sound = [staged, resumed].map(|night| Document::new(Forgery::of(&play_on(night, 310)).0));

    let shipped = config(&[]);
    let [mut refused, mut watched] = [0, 0];
    fuzz(150, |random| {
        let Ok(recording) = Forgery(random.pick(&sound).spoilt(random)).open() else {
            return refused += 1;
        };
        let mut playback = Playback::new(recording, shipped.clone());
        playback.load(1.0, || 0.0);
        if let Ok(mut screen) = playback.screen() {
            playback.seek(&mut screen, 305).ok();
            let taken = play_on(playback.take_over(&screen), 5);
            Forgery::of(&taken).open().unwrap();
            watched += 1;
        }
    });
    assert!(
        refused > 0 && watched > 0,
        "{refused} refused, {watched} watched"
    );
}
