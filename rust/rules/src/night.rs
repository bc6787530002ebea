//! One night: its state, and the step that moves it on.

use std::sync::Arc;

use coven_core::{Fingerprint, Seed, Stream};
use serde::{Deserialize, Serialize};

use crate::combat::{self, Hit, Missile};
use crate::creature::{self, Creatures, Grid, population};
use crate::letters::{self, Letter};
use crate::party::{self, Clock, Party};
use crate::{Config, Controls, Creature, CreatureId, Event, Island, Witch, WitchId, leash, witch};

/// The rules of Coven Rush. The same seed, config and controls always give the same night.
#[derive(Clone, Debug)]
pub struct Night {
    pub(crate) config: Arc<Config>,
    pub(crate) state: State,
    /// Where creatures stood at the start of the step.
    pub(crate) grid: Grid,
    /// Blows dealt in this step. They land together, so that going first is no advantage.
    pub(crate) hits: Vec<Hit>,
    pub(crate) events: Vec<Event>,
}

/// All that one step hands to the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct State {
    pub island: Arc<Island>,
    pub clock: Clock,
    pub party: Party,
    pub witches: Vec<Witch>,
    pub creatures: Creatures,
    pub letters: Vec<Letter>,
    pub missiles: Vec<Missile>,
    pub random: Streams,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Streams {
    pub population: Stream,
    pub idling: Stream,
}

/// A night, stopped. Only the build and config that made it can restore it: it is not a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot(State);

impl Night {
    /// A new night for one witch.
    pub fn new(seed: Seed, config: Arc<Config>) -> Self {
        let island = Arc::new(Island::new(seed, &config));
        let state = State {
            clock: Clock::new(&config),
            party: Party::new(&island, &config),
            witches: Vec::new(),
            creatures: Creatures::default(),
            letters: Vec::new(),
            missiles: Vec::new(),
            random: Streams {
                population: Stream::new(seed, "population"),
                idling: Stream::new(seed, "idling"),
            },
            island,
        };
        let mut night = Self::restore(Snapshot(state), config);
        night.add_witch();
        population::settle(&mut night);
        night
    }

    /// Plays one step, with one set of controls for each witch.
    pub fn step(&mut self, controls: &[Controls]) {
        self.events.clear();
        self.grid.rebuild(&self.state.creatures);
        party::keep_time(self);
        party::spread(self);
        for (index, &controls) in controls.iter().enumerate().take(self.state.witches.len()) {
            let id = WitchId(index as u8);
            witch::act(self, id, controls);
            leash::work_sigils(self, id, controls);
            letters::throw(self, id, controls);
        }
        letters::fly(self);
        creature::notice_witches(self);
        creature::act(self);
        combat::fly_missiles(self);
        combat::land_hits(self);
        party::take_stock(self);
        creature::remove_the_fled(self);
    }

    /// Puts another witch at the decks.
    pub fn add_witch(&mut self) -> WitchId {
        let id = WitchId(self.state.witches.len() as u8);
        self.state
            .witches
            .push(Witch::new(id, &self.state.island, &self.config));
        id
    }

    /// The night as it stands.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.state.clone())
    }

    /// Carries on from `snapshot`.
    pub fn restore(snapshot: Snapshot, config: Arc<Config>) -> Self {
        Self {
            config,
            state: snapshot.0,
            grid: Grid::default(),
            hits: Vec::new(),
            events: Vec::new(),
        }
    }

    /// A fingerprint of each part of the state, so that a mismatch names its part.
    pub fn part_fingerprints(&self) -> Vec<(&'static str, Fingerprint)> {
        // No `..` here: a new part must not compile until it is listed.
        let State {
            island,
            clock,
            party,
            witches,
            creatures,
            letters,
            missiles,
            random,
        } = &self.state;
        vec![
            ("island", Fingerprint::of(island)),
            ("clock", Fingerprint::of(clock)),
            ("party", Fingerprint::of(party)),
            ("witches", Fingerprint::of(witches)),
            ("creatures", Fingerprint::of(creatures)),
            ("letters", Fingerprint::of(letters)),
            ("missiles", Fingerprint::of(missiles)),
            ("random", Fingerprint::of(random)),
        ]
    }

    /// A fingerprint of the whole state.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.part_fingerprints())
    }

    /// The config that it is played by.
    pub fn config(&self) -> &Arc<Config> {
        &self.config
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

    /// Every witch.
    pub fn witches(&self) -> &[Witch] {
        &self.state.witches
    }

    /// One witch.
    pub fn witch(&self, id: WitchId) -> &Witch {
        &self.state.witches[id.index()]
    }

    /// Every creature.
    pub fn creatures(&self) -> &[Creature] {
        self.state.creatures.all()
    }

    /// One creature, unless it has gone.
    pub fn creature(&self, id: CreatureId) -> Option<&Creature> {
        self.state.creatures.get(id)
    }

    /// Letters in the air.
    pub fn letters(&self) -> &[Letter] {
        &self.state.letters
    }

    /// Shots and lobs in the air.
    pub fn missiles(&self) -> &[Missile] {
        &self.state.missiles
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}
