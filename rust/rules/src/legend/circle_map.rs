//! A coarse map of the legends' circles, which tells at a glance that a place is in none.

use glam::Vec2;

use crate::Circle;

/// Squares along each side of the map, which wraps round.
const SQUARES: usize = u64::BITS as usize;
const SQUARE: f32 = 32.0;

/// A bit for each square that a circle may touch.
#[derive(Clone, Debug)]
pub(crate) struct CircleMap([u64; SQUARES]);

impl CircleMap {
    pub fn of(circles: impl Iterator<Item = Circle>) -> Self {
        let mut footprint = Self([0; SQUARES]);
        circles.for_each(|circle| footprint.add(circle));
        footprint
    }

    pub fn add(&mut self, Circle { centre, radius }: Circle) {
        let [first, last] = [centre - radius, centre + radius].map(square);
        for row in (first[1]..=last[1]).take(SQUARES) {
            for column in (first[0]..=last[0]).take(SQUARES) {
                self.0[wrap(row)] |= 1 << wrap(column);
            }
        }
    }

    #[inline]
    pub fn may_hold(&self, place: Vec2) -> bool {
        let [column, row] = square(place).map(wrap);
        self.0[row] & 1 << column != 0
    }
}

#[inline]
fn square(place: Vec2) -> [i32; 2] {
    (place / SQUARE).as_ivec2().into()
}

#[inline]
fn wrap(square: i32) -> usize {
    square.rem_euclid(SQUARES as i32) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_all_of_a_circle_and_not_the_ground_far_from_it() {
        let (centre, radius) = (Vec2::new(-700.0, 5.0), 40.0);
        let footprint = CircleMap::of([Circle { centre, radius }].into_iter());
        for turn in 0..100 {
            let outward = Vec2::from_angle(turn as f32);
            assert!(footprint.may_hold(centre + outward * radius * turn as f32 / 100.0));
            assert!(!footprint.may_hold(centre + outward * 200.0));
        }
    }
}
