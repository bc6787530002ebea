//! The shape of a night in which she does nothing: boot, waves, sieges, the end.

use coven_core::Seed;
use coven_rules::{Activity, BotKind, Controls, Happening};
use coven_session::Session;

/// Every event of an idle night, with its second and beat.
fn idle_night(seed: u64) -> (Session, Vec<(f64, f64, Happening)>) {
    let mut session = Session::new(Seed(seed), crate::stage::config(&[]));
    session.hand_to(Some(BotKind::Idle));
    let mut log = Vec::new();
    while !session.night().party().is_over() {
        session.step();
        let clock = session.night().clock();
        assert!(clock.seconds() < 3600.0, "an idle night must end");
        log.extend(
            session
                .night()
                .events()
                .iter()
                .map(|event| (clock.seconds(), clock.beat(), event.what)),
        );
    }
    (session, log)
}

#[test]
fn nothing_starts_until_she_leaves_the_decks() {
    let mut session = Session::new(Seed(1), crate::stage::config(&[]));
    (0..1200).for_each(|_| crate::stage::play_frame(&mut session, 0.1, Controls::default()));
    let party = session.night().party();
    assert_eq!((party.playing().count(), party.next_wave_beat()), (0, None));
}

#[test]
fn the_speakers_boot_in_order_and_then_waves_land_on_four_bar_lines() {
    let (_, log) = idle_night(1);
    let boots = log.iter().filter_map(|&(second, _, what)| match what {
        Happening::PoweredUp { soundsystem: id } => Some((second, id.index())),
        _ => None,
    });
    let (seconds, order): (Vec<f64>, Vec<usize>) = boots.take(13).unzip();
    assert_eq!(order, (0..13).collect::<Vec<_>>());
    assert!(
        (seconds[0] - 3.0).abs() < 0.1 && seconds[11] < 45.0,
        "{seconds:?}"
    );

    let waves: Vec<_> = log
        .iter()
        .filter(|(.., what)| matches!(what, Happening::WaveLanded { .. }))
        .collect();
    assert!(waves.len() > 3);
    assert!(waves.iter().all(|(_, beat, _)| beat % 16.0 < 0.05));
    assert!(
        waves
            .windows(2)
            .all(|pair| (29.5..=90.0).contains(&(pair[1].0 - pair[0].0)))
    );
}

#[test]
fn unopposed_sieges_end_the_party_and_everyone_goes_to_sleep() {
    let (mut session, log) = idle_night(2);
    let lost = log
        .iter()
        .filter(|(.., what)| matches!(what, Happening::SoundsystemLost { soundsystem: id, .. } if id.index() < 12));
    assert_eq!(lost.count(), 12);

    let wave = session.night().party().wave();
    (0..60 * 120).for_each(|_| session.step());
    let night = session.night();
    assert_eq!(
        (night.party().wave(), night.party().playing().count()),
        (wave, 0)
    );
    assert!(
        night
            .creatures()
            .iter()
            .any(|creature| creature.activity == Activity::Sleeping)
    );
    assert_eq!(night.threats().count(), 0);
}
