//! `coven fidchell`: counts moves, and sets the computer against itself.

use std::time::Duration;

use clap::ValueEnum;
use coven_content::shelf::fidchell::{Board, FidchellConfig, Game, Side, Strength, Thought};
use coven_core::Seed;
use cpu_time::ThreadTime;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::json;

use crate::content::ConfigOptions;
use crate::report::Report;

#[derive(clap::Subcommand)]
pub enum Fidchell {
    /// Count the sequences of moves of one length
    Perft(Perft),
    /// Have one strength play another, taking each side in turn
    Match(Match),
}

#[derive(clap::Args)]
pub struct Perft {
    /// Seven rows of R, D, K and full stops, top first; the usual start if left out
    #[arg(long, value_name = "R1/../R7", hide_default_value = true)]
    #[arg(default_value = "...R.../...R.../...D.../RRDKDRR/...D.../...R.../...R...")]
    rows: String,
    /// The side to move
    #[arg(long, default_value = "raider", ignore_case = true)]
    side: SideName,
    /// How many plies, up to 7
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=7))]
    depth: u32,
}

#[derive(clap::Args)]
pub struct Match {
    /// The strength that is measured
    #[arg(long, default_value = "hard")]
    strength: StrengthName,
    /// Its opponent
    #[arg(long, default_value = "fair")]
    against: StrengthName,
    /// How many games, up to 10,000
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=10_000))]
    games: u64,
    /// Settles close calls
    #[arg(long, default_value = "1")]
    seed: Seed,
}

#[derive(Clone, Copy, ValueEnum)]
enum SideName {
    King,
    Raider,
}

#[derive(Clone, Copy, ValueEnum)]
enum StrengthName {
    Easy,
    Fair,
    Hard,
}

impl From<StrengthName> for Strength {
    fn from(name: StrengthName) -> Self {
        match name {
            StrengthName::Easy => Self::Easy,
            StrengthName::Fair => Self::Fair,
            StrengthName::Hard => Self::Hard,
        }
    }
}

/// One game, as the measured strength saw it.
struct Played {
    side: Side,
    winner: Option<Side>,
    answers: Vec<Duration>,
}

impl Fidchell {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let config = FidchellConfig::load(&options.overrides()?)?;
        match self {
            Self::Perft(perft) => perft.run(),
            Self::Match(contest) => contest.run(&config),
        }
    }
}

impl Perft {
    fn run(&self) -> anyhow::Result<Report> {
        let turn = match self.side {
            SideName::King => Side::King,
            SideName::Raider => Side::Raider,
        };
        let nodes = Board::from_rows(&self.rows, turn)?.perft(self.depth);
        Report::new(nodes.to_string(), json!({ "nodes": nodes }))
    }
}

impl Match {
    fn run(&self, config: &FidchellConfig) -> anyhow::Result<Report> {
        let progress = ProgressBar::new(self.games);
        let games = (0..self.games)
            .into_par_iter()
            .map(|number| self.play(number, config));
        let games: Vec<Played> = games
            .inspect(|_| progress.inc(1))
            .collect::<anyhow::Result<_>>()?;
        progress.finish_and_clear();
        let won_as = |side| {
            games
                .iter()
                .filter(|game| game.side == side && game.winner == Some(side))
                .count()
        };
        let (as_raider, as_king) = (won_as(Side::Raider), won_as(Side::King));
        let undecided = games.iter().filter(|game| game.winner.is_none()).count();
        let mut answers: Vec<Duration> = games.into_iter().flat_map(|game| game.answers).collect();
        answers.sort();
        let [median, longest] =
            [answers.len() / 2, answers.len() - 1].map(|rank| answers[rank].as_secs_f64() * 1e3);
        let (games, won) = (self.games, as_raider + as_king);
        Report::new(
            format!(
                "Won {won} of {games}: {as_raider} as the raiders and {as_king} as the king. {undecided} ran out of moves.\n\
                 An answer took {median:.1} ms of processor time at the median, and {longest:.1} ms at most."
            ),
            json!({
                "games": games, "won": won, "won_as_raider": as_raider, "won_as_king": as_king,
                "undecided": undecided, "median_ms": median, "longest_ms": longest,
            }),
        )
    }

    fn play(&self, number: u64, config: &FidchellConfig) -> anyhow::Result<Played> {
        let side = [Side::Raider, Side::King][number as usize % 2];
        let (mut game, mut answers) = (Game::default(), Vec::new());
        loop {
            let (is_measured, clock) = (game.board().turn() == side, ThreadTime::now());
            let strength = if is_measured {
                self.strength
            } else {
                self.against
            };
            let Some(thought) =
                Thought::new(&game, strength.into(), config, self.seed.numbered(number))
            else {
                let winner = game.ending().and_then(|ending| ending.winner());
                return Ok(Played {
                    side,
                    winner,
                    answers,
                });
            };
            game.play(thought.finish())?;
            answers.extend(is_measured.then(|| clock.elapsed()));
        }
    }
}
