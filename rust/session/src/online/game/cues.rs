//! Showing each event once, though its step is played again in every frame.

use std::mem::discriminant;

use coven_rules::Happening;

use crate::Stamped;

/// A correction may move an event by this many steps, and it is still the same one.
const STEPS_APART: u64 = 30;
/// The same in metres, for one that is no witch's doing.
const METRES_APART: f32 = 6.0;

#[derive(Debug, Default)]
pub(super) struct Cues {
    /// What has been shown and could come again, in the order of its steps.
    shown: Vec<Shown>,
    /// Room for those of a frame's events that are not exactly as before.
    changed: Vec<Stamped>,
}

#[derive(Debug)]
struct Shown {
    event: Stamped,
    /// Whether this frame's playing has it too.
    still_happens: bool,
}

impl Cues {
    /// Adds to `new` those of `played` that have not been shown. `played` has every event after the
    /// step that was settled before, and `settled` is the step that is now.
    pub fn sift(&mut self, played: &[Stamped], settled: u64, new: &mut Vec<Stamped>) {
        let is_final = |it: &&Stamped| it.step <= settled || !is_an_ending(it.event.what);
        for event in played.iter().filter(is_final) {
            let first = self.shown.partition_point(|it| it.event.step < event.step);
            let mut of_its_step = self.shown[first..]
                .iter_mut()
                .take_while(|it| it.event.step == event.step);
            match of_its_step.find(|it| !it.still_happens && it.event == *event) {
                Some(shown) => shown.still_happens = true,
                None => self.changed.push(*event),
            }
        }
        for event in self.changed.drain(..) {
            let alike = self
                .shown
                .iter_mut()
                .filter(|it| !it.still_happens && is_like(&it.event, &event));
            let again = Shown {
                event,
                still_happens: true,
            };
            match alike.min_by_key(|it| it.event.step.abs_diff(event.step)) {
                Some(shown) => *shown = again,
                None => {
                    self.shown.push(again);
                    new.push(event);
                }
            }
        }
        self.shown
            .retain_mut(|it| match std::mem::take(&mut it.still_happens) {
                true => it.event.step > settled,
                false => it.event.step + STEPS_APART > settled,
            });
        self.shown.sort_unstable_by_key(|it| it.event.step);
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
        let mut cues = Cues::default();
        let mut frame = |played: &[Stamped], settled| {
            let mut new = Vec::new();
            cues.sift(played, settled, &mut new);
            new
        };
        assert_eq!(frame(&[threw(10, 0)], 0), [threw(10, 0)]);
        assert_eq!(frame(&[threw(10, 0), threw(11, 0)], 1), [threw(11, 0)]);
        assert_eq!(frame(&[threw(5, 1), threw(11, 0)], 2), [threw(5, 1)]);
        assert_eq!(frame(&[threw(5, 1), threw(11, 0), threw(13, 0)], 3), []);
        assert_eq!(frame(&[threw(5, 1), threw(11, 0), threw(13, 0)], 13), []);
        assert_eq!(
            frame(&[threw(14, 0), at(15, Happening::Dawn)], 14),
            [threw(14, 0)]
        );
        assert_eq!(
            frame(&[at(15, Happening::Dawn)], 15),
            [at(15, Happening::Dawn)]
        );
    }
}
