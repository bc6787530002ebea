//! Reads config from folders and settings, finding every mistake in one go.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::misplaced::Wrapper;
use super::{File, Listing, Overrides, Problem, Problems, changes, text};

/// Where config comes from besides the program, in the order in which it is laid on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sources {
    /// A folder of whole files that stand in for the shipped ones: the project's own `config/`.
    pub project: Option<PathBuf>,
    /// A mod folder, whose files change only the keys that they name.
    pub folder: Option<PathBuf>,
    /// Whether that folder may have no config in it, as while the mod is being made.
    pub may_be_empty: bool,
    /// Single knobs, as `FILE.KEY=VALUE`.
    pub settings: Vec<String>,
}

impl Sources {
    /// What `load` makes of these, which may name only `known` files; or every mistake in them.
    ///
    /// A value that breaks its schema would hide any dangling id, so after a failure `load` is
    /// tried again with such values mended.
    pub fn load<T>(
        &self,
        known: &[File],
        load: impl Fn(&Overrides) -> Result<T, Problems>,
    ) -> Result<T, Problems> {
        let mut problems = Problems::default();
        let overrides = self.read(known, &mut problems);
        if let Some(loaded) = problems.gather(load(&overrides)) {
            return problems.or(loaded);
        }
        if let Err(hidden) = load(&mended(&overrides, known)) {
            problems.extend_elsewhere(hidden);
        }
        Err(problems)
    }

    /// All that can be read of these. What cannot is added to `problems`.
    pub(super) fn read(&self, known: &[File], problems: &mut Problems) -> Overrides {
        let (mut project, mut modded) = (Overrides::default(), Overrides::default());
        if let Some(folder) = &self.project {
            for file in known {
                let path = folder.join(format!("{}.json", file.name));
                if let Some(bytes) = problems.gather(read_file(&path, file.name))
                    && bytes != file.shipped.as_bytes()
                    && let Some(whole) = text::parse(file.name, &bytes, problems)
                {
                    add_differences(&mut project, file, &whole);
                }
            }
        }
        if let Some(folder) = &self.folder {
            modded = self.read_mod(folder, known, problems);
        }
        for setting in &self.settings {
            problems.gather(modded.set(setting));
        }
        let names = || known.iter().map(|file| file.name);
        let is_unknown = |&name: &&str| names().all(|known| known != name);
        for name in modded.file_names().filter(is_unknown) {
            problems.push(Problem::unknown(name, "", "config file", name, names()));
        }
        project.then(&modded)
    }

    fn read_mod(&self, folder: &Path, known: &[File], problems: &mut Problems) -> Overrides {
        let (mut overrides, shown) = (Overrides::default(), folder.display());
        let unreadable =
            |error| Problem::general(format!("cannot read the folder {shown}: {error}"));
        let Some(listing) = problems.gather(Listing::of(folder).map_err(unreadable)) else {
            return overrides;
        };
        let wrappers = Wrapper::all_in(&listing, known);
        for wrapper in &wrappers {
            problems.push(wrapper.problem(folder));
        }
        let is_wrapped = |name: &str| wrappers.iter().any(|wrapper| wrapper.holds(name));
        for (name, path) in listing.files.iter().filter(|(name, _)| !is_wrapped(name)) {
            if overrides.touches(name, "") {
                let complaint = "two files have this name but for capitals; keep one";
                problems.push(Problem::new(name, "", complaint));
            } else if let Some(bytes) = problems.gather(read_file(path, name))
                && let Some(changes) = text::parse(name, &bytes, problems)
            {
                overrides.add_changes(name, changes);
            }
        }
        for (name, ending) in listing.near_misses() {
            let remedy = match ending {
                ".json.txt" => "remove the .txt",
                _ if known.iter().any(|file| file.name == name) => "rename it to end in .json",
                _ => continue,
            };
            let complaint = format!("it was saved as {ending}; {remedy}");
            problems.push(Problem::new(&name, "", complaint));
        }
        if listing.files.is_empty() && !self.may_be_empty {
            let mut lines = vec![format!("Nothing was read: {shown} holds no .json file.")];
            lines.extend(listing.skipped_lines());
            problems.push(Problem::general(lines.join("\n")));
        }
        overrides
    }
}

fn mended(overrides: &Overrides, known: &[File]) -> Overrides {
    let mut mended = Overrides::default();
    for file in known {
        if let Some(whole) = file.mended(overrides, &mut Problems::default()) {
            add_differences(&mut mended, file, &whole);
        }
    }
    mended
}

fn add_differences(overrides: &mut Overrides, file: &File, whole: &Value) {
    let shipped = file.as_shipped(&mut Problems::default());
    if let Some(changes) = changes::between(&shipped.unwrap_or_default(), whole) {
        overrides.add_changes(file.name, changes);
    }
}

fn read_file(path: &Path, name: &str) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let past_limit = text::SIZE_LIMIT as u64 + 1;
    let read = fs::File::open(path).and_then(|file| file.take(past_limit).read_to_end(&mut bytes));
    read.map_err(|error| Problem::new(name, "", format!("cannot read it: {error}")))?;
    Ok(bytes)
}
