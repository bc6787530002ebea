//! The `Profile` class: what lasts between nights, for the screens to read and change.

mod bestiary;
mod dressing;
mod plans;

use std::rc::Rc;

use coven_art::Outfit;
use coven_profile::{FILE, Lock, Measure, NightTracker};
use coven_saves::night::Slot;
use godot::prelude::*;

use crate::content::{Content, Loaded};
use crate::convert::strings;
use crate::night::{Night, Seat};
use crate::record::record;
use crate::storage::{self, today};

record! {
    /// A milestone, in English, and how near it is.
    pub struct Goal {
        name: GString,
        text: GString,
        count: u32,
        target: u32,
        is_reached: bool,
        /// Items such as `hat/rook`, less any that she was given in another way.
        unlocks: PackedStringArray,
    }
}

/// The player's records, bestiary, milestones, outfit and last choices.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Profile {
    profile: coven_profile::Profile,
    content: Rc<Loaded>,
    /// What is in the file; `None` for a profile that is never stored.
    stored: Option<coven_profile::Profile>,
    /// Of the latest night, if it was fair.
    tracker: Option<NightTracker>,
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

    /// The lessons of an unfinished tutorial that she has learnt.
    #[func]
    fn lessons_learnt(&self) -> PackedStringArray {
        strings(&self.profile.lessons_learnt)
    }

    /// Adds to those, and stores them if any is new.
    #[func]
    fn learn_lessons(&mut self, lessons: PackedStringArray) {
        for lesson in lessons.as_slice().iter().map(String::from) {
            if !self.profile.lessons_learnt.contains(&lesson) {
                self.profile.lessons_learnt.push(lesson);
                self.keep();
            }
        }
    }

    /// How a count stands, by its name in `config/profile.json`, such as `best_wave`.
    #[func]
    fn measure(&self, name: String) -> u32 {
        measure_named(name).map_or(0, |measure| self.profile.measure(measure))
    }

    /// The same for a record that she set in the earlier night; 0 if there is none.
    #[func]
    fn earlier_record(&self, name: String) -> u32 {
        let record = measure_named(name).and_then(|it| self.profile.earlier_record(it));
        record.unwrap_or_default()
    }

    /// The same for a record that she set with a coven; 0 if there is none.
    #[func]
    fn coven_record(&self, name: String) -> u32 {
        measure_named(name).map_or(0, |measure| self.profile.coven_record(measure))
    }

    /// Every milestone.
    #[func]
    fn goals(&self) -> Array<Gd<Goal>> {
        self.profile
            .goals(&self.content.profile)
            .map(|goal| self.describe(goal))
            .collect()
    }

    /// The unfinished one of `goals` that is nearest; null if all are reached.
    #[func]
    fn nearest_goal(&self) -> Option<Gd<Goal>> {
        let nearest = self.profile.nearest_goal(&self.content.profile);
        nearest.map(|goal| self.describe(goal))
    }

    /// Starts to earn from a night, if it is fair.
    #[func]
    fn begin_night(&mut self, night: Gd<Night>) {
        let night = night.bind();
        self.tracker = night.is_fair().then(|| {
            let begin = || match night.saving.slot() {
                Some(Slot::Coven) => NightTracker::join(&self.profile, today()),
                _ => NightTracker::begin(&self.profile, night.settled(), today()),
            };
            night.saving.tracker.clone().unwrap_or_else(begin)
        });
    }

    /// Takes in the frame that the night has just played, for all who sit at this machine.
    #[func]
    fn follow(&mut self, seat: Gd<Seat>) {
        self.take_in(&seat.bind().night().bind());
    }

    /// Takes in the night as it stands, and stores what it has earned.
    #[func]
    fn keep_night(&mut self, seat: Gd<Seat>) {
        let mut night = seat.bind().night();
        let mut night = night.bind_mut();
        if let Some(tracker) = &mut self.tracker {
            tracker.take_stock(
                &mut self.profile,
                night.settled(),
                night.earning_witches(),
                &self.content.profile,
            );
            night.saving.tracker = Some(tracker.clone());
        }
        self.keep();
    }

    /// Whether the latest night went further than any before.
    #[func]
    fn was_best_night(&self) -> bool {
        self.tracker
            .as_ref()
            .is_some_and(|tracker| tracker.is_best(&self.profile))
    }

    /// Whether she was at more of its waves than of any earlier coven's night.
    #[func]
    fn was_best_coven_night(&self) -> bool {
        let tracker = self.tracker.as_ref();
        tracker.is_some_and(|tracker| tracker.is_best_with_coven(&self.profile))
    }

    /// The `goals` that the latest night has reached since this was last asked.
    #[func]
    fn take_reached_goals(&mut self) -> Array<Gd<Goal>> {
        let ids = self
            .tracker
            .as_mut()
            .map(NightTracker::take_milestones)
            .unwrap_or_default();
        let goals = self.profile.goals(&self.content.profile);
        goals
            .filter(|goal| ids.contains(&goal.milestone.id))
            .map(|goal| self.describe(goal))
            .collect()
    }

    pub fn outfit(&self) -> Outfit {
        self.profile.worn(&self.content.art.wardrobe)
    }

    pub fn is_scratch(&self) -> bool {
        self.stored.is_none()
    }

    pub fn track_afresh(&mut self, night: &coven_rules::Night) {
        self.tracker = Some(NightTracker::begin(&self.profile, night, today()));
    }

    pub fn take_in(&mut self, night: &Night) {
        if let Some(tracker) = &mut self.tracker {
            let settled = night.session().settled().iter();
            tracker.follow(
                &mut self.profile,
                night.settled(),
                night.earning_witches(),
                settled.map(|it| (it.step, it.event)),
                &self.content.profile,
            );
        }
    }

    fn describe(&self, goal: coven_profile::Goal) -> Gd<Goal> {
        Gd::from_object(Goal {
            name: (&goal.milestone.name).into(),
            text: (&goal.milestone.text).into(),
            count: goal.count,
            target: goal.target,
            is_reached: goal.is_reached,
            unlocks: strings(self.profile.rewards_of(goal.milestone)),
        })
    }

    fn wrap(content: &Gd<Content>, stored: Option<coven_profile::Profile>) -> Option<Gd<Self>> {
        let content = content.bind().loaded()?;
        let mut profile = stored.clone().unwrap_or_default();
        let hidden = profile.fit(&content.profile, &content.rules, &content.art.wardrobe);
        Some(Gd::from_object(Self {
            stored: stored.map(|_| profile.clone()),
            profile,
            content,
            tracker: None,
            hidden: hidden.iter().map(GString::from).collect(),
        }))
    }
}

fn measure_named(name: String) -> Option<Measure> {
    let measure = serde_json::from_value(name.into());
    measure
        .inspect_err(|error| godot_error!("There is no such measure: {error}"))
        .ok()
}
