//! The `Playback` class: a recording, for the viewer to show.

use std::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use coven_rules::{RULES_VERSION, STEPS_PER_SECOND};
use coven_saves::night::Slot;
use coven_session::Recording;
use coven_storage::envelope;
use godot::classes::Time;
use godot::prelude::*;

use crate::content::Content;
use crate::night::{Night, seconds_at};

/// A recording that is being watched, or the reason that it cannot be. Times are in seconds.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Playback {
    showing: Result<Showing, String>,
}

struct Showing {
    playback: coven_session::Playback,
    night: Gd<Night>,
    /// The recording of a panic leads to it again, and can be watched up to there.
    has_panicked: bool,
}

impl Showing {
    fn new(recording: Recording, content: &Content) -> Result<Self, Box<dyn Error>> {
        let content = content.loaded().ok_or("the game's config has a problem")?;
        let content = content.with_rules(recording.overrides()).unwrap_or(content);
        let playback = coven_session::Playback::new(recording, content.rules.clone());
        let screen = playback.screen()?;
        if !Arc::ptr_eq(screen.night().config(), &content.rules) {
            return Err("it needs the art of a mod that is not loaded".into());
        }
        Ok(Self {
            playback,
            night: Gd::from_object(Night::of(screen, content, false)),
            has_panicked: false,
        })
    }

    fn step(&self) -> u64 {
        self.night.bind().rules().clock().steps()
    }
}

#[godot_api]
impl Playback {
    /// Starts loading the recording in a file's bytes.
    #[func]
    fn of_file(bytes: PackedByteArray, content: Gd<Content>) -> Gd<Self> {
        let recording = envelope::open(bytes.as_slice());
        Self::of(recording.map_err(|error| error.to_string()), &content)
    }

    /// Starts loading a night's recording so far.
    #[func]
    fn of_night(night: Gd<Night>, content: Gd<Content>) -> Gd<Self> {
        Self::of(Ok(night.bind().session().recording()), &content)
    }

    /// One that has nothing but a `problem`.
    #[func]
    fn refused(problem: String) -> Gd<Self> {
        let showing = Err(problem);
        Gd::from_object(Self { showing })
    }

    /// Why it cannot be shown at all; empty if it can.
    #[func]
    fn problem(&self) -> String {
        self.showing.as_ref().err().cloned().unwrap_or_default()
    }

    /// Why its inputs do not replay, so that only its checkpoints can be shown; usually empty.
    #[func]
    fn fault(&self) -> String {
        self.read(|it| {
            it.playback
                .fault()
                .map(ToString::to_string)
                .unwrap_or_default()
        })
    }

    /// Whether an earlier release recorded it, by rules that the game no longer has.
    #[func]
    fn has_earlier_rules(&self) -> bool {
        self.read(|it| it.playback.recording().rules() < RULES_VERSION)
    }

    /// The night, as it stands at `now`.
    #[func]
    fn night(&self) -> Option<Gd<Night>> {
        self.read(|it| Some(it.night.clone()))
    }

    /// Where its inputs start.
    #[func]
    fn start(&self) -> f64 {
        self.read(|it| seconds_at(*it.playback.recording().steps().start()))
    }

    /// Where they end.
    #[func]
    fn end(&self) -> f64 {
        self.read(|it| seconds_at(*it.playback.recording().steps().end()))
    }

    /// The moment that is shown.
    #[func]
    fn now(&self) -> f64 {
        self.read(|it| seconds_at(it.step()))
    }

    /// How far it can be watched yet.
    #[func]
    fn loaded(&self) -> f64 {
        self.read(|it| seconds_at(it.playback.loaded().map_or(0, |steps| *steps.end())))
    }

    /// When each of its checkpoints was taken.
    #[func]
    fn checkpoints(&self) -> PackedFloat64Array {
        self.read(|it| {
            let checkpoints = it.playback.recording().checkpoints().iter();
            checkpoints.map(|one| seconds_at(one.step())).collect()
        })
    }

    /// Whether there is more to load.
    #[func]
    fn is_loading(&self) -> bool {
        self.read(|it| it.playback.is_loading() && !it.has_panicked)
    }

    /// Loads for about that long.
    #[func]
    fn load_for(&mut self, seconds: f64) {
        if let Ok(showing) = &mut self.showing {
            let time = Time::singleton();
            let load = || {
                showing
                    .playback
                    .load(seconds, || time.get_ticks_usec() as f64 / 1e6)
            };
            showing.has_panicked |= catch_unwind(AssertUnwindSafe(load)).is_err();
        }
    }

    /// Plays a frame of `seconds` at `speed`.
    #[func]
    fn frame(&mut self, seconds: f64, speed: f64) {
        if let Ok(showing) = &mut self.showing {
            let mut night = showing.night.bind_mut();
            showing.playback.frame(night.session_mut(), seconds, speed);
        }
    }

    /// Goes to the nearest moment that can be shown. It returns why it could not, or nothing.
    #[func]
    fn seek(&mut self, seconds: f64) -> String {
        let Ok(showing) = &mut self.showing else {
            return self.problem();
        };
        let step = (seconds * f64::from(STEPS_PER_SECOND)).round() as u64;
        let mut night = showing.night.bind_mut();
        let sought = showing.playback.seek(night.session_mut(), step);
        sought.err().map(|why| why.to_string()).unwrap_or_default()
    }

    /// What the checkpoint that is shown names and this game lacks, each as a phrase.
    #[func]
    fn dropped(&self) -> PackedStringArray {
        self.read(|it| {
            let config = it.night.bind().rules().config().clone();
            let mut checkpoints = it.playback.recording().checkpoints().iter();
            let shown = checkpoints.find(|one| one.step() == it.step());
            let resumed = shown.and_then(|one| one.resume(config).ok());
            let dropped = resumed.iter().flat_map(|resumed| &resumed.dropped);
            dropped.map(|one| GString::from(&one.to_string())).collect()
        })
    }

    /// An unranked night of its own, which goes on from `now`.
    #[func]
    fn take_over(&self) -> Option<Gd<Night>> {
        self.read(|it| {
            let night = it.night.bind();
            let taken = it.playback.take_over(night.session());
            let mut taken = Night::of(taken, night.content().clone(), false);
            taken.keep_in(Slot::TakenOver);
            taken.carry_on_as(coven_rules::WitchId::FIRST);
            Some(Gd::from_object(taken))
        })
    }

    pub fn of(recording: Result<Recording, String>, content: &Gd<Content>) -> Gd<Self> {
        let show =
            |recording| Showing::new(recording, &content.bind()).map_err(|why| why.to_string());
        let showing = recording.and_then(show);
        Gd::from_object(Self { showing })
    }

    fn read<T: Default>(&self, read: impl FnOnce(&Showing) -> T) -> T {
        self.showing.as_ref().map(read).unwrap_or_default()
    }
}
