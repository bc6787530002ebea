//! What is played and shown while all goes well, and when a night goes astray.

use std::sync::Arc;

use coven_rules::{Button, Controls, Happening};
use coven_session::online::{Ending, Farewell, Figures};
use coven_session::{Rules, is_played_out};

use super::*;

/// Rules that, in any step for which `is_due`, lose every witch's controls.
fn faulty(is_due: fn(u64) -> bool) -> Rules {
    Arc::new(move |night: &mut Night, controls: &[Controls]| {
        night.step(if is_due(night.clock().steps()) {
            &[]
        } else {
            controls
        });
    })
}

#[test]
fn four_bots_end_a_night_alike_through_delay_loss_a_join_a_drop_and_a_rejoin() {
    // Two sets, since the later waves would take minutes. `coven bench --coop` plays all five.
    let mut party = Party::under(config_with(&["party.waves.dawn=12"]), 3, Conditions::FAR);
    let (mut frozen, mut last_shown, mut corrections) = (0, 0, Vec::new());
    let mut play = |party: &mut Party, time| {
        party.net.run_with(seconds(time), |index, peer, now| {
            peer.frame(now);
            if index == 0 {
                let shown = peer.session.as_ref().unwrap().night().clock().steps();
                assert!(shown >= std::mem::replace(&mut last_shown, shown));
                frozen += usize::from(peer.online.status(now) != Status::Playing);
                corrections.push(peer.online.figures().correction);
            }
        });
    };
    play(&mut party, 150.0);
    let late = Online::join(Simulation::code(), None, player("late"));
    party
        .net
        .add(late, None, Some(BotKind::Skilled), Conditions::FAR);
    play(&mut party, 100.0);
    party.net.peers[1].is_cut_off = true;
    play(&mut party, 12.0);
    assert_eq!(
        (party.present(0), party.status(1)),
        (vec![0, 2, 3], Status::Reconnecting)
    );
    party.net.peers[1].is_cut_off = false;
    play(&mut party, 12.0);
    assert_eq!(party.present(0), [0, 1, 2, 3]);
    while !is_played_out(party.night(0)) {
        play(&mut party, 10.0);
    }

    party.assert_agreed(&[0, 1, 2, 3]);
    assert!(party.night(0).party().wave() >= 12, "it ended early");
    assert_eq!(frozen, 0);
    corrections.sort_by(f32::total_cmp);
    assert!(corrections[corrections.len() * 99 / 100] < 0.1);
    let figures = [0, 1, 2, 3].map(|peer| party.online(peer).figures());
    let total = |of: fn(&Figures) -> u64| figures.iter().map(of).sum::<u64>();
    assert_eq!(total(|it| it.repairs.into()), 0);
    assert!(
        total(|it| it.filled_in) * 1000 < total(|it| it.sent),
        "{figures:?}"
    );
    // One that joined late has a recording too, from the checkpoint that it was sent.
    let replayed = party
        .session(3)
        .recording()
        .replay(&Default::default())
        .unwrap();
    assert_eq!(replayed.fingerprint(), party.night(0).fingerprint());
}

#[test]
fn a_night_that_goes_astray_is_outvoted_repaired_and_kept_even_if_it_is_the_leaders() {
    for (games, faulty_game, repaired) in [(3, 0, 0), (3, 2, 2), (2, 1, 1), (2, 0, 1)] {
        let mut party = Party::of(games);
        party
            .session(faulty_game)
            .play_by(faulty(|step| (400..460).contains(&step)));
        party.wait(25.0);
        let repairs: Vec<_> = (0..games)
            .map(|peer| party.online(peer).figures().repairs)
            .collect();
        assert_eq!(
            repairs,
            Vec::from_iter((0..games).map(|peer| u32::from(peer == repaired)))
        );
        assert_eq!(party.present(0).len(), games);
        party.assert_agreed(&Vec::from_iter(0..games));
        let kept = party.online(repaired).take_astray_recording().unwrap();
        assert_eq!(
            kept.replay(&Default::default()).is_err(),
            repaired == faulty_game
        );
    }
}

