//! Captives and their services, herbs, and the smiths' spear.

use super::*;

const NUADA: Fixture = Fixture::Captive(id("nuada"));

/// On a floor where Nuada is a captive, with the piece that bears him just spawned.
fn with_captive_due(mut run: Run) -> Run {
    run.state.floor.captive = Some(id("nuada"));
    let piece = (2..).find(|_| run.next_piece().bears(NUADA));
    assert_eq!(piece, Some(6));
    run
}

/// In the waystation, talking to a freed captive.
fn consulting(captive: &'static str, mut run: Run) -> Run {
    run.state.journey.freed.push(id(captive));
    let mut run = run.in_waystation();
    run.call_on(Fixture::Freed(id(captive)));
    run
}

fn served_by(captive: &'static str, run: Run) -> Run {
    let mut run = consulting(captive, run);
    run.pick(Deed::Serve(id(captive)));
    run
}

fn smith_of(piece: &Piece) -> Option<Id> {
    piece.riders().into_iter().find_map(|rider| match rider {
        Rider::Fixture(Fixture::Smith(id)) => Some(id),
        _ => None,
    })
}

#[test]
fn three_descents_in_ten_choose_a_captive_who_is_not_yet_free() {
    let mut run = wild();
    let captives = SHIPPED.tables.people.captives.keys().copied();
    run.state.journey.freed = captives.filter(|&it| it != id("nuada")).collect();
    let chosen = run
        .on_seeds(500)
        .map(|run| run.on_floor(2).state.floor.captive);
    let chosen: Vec<Option<Id>> = chosen.collect();
    assert_share(chosen.iter().map(Option::is_some), 30.0);
    assert!(chosen.iter().flatten().all(|&it| it == id("nuada")));
}

#[test]
fn a_captive_rides_the_sixth_piece_with_two_guards_of_one_kind() {
    for (floor, other) in [(4, "slinger"), (6, "brute")] {
        let run = calm().on_floor(floor);
        let is_other = |run| {
            let riders = with_captive_due(run).piece().unwrap().riders();
            let guards = |kind| [Rider::Guard(id(kind)); 2];
            assert!(riders[1..] == guards("sluagh") || riders[1..] == guards(other));
            riders[1..] == guards(other)
        };
        assert_share(run.on_seeds(100).map(is_other), 50.0);
    }
}

#[test]
fn a_captive_is_freed_only_once_both_elite_guards_are_dead() {
    let mut run = with_captive_due(calm().on_floor(2));
    assert!(run.press(Input::Hold).piece().unwrap().bears(NUADA));
    run.press(Input::HardDrop);
    assert!(!run.piece().unwrap().bears(NUADA));
    for _ in 0..2 {
        assert_eq!(run.monsters()[0].rank, Rank::Elite);
        run.use_fixture(run.cells_of(NUADA)[0], NUADA);
        assert_eq!(run.slay(0).summary().captives_freed, 0);
    }
    run.use_fixture(run.cells_of(NUADA)[0], NUADA);
    assert!(run.in_waystation().has(Fixture::Freed(id("nuada"))));
}

#[test]
fn the_mason_cuts_one_of_seven_shapes_and_the_rest_keep_their_order() {
    let mut run = consulting("goban", calm());
    assert_eq!(run.deeds().len(), 7 + 1);
    let next = run.coming_shape();
    run.pick(Deed::Cut(id("goban"), id("z")));
    assert_eq!(
        run.call_on(Fixture::Freed(id("goban"))).deeds(),
        [Deed::Leave]
    );
    run.take_stairs(Deed::Descend);
    assert_eq!(
        (run.piece().unwrap().shape, run.coming_shape()),
        (id("z"), next)
    );
}

#[test]
fn the_seer_names_the_next_boss_its_floor_and_the_smiths_left() {
    let words = consulting("fedelm", calm().on_floor(11)).words();
    assert!(words.contains("Oilliphéist, on floor 15"), "{words}");
    assert!(words.ends_with("to find you: 3."), "{words}");
}

#[test]
fn the_kings_and_the_harpers_favours_last_for_the_next_floor() {
    let mut run = served_by("nuada", calm());
    let attacks = [(); 2].map(|()| run.take_stairs(Deed::Descend).hero().attack);
    assert_eq!(attacks, [8, 6]);
    let mut run = served_by("uaithne", calm());
    let stuns = [(); 2].map(|()| {
        run.take_stairs(Deed::Descend).foe("brute", at(2, 24));
        run.spawn_boss(id("donn"), at(7, 24));
        [0, 1].map(|index| run.monster(index).statuses.stun)
    });
    assert_eq!(stuns, [[2, 2], [0, 0]]);
}

