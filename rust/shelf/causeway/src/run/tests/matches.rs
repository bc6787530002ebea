//! Fidchell, for a floor or for a stake. Its own rules are tested in its own crate.

use coven_fidchell::{Move, Side};

use super::*;

/// Settles the match as if it had been won.
fn win(run: &mut Run) -> &mut Run {
    run.state.prompts = [Prompt::MatchEnds { is_won: true }].into();
    run.pick(Deed::SettleMatch { is_won: true })
}

#[test]
fn every_seventh_floor_with_no_boss_is_a_match_with_sides_dealt_at_random() {
    let matches = (1..=45).filter(|&floor| calm().on_floor(floor).place() == Place::Fidchell);
    assert_eq!(matches.collect::<Vec<_>>(), [7, 14, 21, 28, 42]);
    let is_king = |run: Run| run.on_floor(7).fidchell().unwrap().side == Side::King;
    assert_share(calm().on_seeds(200).map(is_king), 50.0);
}

#[test]
fn the_opponent_answers_at_once_and_nothing_else_moves() {
    for run in calm().on_seeds(4) {
        let mut run = run.on_floor(7);
        let Match { game, side } = run.pick(Deed::BeginMatch).fidchell().unwrap();
        let (plies, step) = (game.plies(), game.board().moves().next().unwrap());
        assert_eq!(plies, usize::from(side == Side::King));
        assert_eq!(run.play(Input::Wait), Err(Refusal::NotNow));
        let illegal = Input::Fidchell(Move::default());
        assert_eq!(run.play(illegal), Err(Refusal::IllegalMove));
        run.press(Input::Time(60_000)).press(Input::Fidchell(step));
        assert_eq!(run.fidchell().unwrap().game.plies(), plies + 2);
        assert_eq!(run.tally().turns, 0);
    }
}

#[test]
fn the_result_is_that_of_the_board() {
    let mut results = Vec::new();
    for kind in [BotKind::Skilled, BotKind::Random] {
        for run in calm().on_seeds(4) {
            let (mut run, mut bot) = (run.on_floor(7), Bot::new(kind, Seed(1)));
            run.pick(Deed::BeginMatch);
            while !run.has_dialog() {
                run.play(bot.choose(&run)).ok();
            }
            let Match { game, side } = run.fidchell().unwrap();
            let is_won = game.ending().and_then(|it| it.winner()) == Some(side);
            assert_eq!(run.deeds(), [Deed::SettleMatch { is_won }]);
            results.push(is_won);
        }
    }
    assert!(results.contains(&true) && results.contains(&false));
}

#[test]
fn a_win_pays_gold_and_a_boon_and_skips_the_floor() {
    for (floor, gold, tier) in [(7, 360, 2), (14, 570, 3)] {
        let mut run = calm().on_floor(floor);
        assert_eq!(win(&mut run).floor(), floor + 1);
        assert_eq!((run.hero().gold, run.tiers()), (gold, vec![tier]));
    }
}

#[test]
fn after_a_loss_the_floor_is_played_with_the_gambler_on_it() {
    let mut run = calm().on_floor(7);
    run.pick(Deed::BeginMatch).press(Input::Concede);
    run.pick(Deed::SettleMatch { is_won: false });
    assert_eq!((run.place(), run.floor()), (Place::Floor, 7));
    let gambler = &run.monsters()[0];
    assert_eq!((gambler.kind, gambler.rank), (id("brute"), Rank::Elite));
    assert_eq!(run.name_of(gambler).to_string(), "Midir");
}

#[test]
fn the_gamester_takes_200_and_pays_400_and_a_boon_for_a_win() {
    let mut run = calm().with_gold(250);
    run.state.journey.freed.push(id("midir"));
    run.take_stairs(Deed::Rest)
        .call_on(Fixture::Freed(id("midir")));
    assert_eq!(run.pick(Deed::Serve(id("midir"))).place(), Place::Fidchell);
    let mut lost = run.clone();
    assert_eq!((win(&mut run).hero().gold, run.tiers()), (450, vec![2]));
    lost.pick(Deed::BeginMatch).press(Input::Concede);
    lost.pick(Deed::SettleMatch { is_won: false });
    assert_eq!((lost.hero().gold, lost.place()), (50, Place::Waystation));
}
