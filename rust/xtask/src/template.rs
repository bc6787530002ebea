//! The template that translators start from.

use anyhow::Result;

use crate::godot::watch;
use crate::setup;

pub fn write() -> Result<()> {
    let mut godot = setup::godot()?.headless();
    godot.args(["--script", "res://rust/xtask/scripts/write_template.gd"]);
    watch::chore(godot)
}
