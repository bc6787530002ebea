//! The rules keep footprints apart, but a tall body still hides whoever stands behind it. So
//! figures shuffle apart in the picture. One that she can hit or be hit by stays on its footprint.

use glam::Vec2;

use crate::picture::camera::SIN_PITCH;
use crate::picture::config::animals::ElbowRoomKnobs;
use crate::roomy::Roomy;

/// Enough for a push to pass through a heap. What is left over is pushed again on the next frame.
const ROUNDS: usize = 4;

/// The ellipse that a figure takes up. All is in metres across and down the picture.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    /// If it were drawn where the rules have it.
    pub middle: Vec2,
    pub radii: Vec2,
    /// How far from there it is drawn.
    pub aside: Vec2,
    /// The most metres of ground that it may be moved over.
    pub slack: f32,
    /// Whose it is, for whoever added it.
    pub owner: Option<usize>,
}

impl Space {
    pub fn fixed(middle: Vec2, radii: Vec2) -> Self {
        Self {
            middle,
            radii,
            aside: Vec2::ZERO,
            slack: 0.0,
            owner: None,
        }
    }

    /// The move that would take it clear of `other`.
    fn overlap(&self, other: &Self) -> Vec2 {
        let room = self.radii + other.radii;
        let apart = self.middle + self.aside - other.middle - other.aside;
        // Most of those that the sweep pairs up are clear above or below, and need no division.
        if apart.y.abs() >= room.y {
            return Vec2::ZERO;
        }
        let away = apart / room;
        let squared = away.length_squared();
        if squared >= 1.0 {
            return Vec2::ZERO;
        }
        away.normalize_or(Vec2::X) * (1.0 - squared.sqrt()) * room
    }

    fn shift(&mut self, by: Vec2) {
        self.aside = flattened(unflattened(self.aside + by).clamp_length_max(self.slack));
    }
}

/// A move over the ground, as it shows in the picture.
pub fn flattened(ground: Vec2) -> Vec2 {
    ground * Vec2::new(1.0, SIN_PITCH)
}

fn unflattened(picture: Vec2) -> Vec2 {
    picture / Vec2::new(1.0, SIN_PITCH)
}

/// The figures of one frame.
#[derive(Default)]
pub struct Heap(Roomy<Vec<Space>, 1024>);

impl Heap {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn add(&mut self, space: Space) {
        self.0.push(space);
    }

    /// For each owner, the move over the ground that it should be making for, `seconds` from now.
    pub fn loosen(
        &mut self,
        witches: impl Iterator<Item = Space> + Clone,
        seconds: f32,
        knobs: &ElbowRoomKnobs,
    ) -> impl Iterator<Item = (usize, Vec2)> {
        let kept = (-knobs.drifting_back * seconds).exp();
        for space in self.0.iter_mut() {
            space.shift(space.aside * (kept - 1.0));
        }
        let left = |space: &Space| space.middle.x + space.aside.x - space.radii.x;
        self.0
            .sort_unstable_by(|one, other| left(one).total_cmp(&left(other)));
        for _ in 0..ROUNDS {
            let mut rest = self.0.as_mut_slice();
            while let [one, others @ ..] = rest {
                let right = left(one) + 2.0 * one.radii.x;
                for other in others.iter_mut().take_while(|other| left(other) < right) {
                    part(one, other);
                }
                rest = others;
            }
            // They come last, so that no squeeze can push anyone back behind them.
            for mut witch in witches.clone() {
                self.0.iter_mut().for_each(|one| part(one, &mut witch));
            }
        }
        self.0
            .iter()
            .filter_map(|space| Some((space.owner?, unflattened(space.aside))))
    }
}

/// The one with more slack gives more.
fn part(one: &mut Space, other: &mut Space) {
    let (overlap, slack) = (one.overlap(other), one.slack + other.slack);
    if overlap != Vec2::ZERO && slack > 0.0 {
        one.shift(overlap * one.slack / slack);
        other.shift(-overlap * other.slack / slack);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::testing::CONFIG;

    fn heap(slack: f32) -> Heap {
        let space = |number: u8| Space {
            slack,
            owner: Some(number.into()),
            ..Space::fixed(
                Vec2::from_angle(f32::from(number) * 2.4) * f32::from(number).sqrt(),
                Vec2::splat(2.0),
            )
        };
        let mut heap = Heap::default();
        heap.0.extend((0..9).map(space));
        heap
    }

    fn a_frame_later(heap: &mut Heap) -> Vec<Vec2> {
        let mut moves: Vec<_> = heap
            .loosen(std::iter::empty(), 1.0 / 60.0, &CONFIG.animals.elbow_room)
            .collect();
        moves.sort_by_key(|&(owner, _)| owner);
        moves.into_iter().map(|(_, aside)| aside).collect()
    }

    #[test]
    fn a_heap_spreads_out_and_comes_to_rest() {
        let mut heap = heap(9.0);
        let settled = (0..600).map(|_| a_frame_later(&mut heap)).last().unwrap();
        for (index, one) in heap.0.iter().enumerate() {
            assert!(
                heap.0[..index]
                    .iter()
                    .all(|other| one.overlap(other).length() < 0.2)
            );
        }
        for (now, next) in settled.iter().zip(a_frame_later(&mut heap)) {
            assert!(now.distance(next) < 0.01, "it shivers");
        }
    }

    #[test]
    fn nobody_is_moved_further_than_its_slack() {
        let mut heap = heap(1.0);
        let moves = (0..60).map(|_| a_frame_later(&mut heap)).last().unwrap();
        let furthest = moves.into_iter().map(Vec2::length).fold(0.0, f32::max);
        assert!((0.99..1.001).contains(&furthest), "{furthest}");
    }
}
