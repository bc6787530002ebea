//! What was stored before the night had gifts, drops and headliners, under the rules that it has now.

use std::collections::BTreeSet;
use std::fs;

use coven_rules::{Bot, Button, Controls, Happening, RULES_VERSION, SavedNight, Side, WitchId};
use coven_saves::night::{self, NightFile, Opened};
use coven_saves::recordings::{LIST, List, name_of};
use coven_session::{Notable, Playback, Recording, ReplayError};
use coven_storage::backend::{Folder, Memory};
use coven_storage::envelope::{self, Unpacked};
use coven_storage::{Store, Stored};
use serde_json::{Value, json};

use crate::fixtures::files;
use crate::*;

const RELEASE: &str = "tests/fixtures/releases/9677b1c";

/// Whatever the tuning, home stands and a headliner is soon won.
const SURE_TO_WIN: [&str; 3] = [
    r#"difficulty.standard={"hostile_damage": 0.25, "letters": 0.25}"#,
    "headliners.letters=[5,5,5,5,5]",
    "witch.health.hits=12",
];

fn body_of(path: &Path) -> Value {
    let file = Unpacked::read(fs::File::open(path).unwrap(), NightFile::LIMIT);
    file.unwrap().body().unwrap()
}

/// The skilled bot's night of seed 3 under that release, less than a beat before the next wave.
fn late_save(wave: u32) -> PathBuf {
    project(&format!(
        "tests/fixtures/stored/saved-night-1-wave-{wave}.coven"
    ))
}

fn resumed(path: &Path, config: Arc<Config>) -> Opened {
    let file: NightFile = envelope::open(fs::File::open(path).unwrap()).unwrap();
    file.resume(config).unwrap()
}

fn assert_saves_whole(night: &Night) {
    let again = SavedNight::of(night).resume_with(night.config().clone());
    assert_eq!(
        again.unwrap().night.part_fingerprints(),
        night.part_fingerprints()
    );
}

#[test]
fn every_earlier_save_keeps_its_island_animals_stack_and_wave() {
    let saves = files("tests/fixtures/stored/saved-night-[123]*.coven").into_iter();
    for path in saves.chain([project(RELEASE).join("night.coven")]) {
        let (before, opened) = (&body_of(&path)["night"]["night"], resumed(&path, shipped()));
        let (night, name) = (opened.session.night(), path.display());
        assert!(
            opened.has_earlier_rules && opened.dropped.is_empty(),
            "{name}"
        );
        // By way of text, as in a file, which holds no more of a number's digits than it needs.
        let text = serde_json::to_string(&SavedNight::of(night)).unwrap();
        let after = &serde_json::from_str::<Value>(&text).unwrap()["night"];
        for part in [
            "/island",
            "/party/wave",
            "/party/soundsystems",
            "/witches/0/stack",
            "/witches/0/body",
        ] {
            assert!(
                after.pointer(part) == before.pointer(part),
                "{part} of {name}"
            );
        }
        let animals = |night: &Value| -> BTreeSet<String> {
            let lists =
                ["stirring", "resting"].map(|list| night["creatures"][list].as_array().unwrap());
            let facts =
                |it: &Value| json!([it["id"], it["species"], it["level"], it["side"], it["body"]]);
            lists
                .into_iter()
                .flatten()
                .map(|it| facts(it).to_string())
                .collect()
        };
        assert!(animals(after) == animals(before), "the animals of {name}");
        assert_saves_whole(night);
    }
}

#[test]
fn she_has_her_gifts_her_residents_and_a_headliner_before_the_first_step() {
    let session = resumed(&late_save(29), shipped()).session;
    let night = session.night();
    assert!(night.headliner().is_some() && night.events().is_empty());
    assert!(!night.witches()[0].gifts.held.is_empty());
    assert!(night.gates().count() > 1, "her guards have moved in");
    assert_eq!(night.slots(), Night::new(Seed(1), shipped()).slots() + 4);
}

#[test]
fn an_earlier_save_plays_to_dawn_from_any_wave() {
    // At wave 30 she had only to hold out, and that is all that she is asked.
    let early = project(RELEASE).join("night.coven");
    for (path, has_finale) in [(early, true), (late_save(29), true), (late_save(30), false)] {
        let mut session = resumed(&path, config(&SURE_TO_WIN)).session;
        session.hand_to(Some(BotKind::Skilled));
        let mut has_had_finale = false;
        while session.night().party().dawn_at().is_none() {
            assert!(
                !coven_session::is_overdue(session.night()),
                "{}",
                path.display()
            );
            session.step();
            has_had_finale |= session
                .night()
                .party()
                .gig()
                .is_some_and(|gig| gig.is_finale);
        }
        assert_eq!(
            (session.night().party().wave(), has_had_finale),
            (31, has_finale)
        );
        assert!(session.chronicle().latest(Notable::Dawn).is_some());
        assert_saves_whole(session.night());
    }
}

#[test]
fn a_save_from_after_dawn_plays_on_with_no_headliner() {
    let mut file = body_of(&late_save(30));
    let party = &mut file["night"]["night"]["party"];
    (party["wave"], party["dawn_at"]) = (31.into(), 1380.into());
    let mut session = reopened(file, config(&SURE_TO_WIN)).session;
    let dawn = session.night().party().dawn_at();
    session.hand_to(Some(BotKind::Skilled));
    while session.night().party().wave() < 33 {
        assert!(session.night().headliner().is_none());
        session.step();
    }
    assert!(dawn.is_some() && session.night().party().dawn_at() == dawn);
}

