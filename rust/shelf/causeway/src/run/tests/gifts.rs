//! What boons, brands and curses do.

use super::*;

fn stat(run: &Run, stat: Stat) -> f64 {
    match stat {
        Stat::Slow | Stat::MonsterChance => run.stats.world(stat),
        _ => (run.stats.hero(stat) * 1000.0).round() / 1000.0,
    }
}

#[test]
fn boons_stack_up_to_their_caps() {
    let boons = [
        ("horn_skin", Stat::Armour, 2.0, 40.0),
        ("well_of_slaine", Stat::Regeneration, 2.0, 15.0),
        ("blackthorn", Stat::Thorns, 30.0, 150.0),
        ("fal_shout", Stat::ClearStrike, 50.0, 300.0),
        ("second_wind", Stat::DodgeHeal, 4.0, 20.0),
        ("portion", Stat::KillHeal, 6.0, 60.0),
        ("salmon_leap", Stat::Dodge, 10.0, 75.0),
        ("sleep_strain", Stat::StunAura, 1.0, 3.0),
        ("hawk_eye", Stat::Vision, 5.0, 34.0),
        ("thistledown", Stat::Slow, 5.0, 150.0),
        ("day_and_night", Stat::ClearXp, 1.3, 10.0),
    ];
    for (boon, which, one, thirty) in boons {
        let of = |stacks| stat(&calm().with_boons(&vec![boon; stacks]), which);
        assert_eq!((of(1), of(30)), (one, thirty), "{boon}");
    }
}

#[test]
fn a_factor_on_a_small_attack_is_not_lost_to_rounding() {
    let attack = |stacks| calm().with_boons(&vec!["whetstone"; stacks]).hero().attack;
    assert_eq!([1, 2, 3, 4].map(attack), [7, 9, 10, 12]);
}

#[test]
fn porridge_raises_health_along_with_its_most() {
    let hero = calm().with_hp(20).with_boons(&["porridge"]).hero();
    assert_eq!((hero.hp, hero.max_hp), (23, 51));
}

#[test]
fn a_share_of_max_health_rounds_to_the_nearest_and_is_at_least_one() {
    let run = calm();
    assert_eq!(
        [0.0, 1.0, 5.0, 10.0].map(|it| run.share_of_max_hp(it)),
        [0, 1, 2, 5]
    );
    let mut run = hall()
        .with_hp(10)
        .with_boons(&["well_of_slaine", "portion"]);
    assert_eq!(run.idle(2).hp(), 12);
    run.dummy(at(0, 24));
    assert_eq!(run.slay(0).hp(), 12 + 3 + 3);
}

#[test]
fn kills_add_attack_for_the_floor_up_to_half_again() {
    let mut run = hall().with_boons(&["warp_spasm"]);
    for _ in 0..30 {
        run.dummy(at(0, 24));
        run.slay(0);
    }
    assert_eq!(run.hero().attack, 9);
    assert_eq!(run.take_stairs(Deed::Descend).hero().attack, 6);
}

#[test]
fn the_many_skilled_count_each_different_boon_now_and_later() {
    let run = calm().with_boons(&["rowan", "rowan", "many_skilled"]);
    assert_eq!((run.hero().attack, run.max_hp(), run.hp()), (8, 49, 49));
    let run = run.with_boons(&["rowan", "may_dew"]);
    assert_eq!((run.hero().attack, run.max_hp(), run.hp()), (9, 51, 51));
}

#[test]
fn a_boons_ward_returns_on_each_floor() {
    let mut run = calm().with_boons(&["brigids_mantle"]).with_hp(1);
    run.furnish(at(4, 23), Fixture::Spike(1));
    assert_eq!((run.idle(1).hp(), run.hero().wards), (14, 0));
    assert_eq!(run.take_stairs(Deed::Descend).hero().wards, 1);
}

#[test]
fn the_stun_aura_holds_all_in_reach_but_bosses() {
    let mut run = hall().with_boons(&["sleep_strain"]);
    run.foe("brute", at(5, 18));
    assert_eq!(run.idle(5).rolls(), []);
    run.spawn_boss(id("donn"), at(3, 18));
    assert_eq!(run.idle(1).rolls().len(), 1);
}

