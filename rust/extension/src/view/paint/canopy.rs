//! Where the forest gives way so that she, and the party, can be seen.

use coven_core::Seed;
use coven_rules::{AreaId, Power, Side};
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};

use super::Painter;
use crate::view::lens::smoothstep;

/// A fight clears the ground within the first of these metres, and is not felt past the second.
const FIGHT: [f32; 2] = [20.0, 26.0];

/// What the forest and the party must not hide in this frame.
pub(super) struct Sights {
    openings: Vec<Opening>,
    /// Where she is, and each animal in the picture.
    figures: Vec<Vec2>,
    /// Where the enraged are, in and near the picture.
    enraged: Vec<Vec2>,
}

impl Sights {
    /// From 0 in a fight to 1 well away from any. The party fades back so that a fight can be read.
    pub fn calm(&self, place: Vec2) -> f32 {
        let distances = self.enraged.iter().map(|one| one.distance_squared(place));
        let nearest = distances.fold(f32::MAX, f32::min).sqrt();
        smoothstep(f32::inverse_lerp(FIGHT[0], FIGHT[1], nearest))
    }
}

/// A hole in the canopy.
struct Opening {
    /// Its middle, in pixels from the picture's.
    pixel: Vec2,
    /// Its radius in metres, and how far it has opened.
    radius: f32,
    share: f32,
}

impl Painter<'_> {
    pub(super) fn sights(&self) -> Sights {
        let mut sights = Sights {
            openings: self.openings(),
            figures: vec![self.witch.body.between_steps(self.blend)],
            enraged: Vec::new(),
        };
        let (from, to) = self.lens.ground_in_view();
        for creature in self.night.stirring_creatures() {
            let place = creature.body.between_steps(self.blend);
            let outside = (from - place).max(place - to).max_element();
            if outside <= 0.0 && self.lens.risen < 1.0 {
                sights.figures.push(place);
            }
            if outside < FIGHT[1] && creature.side == Side::Enraged {
                sights.enraged.push(place);
            }
        }
        sights
    }

    /// The one round her while she is on the ground, and one over each party in view.
    fn openings(&self) -> Vec<Opening> {
        const OVER_A_PARTY: f32 = 21.0;
        const SECONDS_TO_OPEN: f32 = 2.5;
        let hers = Opening {
            pixel: Vec2::ZERO,
            radius: self.look.canopy_opening,
            share: 1.0 - self.lens.risen,
        };
        let soundsystems = self.night.party().soundsystems().iter();
        let in_view = soundsystems
            .filter(|one| one.area != AreaId::HOME && self.lens.sees_ground(one.place, 60.0));
        let parties = in_view.map(|one| Opening {
            pixel: self.lens.on_screen(self.spot(one.place) + Vec3::Y * 2.0),
            radius: OVER_A_PARTY,
            share: match one.power {
                Power::Dormant => 0.0,
                Power::Playing(since) => smoothstep(self.time_since(since) / SECONDS_TO_OPEN),
                Power::Fallen(since) => 1.0 - smoothstep(self.time_since(since) / SECONDS_TO_OPEN),
            },
        });
        parties.chain([hers]).collect()
    }

    /// How solid a crown at `pixel` is. Each has its own radius, so an opening is ragged.
    pub(super) fn canopy_over(&self, pixel: Vec2, tree: Seed, sights: &Sights) -> f32 {
        /// Each crown goes from open to closed over this many metres.
        const EDGE: f32 = 3.5;
        const SPREAD: f32 = 0.3;
        /// An opening is an ellipse, shaped as the screen is.
        const SQUASH: Vec2 = Vec2::new(1.0, 1.55);
        let own = 1.0 + SPREAD * tree.numbered(0).unit();
        let solidity = |opening: &Opening| {
            let from_middle = ((pixel - opening.pixel) * SQUASH / self.lens.scale).length();
            let radius = (opening.radius * own + EDGE) * opening.share - EDGE;
            smoothstep((from_middle - radius) / EDGE)
        };
        sights.openings.iter().map(solidity).fold(1.0, f32::min)
    }

    /// The opacity for a trunk at `foot`, so that she and the animals show through it.
    pub(super) fn trunk_opacity(&self, foot: Vec3, height: f32, sights: &Sights) -> f32 {
        const HALF_WIDTH: f32 = 2.0;
        let opacities = sights
            .figures
            .iter()
            .map(|&place| self.hides(place, foot, HALF_WIDTH, height));
        opacities.fold(1.0, f32::min)
    }

    /// The opacity for something that stands at `foot`, so that she shows through it.
    pub(super) fn hides_her(&self, foot: Vec3, half_width: f32, height: f32) -> f32 {
        self.hides(
            self.witch.body.between_steps(self.blend),
            foot,
            half_width,
            height,
        )
    }

    fn hides(&self, place: Vec2, foot: Vec3, half_width: f32, height: f32) -> f32 {
        const SEE_THROUGH: f32 = 0.38;
        const EDGE: f32 = 2.0;
        /// The ground that a metre of height covers, at the camera's pitch.
        const GROUND_PER_METRE: f32 = 1.6;
        let behind = foot.xz() - place;
        let outside = (behind.x.abs() - half_width)
            .max(behind.y - height * GROUND_PER_METRE)
            .max(-behind.y + EDGE / 2.0);
        SEE_THROUGH.lerp(1.0, smoothstep(outside / EDGE).max(self.lens.risen))
    }
}
