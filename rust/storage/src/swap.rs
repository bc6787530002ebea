//! Replacing all of a player's files at once, and keeping those that are replaced.
//!
//! The incoming files wait in a folder. A plan is written, the current files move out to
//! `replaced/ID/`, the plan is marked, and the incoming files move in. Each move is a rename, so
//! whoever finds a plan can finish it.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};

use serde::{Deserialize, Serialize};

use crate::Backup;
use crate::backend::Backend;

const REPLACED: &str = "replaced/";
const INCOMING: &str = "incoming/";
/// Where a device with no file dialog of its own puts what she exports.
const EXPORTS: &str = "exports/";
const PLAN: &str = "swap.json";
const PLAN_DRAFT: &str = "swap.json.draft";
const LONGEST_PLAN: usize = 1024;

/// What is to take the place of a player's files.
pub enum Incoming {
    /// Those of a backup.
    Backup(Backup),
    /// A set that an earlier swap replaced, by its id.
    Replaced(u64),
}

#[derive(Serialize, Deserialize)]
struct Plan {
    /// The replaced set that comes back, or else the files in [`INCOMING`].
    from: Option<u64>,
    /// The set that the current files become.
    to: u64,
    have_moved_out: bool,
}

/// Whether a file is one of those in use. Logs, caches and locks are not the player's.
pub fn is_current(file: &str) -> bool {
    let others = [REPLACED, INCOMING, EXPORTS];
    file.contains(".coven") && !others.iter().any(|folder| file.starts_with(folder))
}

/// Once this succeeds the swap will happen. Until then nothing in use has changed.
pub fn begin(backend: &mut dyn Backend, incoming: Incoming, now: u64) -> io::Result<()> {
    let sets = replaced_sets(backend)?;
    let from = match incoming {
        Incoming::Replaced(id) if sets.contains(&id) => Some(id),
        Incoming::Replaced(_) => return Err(ErrorKind::NotFound.into()),
        Incoming::Backup(backup) => {
            stage(backend, &backup)?;
            None
        }
    };
    let to = (now..).find(|id| !sets.contains(id)).unwrap_or_default();
    let plan = Plan {
        from,
        to,
        have_moved_out: false,
    };
    write_plan(backend, &plan)
}

/// Finishes any swap that has begun, and clears away one that never did.
pub fn finish(backend: &mut dyn Backend) -> io::Result<()> {
    if !backend.has(PLAN) {
        // They are only copies, and the next swap clears them too.
        remove_under(backend, INCOMING).ok();
        return Ok(());
    }
    let mut plan: Plan = serde_json::from_slice(&backend.read(PLAN, LONGEST_PLAN)?)
        .map_err(|error| io::Error::other(format!("{PLAN} is damaged: {error}")))?;
    if !plan.have_moved_out {
        for file in backend.files()?.iter().filter(|file| is_current(file)) {
            backend.rename(file, &format!("{}{file}", folder_of(plan.to)))?;
        }
        plan.have_moved_out = true;
        write_plan(backend, &plan)?;
    }
    let source = plan.from.map_or(INCOMING.to_owned(), folder_of);
    for file in backend.files()? {
        if let Some(name) = file.strip_prefix(&source) {
            backend.rename(&file, name)?;
        }
    }
    backend.remove(PLAN)
}

/// Newest first.
pub fn replaced_sets(backend: &dyn Backend) -> io::Result<Vec<u64>> {
    let id_of = |file: &String| file.strip_prefix(REPLACED)?.split_once('/')?.0.parse().ok();
    let ids: BTreeSet<u64> = backend.files()?.iter().filter_map(id_of).collect();
    Ok(ids.into_iter().rev().collect())
}

pub fn remove_set(backend: &mut dyn Backend, id: u64) -> io::Result<()> {
    remove_under(backend, &folder_of(id))
}

/// The name by which a file of a replaced set can be loaded.
pub fn replaced_name(set: u64, name: &str) -> String {
    folder_of(set) + name
}

fn folder_of(set: u64) -> String {
    format!("{REPLACED}{set}/")
}

fn stage(backend: &mut dyn Backend, backup: &Backup) -> io::Result<()> {
    remove_under(backend, INCOMING)?;
    let mut files = backup.files();
    let staged =
        files.try_for_each(|(name, bytes)| backend.write(&format!("{INCOMING}{name}"), bytes));
    if staged.is_err() {
        // They may be what has filled the disk.
        remove_under(backend, INCOMING).ok();
    }
    staged
}

fn write_plan(backend: &mut dyn Backend, plan: &Plan) -> io::Result<()> {
    backend.write(PLAN_DRAFT, &serde_json::to_vec(plan)?)?;
    backend.rename(PLAN_DRAFT, PLAN)
}

fn remove_under(backend: &mut dyn Backend, folder: &str) -> io::Result<()> {
    let files = backend.files()?;
    let mut inside = files.iter().filter(|file| file.starts_with(folder));
    inside.try_for_each(|file| backend.remove(file))
}
