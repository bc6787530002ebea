//! Somewhere for Godot to draw when nobody is watching.

use std::env;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::host::packages::{self, Need};

const WINDOW: &str = "1280x720";

/// Xvfb, software OpenGL, and the X libraries that Godot loads as it starts.
const NEEDS: [Need; 8] = [
    Need::program_in("Xvfb", "xvfb"),
    Need::Files("libgl1"),
    Need::Files("libgl1-mesa-dri"),
    Need::Files("libxcursor1"),
    Need::Files("libxi6"),
    Need::Files("libxinerama1"),
    Need::Files("libxkbcommon0"),
    Need::Files("libxrandr2"),
];

/// Whether a window would be seen.
pub fn exists() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// Fails if `provide` would lack its tools.
pub fn require() -> Result<()> {
    packages::require(if cfg!(target_os = "linux") {
        &NEEDS
    } else {
        &[]
    })
}

/// Gives `godot` a window of a fixed size and no loudspeaker. On Linux the window is on a
/// virtual display, which lasts as long as the returned value.
pub fn provide(godot: &mut Command) -> Result<Option<VirtualDisplay>> {
    // Naming a display driver would undo it.
    if godot.get_args().any(|it| it == "--headless") {
        return Ok(None);
    }
    godot.args(["--windowed", "--resolution", WINDOW]);
    godot.args(["--audio-driver", "Dummy"]);
    if !cfg!(target_os = "linux") {
        return Ok(None);
    }
    godot.args(["--display-driver", "x11", "--position", "0,0"]);
    VirtualDisplay::for_program(godot).map(Some)
}

pub struct VirtualDisplay(Child);

impl VirtualDisplay {
    /// Starts one, and names it in the program's `DISPLAY`.
    pub fn for_program(program: &mut Command) -> Result<Self> {
        let mut display = Self::start()?;
        program.env("DISPLAY", format!(":{}", display.read_number()?));
        Ok(display)
    }

    fn start() -> Result<Self> {
        require()?;
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"])
            .args(["-screen", "0", &format!("{WINDOW}x24")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        Ok(Self(server.context("cannot start Xvfb")?))
    }

    /// Xvfb picks a free display, and prints its number once it is listening.
    fn read_number(&mut self) -> Result<String> {
        let output = self.0.stdout.as_mut().context("Xvfb has no output")?;
        let mut number = String::new();
        BufReader::new(output).read_line(&mut number)?;
        ensure!(!number.is_empty(), "Xvfb stopped before opening a display");
        Ok(number.trim().to_owned())
    }
}

impl Drop for VirtualDisplay {
    fn drop(&mut self) {
        // Either fails only if the server has gone already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
