//! A rollback keeps what the picture remembers, and a seek drops it.

use coven_rules::{Button, Controls, Setup};
use coven_session::Session;
use coven_view::picture::Depicts;
use glam::Vec2;

use crate::screen::{FRAME, Screen, session};

/// A screen that has just shown a blink, and its night as it was each step before, latest first.
fn after_a_blink() -> (Screen, Vec<Session>) {
    let mut session = session(Setup::default());
    let (mut screen, flying) = (
        Screen::new(&session, 0),
        Controls::default().flying(Vec2::Y),
    );
    let mut past = Vec::new();
    for (controls, steps) in [(flying, 90), (flying.pressing(Button::Blink), 3)] {
        session.hold(screen.witch, controls);
        for _ in 0..steps {
            screen.play(&mut session, 1);
            // A frame with no step in it shows no event again.
            session.frame(0.0);
            past.insert(0, session.clone());
        }
    }
    assert_eq!(remembers(&screen), (true, true));
    (screen, past)
}

/// An effect, and a trail.
fn remembers(screen: &Screen) -> (bool, bool) {
    (
        screen.shows_an_effect(),
        screen.shows(Depicts::Wake(screen.witch)),
    )
}

#[test]
fn a_rollback_keeps_effects_and_trails() {
    let (mut screen, past) = after_a_blink();
    screen.paint(&past[6], FRAME);
    assert_eq!(remembers(&screen), (true, true));
    assert!(screen.is_finite());
}

#[test]
fn a_long_way_back_or_a_seek_drops_them() {
    let (mut screen, past) = after_a_blink();
    screen.paint(&past[70], FRAME);
    assert_eq!(remembers(&screen), (false, false));

    let (mut screen, past) = after_a_blink();
    screen.picture.forget();
    screen.paint(&past[6], FRAME);
    assert_eq!(remembers(&screen), (false, false));
}

#[test]
fn a_frame_that_is_painted_twice_shows_its_events_once() {
    let mut session = session(Setup::default());
    let (mut screen, flying) = (
        Screen::new(&session, 0),
        Controls::default().flying(Vec2::Y),
    );
    for (controls, steps) in [(flying, 90), (flying.pressing(Button::Blink), 1)] {
        session.hold(screen.witch, controls);
        screen.play(&mut session, steps);
    }
    let effects = |screen: &Screen| {
        screen
            .depicted()
            .filter(|it| matches!(it, Depicts::Effect(_)))
            .count()
    };
    let once = effects(&screen);
    screen.paint(&session, 0.0);
    assert!(once > 0 && !session.shown().is_empty());
    assert_eq!(effects(&screen), once);
}
