//! The chart and the notable moments, and what does and does not change a fingerprint.

use std::fs;

use coven_core::Seed;
use coven_core::config::Overrides;
use coven_rules::{BotKind, Button, Config, Controls, Happening, Night, SavedNight, WitchId};
use coven_session::{Notable, Session};
use serde_json::{Value, json};

use crate::stage::{arena, config, play_frame};
use crate::{NIGHT, play_on, played, stored};

fn numbers(session: &Session, what: Notable) -> Vec<u32> {
    let moments = session.chronicle().moments();
    let of_kind = moments.filter(|moment| moment.what == what);
    of_kind.map(|moment| moment.number).collect()
}

#[test]
fn the_story_has_each_wave_and_one_biggest_posse() {
    assert_eq!(numbers(&NIGHT, Notable::Wave), [1, 2, 3, 4, 5]);
    let chronicle = NIGHT.chronicle();
    let charted = chronicle.chart().iter().map(|reading| reading.posse).max();
    let [biggest] = numbers(&NIGHT, Notable::BiggestPosse)[..] else {
        panic!("expected one biggest posse");
    };
    assert!(Some(biggest) >= charted && charted > Some(0));
    let friend = chronicle.latest(Notable::FirstFriend).unwrap();
    let mut species = NIGHT.night().config().all_species();
    assert!(species.any(|(_, id)| id == friend.subject));
    assert_eq!(stored(&NIGHT).chronicle(), chronicle);
}

#[test]
fn the_story_counts_her_knockouts() {
    let mut session = Session::new(Seed(7), config(&["witch.health.hits=1"]));
    session.hand_to(Some(BotKind::Novice));
    while session.night().witch(WitchId::FIRST).knockouts < 2 {
        assert!(!coven_session::is_overdue(session.night()));
        session.step();
    }
    assert_eq!(numbers(&session, Notable::Knockout), [1, 2]);
}

#[test]
fn a_lost_night_is_charted_to_its_last_speaker_and_no_further() {
    let mut session = played(BotKind::Idle, 0);
    while !session.night().party().is_over() {
        session.step();
    }
    let end = session.night().clock().steps();
    let session = play_on(session, 700);

    let chart = session.chronicle().chart();
    assert_eq!(chart.len() as u64, end.div_ceil(300) + 1);
    assert_eq!(chart.iter().map(|reading| reading.speakers).max(), Some(12));
    assert_eq!(
        chart.last().map(|last| (last.step, last.speakers)),
        Some((end, 0))
    );
    assert_eq!(numbers(&session, Notable::SpeakerLost).len(), 12);
    assert!(!numbers(&session, Notable::SoundsystemLost).is_empty());
    assert_eq!(
        session.chronicle().latest(Notable::PartyOver).unwrap().step,
        end
    );

    let waves = stored(&session)
        .checkpoints()
        .iter()
        .map(|one| one.wave())
        .collect::<Vec<_>>();
    let fifths = (5..=session.night().party().wave()).step_by(5);
    assert_eq!(waves, Vec::from_iter(fifths));
}

/// Five short waves, each with a headliner that takes `letters`.
fn festival(bot: BotKind, letters: u32, is_done: fn(&Night) -> bool) -> Session {
    let letters = format!("headliners.letters={:?}", [letters; 5]);
    let settings = [
        "party.waves.dawn=5",
        "party.speaker.health=1000000000",
        "witch.health.hits=12",
        "drop.cost=4",
        &letters,
    ];
    let mut session = Session::new(Seed(7), config(&settings));
    session.hand_to(Some(bot));
    while !is_done(session.night()) && !coven_session::is_overdue(session.night()) {
        session.step();
    }
    session
}

#[test]
fn the_story_has_each_headliner_and_her_first_drop() {
    let won = festival(BotKind::Skilled, 8, |night| {
        night.party().dawn_at().is_some()
    });
    assert_eq!(numbers(&won, Notable::HeadlinerOn), [1, 2, 3, 4, 5]);
    let count = won.night().headliners_won() as u32;
    assert_eq!(
        numbers(&won, Notable::HeadlinerWon),
        Vec::from_iter(1..=count)
    );
    assert_eq!(
        numbers(&won, Notable::HeadlinerLeft).len() as u32,
        5 - count
    );
    assert!(won.night().summary().drops > 1);
    assert_eq!(numbers(&won, Notable::FirstDrop).len(), 1);
    assert_eq!(stored(&won).chronicle(), won.chronicle());

    let lost = festival(BotKind::Idle, 10_000, |night| night.party().wave() == 2);
    let subjects = |what| {
        let of_kind = lost.chronicle().moments().filter(move |it| it.what == what);
        of_kind.map(|it| &it.subject).collect::<Vec<_>>()
    };
    assert_eq!(
        subjects(Notable::HeadlinerLeft),
        subjects(Notable::HeadlinerOn)[..1]
    );
}

