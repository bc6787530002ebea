//! `golden`: records the nights that `tests/golden` holds the rules to.

use anyhow::Result;

use crate::host::process::{Run, announce};
use crate::{cargo, project};

pub const SEEDS: [&str; 2] = ["123", "165272"];

/// Home cannot fall, so that no change of balance can end a night before its last wave.
const NIGHT: &str = "--bot skilled --waves 30 --set party.speaker.health=1000000000";

pub fn record() -> Result<()> {
    for seed in SEEDS {
        announce(&format!("Recording seed {seed}"));
        cargo::command("run")
            .args(["--quiet", "--bin", "coven", "--", "run", "--seed", seed])
            .args(NIGHT.split(' '))
            .args(["--no-checkpoints", "--record"])
            .arg(project::path(format!("tests/golden/{seed}.coven")))
            .run()?;
    }
    Ok(())
}
