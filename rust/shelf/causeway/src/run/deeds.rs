//! What answering a dialog does.

use super::Run;
use crate::config::{Service, Source};
use crate::state::{Giver, Prompt, raise};
use crate::{Event, Fixture, Id, Refusal, Tone};

/// What a choice does, after its price is paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Leave,
    TakeBoon(Id),
    TakeBrand(Id),
    TakeCurse(Id),
    Reroll,
    Descend,
    Rest,
    /// The stranger's event, and a choice of it or none.
    Bargain(Id, Option<u8>),
    /// To this avenger, against this boss.
    Swear(Id, Id),
    /// This boon, for one of this tier.
    Trade(Id, u8),
    Release,
    TakePart,
    Buy(Id),
    /// This many times over.
    Pour(u32),
    Bank,
    TakeDagdasGift,
    Pact(Id),
    /// This captive cuts this shape.
    Cut(Id, Id),
    /// This captive does whatever else it is that they do.
    Serve(Id),
    BeginMatch,
    SettleMatch {
        is_won: bool,
    },
}

impl Run {
    pub(super) fn choose(&mut self, index: usize) -> Result<(), Refusal> {
        let page = self.page().ok_or(Refusal::NotNow)?;
        let choice = page.dialog.choices.get(index).filter(|it| it.is_allowed);
        self.state.hero.gold -= choice.ok_or(Refusal::NoSuchChoice)?.price.unwrap_or(0);
        if let Some(prompt) = self.state.prompts.pop_front() {
            self.do_deed(page.deeds[index], prompt);
        }
        Ok(())
    }

    pub(super) fn do_deed(&mut self, deed: Deed, prompt: Prompt) {
        match deed {
            Deed::Leave => {}
            Deed::TakeBoon(id) => self.take_boon(id),
            Deed::TakeBrand(id) => self.take_brand(id),
            Deed::TakeCurse(id) => self.take_curse(id),
            Deed::Reroll => {
                if let Prompt::Offer(offer) = &prompt {
                    self.reroll(offer);
                }
            }
            Deed::Descend => {
                self.leave_floor();
                self.begin_floor(self.state.floor.number + 1);
            }
            Deed::Rest => {
                self.leave_floor();
                self.enter_waystation();
            }
            Deed::Bargain(event, choice) => self.strike_bargain(event, choice),
            Deed::Swear(avenger, boss) => {
                self.state.journey.oath = Some((avenger, boss));
                self.write(
                    Tone::Tale,
                    self.tables.log.sworn.with("boss", self.boss_name(boss)),
                );
            }
            Deed::Trade(old, tier) => {
                self.give_up(|source| source == Source::Boon(old));
                self.take_random_boon(|id, its_tier| id != old && its_tier == tier);
            }
            Deed::Release => self.release_ghost(),
            Deed::TakePart => self.take_spear_part(),
            Deed::Buy(id) => self.buy(id),
            Deed::Pour(times) => self.gain_xp(self.well_rate().1.saturating_mul(times)),
            Deed::Bank => self.bank(),
            Deed::TakeDagdasGift => {
                self.state.journey.has_met_dagda = true;
                self.dismiss(Fixture::Dagda);
                self.befall(&self.tables.clone().waystation.dagda_gift);
            }
            Deed::Pact(patron) => {
                self.dismiss(Fixture::Envoy);
                self.make_pact(patron);
            }
            Deed::Cut(mason, shape) => {
                self.state.floor.served.push(Fixture::Freed(mason));
                self.state.quarry.cut = Some(shape);
                let name = self.tables.board.shapes[&shape].name.say();
                self.log_good(self.tables.log.shape_cut.with("shape", name));
            }
            Deed::Serve(id) => self.serve(id),
            Deed::BeginMatch => self.answer_at_fidchell(),
            Deed::SettleMatch { is_won } => self.settle_bout(is_won),
        }
        // A shop stays open, behind any offers that its XP has earned.
        if matches!(deed, Deed::Buy(_) | Deed::Pour(_)) && !self.is_over() {
            self.state.prompts.push_back(prompt);
        }
    }

    fn dismiss(&mut self, guest: Fixture) {
        self.state.floor.fixtures.retain(|&(_, it)| it != guest);
    }

    fn strike_bargain(&mut self, event: Id, choice: Option<u8>) {
        self.state.journey.event = None;
        self.dismiss(Fixture::Stranger);
        if let (tables, Some(index)) = (self.tables.clone(), choice) {
            let bargain = &tables.events[&event].choices[index as usize];
            self.tell_of_gain(Tone::Tale, bargain.card(self.state.floor.number).of(event));
            self.gain(Source::Bargain(event, index));
            self.befall_all(&bargain.fortunes);
        }
    }

    fn release_ghost(&mut self) {
        if let Some(ghost) = self.state.floor.ghost.take() {
            self.state.journey.released.push(ghost.id);
            self.emit(Event::GhostReleased(ghost.id));
        }
        self.remember(self.tables.log.moment_ghost.say());
        self.befall(&self.tables.clone().people.ghost_gift);
    }

    fn take_spear_part(&mut self) {
        let (tables, journey) = (self.tables.clone(), &mut self.state.journey);
        let Some(smith) = tables.people.smiths.get(journey.spear_parts as usize) else {
            return;
        };
        journey.spear_parts += 1;
        self.tell_of_gain(Tone::Tale, smith.card());
        if self.has_spear() {
            let spear = tables.spells[&tables.people.spear].card(tables.people.spear);
            (self.state.hero.cooldown, self.state.hero.spell) = (0, 0);
            self.remember(tables.log.moment_spear.say());
            self.announce(Tone::Tale, tables.news.spear_whole.with("text", spear.text));
        }
    }

    fn buy(&mut self, id: Id) {
        let tables = self.tables.clone();
        let ware = &tables.waystation.wares[&id];
        self.state.floor.sold.push(id);
        self.tell_of_gain(Tone::Good, ware.card(id, self.state.floor.number));
        if !ware.bargain.effects.is_empty() {
            self.gain(Source::Ware(id));
        }
        self.befall_all(&ware.bargain.fortunes);
    }

    fn bank(&mut self) {
        let gold = std::mem::take(&mut self.state.hero.gold);
        raise(&mut self.state.journey.banked, gold);
        self.emit(Event::Banked(gold));
        self.log_good(self.tables.log.banked.with("gold", gold));
    }

    fn serve(&mut self, id: Id) {
        let tables = self.tables.clone();
        let captive = &tables.people.captives[&id];
        let card = captive.card(id, self.state.floor.number);
        self.state.floor.served.push(Fixture::Freed(id));
        match &captive.service {
            Service::Favour { .. } => {
                self.state.hero.favours.retain(|&it| it != id);
                self.state.hero.favours.push(id);
                self.work_out_stats();
                self.tell_of_gain(Tone::Good, card);
            }
            Service::Brew { .. } => {
                let herbs = std::mem::take(&mut self.state.hero.herbs);
                (0..herbs).for_each(|_| self.gain(Source::Service(id)));
                self.tell_of_gain(Tone::Good, card.counting(herbs));
            }
            Service::Recurse { choices } => {
                self.offer_other_curses(Giver::FateTurner(id), *choices)
            }
            Service::Mend { fortunes } => self.befall_all(fortunes),
            Service::Wager { .. } => self.begin_bout(Some(id)),
            Service::Cut | Service::Foretell => {}
        }
    }
}
