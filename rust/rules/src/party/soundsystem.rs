//! Speakers and soundsystems: what the enraged come to shut down.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::motion::{nearest, nearest_within};
use crate::{
    AreaId, Circle, Config, Creature, Happening, Island, Night, Side, Strike, Who, WitchId,
};

/// A speaker or soundsystem, by its position in [`Party::soundsystems`](super::Party::soundsystems).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SoundsystemId(pub(crate) u16);

impl SoundsystemId {
    /// Its position. Home's speakers come first, in the order that they boot.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Whether a soundsystem plays. Times are seconds into the night.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Power {
    /// Still a stone.
    Dormant,
    /// Playing since the given time.
    Playing(f64),
    /// Rubble since the given time, until a drop relights it.
    Fallen(f64),
}

/// One of home's speakers, or an area's soundsystem.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Soundsystem {
    /// Its id.
    pub id: SoundsystemId,
    /// Where it stands.
    pub place: Vec2,
    /// The area that it plays to.
    pub area: AreaId,
    /// Whether it plays.
    pub power: Power,
    /// The share of its health that is left.
    pub health: f32,
    /// The second at which it began to play, which a fall does not forget.
    pub(crate) started: Option<f64>,
    pub(crate) is_besieged: bool,
    /// Whether it has sent a resident home for the finale.
    pub(crate) has_sent: bool,
    pub(crate) full_health: f32,
    pub(crate) radius: f32,
}

impl Soundsystem {
    /// Whether it is playing.
    pub fn is_playing(&self) -> bool {
        matches!(self.power, Power::Playing(_))
    }

    /// Whether it is rubble.
    pub fn has_fallen(&self) -> bool {
        matches!(self.power, Power::Fallen(_))
    }

    /// It regains `share` of its health, unless it has fallen.
    pub(crate) fn mend(&mut self, share: f32) {
        if self.is_playing() {
            self.health = (self.health + share).min(1.0);
        }
    }
}

pub(super) fn dormant(island: &Island, config: &Config) -> Vec<Soundsystem> {
    let count = config.island.home.speakers;
    // Half a gap round, so that none stands in front of the treehouse.
    let speaker_place = |index| island.on_speaker_ring((index as f32 + 0.5) / count as f32);
    let speakers =
        (0..count).map(|index| (speaker_place(index), AreaId::HOME, &config.party.speaker));
    let others = island.areas()[1..]
        .iter()
        .map(|area| (area.stone, area.id, &config.party.soundsystem));
    let numbered = speakers.chain(others).zip(0..);
    numbered
        .map(|((place, area, sturdiness), index)| Soundsystem {
            id: SoundsystemId(index),
            place,
            area,
            power: Power::Dormant,
            health: 1.0,
            started: None,
            is_besieged: false,
            has_sent: false,
            full_health: sturdiness.health,
            radius: sturdiness.radius,
        })
        .collect()
}

pub(super) fn power_up(night: &mut Night, id: SoundsystemId) {
    let soundsystem = &mut night.state.party.soundsystems[id.index()];
    soundsystem.power = Power::Playing(night.state.clock.seconds());
    soundsystem.started = Some(night.state.clock.seconds());
    night
        .events
        .push(Happening::PoweredUp { soundsystem: id }.at(soundsystem.place));
    night.state.party.reckon_boldness(&night.config);
}

/// Fells a soundsystem that has no health left; with home's last speaker, the party ends.
pub(crate) fn fell(night: &mut Night, id: SoundsystemId, strike: Strike) {
    let now = night.state.clock.seconds();
    let party = &mut night.state.party;
    let soundsystem = &mut party.soundsystems[id.index()];
    (soundsystem.power, soundsystem.health) = (Power::Fallen(now), 0.0);
    night.events.push(
        Happening::SoundsystemLost {
            soundsystem: id,
            strike,
        }
        .at(soundsystem.place),
    );
    party.reckon_boldness(&night.config);
    if party.speakers().iter().all(Soundsystem::has_fallen) {
        end_the_party(night);
    }

    fn end_the_party(night: &mut Night) {
        let now = night.state.clock.seconds();
        let party = &mut night.state.party;
        (party.over_at, party.pulse) = (Some(now), None);
        (party.bill, party.gig) = (None, None);
        for soundsystem in &mut party.soundsystems {
            if soundsystem.is_playing() {
                soundsystem.power = Power::Fallen(now);
            }
        }
        night.events.push(Happening::PartyOver.at(Vec2::ZERO));
    }
}

/// The most battered soundsystem near `place` regains `share` of its health.
pub(crate) fn mend_near(night: &mut Night, place: Vec2, share: f32) {
    let within = night.config.party.siege.within;
    let near = night
        .party()
        .playing()
        .filter(|system| system.place.distance(place) <= within);
    if let Some(id) = nearest(near.map(|system| (system.id, system.health))) {
        night.state.party.soundsystems[id.index()].mend(share);
    }
}

/// A drop has landed on `ring`. The rubble nearest its middle plays again.
pub(crate) fn relight(night: &mut Night, ring: Circle, by: WitchId) {
    let party = night.party();
    let rubble = party
        .soundsystems()
        .iter()
        .filter(|system| system.has_fallen() && !party.is_over());
    let distances = rubble.map(|system| (system.id, system.place.distance(ring.centre)));
    let Some(id) = nearest_within(ring.radius, distances) else {
        return;
    };
    let system = &mut night.state.party.soundsystems[id.index()];
    system.power = Power::Playing(night.state.clock.seconds());
    system.health = night.config.drop.relights;
    night.events.push(
        Happening::Relit {
            soundsystem: id,
            by,
        }
        .at(system.place),
    );
    night.state.party.reckon_boldness(&night.config);
}

impl Night {
    /// The number of the furthest area that can join the party before its wave.
    pub fn last_lit_early(&self) -> usize {
        (self.party().wave() + self.config.party.waves.lit_ahead) as usize
    }
}

/// One of the next few areas joins the party early, once it has no wild young or adults of its own.
pub(crate) fn clear_areas(night: &mut Night) {
    if night.party().is_over() || night.setup().arena.is_some() {
        return;
    }
    let furthest = night.last_lit_early();
    for index in 0..night.events.len() {
        let home = |animal: Who| night.state.creatures[animal.id].home;
        let (area, by) = match night.events[index].what {
            Happening::WonOver { animal, by, .. } => (home(animal), Some(by)),
            Happening::RanOff { animal } => (home(animal), None),
            Happening::WaveLanded { .. } if furthest < night.island().areas().len() => {
                (AreaId(furthest as u16), None)
            }
            _ => continue,
        };
        let holds_out = |creature: &Creature| {
            creature.home == area
                && creature.side == Side::Wild
                && creature.is_winnable()
                && creature.level.is_grown()
        };
        let is_near = area.index() <= furthest;
        if is_near && night.party().is_wild(area) && !night.creatures().iter().any(holds_out) {
            let Soundsystem { id, place, .. } = *night.party().soundsystem_of(area);
            night
                .events
                .push(Happening::AreaCleared { area, by }.at(place));
            power_up(night, id);
        }
    }
}
