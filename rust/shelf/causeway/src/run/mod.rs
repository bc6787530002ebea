//! One run. Each file below adds one part of the rules to [`Run`].

mod bout;
mod clears;
mod combat;
mod deeds;
mod duel;
mod finale;
mod fixtures;
mod floors;
mod gifts;
mod hero;
mod inspection;
mod landing;
mod monsters;
mod movement;
mod offers;
mod pages;
mod riders;
mod rival;
mod sheet;
mod spells;
mod stone;
mod telling;
mod turn;
mod tutorial;
mod views;
mod visits;
mod waystation;

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;

use coven_core::Fingerprint;
use coven_core::config::Problem;

pub(crate) use deeds::Deed;
pub(crate) use duel::turnings;
pub(crate) use floors::DEEPEST;
pub(crate) use hero::TOP_LEVEL;
pub(crate) use pages::Page;

use crate::config::{Fortune, Growth, Stats, Table, Tables};
use crate::state::{Chronicle, Floor, HeroState, Luck, State, TutorialState};
use crate::{BadSetup, CausewayConfig, Event, Id, Input, Perk, Refusal, Setup};

/// One run, from its first floor to its end.
#[derive(Clone, Debug)]
pub struct Run {
    pub(crate) config: Arc<CausewayConfig>,
    pub(crate) tables: Arc<Tables>,
    pub(crate) state: State,
    pub(crate) chronicle: Chronicle,
    /// Worked out from `state` whenever a source of effects comes or goes.
    pub(crate) stats: Stats,
    events: Vec<Event>,
}

impl Run {
    /// Starts a run. Its first events are waiting, and its first dialog is open.
    pub fn new(config: Arc<CausewayConfig>, setup: Setup) -> Result<Self, BadSetup> {
        known(
            "difficulty",
            setup.difficulty,
            &config.tables.difficulty.modes,
        )?;
        known("class", setup.class, &config.tables.classes)?;
        let state = State {
            luck: Luck::new(setup.seed),
            clock: Default::default(),
            hero: HeroState {
                level: 1,
                ..HeroState::default()
            },
            floor: Floor {
                number: 1,
                ..Floor::default()
            },
            quarry: Default::default(),
            journey: Default::default(),
            prompts: VecDeque::new(),
            bout: None,
            schooling: setup.tutorial.then(TutorialState::default),
            tally: Default::default(),
            ending: None,
            setup,
        };
        let mut run = Self::from_state(config, state, Chronicle::default());
        run.state.hero.hp = run.max_hp();
        run.state.quarry.next = run.draw_shape();
        run.begin_floor(1);
        run.take_what_is_lent();
        run.offer_curses();
        Ok(run)
    }

    pub(crate) fn from_state(
        config: Arc<CausewayConfig>,
        state: State,
        chronicle: Chronicle,
    ) -> Self {
        let mut run = Self {
            tables: config.tables.clone(),
            config,
            state,
            chronicle,
            stats: Stats::default(),
            events: Vec::new(),
        };
        run.work_out_stats();
        run
    }

    /// Plays one input. Its [events](Self::events) replace those of the last.
    pub fn play(&mut self, input: Input) -> Result<(), Refusal> {
        self.events.clear();
        if self.state.ending.is_some() {
            return Err(Refusal::Over);
        }
        let is_paused = self.has_dialog() || self.state.bout.is_some();
        match input {
            Input::Time(ms) => self.pass_time(ms.into()),
            Input::Choose(index) => self.choose(index.into())?,
            Input::Confirm => self.confirm_lesson()?,
            Input::SkipTutorial => self.skip_tutorial()?,
            Input::Fidchell(step) => self.move_at_fidchell(step)?,
            Input::Concede => self.concede()?,
            _ if is_paused => return Err(Refusal::NotNow),
            Input::Step(direction) => self.step(direction)?,
            Input::Wait => self.wait(),
            Input::Cast => self.cast()?,
            Input::NextSpell => self.next_spell()?,
            Input::NudgeLeft => self.nudge(-1)?,
            Input::NudgeRight => self.nudge(1)?,
            Input::Rotate => self.rotate()?,
            Input::SoftDrop => self.soft_drop()?,
            Input::HardDrop => self.hard_drop()?,
            Input::Hold => self.hold()?,
        }
        self.bury_the_dead();
        Ok(())
    }

    /// What the last input led to. A refused one may leave a line that says why.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Its config.
    pub fn config(&self) -> &Arc<CausewayConfig> {
        &self.config
    }

    /// A hash of all its state but the wording of its log.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.state)
    }

    /// The same, part by part, so that a mismatch names its part.
    pub fn part_fingerprints(&self) -> Vec<(&'static str, Fingerprint)> {
        let State {
            setup,
            luck,
            clock,
            hero,
            floor,
            quarry,
            journey,
            prompts,
            bout,
            schooling,
            tally,
            ending,
        } = &self.state;
        vec![
            ("setup", Fingerprint::of(setup)),
            ("luck", Fingerprint::of(luck)),
            ("clock", Fingerprint::of(clock)),
            ("hero", Fingerprint::of(hero)),
            ("floor", Fingerprint::of(floor)),
            ("stone", Fingerprint::of(quarry)),
            ("journey", Fingerprint::of(&(journey, schooling))),
            ("dialogs", Fingerprint::of(&(prompts, bout))),
            ("tally", Fingerprint::of(&(tally, ending))),
        ]
    }

    fn take_what_is_lent(&mut self) {
        let coffer = self.state.setup.coffer;
        if coffer > 0 {
            self.gain_gold(coffer);
            self.log_good(self.tables.log.inherited.with("gold", coffer));
        }
        for perk in self.state.setup.perks.clone() {
            self.befall(&match perk {
                Perk::Gold(gold) => Fortune::Gold {
                    amount: Growth::flat(gold),
                },
                Perk::Boon(tier) => Fortune::Boon {
                    tiers: vec![tier],
                    deeper_from: None,
                },
                Perk::Ward => Fortune::Ward,
            });
        }
    }
}

fn known<T>(what: &'static str, found: Id, table: &Table<T>) -> Result<(), BadSetup> {
    table.get(&found).map(|_| ()).ok_or_else(|| BadSetup {
        what,
        found,
        hint: Problem::hint(found.as_str(), table.keys().map(Id::as_str)),
    })
}
