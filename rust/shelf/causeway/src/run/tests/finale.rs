//! The ceiling, its warnings, and Bres.

use super::*;

/// With the two middle columns built up to this row, and O pieces to come.
fn tower(top: i32) -> Run {
    let mut run = calm();
    let cells = (top..HEIGHT).flat_map(|y| [at(4, y), at(5, y)]);
    run.state.floor.ground.extend(cells);
    run.state.quarry.next = id("o");
    run.hang("o", 4);
    run
}

fn finale() -> Run {
    let mut run = tower(3);
    run.furnish(at(2, 23), Fixture::Stairs);
    run.state.hero.veil = 1000;
    run.press(Input::HardDrop);
    run
}

#[test]
fn a_hint_comes_once_when_the_stack_reaches_row_five() {
    assert!(!tower(8).press(Input::HardDrop).announces("The roof"));
    let mut run = tower(7);
    assert!(run.press(Input::HardDrop).announces("The roof"));
    assert!(!run.drop_shape("o", 4).announces("The roof"));
}

#[test]
fn the_warning_is_up_only_while_the_piece_is_aimed_to_summon_him() {
    assert!(!tower(4).would_summon_bres());
    let mut run = tower(3);
    assert!(run.would_summon_bres());
    run.hang("o", 0);
    assert!(!run.would_summon_bres());
}

#[test]
fn a_swap_with_no_room_is_refused_so_that_he_never_comes_unwarned() {
    let mut run = tower(3);
    run.state.quarry.held = Some(id("q"));
    assert_eq!(run.play(Input::Hold), Err(Refusal::Blocked));
}

#[test]
fn with_no_room_for_a_piece_the_stone_stops_the_fog_lifts_and_bres_comes() {
    let run = finale();
    assert_eq!((run.place(), run.piece()), (Place::Finale, None));
    assert!(!run.has(Fixture::Stairs));
    assert!(Cell::all().all(|cell| run.tile(cell).sight == Sight::Visible));
    let appeared = Event::Appeared {
        id: 1,
        cell: at(5, 0),
        is_boss: true,
    };
    assert!(run.events().contains(&appeared));
    let (bres, escorts) = run.monsters().split_first().unwrap();
    assert_eq!((bres.hp, bres.attack, bres.level), (1450, 54, 6));
    assert_eq!(escorts.len(), 3);
    assert!(escorts.iter().all(|it| (3..=7).contains(&it.cell.x)));
}

#[test]
fn he_comes_down_first_across_void_and_through_the_veil_and_then_strikes() {
    let mut run = finale();
    run.state.floor.monsters.truncate(1);
    run.monster(0).cell = at(8, 21);
    let cells = [1; 5].map(|turn| run.idle(turn).monster(0).cell);
    assert_eq!(
        cells,
        [at(8, 22), at(8, 23), at(7, 23), at(6, 23), at(5, 23)]
    );
    assert_eq!(run.idle(1).rolls().len(), 1);
}

#[test]
fn he_steps_over_followers_who_are_in_his_way() {
    let mut run = finale();
    run.state.hero.cell = at(5, 23);
    let turns = (0..25).find(|_| !run.idle(1).rolls().is_empty());
    assert!(turns.is_some());
}

#[test]
fn two_more_appear_beside_him_once_at_half_health() {
    let mut run = finale();
    run.monster(0).cell = at(5, 12);
    let counts = [724, 1, 1].map(|damage| {
        run.hurt_monster(0, damage, Cause::Spell);
        run.monsters().len()
    });
    assert_eq!(counts, [4, 6, 6]);
    assert!(
        run.monsters()[4..]
            .iter()
            .all(|it| it.cell.touches(at(5, 12)))
    );
}

#[test]
fn he_can_be_struck_over_void_and_killing_him_wins() {
    let mut run = finale();
    (run.monster(0).cell, run.monster(0).hp) = (at(1, 23), 1);
    run.state.hero.cell = at(2, 23);
    assert_eq!(run.go(Left).ending(), Some(Ending::Won));
    assert!(!run.has_dialog());
}
