//! A siege that never ends, of any size: the rules' stress test.

use std::sync::Arc;

use coven_core::{Seed, Stream};
use glam::Vec2;

use crate::creature::{Haunt, population};
use crate::{
    Activity, AreaId, Config, Controls, CreatureId, Happening, Level, Night, Setup, Side,
    SpeciesId, Timer, WitchId,
};

/// The ground for each creature.
const SQUARE_METRES_EACH: f32 = 16.0;

/// Young and adults of every species, mingled on a square round home and fighting by the usual
/// rules. Half are enraged, a quarter posted and a quarter happy.
#[derive(Clone, Debug)]
pub struct Crowd {
    night: Night,
    size: usize,
    species: Vec<SpeciesId>,
    random: Stream,
}

impl Crowd {
    /// The largest crowd whose square fits on the shipped island.
    pub const MOST: usize = 150_000;

    /// A crowd of `size`, or of [`Self::MOST`] if that is less, on an otherwise empty island.
    pub fn new(seed: Seed, config: Arc<Config>, size: usize) -> Self {
        let mut crowd = Self {
            size: size.min(Self::MOST),
            species: config.all_species().map(|(id, _)| id).collect(),
            random: Stream::new(seed, "crowd"),
            night: Night::deserted(seed, config, Setup::default()),
        };
        crowd.top_up();
        crowd.night.reserve_capacity();
        crowd
    }

    /// Plays one step of the night, and replaces the beaten.
    pub fn step(&mut self) {
        self.night.step(&[Controls::default()]);
        self.hurry_the_beaten();
        self.top_up();
    }

    /// The night that they fight in.
    pub fn night(&self) -> &Night {
        &self.night
    }

    /// They go in the next step. Left to run off, they would be a quarter of the crowd, and cheap.
    fn hurry_the_beaten(&mut self) {
        for event in &self.night.events {
            if let Happening::Beaten { animal: who, .. } = event.what {
                self.night.state.creatures[who.id].activity = Activity::Fleeing(Timer::default());
            }
        }
    }

    fn top_up(&mut self) {
        let width = (self.size as f32 * SQUARE_METRES_EACH).sqrt();
        while self.night.creatures().len() < self.size {
            let place = (Vec2::new(self.random.unit(), self.random.unit()) - 0.5) * width;
            let species = *self.random.pick(&self.species);
            let level = *self.random.pick(&[Level::Young, Level::Adult]);
            let id = population::add(&mut self.night, species, level, AreaId::HOME, place);
            let creature = &mut self.night.state.creatures[id];
            creature.side = side_of(id, place);
            creature.haunt = Haunt::at(place);
        }
    }
}

/// A newcomer takes the number of one that ran off, and so its side: neither side can win.
fn side_of(id: CreatureId, place: Vec2) -> Side {
    // In pairs, because odd and even numbers circle opposite ways.
    match id.number() / 2 % 4 {
        0 => Side::Happy,
        1 => Side::leashed(WitchId::FIRST, Some(place)),
        _ => Side::Enraged,
    }
}
