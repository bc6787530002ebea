//! The rules against counted figures, and the opponents against each other.

use coven_core::Seed;
use coven_core::config::Overrides;
use coven_fidchell::{Board, Ending, FidchellConfig, Game, Move, Side, Square, Strength, Thought};

fn board(rows: &str, turn: Side) -> Board {
    Board::from_rows(rows, turn).unwrap()
}

/// A move such as `d7c7`.
fn step(text: &str) -> Move {
    let square =
        |name: &[u8]| Square::at((name[0] - b'a').into(), (b'7' - name[1]).into()).unwrap();
    let (from, to) = text.as_bytes().split_at(2);
    Move {
        from: square(from),
        to: square(to),
    }
}

fn game(moves: &str) -> Game {
    Game::try_from(moves.split(' ').map(step).collect::<Vec<_>>()).unwrap()
}

fn taken(rows: &str, turn: Side, text: &str) -> Vec<String> {
    let board = board(rows, turn);
    assert!(
        board.moves().any(|legal| legal == step(text)),
        "{text} is illegal"
    );
    board
        .captures(step(text))
        .map(|square| square.to_string())
        .collect()
}

fn thought(game: &Game, strength: Strength, seed: u64) -> Option<Thought> {
    let config = FidchellConfig::load(&Overrides::default()).unwrap();
    Thought::new(game, strength, &config, Seed(seed))
}

fn winner(raider: Strength, king: Strength, seed: u64) -> Option<Side> {
    let mut game = Game::default();
    while let Some(thought) = thought(&game, [raider, king][game.plies() % 2], seed) {
        game.play(thought.finish()).unwrap();
    }
    game.ending().unwrap().winner()
}

#[test]
fn move_counts_from_the_start_are_the_known_ones() {
    let counts = [0, 1, 2, 3, 4].map(|plies| Board::START.perft(plies));
    assert_eq!(counts, [1, 40, 960, 39_512, 1_007_392]);
}

#[test]
fn move_counts_hold_where_a_move_can_end_the_game() {
    let board = board(
        "......./R..R.../......D/R.K..../R..D.../R.R.DR./..D....",
        Side::Raider,
    );
    assert_eq!([board.perft(1), board.perft(2)], [25, 899]);
}

#[test]
fn only_the_king_stops_on_the_throne_or_a_corner_but_anyone_crosses() {
    let rows = "..K..../......./......./D....../......./......./...R...";
    let allows = |text| {
        board(rows, Side::King)
            .moves()
            .any(|legal| legal == step(text))
    };
    assert_eq!(
        ["a4d4", "a4e4", "a4a7", "c7a7"].map(allows),
        [false, true, false, true]
    );
}

#[test]
fn pieces_fall_against_friends_corners_and_the_empty_throne() {
    let three = "...R.../...D.../.RD.DR./......./......./...R.../.K.....";
    assert_eq!(taken(three, Side::Raider, "d2d5"), ["d6", "c5", "e5"]);
    let corner = ".D...../......./..R..../......./......./......./.K.....";
    assert_eq!(taken(corner, Side::Raider, "c5c7"), ["b7"]);
    let throne = ".D...../......./......./..R..../......./......./....K..";
    assert_eq!(taken(throne, Side::King, "b7b4"), ["c4"]);
    let enthroned = "....R../......./......./..RK.../......./......./.......";
    assert_eq!(taken(enthroned, Side::Raider, "e7e4"), ["d4"]);
}

#[test]
fn nothing_falls_against_an_edge_or_its_own_king_or_by_its_own_move() {
    let edge = "...D.../R....../......./......./......./......./.K.....";
    assert!(taken(edge, Side::Raider, "a6d6").is_empty());
    let own_king = ".R...../......./......./..DK.../......./......./.......";
    assert!(taken(own_king, Side::Raider, "b7b4").is_empty());
    let gap = "..D..../......./.R.R.../......./......./......./.K.....";
    assert!(taken(gap, Side::King, "c7c5").is_empty());
}

#[test]
fn bad_rows_are_refused_with_their_cause() {
    let cause = |top: &str| {
        let rows = format!("{top}/......./......./...K.../......./......./.......");
        Board::from_rows(&rows, Side::King).unwrap_err().to_string()
    };
    assert_eq!(cause("......./."), "expected 7 rows parted by /, found 8");
    assert_eq!(cause("..."), "row 1: expected 7 squares, found 3");
    assert_eq!(
        cause("...é..."),
        "row 1: expected R, D, K or a full stop, found \"é\""
    );
    assert_eq!(cause("...K..."), "expected one king, found 2");
    assert_eq!(
        cause("R......"),
        "row 1: only the king may stand on a corner or the throne"
    );
}

const KING_IN_THE_OPEN: &str = "d2e2 c4c2 e2f2 d4c4 f2e2 c4c7 e2f2";

#[test]
fn the_king_escapes_and_undo_takes_it_back() {
    let mut game = game(KING_IN_THE_OPEN);
    let before = game.clone();
    game.play(step("c7a7")).unwrap();
    assert_eq!(game.ending(), Some(Ending::Escaped));
    assert_eq!(
        game.play(step("f2e2")).unwrap_err().to_string(),
        "f2 to e2 is not a legal move"
    );
    assert_eq!(game.undo(), Some(step("c7a7")));
    assert_eq!(game, before);
}

#[test]
fn a_game_runs_out_after_ply_121() {
    let mut game = Game::default();
    for text in ["d2e2", "c4c5", "e2d2", "c5c4"]
        .into_iter()
        .cycle()
        .take(121)
    {
        game.play(step(text)).unwrap();
    }
    assert_eq!(game.ending(), Some(Ending::OutOfMoves));
}

#[test]
fn every_strength_takes_a_win_that_is_offered() {
    for strength in [Strength::Easy, Strength::Fair, Strength::Hard] {
        let chosen = thought(&game(KING_IN_THE_OPEN), strength, 1)
            .unwrap()
            .finish();
        assert_eq!(chosen, step("c7a7"), "{strength:?}");
    }
}

#[test]
fn slicing_a_search_does_not_change_its_move() {
    let game = game("d2e2 c4c2");
    let mut sliced = thought(&game, Strength::Hard, 5).unwrap();
    let (slices, chosen) = (1..)
        .find_map(|slices| Some((slices, sliced.think(97)?)))
        .unwrap();
    assert!(slices > 100, "it took only {slices} slices");
    assert_eq!(chosen, thought(&game, Strength::Hard, 5).unwrap().finish());
}

#[test]
fn the_top_strength_beats_the_middle_one_on_both_sides() {
    for seed in 0..3 {
        assert_eq!(
            winner(Strength::Hard, Strength::Fair, seed),
            Some(Side::Raider)
        );
        assert_eq!(
            winner(Strength::Fair, Strength::Hard, seed),
            Some(Side::King)
        );
    }
}
