//! From wherever she is to where a lesson can be learnt.

use coven_rules::{AreaId, Creature, Flight, Level, Night, Side, Telegraph};
use glam::Vec2;

use super::{Advice, Card, Lesson};
use crate::Viewpoint;
use crate::guidance::TutorialKnobs;

/// `None` if it cannot be learnt just now.
pub(super) fn advice(lesson: Lesson, seat: Viewpoint, knobs: &TutorialKnobs) -> Option<Advice> {
    let (night, witch) = (seat.night, seat.witch);
    let creatures = || night.creatures().iter();
    let place = |one: &Creature| one.body.place;
    let to_the_wild = || {
        let wild = creatures()
            .filter(|one| one.side == Side::Wild && one.is_winnable() && one.level.is_grown());
        // Those of the next stone come first, so that the lesson is also the night's first move.
        let next = night.wild_areas().next().map(|area| area.id);
        let is_worth_it = |one: &&Creature| {
            Some(one.home) == next || one.body.place.distance(witch.body.place) <= knobs.near
        };
        lead(
            seat,
            knobs,
            Card::Throw,
            wild.clone().filter(is_worth_it).map(place),
        )
        .or_else(|| lead(seat, knobs, Card::Throw, wild.map(place)))
    };
    let to_a_rune = || {
        let happy = creatures()
            .filter(|one| one.level.is_grown())
            .filter_map(Creature::rune);
        lead(seat, knobs, Card::Leash, happy).or_else(to_the_wild)
    };
    let sees_a_closed_heart = || {
        let mut near = night
            .stirring_creatures()
            .iter()
            .filter(|one| one.body.place.distance(witch.body.place) <= knobs.near);
        witch.flight == Flight::Ground
            && near.any(|one| one.side == Side::Enraged && one.is_standing())
    };
    let is_growing = |animal: &Creature| animal.level < Level::Adult;
    match lesson {
        Lesson::Fly => Some(Card::Fly.into()),
        Lesson::Rise => Some(on_the_ground(seat, Card::Rise).into()),
        Lesson::Throw => to_the_wild(),
        Lesson::Blink => Some(on_the_ground(seat, Card::Blink).into()),
        Lesson::Leash => to_a_rune(),
        // The stone has a pointer of its own, which she should learn to follow.
        Lesson::Explore => Some(Card::Explore.into()),
        Lesson::Post if witch.stack.is_empty() => to_a_rune(),
        Lesson::Post => {
            let playing = night
                .party()
                .playing()
                .filter(|system| system.area != AreaId::HOME);
            lead(seat, knobs, Card::Post, playing.map(|system| system.place))
        }
        Lesson::Feed if night.stack_of(witch).any(is_growing) => {
            lead(seat, knobs, Card::Feed, berries(night))
        }
        Lesson::Feed => None,
        Lesson::Gate => {
            let stones = night.gates().map(|area| night.island().area(area).stone);
            let far = stones.filter(|stone| stone.distance(witch.body.place) > knobs.far);
            let goal = nearest(seat, far).filter(|_| is_aloft(seat))?;
            Some(Advice {
                card: Card::Gate,
                goal: Some((goal, Card::Gate)),
            })
        }
        Lesson::Open => sees_a_closed_heart().then_some(Card::Open.into()),
        Lesson::Drop => {
            let has_hype = witch.hype.is_ready(night.config()) || witch.hype.drop.is_some();
            (has_hype && sees_a_closed_heart()).then_some(Card::Drop.into())
        }
    }
}

fn nearest(seat: Viewpoint, places: impl Iterator<Item = Vec2>) -> Option<Vec2> {
    let away = |place: &Vec2| place.distance(seat.witch.body.place);
    places.min_by(|one, other| away(one).total_cmp(&away(other)))
}

/// Whether a legend's circle is near `goal`, or lies across the last stretch to it.
fn is_by_a_circle(seat: Viewpoint, goal: Vec2, knobs: &TutorialKnobs) -> bool {
    let approach = (seat.witch.body.place - goal).clamp_length_max(knobs.far);
    let stretch = Telegraph {
        from: goal,
        to: goal + approach,
        radius: knobs.berth,
        readiness: 0.0,
    };
    let mut circles = seat.night.legends().iter().map(|legend| legend.circle);
    circles.any(|circle| stretch.clearance(circle.centre) < circle.radius)
}

/// Brings her to the nearest of `places`, and there shows the card.
fn lead(
    seat: Viewpoint,
    knobs: &TutorialKnobs,
    there: Card,
    places: impl IntoIterator<Item = Vec2>,
) -> Option<Advice> {
    let away = |place: &Vec2| place.distance(seat.witch.body.place);
    let clear = places
        .into_iter()
        .filter(|&place| !is_by_a_circle(seat, place, knobs));
    let goal = nearest(seat, clear)?;
    let card = if away(&goal) <= knobs.near {
        on_the_ground(seat, there)
    } else if away(&goal) > knobs.far && !is_aloft(seat) {
        Card::Rise
    } else {
        Card::Travel
    };
    let goal = Some((goal, there));
    Some(Advice { card, goal })
}

fn on_the_ground(seat: Viewpoint, card: Card) -> Card {
    if is_aloft(seat) { Card::Land } else { card }
}

fn is_aloft(seat: Viewpoint) -> bool {
    matches!(seat.witch.flight, Flight::Rising(_) | Flight::Aloft)
}

fn berries(night: &Night) -> impl Iterator<Item = Vec2> {
    let areas = night.island().areas().iter();
    let bushes = areas.flat_map(|area| night.bushes_of(area.id));
    bushes.filter(|bush| bush.is_ripe).map(|bush| bush.place)
}
