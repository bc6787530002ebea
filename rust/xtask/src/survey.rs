//! `survey`: what the exported game costs in time and memory.

use std::process::Command;

use anyhow::Result;

use crate::export::{self, Platform};
use crate::godot::Godot;
use crate::godot::watch::Game;
use crate::host::process::announce;
use crate::project;

pub fn run() -> Result<()> {
    let folder = project::fresh_output_folder("survey")?;
    let program = export::export(&Godot::find()?, Platform::Linux, &folder)?;
    announce("Surveying the export");
    survey(Command::new(&program))?;
    // A software renderer keeps its compiler, its shaders and every texture in the game's memory.
    announce("Surveying it with no graphics driver");
    let mut headless = Command::new(program);
    headless.arg("--headless");
    survey(headless)
}

fn survey(program: Command) -> Result<()> {
    let game = Game {
        program,
        fps: 60,
        switches: &["--dev".to_owned(), "--survey".to_owned()],
    };
    game.run().map(drop)
}
