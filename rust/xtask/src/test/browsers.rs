//! The web export in the browsers that are not Chromium, through tests/web/webdriver.

use std::env;
use std::path::{self, PathBuf};

use anyhow::Result;

use super::native;
use crate::export::{self, Platform};
use crate::godot::Godot;
use crate::godot::display::{self, VirtualDisplay};
use crate::host::packages::{self, Need};
use crate::host::process::Run;
use crate::host::{conda, node};
use crate::project;

/// Debian 12 has none.
const GECKODRIVER: &str = "0.37.1";
const WEBKIT_DRIVER: &str = "WebKitWebDriver";

#[derive(Clone, Copy)]
pub enum Browser {
    Firefox,
    Webkit,
}

impl Browser {
    pub fn require_tools(self) -> Result<()> {
        display::require()?;
        packages::require(self.needs())?;
        self.driver().map(drop)
    }

    pub fn play(self) -> Result<()> {
        let site = site()?;
        let mut tests = node::tool("playwright")?;
        tests.args(["test", "--config=webdriver", "--project", self.project()]);
        tests.env("COVEN", native::coven()?);
        tests.env("COVEN_SITE", site);
        tests.env("WEBDRIVER", self.driver()?);
        // Neither has WebGL without a display, and both would choose a desktop's Wayland.
        let _display = VirtualDisplay::for_program(&mut tests)?;
        tests
            .env_remove("WAYLAND_DISPLAY")
            .env("GDK_BACKEND", "x11");
        tests.run()
    }

    fn project(self) -> &'static str {
        match self {
            Self::Firefox => "firefox",
            Self::Webkit => "webkit",
        }
    }

    fn needs(self) -> &'static [Need] {
        match self {
            Self::Firefox => const { &[Need::program_in("firefox", "firefox-esr")] },
            Self::Webkit => const { &[Need::program_in(WEBKIT_DRIVER, "webkit2gtk-driver")] },
        }
    }

    fn driver(self) -> Result<PathBuf> {
        match self {
            Self::Firefox => which::which("geckodriver").or_else(|_| {
                conda::package("geckodriver", GECKODRIVER, &[]).map(|it| it.join("bin/geckodriver"))
            }),
            Self::Webkit => Ok(which::which(WEBKIT_DRIVER)?),
        }
    }
}

/// The export that `COVEN_SITE` names, or else a new one.
fn site() -> Result<PathBuf> {
    if let Some(site) = env::var_os("COVEN_SITE") {
        return Ok(path::absolute(site)?);
    }
    let site = project::fresh_output_folder("tests/site")?;
    export::export(&Godot::find()?, Platform::Web, &site)?;
    Ok(site)
}
