//! Dice, blows, wards, spoils and levels.

use super::*;

const GRADES: [Grade; 5] = [
    Grade::Miss,
    Grade::Weak,
    Grade::Normal,
    Grade::Power,
    Grade::Crit,
];

/// The hero's blow at a dummy on the right, with a d6 against its d4.
fn blow(run: &mut Run, attack: u32, defence: u32) -> Grade {
    run.rig(&[(attack, 6), (defence, 4)]);
    run.go(Right).rolls()[0].unwrap().grade
}

/// The blow of a monster with a d6, against the hero's.
fn suffer(run: &mut Run, attack: u32, defence: u32) -> Vec<i32> {
    run.rig(&[(attack, 6), (defence, 6)]);
    run.idle(1).taken()
}

fn facing(kind: &'static str, mut run: Run) -> Run {
    run.foe(kind, at(5, 18));
    (run.monster(0).hp, run.monster(0).max_hp) = (1000, 1000);
    run
}

#[test]
fn the_odds_of_every_pair_of_dice_are_pinned() {
    // For each attacker and then each defender: misses, weak, normal, power and crits.
    #[rustfmt::skip]
    const COUNTS: [[[usize; 5]; 6]; 6] = [
        [[9, 3, 0, 0, 4], [15, 3, 0, 0, 6], [21, 3, 0, 0, 8],
         [27, 3, 0, 0, 10], [33, 3, 0, 0, 12], [57, 3, 0, 0, 20]],
        [[10, 7, 3, 0, 4], [20, 7, 3, 0, 6], [30, 7, 3, 0, 8],
         [40, 7, 3, 0, 10], [50, 7, 3, 0, 12], [90, 7, 3, 0, 20]],
        [[10, 8, 9, 1, 4], [21, 11, 9, 1, 6], [35, 11, 9, 1, 8],
         [49, 11, 9, 1, 10], [63, 11, 9, 1, 12], [119, 11, 9, 1, 20]],
        [[10, 8, 12, 6, 4], [21, 12, 15, 6, 6], [36, 15, 15, 6, 8],
         [54, 15, 15, 6, 10], [72, 15, 15, 6, 12], [144, 15, 15, 6, 20]],
        [[10, 8, 12, 14, 4], [21, 12, 18, 15, 6], [36, 16, 21, 15, 8],
         [55, 19, 21, 15, 10], [77, 19, 21, 15, 12], [165, 19, 21, 15, 20]],
        [[10, 8, 12, 46, 4], [21, 12, 18, 63, 6], [36, 16, 24, 76, 8],
         [55, 20, 30, 85, 10], [78, 24, 36, 90, 12], [209, 35, 45, 91, 20]],
    ];
    for (attacker, row) in (1..).zip(COUNTS) {
        for (defender, counts) in (1..).zip(row) {
            let grades = || SHIPPED.tables.combat.grades(attacker, defender);
            let found = GRADES.map(|grade| grades().filter(|&it| it == grade).count());
            assert_eq!(found, counts, "level {attacker} against {defender}");
        }
    }
}

#[test]
fn blows_in_play_fall_by_those_odds() {
    let mut run = facing("slinger", hall());
    run.monster(0).level = 5;
    let mut grade = |_| run.idle_at_full_health().rolls()[0].unwrap().grade;
    let grades: Vec<Grade> = (0..5000).map(&mut grade).collect();
    for (grade, count) in GRADES.into_iter().zip([21.0, 12.0, 18.0, 15.0, 6.0]) {
        assert_share(grades.iter().map(|&it| it == grade), 100.0 * count / 72.0);
    }
}

impl Run {
    fn idle_at_full_health(&mut self) -> &mut Self {
        self.state.hero.hp = self.max_hp();
        self.idle(1)
    }
}

#[test]
fn damage_is_attack_times_the_grades_factor_rounded_and_at_least_one() {
    let combat = &SHIPPED.tables.combat;
    assert_eq!(GRADES.map(|it| combat.damage(6.0, it)), [2, 3, 6, 9, 12]);
    assert_eq!(GRADES.map(|it| combat.damage(1.0, it)), [1, 1, 1, 2, 2]);
    let mut run = hall();
    run.dummy(at(5, 18));
    assert_eq!(blow(&mut run, 5, 2), Grade::Normal);
    assert_eq!((run.monster(0).hp, run.hero().cell), (994, MIDDLE));
}

