//! Drawing the choices of an offer.

use super::Run;
use crate::Id;
use crate::chance::Chance;
use crate::config::{Reroll, Role, Source};
use crate::state::{Giver, Offer, Prompt};

impl Run {
    /// Offers boons of a tier, or else of one drawn by depth.
    pub(super) fn offer_boons(&mut self, giver: Giver, tier: Option<u8>) {
        let tier = tier.unwrap_or_else(|| self.draw_tier());
        let offer = self.draw_offer(giver, tier, 0);
        self.ask(offer);
    }

    pub(super) fn offer_brands(&mut self) {
        let offer = self.draw_offer(Giver::Tattooist, 1, 0);
        self.ask(offer);
    }

    pub(super) fn offer_curses(&mut self) {
        self.offer_other_curses(Giver::Birth, self.tables.curses.choices);
    }

    pub(super) fn offer_other_curses(&mut self, giver: Giver, count: usize) {
        let held = self.held(Source::Curse);
        let curses = self.tables.curses.kinds.keys().copied();
        let others = curses.filter(|id| !held.contains(id));
        let choices = self.state.luck.fate.some(count, others);
        self.ask(Offer {
            giver,
            tier: 1,
            choices,
            rerolls: 0,
        });
    }

    fn ask(&mut self, offer: Offer) {
        if !offer.choices.is_empty() && !self.is_over() {
            self.state.prompts.push_back(Prompt::Offer(offer));
        }
    }

    pub(super) fn reroll_of(&self, giver: Giver) -> Option<&Reroll> {
        match giver {
            Giver::Altar => Some(&self.tables.boons.reroll),
            Giver::Tattooist => Some(&self.tables.brands.reroll),
            _ => None,
        }
    }

    pub(super) fn reroll(&mut self, old: &Offer) {
        let offer = self.draw_offer(old.giver, old.tier, old.rerolls + 1);
        self.state.prompts.push_front(Prompt::Offer(offer));
    }

    fn draw_tier(&mut self) -> u8 {
        let mut odds = self.tables.boons.odds.iter();
        let reached = odds.rfind(|odds| odds.from_floor <= self.state.floor.number);
        let weights = reached.into_iter().flat_map(|odds| (1..).zip(odds.tiers));
        self.state.luck.fate.weighted(weights).unwrap_or(1)
    }

    fn draw_offer(&mut self, giver: Giver, tier: u8, rerolls: u32) -> Offer {
        let (boons, brands) = (&self.tables.boons.kinds, &self.tables.brands.kinds);
        let (pool, held) = if giver == Giver::Tattooist {
            let pool = brands.iter().map(|(&id, brand)| (id, brand.role));
            (pool.collect(), self.held(Source::Brand))
        } else {
            let pool = boons.iter().filter(|(_, boon)| boon.tier == tier);
            let pool = pool.map(|(&id, boon)| (id, boon.role));
            (pool.collect(), self.boons_held())
        };
        Offer {
            giver,
            tier,
            choices: self.deal(pool, &held),
            rerolls,
        }
    }

    fn deal(&mut self, mut pool: Vec<(Id, Role)>, held: &[Id]) -> Vec<Id> {
        let (boons, luck) = (&self.tables.boons, &mut self.state.luck.fate);
        luck.shuffle(&mut pool);
        if let Some(familiar) = pool.iter().position(|(id, _)| held.contains(id))
            && luck.percent(boons.held_chance)
        {
            pool.swap(0, familiar);
        }
        let count = boons.choices.min(pool.len());
        let other_role = pool.iter().position(|&(_, role)| role != pool[0].1);
        if let Some(other) = other_role.filter(|&other| other >= count && count > 1) {
            pool.swap(count - 1, other);
        }
        pool[..count].iter().map(|&(id, _)| id).collect()
    }
}
