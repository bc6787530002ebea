//! A night with its clock, its players and the record of what they did.

use std::fmt;
use std::sync::Arc;

use coven_core::Seed;
use coven_rules::{
    Announcement, Bot, BotKind, Config, Controls, Night, Setup, SetupError, Spell, WitchId,
};
use serde_json::Value;

use crate::pace::Pace;
use crate::player::Player;
use crate::recording::Announced;
use crate::{Checkpoint, Chronicle, Label, Recording, ReplayError, Stamped, Turn};

/// What plays one step. It is [`Night::step`], unless a test has a fault to plant.
pub type Rules = Arc<dyn Fn(&mut Night, &[Controls]) + Send + Sync>;

/// Turns frames into steps, and gives each step a set of controls for every witch of the roster.
///
/// People, bots and a recording differ only in where those controls come from.
#[derive(Clone)]
pub struct Session {
    /// As far as it is settled.
    night: Night,
    /// Online: a copy that has been played on to the present, and how far through the next step that is.
    ahead: Option<(Box<Night>, f32)>,
    rules: Rules,
    pace: Pace,
    source: Source,
    recording: Recording,
    shown: Vec<Stamped>,
    settled: Vec<Stamped>,
    /// That of the step being played. Between steps, only a panic leaves any controls here.
    turn: Turn,
}

#[derive(Clone)]
enum Source {
    /// One for each witch that a roster can have. What they play is recorded.
    Players(Vec<Player>),
    /// The session's own recording, whose steps were settled when it was made.
    Recording,
}

impl fmt::Debug for Session {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_tuple("Session")
            .field(&self.night.summary())
            .finish()
    }
}

impl Session {
    /// A new night for one witch, with the usual set-up.
    pub fn new(seed: Seed, config: Arc<Config>) -> Self {
        Self::begin(Night::new(seed, config))
    }

    /// A new night.
    ///
    /// # Errors
    /// If `setup` does not fit `config`.
    pub fn with_setup(seed: Seed, config: Arc<Config>, setup: Setup) -> Result<Self, SetupError> {
        Night::with_setup(seed, config, setup).map(Self::begin)
    }

    /// Carries on with a night that was saved, and with `past`, its recording at that moment.
    ///
    /// Without one that leads to `night`, the inputs start afresh from here.
    pub fn resume(night: Night, past: Option<Recording>) -> Self {
        let recording = match past {
            Some(mut past) if past.leads_to(&night) => {
                past.cut_at(night.clock().steps());
                past
            }
            past => Recording::begin_midway(&night, past),
        };
        Self::playing(night, recording)
    }

    /// The opening of `recording` under `config`, to be played by its inputs. Nothing is verified.
    pub fn replaying(recording: Recording, config: Arc<Config>) -> Result<Self, ReplayError> {
        Ok(Self::watching(recording.opening(config)?, recording))
    }

    fn begin(night: Night) -> Self {
        let recording = Recording::begin(&night);
        Self::playing(night, recording)
    }

    pub(crate) fn playing(night: Night, recording: Recording) -> Self {
        let players = WitchId::all().map(|_| Player::default());
        Self {
            source: Source::Players(players.collect()),
            ..Self::watching(night, recording)
        }
    }

    pub(crate) fn watching(night: Night, recording: Recording) -> Self {
        Self {
            night,
            ahead: None,
            rules: Arc::new(Night::step),
            pace: Pace::default(),
            source: Source::Recording,
            recording,
            shown: Vec::new(),
            settled: Vec::new(),
            turn: Turn::default(),
        }
    }

    /// Has every later step played by `rules`.
    pub fn play_by(&mut self, rules: Rules) {
        self.rules = rules;
    }

    /// Hands a witch to a bot, or with `None`, back to her player.
    pub fn hand(&mut self, witch: WitchId, bot: Option<BotKind>) {
        if let Source::Players(players) = &mut self.source {
            players[witch.index()].bot = bot.map(|kind| Bot::new(kind, witch));
        }
    }

    /// The same for each of `witches` whom such a bot does not fly already.
    pub fn keep_handed(&mut self, witches: &[WitchId], bot: Option<BotKind>) {
        for &witch in witches {
            if self.bot_of(witch) != bot {
                self.hand(witch, bot);
            }
        }
    }

    /// Hands over the whole roster.
    pub fn hand_to(&mut self, bot: Option<BotKind>) {
        self.night
            .witch_ids()
            .for_each(|witch| self.hand(witch, bot));
    }

