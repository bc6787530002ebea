//! Speakers and soundsystems: what the enraged come to shut down.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{AreaId, Config, Happening, Island, Level, Night, STEPS_PER_SECOND, Side};

/// A speaker or soundsystem, by its position in [`Party::soundsystems`](super::Party::soundsystems).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SoundsystemId(u16);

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
    /// Rubble since the given time. There is no repair.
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
    pub(crate) full_health: f32,
    pub(crate) radius: f32,
}

impl Soundsystem {
    /// Whether it is playing.
    pub fn is_playing(&self) -> bool {
        matches!(self.power, Power::Playing(_))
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
            full_health: sturdiness.health,
            radius: sturdiness.radius,
        })
        .collect()
}

pub(super) fn power_up(night: &mut Night, id: SoundsystemId) {
    let soundsystem = &mut night.state.party.soundsystems[id.index()];
    soundsystem.power = Power::Playing(night.state.clock.seconds());
    night
        .events
        .push(Happening::PoweredUp(id).at(soundsystem.place));
}

/// Fells what has no health left, and notices the end of the party and areas cleared early.
pub(crate) fn take_stock(night: &mut Night) {
    let now = night.state.clock.seconds();
    let party = &mut night.state.party;
    for soundsystem in &mut party.soundsystems {
        if soundsystem.is_playing() && soundsystem.health <= 0.0 {
            soundsystem.power = Power::Fallen(now);
            night
                .events
                .push(Happening::SoundsystemLost(soundsystem.id).at(soundsystem.place));
        }
    }
    let has_fallen = |speaker: &Soundsystem| matches!(speaker.power, Power::Fallen(_));
    if !party.is_over() && party.speakers().iter().all(has_fallen) {
        party.over_at = Some(now);
        party.pulse = None;
        for soundsystem in party
            .soundsystems
            .iter_mut()
            .filter(|soundsystem| soundsystem.is_playing())
        {
            soundsystem.power = Power::Fallen(now);
        }
        night.events.push(Happening::PartyOver.at(Vec2::ZERO));
    }
    if !party.is_over() {
        clear_areas(night);
    }
}

/// An area with none of its own wild young or adults left joins the party early.
fn clear_areas(night: &mut Night) {
    // Each area is looked at twice a second, a few in each step.
    let turns = STEPS_PER_SECOND as usize / 2;
    let first = (night.state.clock.steps() % turns as u64) as usize;
    for index in (first..night.island().areas().len()).step_by(turns) {
        let area = AreaId(index as u16);
        if night.party().is_wild(area)
            && !night.creatures().iter().any(|creature| {
                creature.home == area
                    && creature.side == Side::Wild
                    && matches!(creature.level, Level::Young | Level::Adult)
            })
        {
            let soundsystem = night.party().soundsystem_of(area);
            let (id, place) = (soundsystem.id, soundsystem.place);
            night.events.push(Happening::AreaCleared(area).at(place));
            power_up(night, id);
        }
    }
}
