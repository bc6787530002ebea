//! A bot that plays as a practised person might. It remembers where riders landed.

use coven_core::Seed;
use coven_fidchell::{Strength, Thought};

use super::answers::answer;
use super::building::Plan;
use super::paths::way_to;
use crate::config::{Act, Behaviour, Goal, Stat, Target};
use crate::grid::Cells;
use crate::{Cell, Direction, Fixture, Input, Monster, Place, Run};

/// The time that it takes over each input.
const THINKING_MS: u16 = 250;
/// It rests when under this percent of its health.
const WEARY: i32 = 75;
/// It calls Bres no sooner than this floor, so that it sees the whole game, and no later than that.
const FINALE_FLOORS: (u32, u32) = (11, 24);

#[derive(Clone, Debug)]
pub(super) struct Skilled {
    seed: Seed,
    has_thought: bool,
    /// For this piece of this floor.
    plan: Option<((u32, u32), Plan)>,
    /// On this stay in the waystation.
    visited: Vec<Fixture>,
}

impl Skilled {
    pub fn new(seed: Seed) -> Self {
        Self {
            seed,
            has_thought: false,
            plan: None,
            visited: Vec::new(),
        }
    }

    pub fn choose(&mut self, run: &Run) -> Input {
        self.has_thought = !self.has_thought;
        if self.has_thought {
            return Input::Time(THINKING_MS);
        }
        if let Some(page) = run.page() {
            return answer(run, &page);
        }
        if run.goal() == Some(Goal::Confirm) {
            return Input::Confirm;
        }
        match run.place() {
            Place::Fidchell => self.play_fidchell(run),
            Place::Waystation => self.do_the_rounds(run),
            Place::Floor => self.play_floor(run),
            Place::Duel => self.play_duel(run),
            Place::Finale => part_from_healer(run)
                .or_else(|| strike(run))
                .or_else(|| step_off_spikes(run)),
        }
        .unwrap_or(Input::Wait)
    }

    fn play_fidchell(&self, run: &Run) -> Option<Input> {
        let (game, config) = (run.fidchell()?.game, &run.config.fidchell);
        let thought = Thought::new(game, Strength::Fair, config, self.seed)?;
        Some(Input::Fidchell(thought.finish()))
    }

    /// Everyone first, then the stall, then what is left into the well, and then the stairs.
    fn do_the_rounds(&mut self, run: &Run) -> Option<Input> {
        let turn = |fixture| match fixture {
            Fixture::Coffer | Fixture::StandingStone => None,
            _ if self.visited.contains(&fixture) => None,
            Fixture::Stall => Some(1),
            Fixture::Well => Some(2),
            Fixture::Hearth => Some(3),
            Fixture::Stairs => Some(4),
            _ => Some(0),
        };
        let floor = &run.state.floor;
        let soonest = floor.fixtures.iter().filter_map(|&(_, it)| turn(it)).min();
        let way = way_to(run, &cells_with(run, |it| turn(it) == soonest))?;
        match floor.fixture(run.state.hero.cell.step(way)) {
            Some(Fixture::Stairs) => self.visited.clear(),
            reached => self.visited.extend(reached),
        }
        Some(Input::Step(way))
    }

    fn plan(&mut self, run: &Run, make: impl FnOnce() -> Option<Plan>) -> Option<&Plan> {
        let piece = (run.floor(), run.state.floor.pieces);
        if self
            .plan
            .as_ref()
            .is_none_or(|(planned, _)| *planned != piece)
        {
            self.plan = make().map(|plan| (piece, plan));
        }
        self.plan.as_ref().map(|(_, plan)| plan)
    }

    fn play_floor(&mut self, run: &Run) -> Option<Input> {
        let is_climbing = is_ready_for_bres(run);
        let is_leaving = !is_climbing && is_done_here(run);
        let is_wanted = |fixture| match fixture {
            Fixture::Stairs => is_leaving,
            Fixture::Captive(_) => !run.is_guarded(),
            other => !other.is_trap() && other != Fixture::LitBrazier,
        };
        let plan = self.plan(run, || {
            if is_climbing {
                Plan::for_ceiling(run)
            } else {
                Plan::for_floor(run, is_wanted)
            }
        })?;
        let steering = plan.steering(run);
        if steering == Some(Input::Rotate) || (steering.is_some() && plan.slack(run) <= 0) {
            return steering;
        }
        let errands = || cells_with(run, |it| is_wanted(it) && it != Fixture::Stairs);
        let stairs = || cells_with(run, |it| is_leaving && it == Fixture::Stairs);
        fight(run)
            .or_else(|| step_off_spikes(run))
            .or(steering)
            .or_else(|| rest(run))
            .or_else(|| walk_to(run, errands()))
            .or_else(|| hunt(run, |monster| !monster.is_boss()))
            .or_else(|| walk_to(run, stairs()))
            .or(Some(Input::HardDrop))
    }

