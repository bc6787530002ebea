//! The rules of a turn, level files, the shipped levels and the daily puzzle.

use coven_core::Day;
use coven_core::config::Overrides;
use coven_pawn_run::{
    Cell, Daily, Event, Level, LevelFile, Outcome, PawnRunConfig, Run, Solver, Verdict,
};
use serde_json::{Value, json};

const PARS: [usize; 24] = [
    4, 4, 4, 4, 5, 5, 5, 5, 6, 7, 10, 14, 6, 9, 9, 10, 14, 14, 15, 19, 22, 23, 24, 31,
];

fn cell(x: i8, y: i8) -> Cell {
    Cell { x, y }
}

fn piece(kind: &str, x: i8, y: i8) -> Value {
    json!({ "type": kind, "x": x, "y": y })
}

fn patrol(kind: &str, x: i8, y: i8, offsets: &[(i8, i8)]) -> Value {
    let offsets: Vec<_> = offsets.iter().map(|&(x, y)| cell(x, y)).collect();
    json!({ "type": kind, "x": x, "y": y, "patrol_sequence": offsets })
}

fn read(file: &Value) -> LevelFile {
    LevelFile::read(file.to_string().as_bytes()).unwrap()
}

/// A board of 5, with the pawn on 3, 5.
fn run(enemies: &[Value]) -> Run {
    let pieces = [&[piece("Pawn", 3, 5)], enemies].concat();
    let file = read(&json!({ "levels": { "1": { "size": 5, "pieces": pieces } } }));
    assert_eq!(file.faults, []);
    Run::new(file.levels[&1].clone())
}

fn striker(enemies: &[Value], to: Cell) -> Option<usize> {
    match run(enemies).step(to).unwrap().pop() {
        Some(Event::Strike { enemy, .. }) => Some(enemy),
        _ => None,
    }
}

fn config() -> PawnRunConfig {
    PawnRunConfig::load(&Overrides::default()).unwrap()
}

/// The length of the solver's win, which is played out under the rules.
fn par(level: &Level) -> usize {
    let Verdict::Win(steps) = Solver::solve(level) else {
        panic!("{} cannot be won", level.to_file());
    };
    let mut run = Run::new(level.clone());
    for step in steps {
        run.step(step).unwrap();
    }
    assert_eq!(run.outcome(), Some(Outcome::Won));
    run.moves()
}

/// Tries every sequence of steps, knowing nothing of the solver's order.
fn can_win_within(run: &mut Run, moves: usize) -> bool {
    let steps: Vec<Cell> = run
        .steps()
        .filter(|step| step.y as usize <= moves)
        .collect();
    run.outcome() == Some(Outcome::Won)
        || steps.into_iter().any(|step| {
            run.step(step);
            let wins = can_win_within(run, moves - 1);
            run.undo();
            wins
        })
}

#[test]
fn the_pawn_steps_straight_and_changes_column_only_to_capture() {
    let mut run = run(&[piece("Knight", 2, 4), piece("Bishop", 4, 5)]);
    assert_eq!(run.steps().collect::<Vec<_>>(), [cell(3, 4), cell(2, 4)]);
    for illegal in [cell(4, 4), cell(4, 5), cell(3, 3), cell(3, 6), cell(3, 5)] {
        assert_eq!(run.step(illegal), None);
    }
    assert_eq!(run.moves(), 0);
}

#[test]
fn each_type_attacks_its_own_cells() {
    let counts = ["rook", "BISHOP", "Queen", "knight", "king"]
        .map(|kind| run(&[piece(kind, 3, 3)]).attacked().count());
    assert_eq!(counts, [8, 8, 16, 8, 8]);
    assert!(
        run(&[piece("knight", 3, 3)])
            .attacked()
            .any(|attacked| attacked == cell(1, 2))
    );
}

#[test]
fn pieces_shield_and_protect_each_other_and_the_first_strikes() {
    let rook = || piece("Rook", 1, 4);
    assert_eq!(striker(&[rook()], cell(3, 4)), Some(0));
    assert_eq!(striker(&[rook(), piece("Knight", 2, 4)], cell(3, 4)), None);
    assert_eq!(
        striker(&[rook(), piece("Knight", 2, 4)], cell(2, 4)),
        Some(0)
    );
    assert_eq!(striker(&[piece("King", 4, 3), rook()], cell(3, 4)), Some(0));
}

#[test]
fn the_goal_row_wins_even_under_attack() {
    assert_eq!(par(run(&[piece("Rook", 1, 1)]).level()), 4);
}

#[test]
fn a_patrol_takes_by_landing_by_aiming_and_by_uncovering() {
    assert_eq!(
        striker(&[patrol("Knight", 1, 4, &[(2, 0)])], cell(3, 4)),
        Some(0)
    );
    assert_eq!(
        striker(&[patrol("Rook", 1, 3, &[(0, 1)])], cell(3, 4)),
        Some(0)
    );
    let uncovering = [patrol("Knight", 2, 4, &[(0, -1)]), piece("Rook", 1, 4)];
    assert_eq!(striker(&uncovering, cell(3, 4)), Some(1));
}

