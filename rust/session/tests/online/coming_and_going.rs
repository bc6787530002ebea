//! Seats that are taken, left alone and taken back.

use coven_rules::{Announcement, Happening};
use coven_session::online::{Ending, Farewell};

use super::*;

#[test]
fn one_who_joins_a_paused_room_has_a_witch_and_earns_nothing_from_before() {
    let mut party = Party::of(1);
    party.wait(50.0);
    party.online(0).pause(witch(0));
    party.wait(1.0);
    let step = party.night(0).clock().steps();
    let guest = Online::join(Simulation::code(), None, player("guest"));
    party.net.add(guest, None, None, Conditions::FAR);
    let mut settled = Vec::new();
    party.net.run_with(seconds(3.0), |index, peer, now| {
        peer.frame(now);
        let hers = peer.session.iter().filter(|_| index == 1);
        settled.extend(hers.flat_map(|it| it.settled()).map(|it| it.step));
    });
    assert_eq!(
        (party.present(1), party.status(1)),
        (vec![0, 1], Status::Paused(Some(witch(0))))
    );
    assert!(!settled.is_empty() && settled.iter().all(|&it| it > step));
    assert!(party.night(1).clock().steps() < step + 10);
}

#[test]
fn a_hidden_page_holds_nobody_up_and_is_back_within_three_seconds_with_its_whole_recording() {
    for (minutes, says_so) in [(0.1, false), (5.0, true), (7.0, false)] {
        let mut party = Party::under(
            config_with(&["party.speaker.health=1000000000"]),
            2,
            Conditions::FAR,
        );
        if says_so {
            party.online(1).hide();
        }
        party.net.peers[1].is_hidden = true;
        party.net.run_with(seconds(minutes * 60.0), |_, peer, now| {
            peer.frame(now);
            assert_eq!(peer.online.status(now), Status::Playing);
        });
        assert_eq!(party.present(0), [0]);
        party.net.peers[1].is_hidden = false;
        party.wait(3.0);
        assert_eq!(
            (party.present(0), party.status(1)),
            (vec![0, 1], Status::Playing),
            "{minutes}"
        );
        assert_eq!(party.session(1).recorded_from() < 60, minutes < 6.0);
        assert_eq!(party.online(1).figures().filled_in == 0, says_so);
        party.assert_agreed(&[0, 1]);
    }
}

#[test]
fn with_everyone_away_the_clock_stops() {
    let mut party = Party::of(2);
    let step = party.night(0).clock().steps();
    party
        .net
        .peers
        .iter_mut()
        .for_each(|peer| peer.is_hidden = true);
    party.wait(300.0);
    party
        .net
        .peers
        .iter_mut()
        .for_each(|peer| peer.is_hidden = false);
    party.wait(2.0);
    assert_eq!(party.present(0), [0, 1]);
    assert!(party.night(0).clock().steps() < step + 4 * 60);
}

#[test]
fn a_token_takes_back_its_seat_though_the_room_is_locked_and_the_old_window_is_told() {
    let mut party = Party::of(3);
    party.online(0).lock(true);
    let (code, token) = party.online(1).ticket().unwrap();
    let reloaded = party.knock(Online::join(code, Some(token), player("again")));
    assert_eq!(
        party.online(1).ending(),
        Some(&Ending::Told(Farewell::Replaced))
    );
    assert_eq!(party.online(reloaded).own_witches(), [witch(1)]);
    assert!(party.online(reloaded).has_returned() && !party.online(2).has_returned());
    assert_eq!(party.present(0), [0, 1, 2]);
    party.assert_agreed(&[0, 2, reloaded]);
}

#[test]
fn after_a_reload_her_own_witch_comes_before_her_guests() {
    let mut party = Party::of(2);
    party.online(0).leave();
    party.wait(1.0);
    party.online(1).sit(player("couch"));
    party.wait(2.0);
    let (code, token) = party.online(1).ticket().unwrap();
    let reloaded = party.knock(Online::join(code, Some(token), player("again")));
    assert_eq!(party.online(reloaded).own_witches(), [witch(1), witch(0)]);
    assert_eq!(party.present(reloaded), [1]);
}

#[test]
fn a_pause_is_not_blamed_on_whoever_takes_the_seat_of_one_who_paused_and_left() {
    let mut party = Party::of(2);
    party.online(1).pause(witch(1));
    party.online(1).leave();
    party.wait(1.0);
    let newcomer = party.join();
    assert_eq!(party.online(newcomer).own_witches(), [witch(1)]);
    assert_eq!(party.status(0), Status::Paused(None));
}

#[test]
fn a_night_that_earns_its_host_nothing_earns_her_friends_nothing() {
    for is_fair in [true, false] {
        let session = Session::new(Seed(4), CONFIG.clone());
        let mut online = Online::host(&session, vec![(WitchId::FIRST, player("host"))]);
        if !is_fair {
            online.earn_nothing();
        }
        let mut party = Party::hosted_by(online, session, Conditions::FAR);
        let guest = party.join();
        assert_eq!(party.online(guest).is_fair(), is_fair);
    }
}

