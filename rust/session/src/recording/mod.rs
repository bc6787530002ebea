//! A night as its seed and inputs, with fingerprints to prove that it plays back the same.

mod announced;
mod checkpoint;
mod chronicle;
mod inputs;
mod notable;
mod replay;

use std::ops::RangeInclusive;

use coven_core::config::Overrides;
use coven_core::{Check, Seed};
use coven_rules::{
    Announcement, Controls, Happening, Night, RULES_VERSION, STEPS_PER_SECOND, Setup, WitchId,
};
use coven_storage::{Stored, Upgrade};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Map, Value};

pub(crate) use announced::Announced;
pub use checkpoint::Checkpoint;
use checkpoint::thinned;
pub use chronicle::{Chronicle, Moment, Reading};
pub(crate) use inputs::Inputs;
pub use notable::Notable;
pub use replay::ReplayError;

use crate::Turn;

const WAVES_PER_CHECKPOINT: u32 = 5;
const MOST_CHECKPOINTS: usize = 20;

/// A night that is left running for longer, from the start of its inputs, is recorded no further.
/// Several witches share these hours.
const MOST_HOURS: u64 = 6;
const MOST_STEPS: u64 = MOST_HOURS * 3600 * STEPS_PER_SECOND as u64;

/// All that is needed to play a night again, and enough to tell of it when that cannot be done.
///
/// One that has been read is whole: its parts belong together, and are within their limits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Recording {
    pub(crate) label: Label,
    /// The [`RULES_VERSION`] under which its inputs were played.
    pub(crate) rules: u32,
    seed: Seed,
    setup: Setup,
    /// How its config differs from the shipped one.
    config: Overrides,
    pub(crate) chronicle: Chronicle,
    /// From the first step to the last. There is always one.
    checks: Vec<Check>,
    inputs: Inputs,
    #[serde(default, skip_serializing_if = "Announced::is_empty")]
    announced: Announced,
    /// One at the first step is where the inputs start from. Otherwise they start from the seed.
    checkpoints: Vec<Checkpoint>,
}

impl Stored for Recording {
    const KIND: &'static str = "recording";
    const UPGRADES: &'static [Upgrade] = &[
        |body| drop(body.insert("rules".into(), 1.into())),
        move_into_roster,
        // Version 4 only adds kinds of moment, which an older build would take for damage.
        |_| {},
    ];
}

fn move_into_roster(body: &mut Map<String, Value>) {
    if let Some(Value::Object(setup)) = body.get_mut("setup") {
        Setup::move_into_roster(setup);
    }
    if let Some(Value::Object(label)) = body.get_mut("label")
        && let Some(outfit) = label.remove("outfit")
    {
        label.insert("outfits".into(), vec![outfit].into());
    }
    body.entry("inputs").and_modify(into_list);
}

pub(crate) fn into_list(hers: &mut Value) {
    *hers = vec![hers.take()].into();
}

/// What the game knows of a night and the rules do not.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Label {
    /// When it was begun, in milliseconds since 1970 began; 0 if there was no clock.
    pub began: u64,
    /// What each witch wore, in the art's terms. One with null, or with none, wore the usual outfit.
    pub outfits: Vec<Value>,
}

impl Label {
    /// Has `witch` wear `outfit`.
    pub fn dress(&mut self, witch: WitchId, outfit: Value) {
        let witches = self.outfits.len().max(witch.index() + 1);
        self.outfits.resize(witches, Value::Null);
        self.outfits[witch.index()] = outfit;
    }
}

fn check_of(night: &Night) -> Check {
    Check::new(night.clock().steps(), night.part_fingerprints())
}

impl Recording {
    /// It holds fingerprints at every multiple of this many steps, and at its first and last.
    pub const STEPS_PER_CHECK: u64 = 300;

    /// When it was begun, and what each witch wore.
    pub fn label(&self) -> &Label {
        &self.label
    }

    /// Gives up the date that names its file, so that it is given another if it is played on.
    pub fn undate(&mut self) {
        self.label.began = 0;
    }

    /// The night's seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// What was chosen before the night.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How its config differs from the shipped one.
    pub fn overrides(&self) -> &Overrides {
        &self.config
    }

    /// Its chart and its notable moments.
    pub fn chronicle(&self) -> &Chronicle {
        &self.chronicle
    }

    /// The saved nights that it holds, in order.
    pub fn checkpoints(&self) -> &[Checkpoint] {
        &self.checkpoints
    }

    /// The steps at which its inputs start and end.
    pub fn steps(&self) -> RangeInclusive<u64> {
        let first = self.checks[0].step;
        first..=first + self.inputs.steps() as u64
    }

    /// Each witch's controls with which to play on from `step`, unless the inputs end there.
    pub fn controls_at(&self, step: u64) -> Option<&[Controls]> {
        let index = step.checked_sub(*self.steps().start())?;
        self.inputs.at(usize::try_from(index).ok()?)
    }

