//! The animals, each posed from its parts.

mod billing;
mod body;
mod elbow_room;
mod footprints;
mod memory;
mod sigils;
mod signs;

use coven_rules::{Creature, Level, Side};
use glam::{FloatExt, Vec2, Vec3Swizzles};

use crate::picture::brush::Brush;
use crate::picture::camera::COS_PITCH;
use crate::picture::config::animals::{AnimalKnobs, ElbowRoomKnobs};
use crate::picture::config::fight::BarKnobs;
use crate::picture::curves::smoothstep;
use crate::picture::scene::Scene;
use crate::roomy::Roomy;
use elbow_room::{Heap, Space, flattened};
use footprints::Footprints;
use memory::Memory;
pub use sigils::{sigils, thread};

/// The animals in and near the picture.
#[derive(Default)]
pub struct Herd {
    /// In the order of their numbers.
    memories: Roomy<Vec<(u32, Memory)>, 1024>,
    /// Those of the frame being painted. The two lists change places, so neither is made again.
    next: Roomy<Vec<(u32, Memory)>, 1024>,
    /// Where each of those is in the night's list.
    near: Roomy<Vec<usize>, 1024>,
    heap: Heap,
    footprints: Footprints,
}

impl Herd {
    pub fn paint(
        &mut self,
        scene: &Scene,
        brush: &mut Brush,
        knobs: &AnimalKnobs,
        bars: &BarKnobs,
    ) {
        /// Sets are fetched for animals this many metres outside the picture.
        const FETCH_AHEAD: f32 = 50.0;
        let creatures = scene.night.creatures();
        let is_near = |&it: &usize| {
            scene
                .camera
                .sees_ground(creatures[it].body.place, FETCH_AHEAD)
        };
        self.near.clear();
        self.near.extend((0..creatures.len()).filter(is_near));
        self.next.clear();
        self.heap.clear();
        for creature in self.near.iter().map(|&it| &creatures[it]) {
            let mut memory = self.memory(creature);
            memory.carry_on(creature, scene);
            if let Some(size) = memory.size {
                self.heap.add(Space {
                    owner: Some(self.next.len()),
                    ..space(scene, creature, size, &memory, &knobs.elbow_room)
                });
            }
            self.next.push((creature.id.number(), memory));
        }
        self.shuffle(scene, &knobs.elbow_room);
        self.footprints.paint(scene, brush, &knobs.footprints);
        for (creature, (_, memory)) in self
            .near
            .iter()
            .map(|&it| &creatures[it])
            .zip(self.next.iter_mut())
        {
            let body = body::paint(scene, brush, creature, memory, knobs);
            memory.size = body.as_ref().map(|it| it.size);
            if let Some(body) = body {
                memory.lift = body.spot.y - body.ground.y;
                signs::paint(scene, brush, creature, &body, memory, knobs, bars);
                self.footprints.follow(
                    scene,
                    creature,
                    body.ground.xz(),
                    memory,
                    &knobs.footprints,
                );
            }
        }
        self.next.sort_unstable_by_key(|&(number, _)| number);
        std::mem::swap(&mut self.memories, &mut self.next);
    }

    /// Where it stands in the picture, which may be aside from where the rules have it.
    pub fn drawn_place(&self, creature: &Creature, blend: f32) -> Vec2 {
        self.memory(creature).drawn_place(creature, blend)
    }

    fn memory(&self, creature: &Creature) -> Memory {
        let index = self
            .memories
            .binary_search_by_key(&creature.id.number(), |&(number, _)| number);
        index.map_or_else(|_| Memory::of(creature), |index| self.memories[index].1)
    }

    /// Moves each a frame's worth further from its neighbours, or back to its place.
    fn shuffle(&mut self, scene: &Scene, knobs: &ElbowRoomKnobs) {
        let standing_on = |place, radii: [f32; 2], sunk: f32| {
            Space::fixed(flattened(place) - Vec2::Y * (radii[1] - sunk), radii.into())
        };
        for soundsystem in scene.night.party().soundsystems() {
            if scene.camera.sees_ground(soundsystem.place, knobs.hers) {
                self.heap
                    .add(standing_on(soundsystem.place, knobs.soundsystem, 0.0));
            }
        }
        let witches = scene.witch_places().filter(|_| !scene.camera.is_aloft());
        let witches = witches.map(|place| standing_on(place, knobs.witch, knobs.before_her));
        let given = 1.0 - (-knobs.giving * scene.seconds).exp();
        for (index, goal) in self.heap.loosen(witches, scene.seconds, knobs) {
            let aside = &mut self.next[index].1.aside;
            *aside = aside.lerp(goal, given);
        }
    }
}

fn space(
    scene: &Scene,
    creature: &Creature,
    size: Vec2,
    memory: &Memory,
    knobs: &ElbowRoomKnobs,
) -> Space {
    let height = memory.lift * COS_PITCH + size.y / 2.0;
    let middle = flattened(creature.body.between_steps(scene.blend)) - Vec2::Y * height;
    // One that is won has its moment where it stood.
    let settled = smoothstep((scene.time.now - memory.won_at) / knobs.settles_in);
    let slack = match (creature.side, creature.level) {
        (Side::Wild | Side::Enraged, Level::Legend) => 0.0,
        (Side::Wild | Side::Enraged, _) => creature.radius(scene.night.config()),
        (Side::Happy, Level::Legend) => knobs.won_legend * settled,
        (Side::Happy, _) => creature
            .radius(scene.night.config())
            .lerp(knobs.happy, settled),
        (Side::Leashed(_), _) => knobs.hers,
    };
    Space {
        aside: flattened(memory.aside),
        slack,
        ..Space::fixed(middle, size * knobs.body_share / 2.0)
    }
}