    /// Has any bot play the controls of `recording` in place of its own, for as long as they last.
    pub fn dictate(&mut self, recording: Recording) {
        if let Source::Players(players) = &mut self.source {
            let recording = Arc::new(recording);
            for (player, witch) in players.iter_mut().zip(WitchId::all()) {
                player.script = Some((recording.clone(), witch));
            }
        }
    }

    /// The kind of bot that flies a witch, if one does.
    pub fn bot_of(&self, witch: WitchId) -> Option<BotKind> {
        match &self.source {
            Source::Players(players) => players[witch.index()].bot_kind(),
            Source::Recording => None,
        }
    }

    /// Says what a witch's player holds now. A press waits for the next step and fires once.
    pub fn hold(&mut self, witch: WitchId, controls: Controls) {
        if let Source::Players(players) = &mut self.source {
            players[witch.index()].hold(controls);
        }
    }

    /// Has the next step begin with `announcement`.
    pub fn announce(&mut self, announcement: Announcement) {
        if let Source::Players(_) = self.source {
            self.turn.announcements.push(announcement);
        }
    }

    /// Gives one more player the first witch who has none and is not `kept` for another. She arrives
    /// with the next step, wearing `outfit`. `None` if the coven is full.
    pub fn seat(&mut self, spell: Spell, outfit: Value, kept: &[WitchId]) -> Option<WitchId> {
        let is_free = |&id: &WitchId| {
            let witch = self.night.witches().get(id.index());
            let hers = self.turn.announcements.iter().filter(|it| it.witch() == id);
            let is_free = witch.is_none_or(|witch| !witch.presence.is_here());
            hers.fold(is_free, |is_free, announcement| match announcement {
                Announcement::Arrives { .. } => false,
                Announcement::GoesAway { .. } | Announcement::Leaves { .. } => true,
                Announcement::Pings { .. } => is_free,
            })
        };
        let witch = WitchId::all()
            .filter(|it| !kept.contains(it))
            .find(is_free)?;
        self.announce(Announcement::Arrives { witch, spell });
        self.label_mut().dress(witch, outfit);
        Some(witch)
    }

    /// Plays the steps that fall in a frame of `seconds`, which may be none.
    pub fn frame(&mut self, seconds: f64) {
        self.frame_until(u64::MAX, seconds, 1.0);
    }

    /// The same at `speed`, and no further than the step `last`.
    pub(crate) fn frame_until(&mut self, last: u64, seconds: f64, speed: f64) {
        self.clear_feeds();
        let left = last.saturating_sub(self.night.clock().steps());
        if left > 0 {
            let due = self.pace.steps_due(seconds, speed);
            (0..left.min(due.into())).for_each(|_| self.play_step());
        }
    }

    /// Plays exactly one step.
    pub fn step(&mut self) {
        self.clear_feeds();
        self.play_step();
    }

