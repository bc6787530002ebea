//! Records, the prize, heat and the next goal.

use crate::*;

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
