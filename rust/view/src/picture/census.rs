//! Who is in a picture, counted from its draw lists.

use coven_rules::CreatureId;
use glam::Vec2;

use super::camera::Camera;
use super::canvas::{Canvas, Depicts, Lighting, Stamp};

/// The figures of which at least half is in a picture, and that have at least half faded in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// Animals in the colours of the hostile.
    pub hostile: usize,
    /// Animals in the colours of her side.
    pub hers: usize,
    /// The rest of the animals.
    pub harmless: usize,
    /// Guests who are dancing, and the crowd.
    pub dancers: usize,
}

impl Census {
    pub(super) fn of(canvas: &Canvas, camera: &Camera) -> Self {
        let mut census = Self::default();
        let animal = |stamp: &Stamp| match stamp.depicts {
            Depicts::Animal(id) => Some::<CreatureId>(id),
            _ => None,
        };
        let is_one_figure = |one: &Stamp, next: &Stamp| animal(one).is_some() && animal(one) == animal(next);
        for parts in canvas.stamps.chunk_by(is_one_figure) {
            let count = match (parts[0].depicts, parts[0].lighting) {
                (Depicts::Animal(_), Lighting::Foe) => &mut census.hostile,
                (Depicts::Animal(_), Lighting::Friend) => &mut census.hers,
                (Depicts::Animal(_), _) => &mut census.harmless,
                (Depicts::Dancer, _) => &mut census.dancers,
                _ => continue,
            };
            *count += usize::from(shows(parts, camera));
        }
        census
    }
}

fn shows(parts: &[Stamp], camera: &Camera) -> bool {
    let widen = |(from, to): (Vec2, Vec2), (corner, far): (Vec2, Vec2)| (from.min(corner), to.max(far));
    let (from, to) = parts.iter().map(Stamp::bounds).fold((Vec2::MAX, Vec2::MIN), widen);
    let middle = camera.on_screen(parts[0].spot) + from.midpoint(to);
    parts[0].opacity >= 0.5 && middle.abs().cmplt(camera.size / 2.0).all()
}
