//! What the arrows round the edge of the screen lead to.

use coven_rules::Legend;
use glam::Vec2;

use super::{MapMarks, is_at_decks};
use crate::Viewpoint;
use crate::guidance::PointerKnobs;

/// A place that she should know of.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Pointer {
    pub kind: PointerKind,
    pub place: Vec2,
}

/// What is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerKind {
    /// Where the tutorial sends her.
    Goal,
    /// Hers, where she was knocked out.
    Hat,
    /// The next that the pulse will find wild.
    Stone,
    /// The stone that the next gatecrashers will come to.
    Wave,
    /// The one that is on.
    Headliner,
    /// The circle of the one that is billed, while she carries its dream.
    Dream,
    /// One that is restless or angry.
    Legend,
    /// The nearest.
    Siege,
    /// It gets only an arrow.
    FurtherSiege,
}

impl Pointer {
    /// In the order in which they choose their places on the screen. `goal` is the tutorial's, and
    /// stands in for the stone.
    pub fn all(
        seat: Viewpoint,
        most: &PointerKnobs,
        goal: Option<Vec2>,
        is_gazing_at_the_sky: bool,
    ) -> Vec<Self> {
        let is_at_peace = is_gazing_at_the_sky || seat.becalming_legend().is_some();
        if seat.night.setup().arena.is_some()
            || is_at_decks(seat)
            || (is_at_peace && goal.is_none())
        {
            return Vec::new();
        }
        let marks = MapMarks::of(seat);
        let mut pointers = Vec::new();
        let mut add = |kind, places: &[Vec2], most| {
            pointers.extend(places.iter().take(most).map(|&place| Self { kind, place }));
        };
        add(PointerKind::Goal, goal.as_slice(), 1);
        add(PointerKind::Hat, seat.witch.lost_hat.as_slice(), 1);
        let is_gig_on = seat.night.party().gig().is_some();
        let front = if is_gig_on {
            PointerKind::Headliner
        } else {
            PointerKind::Wave
        };
        add(front, marks.front.as_slice(), 1);
        let stone = marks
            .next_stone
            .filter(|&stone| goal.is_none() && !is_gig_on && Some(stone) != marks.front);
        add(PointerKind::Stone, stone.as_slice(), 1);
        let is_dreaming = |legend: &&Legend| {
            seat.night
                .stack_of(seat.witch)
                .any(|it| legend.is_dreaming_of(it.species))
        };
        let dreamer = seat.night.headliner().filter(is_dreaming);
        add(
            PointerKind::Dream,
            dreamer.map(|legend| legend.circle.centre).as_slice(),
            1,
        );
        add(PointerKind::Legend, &marks.legends, most.legends);
        add(PointerKind::Siege, &marks.sieges, 1);
        add(
            PointerKind::FurtherSiege,
            marks.sieges.get(1..).unwrap_or_default(),
            most.sieges - 1,
        );
        pointers
    }
}
