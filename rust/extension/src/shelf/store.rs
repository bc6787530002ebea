//! The `ShelfStore` class, from which each game opens what it keeps of the player.

use std::any::Any;
use std::sync::Arc;

use coven_core::Day;
use coven_shelf_kit::{Disk, Pack};
use coven_storage::Stored;
use godot::obj::Bounds;
use godot::obj::bounds::DeclUser;
use godot::prelude::*;

use crate::content::Content;
use crate::storage;

/// The player's progress in the shelf's games. Each game's is read when it is first asked for.
#[derive(GodotClass)]
#[class(no_init)]
pub struct ShelfStore {
    context: Context,
    opened: Vec<Gd<RefCounted>>,
}

/// All that a game's classes are given of the world outside.
#[derive(Clone)]
pub struct Context {
    pub disk: Files,
    content: Gd<Content>,
    clock: Callable,
}

/// `None` keeps nothing.
pub type Files = Option<PlayersFiles>;

#[derive(Clone, Copy)]
pub struct PlayersFiles;

#[godot_api]
impl ShelfStore {
    /// Her own. `clock` gives the seconds since 1970 began, by which the dailies turn.
    #[func]
    fn open(content: Gd<Content>, clock: Callable) -> Gd<Self> {
        Self::on(Some(PlayersFiles), content, clock)
    }

    /// A new player's, which is never stored.
    #[func]
    fn scratch(content: Gd<Content>, clock: Callable) -> Gd<Self> {
        Self::on(None, content, clock)
    }
}

impl ShelfStore {
    /// The store's one `T`, which `open` makes if there is none yet.
    pub fn shared<T>(&mut self, open: impl FnOnce(Context) -> T) -> Gd<T>
    where
        T: Inherits<RefCounted> + Bounds<Declarer = DeclUser>,
    {
        let known = self.opened.iter().find_map(|it| it.clone().try_cast().ok());
        known.unwrap_or_else(|| {
            let new = Gd::from_object(open(self.context.clone()));
            self.opened.push(new.clone().upcast());
            new
        })
    }

    fn on(disk: Files, content: Gd<Content>, clock: Callable) -> Gd<Self> {
        Gd::from_object(Self {
            context: Context {
                disk,
                content,
                clock,
            },
            opened: Vec::new(),
        })
    }
}

impl Context {
    /// A pack's config as it now stands.
    pub fn config<T: Any + Send + Sync>(&self, pack: &Pack) -> Arc<T> {
        let config = self
            .content
            .bind()
            .loaded()
            .and_then(|it| it.pack_config(pack.id));
        config.expect("a game is opened only once its pack is ready")
    }

    pub fn today(&self) -> Day {
        Day::at(self.clock.callv(&VarArray::new()).to::<f64>() as u64)
    }
}

impl Disk for PlayersFiles {
    fn load<T: Stored>(&self, name: &str, accept: impl Fn(T) -> Result<T, String>) -> Option<T> {
        storage::load_with(name, accept)
    }

    fn save<T: Stored + Send + 'static>(&self, name: &str, value: T) {
        storage::save_later(name, move || value);
    }

    fn remove<T: Stored + 'static>(&self, name: &str) {
        storage::remove::<T>(name);
    }
}
