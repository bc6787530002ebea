//! The `CausewayAnnals` class: it begins, saves, resumes and closes runs.

use std::rc::Rc;

use coven_causeway::annals::{Annals, AnnalsConfig, Plan};
use coven_causeway::{Device, Recorder, ReplayError, Run, SavedRun, Setup, Summary};
use coven_core::config::Overrides;
use coven_core::{Heat, Seed};
use coven_storage::envelope;
use godot::prelude::*;

use super::run::CausewayRun;
use super::saves::{Saves, Slot};
use super::tell;
use crate::content::{Content, Loaded};
use crate::night::seed_or_new;
use crate::profile::today;
use crate::wording::say;

/// All that Causeway remembers of the player, and the runs that are unfinished.
#[derive(GodotClass)]
#[class(no_init)]
pub struct CausewayAnnals {
    content: Gd<Content>,
    pub(super) saves: Saves,
    /// The run that was last begun or resumed. No other is saved or counted.
    current: Option<InstanceId>,
    notices: Vec<String>,
}

#[godot_api]
impl CausewayAnnals {
    /// Reads them from the user folder.
    #[func]
    fn open(content: Gd<Content>) -> Gd<Self> {
        let mut annals = Self::scratch(content);
        let mut this = annals.bind_mut();
        this.saves = Saves::read(&this.loaded());
        drop(this);
        annals
    }

    /// A new player's, which are never stored, for shots and tests.
    #[func]
    fn scratch(content: Gd<Content>) -> Gd<Self> {
        Gd::from_object(Self {
            content,
            saves: Saves::default(),
            current: None,
            notices: Vec::new(),
        })
    }

    /// What the player should be told since the last call, translated.
    #[func]
    fn take_notices(&mut self) -> PackedStringArray {
        let notices = self.notices.drain(..);
        notices.map(|notice| GString::from(&notice)).collect()
    }

    /// Begins a run with any of a `plan`'s keys changed, and gives up the unfinished one.
    /// With no seed, it has a new one.
    #[func]
    fn begin(
        &mut self,
        plan: VarDictionary,
        seed: String,
        wants_tutorial: bool,
    ) -> Option<Gd<CausewayRun>> {
        let recorder = self.start(self.plan_from(&plan), seed_or_new(&seed), wants_tutorial)?;
        Some(self.hand_over(recorder))
    }

    /// Begins today's daily, of whose plan only the `class` counts, and gives up another day's.
    /// Null once it is spent.
    #[func]
    fn begin_daily(&mut self, plan: VarDictionary) -> Option<Gd<CausewayRun>> {
        let (content, class, today) = (self.loaded(), self.plan_from(&plan).class, today());
        let begin =
            |annals: &mut Annals| annals.begin_daily(class, today, content.causeway_tables());
        let recorder = self.start_with(begin)?;
        Some(self.hand_over(recorder))
    }

    /// Takes up the unfinished `run` or `daily`, less whatever it `lacks`; null if there is none.
    #[func]
    fn resume(&mut self, slot: String) -> Option<Gd<CausewayRun>> {
        let slot = Slot::named(&slot).filter(|&slot| slot != Slot::GivenUp)?;
        let saved = self.saves.run(slot)?.clone();
        let (recorder, _) = Recorder::resume(self.loaded().causeway.clone(), saved).ok()?;
        Some(self.hand_over(recorder))
    }

    /// Puts the last run that was given up back in its slot. One that is there is given up instead.
    #[func]
    fn undo_giving_up(&mut self) {
        let Some(saved) = self.saves.run(Slot::GivenUp).cloned() else {
            return;
        };
        let (slot, Some(summary)) = (Slot::of(saved.setup()), self.summary_of(&saved)) else {
            return;
        };
        let displaced = self.saves.run(slot).cloned();
        self.current = None;
        self.saves.keep_run(slot, saved);
        self.saves.change(Annals::reopen);
        match displaced {
            Some(displaced) => self.give_up(displaced),
            None => self.saves.remove_run(Slot::GivenUp),
        }
        self.saves.change(|annals| annals.carry_on(&summary));
    }

    /// Stores a run as it stands, and takes in what it has met. One that has ended is closed.
    #[func]
    fn keep(&mut self, run: Gd<CausewayRun>) {
        let (is_hers, playing) = (self.current == Some(run.instance_id()), run.bind());
        if let Some(recording) = playing.recording_of_panic() {
            self.saves.keep_fault(recording, is_hers);
        }
        let Some(recorder) = playing.recorder().filter(|_| is_hers) else {
            return;
        };
        if recorder.run().ending().is_some() {
            return self.end(recorder);
        }
        self.saves
            .keep_run(Slot::of(recorder.run().setup()), recorder.saved());
        self.follow(recorder.run());
    }

    /// Closes a run that has ended or is given up, for `ending` to tell of.
    #[func]
    fn finish(&mut self, run: Gd<CausewayRun>) {
        if let Some(recorder) = run.bind().recorder()
            && self.current == Some(run.instance_id())
        {
            self.end(recorder);
        }
    }

    /// The player has left the end screen, which until now is shown again after a restart.
    #[func]
    fn dismiss_ending(&mut self) {
        self.saves.change(Annals::dismiss_ending);
    }

    /// The file that records the last panic in the rules; empty if there is none.
    #[func]
    fn recording_of_fault(&self) -> PackedByteArray {
        let bytes = self.saves.fault().and_then(|it| envelope::seal(&it).ok());
        bytes.unwrap_or_default().into()
    }

