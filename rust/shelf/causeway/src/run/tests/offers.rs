//! How the choices of an offer are drawn, and drawn again.

use super::*;
use crate::state::Offer;

fn open_offer(run: &Run) -> Offer {
    match run.state.prompts.front() {
        Some(Prompt::Offer(offer)) => offer.clone(),
        other => panic!("{other:?} is no offer"),
    }
}

fn many_offers(mut run: Run, tier: Option<u8>) -> Vec<Offer> {
    let mut offer = |_| {
        run.state.prompts.clear();
        run.offer_boons(Giver::Altar, tier);
        open_offer(&run)
    };
    (0..3000).map(&mut offer).collect()
}

/// Rerolls three times, and gives what each cost.
fn reroll_prices(run: &mut Run) -> [u32; 3] {
    [(); 3].map(|()| {
        let before = run.hero().gold;
        before - run.pick(Deed::Reroll).hero().gold
    })
}

#[test]
fn the_odds_of_each_tier_change_at_floors_4_and_8() {
    let odds = [
        (3, [82.0, 16.0, 2.0]),
        (4, [40.0, 45.0, 15.0]),
        (8, [15.0, 40.0, 45.0]),
    ];
    for (floor, percents) in odds {
        let offers = many_offers(calm().on_floor(floor), None);
        for (tier, percent) in (1..).zip(percents) {
            assert_share(offers.iter().map(|offer| offer.tier == tier), percent);
        }
    }
}

#[test]
fn an_offer_has_three_different_boons_of_its_tier_and_more_than_one_role() {
    let boons = &SHIPPED.tables.boons.kinds;
    for offer in many_offers(calm().on_floor(8).with_boons(&["rowan"]), None) {
        let [one, two, three] = offer.choices[..] else {
            panic!("{offer:?}");
        };
        assert!(one != two && two != three && one != three);
        let [one, two, three] = [one, two, three].map(|id| &boons[&id]);
        assert_eq!([one.tier, two.tier, three.tier], [offer.tier; 3]);
        assert!(one.role != two.role || two.role != three.role);
    }
}

#[test]
fn something_already_held_is_put_first_55_times_in_a_hundred() {
    let offers = many_offers(calm().with_boons(&["rowan"]), Some(1));
    let by_luck = 45.0 / 8.0;
    let firsts = offers.iter().map(|offer| offer.choices[0] == id("rowan"));
    assert_share(firsts, 55.0 + by_luck);
}

#[test]
fn rerolls_cost_more_each_time_and_start_again_at_each_visit() {
    let mut run = hall().with_gold(10_000);
    for _ in 0..2 {
        run.step_on(Fixture::Altar(Some(2)));
        assert_eq!(reroll_prices(&mut run), [120, 192, 307]);
        run.press(Input::Choose(0));
        run.step_on(Fixture::Tattooist);
        assert_eq!(reroll_prices(&mut run), [350, 770, 1694]);
        run.press(Input::Choose(0));
    }
    assert_eq!((run.tiers(), run.brands_held().count()), (vec![2, 2], 2));
    assert_eq!(run.state.floor.fixtures, []);
}

#[test]
fn a_reroll_must_be_paid_for_and_a_new_level_has_none() {
    let mut run = hall().with_gold(119);
    run.step_on(Fixture::Altar(None));
    assert_eq!(run.try_deed(Deed::Reroll), Err(Refusal::NoSuchChoice));
    run.press(Input::Choose(0)).gain_xp(50);
    assert_eq!(run.deeds().len(), 3);
}

#[test]
fn the_tattooist_has_nothing_for_a_hero_with_five_brands() {
    let mut run = hall().with_brands("war", 5);
    assert!(!run.step_on(Fixture::Tattooist).has_dialog());
}

#[test]
fn a_run_opens_with_a_choice_of_three_of_the_eight_curses() {
    let offer = |seed| open_offer(&Run::new(SHIPPED.clone(), Setup::new(Seed(seed))).unwrap());
    let offers: Vec<Offer> = (0..300).map(offer).collect();
    assert!(offers.iter().all(|offer| offer.choices.len() == 3));
    for curse in SHIPPED.tables.curses.kinds.keys() {
        assert_share(offers.iter().map(|it| it.choices.contains(curse)), 37.5);
    }
}
