//! Gravity, what passes a turn, and the order within one.

use super::*;

fn row(run: &Run) -> i32 {
    run.piece().unwrap().corner.y
}

#[test]
fn the_tick_is_pinned_for_each_depth_and_slow() {
    const FLOORS: [u32; 8] = [1, 2, 5, 17, 24, 26, 27, 30];
    const TICKS: [(i32, [u32; 8]); 9] = [
        (-45, [1650, 1595, 1430, 770, 385, 275, 220, 220]),
        (-25, [2250, 2175, 1950, 1050, 525, 375, 300, 300]),
        (-20, [2400, 2320, 2080, 1120, 560, 400, 320, 320]),
        (-15, [2550, 2465, 2210, 1190, 595, 425, 340, 340]),
        (0, [3000, 2900, 2600, 1400, 700, 500, 400, 400]),
        (5, [3150, 3045, 2730, 1470, 735, 525, 420, 420]),
        (25, [3750, 3625, 3250, 1750, 875, 625, 500, 500]),
        // In floating point, floors 2, 5, 17 and 24 would fall 1 ms short.
        (40, [4200, 4060, 3640, 1960, 980, 700, 560, 560]),
        (125, [6750, 6525, 5850, 3150, 1575, 1125, 900, 900]),
    ];
    let gravity = &SHIPPED.tables.board.gravity;
    for (slow, ticks) in TICKS {
        assert_eq!(FLOORS.map(|floor| gravity.tick_ms(floor, slow)), ticks);
    }
}

#[test]
fn slow_sums_hero_biome_omen_difficulty_heat_and_ability() {
    let setup = Setup {
        difficulty: id("story"),
        heat: 3.try_into().unwrap(),
        ..setup_as("sunstayer")
    };
    let mut run = calm_from(setup).on_floor(11);
    run.state.floor.omen = Some(id("hags_apron"));
    run.press(Input::Cast);
    let slow = 25 - 25 - 20 + 40 - 10 + 100;
    assert_eq!(run.tick().of, 2000 * (100 + slow as u32) / 100);
}

#[test]
fn each_tick_passes_a_turn_and_an_action_restarts_the_timer() {
    let mut run = calm();
    assert_eq!(row(run.press(Input::Time(2999))), 0);
    assert_eq!(row(run.press(Input::Time(1))), 1);
    assert_eq!(row(run.press(Input::Time(8999))), 3);
    assert_eq!(row(run.press(Input::Wait).press(Input::Time(2999))), 4);
    assert_eq!(row(run.press(Input::Rotate).press(Input::Time(1))), 5);
}

#[test]
fn deeds_pass_a_turn_and_steering_without_moving_is_free() {
    let cost = |input| {
        let mut run = calm();
        run.hang("t", 3);
        (run.press(input).tally().turns, row(&run))
    };
    let moves = [Input::Step(Left), Input::NudgeLeft, Input::NudgeRight];
    for input in moves.into_iter().chain([Input::Wait, Input::Cast]) {
        assert_eq!(cost(input), (1, 1), "{input:?}");
    }
    assert_eq!(cost(Input::SoftDrop), (1, 2));
    assert_eq!(cost(Input::HardDrop), (1, 0));
    assert_eq!([cost(Input::Rotate), cost(Input::Hold)], [(0, 0); 2]);
    assert_eq!(calm().play(Input::Step(Up)), Err(Refusal::Blocked));
}

#[test]
fn a_dialog_pauses_time_and_refuses_deeds() {
    let mut run = Run::new(SHIPPED.clone(), Setup::new(Seed(1))).unwrap();
    let before = run.fingerprint();
    run.press(Input::Time(60_000));
    assert_eq!(run.play(Input::HardDrop), Err(Refusal::NotNow));
    assert_eq!(run.play(Input::Choose(3)), Err(Refusal::NoSuchChoice));
    assert_eq!(run.fingerprint(), before);
}

#[test]
fn a_turn_goes_poison_regeneration_spikes_swamp_stone_and_monsters() {
    let mut run = hall().with_boons(&["well_of_slaine"]).with_hp(30);
    run.poison_hero(Poison { power: 1, turns: 1 });
    run.furnish(MIDDLE, Fixture::Spike(1));
    run.foe("brute", at(5, 18));
    run.state.floor.lay(Terrain::Swamp, at(5, 18));
    run.hang("o", 0).corner.y = 10;
    let phase = |event: &Event| match event {
        Event::Hurt { cause, .. } => Some(format!("{cause:?}")),
        Event::Healed { .. } => Some("Healed".into()),
        Event::Landed { .. } => Some("Landed".into()),
        Event::Spawned => Some("Spawned".into()),
        Event::Attacked { .. } => Some("Attacked".into()),
        _ => None,
    };
    let phases: Vec<String> = run.idle(1).events().iter().filter_map(phase).collect();
    let expected = "Poison Healed Spike Swamp Landed Spawned Attacked";
    assert_eq!(phases[..7].join(" "), expected);
}

#[test]
fn waiting_heals_four_or_one_with_a_monster_at_any_side_or_corner() {
    for (cell, healed) in [(at(5, 18), 1), (at(5, 19), 1), (at(6, 18), 4)] {
        let mut run = hall().with_hp(10);
        run.dummy(cell);
        assert_eq!(run.press(Input::Wait).hp(), 10 + healed);
    }
}
