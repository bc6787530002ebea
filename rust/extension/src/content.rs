//! All the config of a run of the game, loaded once.

use std::error::Error;
use std::rc::Rc;
use std::sync::Arc;

use coven_art::ArtConfig;
use coven_core::config::{Overrides, Problems};
use coven_music::MusicConfig;
use coven_rules::{AreaKindId, Config, SpeciesId};
use godot::prelude::*;

use crate::switches::{Registry, Switches};

pub struct Loaded {
    pub rules: Arc<Config>,
    pub art: ArtConfig,
    pub music: Arc<MusicConfig>,
    pub overrides: Overrides,
}

impl Loaded {
    /// The id by which the art and the music know a species.
    pub fn species_id(&self, species: SpeciesId) -> &str {
        self.rules
            .all_species()
            .nth(species.index())
            .map_or("", |(_, id)| id)
    }

    /// The id by which the art and the music know a kind of area.
    pub fn area_id(&self, kind: AreaKindId) -> &str {
        self.rules
            .all_area_kinds()
            .nth(kind.index())
            .map_or("", |(_, id)| id)
    }

    fn read(switches: &Registry) -> Result<Self, Box<dyn Error>> {
        let files = [Config::FILES, ArtConfig::FILES, MusicConfig::FILES].concat();
        let overrides = Overrides::gather(switches.config.as_deref(), &switches.set, &files)?;
        let mut problems = Problems::default();
        let rules = problems.gather(Config::load(&overrides));
        let art = problems.gather(ArtConfig::load(&overrides));
        let music = problems.gather(MusicConfig::load(&overrides));
        let (Some(rules), Some(art), Some(music)) = (rules, art, music) else {
            return Err(problems.into());
        };
        art.draws(
            rules.all_species().map(|(_, id)| id),
            rules.all_area_kinds().map(|(_, id)| id),
        )?;
        switches.setup().check(&rules)?;
        Ok(Self {
            rules: rules.into(),
            art,
            music: music.into(),
            overrides,
        })
    }
}

/// The rules', art's and music's config, with any mod and knobs that the switches name.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Content {
    loaded: Result<Rc<Loaded>, Box<dyn Error>>,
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
            .map(ToString::to_string)
            .unwrap_or_default()
    }

    pub fn loaded(&self) -> Option<Rc<Loaded>> {
        self.loaded.as_ref().ok().cloned()
    }
}
