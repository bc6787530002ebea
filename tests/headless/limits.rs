//! The rules stop where the readers do, so that whatever is played can be stored and read again.

use coven_core::Seed;
use coven_core::config::Overrides;
use coven_music::{SetList, Situation};
use coven_rules::{
    Button, Config, Controls, Difficulty, Heat, Night, SavedNight, Setup, WitchSetup,
};
use coven_session::{Recording, Session};
use coven_storage::envelope::{self, SIZE_LIMIT};
use glam::Vec2;
use serde::Serialize;
use serde_json::{Value, json};

const MOST_CREATURES: usize = 50_000;

/// An island that would hold 90,000, and grows at every wave.
fn crowded() -> Night {
    let config = crate::stage::config(&[
        "island.radius=12",
        r#"creatures.population={"babies": 20, "growth": 1, "yardstick": [60, 60]}"#,
        r#"creatures.classes={"light": {"most": 60}, "medium": {"most": 60}, "strong": {"most": 60}}"#,
        "difficulty.fierce.population=2",
        "party.boot.seconds=31",
        "party.waves.gap=[8, 8]",
        "party.siege.gatecrashers.from_wave=0",
    ]);
    let setup = Setup {
        difficulty: Difficulty::Fierce,
        heat: Heat::try_from(5).unwrap(),
        ..Setup::default()
    };
    Night::with_setup(Seed(1), config, setup).unwrap()
}

fn islet(settings: &[&str], setup: Setup) -> Night {
    let config = crate::stage::config(&[&["island.radius=1.5"], settings].concat());
    Night::with_setup(Seed(1), config, setup).unwrap()
}

/// `night` as it would be had its save been otherwise.
fn altered(night: &Night, alter: impl FnOnce(&mut Value)) -> Night {
    let mut saved = json!(SavedNight::of(night));
    alter(&mut saved["night"]);
    let saved: SavedNight = serde_json::from_value(saved).unwrap();
    saved.resume_with(night.config().clone()).unwrap().night
}

#[track_caller]
fn assert_resumes(night: &Night) {
    let resumed = SavedNight::of(night).resume_with(night.config().clone());
    assert_eq!(resumed.unwrap().night.fingerprint(), night.fingerprint());
}

fn stored(recording: &Recording) -> Recording {
    envelope::open(&envelope::seal(recording).unwrap()[..]).unwrap()
}

fn bytes(value: &impl Serialize) -> usize {
    serde_json::to_vec(value).unwrap().len()
}

#[test]
fn the_population_stops_at_the_limit_and_that_night_resumes() {
    let mut night = crowded();
    assert_eq!(night.creatures().len(), MOST_CREATURES);
    let circles = night.island().areas().iter().flat_map(|area| area.circle);
    assert_eq!(night.legends().len(), circles.count());
    night.step(&[Controls::default().flying(Vec2::X)]);
    while night.party().wave() < 2 {
        night.step(&[Controls::default()]);
        assert!(night.creatures().len() <= MOST_CREATURES);
    }
    let recording = stored(&Session::resume(night.clone(), None).recording());
    let opened = recording.opening(night.config().clone()).unwrap();
    assert_eq!(opened.fingerprint(), night.fingerprint());
}

#[test]
fn slime_and_shots_stop_at_their_limits() {
    let mut night = islet(
        &[],
        crate::stage::arena("snail*9@2,raven*9@2:enraged,spider*9@2:enraged"),
    );
    while night.slime().is_empty() || night.missiles().is_empty() {
        night.step(&[Controls::default()]);
        assert!(night.clock().seconds() < 60.0, "there must be both to copy");
    }
    let mut night = altered(&night, |night| {
        let far_off = json!([300.0, 300.0]);
        night["slime"][0]["patch"]["centre"] = far_off.clone();
        night["missiles"][0]["body"] = json!({"place": far_off, "was": far_off});
        for list in ["slime", "missiles"] {
            night[list][0]["left"] = json!(100.0);
            night[list] = vec![night[list][0].clone(); 20_000].into();
        }
    });
    (0..300).for_each(|_| night.step(&[Controls::default()]));
    assert_eq!(
        (night.slime().len(), night.missiles().len()),
        (20_000, 20_000)
    );
    assert_resumes(&night);
}

