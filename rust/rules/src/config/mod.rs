//! Every number and table of the rules, as read from `config/`.

mod areas;
mod attacks;
mod bots;
mod buffs;
mod catalogue;
mod checks;
mod coven;
mod creatures;
mod difficulty;
mod drop;
mod duets;
mod headliners;
mod hearts;
mod island;
mod leash;
mod legends;
mod letters;
pub(crate) mod moves;
mod party;
mod retired;
mod species;
mod spells;
mod styles;
mod witch;

use std::collections::BTreeMap;

use coven_core::config::{File, Overrides, Problems};

pub use areas::AreaKind;
pub(crate) use areas::Pattern;
pub(crate) use attacks::Slow;
pub use attacks::{Attack, Delivery};
pub(crate) use bots::{Skill, Worth};
pub use buffs::Buff;
use catalogue::Catalogue;
pub(crate) use catalogue::Stats;
pub use catalogue::{AreaKindId, BuffId, DuetId, SpeciesId};
pub(crate) use difficulty::Multipliers;
pub use duets::Duet;
pub(crate) use duets::{Effect, Trigger};
pub use headliners::SETS;
pub use hearts::Role;
pub(crate) use species::Pursuit;
pub use species::{Class, LegendWeapon, Species, Tactic, Temper, Trait};
pub(crate) use styles::Style;

use crate::Level;

coven_core::config_files! {
    /// The files, as written.
    #[derive(Debug)]
    pub struct Knobs {
        /// The lie of the land.
        pub island: island::IslandConfig = "island",
        /// How she flies and what hurts her.
        pub witch: witch::WitchConfig = "witch",
        /// The boot, the waves and the soundsystems.
        pub party: party::PartyConfig = "party",
        /// Love letters.
        pub letters: letters::LettersConfig = "letters",
        /// Sigils and followers.
        pub leash: leash::LeashConfig = "leash",
        /// The sleeping giants, their quests and the relics.
        pub legends: legends::LegendsConfig = "legends",
        /// Hype and the drop.
        pub drop: drop::DropConfig = "drop",
        /// The rules with several witches.
        pub coven: coven::CovenConfig = "coven",
        pub(crate) hearts: hearts::HeartsConfig = "hearts",
        pub(crate) headliners: headliners::HeadlinersConfig = "headliners",
        /// The presets and the heats.
        pub difficulty: difficulty::DifficultyConfig = "difficulty",
        pub(crate) spells: spells::SpellsConfig = "spells",
        pub(crate) creatures: creatures::CreaturesConfig = "creatures",
        pub(crate) bots: bots::BotsConfig = "bots",
        species: BTreeMap<String, Species> = "species",
        attacks: BTreeMap<String, attacks::AttackByLevel> = "attacks",
        styles: BTreeMap<String, Style> = "styles",
        moves: BTreeMap<String, moves::Move> = "moves",
        buffs: BTreeMap<String, Buff> = "buffs",
        duets: BTreeMap<String, Duet> = "duets",
        areas: BTreeMap<String, AreaKind> = "areas",
    }
}

/// The knobs, and their tables with every name resolved to an index.
#[derive(Debug)]
pub struct Config {
    knobs: Knobs,
    catalogue: Catalogue,
    overrides: Overrides,
}

impl Config {
    /// The files that this is read from.
    pub const FILES: &[File] = Knobs::FILES;

    /// The shipped config with `overrides` laid over it.
    pub fn load(overrides: &Overrides) -> Result<Self, Problems> {
        let overrides = overrides.only(Self::FILES).without(retired::KEYS);
        overrides.check_size()?;
        let knobs = Knobs::read_files(&overrides)?;
        let catalogue = Catalogue::resolve(&knobs, &overrides)?;
        Ok(Self {
            knobs,
            catalogue,
            overrides,
        })
    }

    /// A notice for each key of `overrides` that an earlier release had, and that is now skipped.
    pub fn retired_in(overrides: &Overrides) -> Vec<String> {
        overrides.notices(retired::KEYS)
    }

    /// Whether loading `overrides` would give this config.
    pub fn is_made_by(&self, overrides: &Overrides) -> bool {
        self.overrides == overrides.only(Self::FILES).without(retired::KEYS)
    }

    /// How this differs from the shipped config.
    pub fn overrides(&self) -> &Overrides {
        &self.overrides
    }

    /// Every species, with its id in the config.
    pub fn all_species(&self) -> impl Iterator<Item = (SpeciesId, &str)> {
        let ids = self.knobs.species.keys().enumerate();
        ids.map(|(index, id)| (SpeciesId(index as u16), id.as_str()))
    }

