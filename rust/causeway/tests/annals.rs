//! What outlives a run.

use coven_causeway::annals::{Annals, AnnalsConfig, Goal, Plan, Reckoning, Tables};
use coven_causeway::{CausewayConfig, Ending, Id, Perk, Run, Setup, Summary};
use coven_core::config::Overrides;
use coven_core::{Day, Heat, Seed};
use coven_storage::envelope;

/// 25 December 2026.
const TODAY: Day = Day(20_812);

struct Player {
    annals: Annals,
    rules: CausewayConfig,
    config: AnnalsConfig,
}

impl Player {
    fn new() -> Self {
        let rules = CausewayConfig::load(&Overrides::default()).unwrap();
        Self {
            annals: Annals::default(),
            config: AnnalsConfig::load(&Overrides::default(), &rules).unwrap(),
            rules,
        }
    }

    fn parts(&mut self) -> (&mut Annals, Tables<'_>) {
        let (rules, annals) = (&self.rules, &self.config);
        (&mut self.annals, Tables { rules, annals })
    }

    fn begin(&mut self, plan: Plan) -> Setup {
        let (annals, tables) = self.parts();
        annals.begin(plan, Seed(7), tables)
    }

    fn begin_daily(&mut self, day: Day) -> Option<Setup> {
        let (annals, tables) = self.parts();
        annals.begin_daily(Id::of("druid"), day, tables)
    }

    /// A death on the first floor with nothing done, and then whatever `tell` changes.
    fn summary(&self, setup: Setup, tell: impl FnOnce(&mut Summary)) -> Summary {
        let mut run = Run::new(self.rules.clone().into(), setup)
            .unwrap()
            .summary();
        run.ending = Some(Ending::Died);
        run.met.clear();
        tell(&mut run);
        run
    }

    fn end(&mut self, setup: Setup, tell: impl FnOnce(&mut Summary)) -> Reckoning {
        let run = self.summary(setup, tell);
        let (annals, tables) = self.parts();
        annals.close(run, true, TODAY, tables)
    }

    fn play(&mut self, tell: impl FnOnce(&mut Summary)) -> Reckoning {
        let setup = self.begin(Plan::default());
        self.end(setup, tell)
    }

    fn reach(&mut self, floor: u32, score: u32) -> Goal {
        self.play(|run| (run.floor, run.tally.score) = (floor, score))
            .goal
    }

    fn meet(&mut self, count: usize) {
        let entries = self.rules.codex().into_iter().take(count);
        let met = entries.map(|entry| entry.id).collect();
        self.play(|run| run.met = met);
    }

    fn win_at(&mut self, rungs: u8) -> Reckoning {
        let setup = self.begin(Plan {
            heat: heat(rungs),
            ..Plan::default()
        });
        self.end(setup, |run| run.ending = Some(Ending::Won))
    }
}

fn heat(rungs: u8) -> Heat {
    rungs.try_into().unwrap()
}

#[test]
fn records_keep_the_best_and_the_list_keeps_the_last_five() {
    let mut player = Player::new();
    let scores = [30, 90, 90, 10, 20, 40, 50];
    let bests = scores.map(|score| player.play(|run| run.tally.score = score).is_best);
    assert_eq!(bests, [true, true, false, false, false, false, false]);
    let records = player.annals.records();
    assert_eq!((records.runs, records.best_score), (7, 90));
    let past = player.annals.past_runs().iter().map(|run| run.score);
    assert_eq!(past.collect::<Vec<_>>(), [50, 40, 20, 10, 90]);
}

#[test]
fn a_run_under_changed_rules_sets_no_record_and_earns_no_prize() {
    let mut player = Player::new();
    let setup = player.begin(Plan::default());
    let win = player.summary(setup, |run| {
        (run.ending, run.floor, run.tally.score) = (Some(Ending::Won), 9, 500);
    });
    let (annals, tables) = player.parts();
    let reckoning = annals.close(win, false, TODAY, tables);
    assert_eq!((reckoning.is_best, reckoning.unlocked), (false, None));
    assert!(!annals.has_prize(tables.annals));
    assert_eq!(annals.past_runs().len(), 1);
}

