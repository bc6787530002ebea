//! What Causeway's menus show of the annals.

use coven_content::shelf::causeway::annals::{
    Annals, Completion, Gift, Page, PastRun, Plan, Reckoning, Records, Tables,
};
use coven_content::shelf::causeway::{
    CodexKind, Ending, Ghost, Id, SavedRun, Summary, WholeConfig,
};
use coven_core::{Day, Seed};
use godot::prelude::*;

use super::annals::CausewayAnnals;
use super::panels::{CausewayCardInfo, cards};
use super::tell;
use crate::shelf::boundary::{cases, if_any, mirror, plain};
use crate::wording::say;

mirror! {
    /// A run of Causeway, as the menus speak of it.
    pub struct CausewayRunInfo(run: PastRun, tables: Tables) {
        class_id: GString = plain(run.class),
        /// The class's name.
        hero: GString = tell(&tables.class_name(run.class)),
        /// Its name.
        difficulty: GString = tell(&tables.difficulty_name(run.difficulty)),
        heat: u8 = run.heat.into(),
        /// Of a daily; otherwise empty.
        date: GString = if_any(run.daily),
        ending: i32 = CausewayRunInfo::ending_of(run.ending),
        floor: u32 = run.floor,
        score: u32 = run.score,
        /// How and where it ended.
        fate: GString = tell(&run.fate()),
        /// Who played it, and by what rules.
        terms: GString = tell(&run.terms(tables)),
        /// Its terms, and how far it has got.
        standing: GString = tell(&run.standing(tables)),
    }

    /// An unfinished run of Causeway.
    pub struct CausewaySaveInfo(saved: &SavedRun, run: &Summary, lacks: &[Id], config: &WholeConfig) {
        run: Option<Gd<CausewayRunInfo>> = Some(CausewayRunInfo::of(run.into(), config.tables())),
        /// The ids that it holds and the config does not.
        lacks: PackedStringArray = lacks.iter().map(plain).collect(),
        has_other_rules: bool = saved.overrides() != config.rules.overrides(),
    }

    /// The run of Causeway that has just been finished.
    pub struct CausewayEndingInfo(end: &Reckoning, annals: &Annals, tables: Tables) {
        run: Option<Gd<CausewayRunInfo>> = Some(CausewayRunInfo::of((&end.run).into(), tables)),
        /// Empty if it was given up.
        epitaph: GString = tell(&end.run.epitaph),
        floor: u32 = end.run.floor,
        kills: u32 = end.run.tally.kills,
        bosses: u32 = end.run.tally.bosses,
        rows: u32 = end.run.tally.rows,
        best_combo: u32 = end.run.tally.best_combo,
        damage_taken: u32 = end.run.tally.damage_taken,
        /// Of all runs.
        best_score: u32 = annals.records().best_score,
        is_best: bool = end.is_best,
        /// No heat, if it unlocked none.
        unlocked_heat: u8 = end.unlocked.unwrap_or_default().into(),
        earned_prize: bool = end.earned_prize,
        moments: PackedStringArray = end.run.moments.iter().map(tell).collect(),
        /// Its latest lines, oldest first.
        log: PackedStringArray = end.run.log.iter().map(|line| tell(&line.text)).collect(),
        /// What to try for next.
        goal: GString = tell(&end.goal.text(tables.annals)),
        share: GString = tell(&annals.share_text((&end.run).into(), end.run.setup.seed, tables)),
    }

    /// What was last chosen before a run of Causeway.
    pub struct CausewayPlanInfo(plan: Plan) {
        class_id: GString = plain(plan.class),
        difficulty: GString = plain(plan.difficulty),
        heat: u8 = plan.heat.into(),
    }

    /// How today's daily run of Causeway stands.
    pub struct CausewayDailyInfo(today: Day, ended: Option<PastRun>, annals: &Annals, tables: Tables) {
        date: GString = plain(today),
        is_open: bool = annals.dailies().streak.is_open(today),
        streak: u32 = annals.dailies().streak.length(today),
        /// Null until it has ended.
        run: Option<Gd<CausewayRunInfo>> = ended.map(|run| CausewayRunInfo::of(run, tables)),
        /// Its result as text to paste, once it has ended.
        share: GString = if_any(ended.map(|run| tell(&annals.share_text(run, Seed::default(), tables)))),
    }

    /// An entry of Causeway's codex. Its words are empty until it is met.
    pub struct CausewayPageInfo(page: &Page) {
        id: GString = plain(page.entry.id),
        kind: i32 = CausewayPageInfo::chapter_of(page.entry.kind),
        is_met: bool = page.lore.is_some(),
        name: GString = if_any(page.lore.map(|_| tell(&page.entry.name))),
        title: GString = if_any(page.lore.map(|lore| plain(say(&lore.title, &[])))),
        text: GString = if_any(page.lore.map(|lore| plain(say(&lore.text, &[])))),
    }

    /// What Causeway's codex gives each run, once it is so full.
    pub struct CausewayGiftInfo(gift: &Gift, filled: Completion) {
        percent: u32 = gift.percent,
        text: GString = plain(say(&gift.text, &[])),
        is_earned: bool = gift.is_earned(filled),
    }

    /// Causeway's codex.
    pub struct CausewayCodexInfo(pages: &[Page], filled: Completion, gifts: &[Gift]) {
        pages: Array<Gd<CausewayPageInfo>> = pages.iter().map(CausewayPageInfo::of).collect(),
        met: u32 = filled.met,
        percent: u32 = filled.percent(),
        gifts: Array<Gd<CausewayGiftInfo>> = gifts.iter().map(|it| CausewayGiftInfo::of(it, filled)).collect(),
    }

    /// A hero of Causeway who died, and has not been released.
    pub struct CausewayGhostInfo(ghost: Ghost, tables: Tables) {
        class_id: GString = plain(ghost.class),
        hero: GString = tell(&tables.class_name(ghost.class)),
        level: u32 = ghost.level,
        floor: u32 = ghost.floor,
    }

    /// Causeway's bests and totals.
    pub struct CausewayRecordsInfo(records: Records, annals: &Annals, tables: Tables, today: Day) {
        runs: u32 = records.runs,
        wins: u32 = records.wins,
        best_score: u32 = records.best_score,
        deepest_floor: u32 = records.deepest_floor,
        best_combo: u32 = records.best_combo,
        kills: u32 = records.kills,
        bosses: u32 = records.bosses,
        rows: u32 = records.rows,
        /// The highest heat that may be chosen.
        hottest: u8 = annals.hottest().into(),
        best_daily: u32 = annals.dailies().best_score,
        streak: u32 = annals.dailies().streak.length(today),
        best_streak: u32 = annals.dailies().streak.best(),
        /// The gold that the next run will take.
        coffer: u32 = annals.coffer_share(tables.annals),
        has_prize: bool = annals.has_prize(tables.annals),
        floor_for_prize: u32 = tables.annals.floor_for_prize(),
    }
}

