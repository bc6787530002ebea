//! One night: its state, and the step that moves it on.

use std::sync::Arc;

use coven_core::{Fingerprint, Seed, Stream};
use serde::{Deserialize, Serialize};

use crate::combat::{self, Hit, Missile};
use crate::config::Odds;
use crate::creature::{self, Creatures, Grid, population};
use crate::leash::Berries;
use crate::letters::{self, Letter};
use crate::party::{self, Clock, Party};
use crate::{
    Blessing, Config, Controls, Creature, CreatureId, Event, Island, Legend, Relic, Setup,
    SetupError, Side, Slime, Telegraph, Totem, Witch, WitchId, leash, legend, setup, witch,
};

/// The rules of Coven Rush. The same seed, config and controls always give the same night.
#[derive(Clone, Debug)]
pub struct Night {
    pub(crate) config: Arc<Config>,
    pub(crate) state: State,
    /// The multipliers of the set-up's difficulty and heats.
    pub(crate) odds: Odds,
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
    pub setup: Setup,
    pub legends: Vec<Legend>,
    pub relics: Vec<Relic>,
    pub berries: Berries,
    pub slime: Vec<Slime>,
    pub totems: Vec<Totem>,
    pub random: Streams,
}

impl State {
    /// The island, with nobody on it.
    fn new(seed: Seed, config: &Config, setup: Setup) -> Self {
        let island = Arc::new(Island::new(seed, config));
        Self {
            clock: Clock::new(config),
            party: Party::new(&island, config),
            witches: Vec::new(),
            creatures: Creatures::default(),
            letters: Vec::new(),
            missiles: Vec::new(),
            setup,
            legends: Vec::new(),
            relics: Vec::new(),
            berries: Berries::new(&island, config),
            slime: Vec::new(),
            totems: Vec::new(),
            random: Streams {
                population: Stream::new(seed, "population"),
                idling: Stream::new(seed, "idling"),
            },
            island,
        }
    }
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
            witch::bless(
                &mut night,
                first,
                Blessing {
                    buff,
                    strength: 1.0,
                },
            );
        }
        if let Some(arena) = arena {
            setup::stage(&mut night, &arena)?;
        } else {
            population::settle(&mut night);
            legend::settle(&mut night);
            legend::bury_relics(&mut night);
        }
        night.events.clear();
        Ok(night)
    }

    /// Plays one step, with one set of controls for each witch.
    pub fn step(&mut self, controls: &[Controls]) {
        self.events.clear();
        party::keep_time(self);
        party::spread(self);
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
        combat::smear(self);
        combat::land_hits(self);
        party::clear_areas(self);
        creature::remove_the_fled(self);
        creature::review_rest(self);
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
        Self {
            odds: snapshot.0.setup.odds(&config),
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
            setup,
            legends,
            relics,
            berries,
            slime,
            totems,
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
            ("setup", Fingerprint::of(setup)),
            ("legends", Fingerprint::of(legends)),
            ("relics", Fingerprint::of(relics)),
            ("berries", Fingerprint::of(berries)),
            ("slime", Fingerprint::of(slime)),
            ("totems", Fingerprint::of(totems)),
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

    /// All the ground that is threatened, by creatures, legends and lobs, each with its side.
    pub fn telegraphs(&self) -> impl Iterator<Item = (Telegraph, Side)> {
        let creatures = self.stirring_creatures().iter();
        let attacks = creatures.filter_map(|one| Some((one.telegraph(&self.config)?, one.side)));
        let legends = self
            .legends()
            .iter()
            .filter(|legend| legend.is_awake())
            .flat_map(|legend| {
                let side = self.state.creatures[legend.creature].side;
                legend
                    .telegraphs(self)
                    .map(move |telegraph| (telegraph, side))
            });
        let lobs = self
            .missiles()
            .iter()
            .filter_map(|lob| Some((lob.splash()?, lob.sender().1)));
        attacks.chain(legends).chain(lobs)
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}
