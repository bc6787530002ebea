//! One player's runs from start to finish: beginning, saving, resuming and closing them, in an
//! order of writes that a kill at any point cannot turn to her loss or her gain.

mod files;

use coven_core::{Day, Seed, prose};
use coven_shelf_kit::{Disk, Runner};

use crate::annals::{Annals, Plan};
use crate::{
    BadSetup, Device, Id, Recorder, Recording, Run, SavedRun, Setup, Summary, Text, WholeConfig,
};
use files::Files;
pub use files::RunSlot;

/// The annals, and the runs that are unfinished. Each change is stored.
pub struct Career<D> {
    files: Files<D>,
}

impl<D: Disk> Career<D> {
    /// Reads the player's files.
    pub fn open(disk: D, config: &WholeConfig) -> Self {
        let mut career = Self {
            files: Files::read(disk, config),
        };
        career.drop_ended_run(config);
        career
    }

    /// All that has outlived a run.
    pub fn annals(&self) -> &Annals {
        &self.files.annals
    }

    /// Just as it was saved, whatever the config now lacks.
    pub fn unfinished(&self, slot: RunSlot) -> Option<&SavedRun> {
        self.files.run(slot)
    }

    /// The last run that was closed, to be watched as far as these rules play it, and what to tell
    /// the player if that is not all of it.
    pub fn watch(&self) -> (Option<Runner<Run>>, Option<Text>) {
        match self.files.last_run().as_ref().map(Runner::watching) {
            Some(Ok((runner, percent))) => {
                let notice = Text::new(prose!(
                    "That run was played under other rules. Only its first {percent}% can be watched."
                ));
                (
                    Some(runner),
                    percent.map(|it| notice.with("percent", it as u32)),
                )
            }
            Some(Err(cause)) => {
                let notice = Text::new(prose!("That run cannot be watched: {cause}."));
                (
                    None,
                    Some(notice.with("cause", Text::new(cause.to_string()))),
                )
            }
            None => (None, Some(Text::new(prose!("There is no run to watch.")))),
        }
    }

    /// The last of her runs in which the rules panicked.
    pub fn panic(&self) -> Option<Recording> {
        self.files.panic()
    }

    /// Begins an ordinary run, and gives up the unfinished one.
    pub fn begin(
        &mut self,
        plan: Plan,
        seed: Seed,
        wants_tutorial: bool,
        config: &WholeConfig,
        today: Day,
    ) -> Result<Recorder, BadSetup> {
        let plan = |annals: &mut Annals| {
            let mut setup = annals.begin(plan, seed, config.tables());
            setup.tutorial |= wants_tutorial;
            Some(setup)
        };
        self.start(plan, config, today)
            .expect("an ordinary run is always open")
    }

    /// Begins today's daily, and gives up another day's. `None` once it is spent.
    pub fn begin_daily(
        &mut self,
        class: Id,
        config: &WholeConfig,
        today: Day,
    ) -> Option<Result<Recorder, BadSetup>> {
        self.start(
            |annals| annals.begin_daily(class, today, config.tables()),
            config,
            today,
        )
    }

    /// Takes up an unfinished run, less whatever the config lacks. One that was given up is not.
    pub fn resume(&self, slot: RunSlot, config: &WholeConfig) -> Option<Recorder> {
        let saved = self.unfinished(slot).filter(|_| slot != RunSlot::GivenUp)?;
        Some(
            Recorder::resume(config.rules.clone(), saved.clone())
                .ok()?
                .0,
        )
    }

    /// Stores a run as it stands, and takes in what it has met.
    pub fn keep(&mut self, recorder: &Recorder) {
        self.files
            .keep_run(RunSlot::of(recorder.run().setup()), recorder.saved());
        self.follow(recorder.run());
    }

    /// Stores the recording of a panic, and leaves the run's last save.
    pub fn keep_panic(&mut self, recording: Recording) {
        self.files.panic.keep(recording);
    }

