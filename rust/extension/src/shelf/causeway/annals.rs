//! The `CausewayAnnals` class: it begins, saves, resumes and closes runs.

use std::sync::Arc;

use coven_content::shelf::causeway::annals::Plan;
use coven_content::shelf::causeway::career::{Career, RunSlot};
use coven_content::shelf::causeway::{BadSetup, PACK, Recorder, WholeConfig};

use coven_storage::envelope;
use godot::prelude::*;

use super::reports::CausewaySaveInfo;
use super::run::CausewayRun;
use super::tell;
use crate::night::seed_or_new;
use crate::shelf::boundary::{choices, plain};
use crate::shelf::store::{Context, Files, ShelfStore};

/// All that Causeway remembers of the player, and the runs that are unfinished.
#[derive(GodotClass)]
#[class(no_init)]
pub struct CausewayAnnals {
    pub(super) context: Context,
    pub(super) career: Career<Files>,
    /// The run that was last begun or resumed. No other is saved or counted.
    current: Option<InstanceId>,
    notices: Vec<GString>,
}

#[godot_api]
impl CausewayAnnals {
    /// Reads them, if this is the first time that they are wanted.
    #[func]
    fn of(mut store: Gd<ShelfStore>) -> Gd<Self> {
        store.bind_mut().shared(|context| Self {
            career: Career::open(context.disk, &context.config::<WholeConfig>(&PACK)),
            context,
            current: None,
            notices: Vec::new(),
        })
    }

    /// What the player should be told since the last call.
    #[func]
    fn take_notices(&mut self) -> PackedStringArray {
        self.notices.drain(..).collect()
    }

    /// Begins a run, and gives up the unfinished one. With no seed, it has a new one.
    #[func]
    fn begin(
        &mut self,
        class_id: String,
        difficulty: String,
        heat: u8,
        seed: String,
        wants_tutorial: bool,
    ) -> Option<Gd<CausewayRun>> {
        let plan = Plan {
            class: class_id.parse().unwrap_or_default(),
            difficulty: difficulty.parse().unwrap_or_default(),
            heat: heat.try_into().unwrap_or_default(),
        };
        let (config, today) = (self.config(), self.context.today());
        let begun = self
            .career
            .begin(plan, seed_or_new(&seed), wants_tutorial, &config, today);
        self.hand_over(begun)
    }

    /// Begins today's daily, and gives up another day's. Null once it is spent.
    #[func]
    fn begin_daily(&mut self, class_id: String) -> Option<Gd<CausewayRun>> {
        let (class, config) = (class_id.parse().unwrap_or_default(), self.config());
        let begun = self
            .career
            .begin_daily(class, &config, self.context.today())?;
        self.hand_over(begun)
    }

    /// What is in one of the `SLOT_`s; null if it is empty.
    #[func]
    fn unfinished(&self, number: i32) -> Option<Gd<CausewaySaveInfo>> {
        let (saved, config) = (self.career.unfinished(Self::slot(number)?)?, self.config());
        let (run, lacks) = saved.snapshot().preview(config.rules.clone()).ok()?;
        Some(CausewaySaveInfo::of(saved, &run, &lacks, &config))
    }

    /// Takes up the run in a slot, less whatever the config lacks; null if there is none.
    #[func]
    fn resume(&mut self, number: i32) -> Option<Gd<CausewayRun>> {
        self.hand_over(Ok(self
            .career
            .resume(Self::slot(number)?, &self.config())?))
    }

    /// Puts the last run that was given up back in its slot. One that is there is given up instead.
    #[func]
    fn undo_giving_up(&mut self) {
        self.current = None;
        self.career
            .undo_giving_up(&self.config(), self.context.today());
    }

    /// Stores a run as it stands, and takes in what it has met. One that has ended is closed.
    #[func]
    fn keep(&mut self, run: Gd<CausewayRun>) {
        if self.current != Some(run.instance_id()) {
            return;
        }
        let runner = &run.bind().sitting.runner;
        match (runner.recorder(), runner.recording_of_panic()) {
            (Some(recorder), _) if recorder.run().ending().is_some() => self.finish(run.clone()),
            (Some(recorder), _) => self.career.keep(recorder),
            (None, Some(recording)) => self.career.keep_panic(recording),
            (None, None) => {}
        }
    }

    /// Closes a run that has ended or is given up, for `ending` to tell of.
    #[func]
    fn finish(&mut self, run: Gd<CausewayRun>) {
        if let Some(recorder) = run.bind().sitting.runner.recorder()
            && self
                .current
                .take_if(|it| *it == run.instance_id())
                .is_some()
        {
            self.career
                .end(recorder, &self.config(), self.context.today());
        }
    }

    /// The player has left the end screen, which until now is shown again after a restart.
    #[func]
    fn dismiss_ending(&mut self) {
        self.career.dismiss_ending();
    }

    /// The file that records the last panic in a run of hers; empty if there is none.
    #[func]
    fn recording_of_panic(&self) -> PackedByteArray {
        let bytes = self.career.panic().and_then(|it| envelope::seal(&it).ok());
        bytes.unwrap_or_default().into()
    }

    /// A run carried over to the config as it now stands, to be played in its place.
    /// Null if its rules are the same, or it cannot go on under the new ones.
    #[func]
    fn retune(&mut self, run: Gd<CausewayRun>) -> Option<Gd<CausewayRun>> {
        let (rules, saved) = (
            self.config().rules.clone(),
            run.bind().sitting.runner.recorder()?.saved(),
        );
        if saved.overrides() == rules.overrides() {
            return None;
        }
        let (recorder, missing) = Recorder::resume(rules, saved).ok()?;
        self.notices.extend(
            recorder
                .run()
                .notice_of_missing(&missing)
                .as_ref()
                .map(tell),
        );
        match self.current == Some(run.instance_id()) {
            true => self.hand_over(Ok(recorder)),
            false => Some(CausewayRun::new(recorder)),
        }
    }

    /// The last run that ended, to be watched as far as these rules play it. Null, with a notice,
    /// if it cannot be.
    #[func]
    fn watch(&mut self) -> Option<Gd<CausewayRun>> {
        let (runner, notice) = self.career.watch();
        self.notices.extend(notice.as_ref().map(tell));
        runner.map(CausewayRun::new)
    }

    pub(super) fn config(&self) -> Arc<WholeConfig> {
        self.context.config(&PACK)
    }

    fn hand_over(&mut self, begun: Result<Recorder, BadSetup>) -> Option<Gd<CausewayRun>> {
        let run = CausewayRun::new(
            begun
                .map_err(|cause| self.notices.push(plain(cause)))
                .ok()?,
        );
        self.current = Some(run.instance_id());
        Some(run)
    }
}

choices! {
    impl CausewayAnnals {
        fn slot() -> RunSlot {
            SLOT_RUN = RunSlot::Ordinary,
            SLOT_DAILY = RunSlot::Daily,
            SLOT_GIVEN_UP = RunSlot::GivenUp,
        }
    }
}
