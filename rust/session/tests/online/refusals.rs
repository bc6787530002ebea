//! Who is kept out of a room, and what she is told.

use coven_session::online::{Edition, Ending, Farewell, Order};

use super::*;

fn refusal(party: &mut Party, online: Online) -> Option<Farewell> {
    let peer = party.knock(online);
    party.online(peer).ending().map(|ending| match ending {
        Ending::Told(farewell) => *farewell,
        other => panic!("{other}"),
    })
}

fn guest() -> Online {
    Online::join(Simulation::code(), None, player("guest"))
}

#[test]
fn of_two_who_come_at_once_for_the_last_seat_one_is_told_that_it_is_full() {
    let mut party = Party::of(3);
    party.net.add(
        guest(),
        None,
        None,
        Conditions {
            round_trip: seconds(0.1),
            loss: 0.0,
            ..Conditions::FAR
        },
    );
    assert_eq!(refusal(&mut party, guest()), Some(Farewell::RoomFull));
    party.assert_agreed(&[0, 1, 2, 3]);
}

#[test]
fn only_the_leader_locks_the_room_and_removes_a_player() {
    let mut party = Party::of(2);
    party.online(1).lock(true);
    party.online(1).remove(witch(0));
    assert_eq!(refusal(&mut party, guest()), None);
    party.online(0).lock(true);
    party.online(0).remove(witch(1));
    assert_eq!(refusal(&mut party, guest()), Some(Farewell::RoomLocked));
    assert_eq!(
        party.online(1).ending(),
        Some(&Ending::Told(Farewell::Removed))
    );
    let (code, token) = party.online(1).ticket().unwrap();
    let with_her_token = Online::join(code, Some(token), player("again"));
    assert_eq!(
        refusal(&mut party, with_her_token),
        Some(Farewell::RoomLocked)
    );
    assert_eq!(party.present(0), [0, 2]);
}

#[test]
fn another_version_is_told_who_must_update() {
    let mut party = Party::of(1);
    let ours = Edition::ours().version;
    for (version, farewell) in [
        ([0; 4], Farewell::YouMustUpdate),
        (ours, Farewell::OtherBuild),
        (ours.map(|number| number + 1), Farewell::HostMustUpdate),
    ] {
        let mut online = guest();
        online.pose_as(Edition {
            version,
            digest: Fingerprint::of("another"),
        });
        assert_eq!(refusal(&mut party, online), Some(farewell));
    }
}

#[test]
fn a_seat_and_an_empty_room_are_kept_for_ten_minutes() {
    for (absence, farewell) in [(598.0, None), (601.0, Some(Farewell::NoSuchRoom))] {
        let mut party = Party::of(1);
        let (code, token) = party.online(0).ticket().unwrap();
        party.net.crash(0);
        party.wait(absence);
        assert_eq!(
            refusal(&mut party, Online::join(code, Some(token), player("back"))),
            farewell
        );
    }
}

#[test]
fn a_game_that_was_too_busy_to_greet_the_relay_knocks_again() {
    let mut online = guest();
    online.orders().for_each(drop);
    online.closed(Some(Farewell::TooSlow.code()));
    online.wait_for_night(seconds(6.0));
    assert_eq!(
        Vec::from_iter(online.orders()),
        [Order::Connect(Some(Simulation::code()))]
    );
}