    /// What the rules are to be told before they play on from `step`.
    pub fn announcements_at(&self, step: u64) -> impl Iterator<Item = Announcement> {
        self.announced.at(step)
    }

    /// How many witches have been in its night.
    pub fn witches(&self) -> usize {
        self.inputs.witches()
    }

    /// The same night, smaller: it keeps no checkpoint but one that it starts from.
    #[must_use]
    pub fn without_checkpoints(mut self) -> Self {
        self.checkpoints = self.saved_start().cloned().into_iter().collect();
        self
    }

    /// The same night, to be stored in one file with `rest`. It leaves out checkpoints rather
    /// than bring that file past a recording's size limit.
    #[must_use]
    pub fn fitted_beside(mut self, rest: &impl Serialize) -> Self {
        if !self.checkpoints.is_empty() {
            self.checkpoints = self.checkpoints_beside(json_bytes(rest));
        }
        self
    }

    /// For how many steps its party lasted: from her leaving the decks to the end of either.
    ///
    /// If she left them before its inputs start, its chart tells when, to within five seconds.
    pub fn party_steps(&self) -> u64 {
        let over = self.chronicle.latest(Notable::PartyOver);
        let end = over.map_or(*self.steps().end(), |over| over.step);
        let began = if self.setup.arena.is_some() {
            0
        } else if *self.steps().start() > 0 {
            self.chronicle.last_silence()
        } else {
            let waited = self
                .inputs
                .iter()
                .take_while(|step| !step.iter().any(|it| it.leaves_decks()));
            waited.count() as u64
        };
        end.saturating_sub(began)
    }

    fn checkpoints_beside(&self, bytes: usize) -> Vec<Checkpoint> {
        /// Five, in Base64, should they not pack at all.
        const BYTES_PER_STEP: usize = 7;
        /// More than the envelope, the keys and the small fields take.
        const FRAMING: usize = 4096;
        let story = (
            &self.label,
            &self.setup,
            &self.config,
            &self.chronicle,
            &self.checks,
            &self.announced,
        );
        let inputs = self.inputs.steps() * self.inputs.witches() * BYTES_PER_STEP;
        let taken = bytes + json_bytes(&story) + inputs + FRAMING;
        thinned(
            &self.checkpoints,
            self.steps(),
            Self::LIMIT.saturating_sub(taken),
        )
    }

    /// The last step that it can hold with that many witches. It is one that has a check.
    fn last_recordable(&self, witches: usize) -> u64 {
        let last = self.steps().start() + Inputs::most_steps(witches);
        last - last % Self::STEPS_PER_CHECK
    }

    /// Of a night that has just been made from its seed.
    pub(crate) fn begin(night: &Night) -> Self {
        let mut chronicle = Chronicle::default();
        chronicle.open(night);
        Self {
            label: Label::default(),
            rules: RULES_VERSION,
            seed: night.island().seed(),
            setup: night.setup().clone(),
            config: night.config().overrides().clone(),
            chronicle,
            checks: vec![check_of(night)],
            inputs: Inputs::of(night.witches().len()),
            announced: Announced::default(),
            checkpoints: Vec::new(),
        }
    }

    /// Of a night that no inputs are known to lead to. It takes the label and the story of `past`.
    pub(crate) fn begin_midway(night: &Night, past: Option<Self>) -> Self {
        let mut recording = Self::begin(night);
        recording.checkpoints.push(Checkpoint::of(night));
        if let Some(past) = past {
            (recording.label, recording.chronicle) = (past.label, past.chronicle);
            recording.chronicle.cut_at(night.clock().steps());
            recording.chronicle.open(night);
        }
        recording
    }

    /// Takes in the step that `night` has just played, unless it is full.
    pub(crate) fn add(&mut self, turn: &Turn, night: &Night) {
        let step = night.clock().steps();
        if step != self.steps().end() + 1 {
            return;
        }
        if !self.take_turn(turn) {
            return self.cut_at(self.checks[self.checks.len() - 1].step);
        }
        self.chronicle.follow(night);
        if step.is_multiple_of(Self::STEPS_PER_CHECK) {
            self.checks.push(check_of(night));
            self.inputs.reserve(Self::STEPS_PER_CHECK as usize);
        }
        if is_checkpoint_due(night) && self.checkpoints.len() < MOST_CHECKPOINTS {
            self.checkpoints.push(Checkpoint::of(night));
        }
    }

    /// False if it has no room for it.
    fn take_turn(&mut self, turn: &Turn) -> bool {
        let (from, announcements) = (*self.steps().end(), turn.announcements.iter());
        let witches = announcements
            .clone()
            .fold(self.witches(), |roster, it| it.roster_after(roster));
        let has_room = from < self.last_recordable(witches)
            && self.announced.len() + announcements.len() <= Announced::MOST;
        if has_room {
            announcements.for_each(|&it| self.announced.add(from, it));
            self.inputs.set_witches(witches);
            self.inputs.push(&turn.controls);
        }
        has_room
    }

