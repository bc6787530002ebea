//! The dialogs of people, and of the waystation's furniture.

use super::{Deed, Page, Run};
use crate::config::{Business, Fortune, Notice, Service, Tables};
use crate::{Card, DialogKind, Fixture, Id, Text};

impl Run {
    pub(super) fn visit_page(&self, host: Fixture, is_again: bool) -> Page {
        let (talk, people) = (&self.tables.talk, &self.tables.people);
        match host {
            Fixture::Wanderer(id) => self.wanderer_page(id, is_again),
            Fixture::Ghost => self.ghost_page(),
            Fixture::Smith(id) => self.smith_page(id),
            Fixture::Captive(id) => {
                let captive = &people.captives[&id];
                let page = self.speech(id, captive.name.say(), captive.thanks.say());
                let service = captive.card(id, self.state.floor.number).text;
                page.paragraph(talk.will_serve.with("service", service))
                    .way_out(&talk.farewell)
            }
            Fixture::Freed(id) => self.service_page(id),
            Fixture::Stall => self.stall_page(),
            Fixture::Well => self.well_page(),
            Fixture::Coffer => {
                let (gold, banked) = (self.state.hero.gold, self.state.journey.banked);
                self.new_page(DialogKind::Shop, talk.coffer.with("banked", banked))
                    .choice(talk.bank.with("gold", gold).card().icon("gold"), Deed::Bank)
                    .only_if(gold > 0)
                    .way_out(&talk.leave)
            }
            Fixture::Dagda => self
                .new_page(DialogKind::Talk, talk.dagda.say())
                .portrait(Id::of("dagda"))
                .button(&talk.take_ladle, Deed::TakeDagdasGift),
            Fixture::Envoy => self.envoy_page(),
            Fixture::Stranger => self.stranger_page(),
            _ => self.storyteller_page(),
        }
    }

    fn wanderer_page(&self, id: Id, is_again: bool) -> Page {
        let (talk, wanderer) = (&self.tables.talk, &self.tables.people.wanderers[&id]);
        let line = if is_again {
            &wanderer.again
        } else {
            &wanderer.first
        };
        let page = self.speech(id, wanderer.lore.name.say(), line.say());
        match (&wanderer.business, self.state.journey.oath) {
            (Some(Business::Oath { .. }), Some((_, boss))) => page
                .paragraph(talk.oath_stands.with("boss", self.boss_name(boss)))
                .way_out(&talk.farewell),
            (Some(Business::Oath { .. }), None) => {
                let (boss, floor) = self.next_boss();
                let name = self.boss_name(boss);
                let swear = talk.swear.with("boss", name.clone()).card().icon("oath");
                page.paragraph(talk.oath_asked.with("boss", name).with("floor", floor))
                    .choice(swear, Deed::Swear(id, boss))
                    .way_out(&talk.decline)
            }
            (Some(Business::Trade { .. }), _) if self.boons_held().is_empty() => page
                .paragraph(talk.nothing_to_trade.say())
                .way_out(&talk.farewell),
            (&Some(Business::Trade { tier }), _) => {
                let boons = self.boons_held().into_iter();
                page.paragraph(talk.trade.with("tier", u32::from(tier)))
                    .choices(boons.map(|boon| (self.boon_card(boon), Deed::Trade(boon, tier))))
                    .way_out(&talk.decline)
            }
            (None, _) => page.way_out(&talk.farewell),
        }
    }

    fn ghost_page(&self) -> Page {
        let (talk, ghost) = (&self.tables.talk, self.state.floor.ghost);
        let known = ghost.and_then(|it| Some((it, self.tables.classes.get(&it.class)?)));
        let notice = match known {
            Some((ghost, class)) => (talk.ghost.with("class", class.name.say()))
                .with("level", ghost.level)
                .with("floor", ghost.floor),
            None => talk.nameless_ghost.say(),
        };
        self.new_page(DialogKind::Talk, notice)
            .portrait(Id::of("ghost"))
            .choice(talk.release.say().card().icon("veil"), Deed::Release)
            .way_out(&talk.walk_away)
    }

    fn smith_page(&self, id: Id) -> Page {
        match self
            .tables
            .people
            .smiths
            .iter()
            .find(|smith| smith.id == id)
        {
            Some(smith) => (self.speech(id, smith.name.say(), smith.text.say()))
                .choice(smith.card(), Deed::TakePart),
            None => self.storyteller_page(),
        }
    }

    fn service_page(&self, id: Id) -> Page {
        let (talk, captive) = (&self.tables.talk, &self.tables.people.captives[&id]);
        let page = self.speech(id, captive.name.say(), captive.greeting.say());
        if self.has_served(Fixture::Freed(id)) {
            return page.paragraph(talk.served.say()).way_out(&talk.farewell);
        }
        let text = captive.card(id, self.state.floor.number).text;
        let offer = |label: Text| Card::new(label, text.clone());
        let page = match captive.service {
            Service::Cut => {
                let shapes = self
                    .tables
                    .board
                    .shapes
                    .iter()
                    .filter(|(_, it)| it.is_common);
                page.choices(shapes.map(|(&shape, it)| {
                    let card = Card::new(it.name.say(), Text::default());
                    (card.of(shape), Deed::Cut(id, shape))
                }))
            }
            Service::Foretell => page.paragraph(self.foretelling()),
            Service::Brew { .. } => {
                let herbs = self.state.hero.herbs;
                let card = offer(talk.brew.with("herbs", herbs)).icon("herb");
                page.choice(card, Deed::Serve(id)).only_if(herbs > 0)
            }
            Service::Wager { stake, .. } => {
                let card = offer(talk.play.say()).icon("die");
                page.choice(card, Deed::Serve(id)).costing(stake)
            }
            _ => page.choice(offer(talk.accept.say()), Deed::Serve(id)),
        };
        page.way_out(&talk.farewell)
    }