    /// A run carried over to the config as it now stands, to be played in its place.
    /// Null if its rules are the same, or it cannot go on under the new ones.
    #[func]
    fn retune(&mut self, run: Gd<CausewayRun>) -> Option<Gd<CausewayRun>> {
        let (config, playing) = (self.loaded().causeway.clone(), run.bind());
        let recorder = playing.recorder()?;
        if recorder.run().config().overrides() == config.overrides() {
            return None;
        }
        let (recorder, notice) = Recorder::resume(config, recorder.saved()).ok()?;
        self.notices.extend(notice.as_ref().map(tell));
        Some(match self.current == Some(run.instance_id()) {
            true => self.hand_over(recorder),
            false => CausewayRun::playing(recorder),
        })
    }

    /// The last run that ended, to be watched as far as these rules play it. Null, with a notice, if it cannot be.
    #[func]
    fn watch(&mut self) -> Option<Gd<CausewayRun>> {
        let as_recorded = Overrides::default();
        let Some(recording) = self.saves.last_run() else {
            self.notices.push(say("There is no run to watch.", &[]));
            return None;
        };
        let inputs = recording.inputs();
        let proved = match recording.replay(&as_recorded) {
            Err(ReplayError::OtherRules {
                intact: intact @ 1..,
                ..
            }) => {
                self.notices.push(say(
                    "That run was played under other rules. Only its first {percent}% can be watched.",
                    &[("percent", &(100 * intact).div_ceil(inputs.len()).min(99))],
                ));
                Ok(&inputs[..intact])
            }
            other => other.map(|_| inputs),
        };
        match proved.and_then(|inputs| Ok((recording.opening(&as_recorded)?, inputs))) {
            Ok((opening, inputs)) => Some(CausewayRun::watching(opening, inputs.to_vec())),
            Err(cause) => {
                let notice = say("That run cannot be watched: {cause}.", &[("cause", &cause)]);
                self.notices.push(notice);
                None
            }
        }
    }
}

impl CausewayAnnals {
    pub(super) fn loaded(&self) -> Rc<Loaded> {
        let loaded = self.content.bind().loaded();
        loaded.expect("no screen opens until the config has loaded")
    }

    pub(super) fn start(
        &mut self,
        plan: Plan,
        seed: Seed,
        wants_tutorial: bool,
    ) -> Option<Recorder> {
        let content = self.loaded();
        self.start_with(|annals| {
            let mut setup = annals.begin(plan, seed, content.causeway_tables());
            setup.tutorial |= wants_tutorial;
            Some(setup)
        })
    }

    /// Closes the run that is being played, and empties its slot.
    pub(super) fn end(&mut self, recorder: &Recorder) {
        self.current = None;
        self.follow(recorder.run());
        self.close(recorder.saved(), recorder.run().summary());
        self.saves.remove_run(Slot::of(recorder.run().setup()));
    }

    fn follow(&mut self, run: &Run) {
        self.saves.change(|annals| {
            annals.follow(&run.summary());
            annals.is_tutorial_done |= run.setup().tutorial && run.lesson(Device::Keys).is_none();
        });
    }

    /// Writes a run into the annals. If it has not ended it is given up, and kept for an undo.
    fn close(&mut self, saved: SavedRun, run: Summary) {
        let content = self.loaded();
        let has_own_gifts = !content.overrides.only(AnnalsConfig::FILES).is_empty();
        let is_ranked = saved.is_ranked() && !has_own_gifts;
        self.saves.keep_last_run(saved.recording().clone());
        if run.ending.is_none() {
            self.saves.keep_run(Slot::GivenUp, saved);
        }
        let tables = content.causeway_tables();
        self.saves
            .change(|annals| annals.close(run, is_ranked, today(), tables));
    }

    fn give_up(&mut self, saved: SavedRun) {
        if let Some(summary) = self.summary_of(&saved) {
            self.close(saved, summary);
        }
    }

    fn summary_of(&self, saved: &SavedRun) -> Option<Summary> {
        let preview = saved.preview(self.loaded().causeway.clone());
        preview.ok().map(|(summary, _)| summary)
    }

    fn start_with(&mut self, begin: impl Fn(&mut Annals) -> Option<Setup>) -> Option<Recorder> {
        let config = self.loaded().causeway.clone();
        // It is tried on a copy, so that a run that cannot begin spends and gives up nothing.
        let trial = begin(&mut self.saves.annals().clone())?;
        let slot = Slot::of(&trial);
        if let Err(cause) = Run::new(config.clone(), trial) {
            self.notices.push(cause.to_string());
            return None;
        }
        if let Some(displaced) = self.saves.run(slot).cloned() {
            self.give_up(displaced);
        }
        let mut annals = self.saves.annals().clone();
        let recorder = Recorder::begin(Run::new(config, begin(&mut annals)?).ok()?);
        // The run is stored first, so that a kill cannot spend the coffer or the day on nothing.
        self.saves.keep_run(slot, recorder.saved());
        self.saves.change(|stored| *stored = annals);
        Some(recorder)
    }

    fn hand_over(&mut self, recorder: Recorder) -> Gd<CausewayRun> {
        let run = CausewayRun::playing(recorder);
        self.current = Some(run.instance_id());
        run
    }

    /// Whatever `plan` lacks, or names wrongly, is as it was last time.
    fn plan_from(&self, plan: &VarDictionary) -> Plan {
        let content = self.loaded();
        let last = self.saves.annals().plan(content.causeway_tables());
        let text = |key: &str| plan.get(key).unwrap_or_default().to_string();
        let chosen = |key, cards: Vec<coven_causeway::Card>| {
            let mut ids = cards.into_iter().map(|card| card.id);
            ids.find(|id| id.as_str() == text(key))
        };
        Plan {
            class: chosen("class", content.causeway.classes()).unwrap_or(last.class),
            difficulty: chosen("difficulty", content.causeway.difficulties())
                .unwrap_or(last.difficulty),
            heat: text("heat").parse::<Heat>().unwrap_or(last.heat),
        }
    }
}
