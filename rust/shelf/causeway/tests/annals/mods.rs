//! What a mod hides is kept.

use crate::*;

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
