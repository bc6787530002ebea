//! `coven` and `coven.exe`, side by side in one folder, must agree on nights and on files.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::host::process::Run;
use crate::host::wine::Wine;
use crate::project;

/// The second does not fit in 32 bits, the width of a C `long` on Windows.
const SEEDS: [&str; 2] = ["7", "18446744073709551557"];
const TEN_MINUTES: &str = "--steps=36000";
/// Where both start, at the top of drive C.
const FOLDER: &str = "шабаш 魔女の 夜";
const RECORDING: &str = "моя ночь.coven";

pub struct Twins<'a> {
    coven: PathBuf,
    wine: &'a Wine,
    coven_exe: PathBuf,
    folder: PathBuf,
}

impl<'a> Twins<'a> {
    pub fn new(coven: PathBuf, wine: &'a Wine, coven_exe: PathBuf) -> Result<Self> {
        let folder = wine.drive_c().join(FOLDER);
        project::empty(&folder)?;
        Ok(Self {
            coven,
            wine,
            coven_exe,
            folder,
        })
    }

    pub fn play_alike(&self) -> Result<()> {
        for seed in SEEDS {
            let night = ["run", "--seed", seed, "--bot=skilled", TEN_MINUTES];
            let (linux, windows) = (self.linux(&night)?, self.windows(&night)?);
            ensure_same(&linux, &windows)?;
            println!("Both printed {linux}");
        }
        Ok(())
    }

    /// The fixtures are every version of every kind of file, and were written on Linux.
    pub fn open_the_same_files(&self) -> Result<()> {
        let fixtures = project::files_in(&project::path("tests/fixtures/stored"), |_| true)?;
        ensure!(!fixtures.is_empty(), "there are no fixtures");
        let inspect = ["inspect", "fixture.coven"];
        for fixture in &fixtures {
            project::copy(fixture, &self.folder.join(inspect[1]))?;
            let compare = || ensure_same(&self.linux(&inspect)?, &self.windows(&inspect)?);
            compare().with_context(|| fixture.display().to_string())?;
        }
        println!("Both read the same in {} files", fixtures.len());
        Ok(())
    }

    /// For each way that Windows spells a path, `coven.exe` replays Linux's recording, and then
    /// replaces it with one of another night, which Linux replays.
    pub fn trade_recordings(&self) -> Result<()> {
        let spellings = [
            RECORDING.to_owned(),
            format!(r"..\{FOLDER}\{RECORDING}"),
            format!(r"\{FOLDER}\{RECORDING}"),
            format!(r"C:\{FOLDER}\{RECORDING}"),
            format!("c:/{FOLDER}/{RECORDING}"),
            format!(r"\\?\C:\{FOLDER}\{RECORDING}"),
        ];
        for path in &spellings {
            self.trade_at(path).with_context(|| path.clone())?;
        }
        Ok(())
    }

    fn trade_at(&self, path: &str) -> Result<()> {
        let record = |seed, path| {
            [
                "run",
                "--bot=skilled",
                "--steps=600",
                seed,
                "--record",
                path,
            ]
        };
        let count_files = || fs::read_dir(&self.folder).map(Iterator::count);

        let played = self.linux(&record("--seed=1", RECORDING))?;
        ensure_same(&played, &self.windows(&["replay", path])?)?;
        let files = count_files()?;
        let played = self.windows(&record("--seed=2", path))?;
        ensure_same(&self.linux(&["replay", RECORDING])?, &played)?;
        ensure!(count_files()? == files, "coven.exe left a draft behind");
        Ok(())
    }

    fn linux(&self, arguments: &[&str]) -> Result<String> {
        self.report(Command::new(&self.coven), arguments)
    }

    fn windows(&self, arguments: &[&str]) -> Result<String> {
        self.report(self.wine.command(&self.coven_exe), arguments)
    }

    fn report(&self, mut coven: Command, arguments: &[&str]) -> Result<String> {
        coven.current_dir(&self.folder).arg("--json");
        coven.args(arguments).read()
    }
}

/// A report is one long line, so only the first field that differs is quoted.
fn ensure_same(linux: &str, windows: &str) -> Result<()> {
    let mut fields = linux.split(',').zip(windows.split(','));
    if let Some((linux, windows)) = fields.find(|(linux, windows)| linux != windows) {
        bail!("Linux printed `{linux}`, but Windows `{windows}`");
    }
    ensure!(linux == windows, "one report is cut short");
    Ok(())
}
