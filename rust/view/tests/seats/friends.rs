use coven_rules::{Announcement, Spell};
use coven_view::hud::{News, NewsKind, aim_near};
use coven_view::tutorial::{Lesson, Tutorial};
use glam::{Mat3, Vec3};

use super::*;

fn told(session: &Session, witch: WitchId) -> Vec<NewsKind> {
    let news = News::all(Viewpoint::of(session, witch));
    news.map(|it| it.kind).collect()
}

#[test]
fn she_is_told_as_a_friend_comes_and_goes_and_among_friends_is_taught_only_the_controls() {
    let (mut session, mut tutorial) = (night(Setup::default(), None), Tutorial::new([]));
    let (witch, spell) = (WitchId::all().nth(1).unwrap(), Spell::default());
    assert_eq!(
        Viewpoint::of(&session, witch).witch.id,
        HER,
        "nobody panics for want of her"
    );
    let mut further_on = Tutorial::new(Lesson::ALL.into_iter().filter(|&it| it <= Lesson::Blink));
    let (east, south) = (5, 5);
    for (announcement, kind, is_alone) in [
        (
            Announcement::Arrives { witch, spell },
            NewsKind::FriendArrived,
            false,
        ),
        (
            Announcement::Pings { witch, east, south },
            NewsKind::FriendPinged,
            false,
        ),
        (
            Announcement::GoesAway { witch },
            NewsKind::FriendWentAway,
            false,
        ),
        (Announcement::Leaves { witch }, NewsKind::FriendLeft, true),
    ] {
        session.announce(announcement);
        session.step();
        assert_eq!(told(&session, HER), [kind]);
        assert!(!told(&session, witch).contains(&kind));
        for tutorial in [&mut tutorial, &mut further_on] {
            tutorial.follow(Viewpoint::of(&session, HER), &GUIDANCE.tutorial, 0.0);
        }
        assert_eq!(tutorial.lesson(), Some(Lesson::Fly));
        assert_eq!(
            [further_on.advice().is_some(), tutorial.calls_a_truce()],
            [is_alone; 2]
        );
    }
}

#[test]
fn help_with_aiming_offers_a_friend_who_is_knocked_out() {
    let (mut session, friend) = beside_a_friend(BotKind::Novice);
    session.hand(HER, Some(BotKind::Skilled));
    let offers_her = |session: &Session| {
        let seat = Viewpoint::of(session, HER);
        let way = session.night().witch(friend).body.place - seat.witch.body.place;
        aim_near(seat, &GUIDANCE, way, 1.0) == Some(way)
    };
    while !offers_her(&session) {
        assert!(!session.night().party().is_over(), "she never was");
        session.step();
    }
    assert!(session.night().witch(friend).is_knocked_out());
}

#[test]
fn every_badge_differs_in_shape_and_in_colour_without_red_or_green_cones() {
    // Each row gives one channel of linear light, for full protanopia and deuteranopia.
    let eyes = [
        Mat3::IDENTITY.to_cols_array_2d(),
        [
            [0.112, 0.888, 0.0],
            [0.112, 0.888, 0.0],
            [0.004, -0.004, 1.0],
        ],
        [
            [0.293, 0.707, 0.0],
            [0.293, 0.707, 0.0],
            [-0.022, 0.022, 1.0],
        ],
    ];
    let badges = LookConfig::load(&Overrides::default())
        .unwrap()
        .coven
        .badges;
    for eye in eyes.map(|rows| Mat3::from_cols_array_2d(&rows).transpose()) {
        let seen = |colour: Vec3| (eye * colour.powf(2.2)).max(Vec3::ZERO).powf(1.0 / 2.2);
        for (index, one) in badges.iter().enumerate() {
            for other in &badges[..index] {
                let apart = seen(one.colour).distance(seen(other.colour));
                assert!(apart > 0.3, "{} and {}: {apart}", one.name, other.name);
                assert_ne!(one.shape, other.shape);
            }
        }
    }
}