#[test]
fn the_sixth_floor_earns_the_prize() {
    let mut player = Player::new();
    let earned = [5, 6].map(|floor| {
        player.reach(floor, 0);
        player.annals.has_prize(&player.config)
    });
    assert_eq!(earned, [false, true]);
}

#[test]
fn the_codex_has_23_pages_and_masks_those_unmet() {
    let mut player = Player::new();
    player.play(|run| run.met = vec![Id::of("balor"), Id::of("from_a_mod")]);
    let (annals, tables) = player.parts();
    let pages = annals.codex().pages(tables);
    let told = pages.iter().filter(|page| page.lore.is_some());
    let told: Vec<_> = told.map(|page| page.entry.id).collect();
    assert_eq!((pages.len(), told), (23, vec![Id::of("balor")]));
    assert_eq!(annals.codex().completion(tables).met, 1);
}

#[test]
fn start_perks_add_up_by_the_rounded_share_of_the_codex() {
    let all = [Perk::Gold(50), Perk::Boon(1), Perk::Ward, Perk::Boon(2)];
    let mut player = Player::new();
    let steps = [
        (5, 0),
        (6, 1),
        (11, 1),
        (12, 2),
        (17, 2),
        (18, 3),
        (22, 3),
        (23, 4),
    ];
    for (met, perks) in steps {
        player.meet(met);
        assert_eq!(
            player.begin(Plan::default()).perks,
            all[..perks],
            "{met} met"
        );
    }
}

#[test]
fn a_page_for_no_entry_is_a_mistake_in_the_config() {
    let mut overrides = Overrides::default();
    let page = r#"causeway/annals.pages.ballor={"title": "A", "text": "B"}"#;
    overrides.set(page).unwrap();
    let problems = AnnalsConfig::load(&overrides, &Player::new().rules).unwrap_err();
    assert!(problems.to_string().contains("balor"), "{problems}");
}

