//! Levels on their way to being cleared.

use coven_core::config::Overrides;
use coven_pawn_run::{
    Book, Cell, Coach, Hint, Input, LevelFile, Outcome, PawnProgress, PawnRunConfig, Run,
};
use coven_shelf_kit::Recorder;
use serde_json::json;

#[test]
fn hints_clear_twelve_levels_for_two_stars_each_and_the_prize_and_each_win_replays() {
    let levels = PawnRunConfig::load(&Overrides::default())
        .unwrap()
        .levels()
        .clone();
    let (book, mut progress) = (
        Book {
            levels,
            is_own: false,
        },
        PawnProgress::default(),
    );
    for number in 1..=12 {
        assert!(!progress.has_prize() && book.open(number + 1, &progress).is_none());
        assert_eq!(book.newest(&progress), Some(number));
        let (level, origin) = book.open(number, &progress).unwrap();
        let (mut coach, mut recorder) = (
            Coach::new(&level),
            Recorder::begin(progress.attempt(level.clone())),
        );
        while !coach.find_par() {}
        recorder.play(Input::TakeHint).unwrap();
        while recorder.run().run().outcome().is_none() {
            match coach.hint(recorder.run().run()) {
                Some(Hint::Step(cell)) => recorder.play(Input::Step(cell)).unwrap(),
                other => assert_eq!(other, None),
            }
        }
        let replayed = recorder.recording().replay(&Overrides::default()).unwrap();
        assert_eq!(
            (replayed.run().outcome(), coach.stars(&replayed)),
            (Some(Outcome::Won), 2)
        );
        progress.win(&origin, &level, 2);
    }
    assert!(progress.has_prize());
}

#[test]
fn no_cell_of_the_goal_row_is_perilous() {
    let pieces = json!([{ "type": "pawn", "x": 1, "y": 5 }, { "type": "rook", "x": 3, "y": 2 }]);
    let file = LevelFile::from_json(&json!({ "levels": { "1": { "size": 5, "pieces": pieces } } }));
    let run = Run::new(file.unwrap().levels[&1].clone());
    let spared: Vec<_> = run
        .attacked()
        .filter(|&cell| run.perilous().all(|it| it != cell))
        .collect();
    assert_eq!(spared, [Cell { x: 3, y: 1 }]);
}
