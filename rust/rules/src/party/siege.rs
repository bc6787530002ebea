//! How sieges grow: with the noise, on silence, after dawn, and for ever after the last stone.

use super::{Party, Power};
use crate::creature::population;
use crate::{AreaId, Config, Happening, Level, Night, Side};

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

/// At each wave more marchers set out: from the wild ahead, from silenced areas, and past the
/// last stone, from the rim.
pub(super) fn swell(night: &mut Night) {
    let knobs = &night.config.party.siege;
    let (wave, areas) = (night.party().wave, night.island().areas().len());
    let enraged = night
        .creatures()
        .iter()
        .filter(|creature| creature.side == Side::Enraged);
    let room = (knobs.most as usize).saturating_sub(enraged.count());

    let noise =
        wave.saturating_sub(knobs.gatecrashers.from_wave) as f32 * knobs.gatecrashers.per_wave;
    let mut sources: Vec<AreaId> = wild_ahead(night)
        .into_iter()
        .flat_map(|area| vec![area; (noise * night.odds.growth).ceil() as usize])
        .collect();
    let random = &mut night.state.random.population;
    let is_silent = |&area: &AreaId| {
        matches!(
            night.state.party.soundsystem_of(area).power,
            Power::Fallen(_)
        )
    };
    sources.extend(
        (1..areas as u16)
            .map(AreaId)
            .filter(is_silent)
            .filter(|_| random.chance(knobs.rousing)),
    );
    if let Some(beyond) = (wave as usize).checked_sub(areas) {
        let [first, more] = knobs.last_stone.map(|count| count as usize);
        let rim = |_| AreaId((areas - 1 - random.below(areas.div_ceil(4))) as u16);
        sources.extend((0..first + more * beyond).map(rim));
    }
    for area in sources.into_iter().take(room) {
        rouse(night, area);
    }
}

/// The first area along the route that is still wild, and that no witch is watching.
fn wild_ahead(night: &Night) -> Option<AreaId> {
    let unseen =
        night.config.creatures.population.unseen_beyond + night.config.creatures.idling.range[1];
    let mut wild = night
        .island()
        .areas()
        .iter()
        .filter(|area| night.party().is_wild(area.id));
    let found = wild.find(|area| {
        night
            .witches()
            .iter()
            .all(|witch| witch.body.place.distance(area.stone) >= unseen)
    });
    found.map(|area| area.id)
}

fn rouse(night: &mut Night, area: AreaId) {
    let place = population::idling_place(night, area);
    let id = population::add(
        night,
        population::native(night, area),
        Level::Adult,
        area,
        place,
    );
    let creature = &mut night.state.creatures[id];
    creature.side = Side::Enraged;
    night
        .events
        .push(Happening::Enraged(creature.who()).at(place));
}
