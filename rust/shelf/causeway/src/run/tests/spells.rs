//! Classes, their abilities, pacts and spells.

use super::*;

/// A druid of 100 max HP, whatever the tolls, who has chosen this spell of a patron's.
fn caster(patron: &'static str, spell: u32) -> Run {
    let mut run = calm_from(setup_as("druid")).in_hall();
    run.state.hero.level = 8;
    run.make_pact(id(patron));
    *run.stats.hero_mut(Stat::MaxHp) = 100.0;
    for _ in 0..spell {
        run.press(Input::NextSpell);
    }
    run.with_hp(50)
}

/// Two dummies in view and one out of it, nearest first.
fn surrounded(mut run: Run) -> Run {
    for cell in [at(6, 18), at(4, 22), at(0, 24)] {
        run.dummy(cell);
    }
    run
}

#[test]
fn each_class_has_its_stats() {
    let classes = [
        ("sunstayer", 40, 6, 3750),
        ("cairnwright", 60, 4, 3000),
        ("druid", 55, 4, 3000),
    ];
    for (class, hp, attack, tick) in classes {
        let run = calm_from(setup_as(class));
        assert_eq!(
            (run.hp(), run.hero().attack, run.tick().of),
            (hp, attack, tick)
        );
    }
}

#[test]
fn the_sun_stays_for_fifteen_turns_and_may_be_stayed_again_after_fourteen() {
    let mut run = calm_from(setup_as("sunstayer")).in_hall();
    assert_eq!(run.press(Input::Cast).idle(12).tick().of, 6750);
    assert_eq!(run.play(Input::Cast), Err(Refusal::Cooling));
    assert!(run.idle(1).ability().can_cast);
    assert_eq!((run.tick().of, run.idle(1).tick().of), (6750, 3750));
}

#[test]
fn hallowing_turns_only_bare_floor_in_view() {
    let mut run = calm_from(setup_as("cairnwright")).in_hall();
    run.state.floor.lay(Terrain::Ice, at(3, 18));
    run.furnish(at(5, 18), Fixture::Stairs);
    run.press(Input::Cast);
    assert_eq!(
        run.state.floor.terrain[Terrain::Sacred as usize].count(),
        49 - 2
    );
}

#[test]
fn rowan_fire_pays_a_tenth_to_burn_the_nearest_twice_as_much() {
    let mut run = surrounded(calm_from(setup_as("druid")).in_hall());
    run.press(Input::Cast);
    assert_eq!((run.hp(), run.dealt(Cause::Spell)), (49, vec![12]));
    assert_eq!((run.monster(0).hp, run.tally().damage_taken), (988, 0));
}

#[test]
fn a_cast_that_would_kill_or_has_no_target_is_refused_for_free() {
    let mut run = calm_from(setup_as("druid")).in_hall();
    run.pave(&["#.@#####"]);
    run.dummy(at(0, 24));
    run.dummy(at(7, 24));
    let before = run.fingerprint();
    assert_eq!(run.play(Input::Cast), Err(Refusal::NoTarget));
    assert_eq!(run.fingerprint(), before);
    let mut run = run.with_boons(&["hawk_eye"]).with_hp(6);
    assert_eq!(run.play(Input::Cast), Err(Refusal::TooWeak));
    assert_eq!(run.with_hp(7).press(Input::Cast).hp(), 1);
}

#[test]
fn the_envoy_offers_a_druid_two_patrons_from_floor_two_until_a_pact_is_made() {
    let druid = calm_from(setup_as("druid"));
    assert!(!druid.clone().in_waystation().has(Fixture::Envoy));
    assert!(!calm().on_floor(2).in_waystation().has(Fixture::Envoy));
    let mut run = druid.on_floor(2).in_waystation();
    let [Deed::Pact(one), Deed::Pact(other), Deed::Leave] = run.call_on(Fixture::Envoy).deeds()[..]
    else {
        panic!("{:?}", run.deeds());
    };
    assert_ne!(one, other);
    run.pick(Deed::Pact(one));
    assert_eq!(run.known_spells(), [run.tables.patrons[&one].pact[0].spell]);
    assert!(!run.on_floor(3).in_waystation().has(Fixture::Envoy));
}

