//! All that one step hands to the next, and the fingerprints of it.

use std::sync::Arc;

use coven_core::{Fingerprint, Seed, Stream};
use serde::{Deserialize, Serialize};

use crate::creature::Creatures;
use crate::leash::Berries;
use crate::{
    Clock, Config, Island, Legend, Letter, Missile, Night, Party, Relic, Setup, Slime, Totem, Witch,
};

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
    pub fn new(seed: Seed, config: &Config, setup: Setup) -> Self {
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

    /// As `clone_from`, but it allocates only for a list that has outgrown its room.
    pub fn copy_from(&mut self, other: &Self) {
        // No `..` here: a new part must not compile until it is listed.
        let Self {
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
        } = other;
        if self.setup != *setup {
            self.setup = setup.clone();
            self.witches = witches.clone();
        }
        for (witch, other) in self.witches.iter_mut().zip(witches) {
            witch.copy_from(other);
        }
        self.island.clone_from(island);
        self.clock.clone_from(clock);
        self.party.copy_from(party);
        self.creatures.copy_from(creatures);
        self.letters.clone_from(letters);
        self.missiles.clone_from(missiles);
        self.legends.clone_from(legends);
        self.relics.clone_from(relics);
        self.berries.ripe.clone_from(&berries.ripe);
        self.berries.random.clone_from(&berries.random);
        self.slime.clone_from(slime);
        self.totems.clone_from(totems);
        self.random.clone_from(random);
    }
}

/// What only a coven uses is left out while it is blank, so that it is no part of a solo fingerprint.
pub(crate) fn is_blank<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Streams {
    pub population: Stream,
    pub idling: Stream,
}

/// A night, stopped. Only the build and config that made it can restore it: it is not a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot(pub(crate) State);

impl Night {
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
            // Only an arrival changes it, and that shows in the witches.
            setup: _,
            legends,
            relics,
            berries,
            slime,
            totems,
            random,
        } = &self.state;
        vec![
            (
                "island",
                *self
                    .island_fingerprint
                    .get_or_init(|| Fingerprint::of(island)),
            ),
            ("clock", Fingerprint::of(clock)),
            ("party", Fingerprint::of(party)),
            ("witches", Fingerprint::of(witches)),
            ("creatures", Fingerprint::of(creatures)),
            ("letters", Fingerprint::of(letters)),
            ("missiles", Fingerprint::of(missiles)),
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
}
