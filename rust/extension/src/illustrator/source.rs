//! A sprite set that cutouts are taken from.

use coven_art::{Density, Frame, Puppet, Season, Sprite, SpriteSet, Stance};

use super::cutout::{collage, enlarged, mirrored};
use crate::content::downloads;

pub struct Source {
    pub name: String,
    pub set: SpriteSet,
    /// More than 1 if it stands in for a set that has more pixels.
    pub times: i32,
}

/// The set to draw from when that one is wanted, and how many times to enlarge it.
pub fn at_hand(name: &str) -> (String, i32) {
    if !downloads::is_awaiting(name) {
        return (name.to_owned(), 1);
    }
    if name.ends_with(&Density::Far.set_name("")) {
        return (name.replacen("legend-", "likeness-", 1), 1);
    }
    let (far, _) = at_hand(&Density::Far.set_name(name));
    (far, Density::Far.scale().recip() as i32)
}

impl Source {
    pub fn sprite(&self, frame: Frame) -> Sprite {
        enlarged(self.set.sprite(frame, Season::Summer), self.times)
    }

    pub fn posed(&self, puppet: &Puppet, stance: &Stance) -> Sprite {
        let mut parts = Vec::new();
        puppet.pose(stance, |part| {
            let sprite = self.sprite(part.frame);
            let sprite = if part.mirrored {
                mirrored(&sprite)
            } else {
                sprite
            };
            parts.push((sprite, part.offset * self.times));
        });
        collage(&parts)
    }
}
