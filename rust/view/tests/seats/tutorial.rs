use coven_rules::{Button, Circle, Flight, Happening, STEP};
use coven_view::tutorial::{Card, Lesson, Tutorial};
use glam::Vec2;

use super::*;

#[test]
fn a_friends_deeds_teach_her_nothing() {
    let (mut session, friend) = beside_a_friend(BotKind::Skilled);
    let mut pupils = [HER, friend].map(|witch| (witch, Tutorial::new([])));
    while !pupils[1].1.has_learnt(Lesson::Leash) {
        session.step();
        for (witch, tutorial) in &mut pupils {
            tutorial.follow(Viewpoint::of(&session, *witch), &GUIDANCE.tutorial, STEP);
        }
    }
    assert!(pupils[1].1.has_learnt(Lesson::Throw));
    assert_eq!(
        Lesson::ALL.map(|it| pupils[0].1.has_learnt(it)),
        [false; Lesson::ALL.len()]
    );
    assert_eq!(pupils[0].1.advice(), Some(Card::Fly.into()));
}

#[test]
fn she_is_not_told_to_rise_in_a_night_that_she_takes_over_aloft() {
    let mut session = night(Setup::default(), None);
    while session.night().witch(HER).flight != Flight::Aloft {
        step(&mut session, Controls::default().pressing(Button::Rise));
    }
    let mut tutorial = Tutorial::new([Lesson::Fly]);
    let seat = step(&mut session, Controls::default());
    tutorial.follow(seat, &GUIDANCE.tutorial, 0.0);
    assert_eq!(tutorial.advice().unwrap().card, Card::Land);
}

#[test]
fn a_lesson_that_she_never_takes_is_passed_over_after_its_time() {
    let (mut session, mut tutorial) = (night(Setup::default(), None), Tutorial::new([Lesson::Fly]));
    step(&mut session, Controls::default().flying(Vec2::Y));
    while !tutorial.has_learnt(Lesson::Rise) {
        tutorial.follow(
            step(&mut session, Controls::default()),
            &GUIDANCE.tutorial,
            STEP,
        );
    }
    let waited = session.night().clock().seconds() as f32;
    assert!(
        (waited - GUIDANCE.tutorial.patience).abs() < 0.5,
        "{waited}"
    );
    assert_eq!(
        tutorial.advice().unwrap().goal.map(|(_, card)| card),
        Some(Card::Throw)
    );
}

#[test]
fn nothing_is_taught_before_its_set_and_no_goal_is_in_a_circle() {
    let (mut session, mut tutorial) = (
        night(Setup::default(), Some(BotKind::Novice)),
        Tutorial::new([]),
    );
    let mut goals = 0;
    while session.night().set() == Some(0) && !session.night().party().is_over() {
        let lesson = tutorial.lesson();
        assert!(lesson < Some(Lesson::Post) || lesson == Some(Lesson::Drop));
        session.step();
        tutorial.follow(Viewpoint::of(&session, HER), &GUIDANCE.tutorial, STEP);
        if let Some((goal, _)) = tutorial.advice().and_then(|advice| advice.goal) {
            assert!(session.night().legend_at(goal).is_none());
            goals += 1;
        }
    }
    assert!(goals > 0);
}

#[test]
fn the_truce_lasts_until_she_has_been_taught_to_blink_and_has_tried_the_next_lesson() {
    let truce_at_the_first_letter = |lesson| {
        let mut session = night(Setup::default(), Some(BotKind::Skilled));
        let mut tutorial = Tutorial::new(Lesson::ALL.into_iter().filter(|&it| it < lesson));
        let has_hit = |session: &Session| {
            let mut events = session.night().events().iter();
            events.any(|event| matches!(event.what, Happening::LetterHit { .. }))
        };
        tutorial.follow(Viewpoint::of(&session, HER), &GUIDANCE.tutorial, 0.0);
        while !has_hit(&session) {
            assert!(tutorial.calls_a_truce());
            session.step();
            tutorial.follow(Viewpoint::of(&session, HER), &GUIDANCE.tutorial, STEP);
        }
        tutorial.calls_a_truce()
    };
    assert!(truce_at_the_first_letter(Lesson::Throw));
    assert!(!truce_at_the_first_letter(Lesson::Explore));
}

#[test]
fn the_drop_is_taught_in_the_first_set_when_she_has_the_hype_and_a_foe() {
    let earlier = Lesson::ALL.into_iter().filter(|&it| it <= Lesson::Explore);
    let fresh = Tutorial::new(earlier);
    let card = |seat: Viewpoint| {
        let mut tutorial = fresh.clone();
        tutorial.follow(seat, &GUIDANCE.tutorial, 0.0);
        tutorial.advice().map(|advice| advice.card)
    };
    let session = played_until(|seat| card(seat) == Some(Card::Drop));
    let (night, hype) = (session.night(), session.night().witch(HER).hype);
    assert!(night.set() == Some(0) && (hype.is_ready(&RULES) || hype.drop.is_some()));
}

/// The first lessons, for a pupil who never rises and flies straight at each arrow from `start`.
fn follow_the_arrow_on_the_ground(start: Vec2, mut look: impl FnMut(Viewpoint, &Tutorial)) {
    let mut session = night(Setup::default(), None);
    let mut tutorial = Tutorial::new([Lesson::Fly, Lesson::Rise]);
    let mut has_started = false;
    for _ in 0..(60.0 / STEP) as usize {
        let here = session.night().witch(HER).body.place;
        has_started |= here.distance(start) < 2.0;
        let arrow = tutorial.advice().and_then(|advice| advice.goal);
        let goal = arrow
            .filter(|_| has_started)
            .map_or(start, |(goal, _)| goal);
        let controls = Controls::default().flying((goal - here).normalize_or_zero());
        let seat = step(&mut session, controls.pressing(Button::Truce));
        tutorial.follow(seat, &GUIDANCE.tutorial, STEP);
        if has_started {
            look(seat, &tutorial);
        }
    }
    assert!(has_started);
}

fn nearest_circle() -> Circle {
    let session = night(Setup::default(), None);
    let circles = session.night().legends().iter().map(|legend| legend.circle);
    let from_home = |circle: &Circle| circle.centre.length() as u32;
    circles.min_by_key(from_home).unwrap()
}

#[test]
fn from_no_side_of_a_circle_does_the_arrow_lead_across_it() {
    let session = night(Setup::default(), None);
    let mut goals = 0;
    for turn in 0..6 {
        let start = nearest_circle().centre + Vec2::from_angle(turn as f32) * 32.0;
        follow_the_arrow_on_the_ground(start, |seat, tutorial| {
            let here = seat.witch.body.place;
            let arrow = tutorial.advice().and_then(|advice| advice.goal);
            if let Some((goal, _)) = arrow.filter(|_| session.night().legend_at(here).is_none()) {
                let mut way = (0..=40).map(|step| here.lerp(goal, step as f32 / 40.0));
                assert!(way.all(|place| seat.night.legend_at(place).is_none()));
                goals += 1;
            }
        });
    }
    assert!(goals > 0);
}

#[test]
fn her_lesson_stays_while_she_is_in_a_circle_and_its_arrow_leads_out() {
    let mut inside = Vec::new();
    follow_the_arrow_on_the_ground(nearest_circle().centre, |seat, tutorial| {
        assert_eq!(tutorial.lesson(), Some(Lesson::Throw));
        inside.push(seat.becalming_legend().is_some());
    });
    assert!(inside[0] && !inside[inside.len() - 1]);
}