    /// Forgets all that came after `step`, which must be one of its steps, to be added to from there.
    pub(crate) fn cut_at(&mut self, step: u64) {
        let first = *self.steps().start();
        let is_regular = |at: u64| at <= step && at.is_multiple_of(Self::STEPS_PER_CHECK);
        self.checks
            .retain(|check| check.step == first || is_regular(check.step));
        self.inputs.truncate((step - first) as usize);
        self.announced.cut_at(step);
        self.inputs
            .set_witches(self.announced.roster_after(self.setup.witches.len()));
        self.checkpoints.retain(|saved| saved.step() <= step);
        self.chronicle.cut_at(step);
    }

    /// A copy that ends on a check, so that its last steps are verified too.
    pub(crate) fn closed(&self, night: &Night) -> Self {
        let mut closed = self.clone();
        let step = night.clock().steps();
        if step == *self.steps().end() && self.check_at(step).is_none() {
            closed.checks.push(check_of(night));
        }
        closed
    }

    /// A copy that needs nothing of the night to close it.
    pub(crate) fn up_to_last_check(&self) -> Self {
        let mut copy = self.clone();
        copy.cut_at(self.checks[self.checks.len() - 1].step);
        copy
    }

    /// A copy that goes on to `step`, played by `turn`, at which nothing is known of the night.
    pub(crate) fn ending_blind(&self, step: u64, turn: &Turn) -> Self {
        let mut copy = self.clone();
        if step == self.steps().end() + 1 {
            copy.take_turn(turn);
        }
        let step = *copy.steps().end();
        if copy.check_at(step).is_none() {
            copy.checks.push(Check::new(step, []));
        }
        copy
    }

    /// The parts in which `night` is not as recorded; `None` if there is no check at its step.
    pub(crate) fn differences(&self, night: &Night) -> Option<Vec<String>> {
        let recorded = self.check_at(night.clock().steps())?;
        Some(recorded.differences(check_of(night)))
    }

    /// Whether its inputs are known to lead to `night`.
    pub(crate) fn leads_to(&self, night: &Night) -> bool {
        self.rules == RULES_VERSION
            && night.config().is_made_by(&self.config)
            && self
                .differences(night)
                .is_some_and(|parts| parts.is_empty())
    }

    pub(crate) fn announced_since(&self, step: u64) -> Announced {
        self.announced.since(step)
    }

    pub(crate) fn saved_start(&self) -> Option<&Checkpoint> {
        let first = self.checkpoints.first();
        first.filter(|saved| saved.step() == *self.steps().start())
    }

    fn check_at(&self, step: u64) -> Option<&Check> {
        Check::at(&self.checks, step)
    }

    fn flaw(&self) -> Option<String> {
        let Some(first) = self.checks.first().map(|check| check.step) else {
            return Some("it has no fingerprints".into());
        };
        let last = first.saturating_add(self.inputs.steps() as u64);
        if first > u32::MAX.into() || last > self.last_recordable(self.witches()) {
            return Some(format!("it is longer than the limit of {MOST_HOURS} hours"));
        }
        let is_checked =
            |step: &u64| [first, last].contains(step) || step.is_multiple_of(Self::STEPS_PER_CHECK);
        let checked = self.checks.iter().map(|check| check.step);
        let saved = self.checkpoints.iter().map(Checkpoint::step);
        let flaw = if !checked.eq((first..=last).filter(is_checked)) {
            "its inputs and its fingerprints do not end together"
        } else if !self.announced.fit(first, last) {
            "its comings and goings do not fit its inputs"
        } else if self.witches() != self.announced.roster_after(self.setup.witches.len()) {
            "its inputs are not those of its witches"
        } else if self.checkpoints.len() > MOST_CHECKPOINTS
            || ![first].into_iter().chain(saved).chain([last]).is_sorted()
            || (first > 0 && self.saved_start().is_none())
        {
            "its checkpoints do not fit its inputs"
        } else if !self.chronicle.fits(last) {
            "its chart does not fit its inputs"
        } else {
            return None;
        };
        Some(flaw.into())
    }
}

fn json_bytes(value: &impl Serialize) -> usize {
    serde_json::to_vec(value)
        .expect("stored data is plain JSON")
        .len()
}

fn is_checkpoint_due(night: &Night) -> bool {
    night.events().iter().any(
        |event| matches!(event.what, Happening::WaveLanded { wave } if wave % WAVES_PER_CHECKPOINT == 0),
    )
}

/// It leaves out checkpoints rather than be too large to read.
impl Serialize for Recording {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let checkpoints = self.checkpoints_beside(0);
        if checkpoints.len() == self.checkpoints.len() {
            return Self::serialize(self, serializer);
        }
        let smaller = Self {
            checkpoints,
            ..self.clone()
        };
        Self::serialize(&smaller, serializer)
    }
}

impl<'de> Deserialize<'de> for Recording {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let recording = Self::deserialize(deserializer)?;
        match recording.flaw() {
            Some(flaw) => Err(de::Error::custom(flaw)),
            None => Ok(recording),
        }
    }
}
