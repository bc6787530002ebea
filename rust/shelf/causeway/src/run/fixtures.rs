//! What stepping on a fixture does.

use super::Run;
use crate::config::{Goal, Tables};
use crate::state::{Giver, Prompt, raise};
use crate::{Cell, Event, Fixture, Id, Tone};

impl Run {
    pub(super) fn use_fixture(&mut self, cell: Cell, fixture: Fixture) {
        use Fixture::*;
        if fixture.is_trap() || matches!(fixture, LitBrazier | PressedSwitch | Home) {
            return;
        }
        self.emit(Event::Used { fixture, cell });
        let is_spent = matches!(
            fixture,
            Altar(_) | Herb | Tattooist | Wanderer(_) | Ghost | Smith(_) | BoonIsland | HealIsland
        );
        if is_spent {
            self.state.floor.set_fixture(cell, None);
        }
        match fixture {
            Stairs => {
                self.reach_goal(Goal::Stairs);
                self.state.prompts.push_back(Prompt::Stairs);
            }
            Altar(tier) => self.offer_boons(Giver::Altar, tier),
            Brazier => self.light_brazier(cell),
            Herb => {
                raise(&mut self.state.hero.herbs, 1);
                self.log_good(self.tables.log.herb.say());
            }
            Tattooist if self.has_bare_skin() => self.offer_brands(),
            Tattooist => self.log_plain(self.tables.log.no_bare_skin.say()),
            Smith(_) => {
                // A piece may land before the dialog is answered, and must not bring him again.
                self.state.journey.is_smith_coming = false;
                self.visit(fixture);
            }
            Captive(id) => self.free_captive(cell, id),
            Hearth => self.warm_at_hearth(),
            StandingStone => self.emit(Event::CodexOpened),
            Switch => self.press_switch(cell),
            BoonIsland | HealIsland => self.reach_island(cell, fixture),
            host => self.visit(host),
        }
    }

    fn visit(&mut self, host: Fixture) {
        let entry = match host {
            Fixture::Wanderer(id) => Some(id),
            Fixture::Storyteller => Some(Tables::STORYTELLER),
            _ => None,
        };
        let (before, now) = (&self.state.setup.met, &self.state.journey.met);
        let is_again = entry.is_some_and(|id| before.contains(&id) || now.contains(&id));
        if let Some(id) = entry {
            self.meet(id);
        }
        self.state
            .prompts
            .push_back(Prompt::Visit { host, is_again });
    }

    fn light_brazier(&mut self, cell: Cell) {
        self.state
            .floor
            .set_fixture(cell, Some(Fixture::LitBrazier));
        self.state.floor.braziers_lit += 1;
        let (lit, wanted) = (self.state.floor.braziers_lit, self.braziers_wanted());
        self.log_good(self.tables.log.brazier.with("lit", lit).with("all", wanted));
        if lit == wanted {
            self.remember(self.tables.log.moment_braziers.say());
            self.offer_boons(Giver::Braziers, Some(self.tables.omens.brazier_tier));
        }
    }

    pub(crate) fn is_guarded(&self) -> bool {
        let floor = &self.state.floor;
        floor.living().any(|(_, it)| floor.guards.contains(&it.id))
    }

    fn free_captive(&mut self, cell: Cell, id: Id) {
        let name = self.tables.people.captives[&id].name.say();
        if self.is_guarded() {
            return self.log_bad(self.tables.log.still_guarded.with("captive", name));
        }
        self.state.floor.set_fixture(cell, None);
        self.state.journey.freed.push(id);
        self.emit(Event::Rescued(id));
        self.write(
            Tone::Tale,
            self.tables.log.freed.with("captive", name.clone()),
        );
        self.remember(self.tables.log.moment_rescue.with("captive", name));
        self.visit(Fixture::Captive(id));
    }

    fn reach_island(&mut self, cell: Cell, island: Fixture) {
        let tables = self.tables.clone();
        self.claim([cell]);
        self.befall(match island {
            Fixture::BoonIsland => &tables.duel.boon_island.fortune,
            _ => &tables.duel.heal_island.fortune,
        });
    }
}
