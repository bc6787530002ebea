//! The two ways to a legend's buff: the animal that it dreams of, or a relic.

use super::{LegendState, RelicId, RelicPlace, waking};
use crate::gifts::grant_buff;
use crate::{CreatureId, GainedBuff, Happening, Legend, Night, SpeciesId, WitchId};

impl Legend {
    /// Whether setting down the sigil of one of `species` in its circle would finish its quest.
    pub fn is_dreaming_of(&self, species: SpeciesId) -> bool {
        self.dream == Some(species) && !self.is_awake()
    }

    /// Whether a relic in its circle would make it happy.
    pub fn would_take_a_relic(&self) -> bool {
        matches!(
            self.state,
            LegendState::Asleep | LegendState::Restless(_) | LegendState::Angry
        )
    }
}

/// She has set down `animal`'s sigil, perhaps in the circle of a legend that dreams of it.
pub(crate) fn fulfil_dream(night: &mut Night, witch: WitchId, animal: CreatureId) {
    let species = night.state.creatures[animal].species;
    let Some(index) =
        circle_of(night, witch).filter(|&index| night.legends()[index].is_dreaming_of(species))
    else {
        return;
    };
    let dreamer = &night.state.creatures[night.legends()[index].creature];
    night.events.push(
        Happening::QuestDone {
            legend: dreamer.who(),
            by: witch,
        }
        .at(dreamer.body.place),
    );
    give_buff(night, index, night.config.legends.quest_strength);
}

/// She sets down a relic in a circle.
pub(crate) fn give_relic(night: &mut Night, witch: WitchId, relic: RelicId) {
    if let Some(index) = circle_of(night, witch) {
        night.state.relics[relic.index()].place = RelicPlace::Given(night.witch(witch).body.place);
        waking::change_state(night, index, LegendState::Happy);
        give_buff(night, index, 1.0);
    }
}

fn circle_of(night: &Night, witch: WitchId) -> Option<usize> {
    let here = night.witch(witch).body.place;
    night
        .legends()
        .iter()
        .position(|legend| legend.circle.holds(here))
}

/// A legend gives its buff once, to the whole roster.
fn give_buff(night: &mut Night, index: usize, strength: f32) {
    let legend = &mut night.state.legends[index];
    legend.dream = None;
    let has_given = std::mem::replace(&mut legend.has_given, true);
    if let Some(buff) = night.config.buff_of(legend.species).filter(|_| !has_given) {
        for witch in night.witch_ids() {
            grant_buff(night, witch, GainedBuff { buff, strength });
        }
    }
}
