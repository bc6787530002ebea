//! The config as it stood at one moment.

use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;

use coven_art::ArtConfig;
use coven_core::config::{File, Overrides, Problems};
use coven_music::MusicConfig;
use coven_profile::ProfileConfig;
use coven_rules::Config;
use coven_view::picture::LookConfig;

use crate::packs::Packs;
use crate::retired;
use crate::sprites::{Baked, BakedFiles};

/// The night's content, and the way to each pack's.
#[derive(Clone)]
#[expect(missing_docs, reason = "each field is the config that its type names")]
pub struct Loaded {
    pub rules: Arc<Config>,
    pub art: Arc<ArtConfig>,
    pub music: Arc<MusicConfig>,
    pub look: Arc<LookConfig>,
    pub profile: ProfileConfig,
    pub overrides: Overrides,
    pub(crate) packs: Rc<Packs>,
    pub(crate) baked: Baked,
}

impl Loaded {
    /// Fails with every mistake in the night's content, and in each pack that `overrides` change.
    /// Whatever is the same as in `former` is shared with it, and not read again.
    pub fn new(
        overrides: &Overrides,
        former: Option<&Self>,
        baked: BakedFiles,
    ) -> Result<Self, Problems> {
        let mut reader = Reader {
            overrides,
            former,
            problems: Problems::default(),
        };
        let rules = reader.read(Config::FILES, |it| &it.rules, Config::load);
        let art = reader.read(ArtConfig::FILES, |it| &it.art, ArtConfig::load);
        let music = reader.read(MusicConfig::FILES, |it| &it.music, MusicConfig::load);
        let look = reader.read(
            LookConfig::FILES,
            |it| &it.look,
            |it| LookConfig::load(&it.clone().without(retired::LOOK)),
        );
        let mut problems = reader.problems;
        let packs = Packs::new(overrides, former.map(|it| &*it.packs));
        problems.gather(packs.check(|changes| !changes.is_empty(), music.as_deref()));
        let (Some(rules), Some(art)) = (rules, art) else {
            return Err(problems);
        };
        let profile = problems.gather(ProfileConfig::load(overrides, &art.wardrobe));
        problems.gather(draws(&art, &rules));
        let (Some(music), Some(look), Some(profile)) = (music, look, profile) else {
            return Err(problems);
        };
        problems.or(Self {
            rules,
            art,
            music,
            look,
            profile,
            overrides: overrides.clone(),
            packs: Rc::new(packs),
            baked: Baked::new(baked),
        })
    }

    /// The same art and music round the rules that `overrides` make, if those load and can be drawn.
    pub fn with_rules(self: &Rc<Self>, overrides: &Overrides) -> Option<Rc<Self>> {
        if self.rules.is_made_by(overrides) {
            return Some(self.clone());
        }
        let rules = Arc::new(Config::load(overrides).ok()?);
        draws(&self.art, &rules).ok()?;
        Some(Rc::new(Self {
            rules,
            ..Self::clone(self)
        }))
    }

    /// The config of the pack of that id, which is loaded now if it has not been.
    /// `None` if it has failed, or is no `T`.
    pub fn pack_config<T: Any + Send + Sync>(&self, id: &str) -> Option<Arc<T>> {
        self.packs
            .open(id, &self.music)
            .ok()?
            .config
            .downcast()
            .ok()
    }

    /// The music, with the sounds of each pack that has been loaded so far.
    pub fn music_so_far(&self) -> Arc<MusicConfig> {
        match &self.packs.banks()[..] {
            [] => self.music.clone(),
            banks => Arc::new(MusicConfig::clone(&self.music).with_banks(banks.to_vec())),
        }
    }

    /// For tools: the art, with the cels of every pack.
    pub fn all_art(&self) -> ArtConfig {
        self.packs.check(|_| true, Some(&self.music)).ok();
        ArtConfig::clone(&self.art).with_cels(self.packs.cels())
    }

    /// For tools: the music, with the sounds of every pack.
    pub fn all_music(&self) -> Arc<MusicConfig> {
        self.packs.check(|_| true, Some(&self.music)).ok();
        self.music_so_far()
    }
}

struct Reader<'a> {
    overrides: &'a Overrides,
    former: Option<&'a Loaded>,
    problems: Problems,
}

impl Reader<'_> {
    fn read<T>(
        &mut self,
        files: &[File],
        part: fn(&Loaded) -> &Arc<T>,
        load: fn(&Overrides) -> Result<T, Problems>,
    ) -> Option<Arc<T>> {
        let is_same = |it: &&Loaded| it.overrides.only(files) == self.overrides.only(files);
        let kept = self.former.filter(is_same).map(part).cloned();
        kept.or_else(|| self.problems.gather(load(self.overrides)).map(Arc::new))
    }
}

fn draws(art: &ArtConfig, rules: &Config) -> Result<(), Problems> {
    let species = rules.all_species().map(|(_, id)| id);
    art.draws(species, rules.all_area_kinds().map(|(_, id)| id))
}