#[test]
fn totems_and_owed_throws_stop_at_their_limits() {
    let setup = Setup {
        witches: vec![WitchSetup {
            spell: "totem".parse().unwrap(),
            buffs: vec!["flood".into()],
        }],
        ..crate::stage::arena("fox@0:happy")
    };
    let settings = [
        r#"spells.totem={"seconds": 120}"#,
        r#"buffs.flood={"name": "", "text": "", "adds": {"echo": 32, "flutter": 32}}"#,
        "letters.gap=0.05",
        r#"letters.tricks={"echo_delay": 5, "flutter_delay": 2}"#,
    ];
    let mut night = islet(&settings, setup);
    let throwing = Controls::default().pressing(Button::Throw);
    (0..900).for_each(|_| night.step(&[throwing]));
    assert_resumes(&night);

    let mut night = altered(&night, |night| {
        let totem = json!({"reach": {"centre": [0, 0], "radius": 1}, "left": 100});
        night["totems"] = vec![totem; 1000].into();
        night["witches"][0]["hype"]["level"] = 100.into();
    });
    night.step(&[Controls::default().pressing(Button::Spell)]);
    (0..240).for_each(|_| night.step(&[]));
    assert_eq!(night.totems().len(), 1000);
    assert_eq!(
        night.totems()[999].reach.centre,
        night.witches()[0].body.place
    );
    assert_resumes(&night);
}

#[test]
fn the_last_wave_lands_again_and_again() {
    let mut night = islet(&["party.siege.most=1"], Setup::default());
    night.step(&[Controls::default().flying(Vec2::X)]);
    let mut night = altered(&night, |night| night["party"]["wave"] = json!(10_000));
    let first = night.party().next_wave_beat();
    while night.party().next_wave_beat() == first {
        night.step(&[Controls::default()]);
    }
    assert_eq!(night.party().wave(), 10_000);
    assert_resumes(&night);
}

#[test]
fn a_night_that_is_resumed_after_a_month_is_still_recorded() {
    const MONTH: u64 = 30 * 24 * 3600 * 60 + 7;
    let night = islet(&[], Setup::default());
    let night = altered(&night, |night| night["clock"]["steps"] = json!(MONTH));
    let mut session = Session::resume(night, None);
    (0..400).for_each(|_| session.step());
    let replayed = stored(&session.recording()).replay(&Overrides::default());
    assert_eq!(replayed.unwrap().clock().steps(), MONTH + 400);
}

/// A recording of 2,000 steps, with a checkpoint of 4 MiB at every hundredth.
fn bloated() -> Recording {
    let mut session = Session::resume(islet(&[], Setup::default()), None);
    (0..2000).for_each(|_| session.step());
    let mut recording = json!(session.recording());
    let checkpoint = |step| json!({"step": step, "wave": 0, "night": "A".repeat(4 << 20)});
    recording["checkpoints"] = (0..2000).step_by(100).map(checkpoint).collect();
    serde_json::from_value(recording).unwrap()
}

fn checkpoint_steps(recording: &Recording) -> Vec<u64> {
    recording.checkpoints().iter().map(|it| it.step()).collect()
}

#[test]
fn a_recording_leaves_out_checkpoints_rather_than_be_too_large() {
    let alone = stored(&bloated());
    let steps = checkpoint_steps(&alone);
    assert_eq!((steps.len(), steps[0]), (7, 0));
    assert!(
        steps.windows(2).all(|pair| pair[1] - pair[0] <= 400),
        "{steps:?}"
    );

    let night = "n".repeat(18 << 20);
    let beside = alone.fitted_beside(&night);
    assert_eq!(beside.checkpoints().len(), 3);
    assert!(bytes(&(&night, &beside)) <= SIZE_LIMIT);

    let least = beside.fitted_beside(&"n".repeat(SIZE_LIMIT));
    assert_eq!(
        checkpoint_steps(&least),
        [0],
        "its inputs start from that one"
    );
}

