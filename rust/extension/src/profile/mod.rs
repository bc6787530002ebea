//! The `Profile` class: what lasts between nights, for the screens to read and change.

mod bestiary;
mod dressing;
mod plans;

use std::rc::Rc;

use coven_art::Outfit;
use coven_core::Day;
use coven_profile::{FILE, Goal, Lock, Measure, Watch};
use coven_rules::{BotKind, Playthrough};
use godot::classes::Time;
use godot::prelude::*;

use crate::content::{Content, Loaded};
use crate::convert::strings;
use crate::night::Night;
use crate::storage;
pub use plans::{choices_from, describe_choices};

/// The player's records, bestiary, milestones, outfit and last choices.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Profile {
    profile: coven_profile::Profile,
    content: Rc<Loaded>,
    /// What is in the file; `None` for a profile that is never stored.
    stored: Option<coven_profile::Profile>,
    /// Of the latest night, if it was fair.
    watch: Option<Watch>,
    /// The ids that it names but the game lacks, which are kept. The player is to be told.
    #[var(no_set)]
    hidden: PackedStringArray,
}

#[godot_api]
impl Profile {
    /// Reads it from the user folder. Null if the content has a problem.
    #[func]
    fn open(content: Gd<Content>) -> Option<Gd<Self>> {
        Self::wrap(&content, Some(storage::load(FILE).unwrap_or_default()))
    }

    /// A new player's, which is never stored.
    #[func]
    fn scratch(content: Gd<Content>) -> Option<Gd<Self>> {
        Self::wrap(&content, None)
    }

    /// Stores it off the frame, if it has changed.
    #[func]
    fn keep(&mut self) {
        if let Some(stored) = self
            .stored
            .as_mut()
            .filter(|stored| **stored != self.profile)
        {
            stored.clone_from(&self.profile);
            let profile = stored.clone();
            storage::save_later(FILE, move || profile);
        }
    }

    /// Gives her a locked item, such as `hat/rook`, and stores that. False if she had it already.
    #[func]
    fn award(&mut self, item: String) -> bool {
        let is_new = self.profile.award(&item, &self.content.profile);
        self.keep();
        is_new
    }

    /// How to earn an item, such as `spell/bomb`; empty if it is hers.
    #[func]
    fn lock_on(&self, item: String) -> String {
        match self.profile.lock_on(&item, &self.content.profile) {
            Some(Lock::Milestone(milestone)) => milestone.text.clone(),
            Some(Lock::Prize(how)) => how.to_owned(),
            None => String::new(),
        }
    }

    /// Whether the tutorial has been finished or skipped.
    #[func]
    fn is_tutorial_done(&self) -> bool {
        self.profile.is_tutorial_done
    }

    /// Sets and stores that. Either way, the next tutorial starts from its first lesson.
    #[func]
    fn set_tutorial_done(&mut self, is_done: bool) {
        self.profile.is_tutorial_done = is_done;
        self.profile.lessons_learnt.clear();
        self.keep();
    }

    /// The tutorial's lessons that the latest night has taught.
    #[func]
    fn lessons_learnt(&self) -> PackedStringArray {
        strings(&self.profile.lessons_learnt)
    }

    /// Sets those, and stores them if they have changed.
    #[func]
    fn set_lessons_learnt(&mut self, lessons: PackedStringArray) {
        if lessons != self.lessons_learnt() {
            self.profile.lessons_learnt = lessons.as_slice().iter().map(String::from).collect();
            self.keep();
        }
    }

    /// How a count stands, by its name in `config/profile.json`, such as `best_wave`.
    #[func]
    fn measure(&self, name: String) -> u32 {
        serde_json::from_value::<Measure>(name.into())
            .inspect_err(|error| godot_error!("There is no such measure: {error}"))
            .map_or(0, |measure| self.profile.measure(measure))
    }

    /// Each milestone's `id`, `name`, `text`, `count`, `target`, `is_reached` and `unlocks`.
    #[func]
    fn goals(&self) -> Array<VarDictionary> {
        self.profile
            .goals(&self.content.profile)
            .map(describe_goal)
            .collect()
    }

