//! The config's tables, with every name resolved and laid out for quick look-up.

use std::collections::BTreeMap;

use coven_core::config::{Overrides, Problem, Problems};
use serde::{Deserialize, Serialize};

use super::attacks::AttackByLevel;
use super::creatures::CreaturesConfig;
use super::moves::Move;
use super::{AreaKind, Attack, Buff, Duet, Knobs, Species, Style, checks};
use crate::Level;

/// A species, by its place in the config. It means nothing under other config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SpeciesId(pub(super) u16);

/// A kind of area, by its place in the config. It means nothing under other config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AreaKindId(pub(super) u16);

/// A buff, by its place in the config. It means nothing under other config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BuffId(pub(super) u16);

/// A duet, by its place in the config. It means nothing under other config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DuetId(pub(super) u16);

impl DuetId {
    /// Its position in [`Config::all_duets`](super::Config::all_duets).
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl BuffId {
    /// Its position in [`Config::all_buffs`](super::Config::all_buffs).
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl SpeciesId {
    /// Its position in [`Config::all_species`](super::Config::all_species).
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl AreaKindId {
    /// Its position in [`Config::all_area_kinds`](super::Config::all_area_kinds).
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The figures of one species at one level.
#[derive(Debug)]
pub(crate) struct Stats {
    pub health: f32,
    pub damage_per_second: f32,
    pub radius: f32,
    pub letters: f32,
    pub attack: Attack,
}

/// A species, with all that it names.
#[derive(Debug)]
pub(super) struct Breed {
    pub species: Species,
    pub levels: [Stats; 4],
    pub style: Style,
    pub signature: Option<Move>,
    pub buff: Option<BuffId>,
}

/// A duet, with the species that it names.
#[derive(Debug)]
pub(super) struct Pairing {
    pub id: String,
    pub duet: Duet,
    pub singers: [SpeciesId; 2],
}

#[derive(Debug)]
pub(super) struct Catalogue {
    pub breeds: Vec<Breed>,
    pub area_kinds: Vec<(AreaKind, SpeciesId)>,
    pub buffs: Vec<Buff>,
    pub duets: Vec<Pairing>,
    pub largest_radius: f32,
}

impl Catalogue {
    pub fn resolve(knobs: &Knobs, overrides: &Overrides) -> Result<Self, Problems> {
        let mut problems = checks::check(knobs);
        let breeds = knobs
            .species
            .iter()
            .map(|(id, species)| resolve_species(knobs, id, species));
        let breeds: Vec<_> = breeds.filter_map(|entry| problems.gather(entry)).collect();
        let area_kinds = knobs
            .areas
            .iter()
            .map(|(id, kind)| resolve_area_kind(knobs, id, kind));
        let area_kinds = area_kinds
            .filter_map(|entry| problems.gather(entry))
            .collect();
        let duets = knobs.duets.iter().filter_map(|(id, duet)| {
            let pairing = resolve_duet(knobs, id, duet);
            // A mod that takes a species away takes its duet with it, and need not say so.
            match overrides.touches("duets", id) {
                true => problems.gather(pairing),
                false => pairing.ok(),
            }
        });
        let duets = duets.collect();
        let mortals = breeds
            .iter()
            .flat_map(|breed| &breed.levels[..Level::Legend as usize]);
        let largest_radius = mortals.map(|stats| stats.radius).fold(0.0, f32::max);
        problems.or(Self {
            breeds,
            area_kinds,
            buffs: knobs.buffs.values().cloned().collect(),
            duets,
            largest_radius,
        })
    }
}

/// The position and entry of `name` in `table`, which the `key` of entry `id` in `file` names.
fn look_up<'a, T>(
    table: &'a BTreeMap<String, T>,
    name: &str,
    [file, id, key]: [&str; 3],
) -> Result<(u16, &'a T), Problem> {
    let found = (0..).zip(table).find(|(_, (known, _))| *known == name);
    let unknown = || Problem::unknown(file, &format!("{id}.{key}"), key, name, table.keys());
    found
        .map(|(index, (_, entry))| (index, entry))
        .ok_or_else(unknown)
}

fn resolve_species(knobs: &Knobs, id: &str, species: &Species) -> Result<Breed, Problems> {
    let at = |key| ["species", id, key];
    let mut problems = Problems::default();
    let attack = problems.gather(look_up(&knobs.attacks, &species.attack, at("attack")));
    let style = problems.gather(look_up(&knobs.styles, &species.style, at("style")));
    let signature = species.signature.as_ref();
    let signature =
        signature.and_then(|name| problems.gather(look_up(&knobs.moves, name, at("signature"))));
    let buff = species.buff.as_ref();
    let buff = buff.and_then(|name| problems.gather(look_up(&knobs.buffs, name, at("buff"))));
    let (Some((_, attack)), Some((_, style))) = (attack, style) else {
        return Err(problems);
    };
    problems.or(Breed {
        species: species.clone(),
        levels: Level::ALL.map(|level| stats(&knobs.creatures, species, attack, level)),
        style: style.clone(),
        signature: signature.map(|(_, found)| found.clone()),
        buff: buff.map(|(index, _)| BuffId(index)),
    })
}

fn resolve_duet(knobs: &Knobs, id: &str, duet: &Duet) -> Result<Pairing, Problem> {
    let singer = |name: &String| {
        look_up(&knobs.species, name, ["duets", id, "pair"]).map(|(index, _)| SpeciesId(index))
    };
    let singers = [singer(&duet.pair[0])?, singer(&duet.pair[1])?];
    if singers[0] == singers[1] {
        let complaint = "expected two different species";
        return Err(Problem::new("duets", &format!("{id}.pair"), complaint));
    }
    Ok(Pairing {
        id: id.to_owned(),
        duet: duet.clone(),
        singers,
    })
}

fn resolve_area_kind(
    knobs: &Knobs,
    id: &str,
    kind: &AreaKind,
) -> Result<(AreaKind, SpeciesId), Problem> {
    let (index, _) = look_up(&knobs.species, &kind.species, ["areas", id, "species"])?;
    Ok((kind.clone(), SpeciesId(index)))
}

fn stats(
    creatures: &CreaturesConfig,
    species: &Species,
    attack: &AttackByLevel,
    level: Level,
) -> Stats {
    let base = creatures.level(level);
    let strength = match level {
        Level::Legend => 1.0,
        _ => creatures.class(species.class).strength,
    };
    let attack = match level {
        Level::Baby | Level::Young => &attack.young,
        Level::Adult | Level::Legend => &attack.adult,
    };
    Stats {
        health: base.health * strength,
        damage_per_second: base.damage * strength,
        radius: base.size * species.radius,
        letters: base.letters as f32,
        attack: attack.clone(),
    }
}
