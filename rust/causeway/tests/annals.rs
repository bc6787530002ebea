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

    fn tables(&self) -> Tables<'_> {
        let (rules, annals) = (&self.rules, &self.config);
        Tables { rules, annals }
    }

    /// The same player, after a restart with those settings of the config.
    fn restarted(&self, settings: &[&str]) -> Self {
        let mut overrides = Overrides::default();
        for setting in settings {
            overrides.set(setting).unwrap();
        }
        let rules = CausewayConfig::load(&overrides).unwrap();
        Self {
            annals: envelope::open(&envelope::seal(&self.annals).unwrap()[..]).unwrap(),
            config: AnnalsConfig::load(&overrides, &rules).unwrap(),
            rules,
        }
    }

    /// The classes of the past runs, and of the ghosts.
    fn shown(&self) -> [Vec<String>; 2] {
        let runs = self.annals.past_runs(self.tables());
        let ghosts = self.annals.ghosts(self.tables());
        [
            runs.iter().map(|run| run.class.to_string()).collect(),
            ghosts.iter().map(|it| it.class.to_string()).collect(),
        ]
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
    let past = player
        .annals
        .past_runs(player.tables())
        .into_iter()
        .map(|run| run.score);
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
    assert_eq!(annals.past_runs(tables).len(), 1);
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
        floors(&player.annals.ghosts(player.tables())),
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
    assert_eq!(stored.plan(player.tables()).difficulty, difficulty);
}

#[test]
fn there_is_one_daily_a_day_even_if_the_clock_goes_back() {
    let mut player = Player::new();
    let days = [0, 0, 1, 0, 2, 4].map(|later| Day(TODAY.0 + later));
    let begun = days.map(|day| player.begin_daily(day).is_some());
    assert_eq!(begun, [true, false, true, false, true, true]);
    let streak = &player.annals.dailies().streak;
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
            .share_text(annals.latest_daily(tables).unwrap(), Seed(0), tables)
            .to_string(),
        "Causeway daily 2026-12-25: My Druid reached floor 4, with 321 XP. Streak: 1"
    );
}

#[test]
fn a_daily_that_ends_spends_its_day_and_an_earlier_one_leaves_todays_result() {
    let mut player = Player::new();
    player.end(Setup::daily(TODAY), |_| {});
    assert_eq!(player.begin_daily(TODAY), None);
    player.end(Setup::daily(Day(TODAY.0 - 1)), |_| {});
    let latest = player.annals.latest_daily(player.tables());
    assert_eq!(latest.unwrap().daily, Some(TODAY));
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
fn what_names_a_class_that_is_gone_is_hidden_and_comes_back_with_it() {
    const BARD: &str = r#"causeway/classes.bard={"name": "Bard", "text": "Sings.", "order": 4,
        "effects": [], "ability": "rowan_fire", "takes_pact": true}"#;
    let bard = Plan {
        class: Id::of("bard"),
        ..Plan::default()
    };
    let mut modded = Player::new().restarted(&[BARD]);
    let setup = modded.begin(bard);
    modded.end(setup, |_| {});

    let mut plain = modded.restarted(&[]);
    assert!(plain.shown().iter().all(Vec::is_empty));
    assert_eq!(plain.annals.ending(plain.tables()), None);
    assert_eq!(plain.annals.plan(plain.tables()), Plan::default());
    let modded = plain.restarted(&[BARD]);
    assert_eq!(modded.annals.plan(modded.tables()), bard);
    assert_eq!(plain.begin(Plan::default()).ghosts, []);
    (0..60).for_each(|_| _ = plain.reach(1, 0));

    let all = ["causeway/annals.ghosts_kept=50", BARD];
    let [_, ghosts] = plain.restarted(&all).shown();
    assert_eq!((ghosts.len(), ghosts[10].as_str()), (11, "bard"));
    let stored = serde_json::to_value(&plain.annals).unwrap();
    assert_eq!(stored["past_runs"][50]["class"], "bard");
}

#[test]
fn a_mod_that_lists_fewer_runs_and_ghosts_deletes_none() {
    let mut player = Player::new();
    (0..4).for_each(|_| _ = player.reach(1, 0));
    let fewer = [
        "causeway/annals.runs_kept=1",
        "causeway/annals.ghosts_kept=0",
    ];
    let mut modded = player.restarted(&fewer);
    modded.reach(1, 0);
    assert_eq!(modded.shown().map(|list| list.len()), [1, 0]);
    assert_eq!(modded.restarted(&[]).shown().map(|list| list.len()), [5, 4]);
}

#[test]
fn a_daily_played_with_the_clock_a_year_ahead_leaves_todays_open() {
    let (mut player, ahead) = (Player::new(), Day(TODAY.0 + 365));
    player.begin_daily(ahead).unwrap();
    assert_eq!(player.annals.dailies().streak.length(TODAY), 0);
    let begun = [TODAY, TODAY, ahead].map(|day| player.begin_daily(day).is_some());
    assert_eq!(begun, [true, false, false]);
    assert_eq!(player.annals.dailies().streak.length(TODAY), 1);
}

#[test]
fn a_daily_beside_an_ordinary_run_neither_doubles_nor_loses_gold_or_ghosts() {
    let mut player = Player::new();
    let setup = player.begin(Plan::default());
    let so_far = player.summary(setup.clone(), |run| run.banked = 100);
    player.annals.follow(&so_far);
    let daily = player.begin_daily(TODAY).unwrap();
    assert_eq!(daily.coffer, 50);
    player.annals.follow(&so_far);
    player.end(daily, |run| run.banked = 20);
    player.end(setup, |run| run.banked = 140);
    let next = player.begin(Plan::default());
    assert_eq!(next.coffer, (20 + 40) / 2);
    assert_ne!(next.ghosts[0].id, next.ghosts[1].id);
}

#[test]
fn a_run_that_is_given_up_and_taken_back_counts_once() {
    let tell = |ending| {
        move |run: &mut Summary| (run.ending, run.tally.kills, run.banked) = (ending, 7, 100)
    };
    let mut player = Player::new();
    let setup = player.begin_daily(TODAY).unwrap();
    let given_up = player.end(setup.clone(), tell(None)).run;
    let mut player = player.restarted(&[]);
    player.annals.reopen();
    player.annals.carry_on(&given_up);
    assert_eq!(player.annals.latest_daily(player.tables()), None);
    assert_eq!(player.annals.ending(player.tables()), None);
    player.end(setup, tell(Some(Ending::Died)));
    assert_eq!(player.shown(), [["druid"], ["druid"]]);
    let records = player.annals.records();
    assert_eq!((records.runs, records.kills), (1, 7));
    assert_eq!(player.annals.coffer_share(&player.config), 50);
}

#[test]
fn an_ending_is_kept_until_it_is_dismissed() {
    let mut player = Player::new();
    let reckoning = player.win_at(0);
    assert!(reckoning.earned_prize);
    let mut player = player.restarted(&[]);
    assert_eq!(player.annals.ending(player.tables()), Some(&reckoning));
    player.annals.dismiss_ending();
    assert_eq!(player.annals.ending(player.tables()), None);
    assert!(!player.win_at(0).earned_prize);
}