    /// The unfinished one of `goals` that is nearest; empty if all are reached.
    #[func]
    fn nearest_goal(&self) -> VarDictionary {
        let nearest = self.profile.nearest_goal(&self.content.profile);
        nearest.map(describe_goal).unwrap_or_default()
    }

    /// Starts to earn from a night, if it is fair.
    #[func]
    fn begin_night(&mut self, night: Gd<Night>) {
        let night = night.bind();
        self.watch = night.is_fair().then(|| {
            let begin = || Watch::begin(&self.profile, night.rules(), today());
            night.saving.watch.clone().unwrap_or_else(begin)
        });
    }

    /// Takes in the frame that the night has just played.
    #[func]
    fn follow(&mut self, night: Gd<Night>) {
        self.take_in(night.bind().playthrough());
    }

    /// Takes in the night as it stands, and stores what it has earned.
    #[func]
    fn keep_night(&mut self, mut night: Gd<Night>) {
        if let Some(watch) = &mut self.watch {
            watch.take_stock(
                &mut self.profile,
                night.bind().rules(),
                &self.content.profile,
            );
            night.bind_mut().saving.watch = Some(watch.clone());
        }
        self.keep();
    }

    /// Whether the latest night went further than any before.
    #[func]
    fn was_best_night(&self) -> bool {
        self.watch
            .as_ref()
            .is_some_and(|watch| watch.is_best(&self.profile))
    }

    /// The `goals` that the latest night has reached since this was last asked.
    #[func]
    fn take_reached_goals(&mut self) -> Array<VarDictionary> {
        let ids = self
            .watch
            .as_mut()
            .map(Watch::take_milestones)
            .unwrap_or_default();
        let goals = self.profile.goals(&self.content.profile);
        goals
            .filter(|goal| ids.contains(&goal.milestone.id))
            .map(describe_goal)
            .collect()
    }

    /// For shots: a scratch profile earns from a night that a bot plays, to `wave` or its end.
    #[func]
    fn rehearse(&mut self, mut night: Gd<Night>, bot: String, wave: u32) {
        let (mut night, Ok(bot), None) = (night.bind_mut(), bot.parse::<BotKind>(), &self.stored)
        else {
            return godot_error!("Only a scratch profile can rehearse, and only with a known bot.");
        };
        self.watch = Some(Watch::begin(&self.profile, night.rules(), today()));
        night.rehearse(bot, wave, |playthrough| self.take_in(playthrough));
    }

    pub fn outfit(&self) -> Outfit {
        self.profile.worn(&self.content.art.wardrobe)
    }

    fn take_in(&mut self, playthrough: &Playthrough) {
        if let Some(watch) = &mut self.watch {
            let (night, events) = (playthrough.night(), playthrough.events());
            watch.follow(&mut self.profile, night, events, &self.content.profile);
        }
    }

    fn wrap(content: &Gd<Content>, stored: Option<coven_profile::Profile>) -> Option<Gd<Self>> {
        let content = content.bind().loaded()?;
        let mut profile = stored.clone().unwrap_or_default();
        let hidden = profile.fit(&content.profile, &content.rules, &content.art.wardrobe);
        Some(Gd::from_object(Self {
            stored: stored.map(|_| profile.clone()),
            profile,
            content,
            watch: None,
            hidden: hidden.iter().map(GString::from).collect(),
        }))
    }
}

/// The UTC date.
pub fn today() -> Day {
    Day::at(Time::singleton().get_unix_time_from_system() as u64)
}

fn describe_goal(goal: Goal) -> VarDictionary {
    let milestone = goal.milestone;
    vdict! {
        "id" => milestone.id.as_str(),
        "name" => milestone.name.as_str(),
        "text" => milestone.text.as_str(),
        "count" => goal.count,
        "target" => goal.target,
        "is_reached" => goal.is_reached,
        "unlocks" => &strings(&milestone.unlocks),
    }
}
