//! A duel of builders.

use std::sync::LazyLock;

use super::*;
use crate::grid::Cells;

fn duel() -> Run {
    static DUEL: LazyLock<Run> = LazyLock::new(|| calm_with(&["bosses.duel_chance=100"]));
    DUEL.clone().on_floor(5)
}

fn bosss_tiles(run: &Run) -> Cells {
    run.state.floor.claims().unwrap().boss
}

/// Steps on a cell from the one below it.
fn tread(run: &mut Run, cell: Cell) -> &mut Run {
    run.claim([cell.step(Down)]);
    run.state.hero.cell = cell.step(Down);
    run.go(Up)
}

/// Places a piece and takes it up again, so that only the boss builds.
fn let_boss_build(run: &mut Run) {
    run.drop_shape("o", 6);
    let floor = &mut run.state.floor;
    let placed = |cell: &Cell| (6..=7).contains(&cell.x) && cell.y >= 23;
    let claims = floor.claims_mut().unwrap();
    claims.hero = claims.hero.iter().filter(|it| !placed(it)).collect();
    floor.ground = floor.ground.iter().filter(|it| !placed(it)).collect();
}

#[test]
fn a_duel_is_laid_out_in_plain_view() {
    let run = duel();
    assert_eq!(
        (run.hero().cell, run.monsters()[0].cell),
        (at(5, 24), at(5, 0))
    );
    let lair: Vec<Cell> = bosss_tiles(&run).iter().collect();
    assert_eq!(lair, [at(4, 0), at(5, 0), at(6, 0)]);
    assert_eq!(run.cells_of(Fixture::Switch), [at(1, 15), at(8, 15)]);
    assert_eq!(run.cells_of(Fixture::BoonIsland), [at(1, 10)]);
    assert_eq!(run.cells_of(Fixture::HealIsland), [at(8, 10)]);
    for cell in Cell::all() {
        assert_eq!(run.tile(cell).ground == Ground::Wall, cell.y == 13);
        assert_eq!(run.tile(cell).sight, Sight::Visible);
    }
}

#[test]
fn steering_is_free_and_nothing_falls() {
    let mut run = duel();
    run.hang("o", 4);
    assert_eq!(run.piece().unwrap().corner, at(4, 22));
    run.press(Input::NudgeRight).press(Input::NudgeRight);
    assert_eq!(run.press(Input::Rotate).tally().turns, 0);
    assert_eq!(run.idle(5).piece().unwrap().corner, at(6, 23));
    assert_eq!(bosss_tiles(&run).count(), 3);
}

#[test]
fn a_piece_must_border_the_heros_tiles_and_cover_nothing() {
    let mut run = duel();
    run.hang("o", 0);
    assert_eq!(run.play(Input::HardDrop), Err(Refusal::Blocked));
    run.claim([at(1, 16), at(4, 14)]);
    for x in [1, 4] {
        run.hang("o", x);
        assert!(!run.duel().unwrap().can_place, "over a switch, or the wall");
    }
    run.drop_shape("o", 6);
    assert_eq!(run.tile(at(7, 23)).owner, Some(Owner::Hero));
    assert_eq!(run.tally().turns, 1);
}

#[test]
fn a_full_row_stays() {
    let mut run = duel();
    run.claim((0..6).map(|x| at(x, 24)));
    run.drop_shape("i", 6);
    assert_eq!(run.state.floor.ground.row(24), Cells::FULL_ROW);
}

#[test]
fn the_boss_answers_each_piece_beside_its_own_and_moves_to_the_lowest_cell() {
    for mut run in duel().on_seeds(20) {
        let before = bosss_tiles(&run);
        let_boss_build(&mut run);
        let built = bosss_tiles(&run).iter().filter(|&cell| !before.has(cell));
        let built: Cells = built.collect();
        assert!((built & before.grown()).count() > 0);
        assert!(built.has(run.monsters()[0].cell));
        assert_eq!(run.monsters()[0].cell.y, built.bottom());
    }
}

#[test]
fn the_boss_widens_a_narrow_front_and_advances_a_wide_one() {
    let front_after = |columns: &[i32]| {
        let mut run = duel();
        let tiles = columns.iter().flat_map(|&x| (1..=6).map(move |y| at(x, y)));
        let tiles: Vec<Cell> = tiles.collect();
        run.state.floor.ground.extend(tiles.iter().copied());
        run.state.floor.claims_mut().unwrap().boss.extend(tiles);
        let fronts = run.on_seeds(20).map(|mut run| {
            let_boss_build(&mut run);
            bosss_tiles(&run).bottom()
        });
        fronts.collect::<Vec<i32>>()
    };
    assert_eq!(front_after(&[4, 5]), [6; 20]);
    assert!(front_after(&[4, 5, 6]).iter().all(|&front| front > 6));
}

#[test]
fn the_wall_holds_the_boss_until_both_switches_are_pressed() {
    let mut run = duel();
    (0..25).for_each(|_| let_boss_build(&mut run));
    assert_eq!(bosss_tiles(&run).bottom(), 12);
    tread(&mut run, at(1, 15));
    assert_eq!(run.tile(at(1, 15)).owner, Some(Owner::Hero));
    assert_eq!(run.tile(at(0, 13)).ground, Ground::Wall);
    tread(&mut run, at(8, 15));
    assert_eq!(run.tile(at(0, 13)).ground, Ground::Void);
}

#[test]
fn the_islands_give_a_boon_by_depth_and_heal() {
    let mut run = duel().with_hp(10);
    assert_eq!(tread(&mut run, at(8, 10)).hp(), 28);
    assert_eq!(tread(&mut run, at(1, 10)).tiers(), [2]);
    assert_eq!(run.tile(at(1, 10)).owner, Some(Owner::Hero));
    assert_eq!(tread(&mut duel().on_floor(10), at(1, 10)).tiers(), [3]);
}

#[test]
fn the_boss_reaching_home_ends_the_run_after_one_warning_wards_or_not() {
    let mut run = duel().with_boons(&["brigids_mantle"]);
    run.state.floor.claims_mut().unwrap().is_walled = false;
    run.monster(0).statuses.stun = 1000;
    let mut warnings = 0;
    while run.duel().unwrap().rows_left > 4 {
        assert_eq!(warnings, 0);
        let_boss_build(&mut run);
        warnings += u32::from(run.announces("at your door"));
    }
    assert_eq!((warnings, run.duel().unwrap().is_close), (1, true));
    for _ in 0..20 {
        run.state.quarry.piece = Some(run.bare_piece(id("o")));
        run.let_boss_build();
    }
    assert_eq!((run.ending(), run.hero().wards), (Some(Ending::Overrun), 1));
}

#[test]
fn pieces_with_no_place_crumble_and_in_the_end_bring_down_the_wall() {
    let mut run = duel();
    run.claim((0..WIDTH).map(|x| at(x, 14)));
    for _ in 0..3 {
        assert_eq!(run.tile(at(0, 13)).ground, Ground::Wall);
        run.press(Input::HardDrop);
    }
    assert_eq!(run.tile(at(0, 13)).ground, Ground::Void);
}

#[test]
fn the_bosss_death_opens_the_stairs_and_leaves_no_shards() {
    let mut run = duel();
    assert_eq!(run.slay(0).deeds(), [Deed::Descend, Deed::Rest]);
    assert_eq!(run.monsters(), []);
    assert_eq!(run.pick(Deed::Descend).dial().unwrap().ambush, None);
}
