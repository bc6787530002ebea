//! `shot`: screenshots of the scenes that the game can stage, and how they have changed.

use std::fs;
use std::hash::{BuildHasher, RandomState};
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
    /// Take frames that nobody picked, of two seeds drawn now or of `-- --seed=S`
    #[arg(long, conflicts_with_all = ["scenes", "compare"])]
    unchosen: bool,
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
        if self.unchosen {
            return self.take_unchosen(&setup::godot()?, &out);
        }
        // Shots arrive apart from `out`, which may hold other scenes or be the old folder itself.
        let taken = tempfile::tempdir()?;
        let wanted = [format!("--shots={}", self.scenes.join(","))];
        self.take(&setup::godot()?, &wanted, taken.path())?;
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

    fn take_unchosen(&self, godot: &Godot, out: &Path) -> Result<()> {
        const SEEDS: u64 = 1_000_000;
        let unchosen = || "--unchosen".to_owned();
        if self.switches.iter().any(|it| it.starts_with("--seed")) {
            self.take(godot, &[unchosen()], out)?;
        } else {
            for seed in [0, 1].map(|draw| RandomState::new().hash_one(draw) % SEEDS) {
                self.take(godot, &[unchosen(), format!("--seed={seed}")], out)?;
            }
        }
        println!(
            "The frames are in {}, and who is in each is in SEED.json.",
            self.out.display()
        );
        Ok(())
    }

    fn take(&self, godot: &Godot, wanted: &[String], folder: &Path) -> Result<()> {
        announce("Taking screenshots");
        let mut switches = vec!["--dev".to_owned(), format!("--out={}", folder.display())];
        switches.extend(wanted.iter().chain(&self.switches).cloned());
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
