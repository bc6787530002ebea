//! Residents: animals posted at a soundsystem. They lend their gifts, open a gate and feed themselves.

use std::f32::consts::PI;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::creature::Haunt;
use crate::motion::nearest;
use crate::party::BEATS_PER_BAR;
use crate::{AreaId, Creature, CreatureId, Happening, Level, Night, Party, Side, SoundsystemId};

/// An animal that lives at a soundsystem, or at home.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Resident {
    /// Which.
    pub animal: CreatureId,
    /// Where it lives.
    pub area: AreaId,
    /// Where its sigil lies.
    pub post: Vec2,
    /// The speaker that it came home to guard, in the finale.
    pub guards: Option<SoundsystemId>,
}

impl Party {
    /// Every resident, in the order that they moved in.
    pub fn residents(&self) -> &[Resident] {
        &self.residents
    }

    /// Where `animal` lives, if it is one.
    pub fn resident(&self, animal: CreatureId) -> Option<&Resident> {
        self.residents
            .iter()
            .find(|resident| resident.animal == animal)
    }

    /// Those of one area.
    pub fn residents_of(&self, area: AreaId) -> impl DoubleEndedIterator<Item = &Resident> {
        self.residents
            .iter()
            .filter(move |resident| resident.area == area)
    }
}

impl Night {
    /// The area whose resident an animal would be, were it posted at `place`.
    pub fn residence_at(&self, place: Vec2) -> Option<AreaId> {
        let within = self.config.leash.residents.within;
        let mut areas = self.island().areas().iter();
        areas
            .find(|area| area.stone.distance(place) <= within)
            .map(|area| area.id)
    }
}

/// `animal` is being posted at `place`. If that is by a soundsystem, it takes a place beside it.
pub(crate) fn move_in(night: &mut Night, animal: CreatureId, place: Vec2) -> Option<Resident> {
    let area = night
        .residence_at(place)
        .filter(|_| night.state.creatures[animal].level != Level::Legend)?;
    let lodgers = || {
        night
            .party()
            .residents_of(area)
            .filter(|resident| resident.guards.is_none())
    };
    let is_full = lodgers().count() >= night.config.leash.residents.most;
    let eldest = lodgers().next().map(|resident| resident.animal);
    if let Some(eldest) = eldest.filter(|_| is_full) {
        move_out(night, eldest);
        let (centre, range) = (
            night.island().area(area).stone,
            night.config.creatures.idling.range,
        );
        let dancer = &mut night.state.creatures[eldest];
        dancer.change_side(Side::Happy);
        dancer.haunt = Haunt { centre, range };
    }
    let (post, guards) = (free_place(night, area, place), None);
    Some(*night.state.party.residents.push_mut(Resident {
        animal,
        area,
        post,
        guards,
    }))
}

/// The nearest to `near` of the places in front of a soundsystem, which lie in a half circle.
fn free_place(night: &Night, area: AreaId, near: Vec2) -> Vec2 {
    let (knobs, stone) = (
        &night.config.leash.residents,
        night.island().area(area).stone,
    );
    let angle = |index| PI * index as f32 / (knobs.most.max(2) - 1) as f32;
    let places =
        (0..knobs.most).map(|index| stone + Vec2::from_angle(angle(index)) * knobs.stand_off);
    let is_free = |place: &Vec2| {
        night
            .party()
            .residents_of(area)
            .all(|other| other.post != *place)
    };
    nearest(
        places
            .filter(is_free)
            .map(|place| (place, place.distance(near))),
    )
    .unwrap_or(near)
}

pub(crate) fn move_out(night: &mut Night, animal: CreatureId) {
    night
        .state
        .party
        .residents
        .retain(|resident| resident.animal != animal);
}

/// Each takes its turn to find a berry, on a bar line.
pub(crate) fn feed_residents(night: &mut Night) {
    if !night.clock().is_on(BEATS_PER_BAR) || night.party().is_over() {
        return;
    }
    let (state, config) = (&mut night.state, &night.config);
    let bar = (state.clock.beat() / BEATS_PER_BAR) as u32;
    for resident in &state.party.residents {
        let is_mealtime =
            (bar + resident.animal.number()).is_multiple_of(config.leash.residents.meal_bars);
        let is_ready = |animal: &Creature| {
            is_mealtime && animal.is_hungry(config) && !animal.in_combat.is_running()
        };
        let mut bushes = state.island.bushes_of(resident.area);
        if state.creatures.get(resident.animal).is_some_and(is_ready)
            && let Some(bush) = bushes.find(|&bush| state.berries.is_ripe(bush))
        {
            state.berries.pick(bush, &state.island);
            state.creatures.stir(resident.animal);
            let animal = &mut state.creatures[resident.animal];
            animal.eat(config);
            night.events.push(
                Happening::Ate {
                    animal: animal.who(),
                }
                .at(animal.body.place),
            );
        }
    }
}
