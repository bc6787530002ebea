//! The deck in a running game: stalls, drift, jumps, and what the game does to the track.

use coven_music::{Family, Situation};

use crate::ears::Sound;
use crate::game::Game;
use crate::{SHIPPED, with_only};

fn kicks_alone() -> Game {
    Game::new(&with_only(|name, _| name == "kick"))
}

/// The time of each kick, in seconds.
fn kicks(sound: &Sound) -> Vec<f64> {
    let mut times: Vec<f64> = Vec::new();
    for (index, _) in sound
        .samples
        .iter()
        .enumerate()
        .filter(|(_, sample)| sample.abs() > 0.1)
    {
        let time = index as f64 / sound.rate;
        if times.last().is_none_or(|last| time - last > 0.35) {
            times.push(time);
        }
    }
    times
}

#[test]
fn kicks_are_heard_on_the_beats_of_the_rules() {
    let mut game = kicks_alone();
    let times = kicks(&game.play(7.9));
    assert_eq!(times.len(), 16);
    for (time, beat) in times.into_iter().zip(0..) {
        assert!((time - f64::from(beat) / 2.0).abs() < 0.01, "{time}");
    }
    assert!(game.drift().abs() < 0.02);
}

#[test]
fn latency_sends_the_music_out_that_much_sooner() {
    let mut game = kicks_alone();
    game.deck.set_latency(0.2);
    game.play(10.0);
    let first = kicks(&game.play(2.0)).pop().unwrap();
    assert!((first - 1.8).abs() < 0.015, "{first}");
    assert!(game.drift().abs() < 0.02);
}

#[test]
fn half_a_second_of_stall_leaves_no_gap_and_drops_no_note() {
    let mut game = kicks_alone();
    game.play(2.0);
    game.frame(0.5);
    assert!(game.deck.look_ahead() > 1.0 && game.drift() > 0.7);
    game.play(13.0);
    let times = kicks(&game.heard());
    let gaps = || times.windows(2).map(|pair| pair[1] - pair[0]);
    assert!(
        gaps().all(|gap| (0.49..0.5 / 0.95 + 0.005).contains(&gap)),
        "{times:?}"
    );
    assert!(gaps().any(|gap| gap > 0.52));
    assert!(game.starved == 0 && game.drift().abs() < 0.05);
}

#[test]
fn the_look_ahead_stops_at_two_seconds_and_comes_back_down() {
    let mut game = kicks_alone();
    game.frame(0.5);
    game.frame(1.4);
    assert_eq!((game.deck.look_ahead(), game.starved), (2.0, 0));
    game.play(75.0);
    assert_eq!(game.deck.look_ahead(), 0.6);
}

#[test]
fn clocks_that_run_at_different_rates_stay_together() {
    for skew in [0.98, 1.02] {
        let mut game = kicks_alone();
        game.skew = skew;
        game.play(30.0);
        assert!(game.drift().abs() < 0.1, "{}", game.drift());
    }
}

#[test]
fn the_music_follows_a_jump_either_way_as_soon_as_the_queue_allows() {
    let mut game = kicks_alone();
    for beat in [403.3, 21.0] {
        game.situation.beat = beat;
        game.play(0.7);
        assert!(game.drift().abs() < 0.02);
        assert_eq!(game.deck.block().unwrap().index, beat as u32 / 16);
    }
}

#[test]
fn a_pause_is_silent_and_ends_in_step() {
    let mut game = Game::new(&SHIPPED);
    game.play(2.0);
    game.situation.pace = 0.0;
    assert!(game.play(3.0).between(1.0, 3.0).peak() < 0.001);
    game.situation.pace = 1.0;
    assert!(game.play(1.5).between(1.0, 1.5).decibels() > -25.0);
    assert!(game.drift().abs() < 0.05);
}

#[test]
fn a_freeze_that_empties_the_queue_ends_in_step() {
    let mut game = kicks_alone();
    game.play(2.0);
    game.frame(5.0);
    game.play(0.2);
    assert!(game.drift().abs() < 0.02);
}

#[test]
fn no_join_clicks() {
    // A bass of sines has no treble of its own, so any that is heard is a click.
    let config = with_only(|name, _| name == "sub" || name == "sub_soft");
    let mut game = Game::new(&config);
    game.situation = Situation {
        next_wave_beat: Some(64.0),
        ..Situation::default()
    };
    game.situation.speakers = 12;
    let changes: [fn(&mut Situation); 7] = [
        |now| now.beat += 17.3,
        |now| now.knocked_out = true,
        |now| now.knocked_out = false,
        |now| now.pace = 0.0,
        |now| now.pace = 1.0,
        |now| now.bpm = 140.0,
        |now| now.party_over = true,
    ];
    for change in changes {
        game.play(3.7);
        change(&mut game.situation);
    }
    game.play(5.0);
    let heard = game.heard();
    let treble = heard.above(2500.0).above(2500.0).peak();
    assert!(heard.peak() > 0.05 && treble < 0.001, "{treble}");
}

#[test]
fn a_circle_drops_the_track_an_octave_and_lets_go_in_step() {
    let mut game = Game::new(&with_only(|name, _| name == "sub"));
    game.situation = Situation {
        speakers: 3,
        beat: 64.0,
        ..Situation::default()
    };
    assert_eq!(game.play(1.5).between(0.7, 1.5).strongest_note(18..42), 33);
    game.situation.circle = Some(Family::Bird);
    game.situation.pace = 0.1;
    let slowed = game.play(4.0).between(2.5, 4.0);
    assert_eq!(slowed.strongest_note(18..30), 21);
    assert!(slowed.above(300.0).decibels() > -35.0 && slowed.share_in_key(0) > 0.9);
    game.situation.circle = None;
    game.situation.pace = 1.0;
    game.play(2.5);
    assert!(game.drift().abs() < 0.05, "{}", game.drift());
}

