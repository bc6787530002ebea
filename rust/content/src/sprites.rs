//! The night's sprite sets: those that were baked with the game, or else a mod's, baked here.

use std::cell::OnceCell;
use std::thread::{self, ScopedJoinHandle};

use coven_art::{ArtConfig, BakeError, SpriteSet, bake};
use coven_core::Fingerprint;

use crate::Loaded;

/// The bytes that `coven bake` wrote for the set of that name, if the game has them.
pub type BakedFiles = fn(&str) -> Option<Vec<u8>>;

#[derive(Clone)]
pub(crate) struct Baked {
    files: BakedFiles,
    /// Of the art as it now stands. They take a while, and only a mod needs them.
    keys: OnceCell<Vec<(String, Fingerprint)>>,
}

impl Baked {
    pub fn new(files: BakedFiles) -> Self {
        Self {
            files,
            keys: OnceCell::new(),
        }
    }
}

impl Loaded {
    /// The baked set, or if a mod has changed its genome, one that is baked here.
    pub fn sprite_set(&self, name: &str) -> Result<SpriteSet, BakeError> {
        self.without_baking(name)
            .unwrap_or_else(|| bake(&self.art, name))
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
                self.without_baking(name)
                    .ok_or_else(|| scope.spawn(move || bake(art, name)))
            };
            let begun: Vec<_> = names.iter().map(String::as_str).map(begin).collect();
            let finish =
                |baker: ScopedJoinHandle<_>| baker.join().expect("the baker did not panic");
            begun
                .into_iter()
                .map(|set| set.unwrap_or_else(finish))
                .collect()
        })
    }

    /// The night's set that was baked with the game, unless its genome has changed since.
    pub fn baked(&self, name: &str) -> Option<SpriteSet> {
        let set = SpriteSet::decode(&(self.baked.files)(name)?).ok()?;
        let keys = || self.baked.keys.get_or_init(|| self.art.set_keys());
        (self.is_art_shipped() || keys().contains(&(name.to_owned(), set.key()))).then_some(set)
    }

    /// `None` if it is a mod's, and must be baked. That stalls a frame, so nothing shipped ever is.
    fn without_baking(&self, name: &str) -> Option<Result<SpriteSet, BakeError>> {
        let missing = || {
            self.is_art_shipped()
                .then(|| Err(BakeError::NotBaked(name.to_owned())))
        };
        self.baked(name).map(Ok).or_else(missing)
    }

    fn is_art_shipped(&self) -> bool {
        self.overrides.only(ArtConfig::FILES).is_empty()
    }
}
