//! How a wild area turns on a witch who lands in it: a stare, then a hunt.

use serde::{Deserialize, Serialize};

use crate::{AreaId, Happening, Night, Timer};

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

pub(crate) fn notice_witches(night: &mut Night) {
    let knobs = &night.config.creatures.hunt;
    let (stare, forget) = (Timer::new(knobs.stare), Timer::new(knobs.forget));
    let step = night.clock().world_step();
    for area in (0..night.state.party.moods.len() as u16).map(AreaId) {
        let mood = night.party().mood(area);
        let intruding = night
            .witches()
            .iter()
            .any(|witch| witch.area == Some(area) && witch.is_within_reach());
        if mood == Mood::Calm && !intruding {
            continue;
        }
        let intruding = intruding && night.party().is_wild(area) && !night.party().is_over();
        let mood = match mood {
            Mood::Calm if intruding => Mood::Staring(stare),
            Mood::Staring(mut left) if intruding => {
                if left.run(step) {
                    Mood::Hunting(forget)
                } else {
                    Mood::Staring(left)
                }
            }
            Mood::Hunting(_) if intruding => Mood::Hunting(forget),
            Mood::Hunting(mut left) => {
                if left.run(step) {
                    Mood::Calm
                } else {
                    Mood::Hunting(left)
                }
            }
            Mood::Calm | Mood::Staring(_) => Mood::Calm,
        };
        change(night, area, mood);
    }
}

/// A letter ends the stare at once.
pub(super) fn provoke(night: &mut Night, area: AreaId) {
    if !night.party().is_wild(area) {
        return;
    }
    change(
        night,
        area,
        Mood::Hunting(Timer::new(night.config.creatures.hunt.forget)),
    );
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
