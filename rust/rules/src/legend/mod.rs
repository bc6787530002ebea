//! Legends: giants asleep in stone circles, and what wakes them or wins them.
//!
//! A legend's body is an ordinary [`Creature`], which is moved from here and takes no turn of its own.

mod attack;
mod circle_map;
mod finale;
mod gifts;
mod headliner;
mod onslaught;
mod relic;
mod settling;
mod waking;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::motion::direction;
use crate::{
    Activity, AreaId, Circle, Config, Creature, CreatureId, Flight, Level, Night, STEP, SpeciesId,
    Timer, Witch,
};
pub(crate) use circle_map::CircleMap;
pub(crate) use gifts::{fulfil_dream, give_relic};
pub use headliner::Gig;
pub(crate) use headliner::{begin_gig, bill, run_the_bill, win_headliner};
pub(crate) use onslaught::Onslaught;
pub use relic::{Relic, RelicId, RelicPlace};
pub(crate) use relic::{bury_relic, bury_relics, drop_relics};
pub(crate) use settling::{enthrone, settle};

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
    /// Whether a witch has come near enough to see its dream.
    pub is_met: bool,
    pub(crate) has_headlined: bool,
    /// Where it stands between attacks, if that is not in its circle.
    pub(crate) station: Option<Vec2>,
    /// While it runs, a defeat keeps it asleep, kin or no kin.
    pub(crate) sulk: Timer,
    pub(crate) onslaught: Onslaught,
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
    /// It has come to a soundsystem with a wave, and can only be won.
    Headlining,
    /// She has won it. It dances where it played, and attacks the enraged that come near.
    Won,
}

impl Legend {
    /// Whether its circle slows the world and keeps out the enraged.
    pub fn is_calm(&self) -> bool {
        self.state == LegendState::Asleep
    }

    /// Whether it is up and about.
    pub fn is_awake(&self) -> bool {
        !matches!(self.state, LegendState::Asleep | LegendState::Restless(_))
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

    /// The legends that are awake, each with its body.
    pub(crate) fn awake_legends(&self) -> impl Iterator<Item = (&Legend, &Creature)> {
        let awake = self.legends().iter().filter(|legend| legend.is_awake());
        awake.map(|legend| (legend, &self.state.creatures[legend.creature]))
    }

    /// The circles of the legends that sleep soundly.
    pub(crate) fn calm_circles(&self) -> impl Iterator<Item = Circle> {
        let calm = self.legends().iter().filter(|legend| legend.is_calm());
        calm.map(|legend| legend.circle)
    }

    /// Whether every witch who is present stands in a calm circle, which slows the world.
    pub(crate) fn is_becalmed(&self) -> bool {
        let stands_in_one = |witch: &Witch| {
            let legend = || self.legend_at(witch.body.place);
            witch.flight == Flight::Ground && legend().is_some_and(Legend::is_calm)
        };
        self.present_witches().next().is_some() && self.present_witches().all(stands_in_one)
    }
}

/// What a witch has come near goes on the map.
fn explore(night: &mut Night) {
    let (state, within) = (&mut night.state, night.config.legends.dream_seen_within);
    let is_near = |place: Vec2| {
        state
            .witches
            .iter()
            .any(|witch| witch.presence.is_here() && witch.body.place.distance(place) <= within)
    };
    for legend in &mut state.legends {
        legend.is_met |= is_near(legend.circle.centre);
    }
    for relic in &mut state.relics {
        relic.is_found |= is_near(relic.bottle);
    }
}

pub(crate) fn act(night: &mut Night) {
    if night.clock().is_on(1.0) {
        explore(night);
    }
    for index in 0..night.legends().len() {
        waking::feel(night, index);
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

/// Its velocity back to its station, or to the middle of its circle, where a dormant one lies down.
fn walk_home(night: &mut Night, index: usize) -> Vec2 {
    const THERE: f32 = 0.5;
    let legend = &night.state.legends[index];
    let giant = &mut night.state.creatures[legend.creature];
    let (goal, speed) = match legend.station {
        Some(station) => (station, night.config.headliners.stride),
        None => (legend.circle.centre, night.config.legends.charge.walk),
    };
    if giant.body.place.distance(goal) > THERE.max(speed * STEP) {
        giant.activity = Activity::Retreating;
        giant.facing = direction(giant.body.place, goal);
        return giant.facing * speed;
    }
    giant.activity = if giant.is_dormant {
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
    creature.heart.open.run(step);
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
                waking::change_state(&mut night, 0, LegendState::Angry);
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
