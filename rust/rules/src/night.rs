//! One night: how it begins, the step that moves it on, and what can be read of it.

use std::sync::Arc;

use coven_core::Seed;
use glam::Vec2;

use crate::combat::{self, Hit, Missile};
use crate::config::Multipliers;
use crate::creature::{self, Grid, Rank, population};
use crate::legend::Footprint;
use crate::letters::{self, Letter};
use crate::party::{self, Clock, Party};
use crate::state::{Snapshot, State};
use crate::{
    Area, Config, Controls, Creature, CreatureId, Event, GainedBuff, Island, Setup, SetupError,
    Slime, Totem, Witch, WitchId, leash, legend, setup, witch,
};

/// The rules of Coven Rush. The same seed, config and controls always give the same night.
#[derive(Clone, Debug)]
pub struct Night {
    pub(crate) config: Arc<Config>,
    pub(crate) state: State,
    /// The multipliers of the set-up's difficulty and heats.
    pub(crate) odds: Multipliers,
    /// Where creatures stood at the start of the step.
    pub(crate) grid: Grid,
    /// Blows dealt in this step. They land together, so that going first is no advantage.
    pub(crate) hits: Vec<Hit>,
    pub(crate) events: Vec<Event>,
    /// Those that have run out of sight in this step, and go at its end.
    pub(crate) fled: Vec<CreatureId>,
    /// Room in which to put the creatures in order. It is empty between steps.
    pub(crate) ranks: Vec<Rank>,
    pub(crate) circles: Footprint,
}

impl Night {
    /// A new night for one witch, with the usual set-up.
    pub fn new(seed: Seed, config: Arc<Config>) -> Self {
        Self::with_setup(seed, config, Setup::default())
            .expect("the usual set-up names nothing in the config")
    }

    /// A new night for one witch.
    ///
    /// # Errors
    /// If `setup` names a species or a buff that `config` lacks.
    pub fn with_setup(seed: Seed, config: Arc<Config>, setup: Setup) -> Result<Self, SetupError> {
        let (buffs, arena) = (setup.starting_buffs(&config)?, setup.arena.clone());
        let mut night = Self::restore(Snapshot(State::new(seed, &config, setup)), config);
        let first = night.add_witch();
        for buff in buffs {
            let strength = 1.0;
            witch::grant_buff(&mut night, first, GainedBuff { buff, strength });
        }
        if let Some(arena) = arena {
            setup::stage(&mut night, &arena)?;
        } else {
            population::settle(&mut night);
            legend::settle(&mut night);
            legend::bury_relics(&mut night);
        }
        night.events.clear();
        night.reserve_capacity();
        Ok(night)
    }

    /// A night with one witch at the decks, and no animals.
    pub(crate) fn deserted(seed: Seed, config: Arc<Config>) -> Self {
        let state = State::new(seed, &config, Setup::default());
        let mut night = Self::restore(Snapshot(state), config);
        night.add_witch();
        night
    }

    /// Plays one step, with one set of controls for each witch.
    pub fn step(&mut self, controls: &[Controls]) {
        self.events.clear();
        party::keep_time(self);
        party::advance_pulse(self);
        self.grid.rebuild(&self.state.creatures, &self.config);
        for (index, &controls) in controls.iter().enumerate().take(self.state.witches.len()) {
            let id = WitchId(index as u8);
            witch::act(self, id, controls);
            leash::work_sigils(self, id, controls);
            letters::throw(self, id, controls);
        }
        letters::fly(self);
        witch::tend_totems(self);
        creature::notice_witches(self);
        creature::act(self);
        legend::act(self);
        combat::fly_missiles(self);
        combat::slow_in_slime(self);
        combat::land_hits(self);
        party::clear_areas(self);
        creature::remove_the_fled(self);
        creature::review_rest(self);
        creature::keep_neighbours_together(self);
    }

    /// Puts another witch at the decks.
    pub fn add_witch(&mut self) -> WitchId {
        let id = WitchId(self.state.witches.len() as u8);
        self.state.witches.push(Witch::new(id, self));
        id
    }

    /// The night as it stands.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.state.clone())
    }

    /// Carries on from `snapshot`.
    pub fn restore(snapshot: Snapshot, config: Arc<Config>) -> Self {
        let mut night = Self {
            odds: snapshot.0.setup.odds(&config),
            circles: Footprint::of(snapshot.0.legends.iter().map(|legend| legend.circle)),
            config,
            state: snapshot.0,
            grid: Grid::default(),
            hits: Vec::new(),
            events: Vec::new(),
            fled: Vec::new(),
            ranks: Vec::new(),
        };
        night.reserve_capacity();
        night
    }

    /// The config that it is played by.
    pub fn config(&self) -> &Arc<Config> {
        &self.config
    }

    /// What was chosen before it began.
    pub fn setup(&self) -> &Setup {
        &self.state.setup
    }

    /// The land.
    pub fn island(&self) -> &Island {
        &self.state.island
    }

    /// Steps and beats.
    pub fn clock(&self) -> &Clock {
        &self.state.clock
    }

    /// Waves and soundsystems.
    pub fn party(&self) -> &Party {
        &self.state.party
    }

    /// The areas that the party has yet to reach, in the order of their waves.
    pub fn wild_areas(&self) -> impl Iterator<Item = &Area> {
        let areas = self.island().areas().iter();
        areas.filter(|area| self.party().is_wild(area.id))
    }

    /// Every witch.
    pub fn witches(&self) -> &[Witch] {
        &self.state.witches
    }

    /// One witch.
    pub fn witch(&self, id: WitchId) -> &Witch {
        &self.state.witches[id.index()]
    }

    /// Whether every witch is at least `distance` from `place`.
    pub(crate) fn is_unwatched(&self, place: Vec2, distance: f32) -> bool {
        let mut witches = self.witches().iter();
        witches.all(|witch| witch.body.place.distance(place) >= distance)
    }

    /// Every creature.
    pub fn creatures(&self) -> &[Creature] {
        self.state.creatures.all()
    }

    /// The creatures that are not at rest, which include all that are near a witch or a fight.
    pub fn stirring_creatures(&self) -> &[Creature] {
        self.state.creatures.stirring()
    }

    /// One creature, unless it has gone.
    pub fn creature(&self, id: CreatureId) -> Option<&Creature> {
        self.state.creatures.get(id)
    }

    /// Every letter.
    pub fn letters(&self) -> &[Letter] {
        &self.state.letters
    }

    /// Shots and lobs in the air.
    pub fn missiles(&self) -> &[Missile] {
        &self.state.missiles
    }

    /// Patches of slime.
    pub fn slime(&self) -> &[Slime] {
        &self.state.slime
    }

    /// Healing totems.
    pub fn totems(&self) -> &[Totem] {
        &self.state.totems
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}
