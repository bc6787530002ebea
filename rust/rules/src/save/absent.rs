//! Content by name, and doing without whatever the game no longer has.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::convert::{Cause, Reader, ResumeError, Saved};
use crate::state::State;
use crate::{
    Activity, AreaKindId, BuffId, Config, Difficulty, DuetId, Season, SpeciesId, Spell, Weather,
};

/// The most characters of a name that a notice repeats.
const LONGEST_NAME: usize = 40;

/// Content that a saved night names, and the game no longer has.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Dropped {
    /// `species`, `area`, `attack`, `buff`, `duet`, `spell`, `difficulty`, `season`, `weather` or `config`.
    pub kind: &'static str,
    /// How it was written.
    pub id: String,
}

impl Dropped {
    fn new(kind: &'static str, id: &str) -> Self {
        let id = id.chars().take(LONGEST_NAME).collect();
        Self { kind, id }
    }

    /// The night's own config, which no longer fits the game.
    pub fn mod_config() -> Self {
        Self::new("config", "mod")
    }
}

impl fmt::Display for Dropped {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "the {} \"{}\"", self.kind, self.id)
    }
}

/// A kind of content.
trait Content: Copy + PartialEq {
    const KIND: &'static str;
    fn all(config: &Config) -> impl Iterator<Item = (Self, &str)>;
}

macro_rules! content {
    ($($content:ident is $kind:literal $(from $all:ident)?;)+) => {$(
        impl Content for $content {
            const KIND: &'static str = $kind;
            content!(@all $($all)?);
        }
    )+};
    (@all $all:ident) => {
        fn all(config: &Config) -> impl Iterator<Item = (Self, &str)> {
            config.$all()
        }
    };
    (@all) => {
        fn all(_: &Config) -> impl Iterator<Item = (Self, &str)> {
            Self::ALL.iter().map(|&one| (one, one.id()))
        }
    };
}

content! {
    SpeciesId is "species" from all_species;
    AreaKindId is "area" from all_area_kinds;
    BuffId is "buff" from all_buffs;
    DuetId is "duet" from all_duets;
    Spell is "spell";
    Difficulty is "difficulty";
    Season is "season";
    Weather is "weather";
}

/// Content by its id. If that is gone, so is the item of a list that holds this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Name(String);

impl<C: Content> Saved<C> for Name {
    fn save(live: &C, config: &Config) -> Self {
        let found = C::all(config).find(|(known, _)| known == live);
        Self(found.expect("a night's content is its config's").1.into())
    }

    fn resume(&self, reader: &mut Reader) -> Result<C, ResumeError> {
        let found = C::all(reader.config).find(|&(_, id)| id == self.0);
        let gone = || Cause::Gone(Dropped::new(C::KIND, &self.0)).into();
        found.map(|(content, _)| content).ok_or_else(gone)
    }
}

/// Content by its id, or none. If it is gone, none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct NameOrNone(Option<Name>);

impl<C: Content> Saved<Option<C>> for NameOrNone {
    fn save(live: &Option<C>, config: &Config) -> Self {
        Self(Saved::save(live, config))
    }

    fn resume(&self, reader: &mut Reader) -> Result<Option<C>, ResumeError> {
        Ok(reader.unless_gone::<Option<C>>(&self.0)?.flatten())
    }
}

/// Content by its id. If it is gone, the usual one stands in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct NameOrUsual(Name);

impl<C: Content + Default> Saved<C> for NameOrUsual {
    fn save(live: &C, config: &Config) -> Self {
        Self(Saved::save(live, config))
    }

    fn resume(&self, reader: &mut Reader) -> Result<C, ResumeError> {
        Ok(reader.unless_gone::<C>(&self.0)?.unwrap_or_default())
    }
}

/// A kind of area by its id. The ground cannot go, so if the kind is gone, the first stands in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Country(Name);

impl Saved<AreaKindId> for Country {
    fn save(live: &AreaKindId, config: &Config) -> Self {
        Self(Saved::save(live, config))
    }

    fn resume(&self, reader: &mut Reader) -> Result<AreaKindId, ResumeError> {
        let first = reader.config.all_area_kinds().next().map(|(kind, _)| kind);
        let kind = reader.unless_gone(&self.0)?.or(first);
        kind.ok_or_else(|| ResumeError::nonsense("the config has no areas"))
    }
}

/// Takes out of `state` whatever is left hanging on content that is gone.
pub(super) fn do_without(
    state: &mut State,
    attacks: &BTreeMap<String, String>,
    reader: &mut Reader,
) {
    let config = reader.config;
    for witch in &mut state.witches {
        let stack = &mut witch.stack;
        stack.retain(|animal| !reader.dropped_creatures.contains(animal));
    }
    let (party, is_gone) = (&mut state.party, |animal| {
        reader.dropped_creatures.contains(&animal)
    });
    party.residents.retain(|resident| !is_gone(resident.animal));
    // The next wave then comes as usual, and after the finale that is the dawn's.
    if party.bill.is_some_and(is_gone) {
        (party.bill, party.gig) = (None, None);
    }
    let mut is_known = |buff: &String| {
        let is_known = config.all_buffs().any(|(_, id)| id == buff.trim());
        if !is_known {
            reader.dropped.insert(Dropped::new(BuffId::KIND, buff));
        }
        is_known
    };
    for witch in &mut state.setup.witches {
        witch.buffs.retain(&mut is_known);
    }
    for (species, id) in config.all_species() {
        if let Some(attack) = attacks.get(id).filter(|attack| !config.has_attack(attack)) {
            reader.dropped.insert(Dropped::new("attack", attack));
            call_off_attacks(state, species);
        }
    }
}

fn call_off_attacks(state: &mut State, species: SpeciesId) {
    state.missiles.retain(|shot| shot.sender().0 != species);
    let kin = state.creatures.all().iter();
    let attackers = kin.filter(|creature| {
        let is_attacking = matches!(
            creature.activity,
            Activity::WindingUp { .. } | Activity::Striking { .. }
        );
        creature.species == species && is_attacking
    });
    for id in attackers.map(|creature| creature.id).collect::<Vec<_>>() {
        state.creatures[id].stand_down();
    }
}
