//! How much of a night she has been at, which is all that a coven's night earns her.

use coven_rules::{
    AreaId, Happening, Night, Presence, STEPS_PER_SECOND, Setup, Side, Witch, WitchId,
};
use serde::{Deserialize, Serialize};

use crate::{Measure, Profile};

/// What has happened while she had a seat. Being away for a moment does not give that up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Attendance {
    /// Whether the profile has counted this night among its nights.
    pub is_counted: bool,
    waves: u32,
    headliners: u32,
    /// Those in which the party went on.
    steps: u64,
    /// How many gifts each of her witches has gained.
    gifts: [u32; Setup::MOST_WITCHES],
}

/// Those of her `own` witches who have not left.
pub(crate) fn seated<'a>(night: &'a Night, own: &'a [WitchId]) -> impl Iterator<Item = &'a Witch> {
    let witches = night.witches().iter();
    witches.filter(|witch| own.contains(&witch.id) && witch.presence != Presence::Gone)
}

impl Attendance {
    /// She has been at all of a solo night, and a friend may yet join it.
    pub fn of_solo(night: &Night) -> Self {
        let mut gifts = [0; Setup::MOST_WITCHES];
        gifts[0] = night.witch(WitchId::FIRST).gifts.known.len() as u32;
        Self {
            is_counted: night.party_began().is_some(),
            waves: night.party().wave(),
            headliners: night.headliners_won() as u32,
            steps: (night.party_seconds() * f64::from(STEPS_PER_SECOND)) as u64,
            gifts,
        }
    }

    pub fn take_in(&mut self, what: Happening) {
        let count = match what {
            Happening::WaveLanded { .. } => &mut self.waves,
            Happening::HeadlinerWon { .. } => &mut self.headliners,
            Happening::BuffGained { witch, .. } => &mut self.gifts[witch.index()],
            _ => return,
        };
        *count = count.saturating_add(1);
    }

    pub fn stay(&mut self, steps: u64, night: &Night) {
        if night.party_began().is_some() && !night.party().is_over() {
            self.steps = self.steps.saturating_add(steps);
        }
    }

    pub fn waves(&self) -> u32 {
        self.waves
    }

    /// Dawn has come. It is hers if she was at `least_share` of the waves, but its heat only if she
    /// was at them all, as she would have had to be alone.
    pub fn greet_dawn(&self, profile: &mut Profile, night: &Night, least_share: f32) {
        let waves = night.config().party.waves.dawn;
        if self.waves as f32 >= waves as f32 * least_share {
            let dawns = profile.coven_record(Measure::Dawns);
            profile.raise_with_coven(Measure::Dawns, dawns.saturating_add(1));
        }
        if self.waves >= night.party().wave() {
            let heat = u8::from(night.setup().heat);
            profile.raise_with_coven(Measure::HottestDawn, u32::from(heat) + 1);
        }
    }

    /// Those that only a ranked night sets.
    pub fn set_records(&self, profile: &mut Profile) {
        let seconds = self.steps / u64::from(STEPS_PER_SECOND);
        profile.raise_with_coven(Measure::BestWave, self.waves);
        profile.raise_with_coven(Measure::LongestNight, seconds as u32);
        profile.raise_with_coven(Measure::MostHeadliners, self.headliners);
    }

    /// Her build, without the gifts that she found waiting or the residents that friends have posted.
    pub fn size_up(&self, profile: &mut Profile, night: &Night, own: &[WitchId]) {
        for witch in seated(night, own) {
            let gifts = self.gifts[witch.id.index()].min(witch.gifts.known.len() as u32);
            let stack = witch.stack.len().min(night.slots());
            profile.raise_with_coven(Measure::MostGifts, gifts);
            profile.raise_with_coven(Measure::TallestStack, stack as u32);
        }
        let is_hers = |side| matches!(side, Side::Leashed(leash) if own.contains(&leash.witch));
        let gates = night
            .gates()
            .filter(|&area| area != AreaId::HOME)
            .filter(|&area| {
                let residents = night.party().residents_of(area);
                let mut animals = residents.filter_map(|it| night.creature(it.animal));
                animals.any(|animal| is_hers(animal.side))
            });
        profile.raise_with_coven(Measure::MostGates, gates.count() as u32);
    }
}
