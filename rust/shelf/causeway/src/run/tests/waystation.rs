//! Stairs, a floor's pace, and the room between floors.

use super::*;

fn room() -> Run {
    calm().on_floor(2).in_waystation()
}

#[test]
fn stairs_offer_the_way_down_or_the_waystation_and_name_who_waits() {
    let mut run = calm().on_floor(4);
    let deeds = run.step_on(Fixture::Stairs).deeds();
    assert_eq!(deeds, [Deed::Descend, Deed::Rest, Deed::Leave]);
    let rest = run.dialog().unwrap().choices[1].card.text.to_string();
    assert!(rest.ends_with("A stranger and Lugh."), "{rest}");
    assert!(run.pick(Deed::Leave).has(Fixture::Stairs));
}

#[test]
fn a_floor_is_ripe_and_then_overstayed_and_says_each_once() {
    let mut run = calm().on_floor(2);
    let mut news = Vec::new();
    for piece in 2..=70 {
        run.next_piece();
        if run.announces("ripe") || run.announces("lingered") {
            news.push((piece, run.dial().unwrap().pace));
        }
    }
    assert_eq!(news, [(15, Pace::Ripe), (30, Pace::Overstayed)]);
}

#[test]
fn the_waystation_is_a_lit_room_where_time_stands_still_and_no_floor_is_used() {
    let mut run = room();
    assert_eq!((run.place(), run.size()), (Place::Waystation, (8, 8)));
    assert_eq!(run.state.floor.ground.count(), 64);
    assert_eq!(run.tile(at(7, 0)).sight, Sight::Visible);
    assert_eq!(run.press(Input::Time(60_000)).tally().turns, 0);
    assert_eq!(run.play(Input::HardDrop), Err(Refusal::NotNow));
    assert_eq!(
        run.call_on(Fixture::Stairs).deeds(),
        [Deed::Descend, Deed::Leave]
    );
    assert_eq!(run.pick(Deed::Descend).floor(), 3);
}

#[test]
fn the_hearth_heals_fully_once_and_is_not_wasted_on_the_whole() {
    let mut run = room();
    run.call_on(Fixture::Hearth);
    let healed = [1, 1].map(|hp| {
        run.state.hero.hp = hp;
        run.call_on(Fixture::Hearth).hp()
    });
    assert_eq!(healed, [45, 1]);
}

#[test]
fn the_stall_sells_each_ware_once_at_a_price_by_depth() {
    let mut run = room().with_gold(10_000).with_hp(1);
    run.call_on(Fixture::Stall);
    for (ware, price) in [("broth", 450), ("ale", 750), ("edge", 750), ("charm", 550)] {
        let (before, buy) = (run.hero().gold, Deed::Buy(id(ware)));
        assert_eq!(before - run.pick(buy).hero().gold, price);
        assert_eq!(run.try_deed(buy), Err(Refusal::NoSuchChoice));
    }
    let hero = run.hero();
    assert_eq!(
        (hero.hp, hero.max_hp, hero.attack, hero.wards),
        (45, 49, 7, 1)
    );
}

#[test]
fn the_stall_sells_nothing_that_is_too_dear_or_of_no_use() {
    let mut run = room().with_gold(749);
    let choices = run.call_on(Fixture::Stall).dialog().unwrap().choices;
    let allowed: Vec<bool> = choices.iter().map(|it| it.is_allowed).collect();
    assert_eq!(allowed, [false, false, false, true, true]);
}

#[test]
fn the_well_turns_gold_into_xp_again_and_again_with_no_factor() {
    let mut run = room().with_curse("fasting").with_gold(100);
    run.state.hero.level = 6;
    run.call_on(Fixture::Well).pick(Deed::Pour(1));
    assert_eq!((run.hero().gold, run.tally().score), (65, 100));
    assert_eq!(run.try_deed(Deed::Pour(2)), Err(Refusal::NoSuchChoice));
    assert_eq!(run.pick(Deed::Pour(1)).tally().score, 200);
}

#[test]
fn the_coffer_banks_all_gold_and_the_stone_opens_the_codex() {
    let mut run = room().with_gold(777);
    run.call_on(Fixture::Coffer).pick(Deed::Bank);
    assert_eq!((run.hero().gold, run.summary().banked), (0, 777));
    run.call_on(Fixture::StandingStone);
    assert!(run.events().contains(&Event::CodexOpened));
}

#[test]
fn the_storyteller_judges_the_pace_after_two_floors() {
    let words = |pieces: &[u32]| {
        let mut run = calm();
        for &count in pieces {
            run.state.floor.pieces = count;
            run.take_stairs(Deed::Rest);
            if run.floor() < pieces.len() as u32 {
                run.take_stairs(Deed::Descend);
            }
        }
        run.call_on(Fixture::Storyteller).words()
    };
    assert!(words(&[1]).ends_with("0 set free."));
    assert!(words(&[8, 10]).contains("like a hare"));
    assert!(words(&[9, 10]).contains("a good pace"));
    assert!(words(&[19, 24]).contains("a good pace"));
    assert!(words(&[20, 24]).contains("thorough"));
}

#[test]
fn the_tattooist_is_there_on_four_visits_in_ten() {
    let run = wild();
    let visits = run.on_seeds(400).map(Run::in_waystation);
    assert_share(visits.map(|run| run.has(Fixture::Tattooist)), 40.0);
}
