//! A coven's night among her saves: how it parts from a solo night, and how she comes back to it.

use coven_profile::NightTracker;
use coven_session::{Chronicle, Journal, Moment, Notable, Session};
use coven_storage::Store;

use super::{InputsFile, NightFile, Slot, inputs_name};

/// The solo night in `slot` has gained a friend, and goes on in the coven's slot. Its save stays,
/// and `journal` brings that up to the moment before she came.
///
/// The recording's file and the news of milestones go with the coven, so that neither is doubled.
pub fn leave_behind(store: &mut Store, slot: Slot, journal: Option<Journal>) {
    let Some(mut file) = store.load(slot.name(), Ok::<NightFile, _>) else {
        return;
    };
    let latest = latest_inputs(store, slot, &file);
    let (earlier, tracker) = latest.map(|it| (it.journal, it.tracker)).unzip();
    let mut tracker = tracker.flatten().or(file.about.tracker);
    if let Some(tracker) = &mut tracker {
        tracker.take_milestones();
    }
    file.about.tracker = tracker.clone();
    file.recording.undate();
    store.save(slot.name(), &file);
    if let Some(journal) = journal.or(earlier) {
        let latest = InputsFile {
            began: file.recording.label().began,
            journal,
            tracker,
        };
        store.save(&inputs_name(slot.name()), &latest);
    }
}

/// What a slot holds of a night that she has been at before.
pub struct Earlier {
    /// The coven's, or a solo slot if no friend had come yet.
    pub slot: Slot,
    /// The step of its whole save.
    pub step: u64,
    /// What it has earned.
    pub tracker: Option<NightTracker>,
}

/// Her earlier sitting at the night that another game has sent, if she has a save of it. She
/// `has_returned` if its room has kept her seat.
pub fn earlier_sitting(store: &mut Store, sent: &Session, has_returned: bool) -> Option<Earlier> {
    let slots = [Slot::Coven, Slot::Usual, Slot::Daily];
    slots.into_iter().find_map(|slot| {
        let file = store.load(slot.name(), Ok::<NightFile, _>);
        let file = file.filter(|file| is_same_night(file, sent, has_returned))?;
        let latest = latest_inputs(store, slot, &file);
        Some(Earlier {
            slot,
            step: file.night.steps(),
            tracker: latest.and_then(|it| it.tracker).or(file.about.tracker),
        })
    })
}

/// Each game dates a night by its own clock. But two nights on one island all but never begin their
/// stories on the same step. Before its story has begun, only her seat can vouch for it.
fn is_same_night(file: &NightFile, sent: &Session, has_returned: bool) -> bool {
    let saved = opening(file.recording.chronicle());
    let begin_alike = saved.map_or(has_returned, |saved| {
        Some(saved) == opening(sent.chronicle())
    });
    // The solo night that a coven parted from begins alike too.
    let is_its_coven = !file.about.own_witches.is_empty() && !sent.settled_night().is_coven();
    begin_alike && !is_its_coven && file.night.seed() == sent.settled_night().island().seed()
}

/// A posse's record is no part of it, since a later one takes its place.
fn opening(story: &Chronicle) -> Option<&Moment> {
    story.moments().find(|it| it.what != Notable::BiggestPosse)
}

fn latest_inputs(store: &mut Store, slot: Slot, file: &NightFile) -> Option<InputsFile> {
    let latest = store.load(&inputs_name(slot.name()), Ok::<InputsFile, _>)?;
    let follows_it = latest.began == file.recording.label().began
        && latest.journal.first_step() == file.night.steps();
    follows_it.then_some(latest)
}
