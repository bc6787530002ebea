//! Saving a night as it is played: whole now and then, and its latest inputs in between.

use std::mem::take;

use coven_profile::NightTracker;
use coven_rules::WitchId;
use coven_saves::night::{self, About, InputsFile, NightFile, Slot, inputs_name};
use godot::prelude::*;

use super::Night;
use crate::storage;

/// Where a night is saved, and how far.
#[derive(Default)]
pub struct Saving {
    /// `None` for a night that is not the player's to keep: a bot's, or one that is staged.
    slot: Option<Slot>,
    /// Whether the slot holds this night yet, and not an earlier one.
    is_in_slot: bool,
    /// Whether the slot holds it with content or rules that it now lacks, which is worth keeping.
    is_unlike_its_save: bool,
    /// The step at which the slot holds it from an earlier sitting. A save that is further on is worth keeping.
    earlier_step: u64,
    /// Whether it took its slot as a solo night, and has yet to be seen with a friend.
    is_solo: bool,
    /// The step and the wave of the whole save, if inputs can be played on from it.
    whole: Option<(u64, u32)>,
    /// The last step that has been saved in either way.
    step: Option<u64>,
    is_over: bool,
    has_gone_to_bed: bool,
    is_resumed: bool,
    /// What it has earned, as the profile last said.
    pub tracker: Option<NightTracker>,
}

impl Saving {
    /// For a night that has never been saved. One that is over already never will be.
    pub fn new(slot: Slot, rules: &coven_rules::Night) -> Self {
        let is_covens = rules.is_coven() && slot != Slot::TakenOver;
        Self {
            slot: Some(if is_covens { Slot::Coven } else { slot }),
            is_solo: !rules.is_coven() && slot != Slot::Coven,
            is_over: rules.party().is_over(),
            ..Self::default()
        }
    }

    /// For one that has just been read. Nothing is written until it moves, so that a night which
    /// has had to do without something is as it was if she leaves at once.
    pub fn resumed(about: &About, rules: &coven_rules::Night, is_changed: bool) -> Self {
        Self {
            is_in_slot: true,
            is_unlike_its_save: is_changed,
            step: Some(rules.clock().steps()),
            has_gone_to_bed: about.has_gone_to_bed,
            is_resumed: true,
            tracker: about.tracker.clone(),
            ..Self::new(about.slot, rules)
        }
    }

    pub fn slot(&self) -> Option<Slot> {
        self.slot
    }

    /// The inputs so far no longer lead from the whole save to the night.
    pub fn lose_track(&mut self) {
        self.whole = None;
    }
}

#[godot_api(secondary)]
impl Night {
    /// Whether it is the player's to keep. A bot's night, or a staged one, touches none of her files.
    #[func]
    pub fn is_kept(&self) -> bool {
        self.saving.slot.is_some()
    }

    /// Makes it a night that is not kept, and earns nothing.
    #[func]
    pub fn stop_keeping(&mut self) {
        self.saving.slot = None;
        self.is_fair = false;
    }

    /// Has a night that has yet to begin saved in the coven's slot, so that it replaces no solo one.
    #[func]
    fn keep_for_a_coven(&mut self) {
        if self.is_kept() {
            self.keep_in(Slot::Coven);
        }
    }

    /// Whether it was begun in an earlier sitting.
    #[func]
    pub fn is_resumed(&self) -> bool {
        self.saving.is_resumed
    }

    /// Whether nothing is left of it but its morning.
    #[func]
    pub fn is_finished(&self) -> bool {
        self.settled().party().is_over() || self.saving.has_gone_to_bed
    }

    /// Saves it whole. Only a copy is taken in this frame.
    #[func]
    fn save(&mut self) {
        self.follow_the_coven();
        let step = self.settled().clock().steps();
        let is_whole = self.saving.whole.is_none_or(|(saved, _)| saved == step);
        if !is_whole || self.saving.step != Some(step) {
            self.save_whole();
        }
    }

    /// Saves what has been played since the last call: as inputs, or whole if that is due.
    #[func]
    fn save_latest(&mut self) {
        self.follow_the_coven();
        let step = self.settled().clock().steps();
        let Some(slot) = self
            .slot_to_write()
            .filter(|_| self.saving.step != Some(step))
        else {
            return;
        };
        let from = self.saving.whole.filter(|_| !self.is_save_due());
        let Some(journal) = from.and_then(|(from, _)| self.session.journal_from(from)) else {
            return self.save_whole();
        };
        let latest = InputsFile {
            began: self.session.label().began,
            journal,
            tracker: self.saving.tracker.clone(),
        };
        storage::save_later(&inputs_name(slot.name()), move || latest);
        self.saving.step = Some(step);
    }

    /// Whether its party has begun or ended, or a wave or a first friend has come, since it was last saved whole.
    #[func]
    fn is_save_due(&self) -> bool {
        let (party, saving) = (self.settled().party(), &self.saving);
        let has_new_wave = saving.whole.is_some_and(|(_, wave)| wave != party.wave());
        let needs_a_slot = !saving.is_in_slot || self.has_gained_a_friend();
        self.slot_to_write().is_some() && (needs_a_slot || has_new_wave || party.is_over())
    }