#[test]
fn a_third_mismatch_drops_that_seat_with_the_reason() {
    let mut party = Party::of(3);
    party.session(1).play_by(faulty(|step| step % 2 == 0));
    party.wait(45.0);
    assert_eq!(
        party.online(1).ending(),
        Some(&Ending::Told(Farewell::OutOfStep))
    );
    assert_eq!(
        (party.online(1).figures().repairs, party.present(0)),
        (2, vec![0, 2])
    );
    party.assert_agreed(&[0, 2]);
}

#[test]
fn her_own_press_shows_in_the_next_frame_and_every_game_shows_and_settles_it_once() {
    let mut party = Party::of(2);
    party.net.peers.iter_mut().for_each(|peer| peer.bot = None);
    party.wait(5.0);
    party
        .session(1)
        .hold(witch(1), Controls::default().pressing(Button::Rise));
    let (mut frames, mut shown, mut settled) = ([0; 2], [vec![], vec![]], [0; 2]);
    party.net.run_with(seconds(2.0), |index, peer, now| {
        peer.frame(now);
        frames[index] += 1;
        let session = peer.session.as_ref().unwrap();
        let presses = |feed: &[coven_session::Stamped]| {
            feed.iter()
                .filter(|it| {
                    matches!(
                        it.event.what,
                        Happening::Rose { .. } | Happening::Landed { .. }
                    )
                })
                .count()
        };
        shown[index].extend(vec![frames[index]; presses(session.shown())]);
        settled[index] += presses(session.settled());
    });
    assert_eq!(
        (&shown[1][..], shown[0].len(), settled),
        (&[1][..], 1, [1, 1])
    );
}

#[test]
fn anyone_pauses_by_name_and_anyone_resumes_after_a_count_of_three() {
    let mut party = Party::of(3);
    party.online(1).pause(witch(1));
    party.online(2).pause(witch(0));
    party.wait(2.0);
    let step = party.night(0).clock().steps();
    party.wait(5.0);
    assert_eq!(
        (party.status(2), party.night(2).clock().steps()),
        (Status::Paused(Some(witch(1))), step)
    );
    party.online(2).resume();
    for count in [3, 2, 1] {
        party.wait(0.9);
        assert_eq!(
            (party.status(0), party.night(0).clock().steps()),
            (Status::CountingIn(count), step)
        );
    }
    party.wait(1.5);
    assert_eq!(party.status(1), Status::Playing);
    assert!(party.night(0).clock().steps() > step);
}

#[test]
fn the_speed_is_the_leaders_to_set() {
    let mut party = Party::of(2);
    let mut steps_in_ten_seconds_after = |peer, speed| {
        party.online(peer).set_speed(speed);
        party.wait(1.0);
        let before = party.session(1).night().clock().steps();
        party.wait(10.0);
        (party.session(1).night().clock().steps() - before + 5) / 10 * 10
    };
    assert_eq!(steps_in_ten_seconds_after(1, 0.5), 600);
    assert_eq!(steps_in_ten_seconds_after(0, 0.5), 300);
}

#[test]
fn the_leaders_config_and_everyones_choices_travel() {
    let config = config_with(&["witch.blink.distance=15"]);
    let mut party = Party::under(config.clone(), 2, Conditions::FAR);
    assert_eq!(party.night(1).config().overrides(), config.overrides());
    assert_eq!(party.night(0).witch(witch(1)).casting.spell, Spell::Totem);
    for peer in 0..2 {
        assert_eq!(
            party.session(peer).label().outfits,
            [json!({ "hat": "host" }), json!({ "hat": "guest 1" })]
        );
        let names: Vec<_> = party
            .online(peer)
            .friends()
            .map(|it| it.player.name.as_str())
            .collect();
        assert_eq!(names, ["host", "guest 1"]);
    }
    party.assert_agreed(&[0, 1]);
}
