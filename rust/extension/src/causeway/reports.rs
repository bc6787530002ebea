//! What the codex, the records and the end of a run show. All text is translated.

use coven_causeway::annals::{Page, PastRun};
use coven_causeway::{CodexKind, Ending, Ghost};
use godot::prelude::*;

use super::annals::CausewayAnnals;
use super::tell;
use crate::profile::today;
use crate::wording::say;

#[godot_api(secondary)]
impl CausewayAnnals {
    /// Each entry's `id`, `kind` and `is_met`, and only if it is met, its `name`, `title` and `text`.
    #[func]
    fn codex(&self) -> Array<VarDictionary> {
        let content = self.loaded();
        let pages = self.saves.annals().codex().pages(content.causeway_tables());
        pages.iter().map(describe_page).collect()
    }

    /// How many entries are `met`, of `all`, and that as a `percent`.
    #[func]
    fn completion(&self) -> VarDictionary {
        let codex = self.saves.annals().codex();
        let filled = codex.completion(self.loaded().causeway_tables());
        vdict! { "met" => filled.met, "all" => filled.all, "percent" => filled.percent() }
    }

    /// The `text` of each of the codex's gifts, and the `percent` that earns it.
    #[func]
    fn gifts(&self) -> Array<VarDictionary> {
        let content = self.loaded();
        let gifts = content.annals.gifts().iter();
        let gifts =
            gifts.map(|gift| vdict! { "percent" => gift.percent, "text" => say(&gift.text, &[]) });
        gifts.collect()
    }

    /// Bests and totals, each a whole number.
    #[func]
    fn records(&self) -> VarDictionary {
        let annals = self.saves.annals();
        let (records, dailies) = (annals.records(), annals.dailies());
        vdict! {
            "runs" => records.runs,
            "wins" => records.wins,
            "best_score" => records.best_score,
            "deepest_floor" => records.deepest_floor,
            "best_combo" => records.best_combo,
            "kills" => records.kills,
            "bosses" => records.bosses,
            "rows" => records.rows,
            "hottest" => u8::from(annals.hottest()),
            "best_daily" => dailies.best_score,
            "streak" => dailies.streak.length(today()),
            "best_streak" => dailies.streak.best(),
            "coffer" => annals.coffer_share(&self.loaded().annals),
        }
    }

    /// Newest first, each with its `class` id, the `hero`'s and the `difficulty`'s names, `heat`,
    /// the `date` of a daily, its `ending` (empty if it had none), `floor` and `score`.
    #[func]
    fn past_runs(&self) -> Array<VarDictionary> {
        let runs = self
            .saves
            .annals()
            .past_runs(self.loaded().causeway_tables());
        runs.iter().map(|&run| self.describe(run)).collect()
    }

    /// Newest first, each with its `class` id, the `hero`'s name, `level` and `floor`.
    #[func]
    fn ghosts(&self) -> Array<VarDictionary> {
        let content = self.loaded();
        let describe = |ghost: &Ghost| {
            vdict! {
                "class" => ghost.class.as_str(),
                "hero" => tell(&content.causeway_tables().class_name(ghost.class)),
                "level" => ghost.level,
                "floor" => ghost.floor,
            }
        };
        let ghosts = self.saves.annals().ghosts(content.causeway_tables());
        ghosts.iter().map(describe).collect()
    }

    /// The run that has just been finished: as one of `past_runs`, with its counts, `epitaph`,
    /// `moments`, `log`, next `goal` and text to `share`. Empty if there is none.
    #[func]
    fn ending(&self) -> VarDictionary {
        let (content, annals) = (self.loaded(), self.saves.annals());
        let Some(reckoning) = annals.ending(content.causeway_tables()) else {
            return VarDictionary::new();
        };
        let run = &reckoning.run;
        let share = annals.share_text(run.into(), run.setup.seed, content.causeway_tables());
        let line = |text| GString::from(&tell(text));
        let moments: PackedStringArray = run.moments.iter().map(line).collect();
        let log: PackedStringArray = run.log.iter().map(|entry| line(&entry.text)).collect();
        let mut ending = vdict! {
            "epitaph" => tell(&run.epitaph),
            "kills" => run.tally.kills,
            "bosses" => run.tally.bosses,
            "rows" => run.tally.rows,
            "best_combo" => run.tally.best_combo,
            "damage_taken" => run.tally.damage_taken,
            "best_score" => annals.records().best_score,
            "is_best" => reckoning.is_best,
            "unlocked_heat" => reckoning.unlocked.map_or(0, u8::from),
            "earned_prize" => reckoning.earned_prize,
            "moments" => &moments,
            "log" => &log,
            "goal" => tell(&reckoning.goal.text(&content.annals)),
            "share" => tell(&share),
        };
        ending.extend_dictionary(&self.describe(run.into()), false);
        ending
    }
}

impl CausewayAnnals {
    pub(super) fn describe(&self, run: PastRun) -> VarDictionary {
        let content = self.loaded();
        let tables = content.causeway_tables();
        let ending = match run.ending {
            Some(Ending::Won) => "won",
            Some(Ending::Died) => "died",
            Some(Ending::Overrun) => "overrun",
            None => "",
        };
        vdict! {
            "class" => run.class.as_str(),
            "hero" => tell(&tables.class_name(run.class)),
            "difficulty" => tell(&tables.difficulty_name(run.difficulty)),
            "heat" => u8::from(run.heat),
            "date" => run.daily.map(|day| day.to_string()).unwrap_or_default(),
            "ending" => ending,
            "floor" => run.floor,
            "score" => run.score,
        }
    }
}

fn describe_page(page: &Page) -> VarDictionary {
    let kind = match page.entry.kind {
        CodexKind::Boss => "boss",
        CodexKind::Wanderer => "wanderer",
        CodexKind::Storyteller => "storyteller",
        CodexKind::Biome => "biome",
        CodexKind::Patron => "patron",
    };
    let mut described = vdict! {
        "id" => page.entry.id.as_str(),
        "kind" => kind,
        "is_met" => page.lore.is_some(),
    };
    if let Some(lore) = page.lore {
        described.set("name", tell(&page.entry.name));
        described.set("title", say(&lore.title, &[]));
        described.set("text", say(&lore.text, &[]));
    }
    described
}