    /// Plays steps that were played, shown and counted in an earlier sitting.
    pub(crate) fn play_again<'a>(
        &mut self,
        steps: impl Iterator<Item = &'a [Controls]>,
        announced: &Announced,
    ) {
        for controls in steps {
            let step = self.night.clock().steps();
            self.turn.announcements.extend(announced.at(step));
            self.turn.controls.extend(controls);
            self.play_controls();
        }
        self.clear_feeds();
    }

    /// Jumps to another moment, of which nothing has been shown.
    pub(crate) fn cut(&mut self, jump: impl FnOnce(&mut Night)) {
        jump(&mut self.night);
        self.clear_feeds();
    }

    fn play_step(&mut self) {
        let (step, turn) = (self.night.clock().steps(), &mut self.turn);
        match &mut self.source {
            Source::Players(players) => {
                let players = players.iter_mut().take(self.night.witches().len());
                turn.controls
                    .extend(players.map(|player| player.play(&self.night)));
            }
            Source::Recording => {
                let Some(controls) = self.recording.controls_at(step) else {
                    return;
                };
                turn.announcements
                    .extend(self.recording.announcements_at(step));
                turn.controls.extend(controls);
            }
        }
        self.play_controls();
    }

    fn play_controls(&mut self) {
        self.play_turn();
        self.shown.extend(Stamped::all_of(&self.night));
    }

    fn play_turn(&mut self) {
        self.turn.play(&mut self.night, &self.rules);
        if let Source::Players(_) = self.source {
            self.recording.add(&self.turn, &self.night);
            self.settled.extend(Stamped::all_of(&self.night));
        }
        self.turn.clear();
    }

    pub(crate) fn clear_feeds(&mut self) {
        self.shown.clear();
        self.settled.clear();
    }

    /// The night as it is shown.
    pub fn night(&self) -> &Night {
        self.ahead.as_ref().map_or(&self.night, |(night, _)| night)
    }

    /// The night as far as it is final. Saves, rewards and endings go by this one.
    pub fn settled_night(&self) -> &Night {
        &self.night
    }

    /// What the picture and the sound are to show of the last frame.
    pub fn shown(&self) -> &[Stamped] {
        &self.shown
    }

    /// What became final in the last frame, for records and saves. Each event of a night comes here
    /// once, however often the night is resumed or watched.
    pub fn settled(&self) -> &[Stamped] {
        &self.settled
    }

    /// How far the frame is through the step after the last, from 0 to 1, for interpolation.
    pub fn blend(&self) -> f32 {
        self.ahead
            .as_ref()
            .map_or(self.pace.blend(), |&(_, blend)| blend)
    }

    /// The chart and the notable moments so far.
    pub fn chronicle(&self) -> &Chronicle {
        self.recording.chronicle()
    }

    /// The step from which its recording has the inputs.
    pub fn recorded_from(&self) -> u64 {
        *self.recording.steps().start()
    }

    pub(crate) fn recorded(&self) -> &Recording {
        &self.recording
    }

    /// The saved nights that its recording holds so far.
    pub fn checkpoints(&self) -> &[Checkpoint] {
        self.recording.checkpoints()
    }

    /// When the night was begun, and what each witch wears.
    pub fn label(&self) -> &Label {
        self.recording.label()
    }

    /// The same, for the game to fill in.
    pub fn label_mut(&mut self) -> &mut Label {
        &mut self.recording.label
    }

    /// The recording so far. After a panic it ends a moment earlier, so that it is safe to watch.
    pub fn recording(&self) -> Recording {
        if self.turn.controls.is_empty() {
            self.recording.closed(&self.night)
        } else {
            self.recording.up_to_last_check()
        }
    }

    /// The recording with the step that panicked, so that replaying it panics in the same place.
    pub fn recording_of_panic(&self) -> Recording {
        if self.turn.controls.len() < self.night.witches().len() {
            return self.recording();
        }
        self.recording
            .ending_blind(self.night.clock().steps(), &self.turn)
    }
}

/// What a game in a room does with its session.
impl Session {
    /// Goes back to the settled night, with only the witches who are `flown` here. The others go
    /// away, for any company to take up.
    pub fn play_on_alone(&mut self, flown: &[WitchId]) {
        self.ahead = None;
        self.clear_feeds();
        for witch in self.night.witch_ids() {
            let her = self.night.witch(witch);
            let spell = her.casting.spell;
            match (flown.contains(&witch), her.presence.is_here()) {
                (true, false) => self.announce(Announcement::Arrives { witch, spell }),
                (false, true) => self.announce(Announcement::GoesAway { witch }),
                _ => {}
            }
        }
    }

    /// A night that another game has sent, with its story so far.
    pub(crate) fn handed_over(night: Night, chronicle: Chronicle) -> Self {
        let mut session = Self::resume(night, None);
        session.recording.chronicle = chronicle;
        session.recording.chronicle.open(&session.night);
        session
    }

    /// Takes the night of `other` in place of its own, and gives the recording of its own. The new
    /// one is undated, so that it cannot take that one's place.
    pub(crate) fn start_again_from(&mut self, other: Self) -> Recording {
        let old = self.recording();
        (self.night, self.recording, self.ahead) = (other.night, other.recording, None);
        self.recording.label.outfits = old.label.outfits.clone();
        old
    }

    /// Plays one settled step, by the turn that `fill` makes. Nothing of it is shown.
    pub(crate) fn settle(&mut self, fill: impl FnOnce(&mut Turn)) {
        fill(&mut self.turn);
        self.play_turn();
    }

    /// The shown night, to be played on and handed back to [`show`](Self::show).
    pub(crate) fn take_shown(&mut self) -> Box<Night> {
        let shown = self.ahead.take().map(|(night, _)| night);
        shown.unwrap_or_else(|| self.night.clone().into())
    }

    pub(crate) fn show(&mut self, night: Box<Night>, blend: f32, events: Vec<Stamped>) {
        (self.ahead, self.shown) = (Some((night, blend)), events);
    }

    /// What a witch's player does in the next step of `night`.
    pub(crate) fn controls_of(&mut self, witch: WitchId, night: &Night) -> Controls {
        match &mut self.source {
            Source::Players(players) if witch.index() < night.witches().len() => {
                players[witch.index()].play(night)
            }
            _ => Controls::default(),
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }
}
