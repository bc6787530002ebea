//! The files of `config/art/`.

use std::sync::Arc;

use coven_core::config::{Overrides, Problems};
use serde::Serialize;

use crate::Palette;
use crate::area::{self, Areas};
use crate::cel::Cels;
use crate::creature::{self, Anatomy, Bestiary};
use crate::livery::Liveries;
use crate::mark::{Emblems, Sigils};
use crate::model::Style;
use crate::plant::Plants;
use crate::prop::{self, AreaProps, Library, Props};
use crate::witch::{self, Poses, Wardrobe};

coven_core::config_files! {
    /// The palette, the style and every genome.
    #[derive(Clone, Debug)]
    pub struct ArtConfig {
        /// The colours that all generators share.
        pub palette: Palette = "art/palette",
        pub(crate) plants: Plants = "art/plants",
        pub(crate) areas: Areas = "art/areas",
        pub(crate) kit: Library = "art/props/kit",
        pub(crate) home: Props = "art/props/home",
        pub(crate) party: Props = "art/props/party",
        pub(crate) beach: Props = "art/props/beach",
        pub(crate) bedroom: Props = "art/props/bedroom",
        pub(crate) shelf: Props = "art/props/shelf",
        pub(crate) area_props: AreaProps = "art/props/areas",
        pub(crate) body: Library = "art/witch/body",
        pub(crate) hats: Library = "art/witch/hats",
        pub(crate) clothes: Library = "art/witch/clothes",
        pub(crate) brooms: Library = "art/witch/brooms",
        pub(crate) poses: Poses = "art/witch/poses",
        /// What the witch may wear.
        pub wardrobe: Wardrobe = "art/witch/wardrobe",
        /// How models are lit.
        pub style: Style = "art/style",
        pub(crate) anatomy: Anatomy = "art/anatomy",
        pub(crate) creatures: Bestiary = "art/creatures",
        pub(crate) liveries: Liveries = "art/liveries",
        pub(crate) sigils: Sigils = "art/sigils",
        pub(crate) emblems: Emblems = "art/emblems",
    }
    and {
        /// Those of the packs that have been [added](Self::with_cels).
        pub(crate) cels: Vec<Arc<Cels>>,
    }
}

impl ArtConfig {
    /// The shipped art config with `overrides` laid over it.
    pub fn load(overrides: &Overrides) -> Result<Self, Problems> {
        let config = Self::read_files(overrides)?;
        let mut problems = Problems::default();
        prop::check(&config, &mut problems);

        witch::check(&config, &mut problems);
        config.areas.check(&config, &mut problems);
        config.emblems.check(&mut problems);
        config.sigils.check(&config, &mut problems);
        problems.extend(config.anatomy.check(&config.creatures));
        config.check_essentials(overrides, &mut problems);
        // Only what has no loop and no unknown name can be measured.
        if problems.is_empty() {
            prop::check_sizes(&config, overrides, &mut problems);
            witch::check_sizes(&config, overrides, &mut problems);
            creature::check_sizes(&config, overrides, &mut problems);
            area::check_sizes(&config, overrides, &mut problems);
        }
        problems.or(config)
    }

    /// The same, with the sets of some packs among its own.
    #[must_use]
    pub fn with_cels(mut self, cels: impl IntoIterator<Item = Arc<Cels>>) -> Self {
        self.cels.extend(cels);
        self
    }

    /// What every set depends on, beside its own genome.
    pub(crate) fn look(&self) -> impl Serialize {
        (&self.palette, &self.style)
    }
}
