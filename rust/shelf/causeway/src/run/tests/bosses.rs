//! Bosses, and their ambushes.

use super::*;

/// Makes this many cells floor, with no row full.
fn fill(run: &mut Run, cells: usize) {
    let open = Cell::all().filter(|cell| cell.x < 9);
    run.state.floor.ground = open.skip(9 * 25 - cells).collect();
}

fn bears_boss(piece: &Piece) -> bool {
    matches!(piece.stones[0].rider, Some(Rider::Boss(_)))
}

#[test]
fn every_fifth_floor_has_the_next_boss_with_its_own_stats() {
    let bosses = [
        ("crom_cruach", 135, 18, 240),
        ("balor", 225, 35, 280),
        ("oillipheist", 300, 38, 200),
        ("donn", 300, 60, 250),
        ("dullahan", 360, 58, 220),
        ("abhartach", 525, 51, 230),
        ("caoranach", 360, 117, 260),
        ("crom_cruach", 607, 88, 240),
    ];
    let run = calm_with(&["bosses.duel_chance=100"]);
    for ((kind, hp, attack, xp), floor) in bosses.into_iter().zip((5..).step_by(5)) {
        let mut run = run.clone().on_floor(floor);
        let boss = run.monster(0);
        assert_eq!((boss.kind, boss.level), (id(kind), 5));
        assert_eq!((boss.hp, boss.attack), (hp, attack), "{kind}");
        assert_eq!((run.slay(0).tally().score, run.tally().bosses), (xp, 1));
    }
}

#[test]
fn a_fair_roll_makes_it_a_duel_or_an_ambush() {
    let run = wild();
    let places = run.on_seeds(400).map(|run| run.on_floor(5).place());
    assert_share(places.map(|place| place == Place::Duel), 50.0);
}

#[test]
fn an_ambush_warns_and_rides_the_first_piece_once_half_the_board_is_floor() {
    let mut run = calm().on_floor(5);
    assert!(run.announces("Crom Cruach is hunting you"));
    fill(&mut run, 124);
    let ambush = run.dial().unwrap().ambush;
    assert_eq!(ambush, Some(Progress { done: 124, of: 125 }));
    assert!(!bears_boss(&run.next_piece()));
    fill(&mut run, 125);
    assert!(bears_boss(&run.next_piece()));
    run.press(Input::HardDrop);
    assert_eq!(run.monsters()[0].rank, Rank::Boss);
    assert!(!bears_boss(run.piece().unwrap()));
    assert!(!bears_boss(&run.slay(0).next_piece()));
}

#[test]
fn a_boss_that_goes_into_the_hold_slot_is_due_again() {
    let mut run = calm().on_floor(5);
    fill(&mut run, 125);
    run.next_piece();
    assert!(bears_boss(run.press(Input::Hold).piece().unwrap()));
}

#[test]
fn leaving_early_carries_the_ambush_to_the_next_floor() {
    let mut run = calm().on_floor(5).in_waystation();
    assert!(run.take_stairs(Deed::Descend).announces("is hunting you"));
    fill(&mut run, 125);
    assert_eq!(run.next_piece().riders(), [Rider::Boss(id("crom_cruach"))]);
}

#[test]
fn crom_leaves_two_shards_in_an_ambush() {
    for (floor, hp, attack) in [(40, 88, 23), (11, 30, 8)] {
        let mut run = calm().on_floor(floor).in_hall();
        run.spawn_boss(id("crom_cruach"), at(0, 24));
        let shards = run.slay(0).monsters().iter();
        let shards: Vec<_> = shards.map(|it| (it.hp, it.attack, it.level)).collect();
        assert_eq!(shards, [(hp, attack, 3); 2]);
    }
}

#[test]
fn balor_throws_the_piece_up_five_rows_once_at_half_health() {
    let mut run = calm().on_floor(10);
    run.spawn_boss(id("balor"), at(2, 24));
    run.hang("o", 0).corner.y = 12;
    let rows = [112, 1, 1].map(|damage| {
        run.hurt_monster(0, damage, Cause::Spell);
        run.piece().unwrap().corner.y
    });
    assert_eq!(rows, [12, 7, 7]);
}
