//! Who is in a picture, counted from its draw lists. Their sides are the rules'.

use coven_rules::Night;
use glam::Vec2;

use super::camera::Camera;
use super::canvas::{Canvas, Depicts, Stamp};
use crate::sides::Camp;

/// The figures of which at least half is in a picture, and that have at least half faded in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// Animals that may attack.
    pub hostile: usize,
    /// Leashed animals, and the legends that she has won.
    pub hers: usize,
    /// The rest of the animals.
    pub harmless: usize,
    /// Guests who are dancing, and the crowd.
    pub dancers: usize,
}

impl Census {
    pub(super) fn of(canvas: &Canvas, camera: &Camera, night: &Night, shown: Vec2) -> Self {
        let mut census = Self::default();
        let is_shown = |(_, middle): &(_, Vec2)| middle.abs().cmplt(shown / 2.0).all();
        for (kind, _) in figures(canvas, camera, night).filter(is_shown) {
            *match kind {
                Some(Camp::Hostile) => &mut census.hostile,
                Some(Camp::Hers) => &mut census.hers,
                Some(Camp::Harmless) => &mut census.harmless,
                None => &mut census.dancers,
            } += 1;
        }
        census
    }
}

/// Each that has faded in, with its side unless it is a dancer, and its middle in art pixels from the picture's.
pub fn figures<'a>(
    canvas: &'a Canvas,
    camera: &'a Camera,
    night: &Night,
) -> impl Iterator<Item = (Option<Camp>, Vec2)> {
    let is_one_animal = |one: &Stamp, next: &Stamp| {
        matches!(one.depicts, Depicts::Animal(_)) && one.depicts == next.depicts
    };
    canvas.stamps.chunk_by(is_one_animal).filter_map(|parts| {
        let kind = match parts[0].depicts {
            Depicts::Animal(id) => Some(Camp::of(night.creature(id)?, night.party())),
            Depicts::Dancer => None,
            _ => return None,
        };
        let widen = |(from, to): (Vec2, Vec2), (corner, far)| (from.min(corner), to.max(far));
        let (from, to) = parts
            .iter()
            .map(Stamp::bounds)
            .fold((Vec2::MAX, Vec2::MIN), widen);
        let middle = camera.on_screen(parts[0].spot) + from.midpoint(to);
        (parts[0].opacity >= 0.5).then_some((kind, middle))
    })
}
