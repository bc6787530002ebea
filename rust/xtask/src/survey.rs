//! `survey`: what the exported game costs in time, memory and download.

use std::process::Command;

use anyhow::{Context, Result};

use crate::export::{self, Platform};
use crate::godot::Godot;
use crate::godot::log::Log;
use crate::godot::watch::Game;
use crate::host::node;
use crate::host::process::{Run, announce};
use crate::project;

pub fn run() -> Result<()> {
    let godot = Godot::find()?;
    let folder = project::fresh_output_folder("survey")?;
    let program = export::export(&godot, Platform::Linux, &folder.join("linux"))?;
    announce("Surveying the Linux export");
    survey(Command::new(&program))?;
    // A software renderer keeps its compiler, its shaders and every texture in the game's memory.
    announce("Surveying it with no graphics driver");
    let mut headless = Command::new(program);
    headless.arg("--headless");
    let log = survey(headless)?;

    let (chromium, site) = (node::chromium()?, folder.join("web"));
    export::export(&godot, Platform::Web, &site)?;
    announce("Surveying the web export in Chromium");
    node::tool("playwright")?
        .args(["test", "--project", "survey"])
        .env("CHROMIUM", chromium)
        .env("COVEN_SITE", site)
        .env("COVEN_BASELINE_MS", baseline_ms(&log)?)
        .run()
}

fn survey(program: Command) -> Result<Log> {
    let game = Game {
        program,
        fps: 60,
        switches: &["--dev".to_owned(), "--survey".to_owned()],
    };
    game.run()
}

/// A browser's frame is held against the native baseline, as every other figure is.
fn baseline_ms(log: &Log) -> Result<&str> {
    let mut figures = log.lines.iter().filter_map(|line| {
        let (_, rest) = line.split_once("The baseline took ")?;
        rest.split(' ').next()
    });
    figures.next().context("the survey timed no baseline")
}
