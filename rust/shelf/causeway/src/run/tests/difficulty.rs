//! Difficulty, heat, and the order of a run's set-up.

use super::*;

fn at_level(difficulty: &'static str, heat: u8) -> Run {
    calm_from(Setup {
        difficulty: id(difficulty),
        heat: heat.try_into().unwrap(),
        ..setup_as("plain")
    })
}

/// The tick, the hero's health, a brute's and Donn's attack and health, and a four-row clear's pay.
fn figures(mut run: Run) -> [i32; 8] {
    run.foe("brute", at(0, 20));
    run.spawn_boss(id("donn"), at(1, 20));
    let (brute, donn) = (run.monster(0).clone(), run.monster(1).clone());
    let (tick, hp) = (run.tick().of as i32, run.hp());
    let (gold, xp) = (run.clear(4).hero().gold as i32, run.tally().score as i32);
    [
        tick,
        hp,
        brute.attack,
        brute.hp,
        donn.attack,
        donn.hp,
        gold,
        xp,
    ]
}

#[test]
fn each_difficulty_scales_the_hero_monsters_bosses_and_pay() {
    let modes = [
        ("story", [4200, 58, 5, 25, 9, 61, 1000, 150]),
        ("standard", [3000, 45, 7, 30, 12, 72, 1000, 150]),
        ("hard", [2550, 40, 8, 36, 15, 86, 750, 172]),
    ];
    for (mode, expected) in modes {
        assert_eq!(figures(at_level(mode, 0)), expected, "{mode}");
    }
}

#[test]
fn heats_add_up_and_each_adds_a_twentieth_to_xp() {
    let heats = [
        (1, [3000, 45, 8, 30, 14, 72, 1000, 157]),
        (3, [2700, 45, 8, 30, 14, 72, 1000, 172]),
        (5, [2700, 45, 8, 30, 14, 72, 800, 187]),
    ];
    for (heat, expected) in heats {
        assert_eq!(figures(at_level("standard", heat)), expected, "{heat}");
    }
    let crowding = |heat| at_level("standard", heat).stats.world(Stat::MonsterChance);
    assert_eq!([1, 2].map(crowding), [1.0, 1.3]);
}

#[test]
fn both_are_worn_as_badges() {
    let badges = at_level("hard", 2).badges();
    let names: Vec<String> = badges.iter().map(|it| it.name.to_string()).collect();
    assert_eq!(names, ["Hard", "Heat 2"]);
}

#[test]
fn the_class_comes_before_the_difficulty_and_what_is_lent_before_the_curse() {
    let setup = Setup {
        difficulty: id("story"),
        perks: vec![Perk::Gold(50), Perk::Boon(2), Perk::Ward],
        coffer: 300,
        ..setup_as("cairnwright")
    };
    let run = Run::new(SHIPPED.clone(), setup).unwrap();
    let hero = run.hero();
    assert_eq!((hero.hp, hero.gold, hero.wards), (78, 350, 1));
    assert_eq!(run.tiers(), [2]);
    assert!(matches!(run.deeds()[0], Deed::TakeCurse(_)));
}

#[test]
fn an_unknown_class_is_refused_with_a_hint() {
    let error = Run::new(SHIPPED.clone(), setup_as("druad")).unwrap_err();
    let expected = r#"there is no class "druad"; did you mean "druid"?"#;
    assert_eq!(error.to_string(), expected);
}