#[test]
fn each_whole_set_of_brands_pays_its_bonus() {
    let brands = [
        ("war", Stat::Attack, [6.6, 7.26, 15.972, 17.569]),
        ("venom", Stat::PoisonChance, [5.0, 10.0, 100.0, 100.0]),
        ("forge", Stat::ClearStrike, [10.0, 20.0, 130.0, 140.0]),
        ("life", Stat::MaxHp, [48.0, 51.0, 55.0, 59.0]),
        ("guard", Stat::Armour, [3.0, 14.0, 17.0, 28.0]),
        ("leech", Stat::KillHeal, [3.0, 21.0, 24.0, 42.0]),
        ("shade", Stat::Dodge, [3.0, 21.0, 24.0, 42.0]),
        ("frost", Stat::Slow, [2.0, 4.0, 26.0, 28.0]),
        ("frost", Stat::StunChance, [0.0, 0.0, 25.0, 25.0]),
        ("sight", Stat::Vision, [5.0, 9.0, 10.0, 14.0]),
        ("speed", Stat::Steps, [1.0, 2.0, 2.0, 2.0]),
    ];
    for (brand, which, values) in brands {
        let of = |count| stat(&calm().with_brands(brand, count), which);
        assert_eq!([1, 2, 3, 4].map(of), values, "{brand}");
    }
}

#[test]
fn brands_share_the_caps_of_boons() {
    let run = calm()
        .with_boons(&["horn_skin"; 19])
        .with_brands("guard", 2);
    assert_eq!(stat(&run, Stat::Armour), 40.0);
}

#[test]
fn the_frost_set_stuns_with_a_quarter_of_hits() {
    let mut run = hall().with_brands("frost", 3);
    run.foe("brute", at(5, 18));
    let is_plain_hit = |grade| grade != Grade::Miss && grade != Grade::Crit;
    let stuns = run.on_seeds(3000).filter_map(|mut run| {
        let rolls = run.go(Right).rolls();
        is_plain_hit(rolls[0]?.grade).then_some(rolls.len() == 1)
    });
    assert_share(stuns, 25.0);
}

#[test]
fn the_speed_set_takes_two_steps_in_a_turn_but_only_one_blow() {
    let mut run = hall().with_brands("speed", 2);
    assert_eq!([Up; 4].map(|way| run.go(way).tally().turns), [0, 1, 1, 2]);
    run.dummy(at(4, 13));
    assert_eq!([Up; 2].map(|way| run.go(way).tally().turns), [3, 4]);
}

#[test]
fn each_curse_has_its_price_and_its_gift() {
    use Stat::*;
    let curses: [(_, &[_]); 7] = [
        ("short_life", &[(Attack, 14.0), (MaxHp, 30.0)]),
        ("hunted", &[(Slow, -20.0), (Xp, 1.5)]),
        ("fasting", &[(Xp, 2.0), (ClearHeal, 0.0)]),
        ("one_eye", &[(Vision, 2.0)]),
        ("shield_sworn", &[(Armour, 7.0), (Attack, 3.0)]),
        ("open_door", &[(MonsterChance, 2.0)]),
        ("pillar", &[(Attack, 12.0), (MaxHp, 22.0)]),
    ];
    for (curse, stats) in curses {
        let mut run = calm();
        run.take_curse(id(curse));
        for &(which, value) in stats {
            assert_eq!(stat(&run, which), value, "{curse}: {which:?}");
        }
    }
    let mut run = hall();
    run.take_curse(id("pangs"));
    run.foe("brute", at(5, 18));
    assert_eq!([1; 2].map(|turn| run.idle(turn).rolls().len()), [0, 1]);
}

#[test]
fn no_penalty_takes_max_health_under_ten_or_attack_under_one() {
    let mut run = calm_with(&["hero.effects.0.value=12", "hero.effects.1.value=2"]);
    assert_eq!(run.clone().with_curse("short_life").max_hp(), 10);
    assert_eq!(run.clone().with_curse("pillar").max_hp(), 10);
    run.take_curse(id("shield_sworn"));
    assert_eq!(stat(&run, Stat::Attack), 1.0);
}

#[test]
fn the_sheet_lists_what_is_held_and_each_stat_that_is_not_nothing() {
    let run = calm().with_boons(&["horn_skin"; 2]).with_brands("guard", 2);
    let sheet = run.with_curse("pillar").sheet();
    let line = |card: &Card| format!("{}: {}", card.name, card.text);
    let stats: Vec<String> = sheet.stats.iter().map(line).collect();
    let expected = "Max health: 22, Attack: 12, Combat die: d6, Vision: 4, \
        Time to fall a row: 3 s, Armour: 18%, A clear heals: 10";
    assert_eq!(stats.join(", "), expected);
    assert_eq!((sheet.boons[0].count, sheet.bonds[0].id), (2, id("pillar")));
    assert_eq!(
        sheet.brands[1].name.to_string(),
        "Knot of Guarding, on the right arm"
    );
    assert_eq!(sheet.brands[2].name.to_string(), "The Knot Without End");
}
