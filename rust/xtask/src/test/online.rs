//! The tests of `coven`'s online commands that keep the wall's time for minutes, or need Caddy.

use anyhow::Result;

use crate::cargo;
use crate::host::packages::Need;
use crate::host::process::Run;

pub const CADDY: Need = Need::program("caddy");
const LONG_NIGHT: &str = "long_night";

pub fn play_a_little() -> Result<()> {
    run_ignored(&["--skip", LONG_NIGHT])
}

pub fn play_a_long_night() -> Result<()> {
    run_ignored(&[LONG_NIGHT, "--nocapture"])
}

fn run_ignored(filter: &[&str]) -> Result<()> {
    let mut test = cargo::command("test");
    test.args(["--workspace", "--test", "online", "--", "--ignored"]);
    test.args(filter).run()
}
