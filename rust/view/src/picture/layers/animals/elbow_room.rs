//! Her animals are drawn far wider than the rules space them, so at ease they shuffle apart in the
//! picture. Nothing that she can hit, be hit by or pick up is ever drawn out of its place.

use coven_rules::{Activity, Creature, Level, Side};
use glam::Vec2;

use super::Stride;
use crate::picture::config::animals::ElbowRoomKnobs;
use crate::picture::scene::Scene;

/// Depth is foreshortened, so it takes more of it to part two figures.
const FORESHORTENED: Vec2 = Vec2::new(1.0, 0.75);

/// Longer frames would make a crowd shiver.
const LONGEST_FRAME: f32 = 1.0 / 30.0;

/// The ground that a figure takes up.
#[derive(Clone, Copy)]
struct Space {
    place: Vec2,
    radius: f32,
}

impl Space {
    /// The way and the metres that it would have to go to be clear of `other`.
    fn overlap(self, other: Self) -> Vec2 {
        let away = (self.place - other.place) * FORESHORTENED;
        away.normalize_or_zero() * (self.radius + other.radius - away.length()).max(0.0)
    }
}

/// The animals that have been drawn in this frame.
#[derive(Default)]
pub struct Crowd {
    /// Theirs, and after them those of whatever gives way to nothing.
    spaces: Vec<Space>,
    /// For each, the index of its stride, and whether it is free to shuffle.
    members: Vec<(usize, bool)>,
}

impl Crowd {
    pub fn clear(&mut self) {
        self.spaces.clear();
        self.members.clear();
    }

    pub fn add(
        &mut self,
        creature: &Creature,
        stride: usize,
        place: Vec2,
        width: f32,
        knobs: &ElbowRoomKnobs,
    ) {
        self.spaces.push(Space {
            place,
            radius: width * knobs.body_share / 2.0,
        });
        self.members.push((stride, is_at_ease(creature)));
    }

    /// Moves each a frame's worth further from its neighbours, or back to its place.
    pub(super) fn shuffle(
        &mut self,
        scene: &Scene,
        strides: &mut [(u32, Stride)],
        knobs: &ElbowRoomKnobs,
    ) {
        let stones = scene.night.party().soundsystems().iter().map(|it| it.place);
        let stones = stones.filter(|&place| scene.camera.sees_ground(place, knobs.furthest));
        self.spaces.extend(stones.map(|place| Space {
            place,
            radius: knobs.soundsystem,
        }));
        self.spaces.extend(scene.witch_places().map(|place| Space {
            place,
            radius: knobs.witch,
        }));
        let seconds = scene.seconds.min(LONGEST_FRAME);
        for (&(index, is_at_ease), &own) in self.members.iter().zip(&self.spaces) {
            let aside = &mut strides[index].1.aside;
            *aside = shuffled(
                *aside,
                is_at_ease.then(|| squeeze(own, &self.spaces)),
                seconds,
                knobs,
            );
        }
    }
}

fn is_at_ease(creature: &Creature) -> bool {
    let is_fighting = matches!(
        creature.activity,
        Activity::Fighting | Activity::WindingUp { .. } | Activity::Striking { .. }
    );
    matches!(creature.side, Side::Leashed(_)) && creature.level != Level::Legend && !is_fighting
}

fn squeeze(own: Space, crowd: &[Space]) -> Vec2 {
    crowd.iter().map(|&other| own.overlap(other)).sum()
}

/// `aside`, some seconds later. With no `squeeze` to give way to, it hurries back to nothing.
fn shuffled(aside: Vec2, squeeze: Option<Vec2>, seconds: f32, knobs: &ElbowRoomKnobs) -> Vec2 {
    let velocity = match squeeze {
        Some(squeeze) => squeeze * knobs.giving - aside * knobs.drifting_back,
        None => -aside * knobs.hurrying_back,
    };
    (aside + velocity.clamp_length_max(knobs.top_speed) * seconds).clamp_length_max(knobs.furthest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::testing::CONFIG;

    fn drawn(places: &[Vec2], asides: &[Vec2]) -> Vec<Space> {
        let space = |(&place, &aside)| Space {
            place: place + aside,
            radius: 2.5,
        };
        places.iter().zip(asides).map(space).collect()
    }

    fn a_frame_later(places: &[Vec2], asides: &[Vec2]) -> Vec<Vec2> {
        let (crowd, knobs) = (drawn(places, asides), &CONFIG.animals.elbow_room);
        let shuffle =
            |(&own, &aside)| shuffled(aside, Some(squeeze(own, &crowd)), LONGEST_FRAME, knobs);
        crowd.iter().zip(asides).map(shuffle).collect()
    }

    fn worst_overlap(crowd: &[Space]) -> f32 {
        let pairs = crowd
            .iter()
            .flat_map(|one| crowd.iter().map(|&other| one.overlap(other)));
        pairs.map(Vec2::length).fold(0.0, f32::max)
    }

    #[test]
    fn a_heap_spreads_out_and_comes_to_rest() {
        let places: Vec<Vec2> = (0..9u8)
            .map(|number| Vec2::from_angle(f32::from(number) * 2.4) * f32::from(number).sqrt())
            .collect();
        let mut asides = vec![Vec2::ZERO; places.len()];
        let before = worst_overlap(&drawn(&places, &asides));
        for _ in 0..300 {
            asides = a_frame_later(&places, &asides);
        }
        assert!(worst_overlap(&drawn(&places, &asides)) < before / 3.0);
        for (now, next) in asides.iter().zip(a_frame_later(&places, &asides)) {
            assert!(now.distance(next) < 0.01, "it shivers");
        }
    }

    #[test]
    fn a_fighter_is_back_in_its_place_within_a_second() {
        let knobs = &CONFIG.animals.elbow_room;
        let hurry = |aside, _| shuffled(aside, None, LONGEST_FRAME, knobs);
        assert!((0..30).fold(Vec2::X * knobs.furthest, hurry).length() < 0.3);
    }
}