    fn foretelling(&self) -> Text {
        let (boss, floor) = self.next_boss();
        let smiths = self.tables.people.smiths.len() as u32;
        let text = self
            .tables
            .talk
            .foretelling
            .with("boss", self.boss_name(boss));
        let left = smiths.saturating_sub(self.state.journey.spear_parts);
        text.with("floor", floor).with("smiths", left)
    }

    fn stall_page(&self) -> Page {
        let (talk, floor) = (&self.tables.talk, &self.state.floor);
        let mut wares: Vec<_> = self.tables.waystation.wares.iter().collect();
        wares.sort_by_key(|(_, ware)| ware.order);
        let mut page = self.new_page(DialogKind::Shop, talk.stall.say());
        for (&id, ware) in wares {
            let bargain = &ware.bargain;
            let is_of_use = !bargain.effects.is_empty()
                || bargain.fortunes.iter().any(|it| self.would_gain_by(it));
            page = page
                .choice(ware.card(id, floor.number), Deed::Buy(id))
                .costing(ware.price.whole(floor.number))
                .only_if(is_of_use && !floor.sold.contains(&id));
        }
        page.way_out(&talk.leave)
    }

    fn would_gain_by(&self, fortune: &Fortune) -> bool {
        match fortune {
            Fortune::Heal { .. } | Fortune::Restore { .. } => self.state.hero.hp < self.max_hp(),
            Fortune::Ward => !self.state.hero.has_ward,
            _ => true,
        }
    }

    fn well_page(&self) -> Page {
        let (talk, (price, xp)) = (&self.tables.talk, self.well_rate());
        let wanted = self.xp_to_pass().saturating_sub(self.state.hero.xp);
        let times = wanted.div_ceil(xp).max(1);
        let until_level = talk.pour_until.with("level", self.state.hero.level + 1);
        let until_level = until_level.with("xp", xp.saturating_mul(times));
        self.new_page(DialogKind::Shop, talk.well.say())
            .choice(talk.pour.with("xp", xp).card().icon("xp"), Deed::Pour(1))
            .costing(price)
            .choice(until_level.card().icon("xp"), Deed::Pour(times))
            .costing(price.saturating_mul(times))
            .way_out(&talk.leave)
    }

    fn envoy_page(&self) -> Page {
        let (talk, tables) = (&self.tables.talk, &self.tables);
        let pact = |id: Id| {
            let (patron, mut card) = (&tables.patrons[&id], tables.patrons[&id].card(id));
            for term in &patron.pact {
                let spell = tables.spells[&term.spell].name.say();
                let line = tables.labels.pact.with("before", card.text);
                let line = line.with("level", term.level).with("spell", spell);
                card.text = line.with("toll", term.toll_text());
            }
            (card, Deed::Pact(id))
        };
        self.new_page(DialogKind::Offer, talk.envoy.say())
            .portrait(Id::of("envoy"))
            .choices(self.patrons_offered().into_iter().map(pact))
            .way_out(&talk.decline)
    }

    fn stranger_page(&self) -> Page {
        let Some(id) = self.state.journey.event else {
            return self.storyteller_page();
        };
        let (event, floor) = (&self.tables.events[&id], self.state.floor.number);
        let choices = event.choices.iter().zip(0..);
        let page = self
            .speech(Id::of("stranger"), event.name.say(), event.text.say())
            .choices(choices.map(|(it, index)| (it.card(floor), Deed::Bargain(id, Some(index)))));
        match event.choices.len() {
            1 => page.button(&self.tables.talk.walk_away, Deed::Bargain(id, None)),
            _ => page,
        }
    }

    fn storyteller_page(&self) -> Page {
        let (talk, teller) = (&self.tables.talk, &self.tables.waystation.storyteller);
        let (floor, tally) = (self.state.floor.number, self.state.tally);
        let notice = Notice {
            name: teller.lore.name.say(),
            text: teller.tales[(floor as usize - 1) % teller.tales.len()].say(),
        };
        let so_far = (talk.so_far.with("floor", floor))
            .with("kills", tally.kills)
            .with("rows", tally.rows)
            .with("freed", self.state.journey.freed.len() as u32);
        let page = self.new_page(DialogKind::Talk, notice).paragraph(so_far);
        let page = self.judgement().into_iter().fold(page, Page::paragraph);
        page.portrait(Tables::STORYTELLER).way_out(&talk.farewell)
    }

    fn judgement(&self) -> Option<Text> {
        let (talk, teller) = (&self.tables.talk, &self.tables.waystation.storyteller);
        let journey = &self.state.journey;
        if journey.paced_floors < teller.judges_after {
            return None;
        }
        let mean = f64::from(journey.pace) / f64::from(journey.paced_floors) / 1000.0;
        Some(match mean {
            _ if mean < teller.hasty_under => talk.judged_hasty.say(),
            _ if mean > teller.slow_over => talk.judged_slow.say(),
            _ => talk.judged_steady.say(),
        })
    }
}
