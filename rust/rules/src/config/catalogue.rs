//! The config's tables, cross-checked and laid out for quick look-up.

use std::collections::BTreeMap;

use coven_core::config::{Problem, Problems};
use serde::{Deserialize, Serialize};

use super::attacks::AttackByLevel;
use super::creatures::{ClassStats, CreaturesConfig, LevelStats};
use super::moves::Move;
use super::{AreaKind, Attack, Buff, Class, Knobs, Species, Style};
use crate::{Level, Talent};

/// A species, by its place in the config. It means nothing under other config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SpeciesId(pub(super) u16);

/// A kind of area, by its place in the config. It means nothing under other config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AreaKindId(pub(super) u16);

/// A buff, by its place in the config. It means nothing under other config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BuffId(pub(super) u16);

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
    pub weight: f32,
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

#[derive(Debug)]
pub(super) struct Catalogue {
    pub breeds: Vec<Breed>,
    pub area_kinds: Vec<(AreaKind, SpeciesId)>,
    pub buffs: Vec<Buff>,
    pub largest_radius: f32,
}

impl Catalogue {
    pub fn resolve(knobs: &Knobs) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        check_order(knobs, &mut problems);
        check_talents(knobs, &mut problems);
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
        let mortals = breeds
            .iter()
            .flat_map(|breed| &breed.levels[..Level::Legend as usize]);
        let largest_radius = mortals.map(|stats| stats.radius).fold(0.0, f32::max);
        problems.or(Self {
            breeds,
            area_kinds,
            buffs: knobs.buffs.values().cloned().collect(),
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

fn resolve_species(knobs: &Knobs, id: &str, species: &Species) -> Result<Breed, Problem> {
    let at = |key| ["species", id, key];
    let (_, attack) = look_up(&knobs.attacks, &species.attack, at("attack"))?;
    let (_, style) = look_up(&knobs.styles, &species.style, at("style"))?;
    let signature = species
        .signature
        .as_ref()
        .map(|name| look_up(&knobs.moves, name, at("signature")));
    let buff = species
        .buff
        .as_ref()
        .map(|name| look_up(&knobs.buffs, name, at("buff")));
    Ok(Breed {
        species: species.clone(),
        levels: Level::ALL.map(|level| stats(&knobs.creatures, species, attack, level)),
        style: style.clone(),
        signature: signature.transpose()?.map(|(_, found)| found.clone()),
        buff: buff.transpose()?.map(|(index, _)| BuffId(index)),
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

fn check_talents(knobs: &Knobs, problems: &mut Problems) {
    for (id, buff) in &knobs.buffs {
        for (key, changes) in [("adds", &buff.adds), ("scales", &buff.scales)] {
            for complaint in changes
                .keys()
                .filter_map(|name| name.parse::<Talent>().err())
            {
                problems.push(Problem::new("buffs", &format!("{id}.{key}"), complaint));
            }
        }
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
        weight: base.weight * strength,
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
    let (berries, circle) = (&knobs.leash.berries, &knobs.legends.circle);
    let whole = |pair: [u32; 2]| pair.map(|number| number as f32);
    let pairs = [
        ("leash", "berries.ripe", whole(berries.ripe)),
        ("leash", "berries.bushes", whole(berries.bushes)),
        ("leash", "berries.from_stone", berries.from_stone),
        ("legends", "circle.radius", circle.radius),
        ("legends", "circle.from_stone", circle.from_stone),
        ("creatures", "idling.nap", knobs.creatures.idling.nap),
        ("party", "waves.gap", knobs.party.waves.gap),
        ("leash", "posse", knobs.leash.posse),
        ("creatures", "idling.range", knobs.creatures.idling.range),
        ("creatures", "idling.pause", knobs.creatures.idling.pause),
    ];
    let holds = knobs
        .styles
        .iter()
        .map(|(id, style)| ("styles", format!("{id}.hold"), style.hold));
    let pairs = pairs.map(|(file, key, pair)| (file, key.to_owned(), pair));
    for (file, key, [least, most]) in pairs.into_iter().chain(holds) {
        if least > most {
            let complaint = format!("expected the smaller number first, found [{least}, {most}]");
            problems.push(Problem::new(file, &key, complaint));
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
