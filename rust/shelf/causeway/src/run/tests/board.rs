//! The starting ground, the shapes, steering and the hold slot.

use super::*;

fn cells(run: &Run) -> Vec<Cell> {
    run.piece().unwrap().cells().collect()
}

#[test]
fn a_floor_starts_with_two_rows_of_ground_and_an_empty_hold_slot() {
    let mut run = calm();
    run.press(Input::Hold).press(Input::HardDrop).go(Left);
    run.take_stairs(Deed::Descend);
    let ground: Vec<Cell> = run.state.floor.ground.iter().collect();
    let expected = Cell::all().filter(|it| (2..=7).contains(&it.x) && it.y >= 23);
    assert_eq!(ground, expected.collect::<Vec<_>>());
    assert_eq!((run.floor(), run.hero().cell), (2, at(4, 23)));
    assert_eq!(run.held_shape(), []);
}

#[test]
fn common_shapes_come_ten_times_as_often_as_rare_ones() {
    let mut run = calm();
    let drawn: Vec<Id> = (0..20_000).map(|_| run.draw_shape()).collect();
    for (shapes, weight) in [("i o t s z j l", 10.0), ("q h plus", 1.0)] {
        for shape in shapes.split(' ') {
            let trials = drawn.iter().map(|it| it.as_str() == shape);
            assert_share(trials, 100.0 * weight / 73.0);
        }
    }
}

#[test]
fn the_shape_that_is_shown_comes_next_in_the_middle_of_the_top_row() {
    for (shape, x) in [("i", 3), ("o", 4), ("t", 3), ("q", 3)] {
        let mut run = calm();
        run.state.quarry.next = id(shape);
        let shown = run.next_shape().iter().map(|&cell| cell + at(x, 0));
        let expected: Vec<Cell> = shown.collect();
        assert_eq!(cells(run.press(Input::HardDrop)), expected);
    }
}

#[test]
fn a_piece_turns_clockwise_about_its_corner_and_its_rider_turns_with_it() {
    let mut run = calm();
    run.hang("l", 3).stones[0].rider = Some(Rider::Fixture(Fixture::Herb));
    run.press(Input::Rotate);
    assert_eq!(cells(&run), [at(4, 2), at(3, 0), at(3, 1), at(3, 2)]);
    run.press(Input::HardDrop);
    assert_eq!(run.cells_of(Fixture::Herb), [at(4, 22)]);
}

#[test]
fn edges_and_ground_block_a_turn_or_a_nudge_for_free() {
    let mut run = calm();
    run.hang("i", 9).rotate();
    let before = run.fingerprint();
    assert_eq!(run.play(Input::Rotate), Err(Refusal::Blocked));
    assert_eq!(run.play(Input::NudgeRight), Err(Refusal::Blocked));
    assert_eq!(run.fingerprint(), before);
    run.hang("o", 0).corner.y = 22;
    assert_eq!(run.play(Input::NudgeRight), Err(Refusal::Blocked));
    run.hang("i", 3).corner.y = 21;
    assert_eq!(run.play(Input::Rotate), Err(Refusal::Blocked));
}

#[test]
fn a_piece_lands_on_its_outline_even_under_an_overhang() {
    let mut run = calm();
    run.pave(&["##........", "..........", "..........", "..##@###.."]);
    run.hang("o", 0);
    assert_eq!(run.landing(), [at(0, 19), at(1, 19), at(0, 20), at(1, 20)]);
    run.hang("o", 0).corner.y = 22;
    let cells = run.landing();
    assert_eq!(cells, [at(0, 23), at(1, 23), at(0, 24), at(1, 24)]);
    run.press(Input::HardDrop);
    assert_eq!(run.events()[0], Event::Landed { cells, fell: 1 });
}

#[test]
fn the_hold_slot_works_once_a_landing_and_keeps_only_the_shape() {
    let mut run = calm();
    run.hang("j", 0).stones[0].rider = Some(Rider::Fixture(Fixture::Stairs));
    let next = run.coming_shape();
    run.press(Input::Rotate).press(Input::Hold);
    assert_eq!(run.piece().unwrap().shape, next);
    assert_eq!(run.play(Input::Hold), Err(Refusal::HoldSpent));
    run.press(Input::HardDrop).press(Input::Hold);
    assert_eq!(run.piece(), Some(&run.bare_piece(id("j"))));
}

#[test]
fn three_floors_in_ten_from_the_second_have_a_vault_or_a_den() {
    let has_room = |run: &Run| run.state.floor.ground.count() == 18;
    assert!(!wild().on_seeds(50).any(|run| has_room(&run.on_floor(1))));
    let floors: Vec<Run> = wild().on_seeds(600).map(|run| run.on_floor(2)).collect();
    assert_share(floors.iter().map(has_room), 30.0);
    let rooms = || floors.iter().filter(|run| has_room(run));
    let is_vault = |run: &Run| run.has(Fixture::Altar(Some(1)));
    assert_share(rooms().map(is_vault), 50.0);
    assert_share(rooms().map(|run| run.monsters()[0].cell.x < 2), 50.0);
    for run in rooms() {
        let posts: Vec<Cell> = run.monsters().iter().map(|it| it.cell).collect();
        match run.cells_of(Fixture::Altar(Some(1)))[..] {
            [Cell { x: 0, y: 23 }] => assert_eq!(posts, [at(1, 22)]),
            [Cell { x: 9, y: 23 }] => assert_eq!(posts, [at(8, 22)]),
            ref altars => assert_eq!((altars.len(), posts.len()), (0, 3)),
        }
    }
}

#[test]
fn a_vaults_altar_is_of_a_higher_tier_from_floors_4_and_8() {
    let run = calm_with(&[r#"board.side_room={"chance": 100, "vault_chance": 100}"#]);
    for (floor, tier) in [(3, 1), (4, 2), (6, 2), (8, 3)] {
        assert!(run.clone().on_floor(floor).has(Fixture::Altar(Some(tier))));
    }
}
