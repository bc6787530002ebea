//! What the arrows round the edge of the screen lead to.

use coven_rules::{Flight, Legend, SigilAction};
use glam::Vec2;
use smallvec::SmallVec;

use super::{Countdown, MapMarks, is_at_decks, is_in_a_fight};
use crate::Viewpoint;
use crate::guidance::Guidance;

/// A place that she should know of.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Pointer {
    pub kind: PointerKind,
    pub place: Vec2,
    /// Whether a gate would take her there. She is told only while she is aloft.
    pub has_gate: bool,
    /// Whether it is the one that is large and labelled. The rest are pips.
    pub is_main: bool,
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
    /// Any other.
    FurtherSiege,
    /// The nearest animal that is left to win where she is.
    Straggler,
    /// The gate that she is heading for, or one that is a short cut to the front.
    Gate,
}

impl Pointer {
    /// In the order in which they choose their places on the screen. `goal` is the tutorial's, and
    /// stands in for the stone.
    pub fn all(
        seat: Viewpoint,
        knobs: &Guidance,
        goal: Option<Vec2>,
        is_gazing_at_the_sky: bool,
    ) -> SmallVec<[Self; 16]> {
        let is_at_peace = is_gazing_at_the_sky || seat.becalming_legend().is_some();
        if seat.night.setup().arena.is_some()
            || is_at_decks(seat)
            || (is_at_peace && goal.is_none())
        {
            return SmallVec::new();
        }
        let (marks, most) = (MapMarks::of(seat), &knobs.pointers);
        let is_aloft = seat.witch.flight == Flight::Aloft;
        let has_gate = |place| is_aloft && MapMarks::gates(seat.night).any(|gate| gate == place);
        let mut pointers: SmallVec<[Self; 16]> = SmallVec::new();
        let mut add = |kind, places: &[Vec2], most| {
            pointers.extend(places.iter().take(most).map(|&place| Self {
                kind,
                place,
                has_gate: has_gate(place),
                is_main: false,
            }));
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
        let straggler = seat
            .night
            .straggler(seat.witch)
            .filter(|_| !is_aloft && !is_gig_on);
        add(
            PointerKind::Straggler,
            straggler.map(|it| it.body.place).as_slice(),
            1,
        );
        add(PointerKind::Siege, &marks.sieges, 1);
        add(
            PointerKind::FurtherSiege,
            marks.sieges.get(1..).unwrap_or_default(),
            most.sieges - 1,
        );
        let gates = is_aloft.then(|| useful_gates(seat, marks.front));
        for place in gates.into_iter().flatten() {
            if pointers.iter().all(|other| other.place != place) {
                let (kind, has_gate) = (PointerKind::Gate, true);
                pointers.push(Self {
                    kind,
                    place,
                    has_gate,
                    is_main: false,
                });
            }
        }
        let is_fighting = is_in_a_fight(seat, knobs);
        if is_fighting {
            use PointerKind::{Goal, Hat, Headliner, Legend, Siege};
            pointers.retain(|it| matches!(it.kind, Goal | Hat | Headliner | Legend | Siege));
        }
        if let Some(main) = most_pressing(&mut pointers, seat, knobs, is_fighting) {
            main.is_main = true;
        }
        pointers
    }
}

/// In a fight, only a lesson or a headliner is worth leaving it for.
fn most_pressing<'a>(
    pointers: &'a mut [Pointer],
    seat: Viewpoint,
    knobs: &Guidance,
    is_fighting: bool,
) -> Option<&'a mut Pointer> {
    use PointerKind::{Dream, Gate, Goal, Hat, Headliner, Siege, Stone, Straggler, Wave};
    let is_wave_due =
        || Countdown::of(seat.night).is_some_and(|it| it.seconds < knobs.pointers.wave_due);
    let order: &[PointerKind] = if is_fighting {
        &[Goal, Headliner]
    } else if is_wave_due() {
        &[Goal, Headliner, Siege, Wave]
    } else {
        &[
            Goal, Headliner, Siege, Hat, Straggler, Dream, Stone, Wave, Gate,
        ]
    };
    let first_of = |&kind: &PointerKind| pointers.iter().position(|it| it.kind == kind);
    let index = order.iter().find_map(first_of)?;
    pointers.get_mut(index)
}

/// There may be thirty gates, so only two are pointed to.
fn useful_gates(seat: Viewpoint, front: Option<Vec2>) -> impl Iterator<Item = Vec2> {
    let (night, here) = (seat.night, seat.witch.body.place);
    let ahead = match night.sigil_action(seat.witch.id) {
        Some(SigilAction::Gate(area)) => Some(night.island().area(area).stone),
        _ => None,
    };
    let short_cut = front.and_then(|front| {
        let gates = MapMarks::gates(night);
        let nearest =
            gates.min_by(|one, other| one.distance(front).total_cmp(&other.distance(front)));
        nearest.filter(|gate| gate.distance(front) < here.distance(front) / 2.0)
    });
    ahead.into_iter().chain(short_cut)
}
