//! The `CausewayAnnals` class: it begins, saves, resumes and closes runs.

use std::rc::Rc;

use coven_causeway::annals::{Annals, AnnalsConfig, Plan, Reckoning};
use coven_causeway::{Device, Recorder, Run, Setup};
use coven_core::config::Overrides;
use coven_core::{Heat, Seed};
use godot::prelude::*;

use super::run::CausewayRun;
use super::saves::Saves;
use super::tell;
use crate::content::{Content, Loaded};
use crate::night::seed_or_new;
use crate::profile::today;
use crate::wording::say;

/// All that Causeway remembers of the player, and the one run that is unfinished.
#[derive(GodotClass)]
#[class(no_init)]
pub struct CausewayAnnals {
    content: Gd<Content>,
    pub(super) saves: Saves,
    /// The run that was last begun or resumed. No other is saved or counted.
    current: Option<InstanceId>,
    /// Of the last run to end in this sitting.
    pub(super) reckoning: Option<Reckoning>,
    notices: Vec<String>,
}

#[godot_api]
impl CausewayAnnals {
    /// Reads them from the user folder.
    #[func]
    fn open(content: Gd<Content>) -> Gd<Self> {
        let mut annals = Self::scratch(content);
        let mut this = annals.bind_mut();
        (this.saves, this.notices) = Saves::read(&this.loaded());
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
            reckoning: None,
            notices: Vec::new(),
        })
    }

    /// What the player should be told since the last call, translated.
    #[func]
    fn take_notices(&mut self) -> PackedStringArray {
        let notices = self.notices.drain(..);
        notices.map(|notice| GString::from(&notice)).collect()
    }

    /// Begins a run with any of a `plan`'s keys changed, in place of an unfinished one.
    /// With no seed, it has a new one.
    #[func]
    fn begin(&mut self, plan: VarDictionary, seed: String) -> Option<Gd<CausewayRun>> {
        let recorder = self.start(self.plan_from(&plan), seed_or_new(&seed))?;
        Some(self.hand_over(recorder))
    }

    /// The same for today's daily, of whose plan only the `class` counts. Null once it is spent.
    #[func]
    fn begin_daily(&mut self, plan: VarDictionary) -> Option<Gd<CausewayRun>> {
        let recorder = self.start_daily(self.plan_from(&plan))?;
        Some(self.hand_over(recorder))
    }

    /// Has the next run that is not a daily begin with the tutorial.
    #[func]
    fn replay_tutorial(&mut self) {
        self.saves.change(|annals| annals.is_tutorial_done = false);
    }

    /// Takes up the unfinished run; null if there is none.
    #[func]
    fn resume(&mut self) -> Option<Gd<CausewayRun>> {
        let recorder = self.saves.unfinished(&self.loaded())?;
        Some(self.hand_over(recorder))
    }

    /// Takes in what a run has met, and saves it unless its rules say that this is no time to.
    #[func]
    fn keep(&mut self, run: Gd<CausewayRun>) {
        if let Some(recorder) = run.bind().recorder()
            && self.current == Some(run.instance_id())
        {
            self.follow(recorder);
        }
    }

    /// Closes a run that has ended or is given up, for `ending` to tell of.
    #[func]
    fn finish(&mut self, run: Gd<CausewayRun>) {
        if let Some(recorder) = run.bind().recorder()
            && self.current == Some(run.instance_id())
        {
            self.current = None;
            self.close(recorder);
        }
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

    /// The last run that ended, to be watched. Null, with a notice, if it cannot be.
    #[func]
    fn watch(&mut self) -> Option<Gd<CausewayRun>> {
        let as_recorded = Overrides::default();
        let Some(recording) = self.saves.last_run() else {
            self.notices.push(say("There is no run to watch.", &[]));
            return None;
        };
        let proved = recording.replay(&as_recorded);
        match proved.and_then(|_| recording.opening(&as_recorded)) {
            Ok(opening) => Some(CausewayRun::watching(opening, recording.inputs().to_vec())),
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

    pub(super) fn start(&mut self, plan: Plan, seed: Seed) -> Option<Recorder> {
        let content = self.loaded();
        self.start_with(|annals| Some(annals.begin(plan, seed, content.causeway_tables())))
    }

    pub(super) fn follow(&mut self, recorder: &Recorder) {
        let run = recorder.run();
        self.saves.change(|annals| {
            annals.follow(&run.summary());
            annals.is_tutorial_done |= run.setup().tutorial && run.lesson(Device::Keys).is_none();
        });
        if run.can_save() {
            self.saves.keep_run(recorder);
        }
    }

    pub(super) fn close(&mut self, recorder: &Recorder) {
        self.follow(recorder);
        let (content, run) = (self.loaded(), recorder.run().summary());
        let tables = content.causeway_tables();
        let has_own_gifts = !content.overrides.only(AnnalsConfig::FILES).is_empty();
        let is_ranked = recorder.is_ranked() && !has_own_gifts;
        let close = |annals: &mut Annals| annals.close(run, is_ranked, today(), tables);
        self.reckoning = Some(self.saves.change(close));
        self.saves.end_run(recorder.recording());
    }

    fn start_daily(&mut self, plan: Plan) -> Option<Recorder> {
        let (content, today) = (self.loaded(), today());
        if !self.saves.annals().dailies().streak.is_open(today) {
            return None;
        }
        self.start_with(|annals| annals.begin_daily(plan.class, today, content.causeway_tables()))
    }

    fn start_with(&mut self, begin: impl FnOnce(&mut Annals) -> Option<Setup>) -> Option<Recorder> {
        let content = self.loaded();
        if let Some(given_up) = self.saves.unfinished(&content) {
            self.close(&given_up);
        }
        self.reckoning = None;
        let setup = self.saves.change(begin)?;
        let run = Run::new(content.causeway.clone(), setup);
        let run = run.inspect_err(|cause| self.notices.push(cause.to_string()));
        let recorder = Recorder::begin(run.ok()?);
        // The coffer and the day's attempt are spent, so leaving at the first dialog must not lose it.
        if !recorder.run().setup().tutorial {
            self.saves.keep_run(&recorder);
        }
        Some(recorder)
    }

    fn hand_over(&mut self, recorder: Recorder) -> Gd<CausewayRun> {
        let run = CausewayRun::playing(recorder);
        self.current = Some(run.instance_id());
        run
    }

    /// Whatever `plan` lacks, or names wrongly, is as it was last time.
    fn plan_from(&self, plan: &VarDictionary) -> Plan {
        let (content, last) = (self.loaded(), self.saves.annals().plan());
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
