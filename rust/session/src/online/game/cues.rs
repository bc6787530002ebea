//! Showing each event once, though its step is played again and again.

use std::mem::discriminant;

use coven_rules::Happening;

use crate::Stamped;

/// A correction may move an event by this many steps, and it is still the same one.
const STEPS_APART: u64 = 30;
/// The same in metres, for one that is no witch's doing.
const METRES_APART: f32 = 6.0;

#[derive(Debug, Default)]
pub(super) struct Cues {
    /// What has been shown and could come again.
    shown: Vec<Shown>,
    /// Room for those of a draft's events that are not exactly as they were shown.
    changed: Vec<Stamped>,
}

#[derive(Debug)]
struct Shown {
    event: Stamped,
    /// Whether the night that is shown now has had it too.
    has_happened: bool,
}

impl Cues {
    /// The shown night has played on. Adds to `new` those of its `events` that have not been shown.
    pub fn foresee(&mut self, events: impl Iterator<Item = Stamped>, new: &mut Vec<Stamped>) {
        for event in events.filter(|it| !is_an_ending(it.event.what)) {
            self.take_in(event, new);
        }
    }

    /// The same for a night that takes its place. Its `events` are all since the last such one was
    /// begun, and are final up to the step `settled`.
    pub fn revise(
        &mut self,
        events: impl Iterator<Item = Stamped>,
        settled: u64,
        new: &mut Vec<Stamped>,
    ) {
        self.shown.iter_mut().for_each(|it| it.has_happened = false);
        self.shown.sort_unstable_by_key(|it| it.event.step);
        for event in events.filter(|it| it.step <= settled || !is_an_ending(it.event.what)) {
            let first = self.shown.partition_point(|it| it.event.step < event.step);
            let mut of_its_step = self.shown[first..]
                .iter_mut()
                .take_while(|it| it.event.step == event.step);
            match of_its_step.find(|it| !it.has_happened && it.event == event) {
                Some(shown) => shown.has_happened = true,
                None => self.changed.push(event),
            }
        }
        let mut changed = std::mem::take(&mut self.changed);
        changed.drain(..).for_each(|event| self.take_in(event, new));
        self.changed = changed;
        let may_come_again =
            |it: &Shown| it.event.step + STEPS_APART * u64::from(!it.has_happened) > settled;
        self.shown.retain(may_come_again);
    }

    fn take_in(&mut self, event: Stamped, new: &mut Vec<Stamped>) {
        let alike = self
            .shown
            .iter_mut()
            .filter(|it| !it.has_happened && is_like(&it.event, &event));
        let again = Shown {
            event,
            has_happened: true,
        };
        match alike.min_by_key(|it| it.event.step.abs_diff(event.step)) {
            Some(shown) => *shown = again,
            None => {
                self.shown.push(again);
                new.push(event);
            }
        }
    }
}

/// These are never shown on a guess.
fn is_an_ending(what: Happening) -> bool {
    matches!(what, Happening::Dawn | Happening::PartyOver)
}

fn is_like(one: &Stamped, other: &Stamped) -> bool {
    let (steps, one, other) = (one.step.abs_diff(other.step), one.event, other.event);
    discriminant(&one.what) == discriminant(&other.what)
        && steps <= STEPS_APART
        && one.what.witch() == other.what.witch()
        && (one.what.witch().is_some() || one.place.distance(other.place) <= METRES_APART)
}

#[cfg(test)]
mod tests {
    use coven_rules::{Event, WitchId};

    use super::*;

    fn at(step: u64, what: Happening) -> Stamped {
        let place = [step as f32, 0.0].into();
        Stamped {
            step,
            event: Event { place, what },
        }
    }

    fn threw(step: u64, witch: usize) -> Stamped {
        let witch = WitchId::all().nth(witch).unwrap();
        at(step, Happening::Threw { witch })
    }

    #[test]
    fn an_event_is_shown_once_though_it_moves_and_one_that_was_not_foreseen_is_shown_late() {
        let (mut cues, mut new) = (Cues::default(), Vec::new());
        let dawn = at(15, Happening::Dawn);
        cues.foresee([threw(10, 0), threw(11, 0)].into_iter(), &mut new);
        cues.revise([threw(5, 1), threw(11, 0)].into_iter(), 2, &mut new);
        cues.foresee([threw(13, 0), threw(14, 0), dawn].into_iter(), &mut new);
        let revised = [threw(5, 1), threw(11, 0), threw(13, 0), threw(14, 0), dawn];
        cues.revise(revised.into_iter(), 14, &mut new);
        assert_eq!(new, [threw(10, 0), threw(11, 0), threw(5, 1), threw(14, 0)]);
        cues.revise([dawn].into_iter(), 15, &mut new);
        assert_eq!(new[4..], [dawn]);
    }
}
