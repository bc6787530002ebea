//! Lays the legends in their circles as a night begins, and gives each its dream.

use coven_core::Stream;

use super::{EASY_AREAS, Legend, LegendState, Onslaught};
use crate::creature::{Haunt, population};
use crate::motion::scatter;
use crate::{Activity, AreaId, Circle, CreatureId, Level, Night, SpeciesId, Timer};

/// Lays a legend and a baby in each of the island's circles.
pub(crate) fn settle(night: &mut Night) {
    let mut random = Stream::new(night.island().seed(), "legends");
    let island = night.state.island.clone();
    for (area, circle) in island
        .areas()
        .iter()
        .filter_map(|area| Some((area.id, area.circle?)))
    {
        let species = population::native(night, area);
        let body = population::add(night, species, Level::Legend, area, circle.centre);
        let dream = choose_dream(night, area, &mut random);
        enthrone(night, body, circle, LegendState::Asleep, dream);

        let range = [0.7, 0.85].map(|share| share * circle.radius);
        let place = circle.centre + scatter(&mut random, range);
        let baby = population::add(night, species, Level::Baby, area, place);
        night.state.creatures[baby].haunt = Haunt {
            centre: circle.centre,
            range,
        };
    }
}

fn choose_dream(night: &Night, area: AreaId, random: &mut Stream) -> Option<SpeciesId> {
    let ahead = night.config.legends.dream_ahead as usize;
    let near = match area.index() {
        index if index <= EASY_AREAS => 1..=EASY_AREAS,
        index => index + 1..=index + ahead,
    };
    let areas = near.filter_map(|index| night.island().areas().get(index));
    let natives = areas.map(|other| population::native(night, other.id));
    let others: Vec<_> = natives
        .filter(|&species| species != population::native(night, area))
        .collect();
    others.get(random.below(others.len())).copied()
}

/// Makes a legend of `body`.
pub(crate) fn enthrone(
    night: &mut Night,
    body: CreatureId,
    circle: Circle,
    state: LegendState,
    dream: Option<SpeciesId>,
) {
    let creature = &mut night.state.creatures[body];
    let legend = Legend {
        creature: body,
        species: creature.species,
        area: creature.home,
        circle,
        state,
        dream,
        has_given: false,
        is_met: false,
        has_headlined: false,
        station: None,
        sulk: Timer::default(),
        onslaught: Onslaught::default(),
    };
    if !legend.is_awake() {
        (creature.is_dormant, creature.activity) = (true, Activity::Sleeping);
    }
    night.state.legends.push(legend);
    night.circles.add(circle);
}
