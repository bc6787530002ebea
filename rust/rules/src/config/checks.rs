//! Mistakes in the config that a schema cannot see.

use coven_core::config::{Problem, Problems};

use super::Knobs;
use crate::Talent;

pub(super) fn check(knobs: &Knobs) -> Problems {
    let mut problems = Problems::default();
    check_order(knobs, &mut problems);
    check_talents(knobs, &mut problems);
    problems
}

/// Pairs that give a least and a most must come in that order.
fn check_order(knobs: &Knobs, problems: &mut Problems) {
    let (berries, circle) = (&knobs.leash.berries, &knobs.legends.circle);
    let whole = |pair: [u32; 2]| pair.map(|number| number as f32);
    let pairs = [
        ("leash", "berries.ripe", whole(berries.ripe)),
        ("leash", "berries.bushes", whole(berries.bushes)),
        ("leash", "berries.from_stone", berries.from_stone),
        ("legends", "circle.radius", circle.radius),
        ("legends", "circle.from_stone", circle.from_stone),
        ("creatures", "idling.nap", knobs.creatures.idling.nap),
        ("party", "waves.gap", knobs.party.waves.gap),
        ("leash", "posse", knobs.leash.posse),
        ("creatures", "idling.range", knobs.creatures.idling.range),
        ("creatures", "idling.pause", knobs.creatures.idling.pause),
    ];
    let holds = knobs
        .styles
        .iter()
        .map(|(id, style)| ("styles", format!("{id}.hold"), style.hold));
    let pairs = pairs.map(|(file, key, pair)| (file, key.to_owned(), pair));
    for (file, key, [least, most]) in pairs.into_iter().chain(holds) {
        if least > most {
            let complaint = format!("expected the smaller number first, found [{least}, {most}]");
            problems.push(Problem::new(file, &key, complaint));
        }
    }
}

fn check_talents(knobs: &Knobs, problems: &mut Problems) {
    for (id, buff) in &knobs.buffs {
        for (key, changes) in [("adds", &buff.adds), ("scales", &buff.scales)] {
            for complaint in changes
                .keys()
                .filter_map(|name| name.parse::<Talent>().err())
            {
                problems.push(Problem::new("buffs", &format!("{id}.{key}"), complaint));
            }
        }
    }
}