#[test]
fn the_third_miss_in_a_row_is_weak_and_any_hit_resets_the_count() {
    use Grade::{Miss, Normal, Weak};
    let mut run = hall();
    run.dummy(at(5, 18));
    let grades = [1, 1, 1, 1, 1, 4, 1, 1, 1].map(|face| blow(&mut run, face, 1));
    assert_eq!(grades[..6], [Miss, Miss, Weak, Miss, Miss, Normal]);
    assert_eq!(grades[6..], [Miss, Miss, Weak]);
}

#[test]
fn a_crit_costs_the_monster_its_answer() {
    let mut run = facing("barrow_rat", hall());
    assert_eq!(blow(&mut run, 6, 4), Grade::Crit);
    assert_eq!(run.rolls().len(), 1);
    blow(&mut run, 5, 4);
    assert_eq!(run.rolls().len(), 2);
}

#[test]
fn rhythm_crits_every_sixth_blow_and_at_best_every_second() {
    for (stacks, every) in [(1, 6), (2, 5), (9, 2)] {
        let mut run = hall().with_boons(&vec!["feats"; stacks]);
        run.dummy(at(5, 18));
        let crits = (1..=12).filter(|_| blow(&mut run, 3, 1) == Grade::Crit);
        assert!(crits.eq((every..=12).step_by(every)), "{stacks} stacks");
    }
}

#[test]
fn on_hit_effects_skip_misses() {
    let mut run = hall().with_brands("venom", 3);
    run.dummy(at(5, 18));
    blow(&mut run, 1, 1);
    assert_eq!(run.monster(0).statuses.poison, None);
    blow(&mut run, 2, 1);
    let doses = [0, 1, 1, 1].map(|turns| run.idle(turns).dealt(Cause::Poison));
    assert_eq!(doses, [vec![3], vec![3], vec![3], vec![]]);
}

#[test]
fn a_monsters_miss_deals_nothing_and_armour_can_turn_a_hit() {
    let mut run = facing("slinger", hall());
    assert_eq!(suffer(&mut run, 3, 3), [0; 0]);
    assert_eq!(suffer(&mut run, 5, 1), [4]);
    let mut run = run.with_boons(&["horn_skin"; 3]);
    assert_eq!(suffer(&mut run, 5, 1), [1]);
    assert_eq!(suffer(&mut run, 2, 1), [0]);
}

#[test]
fn thorns_answer_only_a_blow_that_got_through() {
    let mut run = facing("slinger", hall()).with_boons(&["horn_skin"; 3]);
    run = run.with_boons(&["blackthorn"]);
    suffer(&mut run, 2, 1);
    assert_eq!(run.dealt(Cause::Thorns), [0; 0]);
    suffer(&mut run, 5, 1);
    assert_eq!(run.dealt(Cause::Thorns), [2]);
}

#[test]
fn venom_comes_by_chance_with_a_hit_and_always_with_a_crit() {
    for (kind, chance, power) in [("sluagh", 25.0, 3), ("cave_bat", 50.0, 2)] {
        let mut poisoned = Vec::new();
        for mut run in facing(kind, hall()).on_seeds(1500) {
            let grade = run.idle(1).rolls()[0].unwrap().grade;
            match (grade, run.hero().statuses.poison) {
                (Grade::Miss, poison) => assert_eq!(poison, None),
                (Grade::Crit, poison) => assert_eq!(poison, Some(Poison { power, turns: 3 })),
                (_, poison) => poisoned.push(poison.is_some()),
            }
        }
        assert_share(poisoned, chance);
    }
}

#[test]
fn a_sure_dodge_comes_once_a_floor_and_then_dodges_come_by_chance_and_may_heal() {
    let run = hall().with_brands("shade", 2).with_boons(&["second_wind"]);
    let mut run = facing("barrow_rat", run).with_hp(10);
    assert_eq!((run.idle(1).rolls(), run.hp()), (vec![None], 12));
    let dodges = (0..2000).map(|_| run.idle_at_full_health().rolls() == [None]);
    assert_share(dodges, 21.0);
    assert_eq!(run.sure_dodges(), 0);
    assert_eq!(run.take_stairs(Deed::Descend).sure_dodges(), 1);
}

