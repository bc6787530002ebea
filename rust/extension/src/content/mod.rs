//! The `Content` class: all the config of a run of the game, read again when a file is saved.

pub mod downloads;
mod packs;

use std::rc::Rc;

use coven_content::{Deliveries, Stamps};
use coven_core::config::Sources;
use coven_rules::Setup;
use godot::classes::{FileAccess, Os, ProjectSettings};
use godot::prelude::*;

use crate::convert::strings;
use crate::switches::{Switches, existing_as_typed};
pub use coven_content::{Loaded, files};

/// The rules', art's and music's config, with any mod and knobs that the switches name.
///
/// Run from the project, it reads `config/` as it is on disk, so that no edit needs a build.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Content {
    pub sources: Sources,
    /// The studio's unsaved changes, as `FILE.KEY=VALUE`.
    edits: Vec<String>,
    /// What the switches ask of each night, which the config must be able to give.
    setup: Setup,
    stamps: Stamps,
    loaded: Option<Rc<Loaded>>,
    deliveries: Deliveries,
    problem: String,
    /// Goes up each time that the values change.
    #[var(no_set)]
    revision: u32,
}

#[godot_api]
impl Content {
    /// Loads it. See `problem` before using it.
    #[func]
    fn read(switches: Gd<Switches>) -> Gd<Self> {
        let switches = &switches.bind().registry;
        let project = || ProjectSettings::singleton().globalize_path("res://config");
        let is_in_project = Os::singleton().has_feature("editor");
        let sources = Sources {
            project: is_in_project.then(|| project().to_string().into()),
            folder: switches.config.as_deref().map(existing_as_typed),
            may_be_empty: switches.first_screen().starts_with("studio"),
            settings: switches.set.clone(),
        };
        let mut content = Self {
            stamps: Stamps::of(&sources),
            sources,
            edits: Vec::new(),
            setup: switches.setup(),
            loaded: None,
            deliveries: Deliveries::default(),
            problem: String::new(),
            revision: 0,
        };
        content.reload();
        // Taking a mod's last file away as the game runs is an edit like any other.
        content.sources.may_be_empty |= content.loaded.is_some();
        Gd::from_object(content)
    }

    /// Every mistake in the config, one to a line; empty if there is none.
    #[func]
    fn problem(&self) -> String {
        self.problem.clone()
    }

    /// In English, a sentence for each key that a mod or a switch sets and the game no longer has.
    #[func]
    fn retired_keys(&self) -> PackedStringArray {
        strings(
            self.loaded
                .iter()
                .flat_map(|it| coven_content::retired_in(&it.overrides)),
        )
    }

    /// Reads the files again if any has been saved. After a mistake, the old values stay.
    #[func]
    fn refresh(&mut self) {
        let stamps = Stamps::of(&self.sources);
        if stamps != self.stamps {
            self.stamps = stamps;
            self.reload();
        }
    }

    /// The last values that were sound.
    pub fn loaded(&self) -> Option<Rc<Loaded>> {
        self.loaded.clone()
    }

    /// Lays `edits` over the files in place of any before them, unless that makes a mistake.
    #[cfg(debug_assertions)]
    pub fn try_edits(&mut self, edits: Vec<String>) -> Result<(), String> {
        self.load_with(&edits)?;
        self.edits = edits;
        self.problem.clear();
        Ok(())
    }

    #[cfg(debug_assertions)]
    pub fn drop_edits(&mut self) {
        self.edits.clear();
        self.reload();
    }

    fn reload(&mut self) {
        let outcome = self.load_with(&self.edits.clone());
        self.problem = outcome.err().unwrap_or_default();
    }

    fn load_with(&mut self, edits: &[String]) -> Result<(), String> {
        let (mut sources, former) = (self.sources.clone(), self.loaded.as_deref());
        sources.settings.extend_from_slice(edits);
        let loaded = sources.load(&files(), |overrides| {
            Loaded::new(overrides, former, baked_file)
        });
        let loaded = loaded.map_err(|problems| problems.to_string())?;
        let fits = self.setup.check(&loaded.rules);
        fits.map_err(|error| error.to_string())?;
        if former.is_none_or(|former| former.overrides != loaded.overrides) {
            self.loaded = Some(Rc::new(loaded));
            self.revision += 1;
        }
        Ok(())
    }
}

const BAKED: &str = "res://assets/baked";

fn baked_file(set: &str) -> Option<Vec<u8>> {
    let path = format!("{BAKED}/{set}.sprites");
    let read = || FileAccess::get_file_as_bytes(&path).to_vec();
    downloads::file_of(set).or_else(|| FileAccess::file_exists(&path).then(read))
}
