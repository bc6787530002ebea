use coven_rules::{Button, Flight, Happening, STEP};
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
    assert_eq!(pupils[0].1.advice().unwrap().card, Card::Fly);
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
        assert!(tutorial.lesson() < Some(Lesson::Post));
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
fn the_drop_is_taught_in_its_set_when_she_has_the_hype_and_a_foe() {
    let earlier = Lesson::ALL.into_iter().filter(|&it| it != Lesson::Drop);
    let fresh = Tutorial::new(earlier);
    let card = |seat: Viewpoint| {
        let mut tutorial = fresh.clone();
        tutorial.follow(seat, &GUIDANCE.tutorial, 0.0);
        tutorial.advice().map(|advice| advice.card)
    };
    let session = played_until(|seat| card(seat) == Some(Card::Drop));
    let (night, hype) = (session.night(), session.night().witch(HER).hype);
    assert!(night.set() >= Some(3) && (hype.is_ready(&RULES) || hype.drop.is_some()));
}