#[test]
fn a_lethal_blow_spends_a_ward_and_then_the_life_set_and_then_kills() {
    let run = hall().with_brands("life", 3).with_brands("war", 1);
    let mut run = facing("slinger", run.with_boons(&["brigids_mantle"]));
    run.monster(0).attack = 1000;
    assert_eq!((run.max_hp(), run.hero().wards), (55, 1));
    suffer(&mut run, 5, 1);
    assert_eq!((run.hp(), run.hero().wards), (17, 0));
    assert_eq!(run.brands_held().count(), 4);
    suffer(&mut run, 5, 1);
    assert_eq!(
        (run.hp(), run.max_hp(), run.sheet().brands),
        (14, 45, vec![])
    );
    suffer(&mut run, 5, 1);
    assert_eq!((run.hp(), run.ending()), (0, Some(Ending::Died)));
    assert!(
        run.summary()
            .epitaph
            .to_string()
            .contains("Fomorian slinger")
    );
    assert_eq!(run.play(Input::Wait), Err(Refusal::Over));
}

#[test]
fn a_one_off_ward_lasts_to_the_end_of_the_next_floor_played() {
    let mut run = calm().in_waystation().with_gold(500);
    run.call_on(Fixture::Stall).pick(Deed::Buy(id("charm")));
    assert_eq!(run.take_stairs(Deed::Descend).hero().wards, 1);
    assert_eq!(run.take_stairs(Deed::Descend).hero().wards, 0);
}

#[test]
fn a_kill_pays_xp_gold_and_health_by_rank() {
    let spoils = |spawn: fn(&mut Run)| {
        let mut run = calm().on_floor(3).in_hall().with_hp(10);
        spawn(&mut run);
        (run.slay(0).tally().score, run.hero().gold, run.hp() - 10)
    };
    assert_eq!(spoils(|run| _ = run.foe("brute", at(0, 18))), (50, 80, 3));
    let elite = |run: &mut Run| _ = run.spawn_monster(id("brute"), at(0, 18), Breed::Elite);
    assert_eq!(spoils(elite), (50, 80 + 450, 3));
    let boss = |run: &mut Run| run.spawn_boss(id("donn"), at(0, 18));
    assert_eq!(spoils(boss), (250, 500, 0));
}

#[test]
fn levels_cost_more_and_more_and_each_brings_an_offer_and_no_stats() {
    let costs = [1, 2, 3, 4, 5].map(|level| SHIPPED.tables.hero.xp_to_pass(level));
    assert_eq!(costs, [50, 70, 98, 137, 191]);
    let mut run = hall();
    run.gain_xp(50 + 70 + 98 + 5);
    let hero = run.hero();
    assert_eq!((hero.level, hero.xp), (4, Progress { done: 5, of: 137 }));
    assert_eq!((hero.max_hp, hero.attack), (45, 6));
    assert_eq!(run.state.prompts.len(), 3);
}

#[test]
fn the_heros_die_grows_with_every_second_level() {
    let dice = |class| {
        let mut run = calm_from(setup_as(class));
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 30].map(|level| {
            run.state.hero.level = level;
            run.hero().die
        })
    };
    assert_eq!(dice("plain"), [6, 6, 8, 8, 10, 10, 12, 12, 20, 20]);
    assert_eq!(dice("cairnwright"), [8, 8, 8, 8, 10, 10, 12, 12, 20, 20]);
}

#[test]
fn xp_factors_multiply_on_kills_and_clears() {
    let mut run = calm_from(setup_as("cairnwright"));
    run.state.floor.omen = Some(id("hazel_fall"));
    run.take_curse(id("hunted"));
    let rat = run.foe("barrow_rat", at(2, 23));
    assert_eq!(run.slay(rat).tally().score, 20 * 3);
    assert_eq!(run.clear(1).tally().score, 20 * 3 + 15 * 6);
}

#[test]
fn falling_low_warns_each_time_and_is_remembered_once() {
    let mut run = facing("slinger", hall());
    for _ in 0..2 {
        run = run.with_hp(11);
        suffer(&mut run, 5, 1);
        assert!(run.events().contains(&Event::Warning));
    }
    let summary = run.summary();
    assert_eq!((summary.moments.len(), summary.tally.damage_taken), (1, 8));
}