    fn play_duel(&mut self, run: &Run) -> Option<Input> {
        let is_prize = |it| matches!(it, Fixture::Switch | Fixture::BoonIsland);
        let on_foot = fight(run)
            .or_else(|| rest(run))
            .or_else(|| walk_to(run, cells_with(run, is_prize)))
            .or_else(|| hunt(run, |_| true));
        if on_foot.is_some() {
            return on_foot;
        }
        let mut goals: Vec<Cell> = cells_with(run, |it| it == Fixture::Switch).iter().collect();
        if !run.state.floor.claims()?.is_walled {
            let (lair, hero) = (run.state.floor.claims()?.boss, run.state.hero.cell);
            goals = Vec::from_iter(lair.iter().min_by_key(|it| it.distance(hero)));
        }
        let plan = self.plan(run, || Plan::for_duel(run, &goals))?;
        let steering = plan.steering(run);
        if steering.is_none() {
            // Stepping on a switch moves where a piece rests, so a refused plan is made again.
            self.plan = None;
        }
        steering.or(Some(Input::HardDrop))
    }
}

fn cells_with(run: &Run, is_wanted: impl Fn(Fixture) -> bool) -> Cells {
    let wanted = run
        .state
        .floor
        .fixtures
        .iter()
        .filter(|(_, it)| is_wanted(*it));
    wanted.map(|&(cell, _)| cell).collect()
}

fn walk_to(run: &Run, goals: Cells) -> Option<Input> {
    way_to(run, &goals).map(Input::Step)
}

fn hunt(run: &Run, is_quarry: impl Fn(&Monster) -> bool) -> Option<Input> {
    let quarry = run.monsters().iter().filter(|it| is_quarry(it));
    walk_to(run, quarry.map(|monster| monster.cell).collect())
}

fn health_percent(run: &Run) -> i32 {
    run.state.hero.hp * 100 / run.max_hp()
}

fn rest(run: &Run) -> Option<Input> {
    (health_percent(run) < WEARY).then_some(Input::Wait)
}

/// Strikes what it can, or closes with a slinger.
fn fight(run: &Run) -> Option<Input> {
    strike(run).or_else(|| hunt(run, |monster| run.is_threat(monster)))
}

/// Casts what would hurt, or hits the weakest that is beside it.
fn strike(run: &Run) -> Option<Input> {
    let hero = run.state.hero.cell;
    if run.monsters().is_empty() {
        return None;
    }
    let spell = &run.tables.spells[&run.chosen_spell()];
    let hurts = |act: &Act| matches!(act, Act::Blast { .. } | Act::Pierce { .. });
    let is_affordable = spell.cost == 0.0 || health_percent(run) >= WEARY;
    if spell.acts.iter().any(hurts) && is_affordable && run.aim(spell).is_ok() {
        return Some(Input::Cast);
    }
    let beside = run
        .monsters()
        .iter()
        .filter(|it| it.cell.distance(hero) == 1);
    let foe = beside.min_by_key(|monster| monster.hp)?;
    let mut ways = hero.ways_to(foe.cell).into_iter().flatten();
    ways.next().map(Input::Step)
}

/// A healer beside a boss undoes every blow, so the bot goes for it, or else draws the boss away.
fn part_from_healer(run: &Run) -> Option<Input> {
    let boss = run.monsters().iter().rfind(|monster| monster.is_boss())?;
    let heals = |monster: &Monster| {
        let kind = run.tables.monsters.kinds.get(&monster.kind);
        kind.is_some_and(|kind| matches!(kind.behaviour, Behaviour::Healer { .. }))
    };
    let mut healers = run.monsters().iter().filter(|it| heals(it));
    let healer = healers.find(|it| it.cell.distance(boss.cell) == 1)?;
    let afar = run
        .state
        .floor
        .ground
        .iter()
        .filter(|it| it.distance(healer.cell) > 4);
    hunt(run, |it| it.id == healer.id).or_else(|| walk_to(run, afar.collect()))
}

fn step_off_spikes(run: &Run) -> Option<Input> {
    let (floor, hero) = (&run.state.floor, run.state.hero.cell);
    let is_spiked = |cell| matches!(floor.fixture(cell), Some(Fixture::Spike(..=2)));
    let is_safe = |cell| run.is_free(cell) && !is_spiked(cell);
    let mut ways = Direction::ALL.into_iter().filter(|_| is_spiked(hero));
    ways.find(|&way| is_safe(hero.step(way))).map(Input::Step)
}

fn is_done_here(run: &Run) -> bool {
    let floor = &run.state.floor;
    let is_crowded = floor.ground.top() < 12 || run.monsters().iter().any(Monster::is_boss);
    let awaits_smith = run.state.journey.is_smith_coming && floor.pieces < 2 * run.ripe_at();
    is_crowded || (floor.pieces >= run.ripe_at() && !awaits_smith)
}

/// Whether, blow for blow, it should outlast him with some to spare.
fn is_ready_for_bres(run: &Run) -> bool {
    let (finale, stats) = (&run.tables.bosses.finale, &run.stats);
    let (max_hp, share) = (f64::from(run.max_hp()), |stat| stats.hero(stat) / 100.0);
    let his_blow = 1.3 * finale.attack * stats.of(Target::Bosses, Stat::Attack);
    let taken = 0.5 * (1.0 - share(Stat::Dodge)) * (his_blow - max_hp * share(Stat::Armour));
    let turns_alive = max_hp / (taken - max_hp * share(Stat::Regeneration)).max(1.0);
    let dealt = 0.75 * run.attack() * turns_alive;
    let is_strong = dealt > 1.5 * finale.hp * stats.of(Target::Bosses, Stat::MaxHp);
    run.floor()
        >= if is_strong {
            FINALE_FLOORS.0
        } else {
            FINALE_FLOORS.1
        }
}
