//! Playing the settled night as far as it is known, and a copy of it on to the present.

use coven_rules::{Glide, Night, WitchId};

use super::cues::Cues;
use crate::online::ledger::Ledger;
use crate::online::limits::STEPS_AHEAD;
use crate::{Session, Stamped, Turn};

/// The most that a frame plays of a backlog, in steps of one creature: about 20 ms on a desktop.
const MOST_WORK: u64 = 1_000_000;

#[derive(Debug, Default)]
pub(super) struct Prediction {
    /// The step that is shown, with the share of the next that has passed.
    pub position: f64,
    /// The metres by which the last frame corrected her own witch.
    pub correction: f32,
    /// The step that the last frame showed.
    shown_step: u64,
    /// The events of this frame's steps, settled or not.
    played: Vec<Stamped>,
    cues: Cues,
    glide: Glide,
    turn: Turn,
}

impl Prediction {
    /// Plays a frame's share of the steps up to `settled`, or until `is_last`. It calls `after` with the
    /// night after each.
    pub fn settle(
        &mut self,
        session: &mut Session,
        ledger: &Ledger,
        settled: u64,
        is_last: &dyn Fn(&Night) -> bool,
        mut after: impl FnMut(&Night),
    ) {
        let night = session.settled_night();
        let most = (MOST_WORK / (night.creatures().len() as u64 + 1)).max(STEPS_AHEAD);
        let first = night.clock().steps();
        for step in first..settled.min(first + most) {
            if is_last(session.settled_night()) {
                break;
            }
            session.settle(|turn| ledger.settled_turn(step, turn));
            after(session.settled_night());
            // What happened while she was away is not shown all at once.
            if step + STEPS_AHEAD >= settled {
                self.played.extend(Stamped::all_of(session.settled_night()));
            }
        }
    }

    /// Makes the shown night, `seconds` after the last. The `flown` witches' players are asked for
    /// each step that is new to them, and what they do goes into `ledger`.
    pub fn show(
        &mut self,
        session: &mut Session,
        ledger: &mut Ledger,
        flown: &[WitchId],
        seconds: f32,
    ) {
        let settled = session.settled_night().clock().steps();
        self.position = self
            .position
            .clamp(settled as f64, (settled + STEPS_AHEAD) as f64);
        let (mut night, last) = (session.copy_to_show(), self.position as u64);
        self.correction = 0.0;
        for step in settled..=last {
            if step == self.shown_step {
                let hers = flown.first().copied().unwrap_or(WitchId::FIRST);
                self.correction = self.glide.correct(&mut night, hers);
            }
            if step == last {
                break;
            }
            for &witch in flown {
                if ledger.end(witch) == step {
                    ledger.push(witch, session.controls_of(witch, &night));
                }
            }
            ledger.likely_turn(step, &mut self.turn);
            self.turn.play(&mut night, session.rules());
            self.played.extend(Stamped::all_of(&night));
        }
        self.glide.show(&mut night, seconds);
        self.shown_step = last;
        let shown = session.show(night, self.position.fract() as f32);
        self.cues.sift(&self.played, settled, shown);
        self.played.clear();
    }
}
