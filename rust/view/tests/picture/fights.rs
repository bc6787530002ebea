//! The rules by which a fight is kept readable.

use coven_rules::{
    BotKind, Button, Controls, CreatureId, Flight, Happening, Level, Night, Setup, Side,
};
use coven_session::Session;
use coven_view::picture::{Depicts, Lighting, Salience, Shape, Stamp};
use glam::{Vec2, Vec3Swizzles};

use crate::screen::{FRAME, Screen, session};

/// A bot's night at the first step that `is_there`.
pub fn moment(is_there: impl Fn(&Night) -> bool) -> Session {
    let mut session = session(Setup::default());
    session.hand_to(Some(BotKind::Skilled));
    while !is_there(session.night()) {
        assert!(!session.night().party().is_over(), "the moment never came");
        session.step();
    }
    session
}

fn enraged_near(night: &Night) -> usize {
    let her = &night.witches()[0];
    let near = night.stirring_creatures().iter().filter(|it| {
        it.side == Side::Enraged
            && it.is_standing()
            && it.body.place.distance(her.body.place) < 25.0
    });
    near.count() * usize::from(her.can_act())
}

fn a_brawl() -> Session {
    moment(|night| enraged_near(night) >= 5 && night.witches()[0].stack.len() >= 3)
}

fn animals(screen: &Screen) -> impl Iterator<Item = (CreatureId, &Stamp)> {
    let stamps = screen.picture.canvas().stamps.iter();
    stamps.filter_map(|stamp| match stamp.depicts {
        Depicts::Animal(id) => Some((id, stamp)),
        _ => None,
    })
}

#[test]
fn each_wears_its_side_and_no_foe_is_drawn_off_its_footprint() {
    let mut session = a_brawl();
    let (mut screen, mut furthest_friend) = (Screen::new(&session, 0), 0.0_f32);
    for _ in 0..300 {
        screen.play(&mut session, 1);
        let night = session.night();
        for (id, stamp) in animals(&screen) {
            let animal = night.creature(id).unwrap();
            let aside = stamp
                .spot
                .xz()
                .distance(animal.body.between_steps(session.blend()));
            match animal.side {
                Side::Leashed(_) => {
                    assert_eq!(stamp.lighting, Lighting::Friend);
                    furthest_friend = furthest_friend.max(aside);
                }
                Side::Enraged if animal.is_standing() && animal.level != Level::Baby => {
                    let tint = if animal.level == Level::Legend {
                        0.8
                    } else {
                        1.0
                    };
                    assert_eq!((stamp.lighting, stamp.tint), (Lighting::Foe, tint));
                    assert!(aside <= animal.radius(night.config()) + 0.01, "{aside}");
                }
                _ => {}
            }
        }
        assert_eq!(
            screen.picture.canvas().stamps.last().map(|it| it.depicts),
            Some(Depicts::Witch(screen.witch))
        );
    }
    assert!(furthest_friend > 2.0, "hers make room: {furthest_friend}");
}

#[test]
fn no_tree_stands_in_a_fight_and_her_own_side_draws_no_lanes() {
    let mut session = moment(|night| {
        let her = night.witches()[0].body.place;
        enraged_near(night) >= 2
            && night
                .island()
                .trees_in(her - 6.0, her + 6.0, night.config())
                .count()
                >= 2
    });
    let mut screen = Screen::new(&session, 0);
    let her = session.night().witches()[0].body.place;
    let stamps = screen.picture.canvas().stamps.iter();
    let mut plants = stamps.filter(|it| matches!(it.depicts, Depicts::Plant(_)));
    assert!(plants.all(|it| it.spot.xz().distance(her) > 6.0 || it.opacity < 0.2));

    let mut friendly_wind_ups = 0;
    for _ in 0..600 {
        screen.play(&mut session, 1);
        let threats = session.night().threats();
        friendly_wind_ups += threats.filter(|it| !it.by.side.is_hostile()).count();
        let canvas = screen.picture.canvas();
        let mut lanes =
            (canvas.floor.iter().chain(&canvas.air)).filter(|it| it.shape == Shape::Warning);
        assert!(lanes.all(|it| !matches!(it.depicts, Depicts::Threat(_, Salience::Friendly))));
    }
    assert!(friendly_wind_ups > 0);
}

#[test]
fn fighters_are_drawn_over_all_else_and_one_that_is_won_never_vanishes() {
    let mut session = a_brawl();
    let (mut screen, mut won) = (Screen::new(&session, 0), 0);
    for _ in 0..300 {
        screen.play(&mut session, 1);
        let (night, her) = (session.night(), session.night().witches()[0].body.place);
        let is_near = |place: Vec2| place.distance(her) < 12.0;
        for animal in night
            .creatures()
            .iter()
            .filter(|it| it.rune().is_some() && is_near(it.body.place))
        {
            let (_, stamp) = animals(&screen).find(|&(id, _)| id == animal.id).unwrap();
            let least = if animal.body.place.distance(her) < 5.0 {
                1.0
            } else {
                0.29
            };
            assert!(stamp.opacity >= least, "{}", stamp.opacity);
            won += 1;
        }
        let stamps = screen.picture.canvas().stamps.iter();
        let near = stamps.filter(|it| it.spot.xz().distance(her) < 15.0);
        let is_a_fighter = |it: &Stamp| matches!(it.lighting, Lighting::Foe | Lighting::Friend);
        let mut after_one = near.skip_while(|it| !is_a_fighter(it));
        assert!(after_one.all(|it| !matches!(it.lighting, Lighting::Scenery | Lighting::Harmless)));
    }
    assert!(won > 0);
}

