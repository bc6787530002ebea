//! Unattended runs of Godot, which fail on a time-out, a bad exit code or a fault in the log.

use std::io::{self, BufRead, BufReader, PipeReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::display;
use super::log::Log;
use crate::host::process::cannot_start;

/// Long enough for a software renderer on a busy machine: it is there to end a hang.
const TIME_LIMIT: Duration = Duration::from_mins(45);

/// The variable that moves the folder where Godot keeps `user://`.
const DATA_HOME: &str = cfg_select! {
    windows => "APPDATA",
    target_os = "macos" => "HOME",
    _ => "XDG_DATA_HOME",
};

/// A run of the game that draws, and never touches the user's saves. On Linux it is off their screen.
pub struct Game<'a> {
    /// The editor or an exported program, with any scene to run.
    pub program: Command,
    /// Frames for each second of game time, however long they take to draw.
    pub fps: u32,
    pub switches: &'a [String],
}

impl Game<'_> {
    pub fn run(self) -> Result<Log> {
        self.run_with_data_in(tempfile::tempdir()?.path())
    }

    pub fn run_with_data_in(mut self, data_home: &Path) -> Result<Log> {
        let _display = display::provide(&mut self.program)?;
        self.program
            .env(DATA_HOME, data_home)
            .args(["--fixed-fps", &self.fps.to_string(), "--"])
            .args(self.switches);
        watch(self.program, TIME_LIMIT, |line| println!("{line}"))
    }
}

/// Runs one of the editor's chores, showing its long log only if it fails.
pub fn chore(godot: Command) -> Result<()> {
    let mut unseen = Vec::new();
    let outcome = watch(godot, TIME_LIMIT, |line| unseen.push(line.to_owned()));
    outcome
        .map(drop)
        .inspect_err(|_| eprintln!("{}", unseen.join("\n")))
}

fn watch(mut godot: Command, limit: Duration, mut show: impl FnMut(&str)) -> Result<Log> {
    let (reader, writer) = io::pipe()?;
    godot.stdin(Stdio::null());
    godot.stdout(writer.try_clone()?).stderr(writer);
    let mut child = godot.spawn().with_context(|| cannot_start(&godot))?;
    // The command holds the pipe open, and the log ends when it closes.
    drop(godot);

    let lines = lines_of(reader);
    let deadline = Instant::now() + limit;
    let mut log = Log::default();
    while let Some(time_left) = deadline.checked_duration_since(Instant::now()) {
        match lines.recv_timeout(time_left) {
            Ok(line) => {
                show(&line);
                log.lines.push(line);
            }
            Err(RecvTimeoutError::Timeout) => break,
            Err(RecvTimeoutError::Disconnected) => {
                let status = child.wait()?;
                log.ensure_no_faults()?;
                ensure!(status.success(), "Godot failed ({status})");
                return Ok(log);
            }
        }
    }
    child.kill()?;
    child.wait()?;
    bail!("Godot was stopped after {limit:?}")
}

fn lines_of(reader: PipeReader) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = BufReader::new(reader).split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim_end().to_owned()))
    });
    lines
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn watch_script(script: &str, limit: Duration) -> Result<Log> {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]);
        watch(shell, limit, |_| ())
    }

    fn failure(script: &str, limit: Duration) -> String {
        watch_script(script, limit).unwrap_err().to_string()
    }

    #[test]
    fn a_clean_run_gives_both_streams_in_order() -> Result<()> {
        let log = watch_script("echo one; echo two >&2; echo three", TIME_LIMIT)?;
        assert_eq!(log.lines, ["one", "two", "three"]);
        Ok(())
    }

    #[test]
    fn a_logged_error_fails_a_run_that_exits_with_zero() {
        assert_eq!(
            failure("echo 'SCRIPT ERROR: oh' >&2", TIME_LIMIT),
            "Godot logged 1 fault(s):\nSCRIPT ERROR: oh"
        );
    }

    #[test]
    fn a_bad_exit_code_fails_a_silent_run() {
        assert_eq!(
            failure("exit 3", TIME_LIMIT),
            "Godot failed (exit status: 3)"
        );
    }

    #[test]
    fn a_hang_is_ended_whether_silent_or_not() {
        for script in ["exec sleep 600", "exec yes"] {
            let failure = failure(script, Duration::from_millis(50));
            assert_eq!(failure, "Godot was stopped after 50ms");
        }
    }
}
