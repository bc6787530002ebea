//! Her animals are drawn far wider than the rules space them, so at ease they shuffle apart in the
//! picture. Nothing that she can hit, be hit by or pick up is ever drawn out of its place.

use coven_rules::{Activity, Creature, Level, Side};
use glam::Vec2;

use super::{Memory, Painter};

/// The most metres that an animal is drawn from its place.
const FURTHEST: f32 = 6.0;

/// Depth is foreshortened, so it takes more of it to part two figures.
const FORESHORTENED: Vec2 = Vec2::new(1.0, 0.75);

/// The room that a figure takes up on the ground.
#[derive(Clone, Copy)]
struct Footprint {
    place: Vec2,
    radius: f32,
}

impl Footprint {
    /// The way and the metres that it would have to go to be clear of `other`.
    fn overlap(self, other: Self) -> Vec2 {
        let away = (self.place - other.place) * FORESHORTENED;
        away.normalize_or_zero() * (self.radius + other.radius - away.length()).max(0.0)
    }
}

impl Painter<'_> {
    /// Moves each of her animals a frame's worth further from its neighbours, or back to its place.
    pub(super) fn make_elbow_room(&self, in_view: &[&Creature], memory: &mut Memory) {
        /// Longer frames would make a crowd shiver.
        const LONGEST_FRAME: f32 = 1.0 / 30.0;
        let footprint = |creature: &Creature| Footprint {
            place: memory.drawn_place(creature, self.blend),
            radius: memory.stride(creature).half_width,
        };
        let animals = in_view.iter().map(|creature| footprint(creature));
        let crowd: Vec<Footprint> = animals.chain(self.fixtures()).collect();
        let seconds = self.seconds.min(LONGEST_FRAME);
        for (creature, &own) in in_view.iter().zip(&crowd) {
            if let Some(stride) = memory.strides.get_mut(&creature.id.number()) {
                let squeeze = is_at_ease(creature).then(|| squeeze(own, &crowd));
                stride.aside = shuffled(stride.aside, squeeze, seconds);
            }
        }
    }

    /// The witch and the soundsystems in view, which give way to nothing.
    fn fixtures(&self) -> impl Iterator<Item = Footprint> {
        const WITCH: f32 = 3.0;
        const SOUNDSYSTEM: f32 = 4.0;
        let stones = self.night.party().soundsystems().iter();
        let in_view = stones.filter(|one| self.lens.sees_ground(one.place, FURTHEST));
        let footprint = |place, radius| Footprint { place, radius };
        let witch = footprint(self.witch.body.between_steps(self.blend), WITCH);
        in_view
            .map(move |one| footprint(one.place, SOUNDSYSTEM))
            .chain([witch])
    }
}

fn is_at_ease(creature: &Creature) -> bool {
    let is_fighting = matches!(
        creature.activity,
        Activity::Fighting | Activity::WindingUp { .. } | Activity::Striking { .. }
    );
    matches!(creature.side, Side::Leashed(_)) && creature.level != Level::Legend && !is_fighting
}

fn squeeze(own: Footprint, crowd: &[Footprint]) -> Vec2 {
    crowd.iter().map(|&other| own.overlap(other)).sum()
}

/// `aside`, some seconds later. With no `squeeze` to give way to, it hurries back to nothing.
fn shuffled(aside: Vec2, squeeze: Option<Vec2>, seconds: f32) -> Vec2 {
    const GIVING: f32 = 3.0;
    const DRIFTING_BACK: f32 = 0.6;
    const HURRYING_BACK: f32 = 4.0;
    const TOP_SPEED: f32 = 10.0;
    let velocity = match squeeze {
        Some(squeeze) => squeeze * GIVING - aside * DRIFTING_BACK,
        None => -aside * HURRYING_BACK,
    };
    (aside + velocity.clamp_length_max(TOP_SPEED) * seconds).clamp_length_max(FURTHEST)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME: f32 = 1.0 / 30.0;

    fn drawn(places: &[Vec2], asides: &[Vec2]) -> Vec<Footprint> {
        let footprint = |(&place, &aside)| Footprint {
            place: place + aside,
            radius: 2.5,
        };
        places.iter().zip(asides).map(footprint).collect()
    }

    fn a_frame_later(places: &[Vec2], asides: &[Vec2]) -> Vec<Vec2> {
        let crowd = drawn(places, asides);
        let shuffle = |(&own, &aside)| shuffled(aside, Some(squeeze(own, &crowd)), FRAME);
        crowd.iter().zip(asides).map(shuffle).collect()
    }

    fn worst_overlap(crowd: &[Footprint]) -> f32 {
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
        let aside = (0..30).fold(Vec2::X * FURTHEST, |aside, _| shuffled(aside, None, FRAME));
        assert!(aside.length() < 0.3);
    }
}
