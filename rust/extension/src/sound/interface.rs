//! The `InterfaceSounds` class: the sounds of menus and board games.

use std::sync::Arc;

use coven_music::{MusicConfig, Rendering};
use godot::prelude::*;

use super::clip::Clip;
use crate::content::Content;

/// The `interface` table of `cues.json`, and the `sounds` of each pack that has been loaded.
#[derive(GodotClass)]
#[class(no_init)]
pub struct InterfaceSounds {
    music: Arc<MusicConfig>,
}

#[godot_api]
impl InterfaceSounds {
    /// Null if the content has a problem.
    #[func]
    fn of(content: Gd<Content>) -> Option<Gd<Self>> {
        let music = content.bind().loaded()?.music_so_far();
        Some(Gd::from_object(Self { music }))
    }

    /// Null if no sound has that name.
    #[func]
    fn render(&self, name: String) -> Option<Gd<Clip>> {
        Rendering::interface(&self.music, &name, Clip::RATE).map(Clip::once)
    }

    /// The factor by which to play it.
    #[func]
    fn volume(&self, name: String) -> f32 {
        self.music.interface_volume(&name).unwrap_or_default()
    }
}