#[test]
fn a_duet_is_told_once_however_often_it_forms() {
    let rules = config(&[]);
    let (duet, id) = rules.all_duets().next().unwrap();
    let [one, other] = rules.singers(duet).map(|it| rules.species_id(it));
    let setup = arena(&format!("{one}@2:following,{other}@2:following,snail@0"));
    let mut session = Session::with_setup(Seed(7), rules.clone(), setup).unwrap();
    // She sets one down and takes it up again, three times.
    let mut formed = 0;
    for _ in 0..6 {
        play_frame(
            &mut session,
            1.0 / 60.0,
            Controls::default().pressing(Button::Sigil),
        );
        let events = session.night().events().iter();
        formed += events
            .filter(|it| matches!(it.what, Happening::DuetFormed { .. }))
            .count();
    }
    let told = session
        .chronicle()
        .moments()
        .filter(|it| it.what == Notable::Duet);
    assert_eq!(
        (formed, told.map(|it| it.subject.as_str()).collect()),
        (3, vec![id])
    );
}

#[test]
fn a_soundsystem_that_her_drop_relights_is_told() {
    let rules = config(&["party.soundsystem.health=1", "drop.cost=1"]);
    let mut session = Session::new(Seed(7), rules.clone());
    session.hand_to(Some(BotKind::Idle));
    while session
        .chronicle()
        .latest(Notable::SoundsystemLost)
        .is_none()
    {
        session.step();
    }
    let night = session.night();
    let rubble = night
        .party()
        .soundsystems()
        .iter()
        .find(|it| it.has_fallen())
        .unwrap();
    let (mut saved, beat) = (json!(SavedNight::of(night)), night.clock().beat());
    saved["night"]["witches"][0]["flight"] = "aloft".into();
    saved["night"]["witches"][0]["hype"] =
        json!({"drop": {"called": 0, "lands": beat, "place": rubble.place}});
    let night = serde_json::from_value::<SavedNight>(saved)
        .unwrap()
        .resume_with(rules);
    let session = play_on(
        Session::resume(night.unwrap().night, Some(session.recording())),
        1,
    );
    let [lost, relit] =
        [Notable::SoundsystemLost, Notable::Relit].map(|it| session.chronicle().latest(it));
    assert_eq!(relit.unwrap().subject, lost.unwrap().subject);
}

/// As JSON, with every object's keys in reverse order and every note rewritten.
fn reworded(value: &Value) -> String {
    match value {
        Value::Object(members) => {
            let members = members
                .iter()
                .rev()
                .map(|(key, member)| match key.as_str() {
                    "$schema" | "note" | "text" => format!("{key:?}: \"reworded\""),
                    _ => format!("{key:?}: {}", reworded(member)),
                });
            format!("{{{}}}", Vec::from_iter(members).join(",\n"))
        }
        Value::Array(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(reworded)).join(","))
        }
        plain => plain.to_string(),
    }
}

#[test]
fn editing_a_config_note_or_reordering_keys_changes_no_fingerprint() {
    let mut overrides = Overrides::default();
    let mut notes = 0;
    for file in Config::FILES {
        let shipped = fs::read(format!("config/{}.json", file.name)).unwrap();
        let edited = reworded(&serde_json::from_slice(&shipped).unwrap());
        notes += edited.matches("reworded").count() - 1;
        overrides.add_file(file.name, edited.as_bytes()).unwrap();
    }
    assert!(notes > 0, "a note must be edited to prove anything");

    let mut edited = Session::new(Seed(7), Config::load(&overrides).unwrap().into());
    edited.hand_to(Some(BotKind::Skilled));
    let [edited, shipped] = [play_on(edited, 4000), played(BotKind::Skilled, 4000)];
    assert_eq!(
        edited.night().part_fingerprints(),
        shipped.night().part_fingerprints()
    );
    stored(&shipped).replay(&overrides).unwrap();
}

#[test]
fn the_highlights_are_the_best_of_each_kind_in_order() {
    let mut session = played(BotKind::Idle, 0);
    while !session.night().party().is_over() {
        session.step();
    }
    let kinds = |most| {
        let best = session.chronicle().highlights(most);
        assert!(best.iter().is_sorted_by_key(|it| it.step));
        best.iter()
            .map(|it| (it.what, it.number))
            .collect::<Vec<_>>()
    };
    assert_eq!(kinds(1), [(Notable::PartyOver, 0)]);
    let all = kinds(100);
    assert_eq!(all[0], (Notable::Wave, 1));
    assert!(all.contains(&(Notable::SpeakerLost, 11)));
    assert_eq!(all.last(), Some(&(Notable::PartyOver, 0)));
    assert!(
        !kinds(all.len() - 1).contains(&all[0]),
        "a wave is the least worth telling"
    );
}
