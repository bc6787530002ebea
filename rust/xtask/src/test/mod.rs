//! `test`: every suite, from the crates' own tests to the exported game in a browser.

mod elsewhere;
mod engine;
mod platforms;
mod processors;

use anyhow::Result;
use clap::{Args, ValueEnum};

use crate::checklist::Checklist;
use crate::host::process::Run;
use crate::{cargo, setup};

#[derive(Args)]
pub struct Test {
    /// The suites to run
    #[arg(
        value_name = "SUITE",
        default_values = ["crates", "engine", "editor", "presets", "linux", "install", "processors"]
    )]
    suites: Vec<Suite>,
    /// Also run the `web` suite
    #[arg(long)]
    web: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Suite {
    /// `cargo test`, which needs no Godot
    Crates,
    /// tests/engine, inside Godot
    Engine,
    /// Every scene and lab opens in the editor, and its Play button works
    Editor,
    /// Godot accepts every export preset
    Presets,
    /// The Linux export plays from a folder with an awkward name
    Linux,
    /// `cargo install` gives a `coven` that runs from any folder
    Install,
    /// The same nights on this processor, on wasm32 and on aarch64
    Processors,
    /// tests/web, in Chromium
    Web,
    /// The extension type-checks for every platform
    Targets,
}

impl Test {
    pub fn run(mut self) -> Result<()> {
        if self.web && !self.suites.contains(&Suite::Web) {
            self.suites.push(Suite::Web);
        }
        let mut list = Checklist::default();
        for suite in self.suites {
            if suite.runs_here() {
                list.check(&suite.name(), || suite.run());
            } else {
                list.skip(&suite.name(), "it needs x86-64 Linux");
            }
        }
        list.finish()
    }
}

impl Suite {
    fn name(self) -> String {
        let value = self.to_possible_value().expect("no suite is hidden");
        value.get_name().to_owned()
    }

    fn runs_here(self) -> bool {
        cfg!(all(target_os = "linux", target_arch = "x86_64"))
            || !matches!(self, Self::Linux | Self::Processors)
    }

    fn run(self) -> Result<()> {
        match self {
            Self::Crates => cargo::command("test")
                .args(["--workspace", "--no-fail-fast"])
                .run(),
            Self::Engine => engine::run_in_godot(&setup::godot()?),
            Self::Editor => engine::run_in_editor(&setup::godot()?),
            Self::Presets => platforms::pack_every_preset(&setup::godot()?),
            Self::Linux => elsewhere::play_the_linux_export(),
            Self::Install => elsewhere::install_coven(),
            Self::Processors => processors::compare(),
            Self::Web => engine::run_in_browser(),
            Self::Targets => platforms::check_every_target(),
        }
    }
}
