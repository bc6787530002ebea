//! Mistakes in the config that a schema cannot see.

use coven_core::config::{Problem, Problems};

use super::Knobs;
use crate::Talent;
use crate::limits::LONGEST_ID;

pub(super) fn check(knobs: &Knobs) -> Problems {
    let mut problems = Problems::default();
    check_tables(knobs, &mut problems);
    check_order(knobs, &mut problems);
    check_talents(knobs, &mut problems);
    problems
}

fn check_tables(knobs: &Knobs, problems: &mut Problems) {
    if knobs.areas.is_empty() {
        let complaint = "expected at least one kind of area, found none";
        problems.push(Problem::new("areas", "", complaint));
    }
    // Those whose ids a saved night repeats.
    let tables: [(&str, Vec<&String>); 5] = [
        ("areas", knobs.areas.keys().collect()),
        ("attacks", knobs.attacks.keys().collect()),
        ("buffs", knobs.buffs.keys().collect()),
        ("duets", knobs.duets.keys().collect()),
        ("species", knobs.species.keys().collect()),
    ];
    // As it is stored, where some characters take several bytes.
    let length = |id: &str| serde_json::Value::from(id).to_string().len() - "\"\"".len();
    for (file, ids) in tables {
        for id in ids.into_iter().filter(|id| length(id) > LONGEST_ID) {
            let start = &id[..id.floor_char_boundary(LONGEST_ID)];
            let complaint = format!("expected an id of at most {LONGEST_ID} bytes");
            problems.push(Problem::new(file, start, complaint));
        }
    }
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
