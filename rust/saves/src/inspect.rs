//! Opening any stored file as the game would, and changing nothing.

use std::io;
use std::path::Path;
use std::sync::LazyLock;

use coven_content::shelf::PACKS;
use coven_core::config::Overrides;
use coven_profile::Profile;
use coven_rules::Config;
use coven_session::Recording;
use coven_shelf_kit::{Inspection, Kind, Opened};
use coven_storage::backend::Folder;
use coven_storage::envelope::{EnvelopeError, Unpacked};
use coven_storage::{Backup, Store, Stored};

use crate::friends::Friends;
use crate::night::{self, InputsFile, NightFile};
use crate::recordings::List;
use crate::settings::Settings;
use crate::shelf::Shelf;

/// Every kind that is a file of its own.
pub static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    let own = [
        Kind::of::<NightFile>(),
        Kind::of::<InputsFile>(),
        Kind::with::<Recording>(|file, mods| {
            Inspection::of(file, |it: Recording| {
                Ok([
                    checkpoint_notices(&it, mods)?,
                    Config::retired_in(it.overrides()),
                ]
                .concat())
            })
        }),
        Kind::of::<List>(),
        Kind::with::<Profile>(|file, _| Inspection::of(file, |_: Profile| Ok(Vec::new()))),
        Kind::of::<Settings>(),
        Kind::of::<Friends>(),
        Kind::of::<Shelf>(),
        Kind::with::<Backup>(|file, mods| Inspection::of(file, |it| Ok(backup_notices(&it, mods)))),
    ];
    let of_packs = PACKS.iter().flat_map(|pack| pack.kinds);
    own.iter().chain(of_packs).copied().collect()
});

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
    (kind.inspect)(file, mods)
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
        let opened = self.resume(config.into())?;
        notices.extend(
            opened
                .dropped
                .iter()
                .map(|it| format!("this game lacks {it}")),
        );
        notices.extend(opened.retired);
        Ok(notices)
    }
}

impl Opened for Settings {
    fn put_to_use(self, _: &Overrides) -> Result<Vec<String>, String> {
        self.checked().map(|_| Vec::new())
    }
}

fn backup_notices(backup: &Backup, mods: &Overrides) -> Vec<String> {
    let mut notices = Vec::new();
    for (name, bytes) in backup.files() {
        let file = Unpacked::read(bytes, NightFile::LIMIT);
        let inspected = file.and_then(|file| match file.kind() {
            Backup::KIND => Err(EnvelopeError::Damaged("it is another backup".into())),
            _ => open(&file, mods),
        });
        let found = inspected.map_or_else(|error| vec![error.to_string()], |it| it.notices);
        notices.extend(found.iter().map(|notice| format!("{name}: {notice}")));
    }
    notices
}

impl Opened for Friends {}
impl Opened for InputsFile {}
impl Opened for List {}
impl Opened for Shelf {}
