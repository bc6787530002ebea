//! What no schema can say: that ids lead somewhere, that cells fit, and that text can be filled in.

use std::fmt::Display;

use coven_core::config::{Overrides, Problem, Problems};
use serde_json::Value;

use super::words::{NUMBERED, placeholders};
use super::{Business, Effect, Goal, Special, TIERS, Table, Tables, Words};
use crate::grid::Cells;
use crate::{Cell, Id};

pub(super) fn references(tables: &Tables, overrides: &Overrides) -> Problems {
    let mut check = Check {
        tables,
        file: "",
        problems: Problems::default(),
    };
    check.board();
    check.foes();
    check.duel();
    check.floors();
    check.gifts();
    check.casters();
    check.people();
    check.waystation();
    check.codex();
    check.wording(overrides);
    check.problems
}

struct Check<'a> {
    tables: &'a Tables,
    /// The file that is being checked, without its folder.
    file: &'static str,
    problems: Problems,
}

impl Check<'_> {
    fn board(&mut self) {
        self.file = "board";
        let board = &self.tables.board;
        self.drawable("shapes", board.shapes.values().map(|it| it.weight));
        let ground: Cells = board.ground.cells().collect();
        self.expect(ground.has(board.start), "start", "a cell of the ground");
        let is_low = board.ground.from.y >= 8 && board.side_room.area.from.y >= 8;
        self.expect(is_low, "ground", "it and the side room to be below row 7");
        let side = &board.side_room;
        let room: Cells = side.area.cells().collect();
        let is_inside = room.has(side.altar) && room.has(side.guard);
        self.expect(is_inside, "side_room", "its altar and guard to be in it");

        self.file = "combat";
        let hazards = &self.tables.combat.hazards;
        let is_ordered = hazards.spike_soonest <= hazards.spike_latest;
        self.expect(is_ordered, "hazards.spike_latest", "at least spike_soonest");
        self.file = "hero";
        self.effects("effects", &self.tables.hero.effects);
    }

    fn foes(&mut self) {
        let (monsters, bosses) = (&self.tables.monsters, &self.tables.bosses);
        self.file = "monsters";
        self.drawable("kinds", monsters.kinds.values().map(|it| it.weight));
        self.all_known("by_depth", "monster", &monsters.by_depth, &monsters.kinds);
        self.file = "bosses";
        self.all_known("order", "boss", &bosses.order, &bosses.kinds);
        for (id, boss) in &bosses.kinds {
            let key = format!("kinds.{id}");
            self.expect(bosses.order.contains(id), &key, "it to be in the order");
            if let Some(Special::Shatters { into, .. }) = boss.special {
                self.monster(format!("{key}.special.into"), into);
            }
        }
        let is_apart = !bosses.kinds.contains_key(&bosses.finale.boss);
        self.expect(is_apart, "finale.boss", "an id that no other boss has");
        self.file = "tutorial";
        for (index, step) in self.tables.tutorial.steps.iter().enumerate() {
            if let Goal::Kill { monster, .. } = step.goal {
                self.monster(format!("steps.{index}.goal.monster"), monster);
            }
        }
    }

    fn duel(&mut self) {
        self.file = "duel";
        let duel = &self.tables.duel;
        let lair: Cells = duel.lair.cells().collect();
        self.expect(lair.has(duel.boss), "boss", "a cell of the lair");
        let is_between = duel.lair.to.y < duel.wall_row && duel.wall_row < duel.home.y;
        self.expect(is_between, "wall_row", "a row between the lair and home");
        let mut cells = vec![duel.home, duel.boon_island.cell, duel.heal_island.cell];
        cells.extend(duel.switches.iter().copied().chain(duel.lair.cells()));
        let is_apart = are_distinct(&cells) && cells.iter().all(|it| it.y != duel.wall_row);
        let apart = "home, lair, wall, switches and islands to share no cell";
        self.expect(is_apart, "", apart);
    }

    fn floors(&mut self) {
        let tables = self.tables;
        self.file = "floors";
        let (rescues, matches) = (&tables.floors.rescues, &tables.floors.matches);
        let kinds = &tables.monsters.kinds;
        self.all_known("rescues.guards", "monster", &rescues.guards, kinds);
        self.all_known(
            "rescues.deep_guards",
            "monster",
            &rescues.deep_guards,
            kinds,
        );
        self.monster("matches.fights_as", matches.fights_as);
        let captives = &tables.people.captives;
        self.known("matches.gambler", "captive", matches.gambler, captives);
        self.expect(tables.floors.ripe.base >= 1.0, "ripe.base", "at least 1");

        self.file = "biomes";
        let has_first = tables.biomes.values().any(|biome| biome.from_floor == 1);
        self.expect(has_first, "", "a biome from floor 1");
        for (id, biome) in &tables.biomes {
            self.described(id, &biome.text, &biome.effects);
            let key = format!("{id}.laid_by");
            self.all_known(&key, "shape", &biome.laid_by, &tables.board.shapes);
        }
        self.file = "omens";
        for (id, omen) in &tables.omens.kinds {
            self.described(format!("kinds.{id}"), &omen.text, &omen.effects);
            if let Some(horde) = omen.horde {
                self.monster(format!("kinds.{id}.horde.kind"), horde.kind);
            }
        }
        self.file = "difficulty";
        self.expect(!tables.difficulty.modes.is_empty(), "modes", "at least one");
        for (id, mode) in &tables.difficulty.modes {
            self.described(format!("modes.{id}"), &mode.text, &mode.effects);
        }
        for (index, heat) in tables.difficulty.heats.iter().enumerate() {
            self.described(format!("heats.{index}"), &heat.text, &heat.effects);
        }
    }

    fn gifts(&mut self) {
        let tables = self.tables;
        self.file = "boons";
        for (id, boon) in &tables.boons.kinds {
            self.described(format!("kinds.{id}"), &boon.text, &boon.effects);
        }
        for tier in 1..=TIERS {
            let has_one = tables.boons.kinds.values().any(|boon| boon.tier == tier);
            self.expect(has_one, "kinds", &format!("a boon of tier {tier}"));
        }
        for (index, odds) in tables.boons.odds.iter().enumerate() {
            self.drawable(&format!("odds.{index}.tiers"), odds.tiers.into_iter());
        }
        self.file = "brands";
        for (id, brand) in &tables.brands.kinds {
            let set = &brand.set;
            self.described(format!("kinds.{id}"), &brand.text, &brand.effects);
            self.described(format!("kinds.{id}.set"), &set.text, &set.effects);
        }
        self.file = "curses";
        for (id, curse) in &tables.curses.kinds {
            self.described(format!("kinds.{id}"), &curse.text, &curse.effects);
        }
    }

    fn casters(&mut self) {
        let (tables, spells) = (self.tables, &self.tables.spells);
        self.file = "classes";
        self.expect(!tables.classes.is_empty(), "", "at least one class");
        for (id, class) in &tables.classes {
            self.described(id, &class.text, &class.effects);
            self.known(format!("{id}.ability"), "spell", class.ability, spells);
        }
        self.file = "patrons";
        for (id, patron) in &tables.patrons {
            self.described(id, &patron.text, &patron.effects);
            for (index, term) in patron.pact.iter().enumerate() {
                let key = format!("{id}.pact.{index}");
                self.known(format!("{key}.spell"), "spell", term.spell, spells);
                self.effects(format!("{key}.toll"), &term.toll);
                self.quotes(&key, &term.text, &Effect::numbers(&term.toll));
            }
        }
        self.file = "spells";
        for (id, spell) in spells {
            self.quotes(id, &spell.text, &spell.numbers());
            for effects in spell.boosts() {
                self.effects(format!("{id}.acts"), effects);
            }
        }
    }

    fn people(&mut self) {
        let tables = self.tables;
        self.file = "people";
        self.known("spear", "spell", tables.people.spear, &tables.spells);
        for (&id, captive) in &tables.people.captives {
            let key = format!("captives.{id}");
            self.quotes(&key, &captive.text, &captive.numbers(1));
            let effects = super::Source::Service(id).effects(tables);
            self.effects(format!("{key}.service.effects"), effects.unwrap_or(&[]));
        }
        self.file = "events";
        for (id, event) in &tables.events {
            for (index, choice) in event.choices.iter().enumerate() {
                let key = format!("{id}.choices.{index}");
                self.effects(format!("{key}.effects"), &choice.effects);
                self.quotes(&key, &choice.text, &choice.numbers(1));
            }
        }
    }

    fn waystation(&mut self) {
        self.file = "waystation";
        let (room, people) = (&self.tables.waystation, &self.tables.people);
        for (id, ware) in &room.wares {
            let (key, bargain) = (format!("wares.{id}.bargain"), &ware.bargain);
            self.effects(format!("{key}.effects"), &bargain.effects);
            self.quotes(&key, &bargain.text, &bargain.numbers(1));
        }
        self.expect(room.well_price.base >= 1.0, "well_price.base", "at least 1");
        self.expect(room.well_xp.base >= 1.0, "well_xp.base", "at least 1");

        let seats = &room.seats;
        let mut cells = vec![seats.tattooist, seats.dagda, seats.envoy, seats.stranger];
        cells.extend(seats.furniture().map(|(cell, _)| cell));
        cells.extend(people.captives.values().map(|captive| captive.seat));
        for wanderer in people.wanderers.values() {
            if let Some(Business::Oath { seat, .. }) = wanderer.business {
                cells.push(seat);
            }
        }
        let is_inside = |cell: &Cell| cell.x.max(cell.y) < room.size;
        let aisles = Cell::all().filter(|cell| is_inside(cell) && !cells.contains(cell));
        let in_reach = aisles.collect::<Cells>().reached_from(room.door).grown();
        let is_sound = are_distinct(&[&cells[..], &[room.door]].concat())
            && is_inside(&room.door)
            && cells.iter().all(|it| is_inside(it) && in_reach.has(*it));
        let sound = "each seat, people.json's too, to be a cell of its own in reach of the door";
        self.expect(is_sound, "seats", sound);
    }

    fn codex(&mut self) {
        self.file = "people";
        let ids: Vec<Id> = self.tables.codex().iter().map(|&(_, id, _)| id).collect();
        let apart = "no two bosses, wanderers, biomes or patrons to share an id";
        self.expect(are_distinct(&ids), "wanderers", apart);
    }

    /// The code fills in these files' lines, so a new wording may use only the shipped one's values.
    fn wording(&mut self, overrides: &Overrides) {
        for name in ["log", "news", "talk", "labels"] {
            self.file = name;
            let mut files = Tables::FILES.iter().filter(|it| it.name == self.path());
            let Some(file) = files
                .next()
                .filter(|it| !overrides.only(&[**it]).is_empty())
            else {
                continue;
            };
            let both = (file.value(overrides), file.value(&Overrides::default()));
            if let (Ok(Value::Object(lines)), Ok(shipped)) = both {
                for (key, line) in lines {
                    let known = values_of(&shipped[&key]);
                    for found in values_of(&line).iter().filter(|it| !known.contains(it)) {
                        let problem = Problem::unknown(&self.path(), &key, "value", found, &known);
                        self.problems.push(problem);
                    }
                }
            }
        }
    }

    fn described(&mut self, key: impl Display, text: &Words, effects: &[Effect]) {
        self.effects(format!("{key}.effects"), effects);
        self.quotes(key, text, &Effect::numbers(effects));
    }

    fn effects(&mut self, key: impl Display, effects: &[Effect]) {
        for (index, effect) in effects.iter().enumerate() {
            let has_it = effect.stat.belongs_to(effect.target);
            let key = format!("{key}.{index}.stat");
            self.expect(has_it, &key, "a stat that its target has");
        }
    }

    fn quotes(&mut self, key: impl Display, text: &Words, numbers: &[f64]) {
        let known = &NUMBERED[..numbers.len().min(NUMBERED.len())];
        for found in placeholders(text.as_str()).filter(|found| !known.contains(found)) {
            let key = format!("{key}.text");
            let problem = Problem::unknown(&self.path(), &key, "value", found, known);
            self.problems.push(problem);
        }
    }

    fn drawable(&mut self, key: &str, weights: impl Iterator<Item = u32>) {
        self.expect(weights.sum::<u32>() > 0, key, "some weight above 0");
    }

    fn monster(&mut self, key: impl Display, id: Id) {
        self.known(key, "monster", id, &self.tables.monsters.kinds);
    }

    fn all_known<T>(&mut self, key: &str, what: &str, ids: &[Id], table: &Table<T>) {
        for (index, &id) in ids.iter().enumerate() {
            self.known(format!("{key}.{index}"), what, id, table);
        }
    }

    fn known<T>(&mut self, key: impl Display, what: &str, id: Id, table: &Table<T>) {
        if !table.contains_key(&id) {
            let (key, known) = (key.to_string(), table.keys().map(Id::as_str));
            let problem = Problem::unknown(&self.path(), &key, what, id.as_str(), known);
            self.problems.push(problem);
        }
    }

    fn expect(&mut self, is_so: bool, key: &str, expectation: &str) {
        if !is_so {
            let complaint = format!("expected {expectation}");
            let problem = Problem::new(&self.path(), key, complaint);
            self.problems.push(problem);
        }
    }

    fn path(&self) -> String {
        format!("causeway/{}", self.file)
    }
}

fn are_distinct<T: PartialEq>(items: &[T]) -> bool {
    let mut places = items.iter().enumerate();
    places.all(|(index, item)| !items[..index].contains(item))
}

/// The placeholders in a line's name and text.
fn values_of(line: &Value) -> Vec<&str> {
    let parts = ["name", "text"].map(|key| line[key].as_str().unwrap_or_default());
    parts.into_iter().flat_map(placeholders).collect()
}
