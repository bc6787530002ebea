//! The ghosts and the gold that one run leaves to the next.

use crate::*;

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
