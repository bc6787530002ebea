//! Sets up, plays, tests, lints and exports the game.

mod cargo;
mod checklist;
mod export;
mod godot;
mod host;
mod lint;
mod picture;
mod play;
mod project;
mod setup;
mod shot;
mod test;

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
    /// Check formatting and run the linters
    Lint,
    /// Apply the formatters
    Fmt,
    /// Take settled screenshots of the game's scenes
    Shot(shot::Shot),
    /// Build the game for a platform
    Export(export::Export),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Play(play) => play.run(),
        Task::Editor => play::open_editor(),
        Task::Test(test) => test.run(),
        Task::Lint => lint::check(),
        Task::Fmt => lint::format(),
        Task::Shot(shot) => shot.run(),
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