#[test]
fn a_lost_message_means_a_rejoin() {
    let mut party = Party::of(2);
    assert!(party.net.peers[1].lose_a_message());
    party.wait(0.25);
    assert_eq!(party.status(1), Status::Reconnecting);
    party.wait(2.0);
    assert_eq!(
        (party.status(1), party.online(1).figures().repairs),
        (Status::Playing, 0)
    );
    party.assert_agreed(&[0, 1]);
}

#[test]
fn when_the_leader_leaves_the_next_leads_and_her_witch_is_free() {
    let mut party = Party::of(2);
    party.online(0).leave();
    party.wait(70.0);
    assert!(
        party
            .online(1)
            .friends()
            .all(|it| it.is_leader && it.is_own)
    );
    let newcomer = party.join();
    assert_eq!(party.online(newcomer).own_witches(), [witch(0)]);
    assert!(
        party.session(newcomer).recorded_from() > 60 * 60,
        "no later checkpoint was sent"
    );
    party.assert_agreed(&[1, newcomer]);
}

#[test]
fn a_couch_shares_one_connection_and_its_guest_can_ping_doze_and_leave() {
    let mut party = Party::of(3);
    party.online(1).sit(player("couch"));
    party.online(1).sit(player("one too many"));
    party.wait(2.0);
    assert_eq!(party.online(1).own_witches(), [witch(1), witch(3)]);
    let mut heard = Vec::new();
    let guest = witch(3);
    for announcement in [
        Announcement::Pings {
            witch: guest,
            east: 5,
            south: -9,
        },
        Announcement::Leaves { witch: witch(0) },
        Announcement::GoesAway { witch: guest },
        Announcement::Arrives {
            witch: guest,
            spell: Spell::Totem,
        },
        Announcement::Leaves { witch: guest },
    ] {
        party.online(1).announce(announcement);
        party.online(1).announce(announcement);
        party.net.run_with(seconds(1.5), |index, peer, now| {
            peer.frame(now);
            let shown = peer
                .session
                .as_ref()
                .unwrap()
                .shown()
                .iter()
                .filter(|_| index == 2);
            heard.extend(shown.map(|it| it.event.what).filter(|what| {
                use Happening::{Arrived, Left, Pinged, WentAway};
                matches!(
                    what,
                    Pinged { .. } | WentAway { .. } | Arrived { .. } | Left { .. }
                )
            }));
        });
    }
    let witch = guest;
    assert_eq!(
        heard,
        [
            Happening::Pinged { witch },
            Happening::WentAway { witch },
            Happening::Arrived { witch },
            Happening::Left { witch }
        ]
    );
    party.assert_agreed(&[0, 1, 2]);
}

#[test]
fn a_couch_guest_who_asks_during_an_outage_has_one_seat_when_it_is_over() {
    // At once the game still thinks that it is connected. Later it knows that it is not.
    for asks_after in [0.0, 8.0] {
        let mut party = Party::of(2);
        party.net.peers[1].is_cut_off = true;
        party.wait(asks_after);
        party.online(1).sit(player("couch"));
        party.wait(10.0 - asks_after);
        assert_eq!(party.online(1).seats_awaited(), 1);
        party.net.peers[1].is_cut_off = false;
        party.wait(10.0);
        assert_eq!(party.online(1).seats_awaited(), 0);
        assert_eq!(party.online(1).own_witches(), [witch(1), witch(2)]);
        assert_eq!(party.present(0), [0, 1, 2]);
    }
}

#[test]
fn going_away_and_coming_back_faster_than_the_relay_answers_leads_nobody_astray() {
    let mut party = Party::of(2);
    let (witch, spell) = (witch(1), Spell::Totem);
    for gap in (1..40).map(|it| f64::from(it) * 0.01) {
        for announcement in [
            Announcement::GoesAway { witch },
            Announcement::Arrives { witch, spell },
        ] {
            party.online(1).announce(announcement);
            party.wait(gap);
        }
    }
    party.assert_agreed(&[0, 1]);
    assert_eq!(
        (party.online(1).figures().repairs, party.present(0)),
        (0, vec![0, 1])
    );
}

#[test]
fn when_the_relay_dies_any_player_can_host_the_night_again() {
    let mut party = Party::of(3);
    party.wait(10.0);
    party
        .net
        .peers
        .iter_mut()
        .for_each(|peer| peer.is_cut_off = true);
    party.wait(40.0);
    assert_eq!(party.online(2).ending(), Some(&Ending::Lost));
    let mut session = party.net.peers[2].session.take().unwrap();
    session.play_on_alone(&[witch(2)]);
    let step = session.night().clock().steps();

    let online = Online::host(&session, vec![(witch(2), player("new host"))]);
    let mut again = Party::hosted_by(online, session, Conditions::FAR);
    again.join();
    again.online(0).resume();
    again.wait(5.0);
    assert_eq!(again.present(1), [0, 2]);
    assert!(again.night(1).clock().steps() > step + 60);
    again.assert_agreed(&[0, 1]);
    let replayed = again
        .session(0)
        .recording()
        .replay(&Default::default())
        .unwrap();
    assert_eq!(replayed.fingerprint(), again.night(1).fingerprint());
}
