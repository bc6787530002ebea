//! `coven bake` and `coven art`: the art generator's two commands.

mod bake;
mod sheets;

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use coven_art::review::Picture;
use coven_core::config::Problem;
use coven_storage::Output;
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::outputs::Outputs;
pub use bake::Bake;
pub use sheets::Art;

/// The set called `only`, or failing that all whose names start so; every set if it is `None`.
fn choose(mut names: Vec<String>, only: Option<&str>) -> anyhow::Result<Vec<String>> {
    let Some(only) = only else {
        return Ok(names);
    };
    if names.iter().any(|name| name == only) {
        return Ok(vec![only.to_owned()]);
    }
    if !names.iter().any(|name| name.starts_with(only)) {
        bail!("there is no set \"{only}\"; {}", Problem::hint(only, names));
    }
    names.retain(|name| name.starts_with(only));
    Ok(names)
}

/// Does `work` for every set on every core, behind a progress bar.
fn for_each_set<T: Send>(
    names: &[String],
    work: impl Fn(&str) -> anyhow::Result<T> + Sync,
) -> anyhow::Result<Vec<T>> {
    let progress = ProgressBar::new(names.len() as u64);
    let done = names.par_iter().with_max_len(1).map(|name| {
        let done = work(name).with_context(|| format!("cannot make the set {name}"));
        progress.inc(1);
        done
    });
    let done = done.collect();
    progress.finish_and_clear();
    done
}

/// The folder that a command fills.
struct Folder {
    path: PathBuf,
    outputs: Outputs,
}

impl Folder {
    /// Makes it if need be, and checks that files can be written in it.
    fn new(path: &Path, outputs: Outputs) -> anyhow::Result<Self> {
        outputs.file_and_folder(&path.join("any file"))?;
        let path = path.to_owned();
        Ok(Self { path, outputs })
    }

    fn file(&self, name: &str) -> anyhow::Result<Output> {
        self.outputs.file_and_folder(&self.path.join(name))
    }

    fn write_png(&self, stem: &str, picture: &Picture) -> anyhow::Result<()> {
        let output = self.file(&format!("{stem}.png"))?;
        let size = picture.size().as_uvec2();
        Ok(crate::png_file::write(&output, size, picture.bytes())?)
    }
}
