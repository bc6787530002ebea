//! One daily a day, and the line that shares a run.

use crate::*;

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
fn a_daily_played_with_the_clock_a_year_ahead_leaves_todays_open() {
    let (mut player, ahead) = (Player::new(), Day(TODAY.0 + 365));
    player.begin_daily(ahead).unwrap();
    assert_eq!(player.annals.dailies().streak.length(TODAY), 0);
    let begun = [TODAY, TODAY, ahead].map(|day| player.begin_daily(day).is_some());
    assert_eq!(begun, [true, false, false]);
    assert_eq!(player.annals.dailies().streak.length(TODAY), 1);
}
