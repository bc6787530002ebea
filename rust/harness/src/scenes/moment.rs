//! Finds the step at which a picture is worth taking.

use coven_rules::{Happening, Night};
use coven_session::Session;

use super::frame::is_in_frame;

/// The steps between the copies of a night from which the lead-up is played again.
const STEPS_BETWEEN_COPIES: u64 = 1800;

/// The steps that a cue's effect needs to reach its height.
const STEPS_AFTER_A_CUE: u64 = 5;

pub struct Moment {
    has_come: fn(&Night) -> bool,
    /// What must just have happened in the picture.
    cue: Option<fn(Happening) -> bool>,
    /// With one, it is the step at which this was greatest, of all until `has_come`.
    measure: Option<fn(&Night) -> usize>,
}

impl Moment {
    pub const AT_ONCE: Self = Self::when(|_| true);

    pub const fn when(has_come: fn(&Night) -> bool) -> Self {
        Self {
            has_come,
            cue: None,
            measure: None,
        }
    }

    pub const fn peak_of(measure: fn(&Night) -> usize, until: fn(&Night) -> bool) -> Self {
        Self {
            measure: Some(measure),
            ..Self::when(until)
        }
    }

    pub const fn just_after(self, cue: fn(Happening) -> bool) -> Self {
        Self {
            cue: Some(cue),
            ..self
        }
    }

    /// Plays on until it comes, and gives the night as it was `lead` steps before.
    pub fn lead_up(
        &self,
        mut play: Session,
        lead: u64,
        gives_up: impl Fn(&Night) -> bool,
    ) -> Option<Session> {
        let steps = |play: &Session| play.night().clock().steps();
        let earliest = steps(&play) + lead;
        if let Some(measure) = self.measure {
            let peak = self.find_peak(play.clone(), measure, gives_up);
            while steps(&play) + lead < peak {
                play.step();
            }
            return Some(play);
        }
        let mut copies = [play.clone(), play.clone()];
        while steps(&play) < earliest || !self.is_now(&play) {
            if gives_up(play.night()) {
                return None;
            }
            play.step();
            if steps(&play).is_multiple_of(STEPS_BETWEEN_COPIES) {
                copies.swap(0, 1);
                copies[1] = play.clone();
            }
        }
        let height = steps(&play) + self.cue.map_or(0, |_| STEPS_AFTER_A_CUE);
        let [mut earlier, _] = copies;
        while steps(&earlier) + lead < height {
            earlier.step();
        }
        Some(earlier)
    }

    fn find_peak(
        &self,
        mut play: Session,
        measure: fn(&Night) -> usize,
        gives_up: impl Fn(&Night) -> bool,
    ) -> u64 {
        let mut peak = (0, 0);
        while !self.is_now(&play) && !gives_up(play.night()) {
            play.step();
            peak = peak.max((measure(play.night()), play.night().clock().steps()));
        }
        peak.1
    }

    fn is_now(&self, play: &Session) -> bool {
        let is_cued = self.cue.is_none_or(|cue| {
            let mut events = play.night().events().iter();
            events.any(|event| cue(event.what) && is_in_frame(play.night(), event.place))
        });
        is_cued && (self.has_come)(play.night())
    }
}
