//! How a wild area turns on a witch who lands in it: a stare, then a hunt.

use serde::{Deserialize, Serialize};

use crate::{AreaId, Config, Happening, Night, Timer};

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
        let is_intruded = night
            .witches()
            .iter()
            .any(|witch| witch.area == Some(area) && witch.is_within_reach());
        if mood == Mood::Calm && !is_intruded {
            continue;
        }
        let is_intruded = is_intruded && night.party().is_wild(area) && !night.party().is_over();
        change(night, area, mood.after(step, is_intruded, &night.config));
    }
}

/// A letter ends the stare at once.
pub(super) fn provoke(night: &mut Night, area: AreaId) {
    if !night.party().is_wild(area) {
        return;
    }
    let forget = Timer::new(night.config.creatures.hunt.forget);
    change(night, area, Mood::Hunting(forget));
}

fn change(night: &mut Night, area: AreaId, mood: Mood) {
    let was = std::mem::replace(&mut night.state.party.moods[area.index()], mood);
    let happening = match (was, mood) {
        (Mood::Calm, Mood::Staring(_)) => Happening::Stared(area),
        (Mood::Calm | Mood::Staring(_), Mood::Hunting(_)) => Happening::Hunted(area),
        _ => return,
    };
    night
        .events
        .push(happening.at(night.state.island.area(area).stone));
}
