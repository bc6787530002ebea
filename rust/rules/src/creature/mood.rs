//! How a wild area turns on a witch who lands in it: a stare, then a hunt.

use serde::{Deserialize, Serialize};

use crate::{AreaId, Config, Happening, Night, Timer, WitchId};

/// What an area's wild young and adults make of the witches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mood {
    /// They have not noticed her.
    Calm,
    /// They stand and redden until the timer ends.
    Staring(Timer),
    /// They hunt her, and forget her if the timer ends while she is away.
    Hunting(Timer),
}

impl Mood {
    /// The mood `step` seconds later, with a witch in the area or without.
    fn after(mut self, step: f32, is_intruded: bool, config: &Config) -> Self {
        let knobs = &config.creatures.hunt;
        let has_run_out = match &mut self {
            Self::Calm => false,
            Self::Staring(left) | Self::Hunting(left) => left.run(step),
        };
        match self {
            Self::Calm if is_intruded => Self::Staring(Timer::new(knobs.stare)),
            Self::Staring(_) if is_intruded && !has_run_out => self,
            _ if is_intruded => Self::Hunting(Timer::new(knobs.forget)),
            Self::Hunting(_) if !has_run_out => self,
            _ => Self::Calm,
        }
    }
}

pub(crate) fn notice_witches(night: &mut Night) {
    let step = night.clock().world_step();
    for area in (0..night.state.party.moods.len() as u16).map(AreaId) {
        let mood = night.party().mood(area);
        let mut witches = night.witches().iter();
        let intruder = witches.find(|witch| witch.area == Some(area) && witch.is_within_reach());
        if mood == Mood::Calm && intruder.is_none() {
            continue;
        }
        let intruder = intruder.filter(|_| night.party().is_wild(area) && !night.party().is_over());
        let mood = mood.after(step, intruder.is_some(), &night.config);
        change(night, area, mood, intruder.map(|witch| witch.id));
    }
}

/// A letter ends the stare at once.
pub(super) fn provoke(night: &mut Night, area: AreaId, witch: WitchId) {
    if !night.party().is_wild(area) {
        return;
    }
    let forget = Timer::new(night.config.creatures.hunt.forget);
    change(night, area, Mood::Hunting(forget), Some(witch));
}

fn change(night: &mut Night, area: AreaId, mood: Mood, cause: Option<WitchId>) {
    let was = std::mem::replace(&mut night.state.party.moods[area.index()], mood);
    let happening = match (was, mood, cause) {
        (Mood::Calm, Mood::Staring(_), Some(witch)) => Happening::Stared { area, witch },
        (Mood::Calm | Mood::Staring(_), Mood::Hunting(_), Some(witch)) => {
            Happening::Hunted { area, witch }
        }
        _ => return,
    };
    night
        .events
        .push(happening.at(night.state.island.area(area).stone));
}
