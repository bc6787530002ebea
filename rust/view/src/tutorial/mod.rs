//! The tutorial of a first night: which lesson is next, and the card that leads to it from wherever
//! she is. Scenes word the cards.

mod guide;
mod lesson;

use std::collections::BTreeSet;

use coven_rules::Flight;
use glam::Vec2;

use crate::Viewpoint;
use crate::guidance::TutorialKnobs;
pub use lesson::Lesson;

/// Finding the nearest animal or berry looks at the whole island, so it is not done every frame.
const SECONDS_BETWEEN_LOOKS: f32 = 0.1;

/// What a card asks of her.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is worded in the scenes")]
pub enum Card {
    Fly,
    Rise,
    Travel,
    Land,
    Throw,
    Blink,
    Leash,
    Explore,
    Post,
    Feed,
    Gate,
    Open,
    Drop,
    Recover,
    Farewell,
}

/// What to show her now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// The next thing to do.
    pub card: Card,
    /// Where that leads, and the card that she will be shown there.
    pub goal: Option<(Vec2, Card)>,
}

impl From<Card> for Advice {
    fn from(card: Card) -> Self {
        Self { card, goal: None }
    }
}

/// One pupil's progress.
#[derive(Clone, Debug)]
pub struct Tutorial {
    learnt: BTreeSet<Lesson>,
    /// The lesson that is showing, if any is, and its card.
    teaching: Option<Lesson>,
    advice: Option<Advice>,
    has_tried: bool,
    has_company: bool,
    /// How long each has been showing.
    seconds_on: [f32; Lesson::ALL.len()],
    seconds_unseen: f32,
    has_looked: bool,
    seconds_of_farewell: f32,
    is_finished: bool,
}

impl Tutorial {
    /// It goes on from the lessons that an earlier sitting taught.
    pub fn new(learnt: impl IntoIterator<Item = Lesson>) -> Self {
        Self {
            learnt: learnt.into_iter().collect(),
            teaching: None,
            advice: None,
            has_tried: false,
            has_company: false,
            seconds_on: Default::default(),
            seconds_unseen: 0.0,
            has_looked: false,
            seconds_of_farewell: 0.0,
            is_finished: false,
        }
    }

    /// The one that is showing.
    pub fn lesson(&self) -> Option<Lesson> {
        self.teaching
    }

    /// Whether nothing should attack her: she is alone, and has yet to try the lesson that is showing.
    pub fn calls_a_truce(&self) -> bool {
        let is_new = self.teaching.is_some_and(|lesson| !self.has_learnt(lesson));
        is_new && !self.has_tried && !self.has_company
    }

    /// Lessons can be learnt out of turn.
    pub fn has_learnt(&self, lesson: Lesson) -> bool {
        self.learnt.contains(&lesson)
    }

    /// As of the last `follow`. Between lessons there is none.
    pub fn advice(&self) -> Option<Advice> {
        self.advice
    }

    /// Whether it has said its farewell.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Takes in a frame of `seconds`.
    pub fn follow(&mut self, seat: Viewpoint, knobs: &TutorialKnobs, seconds: f32) {
        for event in seat.own_events().filter(|_| seconds > 0.0) {
            self.has_tried |= self
                .teaching
                .is_some_and(|lesson| lesson.is_tried_by(event.what));
            self.learnt
                .extend(Lesson::learnt_by(event.what, self.teaching));
        }
        // A lost night leaves the rest for the next.
        self.has_company = seat.has_company();
        if seat.night.party().is_over() {
            (self.teaching, self.advice) = (None, None);
            return;
        }
        self.seconds_unseen += seconds;
        let is_first_look = !std::mem::replace(&mut self.has_looked, true);
        if self.seconds_unseen >= SECONDS_BETWEEN_LOOKS || seconds == 0.0 || is_first_look {
            self.look(seat, knobs);
        }
        if self
            .advice
            .is_some_and(|advice| advice.card == Card::Farewell)
        {
            self.seconds_of_farewell += seconds;
            self.is_finished = self.seconds_of_farewell > knobs.farewell;
        }
    }

    fn look(&mut self, seat: Viewpoint, knobs: &TutorialKnobs) {
        let seconds = std::mem::take(&mut self.seconds_unseen);
        let at_the_decks = match seat.witch.flight {
            Flight::KnockedOut(_) => Some(Card::Recover),
            Flight::AtDecks => Some(Card::Fly),
            _ => None,
        };
        if let Some(lesson) = self.teaching.filter(|_| at_the_decks.is_none()) {
            self.seconds_on[lesson as usize] += seconds;
        }
        self.pass_over(seat, knobs);
        let next = self.next(seat, knobs);
        let teaching = next.map(|(lesson, _)| lesson);
        self.has_tried &= std::mem::replace(&mut self.teaching, teaching) == teaching;
        self.advice = match next {
            Some((_, advice)) => Some(at_the_decks.map_or(advice, Advice::from)),
            None => (self.learnt.len() == Lesson::ALL.len()).then_some(Card::Farewell.into()),
        };
    }

    /// Those that have shown for long enough, and those that the night has left behind.
    fn pass_over(&mut self, seat: Viewpoint, knobs: &TutorialKnobs) {
        let is_done_with = |lesson: &Lesson| match lesson {
            Lesson::Fly => {
                self.seconds_on[*lesson as usize] > knobs.flying || seat.witch.flight.risen() > 0.0
            }
            // Her animals may all have grown up unasked.
            Lesson::Feed
                if self.learnt.contains(&Lesson::Open)
                    && seat.night.set() > Some(Lesson::Open.set()) =>
            {
                true
            }
            _ => self.seconds_on[*lesson as usize] > knobs.patience,
        };
        let done: Vec<_> = Lesson::ALL.into_iter().filter(is_done_with).collect();
        self.learnt.extend(done);
    }

    /// The first that is due and can be learnt now. Only those of a fight are shown during a gig.
    /// Among friends she is taught the controls at any time, and nothing that would lead her away.
    fn next(&self, seat: Viewpoint, knobs: &TutorialKnobs) -> Option<(Lesson, Advice)> {
        let (set, is_gig_on) = (
            seat.night.set().unwrap_or(usize::MAX),
            seat.night.party().gig().is_some(),
        );
        let is_timely = |lesson: Lesson| match self.has_company {
            true => lesson <= Lesson::Blink,
            false => lesson.set() <= set && (!is_gig_on || lesson >= Lesson::Open),
        };
        let is_due = |lesson: &Lesson| !self.has_learnt(*lesson) && is_timely(*lesson);
        let mut due = Lesson::ALL.into_iter().filter(is_due);
        due.find_map(|lesson| Some((lesson, guide::advice(lesson, seat, knobs)?)))
    }
}
