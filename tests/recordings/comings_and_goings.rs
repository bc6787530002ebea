//! A night with late arrivals, leavers and pings is replayed, sought and taken over exactly.

use std::sync::LazyLock;

use coven_core::{Fingerprint, Seed};
use coven_rules::{Announcement, BotKind, Presence, SavedNight, Spell, WitchId};
use coven_session::{Journal, Playback, Session};
use serde_json::{Value, json};

use crate::stage::{config, overrides};
use crate::{Forgery, play_on, stored};

const ISLAND: [&str; 2] = ["island.radius=2.5", "coven.away=5"];
const LAST: u64 = 2000;
/// Each side of every change in the roster.
const MOMENTS: [u64; 10] = [0, 600, 601, 750, 751, 1000, 1201, 1500, 1501, LAST];

/// The night as it stood at each of those, and at its end.
static STAGES: LazyLock<Vec<Session>> = LazyLock::new(|| {
    let mut session = Session::new(Seed(7), config(&ISLAND));
    WitchId::all().for_each(|witch| session.hand(witch, Some(BotKind::Skilled)));
    let stage_at = |step| {
        while step_of(&session) < step {
            announce_what_is_due(&mut session);
            session.step();
        }
        session.clone()
    };
    MOMENTS.map(stage_at).into()
});

fn announce_what_is_due(session: &mut Session) {
    let witch = |index| WitchId::all().nth(index).unwrap();
    let (east, south) = (40, -7);
    match step_of(session) {
        600 | 1500 => _ = session.seat(Spell::Bomb, json!({"wears": {"hat": "tall"}}), &[]),
        750 => (0..2).for_each(|_| _ = session.seat(Spell::Totem, Value::Null, &[])),
        800 | 1999 => session.announce(Announcement::Pings {
            witch: witch(1),
            east,
            south,
        }),
        900 => session.announce(Announcement::GoesAway { witch: witch(0) }),
        1200 => session.announce(Announcement::Leaves { witch: witch(2) }),
        _ => {}
    }
}

fn step_of(session: &Session) -> u64 {
    session.night().clock().steps()
}

fn print_of(session: &Session) -> (u64, Fingerprint) {
    (step_of(session), session.night().fingerprint())
}

fn whole() -> &'static Session {
    STAGES.last().unwrap()
}

fn loaded() -> Playback {
    let mut playback = Playback::new(stored(whole()), config(&ISLAND));
    let mut now = 0.0;
    while playback.is_loading() {
        playback.load(0.01, || {
            now += 0.0002;
            now
        });
    }
    playback
}

fn assert_replays(session: &Session) {
    let replayed = stored(session).replay(&overrides(&[])).unwrap();
    assert_eq!(replayed.summary(), session.night().summary());
}

#[test]
fn it_replays_from_its_file_at_every_stage() {
    let witches = whole().night().witches().iter();
    let presences: Vec<_> = witches.map(|witch| witch.presence).collect();
    assert_eq!(
        presences,
        [
            Presence::Here,
            Presence::Here,
            Presence::Gone,
            Presence::Here
        ]
    );
    STAGES.iter().for_each(assert_replays);
}

#[test]
fn seeking_either_way_and_watching_give_the_night_that_was_played() {
    let playback = loaded();
    let mut screen = playback.screen().unwrap();
    for stage in STAGES.iter().rev().chain(&*STAGES) {
        playback.seek(&mut screen, step_of(stage)).unwrap();
        assert_eq!(print_of(&screen), print_of(stage));
    }
    playback.seek(&mut screen, 0).unwrap();
    (0..30).for_each(|_| playback.frame(&mut screen, 0.1, 16.0));
    assert_eq!(print_of(&screen), print_of(whole()));
}

#[test]
fn it_is_taken_over_before_or_after_any_arrival() {
    let playback = loaded();
    let mut screen = playback.screen().unwrap();
    for stage in STAGES.iter() {
        playback.seek(&mut screen, step_of(stage)).unwrap();
        let mut taken = play_on(playback.take_over(&screen), 10);
        assert_eq!(stored(&taken).witches(), stage.night().witches().len());
        taken.seat(Spell::Evolve, Value::Null, &[]);
        assert_replays(&play_on(taken, 10));
    }
}

#[test]
fn a_journal_brings_any_save_up_to_date() {
    for saved in &STAGES[1..] {
        let journal = json!(whole().journal_from(step_of(saved)).unwrap());
        let journal: Journal = serde_json::from_value(journal).unwrap();
        let night = SavedNight::of(saved.night()).resume_with(config(&ISLAND));
        let mut resumed = Session::resume(night.unwrap().night, Some(stored(saved)));
        resumed.catch_up(&journal);
        *resumed.label_mut() = whole().label().clone();
        assert_eq!(print_of(&resumed), print_of(whole()));
        assert!(resumed.recording() == whole().recording());
    }
}

#[test]
fn a_recording_that_starts_midway_keeps_its_roster() {
    let mut resumed = play_on(Session::resume(STAGES[2].night().clone(), None), 5);
    resumed.seat(Spell::Speed, Value::Null, &[]);
    let resumed = play_on(resumed, 300);
    assert_eq!(stored(&resumed).witches(), 3);
    assert_replays(&resumed);
}

#[test]
fn comings_and_goings_that_do_not_fit_the_inputs_are_refused() {
    let sound = Forgery::of(whole());
    for (pointer, value, refusal) in [
        ("/announced/0/0", json!(LAST), "do not fit its inputs"),
        ("/announced", json!([]), "not those of its witches"),
    ] {
        let found = sound.with(pointer, value).open().unwrap_err().to_string();
        assert!(found.contains(refusal), "{found}");
    }
}