    /// Closes a run that has ended or is given up, and empties its slot.
    pub fn end(&mut self, recorder: &Recorder, config: &WholeConfig, today: Day) {
        self.follow(recorder.run());
        self.close(recorder.saved(), recorder.run().summary(), config, today);
        self.files.remove_run(RunSlot::of(recorder.run().setup()));
    }

    /// Puts the last run that was given up back in its slot. One that is there is given up instead.
    pub fn undo_giving_up(&mut self, config: &WholeConfig, today: Day) {
        let Some(saved) = self.unfinished(RunSlot::GivenUp).cloned() else {
            return;
        };
        let Ok((summary, _)) = saved.snapshot().preview(config.rules.clone()) else {
            return;
        };
        let slot = RunSlot::of(&summary.setup);
        let displaced = self.unfinished(slot).cloned();
        self.files.keep_run(slot, saved);
        self.files.annals.change(Annals::reopen);
        match displaced {
            Some(displaced) => self.give_up(displaced, config, today),
            None => self.files.remove_run(RunSlot::GivenUp),
        }
        self.files.annals.change(|annals| annals.carry_on(&summary));
    }

    /// The player has left the end screen, which until now is shown again after a restart.
    pub fn dismiss_ending(&mut self) {
        self.files.annals.change(Annals::dismiss_ending);
    }

    pub(crate) fn skip_tutorial(&mut self) {
        self.files
            .annals
            .change(|annals| annals.is_tutorial_done = true);
    }

    /// A kill may come between writing down a run's end and emptying its slot.
    fn drop_ended_run(&mut self, config: &WholeConfig) {
        let last = self.annals().ending(config.tables());
        let Some(ended) = last.map(|it| &it.run).filter(|run| run.ending.is_some()) else {
            return;
        };
        let slot = RunSlot::of(&ended.setup);
        if self
            .unfinished(slot)
            .is_some_and(|run| *run.snapshot().setup() == ended.setup)
        {
            self.files.remove_run(slot);
        }
    }

    fn start(
        &mut self,
        plan: impl Fn(&mut Annals) -> Option<Setup>,
        config: &WholeConfig,
        today: Day,
    ) -> Option<Result<Recorder, BadSetup>> {
        // It is tried on a copy, so that a run that cannot begin spends and gives up nothing.
        let trial = plan(&mut self.annals().clone())?;
        let slot = RunSlot::of(&trial);
        if let Err(cause) = Run::new(config.rules.clone(), trial) {
            return Some(Err(cause));
        }
        if let Some(displaced) = self.unfinished(slot).cloned() {
            self.give_up(displaced, config, today);
        }
        let mut annals = self.annals().clone();
        let begun = Run::new(config.rules.clone(), plan(&mut annals)?).map(Recorder::begin);
        if let Ok(recorder) = &begun {
            // The run is stored first, so that a kill cannot spend the coffer or the day on nothing.
            self.files.keep_run(slot, recorder.saved());
            self.files.annals.change(|stored| *stored = annals);
        }
        Some(begun)
    }

    fn follow(&mut self, run: &Run) {
        self.files
            .annals
            .change(|annals| annals.follow(&run.summary()));
        if run.setup().tutorial && run.lesson(Device::Keys).is_none() {
            self.skip_tutorial();
        }
    }

    fn give_up(&mut self, saved: SavedRun, config: &WholeConfig, today: Day) {
        if let Ok((summary, _)) = saved.snapshot().preview(config.rules.clone()) {
            self.close(saved, summary, config, today);
        }
    }

    /// Writes a run into the annals. If it has not ended it is given up, and kept for an undo.
    fn close(&mut self, saved: SavedRun, run: Summary, config: &WholeConfig, today: Day) {
        let is_ranked = saved.is_ranked() && config.are_annals_shipped;
        self.files.last_run.keep(saved.recording().clone());
        if run.ending.is_none() {
            self.files.keep_run(RunSlot::GivenUp, saved);
        }
        self.files
            .annals
            .change(|annals| annals.close(run, is_ranked, today, config.tables()));
    }
}
