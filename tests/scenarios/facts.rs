//! What a scenario can ask of a night, all of it through the public API.

use std::fmt::Debug;

use coven_rules::{Approach, Body, Creature, Happening, Letter, Night, STEP, WitchId};
use glam::Vec2;

/// The events of the last step whose debug form starts with the first word and holds the rest.
pub fn count_events(words: &str, night: &Night) -> f32 {
    let (name, detail) = words.split_once('.').unwrap_or((words, ""));
    let texts = night.events().iter().map(|event| text_of(event.what));
    texts
        .filter(|text| text.split(' ').next() == Some(name) && text.contains(detail))
        .count() as f32
}

/// Without the blow, whose dealer and place would match text that is meant for the one who is hit.
fn text_of(what: Happening) -> String {
    let text = format!("{what:?}");
    match what {
        Happening::CreatureHurt { strike, .. }
        | Happening::Beaten { strike, .. }
        | Happening::Sidestepped { strike, .. } => text.replace(&format!("{strike:?}"), ""),
        _ => text,
    }
}

/// `None` if there is nothing to measure, as with the health of a species that has gone.
pub fn measure(fact: &str, night: &Night) -> Option<f32> {
    let (subject, quality) = fact.split_once('.').unwrap_or((fact, "count"));
    match subject {
        "witch" => Some(of_witch(quality, night)),
        "letters" => of_letters(quality, night),
        "night" => Some(of_night(quality, night)),
        "legends" => Some(count_showing(
            quality,
            night.legends().iter().map(|legend| legend.state),
        )),
        "guests" => {
            let guests = night.guests_near(night.witch(WitchId::FIRST).body.place, 100.0, 1.0);
            Some(count_showing(quality, guests.map(|guest| guest.doing)))
        }
        _ => of_animals(subject, quality, night),
    }
}

/// The creatures of `SPECIES` or `SPECIES:WORD`, where the word is a level, side, activity or tactic.
pub fn animals<'a>(which: &'a str, night: &'a Night) -> impl Iterator<Item = &'a Creature> {
    let (name, word) = which.split_once(':').unwrap_or((which, ""));
    let known = night.config().all_species().find(|&(_, id)| id == name);
    let (species, _) = known.unwrap_or_else(|| panic!("there is no species \"{name}\""));
    night.creatures().iter().filter(move |one| {
        one.species == species
            && format!("{:?}", (one.level, one.side, one.activity, one.tactic())).contains(word)
    })
}

fn count_showing(word: &str, items: impl Iterator<Item = impl Debug>) -> f32 {
    items
        .filter(|item| format!("{item:?}").contains(word))
        .count() as f32
}

fn of_night(quality: &str, night: &Night) -> f32 {
    match quality {
        "seconds" => night.clock().seconds() as f32,
        "world_seconds" => night.clock().world_seconds() as f32,
        "time_scale" => night.clock().time_scale(),
        "beat_of_bar" => (night.clock().beat() % 4.0) as f32,
        "wave" => night.party().wave() as f32,
        "boldness" => night.party().boldness(),
        "slime" => night.slime().len() as f32,
        "totems" => night.totems().len() as f32,
        "telegraphs" => night
            .threats()
            .filter(|it| it.approach != Approach::Shot)
            .count() as f32,
        "residents" => night.party().residents().len() as f32,
        "slots" => night.slots() as f32,
        "speakers" => night.party().speakers().iter().map(|it| it.health).sum(),
        "sunrise" => night.sky().sunrise,
        _ => panic!("the night has no \"{quality}\""),
    }
}

fn of_witch(quality: &str, night: &Night) -> f32 {
    let witch = night.witch(WitchId::FIRST);
    let staged_at = night.island().areas()[1].stone;
    match quality {
        "hits" => witch.hits.into(),
        "speed" => speed(&witch.body),
        "east" => witch.body.place.x - staged_at.x,
        "risen" => witch.flight.risen(),
        "hype" => witch.hype.level as f32,
        "gifts" => witch.gifts.held.len() as f32,
        "duets" => witch.gifts.duets.len() as f32,
        "blinks" => witch.blinks(),
        "stack" => witch.stack.len() as f32,
        "buff_strength" => witch.buffs.iter().map(|blessing| blessing.strength).sum(),
        "touchable" => witch.is_touchable().into(),
        "hatless" => witch.lost_hat.is_some().into(),
        _ => panic!("the witch has no \"{quality}\""),
    }
}

/// A count, or the greatest value among them.
fn of_letters(quality: &str, night: &Night) -> Option<f32> {
    let here = night.witch(WitchId::FIRST).body.place;
    let letters = night.letters().iter();
    let greatest = |value: &dyn Fn(&Letter) -> f32| letters.clone().map(value).reduce(f32::max);
    match quality {
        "count" => Some(letters.len() as f32),
        "speed" => greatest(&|letter| speed(&letter.body)),
        "distance" => greatest(&|letter| letter.body.place.distance(here)),
        "westward" => greatest(&|letter| -letter.body.velocity.x),
        "northward" => greatest(&|letter| -letter.body.velocity.y),
        kind => Some(count_showing(kind, letters.map(|letter| letter.kind))),
    }
}

/// A count, or the mean over them.
fn of_animals(which: &str, quality: &str, night: &Night) -> Option<f32> {
    let (here, config) = (night.witch(WitchId::FIRST).body.place, night.config());
    let group: Vec<&Creature> = animals(which, night).collect();
    let count = group.len() as f32;
    let mean = |value: &dyn Fn(&Creature) -> f32| {
        (count > 0.0).then(|| group.iter().map(|one| value(one)).sum::<f32>() / count)
    };
    let stones = || night.island().areas()[2..].iter().map(|area| area.stone);
    match quality {
        "count" => Some(count),
        "health" => mean(&|one| one.health),
        "affection" => mean(&|one| one.affection),
        "speed" => mean(&|one| speed(&one.body)),
        "altitude" => mean(&|one| one.altitude),
        "distance" => mean(&|one| one.body.place.distance(here)),
        "from_stones" => mean(&|one| {
            stones()
                .map(|stone| stone.distance(one.body.place))
                .fold(f32::MAX, f32::min)
        }),
        "open" => mean(&|one| one.heart.open.left()),
        "following" => mean(&|one| one.is_following().into()),
        "slowed" => mean(&|one| one.is_slowed().into()),
        "travelling" => mean(&|one| one.is_travelling().into()),
        "hunting" => mean(&|one| one.is_hunting_a_witch().into()),
        "evolving" => mean(&|one| one.is_evolving(config).into()),
        // 1 when they all stand to one side of her, and 0 when they are evenly all round.
        "one_sided" => {
            let bearings = group
                .iter()
                .map(|one| (one.body.place - here).normalize_or_zero());
            (count > 0.0).then(|| bearings.sum::<Vec2>().length() / count)
        }
        "behind_her" => mean(&|one| {
            -night
                .witch(WitchId::FIRST)
                .facing
                .dot((one.body.place - here).normalize_or_zero())
        }),
        _ => panic!("animals have no \"{quality}\""),
    }
}

/// How fast it really moved, whatever pushed it.
fn speed(body: &Body) -> f32 {
    body.between_steps(0.0).distance(body.place) / STEP
}
