//! Traps, terrain, statuses and biomes.

use super::*;

fn freeze(run: &mut Run, cells: &[Cell]) {
    for &cell in cells {
        run.state.floor.lay(Terrain::Ice, cell);
    }
}

#[test]
fn a_spike_fires_every_five_to_eight_turns_and_warns_for_the_last_two() {
    let mut run = calm().on_floor(4).in_hall();
    run.furnish(MIDDLE, Fixture::Spike(5));
    let (mut gaps, mut gap, mut warnings) = (Vec::new(), 0, 0);
    for _ in 0..400 {
        run.state.hero.hp = 45;
        warnings += u32::from(run.tile(MIDDLE).is_warning);
        gap += 1;
        if let [damage] = run.idle(1).taken()[..] {
            assert_eq!((damage, std::mem::take(&mut warnings)), (12, 2));
            gaps.push(std::mem::take(&mut gap));
        }
    }
    gaps.sort_unstable();
    gaps.dedup();
    assert_eq!(gaps, [5, 6, 7, 8]);
}

#[test]
fn a_z_lands_as_spikes_that_first_fire_after_five_turns_and_spare_no_monster() {
    let mut run = hall();
    run.drop_shape("z", 0).dummy(at(0, 10));
    assert_eq!(run.cells_of(Fixture::Spike(5)).len(), 4);
    assert_eq!(run.idle(4).monster(0).hp, 1000);
    assert_eq!(run.idle(1).dealt(Cause::Spike), [3]);
}

#[test]
fn a_t_cuts_the_cooldown() {
    for (class, cut) in [("plain", 2), ("cairnwright", 4)] {
        let mut run = calm_from(setup_as(class));
        run.press(Input::Cast).drop_shape("t", 0);
        assert_eq!(run.ability().ready_in, 10 - 2 - cut);
    }
}

#[test]
fn smoke_blinds_only_while_it_is_stood_in() {
    let mut run = hall();
    assert_eq!(run.step_on(Fixture::Smoke).vision(), 1);
    assert_eq!(run.go(Down).vision(), 4);
    assert!(run.has(Fixture::Smoke));
}

#[test]
fn a_teleport_sends_hero_or_monster_to_free_floor_once() {
    let mut run = hall();
    run.pave(&["@#......#"]);
    run.furnish(at(0, 24), Fixture::Smoke);
    assert_eq!(run.step_on(Fixture::Teleport).hero().cell, at(8, 24));
    assert!(!run.has(Fixture::Teleport));

    run.pave(&["#..@###"]);
    run.state.floor.fixtures = vec![(at(4, 24), Fixture::Smoke), (at(6, 24), Fixture::Smoke)];
    run.furnish(at(5, 24), Fixture::Teleport);
    run.foe("barrow_rat", at(6, 24));
    assert_eq!(run.idle(1).monster(0).cell, at(0, 24));
}

#[test]
fn swamp_gnaws_only_at_monsters_and_its_kills_pay() {
    let mut run = hall();
    run.foe("barrow_rat", at(0, 24));
    run.state.floor.lay(Terrain::Swamp, at(0, 24));
    run.state.floor.lay(Terrain::Swamp, MIDDLE);
    assert_eq!((run.idle(9).monster(0).hp, run.hp()), (1, 45));
    assert_eq!(run.idle(1).hero().gold, 80);
}

#[test]
fn waiting_on_sacred_ground_heals_two_more() {
    let mut run = hall().with_hp(10);
    run.state.floor.lay(Terrain::Sacred, MIDDLE);
    assert_eq!(run.press(Input::Wait).hp(), 16);
}

