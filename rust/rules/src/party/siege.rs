//! How sieges grow: on silence, after dawn, and for ever after the last stone.

use super::gatecrashers::enrage;
use super::{Party, Power, Soundsystem};
use crate::creature::{Search, population};
use crate::motion::factor_if;
use crate::{AreaId, Circle, Config, Level, Night, Side};

impl Night {
    /// The speakers and soundsystems that the enraged have come to, in the order of their ids.
    pub fn sieges(&self) -> impl Iterator<Item = &Soundsystem> + Clone {
        self.party().playing().filter(|system| system.is_besieged)
    }
}

/// Notes which are under siege, on each beat.
pub(crate) fn watch_sieges(night: &mut Night) {
    const LIFTED: f32 = 1.6;
    if !night.clock().is_on(1.0) {
        return;
    }
    let (state, within) = (&mut night.state, night.config.party.siege.within);
    for system in &mut state.party.soundsystems {
        // Once it is on they must be driven well off, or one at the edge would set the alarm flickering.
        let within = within * factor_if(system.is_besieged, LIFTED);
        let near = || {
            night
                .grid
                .find(Search::within(Circle::new(system.place, within)).of_side(Side::Enraged))
        };
        system.is_besieged = system.is_playing() && near().next().is_some();
    }
}

impl Party {
    /// How much harder the enraged hit, and how much less they feel, than at their weakest: 1 or more.
    pub fn boldness(&self) -> f32 {
        self.boldness
    }

    /// Each fallen soundsystem emboldens the enraged, and each one that plays tempers that.
    pub(super) fn reckon_boldness(&mut self, config: &Config) {
        /// Counted as playing beside the real ones, so that a first loss is no disaster.
        const GRACE: f32 = 6.0;
        let knobs = &config.party.siege;
        let areas = &self.soundsystems[self.speakers..];
        let started = areas
            .iter()
            .filter(|system| system.power != Power::Dormant)
            .count() as f32;
        let playing = areas.iter().filter(|system| system.is_playing()).count() as f32;
        let silence = (started - playing) / (started + GRACE);
        let lateness = self.wave.saturating_sub(config.party.waves.dawn) as f32;
        self.boldness = 1.0 + knobs.boldness * silence * silence + knobs.after_dawn * lateness;
    }
}

/// How many more can be enraged.
pub(super) fn room(night: &Night) -> usize {
    let creatures = night.creatures().iter();
    let enraged = creatures.filter(|creature| creature.side == Side::Enraged);
    let room = (night.config.party.siege.most as usize).saturating_sub(enraged.count());
    room.min(population::room(night))
}

/// At each wave more marchers set out, as many as there is room for.
pub(super) fn swell(night: &mut Night) {
    let friends = night.scaled_by_friends(night.config.coven.per_friend.growth);
    let sources = [from_silence(night, friends), from_the_rim(night, friends)].concat();
    for area in sources.into_iter().take(room(night)) {
        let (place, species) = (
            population::idling_place(night, area),
            population::native(night, area),
        );
        enrage(night, species, Level::Adult, area, place);
    }
}

/// The silenced areas that each send out one.
fn from_silence(night: &mut Night, scale: f32) -> Vec<AreaId> {
    let (state, rousing) = (&mut night.state, night.config.party.siege.rousing);
    let areas = state.island.outlying_areas();
    let silent = areas.filter(|&area| state.party.soundsystem_of(area).has_fallen());
    silent
        .filter(|_| state.random.population.chance(rousing * scale))
        .collect()
}

/// Past the last stone, the area of each that comes from the outer quarter of the route.
fn from_the_rim(night: &mut Night, scale: f32) -> Vec<AreaId> {
    let areas = night.island().areas().len();
    let Some(beyond) = (night.party().wave as usize).checked_sub(areas) else {
        return Vec::new();
    };
    let [first, more] = night
        .config
        .party
        .siege
        .last_stone
        .map(|count| count as usize);
    let random = &mut night.state.random.population;
    let rim = |_| AreaId((areas - 1 - random.below(areas.div_ceil(4))) as u16);
    let count = (first + more * beyond) as f32 * scale;
    (0..count as usize).map(rim).collect()
}
