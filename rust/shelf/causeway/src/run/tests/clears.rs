//! Full rows: what they take, and what they pay.

use super::*;

/// Clears a row, and gives the gold that this paid.
fn gold_of_a_row(run: &mut Run) -> u32 {
    run.state.hero.gold = 0;
    run.clear(1).state.prompts.clear();
    run.hero().gold
}

#[test]
fn rows_pay_gold_by_depth_and_xp_and_heal_ten() {
    for (rows, gold, xp) in [(1, 100, 15), (2, 300, 40), (3, 600, 80), (4, 1000, 150)] {
        let mut run = calm().on_floor(3).with_hp(20);
        run.clear(rows);
        assert_eq!((run.hero().gold, run.hp()), (3 * gold, 30));
        assert_eq!((run.tally().score, run.tally().rows), (xp, rows as u32));
    }
}

#[test]
fn a_clear_destroys_what_is_in_its_row_and_lowers_all_above() {
    let mut run = calm();
    run.pave(&["..#@#.....", "########..", "##.#####.."]);
    for cell in [at(2, 22), at(2, 23), at(1, 24)] {
        run.state.floor.lay(Terrain::Ice, cell);
        run.furnish(cell, Fixture::Herb);
    }
    run.dummy(at(4, 22));
    run.drop_shape("o", 8);
    assert_eq!(run.cells_of(Fixture::Herb), [at(2, 23), at(1, 24)]);
    let ice = run.state.floor.terrain[Terrain::Ice as usize];
    assert_eq!(ice.iter().collect::<Vec<_>>(), [at(2, 23), at(1, 24)]);
    assert_eq!(
        (run.hero().cell, run.monster(0).cell),
        (at(3, 23), at(4, 23))
    );
}

#[test]
fn those_in_the_row_stay_unless_that_leaves_them_over_void_or_under_another() {
    let mut run = calm();
    run.pave(&["##........", "######@#..", "##.###.#.."]);
    for cell in [at(0, 23), at(1, 23), at(1, 22)] {
        run.dummy(cell);
    }
    run.drop_shape("o", 8);
    let cells: Vec<Cell> = run.monsters().iter().map(|it| it.cell).collect();
    assert_eq!(cells, [at(0, 23), at(1, 24), at(1, 23)]);
    assert_eq!(run.hero().cell, at(5, 24));
}

#[test]
fn a_stone_rises_for_a_hero_who_clears_the_last_ground() {
    let mut run = calm();
    run.pave(&["####@###..", "########.."]);
    run.dummy(at(0, 24));
    run.drop_shape("o", 8);
    assert_eq!(
        run.state.floor.ground.iter().collect::<Vec<_>>(),
        [at(4, 24)]
    );
    assert_eq!((run.hero().cell, run.monsters()), (at(4, 24), &[][..]));
}

#[test]
fn a_clear_within_two_seconds_of_the_last_adds_half_its_gold_again() {
    let mut run = calm();
    let mut after = |ms| gold_of_a_row(run.press(Input::Time(ms)));
    assert_eq!([0, 2000, 1999, 2001].map(&mut after), [100, 150, 200, 100]);
    assert_eq!(run.tally().best_combo, 2);
}

#[test]
fn gold_factors_touch_only_the_gold_of_clears() {
    let mut run = calm();
    run.state.floor.omen = Some(id("gorse_gold"));
    run.work_out_stats();
    assert_eq!(gold_of_a_row(&mut run), 200);
    let rat = run.foe("barrow_rat", at(0, 24));
    assert_eq!(run.slay(rat).hero().gold, 280);
}

#[test]
fn a_clear_may_strike_those_in_view_or_everyone() {
    let wounds = |boons: &[&'static str]| {
        let mut run = calm().on_floor(2).with_boons(boons);
        run.dummy(at(3, 18));
        run.dummy(at(0, 22));
        run.clear(1).dealt(Cause::Clear)
    };
    assert_eq!(wounds(&[]), [0; 0]);
    assert_eq!(wounds(&["fal_shout"]), [3]);
    assert_eq!(wounds(&["fal_shout"; 7]), [18]);
    assert_eq!(wounds(&["club", "fal_shout"]), [11, 8]);
}

#[test]
fn the_first_four_rows_seat_the_dagda_for_one_gift() {
    let mut run = calm();
    run.clear(3).take_stairs(Deed::Rest);
    assert!(!run.has(Fixture::Dagda));
    run.take_stairs(Deed::Descend).clear(4);
    run.take_stairs(Deed::Rest).call_on(Fixture::Dagda);
    assert_eq!(run.pick(Deed::TakeDagdasGift).tiers(), [3]);
    run.take_stairs(Deed::Descend).clear(4);
    assert!(!run.take_stairs(Deed::Rest).has(Fixture::Dagda));
}
