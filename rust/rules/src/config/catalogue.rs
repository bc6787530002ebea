//! The config's tables, cross-checked and laid out for quick look-up.

use coven_core::config::{Problem, Problems};
use serde::{Deserialize, Serialize};

use super::attacks::AttackByLevel;
use super::creatures::{ClassStats, CreaturesConfig, LevelStats};
use super::{AreaKind, Attack, Class, Knobs, Species};
use crate::Level;

/// A species, by its place in the config. It means nothing under other config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SpeciesId(pub(super) u16);

/// A kind of area, by its place in the config. It means nothing under other config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AreaKindId(pub(super) u16);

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

#[derive(Debug)]
pub(super) struct Catalogue {
    pub species: Vec<(Species, [Stats; 4])>,
    pub area_kinds: Vec<(AreaKind, SpeciesId)>,
    pub largest_radius: f32,
}

impl Catalogue {
    pub fn resolve(knobs: &Knobs) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        check_order(knobs, &mut problems);
        let species = knobs
            .species
            .iter()
            .map(|(id, species)| resolve_species(knobs, id, species));
        let species: Vec<_> = species.filter_map(|entry| problems.gather(entry)).collect();
        let area_kinds = knobs
            .areas
            .iter()
            .map(|(id, kind)| resolve_area_kind(knobs, id, kind));
        let area_kinds = area_kinds
            .filter_map(|entry| problems.gather(entry))
            .collect();
        let radii = species
            .iter()
            .flat_map(|(_, levels)| levels)
            .map(|stats| stats.radius);
        let largest_radius = radii.fold(0.0, f32::max);
        problems.or(Self {
            species,
            area_kinds,
            largest_radius,
        })
    }
}

fn resolve_species(
    knobs: &Knobs,
    id: &str,
    species: &Species,
) -> Result<(Species, [Stats; 4]), Problem> {
    let attack = knobs.attacks.get(&species.attack).ok_or_else(|| {
        Problem::unknown(
            "species",
            &format!("{id}.attack"),
            "attack",
            &species.attack,
            knobs.attacks.keys(),
        )
    })?;
    let levels = Level::ALL.map(|level| stats(&knobs.creatures, species, attack, level));
    Ok((species.clone(), levels))
}

fn resolve_area_kind(
    knobs: &Knobs,
    id: &str,
    kind: &AreaKind,
) -> Result<(AreaKind, SpeciesId), Problem> {
    let known = || knobs.species.keys();
    match known().position(|species| *species == kind.species) {
        Some(index) => Ok((kind.clone(), SpeciesId(index as u16))),
        None => Err(Problem::unknown(
            "areas",
            &format!("{id}.species"),
            "species",
            &kind.species,
            known(),
        )),
    }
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
    Stats {
        health: base.health * strength,
        damage_per_second: base.damage * strength,
        radius: base.size * species.radius,
        letters: base.letters as f32,
        attack: if level < Level::Adult {
            &attack.young
        } else {
            &attack.adult
        }
        .clone(),
    }
}

/// Pairs that give a least and a most must come in that order.
fn check_order(knobs: &Knobs, problems: &mut Problems) {
    let pairs = [
        ("party", "waves.gap", knobs.party.waves.gap),
        ("leash", "posse", knobs.leash.posse),
        ("creatures", "idling.range", knobs.creatures.idling.range),
        ("creatures", "idling.pause", knobs.creatures.idling.pause),
    ];
    for (file, key, [least, most]) in pairs {
        if least > most {
            let complaint = format!("expected the smaller number first, found [{least}, {most}]");
            problems.push(Problem::new(file, key, complaint));
        }
    }
}

impl CreaturesConfig {
    pub(crate) fn level(&self, level: Level) -> &LevelStats {
        match level {
            Level::Baby => &self.levels.baby,
            Level::Young => &self.levels.young,
            Level::Adult => &self.levels.adult,
            Level::Legend => &self.levels.legend,
        }
    }

    pub(crate) fn class(&self, class: Class) -> &ClassStats {
        match class {
            Class::Light => &self.classes.light,
            Class::Medium => &self.classes.medium,
            Class::Strong => &self.classes.strong,
        }
    }
}
