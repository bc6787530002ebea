//! Live tuning: a night under way takes up config that has just been saved.

use std::error::Error;
use std::rc::Rc;
use std::sync::Arc;

use coven_core::Fingerprint;
use coven_rules::{Config, SavedNight};
use coven_session::Session;
use godot::prelude::*;

use super::Night;
use crate::content::{Content, Loaded};
use crate::record::record;

record! {
    /// What came of a night's taking up new config.
    #[derive(Default)]
    pub struct Retuning {
        /// Why the night keeps its old values; empty if it has the new.
        problem: GString,
        /// The island is laid out differently, so the night has begun again.
        has_restarted: bool,
        /// Whatever draws the night must begin it again.
        looks_different: bool,
        /// Whatever sounds it must begin it again.
        sounds_different: bool,
    }
}

#[godot_api(secondary)]
impl Night {
    /// Plays on under the present values of `content`. Null if it has them already.
    ///
    /// No inputs lead to a night whose rules have changed, so its recording replays from here on.
    #[func]
    fn retune(&mut self, content: Gd<Content>) -> Option<Gd<Retuning>> {
        let new = content.bind().loaded();
        let new = new.filter(|new| !Rc::ptr_eq(new, &self.content))?;
        // Every game in a room must play by the same numbers.
        if self.link.is_some() {
            return None;
        }
        let retuning = self.take_up(new).unwrap_or_else(|cause| Retuning {
            problem: GString::from(&cause.to_string()),
            ..Retuning::default()
        });
        Some(Gd::from_object(retuning))
    }

    /// Whether its rules are not the shipped ones, or any config has changed while it was played.
    #[func]
    fn is_modified(&self) -> bool {
        self.is_retuned || !self.rules().config().overrides().is_empty()
    }

    fn take_up(&mut self, new: Rc<Loaded>) -> Result<Retuning, Box<dyn Error>> {
        let has_new_rules = !Arc::ptr_eq(&self.content.rules, &new.rules);
        let has_restarted = has_new_rules
            && self.island_under(&new.rules) != self.island_under(&self.content.rules);
        let bots: Vec<_> = self
            .rules()
            .witch_ids()
            .map(|witch| (witch, self.session.bot_of(witch)))
            .collect();
        if has_restarted {
            let (seed, setup) = (self.rules().island().seed(), self.rules().setup().clone());
            let label = self.session.label().clone();
            self.session = Session::with_setup(seed, new.rules.clone(), setup)?;
            *self.session.label_mut() = label;
        } else if has_new_rules {
            let resumed = SavedNight::of(self.rules()).resume_with(new.rules.clone())?;
            let past = self.session.recording();
            self.session = Session::resume(resumed.night, Some(past));
        }
        bots.into_iter()
            .for_each(|(witch, bot)| self.session.hand(witch, bot));
        self.saving.lose_track();
        let retuning = Retuning {
            problem: GString::new(),
            has_restarted,
            looks_different: !looks_alike(&self.content, &new),
            sounds_different: !Arc::ptr_eq(&self.content.music, &new.music),
        };
        (self.content, self.is_retuned, self.is_fair) = (new, true, false);
        Ok(retuning)
    }

    fn island_under(&self, config: &Arc<Config>) -> Fingerprint {
        let night = coven_rules::Night::new(self.rules().island().seed(), config.clone());
        Fingerprint::of(night.island())
    }
}

/// The view knows species and areas by their places in the config.
fn looks_alike(old: &Loaded, new: &Loaded) -> bool {
    Arc::ptr_eq(&old.art, &new.art)
        && old.rules.all_species().eq(new.rules.all_species())
        && old.rules.all_area_kinds().eq(new.rules.all_area_kinds())
}
