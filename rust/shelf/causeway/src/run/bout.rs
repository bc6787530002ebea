//! A match of fidchell, for a floor or for a stake.

use coven_fidchell::{Game, Move, Side, Strength, Thought};

use super::Run;
use crate::config::Service;
use crate::state::{Bout, Prompt};
use crate::{Event, Id, Match, Place, Refusal};

impl Run {
    /// The match of fidchell, if one is on.
    pub fn fidchell(&self) -> Option<Match<'_>> {
        let Bout { game, side, .. } = self.state.bout.as_ref()?;
        Some(Match { game, side: *side })
    }

    pub(super) fn begin_bout(&mut self, host: Option<Id>) {
        let side = *self.state.luck.fate.pick(&[Side::King, Side::Raider]);
        self.state.bout = Some(Bout {
            game: Game::default(),
            side,
            seed: self.floor_seed().numbered(self.state.tally.turns.into()),
            host,
        });
        self.emit(Event::Entered(Place::Fidchell));
        self.state.prompts.push_back(Prompt::MatchBegins);
    }

    pub(super) fn move_at_fidchell(&mut self, step: Move) -> Result<(), Refusal> {
        self.check_bout_is_open()?;
        self.make_move(step)?;
        self.answer_at_fidchell();
        Ok(())
    }

    pub(super) fn concede(&mut self) -> Result<(), Refusal> {
        self.check_bout_is_open()?;
        self.state
            .prompts
            .push_back(Prompt::MatchEnds { is_won: false });
        Ok(())
    }

    fn check_bout_is_open(&self) -> Result<(), Refusal> {
        let is_open = self.state.bout.is_some() && !self.has_dialog();
        is_open.then_some(()).ok_or(Refusal::NotNow)
    }

    fn make_move(&mut self, step: Move) -> Result<(), Refusal> {
        let game = &mut self.state.bout.as_mut().ok_or(Refusal::NotNow)?.game;
        let board = game.board();
        game.play(step).map_err(|_| Refusal::IllegalMove)?;
        self.emit(Event::FidchellMoved {
            side: board.turn(),
            step,
            captures: board.captures(step).collect(),
        });
        Ok(())
    }

    /// Lets the opponent move if it is to, and then sees whether the match is over.
    pub(super) fn answer_at_fidchell(&mut self) {
        let bout = self.state.bout.as_ref();
        let to_move = bout.filter(|bout| bout.game.board().turn() != bout.side);
        let config = &self.config.fidchell;
        let thought =
            to_move.and_then(|it| Thought::new(&it.game, Strength::Fair, config, it.seed));
        if let Some(thought) = thought {
            // The search offers only legal moves.
            let _ = self.make_move(thought.finish());
        }
        if let Some(bout) = &self.state.bout
            && let Some(ending) = bout.game.ending()
        {
            let is_won = ending.winner() == Some(bout.side);
            self.state.prompts.push_back(Prompt::MatchEnds { is_won });
        }
    }

    pub(super) fn settle_bout(&mut self, is_won: bool) {
        let (tables, Some(bout)) = (self.tables.clone(), self.state.bout.take()) else {
            return;
        };
        match bout.host.map(|host| &tables.people.captives[&host].service) {
            Some(service) => {
                self.emit(Event::Entered(Place::Waystation));
                if let (Service::Wager { prize, .. }, true) = (service, is_won) {
                    self.befall_all(prize);
                }
            }
            None if is_won => {
                self.remember(tables.log.moment_fidchell.say());
                self.befall_all(&tables.floors.matches.prize);
                self.begin_floor(self.state.floor.number + 1);
            }
            None => {
                self.open_floor();
                self.seat_gambler();
            }
        }
    }
}
