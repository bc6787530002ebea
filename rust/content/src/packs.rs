//! The packs of the shelf's games, each loaded when it is first used.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use coven_art::Cels;
use coven_core::config::{File, Overrides, Problem, Problems};
use coven_music::{MusicConfig, SoundBank};
use coven_shelf_kit::{Pack, PackConfig};

use crate::Loaded;
use crate::shelf::PACKS;

/// Whether a pack can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackState {
    /// Its config has loaded, and its files are here.
    Ready,
    /// Its files are on their way.
    Pending,
    /// It cannot be played, for this reason. Nothing else is stopped.
    Failed(String),
}

/// How the files of each pack stand, whatever the config. Those not named came with the game.
#[derive(Default)]
pub struct Deliveries(BTreeMap<String, PackState>);

impl Deliveries {
    /// The files of the pack of that id have been asked for, have come, or cannot be had.
    pub fn note(&mut self, id: &str, state: PackState) {
        self.0.insert(id.to_owned(), state);
    }

    /// Loads a pack, if its files are here and this is its first use.
    pub fn open(&self, id: &str, content: &Loaded) -> PackState {
        match self.0.get(id) {
            None | Some(PackState::Ready) => match content.packs.open(id, &content.music) {
                Ok(_) => PackState::Ready,
                Err(problems) => PackState::Failed(problems.to_string()),
            },
            Some(state) => state.clone(),
        }
    }
}

/// One entry for each of [`PACKS`].
pub(crate) struct Packs(Vec<Entry>);

#[derive(Clone)]
struct Entry {
    pack: &'static Pack,
    /// Those of the overrides that it depends on.
    changes: Overrides,
    opened: OnceCell<Result<OpenPack, Problems>>,
}

#[derive(Clone)]
pub(crate) struct OpenPack {
    pub config: PackConfig,
    cels: Option<Arc<Cels>>,
    sounds: Option<Arc<SoundBank>>,
}

impl Packs {
    /// Any that is the same as in `former` is shared with it.
    pub fn new(overrides: &Overrides, former: Option<&Self>) -> Self {
        let entry = |(index, pack): (usize, &'static Pack)| {
            // Its sounds are played on the music's patches.
            let music = pack.sounds.map_or(&[][..], |_| MusicConfig::FILES);
            let changes = overrides.only(&[&files_of(pack), pack.also_reads, music].concat());
            let kept = former
                .map(|it| &it.0[index])
                .filter(|it| it.changes == changes);
            kept.cloned().unwrap_or(Entry {
                pack,
                changes,
                opened: OnceCell::new(),
            })
        };
        Self(PACKS.iter().enumerate().map(entry).collect())
    }

    pub fn open(&self, id: &str, music: &MusicConfig) -> Result<OpenPack, Problems> {
        let ids = PACKS.iter().map(|pack| pack.id);
        let entry = self.0.iter().find(|entry| entry.pack.id == id);
        entry
            .ok_or_else(|| Problem::unknown("", "", "pack", id, ids))?
            .open(music)
    }

    /// Loads each pack whose changes are wanted. With no sound `music`, their sounds are left out.
    pub fn check(
        &self,
        is_wanted: fn(&Overrides) -> bool,
        music: Option<&MusicConfig>,
    ) -> Result<(), Problems> {
        let mut problems = Problems::default();
        for entry in self.0.iter().filter(|entry| is_wanted(&entry.changes)) {
            let loaded = music.map_or_else(|| entry.load(None), |music| entry.open(music));
            problems.extend_with_new(loaded.err().unwrap_or_default());
        }
        problems.or(())
    }

    pub fn banks(&self) -> Vec<Arc<SoundBank>> {
        self.opened().filter_map(|it| it.sounds.clone()).collect()
    }

    pub fn cels(&self) -> Vec<Arc<Cels>> {
        self.opened().filter_map(|it| it.cels.clone()).collect()
    }

    fn opened(&self) -> impl Iterator<Item = &OpenPack> {
        self.0
            .iter()
            .filter_map(|it| it.opened.get()?.as_ref().ok())
    }
}

impl Entry {
    fn open(&self, music: &MusicConfig) -> Result<OpenPack, Problems> {
        self.opened.get_or_init(|| self.load(Some(music))).clone()
    }

    fn load(&self, music: Option<&MusicConfig>) -> Result<OpenPack, Problems> {
        let (pack, changes, mut problems) = (self.pack, &self.changes, Problems::default());
        let config = problems.gather((pack.load)(changes));
        let cels = problems.gather(cels_of(pack, changes)).flatten();
        let sounds = music.and_then(|music| problems.gather(sounds_of(pack, changes, music))?);
        match config {
            Some(config) => problems.or(OpenPack {
                config,
                cels,
                sounds,
            }),
            None => Err(problems),
        }
    }
}

pub(crate) fn files_of(pack: &Pack) -> Vec<File> {
    let sounds = Vec::from_iter(pack.sounds.map(SoundBank::file));
    [pack.files.concat(), Cels::files(pack.cels), sounds].concat()
}

pub(crate) fn cels_of(pack: &Pack, overrides: &Overrides) -> Result<Option<Arc<Cels>>, Problems> {
    Ok(Cels::load(pack.id, pack.cels, overrides)?.map(Arc::new))
}

pub(crate) fn sounds_of(
    pack: &Pack,
    overrides: &Overrides,
    music: &MusicConfig,
) -> Result<Option<Arc<SoundBank>>, Problems> {
    let load = |source| SoundBank::load(source, overrides, music).map(Arc::new);
    pack.sounds.map(load).transpose()
}
