//! Who and what rides a piece, and how often.

use super::*;

/// The first piece of a floor, many times over, in one shape.
fn first_pieces(mut run: Run, shape: &'static str) -> Vec<Piece> {
    let fresh = run.state.floor.clone();
    let piece = |_| {
        run.state.floor = fresh.clone();
        run.state.quarry.cut = Some(id(shape));
        run.next_piece()
    };
    (0..10_000).map(piece).collect()
}

fn is_monster(rider: &Rider) -> bool {
    matches!(rider, Rider::Monster(_))
}

#[test]
fn the_first_cell_takes_the_first_rider_that_passes() {
    let mut run = start(&config(&["riders.cursed=0"]), Setup::new(Seed(1)));
    run.state.floor.is_haunted = true;
    (run.state.floor.tattooists, run.state.floor.wanderers) = (0, 0);
    let pieces = first_pieces(run, "i");
    let name = |piece: &Piece| format!("{:?}", piece.stones[0].rider);
    let firsts: Vec<String> = pieces.iter().map(name).collect();
    let chances = [
        ("Stairs", 10.0),
        ("Tattooist", 4.0),
        ("Altar", 3.5),
        ("Wanderer", 2.5),
        ("Ghost", 8.0),
        ("Spike", 2.0),
        ("Smoke", 2.0),
        ("Teleport", 2.0),
        ("Monster", 6.5),
    ];
    let mut unseated = 1.0;
    for (kind, chance) in chances {
        assert_share(firsts.iter().map(|it| it.contains(kind)), unseated * chance);
        unseated *= 1.0 - chance / 100.0;
    }
}

#[test]
fn each_kind_rides_a_piece_once_at_most() {
    let mut run = calm_with(&[r#"riders={"stairs": 100, "altar": 100, "trap": 100}"#]);
    run.state.quarry.cut = Some(id("q"));
    let riders = run.next_piece().riders();
    let [stairs, altar, Rider::Fixture(Fixture::Spike(5..=8))] = riders[..] else {
        panic!("{riders:?}");
    };
    let expected = [Fixture::Stairs, Fixture::Altar(None)].map(Rider::Fixture);
    assert_eq!([stairs, altar], expected);
}

#[test]
fn stairs_are_certain_on_the_twelfth_piece_since_the_last() {
    let mut run = calm_with(&["riders.stairs_by=12"]);
    assert_eq!(
        run.dial().unwrap().stairs,
        Some(Progress { done: 1, of: 12 })
    );
    let with_stairs = (2..=30).filter(|_| run.next_piece().bears(Fixture::Stairs));
    assert_eq!(with_stairs.collect::<Vec<_>>(), [12, 24]);
    run.furnish(at(2, 24), Fixture::Stairs);
    assert_eq!(run.dial().unwrap().stairs, None);
}

#[test]
fn a_floor_has_two_tattooists_and_one_wanderer_at_most() {
    let run = calm_with(&[r#"riders={"tattooist": 100, "wanderer": 100}"#]);
    let all_riders = |run: Run| {
        let mut run = run.on_floor(2);
        let mut riders = run.piece().unwrap().riders();
        riders.extend((0..10).flat_map(|_| run.next_piece().riders()));
        let inkers = riders.iter().filter(|it| it.sprite() == "person_tattooist");
        (inkers.count(), riders.len())
    };
    assert_eq!(all_riders(run.clone()), (2, 3));
    assert_eq!(all_riders(run.with_brands("war", 5)), (0, 1));
}

#[test]
fn monsters_ride_more_often_with_depth_up_to_a_cap_that_factors_may_pass() {
    let run = calm_with(&["riders.most_monster=16"]);
    let assert_chance = |run: Run, chance| {
        let pieces = first_pieces(run, "i");
        let firsts = pieces.iter().map(|piece| piece.stones[0].rider.is_some());
        assert_share(firsts, chance);
    };
    assert_chance(run.clone().on_floor(8), 10.0);
    let mut deep = run.on_floor(32);
    assert_chance(deep.clone(), 16.0);
    deep.take_curse(id("open_door"));
    assert_chance(deep, 32.0);
}

#[test]
fn a_monster_rides_as_often_as_its_weight_says() {
    let always = [r#"riders={"most_monster": 100, "monster": {"base": 100}}"#];
    let pieces = first_pieces(calm_with(&always), "i");
    let weights = [
        ("barrow_rat", 25.0),
        ("sluagh", 25.0),
        ("slinger", 15.0),
        ("bog_wight", 13.0),
        ("brute", 11.0),
        ("cave_bat", 11.0),
    ];
    for (kind, weight) in weights {
        let is_kind = |piece: &Piece| piece.riders() == [Rider::Monster(id(kind))];
        assert_share(pieces.iter().map(is_kind), weight);
    }
}

#[test]
fn an_o_piece_gains_an_altar_and_more_often_for_the_cairnwright() {
    let config = config(&[r#"riders={"altar": 0, "stairs": 0, "trap": 0}"#]);
    let altars = |class, shape| {
        let pieces = first_pieces(start(&config, setup_as(class)), shape);
        pieces.into_iter().map(|it| it.bears(Fixture::Altar(None)))
    };
    assert_share(altars("druid", "o"), 40.0);
    assert_share(altars("cairnwright", "o"), 80.0);
    assert!(!altars("cairnwright", "s").any(|has_altar| has_altar));
}

#[test]
fn a_cursed_piece_brings_a_monster_and_a_blessed_one_a_sacred_cell() {
    let mut run = calm_with(&[r#"riders={"cursed": 8, "blessed": 4}"#]);
    let pieces = first_pieces(run.clone(), "i");
    let has = |aura| pieces.iter().map(move |piece| piece.aura == Some(aura));
    assert_share(has(Aura::Cursed), 8.0);
    assert_share(has(Aura::Blessed), 4.0);
    let brings_one = pieces.iter().map(|it| it.riders().iter().any(is_monster));
    assert!(brings_one.eq(has(Aura::Cursed)));

    run.hang("i", 3).aura = Some(Aura::Blessed);
    run.press(Input::HardDrop);
    assert_eq!(run.state.floor.terrain[Terrain::Sacred as usize].count(), 1);
}

#[test]
fn riders_appear_where_their_stones_land() {
    let mut run = calm();
    let piece = run.hang("o", 8);
    piece.stones[0].rider = Some(Rider::Fixture(Fixture::Stairs));
    piece.stones[1].rider = Some(Rider::Monster(id("brute")));
    run.state.hero.cell = at(2, 23);
    run.state.floor.ground = [at(2, 23)].into_iter().collect();
    run.press(Input::HardDrop);
    assert_eq!(run.cells_of(Fixture::Stairs), [at(8, 23)]);
    assert_eq!(run.monsters()[0].cell, at(9, 23));
}

#[test]
fn the_dial_does_not_count_towards_what_rides_the_falling_stone() {
    let mut run = calm();
    run.state.journey.is_smith_coming = true;
    let counts = |run: &Run| {
        run.dial()
            .map(|it| (it.stairs.is_some(), it.smith.is_some()))
    };
    run.hang("o", 8);
    assert_eq!(counts(&run), Some((true, true)));
    run.hang("o", 8).stones[0].rider = Some(Rider::Fixture(Fixture::Stairs));
    assert_eq!(counts(&run), Some((false, true)));
    run.hang("o", 8).stones[0].rider = Some(Rider::Fixture(Fixture::Smith(id("goibniu"))));
    assert_eq!(counts(&run), Some((true, false)));
}
