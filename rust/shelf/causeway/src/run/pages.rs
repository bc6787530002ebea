//! Dialogs, worked out afresh from the prompt that is open: offers, stairs and matches.

use coven_fidchell::{Ending, Side};

use super::{Deed, Run};
use crate::config::{Line, Notice};
use crate::state::{FloorKind, Giver, Offer, Prompt};
use crate::{Card, Choice, Dialog, DialogKind, Id, Text};

/// A dialog, and what each of its choices does.
pub(crate) struct Page {
    pub dialog: Dialog,
    pub deeds: Vec<Deed>,
    gold: u32,
}

impl Page {
    pub(super) fn portrait(mut self, id: Id) -> Self {
        self.dialog.portrait = Some(id);
        self
    }

    pub(super) fn paragraph(mut self, text: Text) -> Self {
        self.dialog.text.push(text);
        self
    }

    pub(super) fn choice(mut self, card: Card, deed: Deed) -> Self {
        self.deeds.push(deed);
        self.dialog.choices.push(Choice {
            card,
            price: None,
            is_allowed: true,
        });
        self
    }

    pub(super) fn choices(self, choices: impl IntoIterator<Item = (Card, Deed)>) -> Self {
        let add = |page: Self, (card, deed)| page.choice(card, deed);
        choices.into_iter().fold(self, add)
    }

    pub(super) fn button(self, label: &Line, deed: Deed) -> Self {
        self.choice(Card::new(label.say(), Text::default()), deed)
    }

    /// Puts a price on the last choice.
    pub(super) fn costing(mut self, price: u32) -> Self {
        if let Some(choice) = self.dialog.choices.last_mut() {
            choice.price = Some(price);
        }
        let can_pay = price <= self.gold;
        self.only_if(can_pay)
    }

    /// Puts a condition on the last choice.
    pub(super) fn only_if(mut self, is_so: bool) -> Self {
        if let Some(choice) = self.dialog.choices.last_mut() {
            choice.is_allowed &= is_so;
        }
        self
    }

    pub(super) fn way_out(mut self, label: &Line) -> Self {
        self.dialog.cancel = Some(self.deeds.len());
        self.button(label, Deed::Leave)
    }
}

impl Run {
    /// The open dialog.
    pub fn dialog(&self) -> Option<Dialog> {
        self.page().map(|page| page.dialog)
    }

    /// Whether a dialog is open.
    pub fn has_dialog(&self) -> bool {
        !self.state.prompts.is_empty()
    }

    pub(crate) fn page(&self) -> Option<Page> {
        Some(match *self.state.prompts.front()? {
            Prompt::Offer(ref offer) => self.offer_page(offer),
            Prompt::Stairs => self.stairs_page(),
            Prompt::Visit { host, is_again } => self.visit_page(host, is_again),
            Prompt::MatchBegins => self.match_page(),
            Prompt::MatchEnds { is_won } => self.result_page(is_won),
        })
    }

    pub(super) fn new_page(&self, kind: DialogKind, Notice { name, text }: Notice) -> Page {
        Page {
            dialog: Dialog {
                kind,
                portrait: None,
                title: name,
                text: vec![text],
                choices: Vec::new(),
                cancel: None,
            },
            deeds: Vec::new(),
            gold: self.state.hero.gold,
        }
    }

