//! What the forest and the party must not hide in this frame.

use coven_rules::Side;
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};

use super::canvas::Stamp;
use super::config::fight::{CalmKnobs, FightKnobs, SeeThroughKnobs};
use super::curves::smoothstep;
use super::fray::Fray;
use super::scene::Scene;
use crate::roomy::Roomy;

/// The ground that a metre of height covers, at the camera's pitch.
const GROUND_PER_METRE: f32 = 1.6;

/// The lists that [`Sights`] are gathered in, whose room is kept from frame to frame.
#[derive(Default)]
pub struct Lookout {
    figures: Roomy<Vec<Vec2>, 1024>,
    enraged: Roomy<Vec<Vec2>, 1024>,
}

impl Lookout {
    pub fn sights<'a>(&'a mut self, scene: &Scene, fight: &'a FightKnobs) -> Sights<'a> {
        let ((from, to), calm) = (scene.camera.ground_in_view(), &fight.calm);
        self.figures.clear();
        self.enraged.clear();
        self.figures.extend(scene.witch_places());
        for creature in scene.night.stirring_creatures() {
            let place = creature.body.between_steps(scene.blend);
            let outside = (from - place).max(place - to).max_element();
            if outside <= 0.0 && scene.camera.risen < 1.0 {
                self.figures.push(place);
            }
            if outside < calm.gone_within + calm.back_over && creature.side == Side::Enraged {
                self.enraged.push(place);
            }
        }
        Sights {
            witches: &self.figures[..scene.witch_places().count()],
            figures: &self.figures,
            enraged: &self.enraged,
            fray: scene.fray,
            risen: scene.camera.risen,
            calm,
            see_through: &fight.see_through,
        }
    }
}

pub struct Sights<'a> {
    witches: &'a [Vec2],
    /// The witches, and each animal in the picture.
    figures: &'a [Vec2],
    /// Those in and near the picture.
    enraged: &'a [Vec2],
    fray: Fray,
    risen: f32,
    calm: &'a CalmKnobs,
    see_through: &'a SeeThroughKnobs,
}

impl Sights<'_> {
    /// From 0 in a fight to 1 well away from any. The party fades back so that a fight can be read.
    pub fn calm(&self, place: Vec2) -> f32 {
        let distances = self.enraged.iter().map(|one| one.distance_squared(place));
        let nearest = distances.fold(f32::MAX, f32::min).sqrt();
        let clear = smoothstep((nearest - self.calm.gone_within) / self.calm.back_over);
        clear.min(self.fray.leaves(place, 0.0))
    }

    /// The metres from `place` to the nearest witch or animal, or to the ground that one hides.
    pub fn clearance(&self, place: Vec2) -> f32 {
        /// From a figure's feet to the ground behind its middle.
        const BEHIND: Vec2 = Vec2::new(0.0, -2.0);
        let distances = self
            .figures
            .iter()
            .map(|&one| place.distance_squared(one + BEHIND));
        distances.fold(f32::MAX, f32::min).sqrt()
    }

    /// The opacity for a trunk at `foot`, so that witches and animals show through it.
    pub fn trunk_opacity(&self, foot: Vec3, height: f32) -> f32 {
        self.opacity_before(self.figures, foot, [self.see_through.trunk_width, height])
    }

    /// The opacity for a crown of that half width and height, which hides nobody in a fight.
    pub fn crown_opacity(&self, foot: Vec3, size: [f32; 2]) -> f32 {
        if self.fray.heat == 0.0 {
            return 1.0;
        }
        1.0.lerp(
            self.opacity_before(self.figures, foot, size).powi(2),
            self.fray.heat,
        )
    }

    /// Fades something of that half width and height for a witch behind it.
    pub fn give_way(&self, prop: &mut Stamp, size: [f32; 2]) {
        prop.fade(self.opacity_before(self.witches, prop.spot, size));
    }

    fn opacity_before(&self, figures: &[Vec2], foot: Vec3, [half_width, height]: [f32; 2]) -> f32 {
        let SeeThroughKnobs { opacity, edge, .. } = *self.see_through;
        let before = |&figure: &Vec2| {
            let behind = foot.xz() - figure;
            let outside = (behind.x.abs() - half_width)
                .max(behind.y - height * GROUND_PER_METRE)
                .max(-behind.y + edge / 2.0);
            opacity.lerp(1.0, smoothstep(outside / edge).max(self.risen))
        };
        figures.iter().map(before).fold(1.0, f32::min)
    }
}
