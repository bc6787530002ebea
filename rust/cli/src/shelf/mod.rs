//! The commands of the games on the shelf. A game needs none of its own to be replayed.

mod causeway;
mod fidchell;
mod pawn;
mod replay;

use crate::content::ConfigOptions;
use crate::report::Report;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve levels of Pawn Run, or compose a day's
    #[command(subcommand)]
    Pawn(pawn::Pawn),
    /// Count the moves of fidchell, or measure the computer at it
    #[command(subcommand)]
    Fidchell(fidchell::Fidchell),
    /// Have a bot play Causeway, replay a run of it, or time its rules
    #[command(subcommand)]
    Causeway(causeway::Causeway),
    /// Replay a recording of any game on the shelf
    #[command(subcommand)]
    Shelf(replay::AnyGame),
}

impl Command {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        match self {
            Self::Pawn(pawn) => pawn.run(options),
            Self::Fidchell(fidchell) => fidchell.run(options),
            Self::Causeway(causeway) => causeway.run(options),
            Self::Shelf(any_game) => any_game.run(options),
        }
    }
}
