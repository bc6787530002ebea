//! Single marks and whole clips as pictures, for the game's menus and HUD.

use glam::IVec2;

use super::Picture;
use crate::{Season, SpriteSet};

/// The least width and height of a portrait, so that they line up in a menu.
const LEAST_SIDE: i32 = 21;

/// The first frame of each clip of `set` that starts with `prefix`, by the rest of its name.
///
/// Each is centred on a clear square, with its neon left white for the menu to tint.
pub fn portraits<'a>(set: &'a SpriteSet, prefix: &str) -> Vec<(&'a str, Picture)> {
    let portrait = |(name, frames): (&'a str, &[_])| {
        let name = name.strip_prefix(prefix)?;
        let sprite = set.sprite(*frames.first()?, Season::Summer);
        let reach = sprite
            .pivot
            .max(sprite.size() - sprite.pivot - 1)
            .max_element();
        let mut picture = Picture::clear(IVec2::splat((reach * 2 + 1).max(LEAST_SIDE)));
        picture.paint(&sprite, picture.size() / 2, |pixel, _| pixel.ink.rgb);
        Some((name, picture))
    };
    set.clips().filter_map(portrait).collect()
}

/// Each clip of `set` that starts with `prefix` and has a size, with its frames side by side.
pub fn strips<'a>(set: &'a SpriteSet, prefix: &str) -> Vec<(&'a str, Picture)> {
    let strip = |(clip, frames): (&'a str, &[_])| {
        let name = clip.strip_prefix(prefix)?;
        let size = set.points(&format!("{clip}/size"))?.first()?.as_ivec2();
        let mut picture = Picture::clear(size * IVec2::new(frames.len() as i32, 1));
        for (&frame, index) in frames.iter().zip(0..) {
            let (sprite, corner) = (set.sprite(frame, Season::Summer), IVec2::X * size * index);
            picture.paint(&sprite, corner, |pixel, _| pixel.ink.rgb);
        }
        Some((name, picture))
    };
    set.clips().filter_map(strip).collect()
}
