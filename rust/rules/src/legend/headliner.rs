//! Headliners: the legend that is billed for each set, and the gig that ends it.

use serde::{Deserialize, Serialize};

use super::{Legend, LegendState, finale, waking};
use crate::combat::Attacker;
use crate::config::SETS;
use crate::creature::population;
use crate::motion::nearest;
use crate::party::{self, BEATS_PER_BAR};
use crate::{
    AreaId, Body, ComingWave, Config, CreatureId, Delivery, Happening, Night, Party, Strike,
    WitchId,
};

/// A headliner's time on stage.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Gig {
    /// The headliner's body.
    pub legend: CreatureId,
    /// Where it plays.
    pub area: AreaId,
    /// The beat on which it came on.
    pub began: f64,
    /// Whether it is the last, which never leaves.
    pub is_finale: bool,
    /// The letters that win it, before the difficulty and the size of the coven.
    pub(crate) letters: f32,
    /// The rounds of gatecrashers that have come since its own.
    pub(crate) rounds: u32,
}

impl Gig {
    /// The beat on which it flattens the soundsystem and leaves, if it ever does.
    pub fn ends(&self, config: &Config) -> Option<f64> {
        (!self.is_finale)
            .then(|| self.began + f64::from(config.headliners.patience) * BEATS_PER_BAR)
    }
}

impl Config {
    /// The last wave of a set. Sets count from 0.
    pub fn last_wave_of(&self, set: usize) -> u32 {
        self.party.waves.dawn * (set as u32 + 1) / SETS as u32
    }

    /// The set of the wave that comes after `wave`; `None` once they are all over.
    pub fn set_after(&self, wave: u32) -> Option<usize> {
        (0..SETS).find(|&set| self.last_wave_of(set) > wave)
    }

    pub(crate) fn ends_a_set(&self, wave: u32) -> bool {
        (0..SETS).any(|set| self.last_wave_of(set) == wave)
    }
}

impl Party {
    /// The gig that is on.
    pub fn gig(&self) -> Option<&Gig> {
        self.gig.as_ref()
    }
}

impl Night {
    /// The set that is playing, from 0; `None` after dawn. A gig belongs to the set that it ends.
    pub fn set(&self) -> Option<usize> {
        let party = self.party();
        self.config
            .set_after(party.wave().saturating_sub(party.gig.is_some().into()))
    }

    /// The legend that is billed for this set, or is on.
    pub fn headliner(&self) -> Option<&Legend> {
        let body = self.party().bill?;
        self.legends().iter().find(|legend| legend.creature == body)
    }

    /// How many headliners have been won.
    pub fn headliners_won(&self) -> usize {
        let legends = self.legends().iter();
        legends
            .filter(|legend| legend.state == LegendState::Won)
            .count()
    }

    fn headliner_index(&self) -> Option<usize> {
        let body = self.party().bill?;
        self.legends()
            .iter()
            .position(|legend| legend.creature == body)
    }
}

pub(crate) fn run_the_bill(night: &mut Night) {
    let (party, beat) = (night.party(), night.clock().beat());
    match party.gig {
        _ if party.is_over() || night.setup().arena.is_some() => {}
        Some(gig) if gig.is_finale => finale::carry_on(night, gig),
        Some(gig) if gig.ends(&night.config).is_some_and(|ends| beat >= ends) => {
            walk_off(night, gig)
        }
        None if night.clock().is_on(1.0) => bill(night),
        _ => {}
    }
}

/// The legend nearest the set's last stone, of those that are free. A relic takes one off the bill.
pub(crate) fn bill(night: &mut Night) {
    let is_free = |legend: &&Legend| legend.state != LegendState::Happy && !legend.has_headlined;
    if night.headliner().filter(is_free).is_some() {
        return;
    }
    let nearest_to = |set| {
        let last = night.config.last_wave_of(set) as usize;
        let stone = night
            .island()
            .areas()
            .get(last)
            .map(|area| area.stone)
            .unwrap_or_default();
        let free = night.legends().iter().filter(is_free);
        nearest(free.map(|legend| (legend.creature, legend.circle.centre.distance(stone))))
    };
    night.state.party.bill = night.set().and_then(nearest_to);
    if let Some(index) = night.headliner_index() {
        dream_of_the_set(night, index);
        let body = &night.state.creatures[night.legends()[index].creature];
        night
            .events
            .push(Happening::Billed { legend: body.who() }.at(body.body.place));
    }
}

