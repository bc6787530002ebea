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
    Carry,
    Land,
    Throw,
    Blink,
    Leash,
    Post,
    Fetch,
    Feed,
    Defend,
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
    advice: Advice,
    seconds_on_lesson: f32,
    seconds_unseen: f32,
    seconds_of_farewell: f32,
    is_finished: bool,
}

impl Tutorial {
    /// It goes on from the lessons that an earlier sitting taught.
    pub fn new(learnt: impl IntoIterator<Item = Lesson>) -> Self {
        Self {
            learnt: learnt.into_iter().collect(),
            advice: Card::Fly.into(),
            seconds_on_lesson: 0.0,
            seconds_unseen: 0.0,
            seconds_of_farewell: 0.0,
            is_finished: false,
        }
    }

    /// The first that is not learnt.
    pub fn lesson(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|it| !self.has_learnt(*it))
    }

    /// Lessons can be learnt out of turn.
    pub fn has_learnt(&self, lesson: Lesson) -> bool {
        self.learnt.contains(&lesson)
    }

    /// As of the last `follow`.
    pub fn advice(&self) -> Advice {
        self.advice
    }

    /// Whether it has said its farewell.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Takes in a frame of `seconds`. False if no card is to show: a legend's circle has a card of
    /// its own, and a lost night leaves the rest to be taught in the next.
    pub fn follow(&mut self, seat: Viewpoint, knobs: &TutorialKnobs, seconds: f32) -> bool {
        if seconds > 0.0 {
            for event in seat.own_events() {
                Lesson::learnt_by(event.what, self.lesson())
                    .into_iter()
                    .for_each(|it| self.learn(it));
            }
        }
        if seat.night.party().is_over() || seat.becalming_legend().is_some() {
            return false;
        }
        self.seconds_unseen += seconds;
        if self.seconds_unseen >= SECONDS_BETWEEN_LOOKS || seconds == 0.0 {
            self.look(seat, knobs);
        }
        if self.advice.card == Card::Farewell {
            self.seconds_of_farewell += seconds;
            self.is_finished = self.seconds_of_farewell > knobs.farewell;
        }
        true
    }

    fn look(&mut self, seat: Viewpoint, knobs: &TutorialKnobs) {
        let seconds = std::mem::take(&mut self.seconds_unseen);
        let at_the_decks = match seat.witch.flight {
            Flight::KnockedOut(_) => Some(Card::Recover),
            Flight::AtDecks => Some(Card::Fly),
            _ => None,
        };
        if at_the_decks.is_none() {
            self.seconds_on_lesson += seconds;
        }
        if let Some(lesson) = self
            .lesson()
            .filter(|&it| self.is_done_with(it, seat, knobs))
        {
            self.learn(lesson);
        }
        match (self.lesson(), at_the_decks) {
            (None, _) => self.advice = Card::Farewell.into(),
            (_, Some(card)) => self.advice = card.into(),
            (Some(lesson), None) => match guide::advice(lesson, seat, knobs) {
                Some(advice) => self.advice = advice,
                None => self.learn(lesson),
            },
        }
    }

    fn is_done_with(&self, lesson: Lesson, seat: Viewpoint, knobs: &TutorialKnobs) -> bool {
        let patience = if lesson == Lesson::Fly {
            knobs.flying
        } else {
            knobs.patience
        };
        self.seconds_on_lesson > patience
            || (lesson == Lesson::Defend && guide::has_a_guard(seat.night))
    }

    fn learn(&mut self, lesson: Lesson) {
        if self.lesson() == Some(lesson) {
            self.seconds_on_lesson = 0.0;
        }
        self.learnt.insert(lesson);
    }
}
