//! The config as it stood at one moment.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;
use std::thread::{self, ScopedJoinHandle};

use coven_art::{ArtConfig, BakeError, SpriteSet, bake};
use coven_causeway::CausewayConfig;
use coven_causeway::annals::{AnnalsConfig, Tables};
use coven_core::Fingerprint;
use coven_core::config::{File, Overrides, Problems};
use coven_fidchell::FidchellConfig;
use coven_music::MusicConfig;
use coven_pawn_run::PawnRunConfig;
use coven_profile::ProfileConfig;
use coven_rules::{AreaKindId, Config, SpeciesId};
use coven_view::picture::LookConfig;
use godot::classes::FileAccess;

/// Every config file of the game.
pub fn files() -> Vec<File> {
    [
        Config::FILES,
        ArtConfig::FILES,
        MusicConfig::FILES,
        LookConfig::FILES,
        ProfileConfig::FILES,
        PawnRunConfig::FILES,
        FidchellConfig::FILES,
        CausewayConfig::FILES,
        AnnalsConfig::FILES,
    ]
    .concat()
}

#[derive(Clone)]
pub struct Loaded {
    pub rules: Arc<Config>,
    pub art: Arc<ArtConfig>,
    pub music: Arc<MusicConfig>,
    pub look: Arc<LookConfig>,
    pub profile: ProfileConfig,
    pub pawn_run: PawnRunConfig,
    pub fidchell: FidchellConfig,
    pub causeway: Arc<CausewayConfig>,
    pub annals: AnnalsConfig,
    pub overrides: Overrides,
    set_keys: OnceCell<Vec<(String, Fingerprint)>>,
}

impl Loaded {
    /// Whatever is the same as in `former` is shared with it, and not read again.
    pub(super) fn new(overrides: &Overrides, former: Option<&Self>) -> Result<Self, Problems> {
        let kept = |files| former.filter(|it| it.overrides.only(files) == overrides.only(files));
        let mut problems = Problems::default();
        let rules = kept(Config::FILES).map(|it| it.rules.clone());
        let rules = rules.or_else(|| problems.gather(Config::load(overrides)).map(Arc::new));
        let art = kept(ArtConfig::FILES).map(|it| it.art.clone());
        let art = art.or_else(|| problems.gather(ArtConfig::load(overrides)).map(Arc::new));
        let music = kept(MusicConfig::FILES).map(|it| it.music.clone());
        let music = music.or_else(|| problems.gather(MusicConfig::load(overrides)).map(Arc::new));
        let look = kept(LookConfig::FILES).map(|it| it.look.clone());
        let look = look.or_else(|| problems.gather(LookConfig::load(overrides)).map(Arc::new));
        let (Some(rules), Some(art), Some(music), Some(look)) = (rules, art, music, look) else {
            return Err(problems);
        };
        problems.gather(draws(&art, &rules));
        let profile = problems.gather(ProfileConfig::load(overrides, &art.wardrobe));
        let pawn_run = problems.gather(PawnRunConfig::load(overrides));
        let fidchell = problems.gather(FidchellConfig::load(overrides));
        let (Some(profile), Some(pawn_run), Some(fidchell)) = (profile, pawn_run, fidchell) else {
            return Err(problems);
        };
        let Some(causeway) = problems.gather(CausewayConfig::load(overrides)) else {
            return Err(problems);
        };
        let Some(annals) = problems.gather(AnnalsConfig::load(overrides, &causeway)) else {
            return Err(problems);
        };
        problems.or(Self {
            causeway: Arc::new(causeway),
            annals,
            profile,
            pawn_run,
            fidchell,
            rules,
            art,
            music,
            look,
            overrides: overrides.clone(),
            set_keys: OnceCell::new(),
        })
    }

    /// The same art and music round the rules that `overrides` make, if those load and can be drawn.
    pub fn with_rules(self: &Rc<Self>, overrides: &Overrides) -> Option<Rc<Self>> {
        if self.rules.overrides() == overrides {
            return Some(self.clone());
        }
        let rules = Arc::new(Config::load(overrides).ok()?);
        draws(&self.art, &rules).ok()?;
        Some(Rc::new(Self {
            rules,
            ..Self::clone(self)
        }))
    }

    /// What Causeway's annals read.
    pub fn causeway_tables(&self) -> Tables<'_> {
        Tables {
            rules: &self.causeway,
            annals: &self.annals,
        }
    }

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

    /// The baked set, or if a mod has changed its genome, one that is baked here.
    pub fn sprite_set(&self, name: &str) -> Result<SpriteSet, BakeError> {
        self.baked(name).map_or_else(|| bake(&self.art, name), Ok)
    }

    /// The same for several sets. Those that must be baked are baked side by side.
    pub fn sprite_sets(&self, names: &[String]) -> Vec<Result<SpriteSet, BakeError>> {
        let has_threads = !cfg!(target_os = "emscripten");
        if names.len() == 1 || !has_threads {
            return names.iter().map(|name| self.sprite_set(name)).collect();
        }
        let art = &*self.art;
        thread::scope(|scope| {
            let begin = |name| {
                self.baked(name)
                    .ok_or_else(|| scope.spawn(move || bake(art, name)))
            };
            let begun: Vec<_> = names.iter().map(String::as_str).map(begin).collect();
            let finish =
                |baker: ScopedJoinHandle<_>| baker.join().expect("the baker did not panic");
            begun.into_iter().map(|set| set.or_else(finish)).collect()
        })
    }

    /// The sprite set that was baked with the game, unless its genome has changed since.
    pub fn baked(&self, name: &str) -> Option<SpriteSet> {
        let path = format!("res://assets/baked/{name}.sprites");
        let bytes = FileAccess::file_exists(&path).then(|| FileAccess::get_file_as_bytes(&path))?;
        let set = SpriteSet::decode(bytes.as_slice()).ok()?;
        let is_as_shipped = self.overrides.only(ArtConfig::FILES).is_empty();
        let keys = || self.set_keys.get_or_init(|| self.art.set_keys());
        (is_as_shipped || keys().contains(&(name.to_owned(), set.key()))).then_some(set)
    }
}

fn draws(art: &ArtConfig, rules: &Config) -> Result<(), Problems> {
    let species = rules.all_species().map(|(_, id)| id);
    art.draws(species, rules.all_area_kinds().map(|(_, id)| id))
}