cases! {
    #[godot_api]
    impl CausewayRunInfo {
        fn ending_of(Option<Ending>) {
            ENDING_NONE = None,
            ENDING_WON = Some(Ending::Won),
            ENDING_DIED = Some(Ending::Died),
            ENDING_OVERRUN = Some(Ending::Overrun),
        }
    }
}

cases! {
    #[godot_api]
    impl CausewayPageInfo {
        fn chapter_of(CodexKind) {
            BOSS = CodexKind::Boss,
            WANDERER = CodexKind::Wanderer,
            STORYTELLER = CodexKind::Storyteller,
            BIOME = CodexKind::Biome,
            PATRON = CodexKind::Patron,
        }
    }
}

#[godot_api(secondary)]
impl CausewayAnnals {
    #[func]
    fn plan(&self) -> Gd<CausewayPlanInfo> {
        self.read(|annals, tables| CausewayPlanInfo::of(annals.plan(tables)))
    }

    #[func]
    fn classes(&self) -> Array<Gd<CausewayCardInfo>> {
        cards(&self.config().rules.classes())
    }

    /// Easiest first.
    #[func]
    fn difficulties(&self) -> Array<Gd<CausewayCardInfo>> {
        cards(&self.config().rules.difficulties())
    }

    /// What each adds, from heat 1.
    #[func]
    fn heats(&self) -> Array<Gd<CausewayCardInfo>> {
        cards(&self.config().rules.heats())
    }

    /// What the next run will be lent by the codex and the coffer.
    #[func]
    fn provisions(&self) -> PackedStringArray {
        self.read(|annals, tables| annals.provisions(tables).iter().map(tell).collect())
    }

    #[func]
    fn daily(&self) -> Gd<CausewayDailyInfo> {
        let today = self.context.today();
        self.read(|annals, tables| {
            let ended = annals
                .latest_daily(tables)
                .filter(|run| run.daily == Some(today));
            CausewayDailyInfo::of(today, ended, annals, tables)
        })
    }

    #[func]
    fn codex(&self) -> Gd<CausewayCodexInfo> {
        self.read(|annals, tables| {
            let (pages, filled) = (
                annals.codex().pages(tables),
                annals.codex().completion(tables),
            );
            CausewayCodexInfo::of(&pages, filled, tables.annals.gifts())
        })
    }

    #[func]
    fn records(&self) -> Gd<CausewayRecordsInfo> {
        let today = self.context.today();
        self.read(|annals, tables| CausewayRecordsInfo::of(annals.records(), annals, tables, today))
    }

    /// Newest first.
    #[func]
    fn past_runs(&self) -> Array<Gd<CausewayRunInfo>> {
        self.read(|annals, tables| {
            let runs = annals.past_runs(tables).into_iter();
            runs.map(|run| CausewayRunInfo::of(run, tables)).collect()
        })
    }

    /// Newest first.
    #[func]
    fn ghosts(&self) -> Array<Gd<CausewayGhostInfo>> {
        self.read(|annals, tables| {
            let ghosts = annals.ghosts(tables).into_iter();
            ghosts.map(|it| CausewayGhostInfo::of(it, tables)).collect()
        })
    }

    /// Null once its end screen has been left.
    #[func]
    fn ending(&self) -> Option<Gd<CausewayEndingInfo>> {
        self.read(|annals, tables| {
            Some(CausewayEndingInfo::of(
                annals.ending(tables)?,
                annals,
                tables,
            ))
        })
    }

    fn read<T>(&self, read: impl FnOnce(&Annals, Tables) -> T) -> T {
        read(self.career.annals(), self.config().tables())
    }
}