#[test]
fn herbs_ride_only_once_the_herbalist_is_free() {
    let mut run = calm();
    assert!(!(0..3000).any(|_| run.next_piece().bears(Fixture::Herb)));
    run.state.journey.freed.push(id("airmed"));
    assert_share(
        (0..20_000).map(|_| run.next_piece().bears(Fixture::Herb)),
        0.274,
    );
}

#[test]
fn herbs_keep_between_floors_and_each_adds_a_fifth_compounding() {
    let mut run = hall();
    run.step_on(Fixture::Herb).step_on(Fixture::Herb);
    let run = served_by("airmed", run.on_floor(2));
    assert_eq!((run.max_hp(), run.state.hero.herbs), (64, 0));
}

#[test]
fn the_fate_turner_swaps_the_curse_and_undoes_only_its_own_effect() {
    let run = calm().with_curse("short_life").with_boons(&["whetstone"]);
    for run in run.on_seeds(20) {
        let mut run = served_by("badb", run);
        let [Deed::TakeCurse(one), Deed::TakeCurse(other), Deed::Leave] = run.deeds()[..] else {
            panic!("{:?}", run.deeds());
        };
        assert!(![one, other].contains(&id("short_life")));
        let mut expected = calm().with_boons(&["whetstone"]);
        expected.take_curse(one);
        assert_eq!(run.pick(Deed::TakeCurse(one)).stats, expected.stats);
    }
}

#[test]
fn the_physician_heals_fully_and_gives_a_ward_if_none_is_held() {
    let mut run = served_by("dian_cecht", calm().with_hp(1));
    assert_eq!((run.hp(), run.hero().wards), (45, 1));
    run.state.floor.served.clear();
    run.call_on(Fixture::Freed(id("dian_cecht")));
    assert_eq!(run.pick(Deed::Serve(id("dian_cecht"))).hero().wards, 1);
}

#[test]
fn a_smith_is_announced_hinted_at_and_due_on_the_twentieth_piece() {
    let mut run = calm().on_floor(3);
    assert!(run.announces("Luchta the Wright is on his way"));
    (2..=10).for_each(|_| _ = run.next_piece());
    assert!(
        run.log()
            .back()
            .unwrap()
            .text
            .to_string()
            .starts_with("Hammering")
    );
    assert_eq!(
        run.dial().unwrap().smith,
        Some(Progress { done: 10, of: 20 })
    );
    assert_eq!(
        (11..).find(|_| smith_of(&run.next_piece()).is_some()),
        Some(20)
    );
    assert!(smith_of(run.press(Input::Hold).piece().unwrap()).is_some());
    assert_eq!(smith_of(run.press(Input::HardDrop).piece().unwrap()), None);
    let mut run = run.on_floor(4);
    assert_eq!(
        (2..).find(|_| smith_of(&run.next_piece()).is_some()),
        Some(20)
    );
}

#[test]
fn a_piece_that_lands_as_the_smith_is_reached_does_not_bring_him_again() {
    let mut run = calm().on_floor(3);
    run.state.floor.pieces = 30;
    run.hang("o", 0).corner.y = 23;
    run.step_on(Fixture::Smith(id("luchta")));
    assert_eq!(run.state.floor.pieces, 31);
    assert_eq!(smith_of(run.piece().unwrap()), None);
}

#[test]
fn three_smiths_make_a_spear_that_pierces_the_column_above() {
    let mut run = calm();
    for (floor, smith) in [(3, "luchta"), (6, "credne"), (9, "goibniu")] {
        assert_eq!(run.ability().card.id, id("hallow"));
        run = run.on_floor(floor);
        let came = (0..20).find_map(|_| smith_of(&run.next_piece()));
        assert_eq!(came, Some(id(smith)));
        run.step_on(Fixture::Smith(id(smith))).pick(Deed::TakePart);
    }
    let mut run = run.on_floor(12).in_hall();
    assert_eq!(run.dial().unwrap().smith, None);
    for cell in [at(4, 12), at(4, 17), at(4, 19), at(5, 17)] {
        run.dummy(cell);
    }
    assert_eq!(run.press(Input::Cast).dealt(Cause::Spell), [18, 18]);
    assert_eq!(run.ability().ready_in, 7);
}