#[test]
fn the_last_ten_deaths_haunt_until_they_are_released() {
    let mut player = Player::new();
    (1..=12).for_each(|floor| _ = player.reach(floor, 0));
    player.play(|run| run.ending = Some(Ending::Won));
    player.play(|run| run.ending = None);
    let setup = player.begin(Plan::default());
    let floors = |ghosts: &[coven_causeway::Ghost]| -> Vec<u32> {
        ghosts.iter().map(|ghost| ghost.floor).collect()
    };
    assert_eq!(floors(&setup.ghosts), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    let released = vec![setup.ghosts[1].id];
    let so_far = player.summary(setup, |run| run.released = released);
    player.annals.follow(&so_far);
    assert_eq!(
        floors(player.annals.ghosts()),
        [12, 10, 9, 8, 7, 6, 5, 4, 3]
    );
}

#[test]
fn the_next_run_takes_half_the_coffer_and_empties_it() {
    let mut player = Player::new();
    let setup = player.begin(Plan::default());
    let so_far = player.summary(setup.clone(), |run| run.banked = 901);
    player.annals.follow(&so_far);
    player.end(setup, |run| run.banked = 901);
    let taken = [(); 2].map(|()| player.begin(Plan::default()).coffer);
    assert_eq!(taken, [450, 0]);
}

#[test]
fn a_win_unlocks_the_next_heat_and_a_locked_one_cannot_be_chosen() {
    let mut player = Player::new();
    let first = player.win_at(3);
    assert_eq!(
        (first.run.setup.heat, first.unlocked),
        (heat(0), Some(heat(1)))
    );
    assert_eq!(player.win_at(0).unlocked, None);
    let unlocked = [1, 2, 3, 4, 5].map(|rungs| player.win_at(rungs).unlocked.map(u8::from));
    assert_eq!(unlocked, [Some(2), Some(3), Some(4), Some(5), None]);
}

#[test]
fn the_difficulty_is_remembered_and_a_daily_leaves_it_alone() {
    let mut player = Player::new();
    let difficulty = Id::of("hard");
    player.begin(Plan {
        difficulty,
        ..Plan::default()
    });
    let daily = player.begin_daily(TODAY).unwrap();
    assert_eq!(
        (daily.difficulty, daily.tutorial),
        (Id::of("standard"), false)
    );
    let stored: Annals = envelope::open(&envelope::seal(&player.annals).unwrap()[..]).unwrap();
    assert_eq!(stored.plan().difficulty, difficulty);
}

#[test]
fn there_is_one_daily_a_day_even_if_the_clock_goes_back() {
    let mut player = Player::new();
    let days = [0, 0, 1, 0, 2, 4].map(|later| Day(TODAY.0 + later));
    let begun = days.map(|day| player.begin_daily(day).is_some());
    assert_eq!(begun, [true, false, true, false, true, true]);
    let streak = player.annals.dailies().streak;
    assert_eq!((streak.length(days[5]), streak.best()), (1, 3));
}

#[test]
fn a_daily_is_seeded_by_its_date_and_shared_with_it() {
    let mut player = Player::new();
    let setup = player.begin_daily(TODAY).unwrap();
    assert_eq!(setup.seed, Seed(1_294_219_629), "FNV-1a of 2026-12-25");
    player.end(setup, |run| (run.floor, run.tally.score) = (4, 321));
    let (annals, tables) = player.parts();
    let dailies = annals.dailies();
    assert_eq!(dailies.best_score, 321);
    assert_eq!(
        annals
            .share_text(dailies.latest.unwrap(), Seed(0), tables)
            .to_string(),
        "Causeway daily 2026-12-25: My Druid reached floor 4, with 321 XP. Streak: 1"
    );
}

#[test]
fn an_ordinary_run_is_shared_with_its_seed() {
    let mut player = Player::new();
    let run = player.win_at(0).run;
    let (annals, tables) = player.parts();
    assert_eq!(
        annals
            .share_text((&run).into(), run.setup.seed, tables)
            .to_string(),
        "Causeway on Standard, heat 0: My Sunstayer slew Bres on floor 1, with 0 XP. Seed 7"
    );
}

#[test]
fn the_next_goal_is_the_first_that_applies() {
    let mut player = Player::new();
    let begin_spear = |run: &mut Summary| (run.spear_parts, run.spear_parts_missing) = (1, 2);
    let free_one = |run: &mut Summary| (run.captives_freed, run.captives_unfreed) = (1, 7);
    let (floor, score) = (9, 1000);
    let mut goals = vec![
        player.reach(floor, score),
        player.reach(6, 999),
        player.reach(5, 750),
        player.reach(5, 749),
        player.play(begin_spear).goal,
        player.play(free_one).goal,
    ];
    player.begin_daily(TODAY);
    goals.extend([player.reach(floor, score), player.win_at(0).goal]);
    player.meet(20);
    goals.push(player.play(begin_spear).goal);
    player.meet(23);
    goals.push(player.win_at(1).goal);
    let expected = [
        Goal::GoDeeper(9),
        Goal::NearDepth(9),
        Goal::NearScore(250),
        Goal::BeatRecord { floor, score },
        Goal::FinishSpear(2),
        Goal::FreeCaptives(7),
        Goal::KeepStreak(1),
        Goal::FillCodex(23),
        Goal::NearCodex(3),
        Goal::MoreHeat(heat(2)),
    ];
    assert_eq!(goals, expected);
    for words in goals
        .iter()
        .map(|goal| goal.text(&player.config).to_string())
    {
        assert!(!words.contains('{'), "{words}");
    }
}

#[test]
fn what_names_a_class_that_is_gone_is_dropped_and_reported() {
    let mut player = Player::new();
    player.reach(2, 0);
    player.play(|run| run.setup.class = Id::of("bard"));
    player.begin(Plan {
        class: Id::of("bard"),
        ..Plan::default()
    });
    assert_eq!(player.annals.fit(&player.rules), [Id::of("bard")].into());
    let annals = &player.annals;
    assert_eq!((annals.past_runs().len(), annals.ghosts().len()), (1, 1));
    assert_eq!(annals.plan(), Plan::default());
}
