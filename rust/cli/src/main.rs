//! The `coven` program: the rules, the art and the music with no engine.

mod art;
mod balance;
mod bench;
mod check;
mod compare;
mod content;
mod depth;
mod estimate;
mod inspect;
mod legibility;
mod map;
mod music;
mod night;
mod online;
mod outputs;
mod playtest;
mod png_file;
mod reference;
mod report;
mod resume;
mod schemas;
mod seeks;
mod shelf;
mod trials;
mod wav_file;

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
    /// Have a bot play a night
    Run(night::Run),
    #[command(flatten)]
    Online(online::Command),
    /// Have every bot play many nights to their end, and print how long they last
    Balance(balance::Balance),
    /// Measure what each skill is worth, and print every target of the night beside its figure
    Depth(depth::Depth),
    /// Paint a bot's whole night, and measure how well it can be read
    Legibility(legibility::Legibility),
    /// Time the rules: two nights to wave 30, or a fight of any size
    Bench(bench::Bench),
    /// Play a recording again, and verify it
    Replay(night::Replay),
    /// Open any stored file as the game would, and say what it holds
    Inspect(inspect::Inspect),
    /// Find the first step at which two runs differ
    Compare(compare::Compare),
    /// Write how this build plays a recording, for another build to compare
    Trace(compare::Trace),
    /// Draw a seed's island, its areas and the ley line
    Map(map::Map),
    /// Draw atlases and contact sheets, and say what the art costs
    Art(art::Art),
    /// Bake the sprite sets that are stale, for the game to load
    Bake(art::Bake),
    /// Validate a config folder, cross-references included
    Check(check::Check),
    /// Render the set, a sound effect or an ambience loop to a WAV file
    Music(music::Music),
    #[command(flatten)]
    Shelf(shelf::Command),
    /// Write the config files' JSON Schemas, and the knob reference
    Schemas(schemas::Schemas),
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match run(&arguments).and_then(|report| report.print(arguments.json)) {
        Ok(status) => status,
        Err(error) if outputs::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            report::warn(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(
    Arguments {
        command,
        config,
        json,
    }: &Arguments,
) -> anyhow::Result<Report> {
    // Those that play online answer an interruption themselves.
    #[cfg(unix)]
    if !matches!(command, Command::Online(_)) {
        outputs::tidy_when_interrupted()?;
    }
    match command {
        Command::Run(run) => run.run(config),
        Command::Online(command) => command.run(config, *json),
        Command::Balance(balance) => balance.run(config),
        Command::Depth(depth) => depth.run(config),
        Command::Legibility(legibility) => legibility.run(config),
        Command::Bench(bench) => bench.run(config),
        Command::Replay(replay) => replay.run(config),
        Command::Inspect(inspect) => inspect.run(config),
        Command::Compare(compare) => compare.run(config),
        Command::Trace(trace) => trace.run(config),
        Command::Map(map) => map.run(config),
        Command::Art(art) => art.run(config),
        Command::Bake(bake) => bake.run(config),
        Command::Check(check) => check.run(config),
        Command::Music(music) => music.run(config),
        Command::Shelf(command) => command.run(config),
        Command::Schemas(schemas) => schemas.run(config),
    }
}
