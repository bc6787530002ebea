//! Drops from a saved run whatever the tables no longer have.

use crate::config::{Source, Table, Tables};
use crate::state::{Floor, Giver, HeroState, Journey, Prompt, Quarry, State};
use crate::{Fixture, Id, Rank, Rider};

/// Gives the ids that were dropped. Afterwards, every id that the rules look up is in the tables.
pub(super) fn drop_from(state: &mut State, tables: &Tables) -> Vec<Id> {
    let mut sieve = Sieve {
        tables,
        missing: Vec::new(),
    };
    sieve.replace(&mut state.setup.class, &tables.classes);
    sieve.replace(&mut state.setup.difficulty, &tables.difficulty.modes);
    sieve.hero(&mut state.hero);
    sieve.floor(&mut state.floor);
    sieve.quarry(&mut state.quarry);
    sieve.journey(&mut state.journey);
    let captives = &tables.people.captives;
    let bout = &mut state.bout;
    bout.take_if(|bout| bout.host.is_some_and(|id| !sieve.has(captives, id)));
    state.prompts.retain_mut(|prompt| match prompt {
        Prompt::MatchBegins | Prompt::MatchEnds { .. } => bout.is_some(),
        other => sieve.prompt(other),
    });
    let steps = tables.tutorial.steps.len();
    state.schooling.take_if(|it| it.step as usize >= steps);
    sieve.missing
}

struct Sieve<'a> {
    tables: &'a Tables,
    missing: Vec<Id>,
}

impl Sieve<'_> {
    fn hero(&mut self, hero: &mut HeroState) {
        let tables = self.tables;
        let mut exists = |source: Source| self.note(source.id(), source.effects(tables).is_some());
        hero.sources.retain(|&source| exists(source));
        hero.favours.retain(|&id| exists(Source::Service(id)));
        hero.boost.take_if(|(id, _)| !self.has(&tables.spells, *id));
    }

    fn floor(&mut self, floor: &mut Floor) {
        let tables = self.tables;
        self.keep(&mut floor.omen, &tables.omens.kinds);
        self.keep(&mut floor.captive, &tables.people.captives);
        floor.fixtures.retain(|&(_, fixture)| self.fixture(fixture));
        floor.monsters.retain_mut(|monster| match monster.rank {
            Rank::Common | Rank::Elite => self.has(&tables.monsters.kinds, monster.kind),
            Rank::Boss => self.has(&tables.bosses.kinds, monster.kind),
            Rank::Final => {
                monster.kind = tables.bosses.finale.boss;
                true
            }
        });
    }

    fn quarry(&mut self, quarry: &mut Quarry) {
        let shapes = &self.tables.board.shapes;
        self.replace(&mut quarry.next, shapes);
        self.keep(&mut quarry.cut, shapes);
        self.keep(&mut quarry.held, shapes);
        if let Some(piece) = &mut quarry.piece {
            self.replace(&mut piece.shape, shapes);
            for stone in &mut piece.stones {
                stone.rider.take_if(|rider| !self.rider(*rider));
            }
        }
    }

    fn journey(&mut self, journey: &mut Journey) {
        let (people, bosses) = (&self.tables.people, &self.tables.bosses.kinds);
        journey.hunters.retain(|&id| self.has(bosses, id));
        journey.freed.retain(|&id| self.has(&people.captives, id));
        let oath = &mut journey.oath;
        oath.take_if(|&mut (to, foe)| !(self.has(&people.wanderers, to) && self.has(bosses, foe)));
        self.keep(&mut journey.event, &self.tables.events);
        journey.is_smith_coming &= (journey.spear_parts as usize) < people.smiths.len();
    }

    fn prompt(&mut self, prompt: &mut Prompt) -> bool {
        let tables = self.tables;
        match prompt {
            Prompt::Offer(offer) => {
                offer.choices.retain(|&id| match offer.giver {
                    Giver::Tattooist => self.has(&tables.brands.kinds, id),
                    Giver::Birth | Giver::FateTurner(_) => self.has(&tables.curses.kinds, id),
                    _ => self.has(&tables.boons.kinds, id),
                });
                !offer.choices.is_empty()
            }
            Prompt::Visit { host, .. } => self.fixture(*host),
            _ => true,
        }
    }

    fn rider(&mut self, rider: Rider) -> bool {
        match rider {
            Rider::Fixture(fixture) => self.fixture(fixture),
            Rider::Monster(id) | Rider::Guard(id) => self.has(&self.tables.monsters.kinds, id),
            Rider::Boss(id) => self.has(&self.tables.bosses.kinds, id),
        }
    }

    fn fixture(&mut self, fixture: Fixture) -> bool {
        let people = &self.tables.people;
        match fixture {
            Fixture::Wanderer(id) => self.has(&people.wanderers, id),
            Fixture::Captive(id) | Fixture::Freed(id) => self.has(&people.captives, id),
            Fixture::Smith(id) => self.note(id, people.smiths.iter().any(|it| it.id == id)),
            _ => true,
        }
    }

    fn keep<T>(&mut self, id: &mut Option<Id>, table: &Table<T>) {
        id.take_if(|id| !self.has(table, *id));
    }

    /// For what a run cannot be without.
    fn replace<T>(&mut self, id: &mut Id, table: &Table<T>) {
        if !self.has(table, *id) {
            *id = table.keys().next().copied().unwrap_or_default();
        }
    }

    fn has<T>(&mut self, table: &Table<T>, id: Id) -> bool {
        self.note(id, table.contains_key(&id))
    }

    fn note(&mut self, id: Id, exists: bool) -> bool {
        if !exists && !self.missing.contains(&id) {
            self.missing.push(id);
        }
        exists
    }
}
