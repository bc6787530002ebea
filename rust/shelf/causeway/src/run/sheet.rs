//! The character sheet, and the HUD's badges.

use super::Run;
use crate::config::{Note, Source, Stat, Target};
use crate::{Card, Id, Sheet};

impl Run {
    /// The character sheet.
    pub fn sheet(&self) -> Sheet {
        let (tables, journey) = (&self.tables, &self.state.journey);
        let slots = self.brands_held().zip(&tables.brands.slots);
        let brands = slots.map(|(id, slot)| {
            let card = self.brand_card(id);
            Card {
                name: slot.with("brand", card.name),
                count: 0,
                ..card
            }
        });
        let sets = self
            .held(Source::Set)
            .into_iter()
            .map(|id| self.set_card(id));
        let spells = self.known_spells().into_iter();

        let mut bonds = self.curse_and_oath();
        bonds.extend(self.patron().map(|id| tables.patrons[&id].card(id)));
        let smiths = tables
            .people
            .smiths
            .iter()
            .take(journey.spear_parts as usize);
        bonds.extend(smiths.map(|smith| smith.card()));
        bonds.extend(journey.freed.iter().map(|&id| self.captive_card(id)));
        Sheet {
            class: self.class_card(),
            stats: self.stat_cards(),
            boons: self
                .boons_held()
                .into_iter()
                .map(|id| self.boon_card(id))
                .collect(),
            brands: brands.chain(sets).collect(),
            spells: spells.map(|id| tables.spells[&id].card(id)).collect(),
            bonds,
        }
    }

    /// Difficulty, heat, omen, curse, oath, statuses and the like, as they stand.
    pub fn badges(&self) -> Vec<Card> {
        let (tables, state) = (&self.tables, &self.state);
        let (labels, hero) = (&tables.labels, &state.hero);
        let difficulty = state.setup.difficulty;
        let mut badges = vec![tables.difficulty.modes[&difficulty].card(difficulty)];
        let heats = self
            .config
            .heats()
            .into_iter()
            .take(state.setup.heat.rungs());
        if let Some(heats) = self.listed(heats.map(|heat| heat.name)) {
            let heat = state.setup.heat.rungs() as u32;
            let card = labels.heat.with("heat", heat).with("heats", heats).card();
            badges.push(card.of(Id::of("heat")).icon("heat").counting(heat));
        }
        badges.extend(state.floor.omen.map(|id| tables.omens.kinds[&id].card(id)));
        badges.extend(self.curse_and_oath());
        badges.extend(hero.favours.iter().map(|&id| self.captive_card(id)));
        let boost = |(id, turns): (Id, u32)| tables.spells[&id].card(id).counting(turns);
        badges.extend(hero.boost.map(boost));

        let poison = hero.statuses.poison;
        let parts = if self.has_spear() {
            0
        } else {
            state.journey.spear_parts
        };
        let counts = [
            ("ward", labels.ward.say(), self.wards()),
            ("dodge", labels.sure_dodge.say(), self.sure_dodges()),
            ("veil", labels.veil.say(), hero.veil),
            ("stun", labels.stun.say(), hero.statuses.stun),
            (
                "poison",
                labels
                    .poison
                    .with("damage", poison.map_or(0, |it| it.power)),
                poison.map_or(0, |it| it.turns),
            ),
            ("herb", labels.herbs.say(), hero.herbs),
            ("spear", labels.spear_parts.say(), parts),
        ];
        for (icon, notice, count) in counts.into_iter().filter(|&(.., count)| count > 0) {
            badges.push(notice.card().of(Id::of(icon)).icon(icon).counting(count));
        }
        badges
    }

    pub(super) fn class_card(&self) -> Card {
        let class = self.state.setup.class;
        self.tables.classes[&class].card(class)
    }

    fn captive_card(&self, id: Id) -> Card {
        self.tables.people.captives[&id].card(id, self.floor())
    }

    fn curse_and_oath(&self) -> Vec<Card> {
        let curses = self.held(Source::Curse).into_iter();
        let oath = self.state.journey.oath.map(|(_, boss)| {
            let notice = self.tables.labels.oath.with("boss", self.boss_name(boss));
            notice.card().of(Id::of("oath")).icon("oath")
        });
        curses.map(|id| self.curse_card(id)).chain(oath).collect()
    }

    fn stat_cards(&self) -> Vec<Card> {
        let (labels, hero) = (&self.tables.labels, self.hero());
        let stat = |stat| self.stats.hero(stat);
        let beyond_one = |factor: f64| if factor == 1.0 { 0.0 } else { factor };
        let quake = stat(Stat::ClearQuake) * f64::from(self.floor());
        let steps = self.stats.count(Target::Hero, Stat::Steps);
        let rows: [(&str, &Note, f64); 25] = [
            ("heart", &labels.max_hp, hero.max_hp.into()),
            ("attack", &labels.attack, self.attack()),
            ("die", &labels.die, hero.die.into()),
            ("vision", &labels.vision, self.vision().into()),
            ("slow", &labels.tick, f64::from(self.tick_ms()) / 1000.0),
            ("slow", &labels.slow, self.slow().into()),
            ("armour", &labels.armour, stat(Stat::Armour)),
            ("dodge", &labels.dodge, stat(Stat::Dodge)),
            ("dodge", &labels.dodge_heal, stat(Stat::DodgeHeal)),
            (
                "regeneration",
                &labels.regeneration,
                stat(Stat::Regeneration),
            ),
            ("heart", &labels.kill_heal, stat(Stat::KillHeal)),
            ("heart", &labels.clear_heal, stat(Stat::ClearHeal)),
            ("offence", &labels.thorns, stat(Stat::Thorns)),
            (
                "offence",
                &labels.momentum,
                self.state.floor.momentum.into(),
            ),
            ("offence", &labels.rhythm, self.rhythm().unwrap_or(0).into()),
            ("offence", &labels.clear_strike, stat(Stat::ClearStrike)),
            ("offence", &labels.clear_quake, quake),
            ("poison", &labels.poison_chance, stat(Stat::PoisonChance)),
            (
                "poison",
                &labels.poison_immunity,
                stat(Stat::PoisonImmunity),
            ),
            ("stun", &labels.stun_chance, stat(Stat::StunChance)),
            ("stun", &labels.stun_aura, stat(Stat::StunAura)),
            ("utility", &labels.steps, beyond_one(steps.into())),
            ("xp", &labels.xp, beyond_one(stat(Stat::Xp))),
            ("xp", &labels.clear_xp, beyond_one(stat(Stat::ClearXp))),
            (
                "gold",
                &labels.gold,
                beyond_one(self.stats.world(Stat::Gold)),
            ),
        ];
        let shown = rows.into_iter().filter(|&(.., value)| value != 0.0);
        let card = |(icon, note, value): (&str, &Note, f64)| {
            let rounded = (value * 100.0).round() / 100.0;
            note.with("value", rounded).card().icon(icon)
        };
        shown.map(card).collect()
    }
}
