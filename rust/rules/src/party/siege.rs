//! How sieges grow: with the noise, on silence, after dawn, and for ever after the last stone.

use super::{Party, Power, Soundsystem};
use crate::creature::population;
use crate::{AreaId, Config, Happening, Level, Night, Side};

impl Night {
    /// The speakers and soundsystems that the enraged have come to, in the order of their ids.
    pub fn sieges(&self) -> impl Iterator<Item = &Soundsystem> {
        let creatures = self.stirring_creatures().iter();
        let enraged = creatures.filter(|one| one.side == Side::Enraged && one.is_standing());
        let places: Vec<_> = enraged.map(|one| one.body.place).collect();
        let within = self.config.party.siege.within;
        self.party().playing().filter(move |soundsystem| {
            places
                .iter()
                .any(|place| place.distance(soundsystem.place) < within)
        })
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

/// At each wave more marchers set out, as many as there is room for.
pub(super) fn swell(night: &mut Night) {
    let creatures = night.creatures().iter();
    let enraged = creatures.filter(|creature| creature.side == Side::Enraged);
    let room = (night.config.party.siege.most as usize).saturating_sub(enraged.count());
    let room = room.min(population::room(night));
    let sources = [
        gatecrashers(night),
        from_silence(night),
        from_the_rim(night),
    ]
    .concat();
    for area in sources.into_iter().take(room) {
        rouse(night, area);
    }
}

/// The area of each that the noise draws out: the first that is still wild, and that no witch watches.
fn gatecrashers(night: &Night) -> Vec<AreaId> {
    let (knobs, creatures) = (
        &night.config.party.siege.gatecrashers,
        &night.config.creatures,
    );
    let noise = night.party().wave.saturating_sub(knobs.from_wave) as f32 * knobs.per_wave;
    let count = (noise * night.odds.growth).ceil() as usize;
    let unseen = creatures.population.unseen_beyond + creatures.idling.range[1];
    let ahead = night
        .wild_areas()
        .find(|area| night.is_unwatched(area.stone, unseen));
    ahead.map_or_else(Vec::new, |area| vec![area.id; count])
}

/// The silenced areas that each send out one.
fn from_silence(night: &mut Night) -> Vec<AreaId> {
    let (state, rousing) = (&mut night.state, night.config.party.siege.rousing);
    let areas = state.island.outlying_areas();
    let silent = areas.filter(|&area| state.party.soundsystem_of(area).has_fallen());
    silent
        .filter(|_| state.random.population.chance(rousing))
        .collect()
}

/// Past the last stone, the area of each that comes from the outer quarter of the route.
fn from_the_rim(night: &mut Night) -> Vec<AreaId> {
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
    (0..first + more * beyond).map(rim).collect()
}

fn rouse(night: &mut Night, area: AreaId) {
    let place = population::idling_place(night, area);
    let species = population::native(night, area);
    let id = population::add(night, species, Level::Adult, area, place);
    let creature = &mut night.state.creatures[id];
    creature.side = Side::Enraged;
    night.events.push(
        Happening::Enraged {
            animal: creature.who(),
        }
        .at(place),
    );
}
