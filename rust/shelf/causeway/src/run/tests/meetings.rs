//! Strangers' events, wanderers and ghosts.

use super::*;

/// A hero of 10 HP out of 45, who has taken a choice of an event.
fn after(event: &'static str, choice: u8, run: Run) -> Run {
    let mut run = run.with_hp(10);
    run.state.journey.event = Some(id(event));
    let mut run = run.in_waystation();
    run.call_on(Fixture::Stranger);
    run.pick(Deed::Bargain(id(event), Some(choice)));
    run
}

/// What sets a hero apart from the plain one of 10 HP.
fn changes(run: &Run) -> String {
    let hero = run.hero();
    let poison = hero.statuses.poison;
    let changes = [
        ("hp", hero.hp - 10),
        ("max", hero.max_hp - 45),
        ("attack", hero.attack - 6),
        ("die", hero.die as i32 - 6),
        ("vision", run.vision() - 4),
        ("regen", run.stats.hero(Stat::Regeneration) as i32),
        ("immune", run.stats.hero(Stat::PoisonImmunity) as i32),
        ("poison", poison.map_or(0, |it| it.power * it.turns as i32)),
        ("gold", hero.gold as i32),
        ("xp", run.tally().score as i32),
    ];
    let changed = changes.iter().filter(|(_, by)| *by != 0);
    let changed: Vec<_> = changed.map(|(name, by)| format!("{name} {by}")).collect();
    changed.join(", ")
}

fn haunted_by(level: u32) -> Run {
    let ghost = Ghost {
        id: 7,
        class: id("druid"),
        level,
        floor: 3,
    };
    calm_from(Setup {
        ghosts: vec![ghost],
        ..setup_as("plain")
    })
}

#[test]
fn a_stranger_comes_every_third_ordinary_floor_from_the_fourth_unless_one_waits() {
    let has_one = |floor| {
        calm()
            .on_floor(floor)
            .in_waystation()
            .has(Fixture::Stranger)
    };
    let floors = (1..=20).filter(|floor| floor % 7 != 0 && has_one(*floor));
    assert_eq!(floors.collect::<Vec<_>>(), [4, 13, 16, 19]);
    for run in calm().on_seeds(10) {
        let run = run.on_floor(4);
        assert_eq!(
            run.clone().on_floor(13).state.journey.event,
            run.state.journey.event
        );
    }
}

#[test]
fn each_sure_bargain_does_what_it_says() {
    let bargains: [(_, &[_]); 11] = [
        ("spring", &["hp 35", "hp 25, regen 2"]),
        ("trickster", &["max -25, attack 12"]),
        ("inscription", &["die 2, xp 150", "vision 2"]),
        ("loot", &["gold 800"]),
        ("font", &["immune 1", "attack 2"]),
        ("armoury", &["attack 8, poison 12"]),
        ("poet", &["die 2, xp 50", "vision 3, regen 2"]),
        ("salmon", &["vision 3, regen 2"]),
        ("war_god", &["max -20, attack 14"]),
        ("wailer", &["immune 1", "attack 6, poison 9"]),
        ("deep_pool", &["hp 30, regen 2", "vision 2"]),
    ];
    for (event, outcomes) in bargains {
        for (&outcome, choice) in outcomes.iter().zip(0..) {
            assert_eq!(changes(&after(event, choice, calm())), outcome, "{event}");
        }
    }
    assert_eq!(changes(&after("fallen_warrior", 1, calm())), "hp 35");
}

#[test]
fn a_cure_ends_poison_that_is_already_there() {
    for event in ["font", "wailer"] {
        let mut run = calm();
        run.poison_hero(Poison { power: 1, turns: 9 });
        assert_eq!(after(event, 0, run).hero().statuses, Statuses::default());
    }
}

#[test]
fn bargains_for_boons_go_by_depth_and_the_stone_never_kills() {
    let tiers = |event, floor| after(event, 0, calm().on_floor(floor)).tiers();
    assert_eq!(
        [4, 5].map(|floor| tiers("fallen_warrior", floor)),
        [[1], [2]]
    );
    assert_eq!([5, 6].map(|floor| tiers("sealskin", floor)), [[1], [2]]);
    let runs: Vec<Run> = calm()
        .on_seeds(200)
        .map(|run| after("stone", 0, run))
        .collect();
    assert!(runs.iter().all(|run| run.tally().damage_taken == 9));
    assert_share(
        runs.iter().map(|run| run.tiers() == [1]),
        100.0 * 8.0 / 15.0,
    );
}

