//! Copying a night to be shown ahead of time, and hiding the corrections that follow.

use std::collections::BTreeMap;

use glam::Vec2;

use crate::{Body, CreatureId, Night, WitchId};

/// In seconds. A twentieth of a correction is left after three times this.
const FADE: f32 = 0.05;
/// In metres. What has gone further has been sent there, and is not drawn on its way.
const LONGEST: f32 = 20.0;
/// In metres: far less than a pixel.
const SHORTEST: f32 = 0.002;

/// How far each witch and animal is drawn from where it truly is, since it was first shown elsewhere.
///
/// It moves them in the night that it is given, which must not be played on until that is [undone](Self::undo).
#[derive(Clone, Debug, Default)]
pub struct Glide {
    /// Where they truly were, in the night that was last shown.
    places: Vec<(Mover, Vec2)>,
    offsets: BTreeMap<Mover, Vec2>,
    /// Those that it has moved, as they were.
    moved: Vec<(Mover, Body)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mover {
    Witch(WitchId),
    Animal(CreatureId),
}

impl Night {
    /// Becomes as `other` is, in the memory that it has. It must be a copy of that night.
    pub fn copy_from(&mut self, other: &Self) {
        self.state.copy_from(&other.state);
        self.events.clear();
    }

    fn body_of(&mut self, mover: Mover) -> Option<&mut Body> {
        match mover {
            Mover::Witch(id) => Some(&mut self.state.witches.get_mut(id.index())?.body),
            Mover::Animal(id) => {
                self.creature(id)?;
                Some(&mut self.state.creatures[id].body)
            }
        }
    }
}

impl Glide {
    /// Takes in `night`, played again up to the step that was last shown. It gives the metres by
    /// which `witch` has been corrected.
    pub fn correct(&mut self, night: &mut Night, witch: WitchId) -> f32 {
        let mut hers = 0.0;
        for &(mover, shown) in &self.places {
            let error = night
                .body_of(mover)
                .map_or(Vec2::ZERO, |body| shown - body.place);
            if mover == Mover::Witch(witch) {
                hers = error.length();
            }
            if error != Vec2::ZERO {
                *self.offsets.entry(mover).or_default() += error;
            }
        }
        hers
    }

    /// Moves everything in `night` to where it is to be drawn, `seconds` after the last showing.
    pub fn show(&mut self, night: &mut Night, seconds: f32) {
        let witches = night.witches().iter();
        let animals = night.stirring_creatures().iter();
        self.places.clear();
        self.places
            .extend(witches.map(|it| (Mover::Witch(it.id), it.body.place)));
        self.places
            .extend(animals.map(|it| (Mover::Animal(it.id), it.body.place)));
        let left = libm::expf(-seconds / FADE);
        self.offsets.retain(|&mover, offset| {
            let is_near = offset.length() < LONGEST;
            *offset *= left;
            let body = night
                .body_of(mover)
                .filter(|_| is_near && offset.length() > SHORTEST);
            let Some(body) = body else {
                return false;
            };
            self.moved.push((mover, *body));
            (body.place, body.was) = (body.place + *offset, body.was + *offset);
            true
        });
    }

    /// Puts everything in the `night` that was last shown back exactly where it was.
    pub fn undo(&mut self, night: &mut Night) {
        for (mover, truth) in self.moved.drain(..) {
            if let Some(body) = night.body_of(mover) {
                *body = truth;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use coven_core::Seed;

    use super::*;
    use crate::Config;

    #[test]
    fn a_correction_is_spread_over_150_ms_and_a_long_one_is_not() {
        let config = Config::load(&Default::default()).unwrap();
        let first = Night::new(Seed(1), config.into());
        let lag_after = |metres: f32, frames: u32| {
            let (mut glide, mut shown, mut truth) =
                (Glide::default(), first.clone(), first.clone());
            glide.show(&mut shown, 0.0);
            truth.state.witches[0].body.place.x += metres;
            let correction = glide.correct(&mut truth, WitchId::FIRST);
            assert!((correction - metres).abs() < 1e-3);
            shown.copy_from(&truth);
            for _ in 0..frames {
                glide.undo(&mut shown);
                assert_eq!(shown.witches()[0].body, truth.witches()[0].body);
                glide.show(&mut shown, 1.0 / 60.0);
            }
            (truth.witches()[0].body.place - shown.witches()[0].body.place).x
        };
        assert!((0.7..0.75).contains(&lag_after(1.0, 1)));
        assert!((0.04..0.05).contains(&lag_after(1.0, 9)));
        assert_eq!(lag_after(1.0, 30), 0.0);
        assert_eq!(lag_after(21.0, 1), 0.0);
    }
}
