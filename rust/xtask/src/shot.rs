//! `shot`: screenshots of the scenes that the game can stage, and how they have changed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use crate::godot::Godot;
use crate::godot::watch::Game;
use crate::host::process::announce;
use crate::picture::{self, Picture};
use crate::{project, setup};

#[derive(Args)]
pub struct Shot {
    /// The scenes to stage
    #[arg(value_name = "SCENE", default_value = "all")]
    scenes: Vec<String>,
    /// The folder for SCENE.png
    #[arg(long, value_name = "DIR", default_value = "out/shots")]
    out: PathBuf,
    /// Earlier shots; each scene that has changed gets DIR/differences/SCENE.png
    #[arg(long, value_name = "OLD_DIR")]
    compare: Option<PathBuf>,
    /// More switches for the game, such as `-- --seed=7`
    #[arg(last = true)]
    switches: Vec<String>,
}

impl Shot {
    pub fn run(self) -> Result<()> {
        if let Some(old) = &self.compare {
            ensure!(old.is_dir(), "{} is not a folder", old.display());
        }
        let out = project::output_folder(&self.out)?;
        // Shots arrive apart from `out`, which may hold other scenes or be the old folder itself.
        let taken = tempfile::tempdir()?;
        self.take(&setup::godot()?, taken.path())?;
        for shot in picture::files_in(taken.path())? {
            let name = shot.strip_prefix(taken.path())?;
            let verdict = match &self.compare {
                Some(old) => compare(&shot, &old.join(name), &out.join("differences").join(name))?,
                None => "taken".to_owned(),
            };
            project::copy(&shot, &out.join(name))?;
            println!("{}: {verdict}", self.out.join(name).display());
        }
        Ok(())
    }

    fn take(&self, godot: &Godot, folder: &Path) -> Result<()> {
        announce("Taking screenshots");
        let mut switches = vec![
            "--dev".to_owned(),
            format!("--shots={}", self.scenes.join(",")),
            format!("--out={}", folder.display()),
        ];
        switches.extend_from_slice(&self.switches);
        let game = Game {
            program: godot.command(),
            fps: 60,
            switches: &switches,
        };
        game.run().map(drop)
    }
}

/// Says how `shot` differs from `old`, and leaves a picture at `marked` only if it does.
fn compare(shot: &Path, old: &Path, marked: &Path) -> Result<String> {
    if marked.exists() {
        fs::remove_file(marked)?;
    }
    if !old.exists() {
        return Ok("new".to_owned());
    }
    let difference = Picture::read(shot)?.difference_from(&Picture::read(old)?);
    if difference.changed_pixels == 0 {
        return Ok("unchanged".to_owned());
    }
    marked.parent().map(fs::create_dir_all).transpose()?;
    difference.picture.write(marked)?;
    let count = difference.changed_pixels;
    Ok(format!("{count} pixels changed; see {}", marked.display()))
}
