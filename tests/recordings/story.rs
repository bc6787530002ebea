//! The chart and the notable moments, and what does and does not change a fingerprint.

use std::fs;

use coven_core::Seed;
use coven_core::config::Overrides;
use coven_rules::{BotKind, Config, WitchId};
use coven_session::{Notable, Session};
use serde_json::Value;

use crate::{NIGHT, play_on, played, stored};

fn numbers(session: &Session, what: Notable) -> Vec<u32> {
    let moments = session.chronicle().moments();
    let of_kind = moments.filter(|moment| moment.what == what);
    of_kind.map(|moment| moment.number).collect()
}

#[test]
fn the_story_has_each_wave_and_knockout_and_one_biggest_posse() {
    assert_eq!(numbers(&NIGHT, Notable::Wave), [1, 2, 3, 4, 5]);
    let knockouts = NIGHT.night().witch(WitchId::FIRST).knockouts;
    assert!(knockouts > 0, "the novice must fall to prove anything");
    assert_eq!(
        numbers(&NIGHT, Notable::Knockout),
        Vec::from_iter(1..=knockouts)
    );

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
    let best = session.chronicle().highlights(3);
    let kinds: Vec<_> = best.iter().map(|it| (it.what, it.number)).collect();
    assert_eq!(
        kinds,
        [
            (Notable::SoundsystemLost, 0),
            (Notable::SpeakerLost, 11),
            (Notable::PartyOver, 0)
        ]
    );
}
