//! What the shelf's three games keep, and what earlier releases kept of them.

use std::sync::Arc;

use coven_content::shelf::causeway::annals::{Annals, AnnalsConfig, Tables};
use coven_content::shelf::causeway::{
    CausewayConfig, Id, Input, RULES_VERSION, Recorder, Recording, SavedRun,
};
use coven_content::shelf::fidchell::{self, Players, Side, Strength, Table};
use coven_content::shelf::pawn_run::{self, Cell, Level, LevelFile, Levels, Origin, PawnProgress};
use coven_core::Day;
use coven_core::config::Overrides;
use coven_saves::shelf::Shelf;
use coven_shelf_kit::Game;
use coven_storage::{Stored, envelope};
use serde_json::{Value, json};

/// The day on which release 9677b1c's folder was played.
const PLAYED: Day = Day(20_818);

fn fixture<T: Stored>(path: &str) -> T {
    let path = crate::project("tests/fixtures").join(path);
    envelope::open(std::fs::File::open(path).unwrap()).unwrap()
}

fn stored_again<T: Stored>(value: &T) -> T {
    envelope::open(&envelope::seal(value).unwrap()[..]).unwrap()
}

fn rules() -> Arc<CausewayConfig> {
    CausewayConfig::load(&Overrides::default()).unwrap().into()
}

fn level(name: &str, rook_row: u8) -> Level {
    let pieces = json!([
        { "type": "pawn", "x": 1, "y": 8 },
        { "type": "rook", "x": 5, "y": rook_row, "patrol_sequence": [{ "x": 1, "y": 0 }] },
    ]);
    let file = json!({ "levels": { "1": { "name": name, "pieces": pieces } } });
    LevelFile::from_json(&file).unwrap().levels[&1].clone()
}

#[test]
fn the_first_version_of_the_shelf_still_opens() {
    let Shelf { pawn_run, fidchell } = fixture("stored/shelf-1.coven");
    assert_eq!(
        (pawn_run.unlocked, pawn_run.stars),
        (3, [(1, 3), (2, 1)].into())
    );
    assert_eq!(
        (pawn_run.skin.as_str(), pawn_run.shows_attacks),
        ("frog", true)
    );
    assert_eq!(pawn_run.daily.length(Day(20_800)), 2);
    assert_eq!((fidchell.game.plies(), fidchell.side), (2, Side::Raider));
    assert_eq!(
        (fidchell.strength, fidchell.beaten),
        (Strength::Hard, [Strength::Easy].into())
    );
}

#[test]
fn the_shelf_of_9677b1c_keeps_its_streak_and_its_game() {
    let Shelf {
        mut pawn_run,
        mut fidchell,
    } = fixture("releases/9677b1c/shelf.coven");
    assert_eq!(pawn_run.stars, [(1, 3), (2, 2), (3, 2)].into());
    pawn_run.daily.play(Day(PLAYED.0 + 1));
    assert_eq!(pawn_run.daily.length(Day(PLAYED.0 + 1)), 2);
    let next = fidchell.game.board().moves().next().unwrap();
    fidchell.game.play(next).unwrap();
    assert!(fidchell.is_computers_turn() && fidchell.game.plies() == 4);
}

#[test]
fn the_causeway_of_9677b1c_plays_on_with_its_records() {
    let rules = rules();
    let config = AnnalsConfig::load(&Overrides::default(), &rules).unwrap();
    let tables = Tables {
        rules: &rules,
        annals: &config,
    };
    let mut annals: Annals = fixture("releases/9677b1c/causeway.coven");
    assert_eq!(annals.begin_daily(Id::of("druid"), PLAYED, tables), None);

    let saved: SavedRun = fixture("releases/9677b1c/causeway-run.coven");
    let (mut recorder, missing) = Recorder::resume(rules.clone(), saved).unwrap();
    assert_eq!((missing, recorder.is_ranked()), (vec![], true));
    recorder.play(Input::Wait).unwrap();
    assert_eq!(recorder.run().tally().turns, 8);
    annals.close(recorder.run().summary(), true, PLAYED, tables);
    let scores = annals.past_runs(tables).into_iter().map(|run| run.score);
    assert_eq!(scores.collect::<Vec<_>>(), [0, 55, 50]);
    assert_eq!((annals.records().runs, annals.ghosts(tables).len()), (3, 2));
    assert_eq!(annals.dailies().streak.length(PLAYED), 1);
}

#[test]
fn a_first_version_daily_played_a_year_ahead_closes_only_its_own_date() {
    let annals: Annals = fixture("stored/causeway-annals-1-clock-ahead.coven");
    let streak = &annals.dailies().streak;
    assert!(streak.is_open(PLAYED) && !streak.is_open(Day(PLAYED.0 + 365)));
    assert_eq!(streak.length(PLAYED), 0);
}

