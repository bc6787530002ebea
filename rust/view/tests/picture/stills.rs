//! A stopped night is looked at from aside, as for a photo.

use coven_rules::{Controls, Setup};
use coven_view::picture::Depicts;
use glam::Vec2;

use crate::screen::{Screen, session};

/// How much of the forest shows.
fn plants(screen: &Screen) -> f32 {
    let stamps = screen.picture.canvas().stamps.iter();
    let plants = stamps.filter(|stamp| matches!(stamp.depicts, Depicts::Plant(_)));
    plants.map(|stamp| stamp.opacity).sum()
}

#[test]
fn a_far_place_is_whole_at_once_and_the_camera_comes_back() {
    let mut session = session(Setup::default());
    let mut screen = Screen::new(&session, 0);
    session.hold(screen.witch, Controls::default().flying(Vec2::Y));
    screen.play(&mut session, 60);
    let (before, aside) = (screen.picture.camera().focus, Vec2::new(300.0, 0.0));

    screen.look_aside(&session, aside);
    let at_once = plants(&screen);
    assert!((screen.picture.camera().focus.x - before.x - aside.x).abs() < 1e-3);
    screen.look_aside(&session, Vec2::ZERO);
    assert!(screen.picture.camera().focus.distance(before) < 1e-5);

    let mut settled = Screen::new(&session, 0);
    settled.look_aside(&session, aside);
    settled.settle(&session);
    assert!(at_once > 0.8 * plants(&settled), "{at_once} plants");
}
