//! `bench`: the benchmarks and both baselines, one after another.

use anyhow::Result;

use crate::godot::Godot;
use crate::host::process::{Run, announce};
use crate::{cargo, project};

pub fn run() -> Result<()> {
    let godot = Godot::find()?;
    let coven = ["--release", "--package", "coven-cli"];
    announce("Building coven");
    cargo::command("build").args(coven).run()?;

    announce("Timing the GDScript baseline");
    let script = project::path("tests/baseline/crowd.gd");
    let gdscript_ms = godot.run_alone(&script)?;

    announce("Timing the rules, frames and the music");
    let mut bench = cargo::command("run");
    bench.arg("--quiet").args(coven);
    bench.args(["--", "bench", "--targets", "--gdscript", &gdscript_ms]);
    bench.run()
}