/// If this fails, the rules have changed: raise `RULES_VERSION`, and add a recording of the new.
#[test]
fn recordings_of_todays_rules_of_causeway_replay_whole() {
    let saved: SavedRun = fixture("releases/9677b1c/causeway-run.coven");
    let recordings: [Recording; 4] = [
        fixture("releases/9677b1c/causeway-last.coven"),
        fixture("stored/causeway-recording-1.coven"),
        fixture("stored/causeway-recording-2.coven"),
        saved.recording().clone(),
    ];
    assert!(recordings.iter().any(|it| it.rules() == RULES_VERSION));
    for recording in recordings.iter().filter(|it| it.rules() == RULES_VERSION) {
        recording.replay(&Overrides::default()).unwrap();
    }
}

#[test]
fn gold_that_a_first_version_run_had_banked_is_not_paid_in_twice() {
    let mut body = json!({ "coffer": 100 });
    Annals::UPGRADES[0](body.as_object_mut().unwrap());
    let mut annals: Annals = serde_json::from_value(body).unwrap();
    let saved: SavedRun = fixture("stored/causeway-run-1.coven");
    let (mut run, _) = saved.snapshot().preview(rules()).unwrap();
    run.banked = 120;
    annals.follow(&run);
    let config = AnnalsConfig::load(&Overrides::default(), &rules()).unwrap();
    assert_eq!(annals.coffer_share(&config), 60);
}

#[test]
fn a_saved_run_has_no_checksum_for_a_new_field_to_break() {
    let mut saved = json!(fixture::<SavedRun>("stored/causeway-run-1.coven"));
    assert_eq!(saved["snapshot"]["checksum"], Value::Null);
    saved["snapshot"]["state"]["hero"]["gold"] = 9999.into();
    let (recorder, _) = Recorder::resume(rules(), serde_json::from_value(saved).unwrap()).unwrap();
    assert_eq!(recorder.run().hero().gold, 9999);
}

#[test]
fn replaying_a_level_lowers_nothing() {
    let mut kept = PawnProgress::default();
    for (number, stars) in [(1, 3), (2, 1), (1, 1)] {
        kept.win(&Origin::Book(number), &level("", 2), stars);
    }
    assert_eq!((kept.unlocked, kept.stars), (3, [(1, 3), (2, 1)].into()));
}

#[test]
fn an_attempt_belongs_to_its_layout_and_waits_while_a_mod_changes_that() {
    let mut shelf = Shelf::default();
    for (level, moves) in [(level("Mine", 2), 3), (level("Mine", 3), 1)] {
        let mut attempt = shelf.pawn_run.attempt(level);
        assert_eq!(attempt.run().moves(), 0);
        let steps = (8 - moves..8)
            .rev()
            .map(|y| pawn_run::Input::Step(Cell { x: 1, y }));
        for input in steps.chain((moves == 3).then_some(pawn_run::Input::TakeHint)) {
            attempt.play(input).unwrap();
        }
        shelf.pawn_run.keep_attempt(&attempt);
    }
    let attempt = stored_again(&shelf).pawn_run.attempt(level("Renamed", 2));
    let (run, is_hinted) = (attempt.run(), attempt.is_hinted());
    assert_eq!((run.pawn(), is_hinted), (Cell { x: 1, y: 5 }, true));
    assert_eq!(run.pieces().next().unwrap().cell, Cell { x: 8, y: 2 });
}

#[test]
fn a_copy_of_levels_is_the_same_levels() {
    let levels = Levels([(2, level("[b]Żółw", 2)), (10, level("", 3))].into());
    assert_eq!(stored_again(&levels), levels);
}

fn make_a_move(table: &mut Table) {
    let next = table.game.board().moves().next().unwrap();
    table.play(fidchell::Input::Move(next)).unwrap();
}

fn begin(table: &mut Table, two_players: bool, side: Side, strength: Strength) {
    table
        .play(fidchell::Input::Begin(Players {
            two_players,
            side,
            strength,
        }))
        .unwrap();
}

#[test]
fn undo_brings_back_a_replaced_game_of_fidchell_until_the_player_moves() {
    let before: Shelf = fixture("releases/9677b1c/shelf.coven");
    let mut shelf = before.clone();
    begin(&mut shelf.fidchell, true, Side::Raider, Strength::Easy);
    begin(&mut shelf.fidchell, false, Side::King, Strength::Hard);
    // This one is the computer's.
    make_a_move(&mut shelf.fidchell);
    let mut undone = stored_again(&shelf);
    undone.fidchell.play(fidchell::Input::Undo).unwrap();
    assert_eq!(undone, before);

    make_a_move(&mut shelf.fidchell);
    shelf.fidchell.play(fidchell::Input::Undo).unwrap();
    assert_eq!(shelf.fidchell.game.plies(), 1);
    assert!(!shelf.fidchell.can_undo());
}
