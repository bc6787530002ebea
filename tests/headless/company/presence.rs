//! Arriving, going away and leaving.

use coven_rules::{Flight, Presence, Side};

use super::*;

fn is_hurt(happened: &[Happening], index: usize) -> bool {
    let mut happened = happened.iter();
    happened.any(|it| matches!(it, Happening::WitchHurt { witch, .. } if *witch == id(index)))
}

#[test]
fn one_who_is_away_ignores_her_controls_and_is_neither_hunted_nor_hurt() {
    let mut night = staged("wolf*3@2,owl*2@2", 1);
    let mut present = night.clone();
    assert!(is_hurt(&play(&mut present, 900, &[]), 0));

    let before = place_of(&night, 0);
    assert_eq!(
        hear(&mut night, &[goes_away(0)]),
        [Happening::WentAway { witch: id(0) }]
    );
    let busy = Controls::default().flying(Vec2::X).pressing(Button::Throw);
    let happened = play(&mut night, 900, &[busy.pressing(Button::Sigil)]);
    assert!(
        happened.iter().all(|it| it.witch().is_none()),
        "{happened:?}"
    );
    assert!(!night.creatures().iter().any(|it| it.is_hunting_a_witch()));

    hear(&mut night, &[arrives(0)]);
    assert_eq!(place_of(&night, 0), before, "she carries on where she was");
    assert!(is_hurt(&play(&mut night, 900, &[]), 0));
}

#[test]
fn after_half_a_minute_away_she_is_gone_and_leaves_her_stack_and_her_relic() {
    let night = staged("fox:following,owl:following,bear@3:wild,bear@0:wild", 2);
    let mut night = take_the_relic(&night, 0);
    let stack = night.witch(id(0)).stack.clone();
    assert_eq!((stack.len(), night.relics_of(id(0)).count()), (2, 1));
    hear(&mut night, &[goes_away(0)]);
    let left = Happening::Left { witch: id(0) };
    assert!(!play(&mut night, 1790, &[]).contains(&left));
    assert_eq!(night.witch(id(0)).stack, stack);

    assert!(play(&mut night, 20, &[]).contains(&left));
    let her = night.witch(id(0));
    assert_eq!(her.presence, Presence::Gone);
    assert!(her.stack.is_empty() && her.gifts.held.is_empty());
    assert_eq!(night.relics()[0].place, RelicPlace::Lying(her.body.place));
    for animal in stack {
        let post = night.creature(animal).unwrap().post().unwrap();
        night = moved(&night, 1, post);
        press(&mut night, 1, Button::Sigil);
        let side = night.creature(animal).unwrap().side;
        assert!(matches!(side, Side::Leashed(it) if it.witch == id(1) && it.post.is_none()));
    }
}

#[test]
fn a_stack_that_is_left_at_a_soundsystem_turns_no_resident_out() {
    let species = ["fox", "owl", "wolf", "toad", "hare"];
    let mut night = staged(&species.map(|it| format!("{it}:following")).join(","), 2);
    press(&mut night, 0, Button::Sigil);
    let eldest = night.party().residents()[0].animal;
    hear(&mut night, &[leaves(0)]);
    let residents = night.party().residents();
    assert_eq!((residents.len(), residents[0].animal), (3, eldest));
    assert!(night.creatures().iter().all(|it| it.post().is_some()));
}

#[test]
fn a_newcomer_appears_beside_a_friend_at_her_height_with_a_moment_of_grace() {
    let mut night = Night::new(Seed(7), config(&[ISLET]));
    assert_eq!(
        hear(&mut night, &[arrives(1)]),
        [Happening::Arrived { witch: id(1) }]
    );
    assert_eq!(night.witch(id(1)).flight, Flight::AtDecks);

    play(&mut night, 240, &[Controls::default().flying(Vec2::Y)]);
    hear(&mut night, &[arrives(2)]);
    let third = night.witch(id(2));
    assert!(third.can_act() && !third.is_touchable());
    assert!(place_of(&night, 2).distance(place_of(&night, 0)) < 5.0);

    press(&mut night, 0, Button::Rise);
    play(&mut night, 180, &[Controls::default().flying(Vec2::X)]);
    assert!(night.witch(id(2)).is_touchable());
    hear(&mut night, &[leaves(2), arrives(2)]);
    assert_eq!(night.witch(id(2)).flight, Flight::Aloft);
    assert!(place_of(&night, 2).distance(place_of(&night, 0)) < 6.0);
}

#[test]
fn coming_and_going_neither_heals_her_nor_shortens_a_knockout() {
    for absence in [goes_away(0), leaves(0)] {
        let mut night = with(&staged("hare@0", 2), 0, json!({"hits": 1, "recovery": 8}));
        hear(&mut night, &[absence]);
        play(&mut night, 1200, &[]);
        hear(&mut night, &[arrives(0)]);
        assert_eq!(night.witch(id(0)).hits, 1);

        let mut night = knocked_out(150.0);
        play(&mut night, 60, &[]);
        let state = |night: &Night| (night.witch(id(0)).flight, place_of(night, 0));
        let before = state(&night);
        hear(&mut night, &[absence]);
        play(&mut night, 1200, &[]);
        assert_eq!(state(&night), before);
        hear(&mut night, &[arrives(0)]);
        assert!(night.witch(id(0)).is_knocked_out());
        assert!(place_of(&night, 0).distance(before.1) < 1.0);
    }
}

#[test]
fn an_announcement_that_does_not_fit_the_night_does_nothing() {
    let mut night = staged("hare@0", 2);
    hear(&mut night, &[leaves(1)]);
    let mut unaware = night.clone();
    let ping = Announcement::Pings {
        witch: id(1),
        east: 0,
        south: 0,
    };
    let unfit = [
        arrives(0),
        arrives(3),
        arrives(255),
        goes_away(1),
        leaves(1),
        leaves(2),
        ping,
    ];
    assert_eq!(hear(&mut night, &unfit), hear(&mut unaware, &[]));
    assert_eq!(night.fingerprint(), unaware.fingerprint());
}

#[test]
fn nothing_stirs_for_one_who_has_left() {
    let mut night = staged("hare*3@0", 1);
    play(&mut night, 60, &[]);
    assert_eq!(night.stirring_creatures().len(), 3);
    hear(&mut night, &[leaves(0)]);
    play(&mut night, 120, &[]);
    assert_eq!(night.stirring_creatures().len(), 0);
}
