//! What the title and the choice of a hero show. All text is translated.

use coven_causeway::Card;
use godot::prelude::*;

use super::annals::CausewayAnnals;
use super::saves::Slot;
use super::tell;
use crate::profile::today;
use crate::wording::say;

#[godot_api(secondary)]
impl CausewayAnnals {
    /// Whether no run has been begun.
    #[func]
    fn is_newcomer(&self) -> bool {
        self.saves.annals().records().runs == 0
    }

    /// The unfinished `run` or `daily`, or the last that was `given_up`; empty if there is none.
    /// It is as one of `past_runs`, with the ids that it holds and the config `lacks`, and whether
    /// it `has_other_rules` than the config's.
    #[func]
    fn unfinished(&self, slot: String) -> VarDictionary {
        let config = &self.loaded().causeway;
        let saved = Slot::named(&slot).and_then(|slot| self.saves.run(slot));
        let described = saved.and_then(|saved| {
            let (run, lacks) = saved.preview(config.clone()).ok()?;
            let lacks: PackedStringArray = lacks.iter().map(|id| id.as_str().into()).collect();
            let mut described = self.describe((&run).into());
            described.set("lacks", &lacks);
            described.set("has_other_rules", !saved.was_played_under(config));
            Some(described)
        });
        described.unwrap_or_default()
    }

    /// Whether one of the player's runs has ended, and its end screen has not been left.
    #[func]
    fn has_ending_to_show(&self) -> bool {
        let content = self.loaded();
        self.saves.is_stored()
            && self
                .saves
                .annals()
                .ending(content.causeway_tables())
                .is_some()
    }

    /// The `class`, `difficulty` and `heat` that were last chosen, as text.
    #[func]
    fn plan(&self) -> VarDictionary {
        let plan = self.saves.annals().plan(self.loaded().causeway_tables());
        vdict! {
            "class" => plan.class.as_str(),
            "difficulty" => plan.difficulty.as_str(),
            "heat" => plan.heat.to_string(),
        }
    }

    /// The `id`, `name` and `text` of each `class`, each `difficulty`, and each `heat` from 1,
    /// with the `hottest` that is unlocked.
    #[func]
    fn offers(&self) -> VarDictionary {
        let rules = &self.loaded().causeway;
        vdict! {
            "class" => &describe_cards(&rules.classes()),
            "difficulty" => &describe_cards(&rules.difficulties()),
            "heat" => &describe_cards(&rules.heats()),
            "hottest" => u8::from(self.saves.annals().hottest()),
        }
    }

    /// What the next run will be lent by the codex and the coffer.
    #[func]
    fn provisions(&self) -> PackedStringArray {
        let (content, annals) = (self.loaded(), self.saves.annals());
        let gifts = annals.codex().gifts(content.causeway_tables());
        let gifts = gifts.map(|gift| say(&gift.text, &[]));
        let gold = annals.coffer_share(&content.annals);
        let coffer = (gold > 0).then(|| say("{gold} gold from the coffer", &[("gold", &gold)]));
        let lines = gifts.chain(coffer);
        lines.map(|line| GString::from(&line)).collect()
    }

    /// Today's `date`, whether it `is_open`, and the `streak`. Once today's has ended,
    /// its `floor`, `score` and text to `share`.
    #[func]
    fn daily(&self) -> VarDictionary {
        let (annals, today) = (self.saves.annals(), today());
        let dailies = annals.dailies();
        let mut daily = vdict! {
            "date" => today.to_string(),
            "is_open" => dailies.streak.is_open(today),
            "streak" => dailies.streak.length(today),
        };
        let latest = annals.latest_daily(self.loaded().causeway_tables());
        if let Some(run) = latest.filter(|run| run.daily == Some(today)) {
            let share = annals.share_text(run, Default::default(), self.loaded().causeway_tables());
            daily.set("floor", run.floor);
            daily.set("score", run.score);
            daily.set("share", tell(&share));
        }
        daily
    }

    /// Whether the witch has earned her prize.
    #[func]
    fn has_prize(&self) -> bool {
        self.saves.annals().has_prize(&self.loaded().annals)
    }

    /// The floor that earns it.
    #[func]
    fn floor_for_prize(&self) -> u32 {
        self.loaded().annals.floor_for_prize()
    }
}

fn describe_cards(cards: &[Card]) -> Array<VarDictionary> {
    let describe = |card: &Card| {
        vdict! { "id" => card.id.as_str(), "name" => tell(&card.name), "text" => tell(&card.text) }
    };
    cards.iter().map(describe).collect()
}