#[test]
fn a_blocked_patrol_stays_and_its_list_goes_on() {
    let mut run = run(&[
        patrol("Knight", 1, 1, &[(-1, 0), (1, 0), (4, 0)]),
        piece("Rook", 2, 1),
    ]);
    let mut patrol_after = |to| run.step(to).unwrap()[1];
    assert_eq!(
        patrol_after(cell(3, 4)),
        Event::Blocked {
            enemy: 0,
            to: cell(0, 1)
        }
    );
    assert_eq!(
        patrol_after(cell(3, 5)),
        Event::Blocked {
            enemy: 0,
            to: cell(2, 1)
        }
    );
    assert_eq!(
        patrol_after(cell(3, 4)),
        Event::Patrol {
            enemy: 0,
            to: cell(5, 1)
        }
    );
}

#[test]
fn undo_brings_back_the_taken() {
    let mut run = run(&[piece("Knight", 2, 4), piece("Rook", 1, 4)]);
    let before: Vec<_> = run.pieces().collect();
    run.step(cell(2, 4));
    assert_eq!(
        (run.outcome(), run.steps().count()),
        (Some(Outcome::Lost), 0)
    );
    assert!(run.undo() && !run.undo());
    assert_eq!((run.outcome(), run.pawn()), (None, cell(3, 5)));
    assert_eq!(run.pieces().collect::<Vec<_>>(), before);
}

#[test]
fn a_guarded_row_is_proved_hopeless() {
    assert_eq!(
        Solver::solve(run(&[piece("Rook", 1, 3)]).level()),
        Verdict::Hopeless
    );
}

#[test]
fn bad_pieces_and_levels_are_named_and_the_rest_play() {
    let pawn = || piece("pawn", 1, 5);
    let file = read(&json!({ "levels": {
        "10": { "size": 11, "pieces": [pawn()] },
        "2": { "size": 5, "pieces": [
            pawn(), piece("Bishup", 2, 2), piece("Rook", 6, 1), piece("Rook", 1, 5),
            { "type": "King", "x": 4.0, "y": 2, "patrol_sequence": "left", "patrol_sequense": [] },
        ] },
        "3": { "pieces": [pawn(), piece("Pawn", 2, 5)] },
        "4": { "pieces": [piece("Pawn", 8, 8)] },
    } }));
    let sizes: Vec<_> = file
        .levels
        .iter()
        .map(|(&number, level)| (number, level.size()))
        .collect();
    assert_eq!(sizes, [(2, 5), (4, 8)]);
    assert_eq!(Run::new(file.levels[&2].clone()).pieces().count(), 1);
    assert_eq!(
        file.faults
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>(),
        [
            r#"level 2: piece 2: unknown type "Bishup" (did you mean "bishop"?); the piece is skipped"#,
            "level 2: piece 3: x is 6, off the board of 1 to 5; the piece is skipped",
            "level 2: piece 4: the cell 1, 5 is taken by a pawn; the piece is skipped",
            r#"level 2: piece 5: the key "patrol_sequense" is ignored (did you mean "patrol_sequence"?)"#,
            r#"level 2: piece 5: expected its patrol to be a list of offsets such as {"x": 1, "y": 0}, found "left"; the piece stands still"#,
            "level 3: expected exactly one pawn, found 2; the level is skipped",
            "level 10: expected a size from 5 to 10, found 11; the level is skipped",
        ]
    );
}

#[test]
fn a_file_without_levels_or_past_the_limit_is_refused() {
    let refusal = |bytes: &[u8]| LevelFile::read(bytes).unwrap_err().to_string();
    assert!(refusal(b"{ // none\n}").ends_with("JSON has no comments"));
    assert!(refusal(b"{}").starts_with("expected \"levels\""));
    assert_eq!(
        refusal(&vec![b' '; LevelFile::SIZE_LIMIT + 1]),
        "it is larger than the limit of 1 MiB"
    );
}

#[test]
fn every_shipped_level_is_winnable_at_its_par() {
    let pars: Vec<usize> = config().levels().values().map(par).collect();
    assert_eq!(pars, PARS);
}

#[test]
fn no_shorter_win_exists_than_the_solvers() {
    for level in config().levels().values().take(18) {
        let (mut run, par) = (Run::new(level.clone()), par(level));
        assert!(can_win_within(&mut run, par), "{}", level.name());
        assert!(!can_win_within(&mut run, par - 1), "{}", level.name());
    }
}

#[test]
fn each_day_has_its_own_winnable_puzzle_that_needs_a_detour() {
    let config = config();
    let levels: Vec<Level> = (20_800..20_808)
        .map(|day| Daily::new(Day(day), &config).finish())
        .collect();
    for (index, level) in levels.iter().enumerate() {
        assert!(par(level) > level.size() as usize, "{}", level.to_file());
        assert!(!levels[..index].contains(level));
        assert_eq!(&read(&level.to_file()).levels[&1], level);
    }
    let mut sliced = Daily::new(Day(20_800), &config);
    while sliced.advance(7).is_none() {}
    assert_eq!(sliced.finish(), levels[0]);
}
