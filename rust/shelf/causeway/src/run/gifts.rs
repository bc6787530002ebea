//! Gaining and giving up what has effects, and fortunes that befall once.

use std::mem::discriminant;

use super::Run;
use super::hero::Harm;
use crate::chance::Chance;
use crate::config::{Fortune, Notice, Source, Stat, TIERS, round_down};
use crate::{Card, Event, Id, Statuses, Tone};

impl Run {
    pub(crate) fn stacks_of(&self, source: Source) -> u32 {
        let held = self.state.hero.sources.iter();
        held.filter(|&&it| it == source).count() as u32
    }

    /// The distinct ids of the sources that `wrap` makes, in the order first gained.
    pub(super) fn held(&self, wrap: fn(Id) -> Source) -> Vec<Id> {
        let (kind, mut ids) = (discriminant(&wrap(Id::default())), Vec::new());
        for source in &self.state.hero.sources {
            if discriminant(source) == kind && !ids.contains(&source.id()) {
                ids.push(source.id());
            }
        }
        ids
    }

    pub(super) fn boons_held(&self) -> Vec<Id> {
        self.held(Source::Boon)
    }

    /// So much for each distinct boon. Most heroes get nothing, and are spared the count.
    pub(super) fn for_each_boon(&self, amount: f64) -> f64 {
        if amount == 0.0 {
            return 0.0;
        }
        amount * self.boons_held().len() as f64
    }

    /// In the order that they were inked.
    pub(super) fn brands_held(&self) -> impl Iterator<Item = Id> {
        self.state.hero.sources.iter().filter_map(|it| match it {
            Source::Brand(id) => Some(*id),
            _ => None,
        })
    }

    pub(super) fn has_bare_skin(&self) -> bool {
        self.brands_held().count() < self.tables.brands.slots.len()
    }

    pub(super) fn gain(&mut self, source: Source) {
        let hp_by_boons = |run: &Self| run.for_each_boon(run.stats.hero(Stat::HpPerBoon));
        let (before, mut hp) = (hp_by_boons(self), f64::from(self.state.hero.hp));
        self.state.hero.sources.push(source);
        self.work_out_stats();
        let effects = source.effects(&self.tables).unwrap_or_default();
        for effect in effects.iter().filter(|effect| effect.stat == Stat::Hp) {
            hp = effect.applied_to(hp);
        }
        self.state.hero.hp = round_down(hp + hp_by_boons(self) - before).clamp(1, self.max_hp());
        self.look();
    }

    pub(super) fn give_up(&mut self, is_lost: impl Fn(Source) -> bool) {
        self.state.hero.sources.retain(|&source| !is_lost(source));
        self.work_out_stats();
    }

    pub(super) fn tell_of_gain(&mut self, tone: Tone, card: Card) {
        let line = self.tables.log.headline.with("title", card.name.clone());
        self.write(tone, line.with("text", card.text.clone()));
        self.emit(Event::Gained(card));
    }

    pub(super) fn boon_card(&self, id: Id) -> Card {
        let card = self.tables.boons.kinds[&id].card(id);
        card.counting(self.stacks_of(Source::Boon(id)))
    }

    pub(super) fn take_boon(&mut self, id: Id) {
        self.gain(Source::Boon(id));
        self.tell_of_gain(Tone::Good, self.boon_card(id));
    }

    /// Gives any boon that passes, and shows which, since the hero did not choose it.
    pub(super) fn take_random_boon(&mut self, is_allowed: impl Fn(Id, u8) -> bool) {
        let boons = self.tables.boons.kinds.iter();
        let pool = boons.filter(|&(&id, boon)| is_allowed(id, boon.tier));
        if let Some((&id, _)) = self.state.luck.fate.any(pool) {
            self.gain(Source::Boon(id));
            let card = self.boon_card(id);
            let (name, text) = (card.name.clone(), card.text.clone());
            self.emit(Event::Gained(card));
            self.announce(Tone::Good, Notice { name, text });
        }
    }

    pub(super) fn brand_card(&self, id: Id) -> Card {
        let brand = &self.tables.brands.kinds[&id];
        let own = Card::of_effects(&brand.name, &brand.text, &brand.effects);
        let text = self.tables.labels.brand.with("text", own.text);
        let text = text.with("size", brand.set_size);
        Card::new(own.name, text.with("bonus", self.set_card(id).text))
            .of(id)
            .icon(format_args!("brand_{id}"))
            .counting(self.stacks_of(Source::Brand(id)))
    }

    pub(super) fn set_card(&self, id: Id) -> Card {
        let set = &self.tables.brands.kinds[&id].set;
        let card = set.card(id, &format!("brand_{id}"));
        card.counting(self.stacks_of(Source::Set(id)))
    }

    pub(super) fn take_brand(&mut self, id: Id) {
        self.gain(Source::Brand(id));
        self.tell_of_gain(Tone::Good, self.brand_card(id));
        let size = self.tables.brands.kinds[&id].set_size;
        if self.stacks_of(Source::Brand(id)).is_multiple_of(size) {
            self.gain(Source::Set(id));
            let card = self.set_card(id);
            self.remember(self.tables.log.moment_set.with("set", card.name.clone()));
            self.tell_of_gain(Tone::Tale, card);
        }
    }

    pub(super) fn curse_card(&self, id: Id) -> Card {
        self.tables.curses.kinds[&id].card(id, "curse")
    }

    /// Takes a curse in place of any other.
    pub(super) fn take_curse(&mut self, id: Id) {
        self.give_up(|source| matches!(source, Source::Curse(_)));
        self.gain(Source::Curse(id));
        self.tell_of_gain(Tone::Tale, self.curse_card(id));
    }

    pub(super) fn befall_all(&mut self, fortunes: &[Fortune]) {
        fortunes.iter().for_each(|fortune| self.befall(fortune));
    }

    pub(super) fn befall(&mut self, fortune: &Fortune) {
        let floor = self.state.floor.number;
        match fortune {
            _ if self.is_over() => {}
            Fortune::Heal { hp } => self.heal_hero(*hp),
            Fortune::Restore { percent } => self.heal_hero(self.share_of_max_hp(*percent)),
            Fortune::Hurt { hp, is_fatal } => {
                let most = if *is_fatal {
                    *hp
                } else {
                    self.state.hero.hp - 1
                };
                let damage = most.min(*hp);
                self.log_bad(self.tables.log.price_paid.with("damage", damage));
                self.hurt_hero(damage, Harm::Bargain);
            }
            Fortune::Gold { amount } => {
                self.log_good(self.tables.log.gold_found.with("gold", amount.whole(floor)));
                self.gain_gold(amount.whole(floor));
            }
            Fortune::Xp { amount } => self.gain_xp(amount.whole(floor)),
            Fortune::Boon { tiers, deeper_from } => {
                let rise = u8::from(deeper_from.is_some_and(|from| floor >= from));
                let risen = |tier: &u8| tier.saturating_add(rise).clamp(1, TIERS);
                self.take_random_boon(|_, tier| tiers.iter().map(risen).any(|it| it == tier));
            }
            Fortune::Cure => self.state.hero.statuses = Statuses::default(),
            Fortune::Poison { poison } => self.poison_hero(*poison),
            Fortune::Ward => {
                if !std::mem::replace(&mut self.state.hero.has_ward, true) {
                    self.log_good(self.tables.log.warded.say());
                }
            }
            Fortune::Gamble { chance, win, lose } => {
                let is_won = self.state.luck.fate.percent(*chance);
                self.befall(if is_won { win } else { lose });
            }
        }
    }
}
