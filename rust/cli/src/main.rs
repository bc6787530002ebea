//! The `coven` program: the rules, the art and the music with no engine.

mod art;
mod check;
mod content;
mod report;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use content::ConfigOptions;
use report::Report;

/// Coven Rush with no engine.
#[derive(Parser)]
#[command(name = "coven", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    config: ConfigOptions,
    /// Print the result as one JSON object
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Draw atlases and contact sheets, and say what the art costs
    Art(art::Art),
    /// Bake the sprite sets that are stale, for the game to load
    Bake(art::Bake),
    /// Validate a config folder, cross-references included
    Check(check::Check),
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match run(&arguments).and_then(|report| report.print(arguments.json)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(
    Arguments {
        command, config, ..
    }: &Arguments,
) -> anyhow::Result<Report> {
    match command {
        Command::Art(art) => art.run(config),
        Command::Bake(bake) => bake.run(config),
        Command::Check(check) => check.run(config),
    }
}
