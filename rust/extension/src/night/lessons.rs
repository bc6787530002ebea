//! The `Lessons` class: the tutorial's state, for its card to show.

use coven_view::tutorial::{Card, Lesson, Tutorial};
use godot::prelude::*;

use super::{Seat, Spot, spot};
use crate::convert::strings;
use crate::record::{constants, record};

record! {
    /// What the tutorial asks of her now. Cards are this class's constants.
    pub struct Advice {
        card: i32,
        /// Where it leads, if anywhere.
        goal: Option<Gd<Spot>>,
        /// The card that she will be shown there; with no goal, this one.
        card_at_goal: i32,
    }
}

constants! {
    Advice from Card {
        FLY = Fly,
        RISE = Rise,
        TRAVEL = Travel,
        LAND = Land,
        THROW = Throw,
        BLINK = Blink,
        LEASH = Leash,
        EXPLORE = Explore,
        POST = Post,
        FEED = Feed,
        GATE = Gate,
        OPEN = Open,
        DROP = Drop,
        RECOVER = Recover,
        FAREWELL = Farewell,
    }
}

/// One pupil's way through the tutorial.
#[derive(GodotClass)]
#[class(no_init)]
struct Lessons {
    tutorial: Tutorial,
}

#[godot_api]
impl Lessons {
    /// It goes on from the lessons of those ids.
    #[func]
    fn after(learnt: PackedStringArray) -> Gd<Self> {
        let known = Lesson::ALL
            .into_iter()
            .filter(|it| learnt.contains(it.id()));
        let tutorial = Tutorial::new(known);
        Gd::from_object(Self { tutorial })
    }

    /// Takes in a frame. Null if no card is to show.
    #[func]
    fn follow(&mut self, seat: Gd<Seat>, seconds: f32) -> Option<Gd<Advice>> {
        seat.bind()
            .guide(|seat, guidance| self.tutorial.follow(seat, &guidance.tutorial, seconds));
        let advice = self.tutorial.advice()?;
        Some(Gd::from_object(Advice {
            card: advice.card as i32,
            goal: spot(advice.goal.map(|(place, _)| place)),
            card_at_goal: advice.goal.map_or(advice.card, |(_, card)| card) as i32,
        }))
    }

    /// The id of the one that is being taught; empty between lessons.
    #[func]
    fn current(&self) -> GString {
        self.tutorial.lesson().map_or("", Lesson::id).into()
    }

    /// Whether each is learnt, in order.
    #[func]
    fn learnt(&self) -> Array<bool> {
        Lesson::ALL
            .into_iter()
            .map(|it| self.tutorial.has_learnt(it))
            .collect()
    }

    #[func]
    fn ids_learnt(&self) -> PackedStringArray {
        let learnt = Lesson::ALL
            .into_iter()
            .filter(|&it| self.tutorial.has_learnt(it));
        strings(learnt.map(Lesson::id))
    }

    /// Whether nothing should attack her, since a lesson is showing that she has yet to try.
    #[func]
    fn calls_a_truce(&self) -> bool {
        self.tutorial.calls_a_truce()
    }

    /// Whether it has said its farewell.
    #[func]
    fn is_finished(&self) -> bool {
        self.tutorial.is_finished()
    }
}
