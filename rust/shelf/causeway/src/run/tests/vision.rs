//! Sight, memory, lines of fire and inspection.

use super::*;

fn sight(run: &Run, cell: Cell) -> Sight {
    run.tile(cell).sight
}

#[test]
fn the_hero_sees_a_disc_of_radius_four_and_remembers_it() {
    let mut run = hall();
    run.idle(1);
    let seen: Vec<Cell> = Cell::all().filter(|&cell| run.sees(cell)).collect();
    assert_eq!(seen.len(), 49);
    assert_eq!(run.state.floor.seen.iter().collect::<Vec<_>>(), seen);
    assert_eq!(sight(&run, at(7, 20)), Sight::Visible);
    assert_eq!(sight(&run, at(7, 21)), Sight::Unseen);
    assert_eq!(sight(run.go(Right), at(0, 18)), Sight::Remembered);
}

#[test]
fn vision_never_falls_below_one() {
    let mut run = hall();
    run.state.floor.omen = Some(id("druid_fog"));
    run.take_curse(id("one_eye"));
    assert_eq!(Cell::all().filter(|&cell| run.sees(cell)).count(), 5);
}

#[test]
fn a_line_of_fire_is_bresenhams_and_void_breaks_it() {
    let line: Vec<Cell> = at(0, 0).line_to(at(5, 2)).collect();
    assert_eq!(line, [at(1, 0), at(2, 1), at(3, 1), at(4, 2)]);
    let mut run = calm();
    run.pave(&["#.#@##"]);
    assert!(run.has_clear_line(at(3, 24), at(5, 24)));
    assert!(!run.has_clear_line(at(3, 24), at(0, 24)));
}

#[test]
fn inspection_weighs_up_a_monster_in_view_and_hides_one_that_is_not() {
    let mut run = hall();
    run.foe("brute", at(0, 18));
    run.monster(0).statuses.stun = 9;
    let foe = run.idle(1).inspect(at(0, 18)).unwrap().foe.unwrap();
    assert_eq!(foe.card.name.to_string(), "Fomorian brute");
    assert_eq!((foe.monster.hp, foe.die), (30, 8));
    assert_eq!((foe.hit_chance, foe.hurt_chance), (0.375, 0.5625));
    assert_eq!(run.go(Right).inspect(at(0, 18)).unwrap().foe, None);
    assert_eq!(run.inspect(at(0, 24)), None);
}

#[test]
fn the_falling_piece_is_in_view_from_anywhere() {
    let mut run = calm();
    run.hang("o", 0).stones[0].rider = Some(Rider::Fixture(Fixture::Stairs));
    let things = run.inspect(at(0, 0)).unwrap().things;
    let names: Vec<String> = things.iter().map(|it| it.name.to_string()).collect();
    assert_eq!(names, ["Stairs", "Falling stone"]);
}

#[test]
fn a_monster_is_marked_just_when_it_will_strike_a_hero_who_stays_put() {
    let mut marked = 0;
    for kind in ["barrow_rat", "slinger", "cave_bat"] {
        for cell in Cell::all().filter(|it| (1..=4).contains(&it.distance(MIDDLE))) {
            let mut run = hall();
            run.foe(kind, cell);
            let is_marked = run.is_threat(&run.monsters()[0]);
            assert_eq!(is_marked, !run.idle(1).rolls().is_empty(), "{kind}");
            marked += u32::from(is_marked);
        }
    }
    assert_eq!(marked, 4 + 24 + 4);
}