#[test]
fn a_stack_longer_than_her_slots_loses_nobody() {
    let rules = config(&["leash.slots=1"]);
    let mut file = body_of(&late_save(29));
    // As if it had been saved in the first set, when she has fewest.
    file["night"]["night"]["party"]["wave"] = 1.into();
    let mut night = reopened(file, rules).session.night().clone();
    let stack = night.witches()[0].stack.clone();
    assert!(
        stack.len() > night.slots() + 1,
        "the stack must be long to prove anything"
    );

    // Each comes to the top in its turn, and there gives its gift.
    let mut gifts = BTreeSet::new();
    for _ in &stack {
        night.step(&[Controls::default()
            .pressing(Button::Cycle)
            .pressing(Button::Truce)]);
        (0..40).for_each(|_| night.step(&[Controls::default().pressing(Button::Truce)]));
        gifts.extend(
            night.witches()[0]
                .gifts
                .held
                .iter()
                .map(|it| format!("{it:?}")),
        );
    }
    assert_eq!(night.witches()[0].stack, stack);
    assert!(gifts.len() > 1);

    let (mut bot, mut posted) = (Bot::new(BotKind::Skilled, WitchId::FIRST), Vec::new());
    for _ in 0..3600 {
        night.step(&[bot.play(&night)]);
        for event in night.events() {
            if let Happening::Posted { animal, .. } = event.what {
                assert!(matches!(animal.side, Side::Leashed(_)));
                posted.push(animal.id);
            }
        }
    }
    let is_hers = |animal| night.witches()[0].stack.contains(animal) || posted.contains(animal);
    assert!(stack.iter().all(is_hers));
    assert_saves_whole(&night);
}

/// Opens the body of a saved night of the first version.
fn reopened(mut body: Value, config: Arc<Config>) -> Opened {
    for upgrade in NightFile::UPGRADES {
        upgrade(body.as_object_mut().unwrap());
    }
    serde_json::from_value::<NightFile>(body)
        .unwrap()
        .resume(config)
        .unwrap()
}

#[test]
fn a_save_whose_mod_sets_a_retired_key_keeps_the_rest_of_it_and_says_so_once() {
    let mut body = body_of(&project(RELEASE).join("night.coven"));
    body["night"]["config"] = json!({
        "files": {"leash": {"load": {"drag": 0.1}, "length": 9}},
        "knobs": [{"file": "party", "key": "waves.pulse_speed", "value": 5}],
    });
    let own: Overrides = serde_json::from_value(body["night"]["config"].clone()).unwrap();
    let opened = reopened(body, Config::load(&own).unwrap().into());
    assert_eq!(
        (opened.dropped, opened.session.night().config().leash.length),
        (vec![], 9.0)
    );
    let keys: Vec<_> = opened
        .retired
        .iter()
        .flat_map(|it| it.split(':').next())
        .collect();
    assert_eq!(
        keys,
        ["Skipped leash.load", "Skipped party.waves.pulse_speed"]
    );

    let mut store = Store::new(Memory::default());
    store.begin_writing();
    store.save("night", &NightFile::of(&opened.session, opened.about));
    let own = |saved: &SavedNight| Config::load(saved.overrides()).unwrap().into();
    let again = night::open(&mut store, "night", own).unwrap();
    assert!(again.retired.is_empty() && again.dropped.is_empty() && !again.has_earlier_rules);
    assert_eq!(again.session.night().config().leash.length, 9.0);
}

#[test]
fn an_earlier_recording_keeps_its_bytes_its_star_and_its_chart() {
    let mut store = Store::new(Folder::new(project(RELEASE)));
    let list: List = store.load(LIST, Ok).unwrap();
    assert_eq!(list.nights().iter().filter(|it| it.is_starred).count(), 1);
    for entry in list.nights() {
        let (name, path) = (name_of(entry.id), project(RELEASE).join(name_of(entry.id)));
        assert!(
            store.load_bytes::<Recording>(&name) == fs::read(&path).ok(),
            "{name}"
        );
        let recording: Recording = store.load(&name, Ok).unwrap();
        assert!(
            json!(recording.chronicle()) == body_of(&path)["chronicle"],
            "{name}"
        );
        assert!(entry.rules == recording.rules() && entry.rules < RULES_VERSION);
    }
    assert_eq!(store.load_bytes::<Recording>(LIST), None);
}

#[test]
fn each_checkpoint_of_an_earlier_recording_is_shown_and_can_be_taken_over() {
    let stored = files("tests/fixtures/stored/recording-[123]*.coven").into_iter();
    let mut seen = 0;
    for path in stored.chain(files(&format!("{RELEASE}/recordings/*.coven"))) {
        let recording: Recording = envelope::open(fs::File::open(&path).unwrap()).unwrap();
        let saved = recording
            .checkpoints()
            .iter()
            .map(|it| (it.step(), it.wave()));
        let mut stops: Vec<_> = saved.collect();
        seen += stops.len();
        stops.extend(stops.is_empty().then_some((0, 0)));
        let playback = Playback::new(recording, shipped());
        assert_eq!(playback.fault(), Some(&ReplayError::OtherRules(1)));
        let mut screen = playback.screen().unwrap();
        for (step, wave) in stops {
            playback.seek(&mut screen, step + 7).unwrap();
            playback.frame(&mut screen, 0.1, 1.0);
            let shown = screen.night().summary();
            assert_eq!(
                (shown.steps, shown.wave),
                (step, wave),
                "{}",
                path.display()
            );

            let mut taken = playback.take_over(&screen);
            taken.hand_to(Some(BotKind::Skilled));
            (0..400).for_each(|_| taken.step());
            let replayed = taken.recording().replay(&Overrides::default());
            assert_eq!(replayed.unwrap().summary(), taken.night().summary());
        }
    }
    assert!(seen >= 5, "only {seen} checkpoints");
}
