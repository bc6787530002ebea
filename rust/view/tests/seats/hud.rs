use coven_rules::{Flight, SigilAction};
use coven_view::hud::{
    Countdown, Figures, MapMarks, News, NewsKind, Plaque, Pointer, PointerKind, Poster, Prompt,
};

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
        plaques[..3],
        [Plaque::Waiting, Plaque::WaveBeforeDawn, Plaque::Headliner]
    );
    assert_eq!(plaques.last(), Some(&Plaque::Over));
}

#[test]
fn she_is_told_of_the_party_and_of_a_friends_mishap_only_if_she_can_help() {
    let (mut session, friend) = beside_a_friend(BotKind::Novice);
    let mut told = [Vec::new(), Vec::new()];
    while !told[1].contains(&NewsKind::AwaitingHelp) || session.night().party().wave() < 1 {
        assert!(!session.night().party().is_over(), "{told:?}");
        session.step();
        for (told, witch) in told.iter_mut().zip([HER, friend]) {
            told.extend(News::all(Viewpoint::of(&session, witch)).map(|news| news.kind));
        }
    }
    for kind in [NewsKind::LeftDecks, NewsKind::Hurt, NewsKind::AwaitingHelp] {
        assert_eq!(
            told.each_ref().map(|it| it.contains(&kind)),
            [false, true],
            "{kind:?}"
        );
    }
    let calls = told
        .each_ref()
        .map(|it| it.contains(&NewsKind::FriendKnockedOut));
    assert_eq!(calls, [true, false]);
    assert!(told.iter().all(|it| it.contains(&NewsKind::WaveLanded)));
}

#[test]
fn pointers_lead_to_the_rules_sieges_and_a_goal_stands_in_for_the_stone() {
    let mut session = night(Setup::default(), Some(BotKind::Idle));
    assert_eq!(
        *Pointer::all(Viewpoint::of(&session, HER), &GUIDANCE, None, false),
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
    assert_eq!(*MapMarks::of(seat).sieges, [besieged]);
    let kinds = |goal, is_gazing| -> Vec<_> {
        Pointer::all(seat, &GUIDANCE, goal, is_gazing)
            .iter()
            .map(|it| it.kind)
            .collect()
    };
    let (usual, taught) = (kinds(None, false), kinds(Some(besieged), true));
    assert_eq!(usual.last(), Some(&PointerKind::Siege));
    assert_eq!(taught.first(), Some(&PointerKind::Goal));
    assert!(usual.len() > 1 && !taught.contains(&PointerKind::Stone));
    assert_eq!(kinds(None, true), []);
}

#[test]
fn the_poster_names_the_legend_that_comes_and_follows_its_gig() {
    let mut session = night(Setup::default(), Some(BotKind::Skilled));
    let billed = Poster::of(session.night()).unwrap();
    assert_eq!((billed.set, billed.stage), (1, None));
    while Plaque::of(session.night()) != Plaque::Headliner {
        session.step();
    }
    let seat = Viewpoint::of(&session, HER);
    let on = News::all(seat).find(|news| news.kind == NewsKind::HeadlinerOn);
    assert_eq!(on.unwrap().species, Some(billed.species));
    assert_eq!(seat.night.party().wave(), billed.wave);
    let pointers = Pointer::all(seat, &GUIDANCE, None, false);
    assert!(pointers.iter().any(|it| it.kind == PointerKind::Headliner));

    let mut stages = Vec::new();
    while let Some(stage) = Poster::of(session.night()).unwrap().stage {
        stages.push(stage);
        session.step();
    }
    let (first, last) = (stages[0], stages[stages.len() - 1]);
    assert!(last.affection > first.affection && last.seconds < first.seconds);
    let next = News::all(Viewpoint::of(&session, HER)).find(|news| news.kind == NewsKind::Billed);
    assert_eq!(
        next.unwrap().species,
        Poster::of(session.night()).map(|it| it.species)
    );
}

#[test]
fn the_gate_that_she_heads_for_is_pointed_to_and_only_from_aloft() {
    let pointers = |seat: Viewpoint| Pointer::all(seat, &GUIDANCE, None, false);
    let session = played_until(|seat| {
        let is_aloft = seat.witch.flight == Flight::Aloft;
        assert!(is_aloft || pointers(seat).iter().all(|it| !it.has_gate));
        matches!(seat.night.sigil_action(HER), Some(SigilAction::Gate(_)))
    });
    let seat = Viewpoint::of(&session, HER);
    let gate = seat
        .night
        .island()
        .area(Prompt::of(seat).unwrap().area.unwrap());
    let leading: Vec<_> = pointers(seat)
        .into_iter()
        .filter(|it| it.place == gate.stone)
        .collect();
    assert!(!leading.is_empty() && leading.iter().all(|it| it.has_gate));
}

#[test]
fn the_plaque_counts_down_to_one_wave_from_the_decks_until_it_lands() {
    let mut session = night(Setup::default(), Some(BotKind::Skilled));
    let mut last: Option<Countdown> = None;
    let mut was_won_early = false;
    while session.night().party().wave() < 4 {
        let wave = session.night().party().wave();
        session.step();
        let (night, now) = (session.night(), Countdown::of(session.night()));
        was_won_early |= !night.party().is_wild(night.coming_wave().unwrap().area);
        if let Some((last, now)) = last.zip(now).filter(|_| night.party().wave() == wave) {
            assert!(now.pulse > last.pulse - 0.02, "{last:?} then {now:?}");
            assert_eq!(now.gatecrashers, last.gatecrashers);
        }
        last = now;
    }
    assert!(was_won_early);
}

#[test]
fn one_pointer_at_most_is_large_and_a_fight_leaves_only_the_urgent() {
    let mut session = night(Setup::default(), Some(BotKind::Skilled));
    let (mut large, mut fights) = (0, 0);
    while session.night().party().wave() < 8 {
        (0..30).for_each(|_| session.step());
        let seat = Viewpoint::of(&session, HER);
        let pointers = Pointer::all(seat, &GUIDANCE, None, false);
        let mains: Vec<_> = pointers.iter().filter(|it| it.is_main).collect();
        assert!(mains.len() <= 1);
        large += mains.len();
        if coven_view::hud::is_in_a_fight(seat, &GUIDANCE) {
            fights += 1;
            assert!(mains.iter().all(|it| it.kind == PointerKind::Headliner));
            assert!(pointers.iter().all(|it| it.kind != PointerKind::Stone));
        }
    }
    assert!(large > 100 && fights > 100, "{large} and {fights}");
}

#[test]
fn figures_read_alike_while_only_their_meters_move() {
    let mut session = night(Setup::default(), Some(BotKind::Skilled));
    let figures = |session: &Session| Figures::of(Viewpoint::of(session, HER), &GUIDANCE);
    let seconds = |it: Figures| it.countdown.map(|countdown| countdown.seconds.ceil());
    let (mut steps, mut moved) = (0, 0);
    while session.night().party().wave() < 3 {
        let (before, hits) = (figures(&session), session.night().witch(HER).hits);
        session.step();
        let after = figures(&session);
        if after.reads_as(&before) {
            assert_eq!(
                (seconds(after), after.prompt),
                (seconds(before), before.prompt)
            );
            assert_eq!(session.night().witch(HER).hits, hits);
            moved += usize::from(after != before);
        }
        steps += 1;
    }
    assert!(moved * 10 > steps * 8, "{moved} of {steps}");
}
