//! The animals, each posed from its parts.

mod body;
mod elbow_room;
mod sigils;
mod signs;

use coven_rules::{Creature, CreatureId};
use glam::{FloatExt, Vec2};

use crate::picture::brush::Brush;
use crate::picture::config::animals::AnimalKnobs;
use crate::picture::config::fight::BarKnobs;
use crate::picture::recent::RecentEvents;
use crate::picture::scene::Scene;
use elbow_room::Crowd;
pub use sigils::{sigils, thread};

/// How a creature has been moving.
#[derive(Clone, Copy, Default)]
struct Stride {
    /// Metres so far, which place its feet.
    walked: f32,
    /// How far from its place it is drawn, to be clear of its neighbours.
    aside: Vec2,
    /// Its altitude at the step before `step`, and at that step.
    altitudes: [f32; 2],
    step: u64,
}

impl Stride {
    fn carry_on(&mut self, creature: &Creature, step: u64, seconds: f32) {
        self.walked += creature.body.velocity.length() * seconds;
        if step != self.step {
            let before = if step == self.step + 1 {
                self.altitudes[1]
            } else {
                creature.altitude
            };
            (self.altitudes, self.step) = ([before, creature.altitude], step);
        }
    }

    fn altitude(self, blend: f32) -> f32 {
        self.altitudes[0].lerp(self.altitudes[1], blend)
    }

    fn drawn_place(self, creature: &Creature, blend: f32) -> Vec2 {
        creature.body.between_steps(blend) + self.aside
    }
}

/// The animals in and near the picture.
#[derive(Default)]
pub struct Herd {
    /// In the order of their numbers.
    strides: Vec<(u32, Stride)>,
    /// Those of the frame being painted. The two lists change places, so neither is made again.
    next: Vec<(u32, Stride)>,
    crowd: Crowd,
}

impl Herd {
    pub fn paint(
        &mut self,
        scene: &Scene,
        brush: &mut Brush,
        recent: &RecentEvents,
        knobs: &AnimalKnobs,
        bars: &BarKnobs,
    ) {
        /// Sets are fetched for animals this many metres outside the picture.
        const FETCH_AHEAD: f32 = 50.0;
        let (clock, (from, to)) = (scene.night.clock(), scene.camera.ground_in_view());
        let is_near = |place: Vec2| place.clamp(from, to).distance(place) <= FETCH_AHEAD;
        self.next.clear();
        self.crowd.clear();
        for creature in scene
            .night
            .creatures()
            .iter()
            .filter(|it| is_near(it.body.place))
        {
            let mut stride = self.stride(creature.id);
            stride.carry_on(creature, clock.steps(), scene.seconds * clock.time_scale());
            if let Some(body) = body::paint(scene, brush, creature, stride, recent, knobs) {
                signs::paint(scene, brush, creature, &body, knobs, bars);
                let place = stride.drawn_place(creature, scene.blend);
                self.crowd.add(
                    creature,
                    self.next.len(),
                    place,
                    body.size.x,
                    &knobs.elbow_room,
                );
            }
            self.next.push((creature.id.number(), stride));
        }
        self.crowd.shuffle(scene, &mut self.next, &knobs.elbow_room);
        self.next.sort_unstable_by_key(|&(number, _)| number);
        std::mem::swap(&mut self.strides, &mut self.next);
    }

    /// Where it stands in the picture, which may be aside from where the rules have it.
    pub fn drawn_place(&self, creature: &Creature, blend: f32) -> Vec2 {
        self.stride(creature.id).drawn_place(creature, blend)
    }

    fn stride(&self, id: CreatureId) -> Stride {
        let index = self
            .strides
            .binary_search_by_key(&id.number(), |&(number, _)| number);
        index.map_or_else(|_| Stride::default(), |index| self.strides[index].1)
    }
}
