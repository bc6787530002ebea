//! From wherever she is to where a lesson can be learnt.

use coven_rules::{Area, Creature, Flight, Level, Night, SpeciesId};
use glam::Vec2;

use super::{Advice, Card, Lesson};
use crate::Viewpoint;
use crate::guidance::TutorialKnobs;

/// `None` if there is nowhere left to learn it.
pub(super) fn advice(lesson: Lesson, seat: Viewpoint, knobs: &TutorialKnobs) -> Option<Advice> {
    let (night, has_a_follower) = (seat.night, !seat.witch.stack.is_empty());
    let creatures = || night.creatures().iter();
    let to_the_wild = || {
        let wild = creatures().filter(|one| one.is_winnable() && one.level != Level::Legend);
        lead(seat, knobs, Card::Throw, wild.map(|one| one.body.place))
    };
    match lesson {
        Lesson::Fly => Some(Card::Fly.into()),
        Lesson::Rise => Some(on_the_ground(seat, Card::Rise).into()),
        Lesson::Throw => to_the_wild(),
        Lesson::Blink => Some(on_the_ground(seat, Card::Blink).into()),
        Lesson::Post if has_a_follower => Some(on_the_ground(seat, Card::Post).into()),
        Lesson::Feed if has_a_follower => lead(seat, knobs, Card::Feed, berries(night)),
        Lesson::Defend if has_a_follower => lead(seat, knobs, Card::Defend, stone_to_guard(seat)),
        Lesson::Leash | Lesson::Post | Lesson::Feed | Lesson::Defend => lead(
            seat,
            knobs,
            Card::Fetch,
            creatures().filter_map(Creature::post),
        )
        .or_else(|| {
            lead(
                seat,
                knobs,
                Card::Leash,
                creatures().filter_map(Creature::rune),
            )
        })
        .or_else(to_the_wild),
    }
}

/// Whether an animal is posted within reach of a stone that it would fight for.
pub(super) fn has_a_guard(night: &Night) -> bool {
    let reach = night.config().leash.guard_radius;
    night.creatures().iter().any(|creature| {
        let guards = |post| {
            areas_for(night, creature.species).any(|area| area.stone.distance(post) <= reach)
        };
        creature.post().is_some_and(guards)
    })
}

/// Brings her to the nearest of `places`, and there shows the card.
fn lead(
    seat: Viewpoint,
    knobs: &TutorialKnobs,
    there: Card,
    places: impl IntoIterator<Item = Vec2>,
) -> Option<Advice> {
    let away = |place: &Vec2| place.distance(seat.witch.body.place);
    let goal = places
        .into_iter()
        .min_by(|one, other| away(one).total_cmp(&away(other)))?;
    let card = if away(&goal) <= knobs.near {
        on_the_ground(seat, there)
    } else if !seat.witch.stack.is_empty() {
        Card::Carry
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

/// The first stone along the line that the animal on top of her stack would fight for.
fn stone_to_guard(seat: Viewpoint) -> Option<Vec2> {
    let top = seat.night.creature(*seat.witch.stack.last()?)?;
    let mut areas = areas_for(seat.night, top.species);
    areas
        .find(|area| seat.night.party().is_wild(area.id))
        .map(|area| area.stone)
}

/// The areas not yet lost whose animals are of another kind.
fn areas_for(night: &Night, species: SpeciesId) -> impl Iterator<Item = &Area> {
    night.island().areas().iter().filter(move |area| {
        let native = area.kind.map(|kind| night.config().native_of(kind));
        let has_fallen = night.party().soundsystem_of(area.id).has_fallen();
        native.is_some_and(|native| native != species) && !has_fallen
    })
}