#[test]
fn a_knockout_muffles_the_track_at_once() {
    let mut game = Game::new(&SHIPPED);
    let before = game.play(2.3);
    game.situation.knocked_out = true;
    let after = game.play(3.0).between(0.8, 3.0);
    let treble = |sound: &Sound| sound.above(2500.0).above(2500.0).decibels();
    assert!(treble(&after) < treble(&before) - 25.0);
    assert!(after.decibels() > -28.0);
}

#[test]
fn the_party_winds_down_to_silence() {
    let mut game = Game::new(&SHIPPED);
    game.play(1.0);
    game.situation.party_over = true;
    let ending = game.play(6.0);
    assert!(ending.between(2.0, 3.0).decibels() > -30.0);
    assert!(ending.between(4.3, 6.0).peak() < 0.001);
}

#[test]
fn damage_crackles() {
    let treble = |damage| {
        let mut game = kicks_alone();
        game.situation.damage = damage;
        game.play(4.0).between(2.0, 4.0).above(3000.0).decibels()
    };
    assert!(treble(1.0) > treble(0.0) + 6.0);
}

#[test]
fn a_siege_is_heard_from_the_next_bar_line() {
    let mut game = Game::new(&with_only(|name, _| name == "siren"));
    game.play(0.5);
    game.situation.siege = true;
    let heard = game.play(3.0);
    let [before, after] = [
        heard.between(0.0, 1.45).peak(),
        heard.between(1.5, 1.7).peak(),
    ];
    assert!(before < 0.002 && after > 0.01, "{before}, then {after}");
}

#[test]
fn nonsense_from_the_game_is_still_played() {
    let mut game = Game::new(&SHIPPED);
    for number in [f32::NAN, f32::INFINITY, -1e30, 1e30] {
        game.situation = Situation {
            beat: number.into(),
            bpm: number,
            damage: number,
            wave: u32::MAX,
            step: u8::MAX,
            next_step: u8::MAX,
            next_wave_beat: Some(number.into()),
            ..Situation::default()
        };
        game.deck.set_latency(number);
        assert!(game.play(1.0).peak() < 0.9 && game.deck.heard_beat().is_finite());
    }
}

#[test]
fn her_drop_cuts_the_bass_until_it_lands() {
    let mut game = kicks_alone();
    game.play(1.0);
    game.situation.drop_beat = Some(8.0);
    let heard = game.play(5.0);
    // What was already queued still plays.
    assert!(heard.between(0.9, 2.95).peak() < 0.01);
    assert_eq!(kicks(&heard.between(2.95, 4.9)).len(), 4);
}

#[test]
fn the_hook_plays_for_two_bars_after_her_drop() {
    let mut game = Game::new(&with_only(|name, _| name == "drop_hook"));
    game.situation.drop_beat = Some(4.0);
    let before = game.play(1.9).peak();
    // The rules forget a drop a bar after it lands.
    let first_bar = game.play(2.1).decibels();
    game.situation.drop_beat = None;
    let second_bar = game.play(2.0).between(0.5, 2.0).decibels();
    let after = game.play(6.0).between(4.0, 6.0).decibels();
    assert!(before < 0.002, "{before}");
    assert!(
        first_bar.min(second_bar) > after + 25.0,
        "{first_bar}, {second_bar}, {after}"
    );
    assert!(
        (first_bar - second_bar).abs() < 8.0,
        "{first_bar}, {second_bar}"
    );
}

/// How loud the parts whose names begin with `prefix` are over a phrase, after `change`.
fn loudness_of(prefix: &str, change: impl Fn(&mut Situation)) -> f64 {
    let mut game = Game::new(&with_only(|name, _| name.starts_with(prefix)));
    change(&mut game.situation);
    // A block that has begun is never rearranged.
    game.play(8.0);
    game.play(16.0).peak().into()
}

#[test]
fn each_family_that_she_carries_adds_its_own_voice() {
    for family in Family::ALL {
        let part = format!("voice_{}", serde_json::json!(family).as_str().unwrap());
        let others = Family::ALL.into_iter().filter(|&other| other != family);
        let with = loudness_of(&part, |now| now.voices = [family].into_iter().collect());
        let without = loudness_of(&part, |now| now.voices = others.clone().collect());
        assert!(with > 0.01 && without < 0.002, "{part}: {with}, {without}");
    }
}

#[test]
fn a_duet_sings_only_while_she_has_one() {
    let [with, without] = [true, false].map(|duet| loudness_of("duet_", |now| now.duet = duet));
    assert!(with > 0.01 && without < 0.002, "{with}, {without}");
}

#[test]
fn a_headliner_haunts_its_set_and_then_leads_its_gig() {
    let [unbilled, billed, on] = [
        (None, false),
        (Some(Family::Canid), false),
        (Some(Family::Canid), true),
    ]
    .map(|(headliner, gig)| {
        loudness_of("no part", |now| (now.headliner, now.gig) = (headliner, gig))
    });
    // With every part muted, only its own voice is left.
    assert!(
        unbilled < 0.002 && billed > 0.005 && on > 2.0 * billed,
        "{unbilled}, {billed}, {on}"
    );
}
