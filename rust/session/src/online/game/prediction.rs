//! Playing the settled night as far as it is known, and a copy of it on to the present.
//!
//! Playing every unsettled step again in every frame would cost most just when the network is at its
//! worst. So the shown night only plays on, while a *draft* is played up to it from the settled
//! night, a few steps to a frame, and then takes its place.

use std::time::Duration;

use coven_rules::{Glide, Night, STEPS_PER_SECOND, WitchId};

use super::cues::Cues;
use crate::online::ledger::Ledger;
use crate::online::limits::STEPS_AHEAD;
use crate::{Session, Stamped, Turn};

/// The steps by which a draft gains on the shown night in a frame.
const DRAFT_GAIN: u64 = 3;
/// The same for the settled night, after a delay.
const SETTLING_GAIN: u64 = 1;
/// The most that a frame plays of a long backlog, in steps of one creature: about 20 ms on a desktop.
const MOST_WORK: u64 = 1_000_000;

#[derive(Debug, Default)]
pub(super) struct Prediction {
    /// The step that is shown, with the share of the next that has passed.
    pub position: f64,
    /// The metres by which the last frame corrected her own witch.
    pub correction: f32,
    /// The memory for a draft, and the settled step that it was copied at, if one is under way.
    draft: Option<Box<Night>>,
    draft_from: Option<u64>,
    /// What has been settled since the last draft that was shown was begun.
    settled_events: Vec<Stamped>,
    draft_events: Vec<Stamped>,
    cues: Cues,
    glide: Glide,
    turn: Turn,
}

fn step_of(night: &Night) -> u64 {
    night.clock().steps()
}

fn steps_in(time: Duration) -> u64 {
    (time.as_secs_f64() * f64::from(STEPS_PER_SECOND))
        .round()
        .max(1.0) as u64
}

impl Prediction {
    /// Plays the share of a frame that took `passed`, of the steps up to `settled` or until `is_last`.
    /// It calls `after` with the night after each.
    pub fn settle(
        &mut self,
        session: &mut Session,
        ledger: &Ledger,
        settled: u64,
        passed: Duration,
        is_last: &dyn Fn(&Night) -> bool,
        mut after: impl FnMut(&Night),
    ) {
        let night = session.settled_night();
        let first = step_of(night);
        let most = match settled.saturating_sub(first) > STEPS_AHEAD / 2 {
            true => (MOST_WORK / (night.creatures().len() as u64 + 1)).max(STEPS_AHEAD),
            false => steps_in(passed) + SETTLING_GAIN,
        };
        for step in first..settled.min(first + most) {
            if is_last(session.settled_night()) {
                break;
            }
            session.settle(|turn| ledger.settled_turn(step, turn));
            after(session.settled_night());
            // What happened while she was away is not shown all at once.
            if step + STEPS_AHEAD >= settled {
                self.settled_events
                    .extend(Stamped::all_of(session.settled_night()));
            }
        }
    }

    /// Moves the shown night on, `passed` after the last. The `flown` witches' players are asked for
    /// each step that is new to them, and what they do goes into `ledger`.
    pub fn show(
        &mut self,
        session: &mut Session,
        ledger: &mut Ledger,
        flown: &[WitchId],
        passed: Duration,
    ) {
        let settled = step_of(session.settled_night());
        self.position = self
            .position
            .clamp(settled as f64, (settled + STEPS_AHEAD) as f64);
        let (mut night, mut new) = (session.take_shown(), Vec::new());
        self.glide.undo(&mut night);
        self.correction = 0.0;
        if let Some(from) = self.work_on_draft(session, ledger, step_of(&night), steps_in(passed)) {
            let draft = self.draft.as_mut().expect("it has been worked on");
            if step_of(draft) == step_of(&night) {
                let hers = flown.first().copied().unwrap_or(WitchId::FIRST);
                self.correction = self.glide.correct(draft, hers);
            }
            std::mem::swap(draft, &mut night);
            let were_settled = self.settled_events.extract_if(.., |it| it.step <= from);
            self.cues.revise(
                were_settled.chain(self.draft_events.drain(..)),
                from,
                &mut new,
            );
        }
        for step in step_of(&night)..self.position as u64 {
            for &witch in flown {
                while ledger.end(witch) <= step {
                    ledger.push(witch, session.controls_of(witch, &night));
                }
            }
            ledger.likely_turn(step, &mut self.turn);
            self.turn.play(&mut night, session.rules());
            self.cues.foresee(Stamped::all_of(&night), &mut new);
        }
        self.glide.show(&mut night, passed.as_secs_f32());
        session.show(night, self.position.fract() as f32, new);
    }

    /// If the draft has caught up with the `shown` step, gives the step that it was copied at.
    fn work_on_draft(
        &mut self,
        session: &Session,
        ledger: &Ledger,
        shown: u64,
        steps_due: u64,
    ) -> Option<u64> {
        let settled = session.settled_night();
        let draft = self.draft.get_or_insert_with(|| settled.clone().into());
        if self.draft_from.is_none() || step_of(draft) < step_of(settled) {
            draft.copy_from(settled);
            self.draft_from = Some(step_of(settled));
            self.draft_events.clear();
        }
        for step in (step_of(draft)..shown).take((steps_due + DRAFT_GAIN) as usize) {
            ledger.likely_turn(step, &mut self.turn);
            self.turn.play(draft, session.rules());
            self.draft_events.extend(Stamped::all_of(draft));
        }
        self.draft_from.take_if(|_| step_of(draft) >= shown)
    }
}
