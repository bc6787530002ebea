//! Causeway's config, sprites, sounds and stored files, as the registry of packs knows them.

use std::sync::Arc;

use coven_core::config::{Overrides, Problems};
use coven_core::embed;
use coven_fidchell::FidchellConfig;
use coven_shelf_kit::{Kind, Pack};

use crate::annals::{Annals, AnnalsConfig, Tables};
use crate::{CausewayConfig, Run, SavedRun};

/// Its config is a [`WholeConfig`].
pub const PACK: Pack = Pack {
    id: "causeway",
    files: &[CausewayConfig::FILES, AnnalsConfig::FILES],
    also_reads: FidchellConfig::FILES,
    load: |overrides| Ok(Arc::new(WholeConfig::load(overrides)?)),
    cels: &[
        embed!("../../../config", "art/causeway/paintbox"),
        embed!("../../../config", "art/causeway/figure"),
        embed!("../../../config", "art/causeway/dress"),
        embed!("../../../config", "art/causeway/heroes"),
        embed!("../../../config", "art/causeway/people"),
        embed!("../../../config", "art/causeway/monsters"),
        embed!("../../../config", "art/causeway/bosses"),
        embed!("../../../config", "art/causeway/portraits"),
        embed!("../../../config", "art/causeway/tiles"),
        embed!("../../../config", "art/causeway/backdrops"),
        embed!("../../../config", "art/causeway/fixtures"),
        embed!("../../../config", "art/causeway/icons"),
        embed!("../../../config", "art/causeway/logo"),
    ],
    sounds: Some(embed!("../../../config", "music/causeway")),
    kinds: &[
        Kind::of::<Annals>(),
        Kind::of::<SavedRun>(),
        Kind::recording::<Run>(),
    ],
};

/// All of `config/causeway/`.
#[derive(Debug)]
pub struct WholeConfig {
    /// What a run reads.
    pub rules: Arc<CausewayConfig>,
    /// What only the annals read, and so no recording carries.
    pub annals: AnnalsConfig,
    pub(crate) are_annals_shipped: bool,
}

impl WholeConfig {
    /// Reads the shipped files with `overrides` laid over them, or lists every mistake in them.
    pub fn load(overrides: &Overrides) -> Result<Self, Problems> {
        let rules = Arc::new(CausewayConfig::load(overrides)?);
        Ok(Self {
            annals: AnnalsConfig::load(overrides, &rules)?,
            are_annals_shipped: overrides.only(AnnalsConfig::FILES).is_empty(),
            rules,
        })
    }

    /// Both, as the annals take them.
    pub fn tables(&self) -> Tables<'_> {
        Tables {
            rules: &self.rules,
            annals: &self.annals,
        }
    }
}