#[test]
fn spells_unlock_at_levels_1_4_and_8_and_each_takes_its_toll() {
    let tolls = |patron, read: fn(&Run) -> f64| {
        let mut run = calm_from(setup_as("druid"));
        run.make_pact(id(patron));
        [(3, 1), (4, 2), (7, 2), (8, 3)].map(|(level, spells)| {
            while run.hero().level < level {
                run.gain_xp(run.xp_to_pass());
            }
            assert_eq!(run.ability().known, spells);
            (read(&run) * 100.0).round() / 100.0
        })
    };
    assert_eq!(tolls("morrigan", Run::attack)[2..], [4.34, 3.25]);
    let slow = |run: &Run| run.slow().into();
    assert_eq!(tolls("manannan", slow), [-5.0, -10.0, -10.0, -20.0]);
    let max_hp = |run: &Run| run.max_hp().into();
    assert_eq!(tolls("tethra", max_hp), [51.0, 47.0, 47.0, 41.0]);
}

#[test]
fn each_spell_has_its_cost_and_all_share_one_cooldown() {
    let pacts = [
        ("morrigan", [(15, 4), (10, 5), (25, 6)]),
        ("manannan", [(12, 5), (10, 4), (10, 6)]),
        ("tethra", [(18, 3), (14, 5), (20, 5)]),
    ];
    for (patron, spells) in pacts {
        for ((cost, cooldown), spell) in spells.into_iter().zip(0..) {
            let mut run = surrounded(caster(patron, spell));
            assert_eq!(run.press(Input::Cast).taken(), [cost]);
            run.press(Input::NextSpell).idle(cooldown - 2);
            assert_eq!(run.play(Input::Cast), Err(Refusal::Cooling));
            assert_eq!(run.idle(1).ability().ready_in, 0);
        }
    }
}

#[test]
fn the_morrigans_spells_fall_on_all_in_view() {
    let dealt = |spell| {
        surrounded(caster("morrigan", spell))
            .press(Input::Cast)
            .dealt(Cause::Spell)
    };
    assert_eq!([dealt(0), dealt(2)], [[30, 30], [75, 75]]);

    let mut run = caster("morrigan", 0);
    run.dummy(at(5, 18));
    run.monster(0).statuses.stun = 0;
    let runs = run.on_seeds(600);
    assert_share(
        runs.map(|mut it| it.press(Input::Cast).rolls().is_empty()),
        35.0,
    );
    run.press(Input::NextSpell).press(Input::Cast);
    assert_eq!(
        [0, 1, 1].map(|turns| run.idle(turns).rolls().len()),
        [0, 0, 1]
    );
}

#[test]
fn mist_idles_monsters_for_six_turns() {
    let mut run = caster("manannan", 0);
    run.foe("barrow_rat", at(5, 18));
    assert_eq!(run.press(Input::Cast).rolls(), []);
    let blows = [1; 6].map(|turn| run.idle(turn).rolls().len());
    assert_eq!(blows, [0, 0, 0, 0, 0, 1]);
}

#[test]
fn the_undertow_drags_two_steps_and_stuns_only_those_that_moved() {
    let mut run = caster("manannan", 1);
    run.foe("barrow_rat", at(8, 18));
    run.foe("barrow_rat", at(3, 18));
    assert_eq!(run.press(Input::Cast).rolls().len(), 1);
    let cells = [0, 1, 1].map(|turns| run.idle(turns).monster(0).cell);
    assert_eq!(cells, [at(6, 18), at(6, 18), at(5, 18)]);
}

#[test]
fn the_wave_sweeper_carries_the_caster_off_under_a_veil() {
    let mut run = caster("manannan", 2);
    run.pave(&["@....#"]);
    let hero = run.press(Input::Cast).hero();
    assert_eq!((hero.cell, hero.veil), (at(5, 24), 1));
}

#[test]
fn drowning_heals_half_of_what_it_deals_and_a_kill_refunds_it() {
    let mut run = surrounded(caster("tethra", 0));
    let mut deadly = run.clone();
    assert_eq!(run.press(Input::Cast).dealt(Cause::Spell), [54]);
    assert_eq!(run.hp(), 50 - 18 + 27);
    deadly.monster(0).hp = 54;
    assert_eq!(deadly.press(Input::Cast).hp(), 50 + 27 + 3 + 4);
}

#[test]
fn the_black_tide_poisons_all_in_view_for_four_turns() {
    let mut run = surrounded(caster("tethra", 1));
    let monsters = run.press(Input::Cast).idle(9).monsters().iter();
    assert_eq!(
        monsters.map(|it| 1000 - it.hp).collect::<Vec<_>>(),
        [28, 28, 0]
    );
}

#[test]
fn orna_kills_outright_at_35_percent() {
    let mut run = surrounded(caster("tethra", 2));
    let mut ripe = run.clone();
    run.monster(0).hp = 351;
    assert_eq!(run.press(Input::Cast).dealt(Cause::Spell), [40]);
    assert_eq!(run.hp(), 50 - 20 + 10);
    ripe.monster(0).hp = 350;
    assert_eq!(ripe.press(Input::Cast).tally().kills, 1);
}
