use coven_rules::{Button, Flight, STEP};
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
    assert_eq!(Lesson::ALL.map(|it| pupils[0].1.has_learnt(it)), [false; 8]);
    assert_eq!(pupils[0].1.advice().card, Card::Fly);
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
    assert_eq!(tutorial.advice().card, Card::Land);
}

#[test]
fn a_lesson_that_she_never_takes_is_passed_over_after_its_time() {
    let (mut session, mut tutorial) = (night(Setup::default(), None), Tutorial::new([Lesson::Fly]));
    step(&mut session, Controls::default().flying(Vec2::Y));
    while tutorial.lesson() == Some(Lesson::Rise) {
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
        tutorial.advice().goal.map(|(_, card)| card),
        Some(Card::Throw)
    );
}
