//! An enraged heart is closed to her letters, until her animals or her drop open it.

use serde::{Deserialize, Serialize};

use super::{Activity, Creature, CreatureId, Level, Side};
use crate::motion::factor_if;
use crate::{Clock, Config, Happening, Night, Timer, WitchId};

/// How a creature takes her letters.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Heart {
    /// How near blows have brought it to opening, from 0 to 1.
    pub ajar: f32,
    /// While it runs, it is open.
    pub open: Timer,
    /// The beat of the last letter, and what that beat's letters have counted for.
    pub(crate) beat: u32,
    pub(crate) counted: f32,
    /// Whether it is a headliner that has been won. It then takes no letter, blow or leash.
    pub(crate) is_given: bool,
}

/// What one more letter counts for in this beat. `beat` is that of the last, and `counted` what its
/// letters counted for. A closed heart takes only the first.
pub(super) fn count_letter(
    (beat, counted): (&mut u32, &mut f32),
    is_closed: bool,
    clock: &Clock,
    config: &Config,
) -> f32 {
    let knobs = &config.letters;
    if std::mem::replace(beat, clock.beat_number()) != *beat {
        *counted = 1.0;
        return factor_if(is_closed, config.hearts.closed);
    }
    let room = (knobs.most_in_a_beat - *counted).max(0.0);
    let worth = knobs.later.min(room) * f32::from(!is_closed);
    *counted += worth;
    worth
}

impl Creature {
    /// Whether it is enraged, and letters count for little with it.
    pub fn is_closed(&self) -> bool {
        self.side == Side::Enraged && !self.heart.open.is_running()
    }

    /// Whether it is enraged, and letters count in full.
    pub fn is_open(&self) -> bool {
        self.side == Side::Enraged && self.heart.open.is_running()
    }
}

/// It takes `blows` toward opening, or toward staying open.
pub(crate) fn loosen(night: &mut Night, id: CreatureId, blows: f32, by: Option<WitchId>) {
    /// Rounding must never cost one more blow.
    const ENOUGH: f32 = 0.9999;
    let (config, creature) = (&night.config, &mut night.state.creatures[id]);
    if creature.side != Side::Enraged {
        return;
    }
    let needed = match creature.level {
        Level::Legend => config.headliners.blows,
        _ => config.hearts.blows,
    };
    creature.heart.ajar += blows / (needed as f32 * night.odds.blows);
    if creature.heart.ajar >= ENOUGH {
        open(night, id, night.config.hearts.open_bars, by);
    }
}

/// Opens an enraged heart for at least `bars`.
pub(crate) fn open(night: &mut Night, id: CreatureId, bars: f32, by: Option<WitchId>) {
    let lasts = night.clock().timer_of(bars).left();
    let creature = &mut night.state.creatures[id];
    if creature.side != Side::Enraged {
        return;
    }
    if creature.is_closed() {
        let animal = creature.who();
        night
            .events
            .push(Happening::Opened { animal, by }.at(creature.body.place));
    }
    creature.heart.ajar = 0.0;
    creature.heart.open = Timer::new(lasts.max(creature.heart.open.left()));
}

/// It drops whatever it was doing, for as long as `dance` runs.
pub(crate) fn set_dancing(creature: &mut Creature, dance: Timer) {
    if creature.side.is_hostile() && creature.is_fighter() {
        creature.stand_down();
        creature.activity = Activity::Dancing(dance);
    }
}
