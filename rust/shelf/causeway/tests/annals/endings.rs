//! Giving up, and the ending that waits to be seen.

use crate::*;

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