    /// The same without their names, which spares a walk through the table.
    pub(crate) fn species_ids(&self) -> impl Iterator<Item = SpeciesId> + use<> {
        (0..self.catalogue.breeds.len() as u16).map(SpeciesId)
    }

    /// Every kind of area, with its id in the config.
    pub fn all_area_kinds(&self) -> impl Iterator<Item = (AreaKindId, &str)> {
        let ids = self.knobs.areas.keys().enumerate();
        ids.map(|(index, id)| (AreaKindId(index as u16), id.as_str()))
    }

    /// One species.
    pub fn species(&self, id: SpeciesId) -> &Species {
        &self.catalogue.breeds[id.index()].species
    }

    /// One kind of area.
    pub fn area_kind(&self, id: AreaKindId) -> &AreaKind {
        &self.catalogue.area_kinds[id.index()].0
    }

    /// The species that lives in a kind of area.
    pub fn native_of(&self, id: AreaKindId) -> SpeciesId {
        self.catalogue.area_kinds[id.index()].1
    }

    /// Every buff, with its id in the config.
    pub fn all_buffs(&self) -> impl Iterator<Item = (BuffId, &str)> {
        let ids = self.knobs.buffs.keys().enumerate();
        ids.map(|(index, id)| (BuffId(index as u16), id.as_str()))
    }

    /// One buff.
    pub fn buff(&self, id: BuffId) -> &Buff {
        &self.catalogue.buffs[id.index()]
    }

    /// Every duet whose species are both here, with its id in the config.
    pub fn all_duets(&self) -> impl Iterator<Item = (DuetId, &str)> {
        let duets = self.catalogue.duets.iter();
        (0..).map(DuetId).zip(duets.map(|entry| entry.id.as_str()))
    }

    /// One duet.
    pub fn duet(&self, id: DuetId) -> &Duet {
        &self.catalogue.duets[id.index()].duet
    }

    /// The two species of a duet.
    pub fn singers(&self, id: DuetId) -> [SpeciesId; 2] {
        self.catalogue.duets[id.index()].singers
    }

    /// The duets that a species sings in, each with its partner there.
    pub fn duets_of(&self, species: SpeciesId) -> impl Iterator<Item = (DuetId, SpeciesId)> {
        self.all_duets()
            .filter_map(move |(duet, _)| match self.singers(duet) {
                [one, partner] | [partner, one] if one == species => Some((duet, partner)),
                _ => None,
            })
    }

    /// The gift of a species.
    pub fn buff_of(&self, species: SpeciesId) -> Option<BuffId> {
        self.catalogue.breeds[species.index()].buff
    }

    /// What one animal is worth in a brawl: the root of its health times its damage a second.
    pub fn fighting_value(&self, species: SpeciesId, level: Level) -> f32 {
        let stats = self.stats(species, level);
        (stats.health * stats.damage_per_second).sqrt()
    }

    pub(crate) fn has_attack(&self, id: &str) -> bool {
        self.knobs.attacks.contains_key(id)
    }

    /// How its attack reaches a target.
    pub fn delivery(&self, species: SpeciesId, level: Level) -> Delivery {
        self.stats(species, level).attack.delivery
    }

    /// The id by which files, the art and the music know a species.
    pub fn species_id(&self, species: SpeciesId) -> &str {
        self.all_species()
            .nth(species.index())
            .map_or("", |(_, id)| id)
    }

    /// The same for a kind of area.
    pub fn area_id(&self, kind: AreaKindId) -> &str {
        self.all_area_kinds()
            .nth(kind.index())
            .map_or("", |(_, id)| id)
    }

    pub(crate) fn stats(&self, species: SpeciesId, level: Level) -> &Stats {
        &self.catalogue.breeds[species.index()].levels[level as usize]
    }

    pub(crate) fn style(&self, species: SpeciesId) -> &Style {
        &self.catalogue.breeds[species.index()].style
    }

    pub(crate) fn signature_move(&self, species: SpeciesId) -> Option<&moves::Move> {
        self.catalogue.breeds[species.index()].signature.as_ref()
    }

    /// The radius of the largest body but a legend's, by which searches must look further than they reach.
    pub(crate) fn largest_radius(&self) -> f32 {
        self.catalogue.largest_radius
    }
}

impl std::ops::Deref for Config {
    type Target = Knobs;

    fn deref(&self) -> &Knobs {
        &self.knobs
    }
}
