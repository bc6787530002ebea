//! `config/causeway/`: every number and table of a run.

mod board;
mod check;
mod combat;
mod effect;
mod floors;
mod foes;
mod fortune;
mod gifts;
mod lines;
mod people;
mod spells;
mod tutorial;
mod waystation;
mod words;

use std::collections::BTreeMap;
use std::sync::Arc;

use coven_core::config::{File, Overrides, Problems};
use coven_fidchell::FidchellConfig;

pub(crate) use board::{Board, Knack, Riders, SHAPE_SPAN};
pub(crate) use combat::{Combat, HeroConfig};
pub(crate) use effect::{Effect, Stat, Stats, Target, round_down};
pub(crate) use floors::{Biome, Difficulties, Floors, Omens};
pub(crate) use foes::{Behaviour, Bosses, DuelConfig, Kind, Monsters, Special};
pub(crate) use fortune::{Fortune, Growth};
pub(crate) use gifts::{Boons, Brands, Curses, Reroll, Role, Source, TIERS};
pub(crate) use lines::{Labels, Log, News, Talk};
pub(crate) use people::{Business, FloorEvent, People, Service};
pub(crate) use spells::{Act, Aim, Class, Patron, Spell};
pub(crate) use tutorial::{Goal, Tutorial};
pub(crate) use waystation::Waystation;
pub(crate) use words::{Line, Lore, Note, Notice, Words};

use crate::{Card, CodexEntry, CodexKind, Id};

/// Rows by their ids.
pub(crate) type Table<T> = BTreeMap<Id, T>;

coven_core::config_files! {
    in "../../../config";
    #[derive(Debug)]
    pub(crate) struct Tables {
        pub board: Board = "causeway/board",
        pub riders: Riders = "causeway/riders",
        pub hero: HeroConfig = "causeway/hero",
        pub combat: Combat = "causeway/combat",
        pub monsters: Monsters = "causeway/monsters",
        pub bosses: Bosses = "causeway/bosses",
        pub duel: DuelConfig = "causeway/duel",
        pub floors: Floors = "causeway/floors",
        pub biomes: Table<Biome> = "causeway/biomes",
        pub omens: Omens = "causeway/omens",
        pub boons: Boons = "causeway/boons",
        pub brands: Brands = "causeway/brands",
        pub curses: Curses = "causeway/curses",
        pub classes: Table<Class> = "causeway/classes",
        pub patrons: Table<Patron> = "causeway/patrons",
        pub spells: Table<Spell> = "causeway/spells",
        pub events: Table<FloorEvent> = "causeway/events",
        pub people: People = "causeway/people",
        pub waystation: Waystation = "causeway/waystation",
        pub difficulty: Difficulties = "causeway/difficulty",
        pub tutorial: Tutorial = "causeway/tutorial",
        pub log: Log = "causeway/log",
        pub news: News = "causeway/news",
        pub talk: Talk = "causeway/talk",
        pub labels: Labels = "causeway/labels",
    }
}

/// Every number and table of a run.
#[derive(Clone, Debug)]
pub struct CausewayConfig {
    pub(crate) tables: Arc<Tables>,
    pub(crate) fidchell: FidchellConfig,
    overrides: Overrides,
}

impl CausewayConfig {
    /// Its own files. It also reads fidchell's, for the opponent of a match.
    pub const FILES: &[File] = Tables::FILES;

    /// Reads the shipped files with `overrides` laid over them, or lists every mistake in them.
    pub fn load(overrides: &Overrides) -> Result<Self, Problems> {
        let tables = Tables::read_files(overrides)?;
        check::references(&tables, overrides).or(())?;
        Ok(Self {
            tables: Arc::new(tables),
            fidchell: FidchellConfig::load(overrides)?,
            overrides: overrides.only(&[Self::FILES, FidchellConfig::FILES].concat()),
        })
    }

    /// How it differs from the shipped files.
    pub fn overrides(&self) -> &Overrides {
        &self.overrides
    }

    /// The classes, in the order to show them.
    pub fn classes(&self) -> Vec<Card> {
        let mut classes: Vec<_> = self.tables.classes.iter().collect();
        classes.sort_by_key(|(_, class)| class.order);
        classes.iter().map(|&(&id, class)| class.card(id)).collect()
    }

    /// The difficulties, easiest first: `story`, `standard` and `hard` as shipped.
    pub fn difficulties(&self) -> Vec<Card> {
        let mut modes: Vec<_> = self.tables.difficulty.modes.iter().collect();
        modes.sort_by_key(|(_, mode)| mode.order);
        modes.iter().map(|&(&id, mode)| mode.card(id)).collect()
    }

    /// What each heat adds, from heat 1.
    pub fn heats(&self) -> Vec<Card> {
        let heats = self.tables.difficulty.heats.iter().zip(1..);
        let card = |(heat, count): (&gifts::Gift, u32)| Card {
            count,
            ..heat.card(Id::of("heat"), "heat")
        };
        heats.map(card).collect()
    }

    /// Every entry of the codex, chapter by chapter.
    pub fn codex(&self) -> Vec<CodexEntry> {
        let entry = |(kind, id, name): (CodexKind, Id, &Words)| CodexEntry {
            id,
            kind,
            name: name.say(),
        };
        self.tables.codex().into_iter().map(entry).collect()
    }
}

impl Tables {
    pub const STORYTELLER: Id = Id::of("storyteller");

    /// Each entry, with its name.
    fn codex(&self) -> Vec<(CodexKind, Id, &Words)> {
        let (bosses, people) = (&self.bosses, &self.people);
        let mut entries = Vec::new();
        for id in bosses.order.iter().chain([&bosses.finale.boss]) {
            let entry = bosses.lore(*id).map(|it| (CodexKind::Boss, *id, &it.name));
            entries.extend(entry.filter(|_| entries.iter().all(|(_, listed, _)| listed != id)));
        }
        for (&id, wanderer) in &people.wanderers {
            entries.push((CodexKind::Wanderer, id, &wanderer.lore.name));
        }
        let storyteller = &self.waystation.storyteller.lore.name;
        entries.push((CodexKind::Storyteller, Self::STORYTELLER, storyteller));
        let mut biomes: Vec<_> = self.biomes.iter().collect();
        biomes.sort_by_key(|(_, biome)| biome.from_floor);
        for (&id, biome) in biomes {
            entries.push((CodexKind::Biome, id, &biome.name));
        }
        for (&id, patron) in &self.patrons {
            entries.push((CodexKind::Patron, id, &patron.name));
        }
        entries
    }

    /// The biome of a floor.
    pub fn biome_at(&self, floor: u32) -> Id {
        let reached = self.biomes.iter().filter(|(_, it)| it.from_floor <= floor);
        let deepest = reached.max_by_key(|(_, biome)| biome.from_floor);
        deepest.map(|(&id, _)| id).unwrap_or_default()
    }
}
