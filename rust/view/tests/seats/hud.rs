use coven_view::hud::{Countdown, MapMarks, News, NewsKind, Plaque, Pointer, PointerKind};

use super::*;

#[test]
fn the_plaque_follows_a_lost_night_from_the_decks_to_its_end() {
    let mut session = night(Setup::default(), Some(BotKind::Idle));
    let mut plaques = vec![Plaque::of(session.night())];
    while !session.night().party().is_over() {
        session.step();
        let plaque = Plaque::of(session.night());
        assert_eq!(
            Countdown::of(session.night()).is_some(),
            plaque == Plaque::WaveBeforeDawn
        );
        plaques.push(plaque);
    }
    plaques.dedup();
    assert_eq!(
        plaques,
        [Plaque::Waiting, Plaque::WaveBeforeDawn, Plaque::Over]
    );
}

#[test]
fn she_is_told_of_the_party_but_not_of_a_friends_mishaps() {
    let (mut session, friend) = beside_a_friend(BotKind::Novice);
    let mut told = [Vec::new(), Vec::new()];
    while !told[1].contains(&NewsKind::KnockedOut) || session.night().party().wave() < 1 {
        session.step();
        for (told, witch) in told.iter_mut().zip([HER, friend]) {
            told.extend(News::all(Viewpoint::of(&session, witch)).map(|news| news.kind));
        }
    }
    for kind in [NewsKind::LeftDecks, NewsKind::Hurt, NewsKind::KnockedOut] {
        assert_eq!(
            told.each_ref().map(|it| it.contains(&kind)),
            [false, true],
            "{kind:?}"
        );
    }
    assert!(told.iter().all(|it| it.contains(&NewsKind::WaveLanded)));
}

#[test]
fn pointers_lead_to_the_rules_sieges_and_a_goal_stands_in_for_the_stone() {
    let mut session = night(Setup::default(), Some(BotKind::Idle));
    assert_eq!(
        Pointer::all(
            Viewpoint::of(&session, HER),
            &GUIDANCE.pointers,
            None,
            false
        ),
        []
    );
    while session.night().sieges().next().is_none() {
        session.step();
    }
    let (seat, night) = (Viewpoint::of(&session, HER), session.night());
    let besieged = night
        .island()
        .area(night.sieges().next().unwrap().area)
        .stone;
    assert_eq!(MapMarks::of(seat).sieges, [besieged]);
    let kinds = |goal, is_gazing| -> Vec<_> {
        Pointer::all(seat, &GUIDANCE.pointers, goal, is_gazing)
            .iter()
            .map(|it| it.kind)
            .collect()
    };
    assert_eq!(kinds(None, false), [PointerKind::Stone, PointerKind::Siege]);
    assert_eq!(
        kinds(Some(besieged), true),
        [PointerKind::Goal, PointerKind::Siege]
    );
    assert_eq!(kinds(None, true), []);
}
