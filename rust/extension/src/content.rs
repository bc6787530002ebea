//! All the config of a run of the game, loaded once.

use std::rc::Rc;
use std::sync::Arc;

use coven_art::ArtConfig;
use coven_core::config::{Overrides, Problems};
use coven_music::MusicConfig;
use coven_rules::Config;
use godot::prelude::*;

use crate::switches::{Registry, Switches};

pub struct Loaded {
    pub rules: Arc<Config>,
    pub art: ArtConfig,
    pub music: MusicConfig,
    pub overrides: Overrides,
}

impl Loaded {
    fn read(switches: &Registry) -> Result<Self, Problems> {
        let files = [Config::FILES, ArtConfig::FILES, MusicConfig::FILES].concat();
        let overrides = Overrides::gather(switches.config.as_deref(), &switches.set, &files)?;
        let mut problems = Problems::default();
        let rules = problems.gather(Config::load(&overrides));
        let art = problems.gather(ArtConfig::load(&overrides));
        let music = problems.gather(MusicConfig::load(&overrides));
        let (Some(rules), Some(art), Some(music)) = (rules, art, music) else {
            return Err(problems);
        };
        art.draws(
            rules.all_species().map(|(_, id)| id),
            rules.all_area_kinds().map(|(_, id)| id),
        )?;
        Ok(Self {
            rules: rules.into(),
            art,
            music,
            overrides,
        })
    }
}

/// The rules', art's and music's config, with any mod and knobs that the switches name.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Content {
    loaded: Result<Rc<Loaded>, Problems>,
}

#[godot_api]
impl Content {
    /// Loads it. See `problem` before using it.
    #[func]
    fn read(switches: Gd<Switches>) -> Gd<Self> {
        Gd::from_object(Self {
            loaded: Loaded::read(&switches.bind().registry).map(Rc::new),
        })
    }

    /// Every mistake in the config, one to a line; empty if there is none.
    #[func]
    fn problem(&self) -> String {
        self.loaded
            .as_ref()
            .err()
            .map(Problems::to_string)
            .unwrap_or_default()
    }

    pub fn loaded(&self) -> Option<Rc<Loaded>> {
        self.loaded.as_ref().ok().cloned()
    }
}