    fn offer_page(&self, offer: &Offer) -> Page {
        let talk = &self.tables.talk;
        let page = |notice| self.new_page(DialogKind::Offer, notice);
        let page = match offer.giver {
            Giver::Level(level) => page(talk.level.with("level", level)),
            Giver::Altar => page(talk.altar.say()),
            Giver::Braziers => page(talk.braziers.say()),
            Giver::Tattooist => {
                let bare = self
                    .tables
                    .brands
                    .slots
                    .len()
                    .saturating_sub(self.brands_held().count());
                page(talk.tattooist.with("bare", bare as u32)).portrait(Id::of("tattooist"))
            }
            Giver::Birth => page(talk.curse.say()),
            Giver::FateTurner(id) => page(talk.new_curse.say()).portrait(id),
        };
        let page = page.choices(offer.choices.iter().map(|&id| match offer.giver {
            Giver::Tattooist => (self.brand_card(id), Deed::TakeBrand(id)),
            Giver::Birth | Giver::FateTurner(_) => (self.curse_card(id), Deed::TakeCurse(id)),
            _ => (self.boon_card(id), Deed::TakeBoon(id)),
        }));
        let page = match self.reroll_of(offer.giver) {
            Some(reroll) => {
                (page.button(&talk.reroll, Deed::Reroll)).costing(reroll.price(offer.rerolls))
            }
            None => page,
        };
        match offer.giver {
            Giver::Tattooist | Giver::FateTurner(_) => page.way_out(&talk.decline),
            _ => page,
        }
    }

    fn stairs_page(&self) -> Page {
        let (talk, below) = (&self.tables.talk, self.state.floor.number + 1);
        let descend = self.descent(below).with("floor", below).card();
        let page = self.new_page(DialogKind::Stairs, talk.stairs.say());
        let page = page.choice(descend.sprite("fixture_stairs"), Deed::Descend);
        if self.state.floor.kind == FloorKind::Waystation {
            return page.way_out(&talk.stay);
        }
        let guests = self.guests().into_iter();
        let rest = match self.listed(guests.map(|(_, guest)| self.fixture_card(guest).name)) {
            Some(guests) => talk.rest_with_guests.with("guests", guests),
            None => talk.rest.say(),
        };
        let page = page.choice(rest.card().sprite("fixture_hearth"), Deed::Rest);
        if self.is_duel() {
            page
        } else {
            page.way_out(&talk.stay)
        }
    }

    fn descent(&self, below: u32) -> Notice {
        let talk = &self.tables.talk;
        if self.tables.bosses.of_floor(below).is_some() {
            talk.descend_to_boss.say()
        } else if below.is_multiple_of(self.tables.floors.matches.every) {
            talk.descend_to_match.say()
        } else {
            talk.descend.say()
        }
    }

    /// A page in the mouth of whoever the match is against.
    fn opponent_page(&self, line: &Line) -> Page {
        let id = self
            .wager_host()
            .unwrap_or(self.tables.floors.matches.gambler);
        self.speech(id, self.tables.people.captives[&id].name.say(), line.say())
    }

    fn wager_host(&self) -> Option<Id> {
        self.state.bout.as_ref()?.host
    }

    pub(super) fn speech(&self, speaker: Id, name: Text, text: Text) -> Page {
        let page = self.new_page(DialogKind::Talk, Notice { name, text });
        page.portrait(speaker)
    }

    fn match_page(&self) -> Page {
        let talk = &self.tables.talk;
        let task = match self.fidchell().map(|bout| bout.side) {
            Some(Side::King) => talk.match_as_king.say(),
            _ => talk.match_as_raiders.say(),
        };
        let page = self.opponent_page(match self.wager_host() {
            Some(_) => &talk.wager_begins,
            None => &talk.match_begins,
        });
        let page = page.paragraph(task).paragraph(talk.match_rules.say());
        page.button(&talk.play, Deed::BeginMatch)
    }

    fn result_page(&self, is_won: bool) -> Page {
        let talk = &self.tables.talk;
        let how = match self.fidchell().and_then(|bout| bout.game.ending()) {
            Some(Ending::Escaped) => &talk.king_escaped,
            Some(Ending::Captured) => &talk.king_captured,
            Some(Ending::Stuck(_)) => &talk.side_stuck,
            Some(Ending::OutOfMoves) => &talk.out_of_moves,
            None => &talk.conceded,
        };
        let verdict = match (self.wager_host().is_some(), is_won) {
            (true, true) => &talk.wager_won,
            (true, false) => &talk.wager_lost,
            (false, true) => &talk.match_won,
            (false, false) => &talk.match_lost,
        };
        let page = self.opponent_page(how).paragraph(verdict.say());
        page.button(&talk.go_on, Deed::SettleMatch { is_won })
    }
}
