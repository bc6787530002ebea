//! Monsters' stats, and how each kind behaves.

use super::*;

/// Where one is after a turn in the hall.
fn after_a_turn(kind: &'static str, from: Cell) -> Cell {
    let mut run = hall();
    run.foe(kind, from);
    run.idle(1).monster(0).cell
}

#[test]
fn stats_grow_with_each_floor_after_the_first_and_round_down() {
    let kinds = [
        ("barrow_rat", 1, 20, [(10, 3), (16, 6)]),
        ("sluagh", 2, 35, [(18, 5), (27, 8)]),
        ("slinger", 2, 30, [(12, 4), (19, 7)]),
        ("bog_wight", 2, 25, [(22, 2), (32, 3)]),
        ("brute", 3, 50, [(30, 7), (42, 11)]),
        ("cave_bat", 2, 35, [(8, 3), (14, 6)]),
    ];
    for (kind, level, xp, stats) in kinds {
        for (floor, (hp, attack)) in [1, 4].into_iter().zip(stats) {
            let mut run = calm().on_floor(floor);
            run.foe(kind, at(2, 24));
            let made = run.monster(0);
            assert_eq!((made.level, made.hp, made.attack), (level, hp, attack));
            assert_eq!(run.slay(0).tally().score, xp);
        }
    }
}

#[test]
fn an_elites_factors_and_the_caverns_apply_before_rounding() {
    let mut run = calm().on_floor(6);
    run.spawn_monster(id("slinger"), at(2, 24), Breed::Elite);
    let elite = run.monster(0);
    assert_eq!((elite.hp, elite.attack, elite.level), (61, 15, 3));
}

#[test]
fn fifteen_in_a_hundred_are_elite_and_ten_more_at_heat_five() {
    for (heat, percent) in [(4, 15.0), (5, 25.0)] {
        let setup = Setup {
            heat: heat.try_into().unwrap(),
            ..Setup::new(Seed(1))
        };
        let mut run = start(&SHIPPED, setup);
        (0..3000).for_each(|_| run.spawn_by_depth(at(2, 24)));
        let monsters = run.monsters().iter();
        assert_share(monsters.map(|it| it.rank == Rank::Elite), percent);
    }
}

#[test]
fn the_depth_pick_gains_a_kind_every_third_floor() {
    let all = &SHIPPED.tables.monsters.by_depth;
    for (floor, kinds) in [(2, 2), (3, 3), (8, 4), (9, 5), (12, 6), (31, 6)] {
        let mut run = calm().on_floor(floor);
        let picks: Vec<Id> = (0..1000).map(|_| run.pick_by_depth()).collect();
        assert!(picks.iter().all(|pick| all[..kinds].contains(pick)));
        let newest = picks.iter().map(|&pick| pick == all[kinds - 1]);
        assert_share(newest, 100.0 / kinds as f64);
    }
}

#[test]
fn a_chaser_comes_from_five_steps_along_the_row_first() {
    assert_eq!(after_a_turn("barrow_rat", at(7, 20)), at(6, 20));
    assert_eq!(after_a_turn("barrow_rat", at(4, 23)), at(4, 22));
    assert_eq!(after_a_turn("barrow_rat", at(7, 21)), at(7, 21));
}

#[test]
fn a_chaser_tries_the_column_if_the_row_is_blocked_and_finds_no_way_round() {
    let mut run = hall();
    run.pave(&["@.#", "###"]);
    run.foe("barrow_rat", at(2, 23));
    assert_eq!(run.idle(5).monster(0).cell, at(2, 23));
    run.pave(&["@##", "..#"]);
    run.monster(0).cell = at(2, 24);
    assert_eq!(run.idle(1).monster(0).cell, at(2, 23));
}

#[test]
fn monsters_act_oldest_first() {
    let follower_after = |cells: [Cell; 2]| {
        let mut run = hall();
        cells.iter().for_each(|&cell| _ = run.foe("brute", cell));
        run.idle(1).monsters().iter().map(|it| it.cell.x).max()
    };
    assert_eq!(follower_after([at(7, 18), at(8, 18)]), Some(7));
    assert_eq!(follower_after([at(8, 18), at(7, 18)]), Some(8));
}

#[test]
fn a_slinger_shoots_within_three_or_backs_off_or_comes_from_six() {
    assert_eq!(after_a_turn("slinger", at(7, 18)), at(7, 18));
    assert_eq!(after_a_turn("slinger", at(8, 20)), at(7, 20));
    assert_eq!(after_a_turn("slinger", at(8, 21)), at(8, 21));
    let mut run = hall();
    run.pave(&["@.##"]);
    run.foe("slinger", at(2, 24));
    assert_eq!(run.idle(1).rolls(), []);
    assert_eq!(run.monster(0).cell, at(3, 24));
}

#[test]
fn a_healer_mends_a_quarter_of_a_hurt_neighbour_before_it_fights() {
    let mut run = hall();
    run.foe("bog_wight", at(5, 18));
    let patient = run.dummy(at(6, 18));
    run.monster(patient).hp = 700;
    assert_eq!(run.idle(1).monster(patient).hp, 950);
    assert_eq!(run.idle(1).rolls().len(), 0);
    assert_eq!(run.idle(1).rolls().len(), 1);
    assert_eq!(run.monster(patient).hp, 1000);
}

#[test]
fn a_brute_strikes_twice_when_under_half_health() {
    for (hp, blows) in [(15, 1), (14, 2)] {
        let mut run = hall();
        run.foe("brute", at(5, 18));
        run.monster(0).hp = hp;
        assert_eq!(run.idle(1).rolls().len(), blows);
    }
}

#[test]
fn a_bat_comes_from_seven_steps_and_two_at_a_time() {
    assert_eq!(after_a_turn("cave_bat", at(8, 21)), at(6, 21));
    assert_eq!(after_a_turn("cave_bat", at(8, 22)), at(8, 22));
    assert_eq!(after_a_turn("cave_bat", at(6, 18)), at(5, 18));
}
