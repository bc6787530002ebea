//! Omens: how they are drawn, and what each does.

use super::*;

#[test]
fn six_ordinary_floors_in_ten_after_the_first_have_one_by_weight() {
    let run = wild();
    let omens = |floor, seeds| -> Vec<Option<Id>> {
        let floors = run.on_seeds(seeds).map(|run| run.on_floor(floor));
        floors.map(|run| run.state.floor.omen).collect()
    };
    assert_eq!([omens(1, 30), omens(5, 30)], [[None; 30]; 2]);
    let drawn = omens(2, 3000);
    assert_share(drawn.iter().map(Option::is_some), 60.0);
    for (omen, weight) in [("druid_fog", 3.0), ("samhain", 2.0), ("tribute", 1.0)] {
        let trials = drawn.iter().flatten().map(|&it| it == id(omen));
        assert_share(trials, 100.0 * weight / 29.0);
    }
}

#[test]
fn an_omen_is_announced_and_worn_as_a_badge_until_the_floor_is_left() {
    let mut run = calm_with(&["omens.chance=100"]).on_floor(2);
    let badge = run.badges()[1].clone();
    assert!(run.events().contains(&Event::Omen(badge.id)));
    assert!(run.announces(&badge.name.to_string()));
    assert_eq!(run.take_stairs(Deed::Rest).badges().len(), 1);
}

#[test]
fn the_bog_rises_through_the_bottom_three_rows() {
    let mut run = calm().with_omen("rising_bog");
    run.hang("i", 0).rotate();
    run.press(Input::HardDrop);
    let is_swamp = [21, 22, 23, 24].map(|y| run.tile(at(0, y)).terrain == Some(Terrain::Swamp));
    assert_eq!(is_swamp, [false, true, true, true]);
}

#[test]
fn the_host_makes_six_monsters_in_ten_sluagh() {
    let always = [r#"riders={"most_monster": 100, "monster": {"base": 100}}"#];
    let mut run = calm_with(&always).with_omen("host_rides");
    let sluagh = [Rider::Monster(id("sluagh"))];
    let trials = (0..2000).map(|_| run.next_piece().riders() == sluagh);
    assert_share(trials, 60.0 + 40.0 * 0.25);
}

#[test]
fn a_thin_place_and_samhain_bring_more_cursed_and_blessed_stone() {
    let run = calm_with(&[r#"riders={"cursed": 8, "blessed": 4}"#]);
    for (omen, percent) in [("thin_places", 30.0), ("samhain", 24.0)] {
        let mut run = run.clone().with_omen(omen);
        assert_share((0..3000).map(|_| run.next_piece().aura.is_some()), percent);
    }
}

#[test]
fn the_plainer_omens_change_their_numbers() {
    let under = |omen| hall().with_omen(omen);
    assert_eq!(under("druid_fog").vision(), 2);
    assert_eq!(under("hags_apron").tick().of, 2400);
    assert_eq!(under("long_day").tick().of, 3750);
    assert_eq!(under("soft_day").with_hp(1).press(Input::Wait).hp(), 9);
    let bargains = [
        ("crow_on_the_ford", 9, 30, 100),
        ("hazel_fall", 7, 30, 100),
        ("tribute", 9, 15, 250),
    ];
    for (omen, attack, xp, gold) in bargains {
        let mut run = under(omen);
        run.foe("brute", at(0, 20));
        assert_eq!(run.monster(0).attack, attack);
        assert_eq!((run.clear(1).tally().score, run.hero().gold), (xp, gold));
    }
}

#[test]
fn a_brazier_rides_each_fifth_piece_while_fewer_than_three_are_lit_or_waiting() {
    let mut run = calm().with_omen("bealtaine");
    let with_braziers = (2..=15).filter(|_| run.next_piece().bears(Fixture::Brazier));
    assert_eq!(with_braziers.collect::<Vec<_>>(), [5, 10, 15]);
    run.step_on(Fixture::Brazier).step_on(Fixture::Brazier);
    run.furnish(at(7, 23), Fixture::Brazier);
    assert!(!(0..10).any(|_| run.next_piece().bears(Fixture::Brazier)));
}

#[test]
fn the_third_fire_brings_an_offer_of_tier_three_though_the_others_were_cleared() {
    let mut run = hall().with_omen("bealtaine");
    run.step_on(Fixture::Brazier).step_on(Fixture::Brazier);
    run.state.floor.fixtures.clear();
    assert_eq!(
        run.dial().unwrap().braziers,
        Some(Progress { done: 2, of: 3 })
    );
    run.step_on(Fixture::Brazier).press(Input::Choose(0));
    assert_eq!(run.tiers(), [3]);
}
