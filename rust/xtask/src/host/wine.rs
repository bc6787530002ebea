//! A throwaway Windows, so that the user's own Wine is left alone.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use tempfile::TempDir;

use super::packages::Need;
use super::process::{Run, with_clock};
use crate::project;

pub const WINE: Need = Need::program("wine");
pub const MINGW_GCC: &str = "x86_64-w64-mingw32-gcc";

/// No offer to download .NET or a browser, and nothing added to the desktop's menus.
const LEFT_OUT: &str = "mscoree,mshtml,winemenubuilder.exe=";

pub struct Wine {
    prefix: TempDir,
}

impl Wine {
    pub fn start() -> Result<Self> {
        let prefix = TempDir::with_prefix("coven-wine-")?;
        let wine = Self { prefix };
        with_clock("Starting Wine", || {
            // Otherwise Windows would be started afresh for each program.
            wine.server("--persistent=60").run()?;
            wine.command("wineboot").arg("--init").run()?;
            wine.supply_random_numbers()
        })?;
        Ok(wine)
    }

    /// Runs a Windows program.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut wine = Command::new("wine");
        self.admit(wine.arg(program));
        wine
    }

    /// Has any `wine` that `command` starts use this Windows.
    pub fn admit(&self, command: &mut Command) {
        command.env("WINEPREFIX", self.prefix.path());
        command.env("WINEDLLOVERRIDES", LEFT_OUT);
        command.env("WINEDEBUG", "-all");
        // Wine reads the names of files in the locale's encoding.
        command.env("LC_ALL", "C.UTF-8");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    }

    /// The folder that its programs know as `C:\`.
    pub fn drive_c(&self) -> PathBuf {
        self.prefix.path().join("drive_c")
    }

    fn server(&self, order: &str) -> Command {
        let mut server = Command::new("wineserver");
        self.admit(server.arg(order));
        server
    }

    fn supply_random_numbers(&self) -> Result<()> {
        let library = self.drive_c().join("windows/system32/bcryptprimitives.dll");
        if library.exists() {
            return Ok(());
        }
        let source = project::path("rust/xtask/src/host/bcryptprimitives.c");
        let mut gcc = Command::new(MINGW_GCC);
        gcc.arg("-shared").arg(source).arg("-o").arg(library).run()
    }
}

impl Drop for Wine {
    /// Its server would outlive the folder, and write to it as it ends.
    fn drop(&mut self) {
        for order in ["--kill", "--wait"] {
            // It fails only if the server has gone already.
            let _ = self.server(order).status();
        }
    }
}
