//! What wakes a legend, and what puts it back to sleep.

use super::{Legend, LegendState, Onslaught};
use crate::{Creature, Happening, Heart, Level, Night, STEP, Side, Timer};

/// Looking for kin is slow, so each legend does it this many steps apart from the next.
const STAGGER: u32 = 7;

pub(super) fn feel(night: &mut Night, index: usize) {
    let steps_per_check = (night.config.legends.kin_check / STEP).round() as u32;
    let is_checking = night
        .clock()
        .is_turn(index as u32 * STAGGER, steps_per_check);
    if let Some(state) = change_of_heart(night, index, is_checking) {
        change_state(night, index, state);
    }
}

fn change_of_heart(night: &mut Night, index: usize, is_checking: bool) -> Option<LegendState> {
    let (step, knobs) = (night.clock().world_step(), &night.config.legends);
    let has_kin = is_checking.then(|| has_kin(night, &night.legends()[index]));
    let is_over = night.party().is_over();
    let legend = &mut night.state.legends[index];
    let is_sulking = !legend.sulk.run(step);
    match &mut legend.state {
        LegendState::Asleep => (has_kin == Some(false) && !is_sulking && !is_over)
            .then_some(LegendState::Restless(Timer::new(knobs.restless))),
        LegendState::Won => None,
        _ if is_over => Some(LegendState::Asleep),
        LegendState::Angry | LegendState::Happy
            if night.state.creatures[legend.creature].is_dormant =>
        {
            legend.sulk = Timer::new(knobs.sulk);
            Some(LegendState::Asleep)
        }
        LegendState::Restless(_) | LegendState::Angry if has_kin == Some(true) => {
            Some(LegendState::Asleep)
        }
        LegendState::Restless(left) => left.run(step).then_some(LegendState::Angry),
        LegendState::Angry | LegendState::Happy | LegendState::Headlining => None,
    }
}

fn has_kin(night: &Night, legend: &Legend) -> bool {
    let is_kin = |other: &&Creature| {
        other.species == legend.species && other.level != Level::Legend && other.is_standing()
    };
    // The cheap test first: finding the area that holds a place is slow.
    let is_at_home = |kin: &Creature| {
        kin.home == legend.area && kin.haunt.centre.distance(kin.body.place) <= kin.haunt.range[1]
    };
    let kin = || night.creatures().iter().filter(is_kin);
    kin().any(is_at_home)
        || kin().any(|kin| night.island().area_at(kin.body.place) == Some(legend.area))
}

pub(super) fn change_state(night: &mut Night, index: usize, state: LegendState) {
    set_state(night, index, state);
    announce(night, index);
}

pub(super) fn set_state(night: &mut Night, index: usize, state: LegendState) {
    let legend = &mut night.state.legends[index];
    let was_awake = legend.is_awake();
    legend.state = state;
    night.state.creatures.stir(legend.creature);
    if !was_awake && !legend.is_awake() {
        return;
    }
    let body = &mut night.state.creatures[legend.creature];
    legend.onslaught = Onslaught::default();
    legend.station = legend.station.filter(|_| state == LegendState::Won);
    body.change_side(match state {
        LegendState::Happy | LegendState::Won => Side::Happy,
        LegendState::Headlining => Side::Enraged,
        LegendState::Asleep | LegendState::Restless(_) | LegendState::Angry => Side::Wild,
    });
    body.heart = Heart {
        is_given: state == LegendState::Won,
        ..Heart::default()
    };
    (body.health, body.affection, body.is_dormant) = (1.0, 0.0, !legend.is_awake());
    for witch in &mut night.state.witches {
        witch.stack.retain(|&carried| carried != legend.creature);
    }
}

pub(super) fn announce(night: &mut Night, index: usize) {
    let Legend {
        creature, state, ..
    } = night.legends()[index];
    let body = &night.state.creatures[creature];
    night.events.push(
        Happening::LegendBecame {
            legend: body.who(),
            state,
        }
        .at(body.body.place),
    );
}