    /// Going to bed finishes a night that has seen dawn. Any other can still be resumed.
    #[func]
    fn go_to_bed(&mut self) {
        self.follow_the_coven();
        if self.settled().party().dawn_at().is_none() {
            return self.save();
        }
        self.saving.has_gone_to_bed = true;
        self.save_whole();
    }

    /// Empties its slot, if it is finished. Its morning has been seen, and its recording stays.
    #[func]
    fn forget_if_finished(&mut self) {
        if let Some(slot) = self.saving.slot
            && self.saving.is_in_slot
            && self.is_finished()
        {
            storage::later(move |store| slot.clear(store));
            (self.saving.is_in_slot, self.saving.is_over) = (false, true);
        }
    }
}

impl Night {
    /// Keeps a night that another game has sent in the coven's slot, with `own_witches` as hers.
    /// If she has been at it before, it takes up what it had earned, and counts none of that again.
    /// Her own solo night, sent back to her before any friend has come, stays in its slot.
    pub fn keep_as_coven(&mut self, own_witches: Vec<WitchId>) {
        self.own_witches = own_witches;
        let has_returned = self
            .link
            .as_ref()
            .is_some_and(|it| it.online.has_returned());
        let earlier =
            storage::with_store(|store| night::earlier_sitting(store, &self.session, has_returned));
        let Some(earlier) = earlier else {
            return self.keep_in(Slot::Coven);
        };
        self.keep_in(earlier.slot);
        self.saving.is_in_slot = self.saving.slot == Some(earlier.slot);
        (self.saving.earlier_step, self.saving.tracker) = (earlier.step, earlier.tracker);
    }

    /// Gives her `own` alone. In a coven the others go away, until somebody takes them up.
    pub(crate) fn carry_on_as(&mut self, own: WitchId) {
        self.own_witches = vec![own];
        self.session.play_on_alone(&[own]);
    }

    /// The witches whose deeds the profile earns from.
    pub(crate) fn earning_witches(&self) -> &[WitchId] {
        &self.own_witches
    }

    /// The night as far as it is final.
    pub(crate) fn settled(&self) -> &coven_rules::Night {
        self.session.settled_night()
    }

    fn has_gained_a_friend(&self) -> bool {
        self.saving.is_solo && !self.saving.is_over && self.settled().is_coven()
    }

    /// A solo night that has gained a friend moves to the coven's slot, and leaves its save behind.
    fn follow_the_coven(&mut self) {
        let is_due = self.has_gained_a_friend() && self.panic.is_none();
        let Some(slot) = self.saving.slot.filter(|_| is_due) else {
            return;
        };
        if self.saving.is_in_slot {
            let whole = self.saving.whole;
            let journal = whole.and_then(|(from, _)| self.session.journal_while_alone(from));
            storage::later(move |store| night::leave_behind(store, slot, journal));
        }
        self.saving = Saving {
            slot: Some(Slot::Coven),
            is_resumed: self.saving.is_resumed,
            tracker: self.saving.tracker.take(),
            ..Saving::default()
        };
    }

    /// Packs new checkpoints ahead of the save that follows, which in a browser would do it in one frame.
    pub(super) fn pack_checkpoints_from(&self, first: usize) {
        for checkpoint in self.session.checkpoints().iter().skip(first) {
            let checkpoint = checkpoint.clone();
            storage::prepare(move || checkpoint.pack_a_portion());
        }
    }

    /// A night whose party has not begun replaces nothing, and one that is over is saved only once.
    fn slot_to_write(&self) -> Option<Slot> {
        let is_sound = self.panic.is_none();
        self.saving
            .slot
            .filter(|_| self.has_begun() && is_sound && !self.saving.is_over)
    }

    pub(crate) fn write_as(&self, name: &str) {
        let about = About {
            slot: self.saving.slot.unwrap_or_default(),
            saved_at: storage::now(),
            is_fair: self.is_fair,
            has_gone_to_bed: self.saving.has_gone_to_bed,
            set_list: self.set_list.clone(),
            tracker: self.saving.tracker.clone(),
            own_witches: match self.settled().is_coven() {
                true => self.own_witches.clone(),
                false => Vec::new(),
            },
        };
        let copy = self.session.clone();
        storage::save_later(name, move || NightFile::of(&copy, about));
    }

    fn save_whole(&mut self) {
        let Some(slot) = self.slot_to_write() else {
            return;
        };
        let is_behind = self.settled().clock().steps() < take(&mut self.saving.earlier_step);
        if !self.saving.is_in_slot || self.saving.is_unlike_its_save || is_behind {
            storage::later(move |store| slot.vacate(store));
        }
        (self.saving.is_in_slot, self.saving.is_unlike_its_save) = (true, false);
        self.write_as(slot.name());
        let (step, party) = (self.settled().clock().steps(), self.settled().party());
        let (wave, is_over) = (party.wave(), party.is_over());
        self.saving.whole = Some((step, wave));
        self.saving.step = Some(step);
        self.saving.is_over = is_over;
    }
}
