//! Mistakes in the tables are named, and whatever loads can be played.

use coven_core::config::Overrides;

use super::saves::put_to_use;
use super::*;
use crate::mutation::{Document, fuzz};

#[test]
fn each_kind_of_mistake_is_named_with_its_file_and_key() {
    let mistakes = [
        (
            "riders.stairs=101",
            "riders.json: stairs: expected a number from 0 to 100",
        ),
        ("board.shapes.i.rows=#####", "is not a shape"),
        (
            "board.start.y=3",
            "board.json: start: expected a cell of the ground",
        ),
        (
            "bosses.order.0=balorr",
            r#"no boss "balorr"; did you mean "balor"?"#,
        ),
        (
            "classes.druid.ability=fire",
            r#"druid.ability: there is no spell "fire""#,
        ),
        (
            "hero.effects.0.target=world",
            "effects.0.stat: expected a stat that its target has",
        ),
        (
            "boons.kinds.rowan.text={7} of them",
            r#"rowan.text: there is no value "7""#,
        ),
        ("log.level.text=Level {levle}", r#"did you mean "level"?"#),
        ("duel.wall_row=15", "to share no cell"),
        (
            "waystation.seats.well.y=2",
            "waystation.json: seats: expected each seat",
        ),
    ];
    for (setting, complaint) in mistakes {
        let mut overrides = Overrides::default();
        overrides.set(&format!("causeway/{setting}")).unwrap();
        let problems = CausewayConfig::load(&overrides).unwrap_err().to_string();
        assert!(problems.contains(complaint), "{problems}");
    }
}

#[test]
fn fuzz_the_tables() {
    let files = CausewayConfig::FILES.iter();
    let parse = |text| Document::new(serde_json::from_str(text).unwrap());
    let files: Vec<_> = files.map(|it| (it.name, parse(it.shipped))).collect();
    fuzz(150, |random| {
        let (name, document) = random.pick(&files);
        let mut overrides = Overrides::default();
        let spoilt = document.spoilt(random).to_string();
        overrides.add_file(name, spoilt.as_bytes()).unwrap();
        let config = match CausewayConfig::load(&overrides) {
            Ok(config) => std::sync::Arc::new(config),
            Err(problems) => return assert!(problems.to_string().contains(".json"), "{problems}"),
        };
        let setup = Setup {
            class: random.pick(&config.classes()).id,
            difficulty: random.pick(&config.difficulties()).id,
            tutorial: random.chance(0.2),
            ..Setup::new(Seed(random.below(1000) as u64))
        };
        for floor in [1, 4, 5, 7] {
            let mut run = start(&config, setup.clone()).on_floor(floor);
            put_to_use(&mut run, setup.seed);
            let restored = Run::restore(config.clone(), run.snapshot()).unwrap();
            assert_eq!(restored.run.fingerprint(), run.fingerprint());
        }
    });
}