/// A dream on the poster must be one that she can bring in time: of an animal that she has, or will pass.
fn dream_of_the_set(night: &mut Night, index: usize) {
    let (legend, wave) = (&night.legends()[index], night.party().wave());
    let (Some(dream), Some(set)) = (legend.dream, night.set()) else {
        return;
    };
    let areas = night
        .island()
        .areas()
        .iter()
        .take(night.config.last_wave_of(set) as usize);
    let natives = areas
        .skip(wave as usize + 1)
        .map(|area| population::native(night, area.id));
    let mut ahead = natives.filter(|&species| species != legend.species);
    let carries_it = |witch| night.stack_of(witch).any(|animal| animal.species == dream);
    if !ahead.clone().any(|species| species == dream) && !night.present_witches().any(carries_it) {
        let luck = night
            .island()
            .seed()
            .named("dreams")
            .numbered(set as u64)
            .unit();
        let other = ahead.nth((luck * ahead.clone().count() as f32) as usize);
        night.state.legends[index].dream = other.or(Some(dream));
    }
}

/// The headliner's wave has landed, and it comes in with the first of its gatecrashers.
pub(crate) fn begin_gig(night: &mut Night, coming: ComingWave) {
    let (Some(index), Some(set)) = (
        night.headliner_index(),
        night.config.set_after(coming.wave - 1),
    ) else {
        return;
    };
    let is_finale = coming.wave == night.config.party.waves.dawn;
    waking::set_state(night, index, LegendState::Headlining);
    let (config, state) = (&night.config, &mut night.state);
    let (knobs, legend) = (&config.headliners, &mut state.legends[index]);
    let (stone, way) = (
        state.island.area(coming.area).stone,
        coming.gatecrashers.from[0],
    );
    legend.has_headlined = true;
    legend.station = Some(stone + way * if is_finale { 0.0 } else { knobs.stands_off });
    legend.onslaught.cooldown = state.clock.timer_of(knobs.attack_bars[0] / 2.0);
    let entrance = stone + way * config.party.siege.gatecrashers.from;
    state.creatures[legend.creature].body = Body::at(state.island.ashore(entrance));
    let share = if legend.has_given {
        knobs.after_dream
    } else {
        1.0
    };
    state.party.gig = Some(Gig {
        legend: legend.creature,
        area: coming.area,
        began: state.clock.beat(),
        is_finale,
        letters: knobs.letters[if is_finale { SETS - 1 } else { set }] as f32 * share,
        rounds: 0,
    });
    waking::announce(night, index);
    if is_finale {
        finale::begin(night);
    }
}

pub(crate) fn win_headliner(night: &mut Night, by: WitchId) {
    let (Some(index), Some(gig)) = (night.headliner_index(), night.party().gig) else {
        return;
    };
    let body = &night.state.creatures[gig.legend];
    night.events.push(
        Happening::HeadlinerWon {
            legend: body.who(),
            by,
        }
        .at(body.body.place),
    );
    night.state.party.extra_slots = night.party().extra_slots.saturating_add(1);
    end_gig(night, index, LegendState::Won);
    if gig.is_finale {
        finale::break_dawn(night, by);
    }
}

/// She has not won it in time.
fn walk_off(night: &mut Night, gig: Gig) {
    let (body, system) = (
        &night.state.creatures[gig.legend],
        night.party().soundsystem_of(gig.area),
    );
    let strike = Strike {
        by: Attacker::of(body),
        from: body.body.place,
        with: Delivery::Melee { lunge: 0.0 },
    };
    let flattened = system.is_playing().then_some(system.id);
    if let Some(index) = night.headliner_index() {
        end_gig(night, index, LegendState::Asleep);
    }
    if let Some(id) = flattened {
        party::fell(night, id, strike);
    }
}

fn end_gig(night: &mut Night, index: usize, state: LegendState) {
    (night.state.party.bill, night.state.party.gig) = (None, None);
    waking::set_state(night, index, state);
    waking::announce(night, index);
    party::set_pulse_going(night, night.clock().beat());
    bill(night);
}
