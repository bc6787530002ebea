//! Legends: giants asleep in stone circles, and what wakes them or wins them.
//!
//! A legend's body is an ordinary [`Creature`], which is moved from here and takes no turn of its own.

mod attack;
mod gifts;
mod relic;

use coven_core::Stream;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::creature::{Haunt, population};
use crate::motion::{direction, scatter};
use crate::{
    Activity, AreaId, Circle, Config, Creature, CreatureId, Flight, Happening, Level, Night, STEP,
    Side, SpeciesId, Timer,
};
pub(crate) use gifts::{fulfil_dream, give_relic};
pub use relic::{Relic, RelicId, RelicPlace};
pub(crate) use relic::{bury_relic, bury_relics, drop_relics};

/// The first legend lies in one of this many areas, and dreams of another of them.
pub(crate) const EASY_AREAS: usize = 3;

/// One legend.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Legend {
    /// Its body, which is never removed.
    pub creature: CreatureId,
    /// Its species.
    pub species: SpeciesId,
    /// The area that it belongs to.
    pub area: AreaId,
    /// Its ring of stones.
    pub circle: Circle,
    /// How it feels.
    pub state: LegendState,
    /// The species that it dreams of, until she brings one.
    pub dream: Option<SpeciesId>,
    /// Whether it has given its buff.
    pub has_given: bool,
    /// While it runs, a defeat keeps it asleep, kin or no kin.
    sulk: Timer,
    onslaught: attack::Onslaught,
}

/// How a legend feels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum LegendState {
    /// Its circle is calm.
    Asleep,
    /// It has no kin left in its area, and wakes angry when the timer ends.
    Restless(Timer),
    /// It attacks her and her animals, or with her out of reach, the nearest soundsystem.
    Angry,
    /// It has a relic, and attacks the enraged.
    Happy,
}

impl Legend {
    /// Whether its circle slows the world and keeps out the enraged.
    pub fn is_calm(&self) -> bool {
        self.state == LegendState::Asleep
    }

    pub(crate) fn is_awake(&self) -> bool {
        matches!(self.state, LegendState::Angry | LegendState::Happy)
    }
}

impl Circle {
    pub(crate) fn for_legend(species: SpeciesId, centre: Vec2, config: &Config) -> Self {
        let knobs = &config.legends.circle;
        let radius = config.stats(species, Level::Legend).radius + knobs.margin;
        Self {
            centre,
            radius: radius.clamp(knobs.radius[0], knobs.radius[1]),
        }
    }
}

impl Night {
    /// Every legend.
    pub fn legends(&self) -> &[Legend] {
        &self.state.legends
    }

    /// The legend whose circle holds `place`.
    pub fn legend_at(&self, place: Vec2) -> Option<&Legend> {
        self.legends()
            .iter()
            .find(|legend| legend.circle.holds(place))
    }

    /// Whether a witch stands in a calm circle, which slows the world.
    pub(crate) fn is_becalmed(&self) -> bool {
        let mut on_the_ground = self
            .witches()
            .iter()
            .filter(|witch| witch.flight == Flight::Ground);
        on_the_ground.any(|witch| {
            self.legend_at(witch.body.place)
                .is_some_and(Legend::is_calm)
        })
    }
}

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
        sulk: Timer::default(),
        onslaught: attack::Onslaught::default(),
    };
    if !legend.is_awake() {
        (creature.is_dormant, creature.activity) = (true, Activity::Sleeping);
    }
    night.state.legends.push(legend);
}

pub(crate) fn act(night: &mut Night) {
    let steps_per_check = (night.config.legends.kin_check / STEP).round() as u32;
    for index in 0..night.legends().len() {
        let is_checking = night.clock().is_turn(index as u32 * 7, steps_per_check);
        if let Some(state) = change_of_heart(night, index, is_checking) {
            turn(night, index, state);
        }
        let legend = &night.legends()[index];
        let body = &night.state.creatures[legend.creature];
        if body.activity != Activity::Sleeping {
            let velocity = if body.is_dormant {
                walk_home(night, index)
            } else {
                attack::carry_on(night, index)
            };
            move_body(night, index, velocity);
        }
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
        LegendState::Angry | LegendState::Happy => None,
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

fn turn(night: &mut Night, index: usize, state: LegendState) {
    let legend = &mut night.state.legends[index];
    let was_awake = legend.is_awake();
    legend.state = state;
    night.state.creatures.stir(legend.creature);
    let body = &mut night.state.creatures[legend.creature];
    if was_awake || legend.is_awake() {
        legend.onslaught = attack::Onslaught::default();
        body.change_side(if state == LegendState::Happy {
            Side::Happy
        } else {
            Side::Wild
        });
        (body.health, body.affection, body.is_dormant) = (1.0, 0.0, !legend.is_awake());
        for witch in &mut night.state.witches {
            witch.stack.retain(|&carried| carried != legend.creature);
        }
    }
    night
        .events
        .push(Happening::LegendBecame(body.who(), state).at(body.body.place));
}

/// Its velocity back to the middle of its circle, where a dormant one lies down.
fn walk_home(night: &mut Night, index: usize) -> Vec2 {
    const THERE: f32 = 0.5;
    let legend = &night.state.legends[index];
    let body = &mut night.state.creatures[legend.creature];
    if body.body.place.distance(legend.circle.centre) > THERE {
        body.activity = Activity::Retreating;
        body.facing = direction(body.body.place, legend.circle.centre);
        return body.facing * night.config.legends.charge.walk;
    }
    body.activity = if body.is_dormant {
        Activity::Sleeping
    } else {
        Activity::Pausing(Timer::default())
    };
    Vec2::ZERO
}

fn move_body(night: &mut Night, index: usize, velocity: Vec2) {
    let state = &mut night.state;
    let (step, legend) = (state.clock.world_step(), &state.legends[index]);
    let creature = &mut state.creatures[legend.creature];
    creature.body.velocity = velocity;
    creature.body.advance(Vec2::ZERO, step);
    creature.body.place = state.island.ashore(creature.body.place);
    creature.slowed.run(step);
    if legend.state == LegendState::Happy {
        creature.health = (creature.health + step / night.config.legends.healing).min(1.0);
    }
}

#[cfg(test)]
mod tests {
    use coven_core::Seed;
    use coven_core::config::Overrides;

    use super::*;
    use crate::{Bot, BotKind, WitchId};

    /// An arena has no soundsystems, so no scenario can stage this.
    #[test]
    fn with_her_out_of_reach_an_angry_legend_bombards_a_soundsystem() {
        let mut overrides = Overrides::default();
        overrides.set("legends.kin_check=60").unwrap();
        let mut night = Night::new(Seed(1), Config::load(&overrides).unwrap().into());
        let mut bot = Bot::new(BotKind::Idle, WitchId::FIRST);
        for step in 0..1080 {
            if step == 600 {
                turn(&mut night, 0, LegendState::Angry);
            }
            night.step(&[bot.play(&night)]);
        }
        let speakers = night.party().speakers().iter();
        let damage: f32 = speakers
            .map(|speaker| (1.0 - speaker.health) * speaker.full_health)
            .sum();
        assert!((damage - 150.0).abs() < 0.1, "{damage}");
    }
}