#[test]
fn a_flurry_is_a_few_envelopes_that_do_not_heap() {
    let session = moment(|night| night.letters().len() >= 20);
    let screen = Screen::new(&session, 0);
    let stamps = screen.picture.canvas().stamps.iter();
    let envelopes = stamps.filter(|it| it.depicts == Depicts::Letter);
    let spots: Vec<_> = envelopes.map(|it| it.spot).collect();
    assert!((1..=5).contains(&spots.len()), "{}", spots.len());
    for (index, spot) in spots.iter().enumerate() {
        assert!(spots[..index].iter().all(|it| it.distance(*spot) > 2.5));
    }
}

#[test]
fn a_headliner_that_is_won_shrinks_to_half_its_size_on_whole_pixels() {
    let mut session = moment(|night| {
        let gig = night
            .party()
            .gig()
            .and_then(|gig| night.creature(gig.legend));
        gig.is_some_and(|it| it.affection > 0.9)
    });
    let legend = session.night().party().gig().unwrap().legend;
    let (mut screen, mut scales) = (Screen::new(&session, 0), Vec::new());
    while session.night().party().gig().is_some() {
        screen.play(&mut session, 1);
    }
    session.hand_to(None);
    for _ in 0..300 {
        screen.play(&mut session, 1);
        let drawn = animals(&screen).find(|&(id, _)| id == legend);
        scales.extend(drawn.map(|(_, stamp)| stamp.scale.y));
    }
    let least = scales.iter().copied().fold(1.0, f32::min);
    assert_eq!([scales[0], scales[scales.len() - 1]], [1.0; 2]);
    assert!((0.5..0.51).contains(&least), "{least}");
}

#[test]
fn she_stays_in_the_picture_however_far_she_is_moved() {
    let mut session = a_brawl();
    let mut screen = Screen::new(&session, 0);
    let from = session.night().witches()[0].body.place;
    while session.night().witches()[0].body.place.distance(from) < 45.0 {
        session.step();
    }
    screen.paint(&session, FRAME);
    let (canvas, camera) = (screen.picture.canvas(), screen.picture.camera());
    let her = canvas
        .stamps
        .iter()
        .find(|it| it.depicts == Depicts::Witch(screen.witch));
    let share = camera.on_screen(her.unwrap().spot).abs() / camera.size;
    assert!((0.2..0.42).contains(&share.max_element()), "{share}");
}

#[test]
fn the_camera_pulls_out_for_a_headliner_where_that_is_a_small_step() {
    let session = moment(|night| {
        let her = &night.witches()[0];
        let headliner = night
            .party()
            .gig()
            .and_then(|gig| night.creature(gig.legend));
        her.can_act() && headliner.is_some_and(|it| it.body.place.distance(her.body.place) < 25.0)
    });
    let distance = Screen::new(&session, 0).picture.distance();
    assert_eq!(
        [(3, 1080), (4, 1440), (1, 360)].map(|(usual, rows)| distance.pixel_size(usual, rows)),
        [2, 3, 1]
    );

    let at_peace = moment(|night| night.witches()[0].can_act());
    assert_eq!(
        Screen::new(&at_peace, 0)
            .picture
            .distance()
            .pixel_size(3, 1080),
        3
    );
}

#[test]
fn winning_an_animal_holds_the_picture_for_a_few_frames_and_not_the_night() {
    let mut session = moment(|night| night.witches()[0].can_act());
    let mut screen = Screen::new(&session, 0);
    let is_won = |session: &Session| {
        session
            .shown()
            .iter()
            .any(|it| matches!(it.event.what, Happening::WonOver { .. }))
    };
    while !is_won(&session) {
        screen.play(&mut session, 1);
    }
    let wiped = |screen: &Screen| animals(screen).find_map(|(_, stamp)| stamp.changes_above);
    let mut heights = vec![wiped(&screen).unwrap()];
    for _ in 0..6 {
        screen.play(&mut session, 1);
        heights.push(wiped(&screen).unwrap());
    }
    let held = heights.iter().take_while(|&&it| it == heights[0]).count() - 1;
    assert_eq!(held, 3, "{heights:?}");
    assert!(
        heights[4] - heights[3] > 3.0 * (heights[5] - heights[4]),
        "it catches up: {heights:?}"
    );
}

#[test]
fn hers_leave_prints_on_the_beach_and_nowhere_else() {
    let mut session =
        moment(|night| night.witches()[0].stack.len() >= 3 && night.witches()[0].can_act());
    let mut screen = Screen::new(&session, 0);
    session.hand_to(None);
    let prints = |screen: &Screen| {
        screen
            .depicted()
            .filter(|&it| it == Depicts::Footprint)
            .count()
    };
    let mut most = 0;
    for _ in 0..6000 {
        let night = session.night();
        let her = night.witches()[0].body.place;
        let inland = night.island().inland(her);
        assert!(inland < 150.0 || prints(&screen) == 0);
        most = most.max(prints(&screen));
        let seaward = her.normalize_or(Vec2::X);
        let way = if inland > 20.0 {
            seaward
        } else {
            seaward.perp() / 2.0
        };
        let mut controls = Controls::default().flying(way);
        let flight = night.witches()[0].flight;
        if (flight == Flight::Ground && inland > 100.0)
            || (flight == Flight::Aloft && inland < 30.0)
        {
            controls = controls.pressing(Button::Rise);
        }
        session.hold(screen.witch, controls);
        session.frame((3.0 * FRAME).into());
        screen.paint(&session, 3.0 * FRAME);
        if most > 80 {
            return;
        }
    }
    panic!("only {most} prints");
}
