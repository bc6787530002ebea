//! One night: how it begins, the step that moves it on, and what can be read of it.

use std::sync::{Arc, OnceLock};

use coven_core::{Fingerprint, Seed};
use glam::Vec2;

use crate::combat::{self, Hit, Missile};
use crate::config::Multipliers;
use crate::creature::{self, Grid, Rank, population};
use crate::legend::CircleMap;
use crate::letters::{self, Letter};
use crate::party::{self, Clock, Party};
use crate::state::{Snapshot, State};
use crate::{
    Announcement, Area, Config, Controls, Creature, CreatureId, Event, GainedBuff, Island, Setup,
    SetupError, Slime, Totem, Witch, WitchId, coven, gifts, leash, legend, setup, witch,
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
    /// What the next step is to begin with.
    pub(crate) announced: Vec<Announcement>,
    /// Those that have run out of sight in this step, and go at its end.
    pub(crate) fled: Vec<CreatureId>,
    /// Room in which to put the creatures in order. It is empty between steps.
    pub(crate) ranks: Vec<Rank>,
    pub(crate) circles: CircleMap,
    /// The island never changes, and is slow to hash.
    pub(crate) island_fingerprint: OnceLock<Fingerprint>,
}

impl Night {
    /// A new night for one witch, with the usual set-up.
    pub fn new(seed: Seed, config: Arc<Config>) -> Self {
        Self::with_setup(seed, config, Setup::default())
            .expect("the usual set-up names nothing in the config")
    }

    /// A new night.
    ///
    /// # Errors
    /// If `setup` has too few or too many witches, or names a species or a buff that `config` lacks.
    pub fn with_setup(seed: Seed, config: Arc<Config>, setup: Setup) -> Result<Self, SetupError> {
        setup.check(&config)?;
        let mut night = Self::deserted(seed, config, setup.clone());
        for (id, witch) in night.witch_ids().zip(&setup.witches) {
            for buff in witch.starting_buffs(&night.config)? {
                let strength = 1.0;
                gifts::grant_buff(&mut night, id, GainedBuff { buff, strength });
            }
        }
        if let Some(arena) = setup.arena {
            setup::stage(&mut night, &arena)?;
        } else {
            population::settle(&mut night);
            legend::settle(&mut night);
            legend::bury_relics(&mut night);
            legend::bill(&mut night);
        }
        for id in night.witch_ids() {
            gifts::reckon_gifts(&mut night, id);
        }
        night.events.clear();
        night.reserve_capacity();
        Ok(night)
    }

    /// A night with its witches at the decks, and no animals.
    pub(crate) fn deserted(seed: Seed, config: Arc<Config>, setup: Setup) -> Self {
        let mut night = Self::restore(Snapshot(State::new(seed, &config, setup)), config);
        night.state.witches = night.witch_ids().map(|id| Witch::new(id, &night)).collect();
        night
    }

    /// Plays one step, with one set of controls for each witch. One who has none lets go of everything.
    pub fn step(&mut self, controls: &[Controls]) {
        self.events.clear();
        coven::call_the_roll(self);
        party::keep_time(self);
        party::advance_pulse(self);
        legend::run_the_bill(self);
        leash::feed_residents(self);
        self.grid.rebuild(&self.state.creatures, &self.config);
        party::watch_sieges(self);
        for id in self.witch_ids() {
            if !self.witch(id).presence.is_here() {
                // Her own time stands still, but a gate cannot be called off.
                witch::pass_through(self, id);
                continue;
            }
            let controls = controls.get(id.index()).copied().unwrap_or_default();
            witch::act(self, id, controls);
            leash::work_sigils(self, id, controls);
            letters::throw(self, id, controls);
        }
        witch::land_drops(self);
        letters::fly(self);
        witch::tend_totems(self);
        creature::notice_witches(self);
        creature::act(self);
        legend::act(self);
        combat::fly_missiles(self);
        combat::slow_in_slime(self);
        combat::land_hits(self);
        gifts::play_duets(self);
        gifts::review_gifts(self);
        party::clear_areas(self);
        creature::remove_the_fled(self);
        creature::review_rest(self);
        creature::keep_neighbours_together(self);
    }

    /// The night as it stands.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.state.clone())
    }

    /// The same, in the memory that `snapshot` has, so that it can be done at every step.
    pub fn save_into(&self, snapshot: &mut Snapshot) {
        snapshot.0.copy_from(&self.state);
    }

    /// Goes back or on to `snapshot`, in the memory that it has.
    pub fn load_from(&mut self, snapshot: &Snapshot) {
        let is_another_night = !Arc::ptr_eq(&self.state.island, &snapshot.0.island);
        if is_another_night {
            *self = Self::restore(snapshot.clone(), self.config.clone());
        } else {
            let is_another_roster = self.state.setup != snapshot.0.setup;
            self.state.copy_from(&snapshot.0);
            if is_another_roster {
                self.reserve_capacity();
            }
            self.announced.clear();
            self.events.clear();
        }
    }

    /// Carries on from `snapshot`.
    pub fn restore(snapshot: Snapshot, config: Arc<Config>) -> Self {
        let mut night = Self {
            odds: snapshot.0.setup.odds(&config),
            circles: CircleMap::of(snapshot.0.legends.iter().map(|legend| legend.circle)),
            config,
            state: snapshot.0,
            grid: Grid::default(),
            hits: Vec::new(),
            events: Vec::new(),
            announced: Vec::new(),
            fled: Vec::new(),
            ranks: Vec::new(),
            island_fingerprint: OnceLock::new(),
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
    pub fn wild_areas(&self) -> impl Iterator<Item = &Area> + Clone {
        let areas = self.island().areas().iter();
        areas.filter(|area| self.party().is_wild(area.id))
    }

    /// The whole roster, with those who are away or gone.
    pub fn witches(&self) -> &[Witch] {
        &self.state.witches
    }

    /// The roster's ids, in order.
    pub fn witch_ids(&self) -> impl Iterator<Item = WitchId> + use<> {
        (0..self.setup().witches.len() as u8).map(WitchId)
    }

    /// One witch.
    pub fn witch(&self, id: WitchId) -> &Witch {
        &self.state.witches[id.index()]
    }

    /// Whether every witch who is present is at least `distance` from `place`.
    pub(crate) fn is_unwatched(&self, place: Vec2, distance: f32) -> bool {
        let mut witches = self.present_witches();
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
