//! `coven bake` and `coven art`: the art generator's two commands.

mod bake;
mod sheets;

use std::fs;
use std::path::Path;

use anyhow::{Context, bail};
use coven_art::review::Picture;
use coven_core::config::Problem;
use indicatif::ProgressBar;
use rayon::prelude::*;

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

fn make_folder(folder: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}

fn write_png(path: &Path, picture: &Picture) -> anyhow::Result<()> {
    crate::png_file::write(path, picture.size().as_uvec2(), picture.bytes())
}
