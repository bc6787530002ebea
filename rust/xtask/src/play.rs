//! `play` and `editor`.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::Args;

use crate::godot::display;
use crate::godot::watch::Game;
use crate::host::process::{Run, announce};
use crate::{project, setup};

const TOUR_SECONDS: u32 = 30;
const TOUR_FPS: u32 = 30;

#[derive(Args)]
pub struct Play {
    /// The game's switches, such as `-- --seed=7 --bot=skilled`
    #[arg(last = true)]
    switches: Vec<String>,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let godot = setup::godot()?;
        if display::exists() {
            announce("Starting the game");
            return godot.command().arg("--").args(self.switches).run();
        }
        announce("There is no display, so a bot is playing on a virtual one");
        let folder = project::fresh_output_folder("tour")?;
        let switches = with_defaults(self.switches, tour_switches(TOUR_SECONDS, &folder));
        // A movie is mixed frame by frame, so the sound is whole however slowly the frames are drawn.
        let mut program = godot.command();
        program.arg("--write-movie").arg(folder.join("tour.avi"));
        tour(program, &switches).run()?;
        let out = switches.iter().find_map(|it| it.strip_prefix("--out="));
        println!("Screenshots and sound are in {}", out.unwrap_or_default());
        Ok(())
    }
}

pub fn open_editor() -> Result<()> {
    let godot = setup::godot()?;
    ensure!(
        display::exists(),
        "the project is set up, but the editor needs a display and there is none"
    );
    announce("Opening the editor");
    godot.command().arg("--editor").run()
}

/// Has a bot play for that long, leaving screenshots and `sound.wav` in `folder`.
pub fn tour_switches(seconds: u32, folder: &Path) -> Vec<String> {
    vec![
        "--dev".to_owned(),
        "--bot=skilled".to_owned(),
        format!("--tour={seconds}"),
        format!("--out={}", folder.display()),
    ]
}

pub fn tour(program: Command, switches: &[String]) -> Game<'_> {
    Game {
        program,
        fps: TOUR_FPS,
        switches,
    }
}

/// The chosen switches, and each default that they do not set.
fn with_defaults(chosen: Vec<String>, mut defaults: Vec<String>) -> Vec<String> {
    fn name(switch: &str) -> &str {
        switch.split_once('=').map_or(switch, |(name, _)| name)
    }
    defaults.retain(|default| chosen.iter().all(|it| name(it) != name(default)));
    [defaults, chosen].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chosen_switch_replaces_the_tours_own() {
        let chosen = ["--bot=idle", "--seed=7", "--dev"].map(String::from);
        assert_eq!(
            with_defaults(chosen.into(), tour_switches(5, Path::new("here"))),
            ["--tour=5", "--out=here", "--bot=idle", "--seed=7", "--dev"]
        );
    }
}
