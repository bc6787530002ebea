//! `test`: every suite, from the crates' own tests to the exported game in a browser.

mod aside;
mod browsers;
mod elsewhere;
mod engine;
mod library;
mod macos;
mod native;
mod online;
mod platforms;
mod processors;
mod windows;

use std::{env, thread};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use crate::checklist::Checklist;
use crate::godot::{Godot, display};
use crate::host::node;
use crate::host::process::Run;
use crate::host::{Missing, download, packages};
use crate::{cargo, export, setup};
use browsers::Browser;

const DEFAULT_SUITES: [Suite; 8] = [
    Suite::Crates,
    Suite::Coop,
    Suite::Engine,
    Suite::Editor,
    Suite::Presets,
    Suite::Linux,
    Suite::Install,
    Suite::Processors,
];

#[derive(Args)]
pub struct Test {
    /// The suites to run [default: crates, coop, engine, editor, presets, linux, install and processors, skipping those whose tools are missing]
    #[arg(value_name = "SUITE")]
    suites: Vec<Suite>,
    /// Also run the `web` suite
    #[arg(long)]
    web: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Suite {
    /// `cargo test`, which needs no Godot
    Crates,
    /// Three `coven` programs play two waves through a relay, and others through Caddy
    Coop,
    /// The same for a whole night, which takes as long as it would a coven
    LongNight,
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
    /// The extension builds for the web
    Wasm,
    /// tests/web, in Chromium
    Web,
    /// The extension type-checks for every platform
    Targets,
    /// The web export plays and keeps a night in Firefox
    Firefox,
    /// The same in WebKitGTK
    Webkit,
    /// The extension links for Windows, and `coven` and the storage tests run under Wine
    Windows,
    /// The extension links for both of the Mac's processors
    Macos,
}

impl Test {
    pub fn run(self) -> Result<()> {
        let mut list = Checklist::default();
        let mut plan = self.plan(&env::var("CI").unwrap_or_default());
        // Tools are installed first, since a package manager takes one order at a time.
        plan.retain(|(suite, may_skip)| {
            list.is_able(&suite.name(), *may_skip, suite.require_tools())
        });
        let has_web = plan.iter().any(|&(suite, _)| suite == Suite::Web);
        let (beside, in_turn) = lanes(plan.into_iter().map(|(suite, _)| suite).collect());
        thread::scope(|scope| {
            let aside = scope.spawn(|| {
                beside
                    .iter()
                    .map(|suite| aside::run(&suite.name()))
                    .collect()
            });
            for suite in in_turn {
                list.check(&suite.name(), || suite.run());
            }
            let finished: Vec<_> = aside.join().expect("running a program does not panic");
            for (suite, (log, outcome)) in beside.iter().zip(finished) {
                print!("{log}");
                list.note(&suite.name(), outcome);
            }
        });
        // Last, when nothing is being compiled beside it.
        if has_web {
            list.check("web, live", engine::run_live_in_browser);
        }
        list.finish()
    }

    /// Each suite to run, and whether it may be skipped. `ci` is the variable of that name.
    fn plan(mut self, ci: &str) -> Vec<(Suite, bool)> {
        let is_ci = !["", "0", "false"].contains(&ci);
        let mut plan = Vec::new();
        if self.suites.is_empty() {
            plan.extend(DEFAULT_SUITES.map(|suite| (suite, !is_ci)));
        }
        if self.web && !self.suites.contains(&Suite::Web) {
            self.suites.push(Suite::Web);
        }
        plan.extend(self.suites.iter().map(|&suite| (suite, false)));
        // First of those that run aside, so that it is built by the time that `web` wants it.
        if self.suites.contains(&Suite::Web) && !self.suites.contains(&Suite::Wasm) {
            plan.insert(0, (Suite::Wasm, false));
        }
        plan
    }
}

/// Those that run beside the rest, and the rest. The first kind are nearly all compiling, in folders
/// of their own, and so can use whatever processor time the others leave idle.
fn lanes(suites: Vec<Suite>) -> (Vec<Suite>, Vec<Suite>) {
    let only_compiles =
        |suite: &Suite| matches!(suite, Suite::Wasm | Suite::Install | Suite::Processors);
    if suites.iter().all(only_compiles) {
        return (Vec::new(), suites);
    }
    suites.into_iter().partition(only_compiles)
}

impl Suite {
    fn name(self) -> String {
        let value = self.to_possible_value().expect("no suite is hidden");
        value.get_name().to_owned()
    }

