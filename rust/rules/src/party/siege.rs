//! How sieges grow: on silence, after dawn, and for ever after the last stone.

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

/// At each wave, silenced areas send out more marchers; and past the last stone, so does the rim.
pub(super) fn swell(night: &mut Night) {
    let config = night.config.clone();
    let knobs = &config.party.siege;
    let enraged = night
        .creatures()
        .iter()
        .filter(|creature| creature.side == Side::Enraged)
        .count();
    let mut room = (knobs.most as usize).saturating_sub(enraged);
    let areas = night.island().areas().len();
    for area in (1..areas as u16).map(AreaId) {
        let is_silent = matches!(night.party().soundsystem_of(area).power, Power::Fallen(_));
        if room > 0 && is_silent && night.state.random.population.chance(knobs.rousing) {
            rouse(night, area);
            room -= 1;
        }
    }
    if let Some(beyond) = (night.party().wave as usize).checked_sub(areas) {
        let [first, more] = knobs.last_stone.map(|count| count as usize);
        for _ in 0..room.min(first + more * beyond) {
            let rim = areas - 1 - night.state.random.population.below(areas.div_ceil(4));
            rouse(night, AreaId(rim as u16));
        }
    }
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
