//! In steady flight she holds still on the screen, and no plant appears or vanishes with no fade.

use std::collections::BTreeMap;

use coven_rules::{Button, Controls, Setup};
use coven_session::Session;
use coven_view::picture::{Depicts, Picture};
use glam::{Vec2, Vec3};

use crate::screen::{Screen, session};

/// A change of opacity in one frame that the eye takes for a pop.
const SUDDEN: f32 = 0.5;

/// Plants this near the picture's edge, in art pixels, may simply have come into it.
const EDGE: f32 = 24.0;

/// Where each stands, and its opacity, by its seed.
type Plants = BTreeMap<u64, (Vec3, f32)>;

fn plants(picture: &Picture) -> Plants {
    let stamps = picture.canvas().stamps.iter();
    let plants = stamps.filter_map(|stamp| {
        let Depicts::Plant(seed) = stamp.depicts else {
            return None;
        };
        Some((seed.0, (stamp.spot, stamp.opacity)))
    });
    plants.collect()
}

fn pops_since(before: &mut Plants, picture: &Picture) -> usize {
    let (camera, now) = (picture.camera(), plants(picture));
    let gains = |before: &Plants, after: &Plants| {
        let gains = after.iter().filter(|&(seed, &(spot, opacity))| {
            let was = before.get(seed).map_or(0.0, |&(_, opacity)| opacity);
            opacity - was > SUDDEN && camera.sees(spot, -EDGE / camera.scale)
        });
        gains.count()
    };
    let pops = gains(before, &now) + gains(&now, before);
    *before = now;
    pops
}

fn set_off(way: Vec2, is_aloft: bool) -> (Session, Screen) {
    let mut session = session(Setup::default());
    let (mut screen, flying) = (Screen::new(&session, 0), Controls::default().flying(way));
    session.hold(screen.witch, flying);
    screen.play(&mut session, 60);
    if is_aloft {
        session.hold(screen.witch, flying.pressing(Button::Rise));
        screen.play(&mut session, 60);
    }
    (session, screen)
}

/// The most screen pixels that she moves from one frame to the next, in a window of 1280 x 720.
fn wobble(session: &mut Session, screen: &mut Screen, seconds: f32, rate: f32) -> f32 {
    const ZOOM: f32 = 2.0;
    let pivot = |screen: &Screen| {
        screen.picture.witch_pixel(screen.witch) + screen.picture.camera().remainder
    };
    let moves = (0..(seconds * rate) as usize).map(|_| {
        let was = pivot(screen);
        session.frame(f64::from(1.0 / rate));
        screen.paint(session, 1.0 / rate);
        pivot(screen).distance(was) * ZOOM
    });
    moves.fold(0.0, f32::max)
}

#[test]
fn she_holds_steady_in_flight_at_60_and_144_hz() {
    for (is_aloft, rate) in [(false, 60.0), (false, 144.0), (true, 60.0), (true, 144.0)] {
        let (mut session, mut screen) = set_off(Vec2::ONE, is_aloft);
        // Long enough for full boost, and to leave the shake of the booting speakers behind.
        wobble(&mut session, &mut screen, 4.0, rate);
        let from = session.night().witch(screen.witch).body.place;
        let steady = wobble(&mut session, &mut screen, 2.0, rate);
        println!("aloft {is_aloft}, {rate} Hz: {steady:.3} pixels");
        assert!(
            session
                .night()
                .witch(screen.witch)
                .body
                .place
                .distance(from)
                > 35.0,
            "she flew"
        );
        assert!(steady <= 0.25, "she moves {steady} pixels at {rate} Hz");
        session.hold(screen.witch, Controls::default().flying(Vec2::NEG_X));
        assert!(
            wobble(&mut session, &mut screen, 0.5, rate) > 0.25,
            "a turn does move her"
        );
    }
}

#[test]
fn a_boosted_flight_has_no_pops_and_a_cut_has_some() {
    for way in [Vec2::NEG_Y, Vec2::X, Vec2::Y] {
        let (mut session, mut screen) = set_off(way, true);
        let (mut last, mut pops) = (plants(&screen.picture), 0);
        for _ in 0..600 {
            screen.play(&mut session, 1);
            pops += pops_since(&mut last, &screen.picture);
        }
        assert!(
            session.night().witch(screen.witch).body.place.length() > 650.0,
            "she was boosted"
        );
        assert_eq!(pops, 0, "flying {way}");

        screen.picture.watch(Some(Vec2::splat(200.0)));
        screen.settle(&session);
        assert!(pops_since(&mut last, &screen.picture) > 0);
    }
}