/// The widest that each thing can be written, times the most that there can be.
#[test]
fn the_largest_night_fits_its_file() {
    let (n, id, name) = (
        -0.000_012_345_678_f64,
        json!([49_999, 100_000_000]),
        "n".repeat(64),
    );
    let (p, side) = (
        json!([n, n]),
        json!({"leashed": {"witch": 0, "post": [n, n], "travelling": true}}),
    );
    let body = json!({"place": p, "was": p, "velocity": p});
    let creature = json!({
        "id": id, "species": name, "level": "legend", "side": side, "home": 1999, "body": body,
        "activity": {"winding_up": {"left": n, "seconds": n, "aim": p}}, "facing": p, "health": n,
        "haunt": {"centre": p, "range": p}, "affection": n, "altitude": n, "berries": 100_000_000,
        "signature": {"is_under_way": true, "touched": u64::MAX, "cooldown": n, "lasting": n, "dives": 255},
        "is_dormant": true, "provoked": n, "sidestepped": n, "route": {"goal": p, "via": p},
        "pack": {"tactic": "surround", "slot": p, "drift": p, "cuts_off": true}, "is_jostled": true,
        "target": {"creature": id}, "knockback": p, "slowed": {"factor": n, "left": n},
        "in_combat": n, "smitten": n, "cooldown": n,
    });
    let blow = json!({
        "attacker": {"id": id, "species": name, "side": side},
        "delivery": {"beam": {"width": n, "seconds": n, "tick": n, "sweep": n}}, "damage": n,
        "battering": n, "is_charge": true, "knockback": n, "slow": {"factor": n, "seconds": n},
    });
    let missile = json!({"body": body, "blow": blow, "left": n, "flight": n});
    let slime = json!({"patch": {"centre": p, "radius": n}, "left": n, "blow": blow});
    let lists = [
        ("/creatures/stirring", creature, MOST_CREATURES),
        ("/missiles", missile, 20_000),
        ("/slime", slime, 20_000),
        ("/witches/0/stack", id, MOST_CREATURES),
        ("/witches/0/throw/owed", json!([n, p]), 200_000),
    ];
    let mut saved = json!(SavedNight::of(&islet(
        &["island.radius=12"],
        Setup::default()
    )));
    // Letters, totems and the like come to far less than another such island.
    let mut most = 2 * bytes(&saved) + 2 * Overrides::MOST_BYTES;
    for (list, widest, count) in lists {
        most += (bytes(&widest) + 1) * count;
        *saved["night"].pointer_mut(list).unwrap() = json!([widest]);
    }
    serde_json::from_value::<SavedNight>(saved).expect("those are written as a save has them");

    let mut set_list = SetList::default();
    for beat in 0..200_000 {
        set_list.note(&Situation {
            beat: f64::from(beat) * 1.234_567_890_123,
            siege: beat % 2 == 0,
            ..Situation::default()
        });
    }
    most += bytes(&set_list) + SIZE_LIMIT;
    assert!(most < SavedNight::FILE_LIMIT, "{} MiB", most >> 20);
}

#[test]
fn config_that_would_swell_a_save_is_refused() {
    let refusal = |setting: String| {
        Config::load(&crate::stage::overrides(&[&setting]))
            .unwrap_err()
            .to_string()
    };
    let long_id = refusal(format!(
        r#"buffs.{}={{"name": "", "text": ""}}"#,
        "b".repeat(65)
    ));
    assert!(
        long_id.ends_with("expected an id of at most 64 bytes"),
        "{long_id}"
    );
    assert_eq!(
        refusal(format!("species.fox.name={}", "x".repeat(2 << 20))),
        "the changes to species.json come to more than the limit of 2 MiB"
    );
}
