//! Sets up, plays, tests, lints and exports the game.

mod bench;
mod cargo;
mod checklist;
mod export;
mod godot;
mod golden;
mod host;
mod lint;
mod picture;
mod play;
mod project;
mod setup;
mod shot;
mod survey;
mod template;
mod test;
mod unchanged;

use std::process::ExitCode;

use clap::Parser;

/// Sets up, plays, tests, lints and exports Coven Rush.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Set up and run the game; with no display, a bot plays and leaves pictures and sound
    Play(play::Play),
    /// Set up and open the Godot editor
    Editor,
    /// Set up and run the tests
    Test(test::Test),
    /// Time the rules and both baselines, and hold them against the targets
    Bench,
    /// Export for Linux, and print its start-up time, frame time and memory
    Survey,
    /// Check formatting and run the linters
    Lint,
    /// Apply the formatters
    Fmt,
    /// Take settled screenshots of the game's scenes
    Shot(shot::Shot),
    /// Prove that nights, scenes, atlases and sound are exactly as at another commit
    Unchanged(unchanged::Unchanged),
    /// Record the golden nights again, after a change to the rules that was meant
    Golden,
    /// Gather the game's text into the template for translators
    Template,
    /// Build the game for a platform
    Export(export::Export),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Play(play) => play.run(),
        Task::Editor => play::open_editor(),
        Task::Test(test) => test.run(),
        Task::Bench => bench::run(),
        Task::Survey => survey::run(),
        Task::Lint => lint::check(),
        Task::Fmt => lint::format(),
        Task::Shot(shot) => shot.run(),
        Task::Unchanged(unchanged) => unchanged.run(),
        Task::Golden => golden::record(),
        Task::Template => template::write(),
        Task::Export(export) => export.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
