//! Which animal is foremost at each pixel of a picture, and what lies behind the witch.

use coven_rules::CreatureId;
use coven_view::picture::{Depicts, Picture, Stamp};
use glam::{IVec2, Vec2};

use super::figures::Figures;

/// The pixels of one figure that are in the picture.
#[derive(Clone, Copy, Default)]
pub struct Area {
    pub whole: u32,
    /// For an animal, those under another. For the witch, those over an animal.
    pub overlapped: u32,
}

impl Area {
    pub fn is_a_quarter_overlapped(self) -> bool {
        self.whole > 0 && 4 * self.overlapped >= self.whole
    }
}

#[derive(Default)]
pub struct Silhouettes {
    /// From back to front.
    animals: Vec<(CreatureId, Area)>,
    pub witch: Area,
    /// For each pixel, the index in `animals` of the foremost there.
    foremost: Vec<Option<u16>>,
}

impl Silhouettes {
    pub fn trace(&mut self, picture: &Picture, figures: &Figures) {
        let size = picture.camera().size.as_ivec2();
        self.animals.clear();
        self.witch = Area::default();
        self.foremost.clear();
        self.foremost.resize(size.element_product() as usize, None);
        let stamps = &picture.canvas().stamps;
        for stamp in stamps {
            if let Depicts::Animal(id) = stamp.depicts {
                self.lay_down(id, pixels(stamp, picture, figures));
            }
        }
        let hers = stamps
            .iter()
            .filter(|stamp| matches!(stamp.depicts, Depicts::Witch(_)));
        for pixel in hers.flat_map(|stamp| pixels(stamp, picture, figures)) {
            self.witch.whole += 1;
            self.witch.overlapped += u32::from(self.foremost[pixel].is_some());
        }
    }

    /// Those that have any pixel in the picture.
    pub fn animals(&self) -> impl Iterator<Item = (CreatureId, Area)> + Clone {
        self.animals.iter().copied().filter(|it| it.1.whole > 0)
    }

    /// The parts of one animal come one after another.
    fn lay_down(&mut self, id: CreatureId, pixels: impl Iterator<Item = usize>) {
        if self.animals.last().is_none_or(|last| last.0 != id) {
            self.animals.push((id, Area::default()));
        }
        let index = self.animals.len() - 1;
        for pixel in pixels {
            match self.foremost[pixel].replace(index as u16).map(usize::from) {
                Some(own) if own == index => continue,
                Some(behind) => self.animals[behind].1.overlapped += 1,
                None => {}
            }
            self.animals[index].1.whole += 1;
        }
    }
}

/// The picture's pixels that `stamp` inks, counted along the rows.
fn pixels(stamp: &Stamp, picture: &Picture, figures: &Figures) -> impl Iterator<Item = usize> {
    let (camera, (from, to)) = (picture.camera(), stamp.bounds());
    let size = camera.size.as_ivec2();
    let anchor = (camera.on_screen(stamp.spot) + 0.5).floor().as_ivec2() + size / 2;
    let [from, to] = [from.floor(), to.ceil()]
        .map(|corner: Vec2| (anchor + corner.as_ivec2()).clamp(IVec2::ZERO, size));
    (from.y..to.y)
        .flat_map(move |y| (from.x..to.x).map(move |x| IVec2::new(x, y)))
        .filter(move |&pixel| {
            let texel = stamp.texel_at(pixel - anchor);
            texel.is_some_and(|texel| figures.is_inked(stamp.layers, texel))
        })
        .map(move |pixel| (pixel.y * size.x + pixel.x) as usize)
}

#[cfg(test)]
mod tests {
    use coven_core::Seed;
    use coven_core::config::Overrides;
    use coven_rules::{Config, Night};

    use super::*;

    #[test]
    fn an_animal_is_hidden_only_by_those_in_front_and_never_by_its_own_parts() {
        let night = Night::new(Seed(1), Config::load(&Overrides::default()).unwrap().into());
        let ids: Vec<_> = night.creatures().iter().map(|it| it.id).collect();
        let mut silhouettes = Silhouettes {
            foremost: vec![None; 100],
            ..Silhouettes::default()
        };
        for (animal, part) in [(0, 0..30), (0, 20..40), (1, 30..70), (2, 61..90), (3, 0..0)] {
            silhouettes.lay_down(ids[animal], part);
        }
        let found = |(_, it): (_, Area)| (it.whole, it.overlapped, it.is_a_quarter_overlapped());
        assert_eq!(
            silhouettes.animals().map(found).collect::<Vec<_>>(),
            [(40, 10, true), (40, 9, false), (29, 0, false)]
        );
    }
}
