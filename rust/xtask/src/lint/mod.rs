//! `lint` and `fmt`, for every language in the project.

mod checkout;
mod shaders;

use std::process::Command;

use anyhow::Result;

use crate::checklist::Checklist;
use crate::godot::watch;
use crate::host::packages::{self, Need};
use crate::host::process::Run;
use crate::host::{conda, node, python};
use crate::{cargo, project, setup};

const GDTOOLKIT: &str = "4.5.0";
const ACTIONLINT: &str = "1.7";

pub fn check() -> Result<()> {
    let mut list = Checklist::default();
    list.check("rustfmt", || rustfmt().arg("--check").run());
    list.check("clippy", clippy);
    list.check("gdformat", || gdtoolkit("gdformat")?.arg("--check").run());
    list.check("gdlint", || gdtoolkit("gdlint")?.run());
    list.check("GDScript types", load_every_script);
    list.check("shaders", shaders::check);
    list.check("line endings", checkout::check);
    list.check("shellcheck", shellcheck);
    list.check("tsc", || node::tool("tsc")?.run());
    list.check("biome", || biome()?.run());
    list.check("actionlint", actionlint);
    list.finish()
}

pub fn format() -> Result<()> {
    rustfmt().run()?;
    gdtoolkit("gdformat")?.run()?;
    biome()?.arg("--write").run()
}

fn rustfmt() -> Command {
    let mut rustfmt = cargo::command("fmt");
    rustfmt.arg("--all");
    rustfmt
}

fn clippy() -> Result<()> {
    cargo::command("clippy")
        .args(["--workspace", "--all-targets", "--", "--deny", "warnings"])
        .run()
}

fn gdtoolkit(program: &str) -> Result<Command> {
    let mut tool = Command::new(python::programs("gdtoolkit", GDTOOLKIT)?.join(program));
    tool.current_dir(project::root());
    tool.args(project::sources("gd")?);
    Ok(tool)
}

/// Only Godot knows the types, and it checks a script only on loading it.
fn load_every_script() -> Result<()> {
    let mut godot = setup::godot()?.headless();
    godot.args(["--script", "res://rust/xtask/scripts/load_scripts.gd"]);
    watch::chore(godot)
}

fn shellcheck() -> Result<()> {
    packages::require(&[Need::program("shellcheck")])?;
    Command::new("shellcheck")
        .args(["--external-sources", "--source-path=SCRIPTDIR"])
        .arg(project::path(".ci/run"))
        .args(project::sources("sh")?)
        .run()
}

fn biome() -> Result<Command> {
    let mut biome = node::tool("biome")?;
    biome.args(["check", "--error-on-warnings", "--config-path=."]);
    for extension in ["js", "mjs", "ts", "css"] {
        biome.args(project::sources(extension)?);
    }
    Ok(biome)
}

fn actionlint() -> Result<()> {
    let program = which::which("actionlint").or_else(|_| {
        conda::package("actionlint", ACTIONLINT, &[]).map(|it| it.join("bin/actionlint"))
    })?;
    Command::new(program).current_dir(project::root()).run()
}
