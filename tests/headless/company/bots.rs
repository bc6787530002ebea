//! Bots among friends, and on a night that is corrected or replaced under them.

use coven_rules::{Bot, BotKind};

use super::*;

#[test]
fn a_bot_flies_to_revive_a_friend() {
    let mut night = knocked_out(150.0);
    let mut bots = [0, 1].map(|witch| Bot::new(BotKind::Skilled, id(witch)));
    while night.witch(id(0)).is_knocked_out() {
        night.step(&bots.each_mut().map(|bot| bot.play(&night)));
    }
    let (witch, by) = (id(0), id(1));
    let mut events = night.events().iter();
    assert!(events.any(|it| it.what == Happening::Revived { witch, by }));
}

#[test]
fn bots_take_an_area_each() {
    let mut night = Night::with_setup(Seed(7), config(&[]), coven(3)).unwrap();
    let mut bots = [0, 1, 2].map(|witch| Bot::new(BotKind::Skilled, id(witch)));
    let mut first_won = [None; 3];
    while first_won.contains(&None) {
        night.step(&bots.each_mut().map(|bot| bot.play(&night)));
        assert_eq!(night.party().wave(), 0);
        for event in night.events() {
            if let Happening::WonOver { animal, by, .. } = event.what {
                first_won[by.index()].get_or_insert(night.creature(animal.id).unwrap().home);
            }
        }
    }
    first_won.sort();
    assert!(
        first_won[0] != first_won[1] || first_won[1] != first_won[2],
        "{first_won:?}"
    );
}

#[test]
fn a_bot_plays_on_whatever_night_it_is_shown_next() {
    let mut night = Night::with_setup(Seed(7), config(&[]), coven(2)).unwrap();
    let mut bots = [0, 1].map(|witch| Bot::new(BotKind::Skilled, id(witch)));
    // These lack her witch, her friend, the areas and the legends that it has in mind.
    let mut others = [staged("hare@0", 1), staged("hare@0", 2), night.clone()];
    others.iter_mut().for_each(|other| other.step(&[]));
    while night.party().wave() < 12 {
        night.step(&bots.each_mut().map(|bot| bot.play(&night)));
        if night.clock().steps().is_multiple_of(30) {
            for other in &others {
                let controls = bots.clone().map(|mut bot| bot.play(other));
                assert!(other.is_coven() || controls[1] == Controls::default());
            }
        }
    }
}

#[test]
fn a_bot_whose_witch_has_left_lets_go() {
    let mut night = knocked_out(150.0);
    let mut helper = Bot::new(BotKind::Skilled, id(1));
    for _ in 0..30 {
        night.step(&only(1, helper.play(&night)));
    }
    hear(&mut night, &[leaves(1)]);
    assert_eq!(helper.play(&night), Controls::default());
}