#[test]
fn ice_carries_on_until_it_ends_or_something_is_in_the_way() {
    let mut run = hall();
    freeze(&mut run, &[at(3, 18), at(2, 18), at(4, 18), at(5, 18)]);
    assert_eq!(run.go(Left).hero().cell, at(1, 18));
    run.dummy(at(5, 18));
    assert_eq!(run.go(Right).hero().cell, at(4, 18));
    assert_eq!((run.tally().turns, run.rolls()), (2, vec![]));

    freeze(&mut run, &[at(4, 22), at(4, 21), at(4, 20), at(4, 19)]);
    let rat = run.foe("barrow_rat", at(4, 23));
    assert_eq!(run.idle(1).monster(rat).cell, at(4, 19));
}

#[test]
fn ice_never_carries_anyone_into_the_void() {
    let mut run = hall();
    run.pave(&["@##"]);
    freeze(&mut run, &[at(1, 24), at(2, 24)]);
    assert_eq!(run.go(Right).hero().cell, at(2, 24));
}

#[test]
fn poison_does_not_stack_and_armour_relief_and_immunity_lessen_it() {
    let lost = |boons: &[&'static str]| {
        let mut run = hall().with_boons(boons);
        (0..2).for_each(|_| run.poison_hero(Poison { power: 3, turns: 3 }));
        45 - run.idle(9).hp()
    };
    assert_eq!(lost(&[]), 9);
    assert_eq!([lost(&["horn_skin"]), lost(&["may_dew"])], [6, 6]);
    assert_eq!(lost(&["rowan"]), 0);
}

#[test]
fn a_stun_costs_that_many_actions_and_does_not_stack() {
    let mut run = hall();
    run.foe("barrow_rat", at(5, 18));
    (0..2).for_each(|_| run.monster(0).statuses.stun_for(2));
    assert_eq!([1; 3].map(|turn| run.idle(turn).rolls().len()), [0, 0, 1]);

    let mut run = hall();
    run.state.hero.statuses.stun_for(1);
    assert_eq!(run.go(Left).hero().cell, MIDDLE);
    assert_eq!(run.go(Left).hero().cell, at(3, 18));
}

#[test]
fn each_biome_has_its_floors_and_its_shapes_that_lay_terrain() {
    let biomes = [
        ("tombs", [1, 4], Terrain::Sacred, "slj"),
        ("caverns", [5, 9], Terrain::Ice, "iosjl"),
        ("bridge", [10, 99], Terrain::Swamp, "osjl"),
    ];
    for (biome, floors, terrain, layers) in biomes {
        for shape in ["i", "o", "t", "s", "z", "j", "l", "q", "h"] {
            for floor in floors {
                let mut run = calm().on_floor(floor);
                let laid = run.drop_shape(shape, 3).state.floor.terrain;
                let cells = if layers.contains(shape) { 4 } else { 0 };
                assert_eq!(laid[terrain as usize].count(), cells, "{shape} in {biome}");
                assert_eq!(run.biome(), id(biome));
            }
        }
    }
}

#[test]
fn terrain_skips_stairs_traps_and_tattooists() {
    use Fixture::{Herb, Smoke, Stairs, Tattooist};
    let mut run = calm();
    let stones = &mut run.hang("l", 2).stones;
    for (stone, fixture) in stones.iter_mut().zip([Stairs, Smoke, Tattooist, Herb]) {
        stone.rider = Some(Rider::Fixture(fixture));
    }
    let sacred = run.press(Input::HardDrop).state.floor.terrain[Terrain::Sacred as usize];
    assert_eq!(sacred.iter().collect::<Vec<_>>(), run.cells_of(Herb));
}

#[test]
fn the_outline_is_marked_with_what_will_be_laid() {
    let mut run = calm().with_omen("rising_bog");
    run.hang("z", 0).stones[2].rider = Some(Rider::Fixture(Fixture::Herb));
    let (spike, swamp) = (Some(Laid::Spike), Some(Laid::Terrain(Terrain::Swamp)));
    assert_eq!(run.landing_marks(), [spike, spike, swamp, spike]);
    run.hang("j", 4);
    let sacred = Some(Laid::Terrain(Terrain::Sacred));
    assert_eq!(run.landing_marks(), [sacred, swamp, swamp, swamp]);
}