#[test]
fn a_gamble_pays_or_wounds_at_even_odds_and_can_kill() {
    for (event, choice, gold, wound) in [("loot", 1, 2000, 30), ("mist", 0, 2200, 28)] {
        let is_won = |run| {
            let run = after(event, choice, run);
            match run.ending() {
                Some(_) => assert_eq!(run.taken(), [wound]),
                None => assert_eq!(run.hero().gold, gold),
            }
            run.ending().is_none()
        };
        assert_share(calm().on_seeds(200).map(is_won), 50.0);
    }
}

#[test]
fn a_lone_bargain_may_be_walked_away_from_for_good() {
    let mut run = calm().with_hp(10);
    run.state.journey.event = Some(id("trickster"));
    run.take_stairs(Deed::Rest).call_on(Fixture::Stranger);
    assert_eq!(changes(run.pick(Deed::Bargain(id("trickster"), None))), "");
    assert!(!run.on_floor(2).in_waystation().has(Fixture::Stranger));
}

#[test]
fn a_wanderer_leaves_after_talking_and_says_more_at_a_second_meeting() {
    for (&id, wanderer) in &SHIPPED.tables.people.wanderers {
        let [first, again] = [&wanderer.first, &wanderer.again].map(|it| it.say().to_string());
        let mut run = hall();
        assert!(
            run.step_on(Fixture::Wanderer(id))
                .words()
                .starts_with(&first)
        );
        assert!(!run.pick(Deed::Leave).has(Fixture::Wanderer(id)));
        assert!(
            run.step_on(Fixture::Wanderer(id))
                .words()
                .starts_with(&again)
        );
        let mut later = hall();
        later.state.setup.met = run.summary().met;
        assert!(
            later
                .step_on(Fixture::Wanderer(id))
                .words()
                .starts_with(&again)
        );
    }
}

#[test]
fn an_oath_against_the_next_boss_pays_a_boon_of_tier_three_for_that_boss_alone() {
    let lugh = Fixture::Wanderer(id("lugh"));
    let mut run = calm().on_floor(6).in_waystation();
    assert!(
        run.call_on(lugh)
            .words()
            .contains("Balor, and you will meet on floor 10")
    );
    run.pick(Deed::Swear(id("lugh"), id("balor")));
    assert!(!run.clone().on_floor(8).in_waystation().has(lugh));
    let mut run = run.on_floor(10);
    for (boss, tiers) in [("donn", vec![]), ("balor", vec![3]), ("balor", vec![3])] {
        run.spawn_boss(id(boss), at(2, 24));
        assert_eq!(run.slay(0).tiers(), tiers);
    }
}

#[test]
fn the_puca_takes_every_stack_of_a_boon_for_another_of_tier_three() {
    let run = hall().with_boons(&["club", "club", "rowan"]);
    for mut run in run.on_seeds(30) {
        run.step_on(Fixture::Wanderer(id("puca")));
        assert_eq!(run.pick(Deed::Trade(id("club"), 3)).tiers(), [1, 3]);
        assert_eq!(run.stats.hero(Stat::ClearQuake), 0.0);
    }
}

#[test]
fn a_ghost_within_a_level_of_the_hero_haunts_15_floors_in_a_hundred() {
    let is_haunted = |run: Run| run.on_floor(2).state.floor.ghost.is_some();
    assert_share(haunted_by(2).on_seeds(600).map(is_haunted), 15.0);
    assert!(!haunted_by(3).on_seeds(100).any(is_haunted));
}

#[test]
fn a_ghost_rides_once_and_releasing_it_gives_a_boon_and_ends_its_haunting() {
    let floors = haunted_by(1)
        .on_seeds(100)
        .map(|run| run.on_floor(2))
        .collect::<Vec<_>>();
    let mut run = floors
        .into_iter()
        .find(|it| it.state.floor.is_haunted)
        .unwrap();
    let rides = (0..50).filter(|_| run.next_piece().bears(Fixture::Ghost));
    assert_eq!(rides.count(), 1);
    assert!(
        run.step_on(Fixture::Ghost)
            .words()
            .contains("Druid of level 1")
    );
    assert_eq!(run.pick(Deed::Release).tiers(), [2]);
    assert_eq!(run.summary().released, [7]);
    assert!(
        run.on_seeds(100)
            .all(|it| it.on_floor(3).state.floor.ghost.is_none())
    );
}

#[test]
fn samhain_is_haunted_even_if_nobody_has_died() {
    let run = calm_with(&["omens.chance=100", "omens.kinds.samhain.weight=1000"]);
    let mut run = run.on_floor(2);
    assert_eq!(run.state.floor.omen, Some(id("samhain")));
    let first = run.piece().unwrap().bears(Fixture::Ghost);
    assert!(first || (0..50).any(|_| run.next_piece().bears(Fixture::Ghost)));
    assert_eq!(run.step_on(Fixture::Ghost).pick(Deed::Release).tiers(), [2]);
}