    /// Whatever is missing is named before any long build starts.
    fn require_tools(self) -> Result<()> {
        ensure!(
            cfg!(all(target_os = "linux", target_arch = "x86_64"))
                || !matches!(
                    self,
                    Self::Linux | Self::Processors | Self::Firefox | Self::Webkit | Self::Windows
                ),
            Missing("it needs x86-64 Linux".to_owned())
        );
        match self {
            // The tests of this crate's own downloads run it.
            Self::Crates => packages::require(&[download::CURL]),
            Self::Engine | Self::Editor | Self::Linux => display::require(),
            Self::Install => elsewhere::require_a_commit(),
            Self::Processors => processors::require_tools(),
            Self::Wasm => Godot::find().map(drop),
            Self::Web => node::chromium().map(drop),
            Self::Coop => packages::require(&[online::CADDY]),
            // Even a type check for Windows calls `dlltool`.
            Self::Targets => export::require_windows_tools(),
            Self::Firefox => Browser::Firefox.require_tools(),
            Self::Webkit => Browser::Webkit.require_tools(),
            Self::Windows => windows::require_tools(),
            Self::Macos => macos::require_tools(),
            Self::LongNight | Self::Presets => Ok(()),
        }
    }

    fn run(self) -> Result<()> {
        match self {
            Self::Crates => cargo::command("test")
                .args(["--workspace", "--no-fail-fast"])
                .run(),
            Self::Coop => online::play_a_little(),
            Self::LongNight => online::play_a_long_night(),
            Self::Engine => engine::run_in_godot(&setup::godot()?),
            Self::Editor => engine::run_in_editor(&setup::godot()?),
            Self::Presets => platforms::pack_every_preset(&setup::godot()?),
            Self::Linux => elsewhere::play_the_linux_export(),
            Self::Install => elsewhere::install_coven(),
            Self::Processors => processors::compare(),
            Self::Wasm => export::web::compile(&Godot::find()?),
            Self::Web => engine::run_in_browser(),
            Self::Targets => platforms::check_every_target(),
            Self::Firefox => Browser::Firefox.play(),
            Self::Webkit => Browser::Webkit.play(),
            Self::Windows => windows::check(),
            Self::Macos => macos::link(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plan(suites: &[Suite], web: bool, ci: &str) -> Vec<(Suite, bool)> {
        let suites = suites.to_vec();
        Test { suites, web }.plan(ci)
    }

    #[test]
    fn a_default_suite_may_be_skipped_except_in_ci() {
        for (ci, may_skip) in [("", true), ("false", true), ("true", false), ("1", false)] {
            let expected = DEFAULT_SUITES.map(|suite| (suite, may_skip));
            assert_eq!(plan(&[], false, ci), expected, "CI={ci}");
        }
    }

    #[test]
    fn a_suite_runs_aside_only_if_there_is_another_to_run_beside() {
        use Suite::{Engine, Install, Processors};
        assert_eq!(lanes(vec![Install, Engine]), (vec![Install], vec![Engine]));
        assert_eq!(
            lanes(vec![Install, Processors]),
            (vec![], vec![Install, Processors])
        );
    }

    #[test]
    fn a_suite_that_was_asked_for_is_never_skipped() {
        let named = [Suite::Wasm, Suite::Engine, Suite::Web].map(|suite| (suite, false));
        assert_eq!(plan(&[Suite::Engine], true, ""), named);
        assert_eq!(plan(&[Suite::Engine, Suite::Web], true, ""), named);
        let with_web = plan(&[], true, "");
        assert_eq!(
            with_web[8..],
            [(Suite::Processors, true), (Suite::Web, false)]
        );
    }
}
