//! Opening any stored file as the game would, and changing nothing.

use std::io;
use std::path::Path;

use coven_causeway::annals::Annals;
use coven_causeway::{CausewayConfig, SavedRun};
use coven_core::config::Overrides;
use coven_profile::Profile;
use coven_rules::Config;
use coven_session::Recording;
use coven_storage::backend::Folder;
use coven_storage::envelope::{EnvelopeError, Unpacked};
use coven_storage::{Backup, Store, Stored};
use serde::Serialize;
use serde_json::Value;

use crate::night::{self, InputsFile, NightFile};
use crate::recordings::List;
use crate::settings::Settings;
use crate::shelf::{Levels, Shelf};

/// What a stored file holds.
#[derive(Debug, Serialize)]
pub struct Inspection {
    /// What it is.
    pub kind: &'static str,
    /// The version in which it was written.
    pub version: u32,
    /// Its contents in the present version.
    pub body: Value,
    /// What is damaged or could not be read. Being old, or from earlier rules, is neither.
    pub notices: Vec<String>,
}

/// One kind of stored file.
pub struct Kind {
    /// As its files name it.
    pub name: &'static str,
    /// The version that this build writes.
    pub version: u32,
    open: fn(&Unpacked, &Overrides) -> Result<Inspection, EnvelopeError>,
}

/// Every kind that is a file of its own.
pub const KINDS: &[Kind] = &[
    kind::<NightFile>(),
    kind::<InputsFile>(),
    kind::<Recording>(),
    kind::<List>(),
    kind::<Profile>(),
    kind::<Settings>(),
    kind::<Shelf>(),
    kind::<Levels>(),
    kind::<Annals>(),
    kind::<SavedRun>(),
    kind::<coven_causeway::Recording>(),
    kind::<Backup>(),
];

/// What the game does with a file once it is parsed.
trait Opened: Stored {
    /// The notices that would come of using it under a mod, or why it would count as damaged.
    fn put_to_use(self, _mods: &Overrides) -> Result<Vec<String>, String> {
        Ok(Vec::new())
    }
}

const fn kind<T: Opened>() -> Kind {
    Kind {
        name: T::KIND,
        version: T::VERSION,
        open: |file, mods| {
            let value: T = file.open()?;
            // By way of text, so that a fraction reads as it was written.
            let json = serde_json::to_vec(&value).expect("stored data is plain JSON");
            Ok(Inspection {
                kind: T::KIND,
                version: file.version(),
                body: serde_json::from_slice(&json).expect("it has just been written"),
                notices: value.put_to_use(mods).map_err(EnvelopeError::Damaged)?,
            })
        },
    }
}

/// A store that only reads the folder of `path`, and the name of `path` in it.
pub fn store_round(path: &Path) -> io::Result<(Store, String)> {
    let name = path.file_name().and_then(|name| name.to_str());
    let name = name.ok_or(io::ErrorKind::InvalidFilename)?;
    let folder = Folder::new(path.parent().unwrap_or(path));
    Ok((Store::new(folder), name.to_owned()))
}

/// Opens `name`, or if that is damaged the one before, as a game with `mods` would. The error is
/// why nothing could be opened.
pub fn inspect(store: &mut Store, name: &str, mods: &Overrides) -> Result<Inspection, String> {
    let opened = store.load_any(name, Backup::LIMIT, |file| open(file, mods));
    if opened.as_ref().is_some_and(|it| it.kind == NightFile::KIND) {
        store.load(&night::inputs_name(name), Ok::<InputsFile, _>);
    }
    let troubles = store.take_troubles();
    let troubles: Vec<String> = troubles.iter().map(ToString::to_string).collect();
    match opened {
        Some(mut inspection) => {
            inspection.notices.splice(0..0, troubles);
            Ok(inspection)
        }
        None if troubles.is_empty() => Err("there is no such file".to_owned()),
        None => Err(troubles.join("; ")),
    }
}

fn open(file: &Unpacked, mods: &Overrides) -> Result<Inspection, EnvelopeError> {
    let kind = KINDS.iter().find(|kind| kind.name == file.kind());
    let kind = kind.ok_or_else(|| EnvelopeError::Damaged("the game has no such kind".into()))?;
    (kind.open)(file, mods)
}

/// A night's own config, or if that no longer loads, the game's.
fn config_for(own: &Overrides, mods: &Overrides) -> Result<Config, String> {
    let config = Config::load(own).or_else(|_| Config::load(mods));
    config.map_err(|problems| problems.to_string())
}

fn checkpoint_notices(recording: &Recording, mods: &Overrides) -> Result<Vec<String>, String> {
    let config = std::sync::Arc::new(config_for(recording.overrides(), mods)?);
    let resumed = recording.checkpoints().iter();
    let refusals = resumed.filter_map(|checkpoint| checkpoint.resume(config.clone()).err());
    Ok(refusals.map(|refusal| refusal.to_string()).collect())
}

impl Opened for NightFile {
    fn put_to_use(self, mods: &Overrides) -> Result<Vec<String>, String> {
        let mut notices = checkpoint_notices(&self.recording, mods)?;
        let config = config_for(self.night.overrides(), mods)?;
        let dropped = self.resume(config.into())?.dropped;
        notices.extend(dropped.iter().map(|it| format!("this game lacks {it}")));
        Ok(notices)
    }
}

impl Opened for Recording {
    fn put_to_use(self, mods: &Overrides) -> Result<Vec<String>, String> {
        checkpoint_notices(&self, mods)
    }
}

impl Opened for Settings {
    fn put_to_use(self, _: &Overrides) -> Result<Vec<String>, String> {
        self.checked().map(|_| Vec::new())
    }
}

impl Opened for SavedRun {
    fn put_to_use(self, mods: &Overrides) -> Result<Vec<String>, String> {
        let config = CausewayConfig::load(mods).map_err(|problems| problems.to_string())?;
        let (_, missing) = self.preview(config.into()).map_err(|why| why.to_string())?;
        Ok(missing
            .iter()
            .map(|id| format!("this game lacks \"{id}\""))
            .collect())
    }
}

impl Opened for Backup {
    fn put_to_use(self, mods: &Overrides) -> Result<Vec<String>, String> {
        let mut notices = Vec::new();
        for (name, bytes) in self.files() {
            let file = Unpacked::read(bytes, NightFile::LIMIT);
            let inspected = file.and_then(|file| match file.kind() {
                Self::KIND => Err(EnvelopeError::Damaged("it is another backup".into())),
                _ => open(&file, mods),
            });
            let found = inspected.map_or_else(|error| vec![error.to_string()], |it| it.notices);
            notices.extend(found.iter().map(|notice| format!("{name}: {notice}")));
        }
        Ok(notices)
    }
}

impl Opened for InputsFile {}
impl Opened for List {}
impl Opened for Profile {}
impl Opened for Shelf {}
impl Opened for Levels {}
impl Opened for Annals {}
impl Opened for coven_causeway::Recording {}
