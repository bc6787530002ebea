//! The files of `config/art/`.

use coven_core::config::{Overrides, Problems};
use serde::Serialize;

use crate::Palette;
use crate::area::Areas;
use crate::mark::{Emblems, Sigils};
use crate::model::Style;
use crate::plant::Plants;

coven_core::config_files! {
    /// The palette, the style and every genome.
    #[derive(Clone, Debug)]
    pub struct ArtConfig {
        /// The colours that all generators share.
        pub palette: Palette = "art/palette",
        pub(crate) plants: Plants = "art/plants",
        pub(crate) areas: Areas = "art/areas",
        /// How models are lit.
        pub style: Style = "art/style",
        pub(crate) sigils: Sigils = "art/sigils",
        pub(crate) emblems: Emblems = "art/emblems",
    }
}

impl ArtConfig {
    /// The shipped art config with `overrides` laid over it.
    pub fn load(overrides: &Overrides) -> Result<Self, Problems> {
        let config = Self::read_files(overrides)?;
        let mut problems = Problems::default();
        config.areas.check(&config, &mut problems);
        config.emblems.check(&mut problems);
        problems.or(config)
    }

    /// What every set depends on, beside its own genome.
    pub(crate) fn look(&self) -> impl Serialize {
        (&self.palette, &self.style)
    }
}
