//! Every effect in the tables changes play.
//!
//! Each is found in the files, and made to do nothing. Bots then play with its source under both
//! configs, until something goes differently. What each stat does is pinned in the other files.

use std::sync::Arc;

use serde_json::Value;

use super::*;

const TRIALS: u64 = 120;
const INPUTS: usize = 600;

/// Every boss rides at once, and no omen comes but the one on trial.
const SETTINGS: [&str; 3] = [
    "bosses.duel_chance=0",
    "bosses.ambush_fill=0",
    "omens.chance=0",
];

/// The key of each effect within `value`, whose own key is `key`.
fn gather(key: &str, value: &Value, effects: &mut Vec<String>) {
    match value {
        Value::Object(members) if members.contains_key("stat") => effects.push(key.to_owned()),
        Value::Object(members) => {
            for (name, member) in members {
                gather(&format!("{key}.{name}"), member, effects);
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                gather(&format!("{key}.{index}"), item, effects);
            }
        }
        _ => {}
    }
}

fn all_effects() -> Vec<String> {
    let mut effects = Vec::new();
    for file in CausewayConfig::FILES {
        let name = file.name.trim_start_matches("causeway/");
        gather(
            name,
            &serde_json::from_str(file.shipped).unwrap(),
            &mut effects,
        );
    }
    effects
}

fn named(name: &str) -> Id {
    name.parse().unwrap()
}

fn setup_for(source: &[&str], seed: Seed) -> Setup {
    let ghost = |level| Ghost {
        id: level,
        class: id("druid"),
        level,
        floor: 1,
    };
    let mut setup = Setup {
        ghosts: (1..10).map(ghost).collect(),
        ..Setup::new(seed)
    };
    match source {
        ["classes", class, ..] => setup.class = named(class),
        ["difficulty", "modes", mode, ..] => setup.difficulty = named(mode),
        ["difficulty", "heats", ..] => setup.heat = 5.try_into().unwrap(),
        _ => {}
    }
    setup
}

/// Comes by the source as a player would.
fn acquire(run: &mut Run, source: &[&str]) {
    let deeds = match *source {
        ["boons", _, boon, ..] => vec![Deed::TakeBoon(named(boon))],
        ["brands", _, brand, "set", ..] => vec![Deed::TakeBrand(named(brand)); 3],
        ["brands", _, brand, ..] => vec![Deed::TakeBrand(named(brand))],
        ["curses", _, curse, ..] => vec![Deed::TakeCurse(named(curse))],
        ["patrons", patron, ..] => {
            run.state.hero.level = 8;
            vec![Deed::Pact(named(patron))]
        }
        ["events", event, _, choice, ..] => vec![Deed::Bargain(named(event), choice.parse().ok())],
        ["waystation", _, ware, ..] => vec![Deed::Buy(named(ware))],
        ["people", _, captive, ..] => {
            run.state.hero.herbs = 1;
            vec![Deed::Serve(named(captive))]
        }
        ["omens", _, omen, ..] => {
            run.state.floor.omen = Some(named(omen));
            return run.work_out_stats();
        }
        _ => Vec::new(),
    };
    for deed in deeds {
        run.do_deed(deed, Prompt::Stairs);
    }
    run.state.prompts.clear();
}

/// Trials go round the biomes and the bosses, with a hero who is plain, nimble or mighty.
fn begin_trial(config: &Arc<CausewayConfig>, effect: &str, trial: u64) -> Run {
    let source: Vec<&str> = effect.split('.').collect();
    let mut run = start(config, setup_for(&source, Seed(trial)));
    run = match trial % 3 {
        0 => run,
        1 => run.with_boons(&["salmon_leap"; 3]).with_hp(20),
        _ => run.with_boons(&[["whetstone", "porridge"]; 10].concat()),
    };
    run = run.on_floor([1, 2, 5, 3, 10][trial as usize % 5]);
    acquire(&mut run, &source);
    if run.state.floor.omen.is_some() {
        run.draw_ghost();
    }
    run
}

/// What a player would notice, words apart, since they quote the effect.
fn outward(run: &Run) -> impl PartialEq + use<> {
    let is_wordless = |event: &&Event| {
        !matches!(
            event,
            Event::Logged(_) | Event::Announced { .. } | Event::Gained(_)
        )
    };
    let events: Vec<Event> = run.events().iter().filter(is_wordless).cloned().collect();
    let floor = &run.state.floor;
    (
        events,
        (run.hp(), run.state.hero.cooldown),
        run.piece().cloned(),
        floor.seen,
        floor.terrain,
    )
}

/// One bot's inputs go to both runs, so that it is not the bot that tells them apart.
fn plays_differently(mut runs: [Run; 2], trial: u64) -> bool {
    let kind = [BotKind::Random, BotKind::Skilled][trial as usize % 2];
    let mut bot = Bot::new(kind, Seed(trial));
    (0..INPUTS).any(|_| {
        let input = bot.choose(&runs[0]);
        let [one, other] = runs.each_mut().map(|run| (run.play(input), outward(run)));
        one != other
    })
}

/// Whether it matters to a hero who holds `source` that `effect` does anything.
fn matters(usual: &Arc<CausewayConfig>, effect: &str, source: &str) -> bool {
    let idle = format!(r#"{effect}={{"op": "add", "value": 0}}"#);
    let without = config(&[&SETTINGS[..], &[&idle]].concat());
    (0..TRIALS).any(|trial| {
        let runs = [usual, &without].map(|config| begin_trial(config, source, trial));
        plays_differently(runs, trial)
    })
}

#[test]
fn every_effect_in_the_tables_changes_play() {
    let (usual, mut effects) = (config(&SETTINGS), all_effects());
    assert!(effects.len() > 130, "only {} were found", effects.len());
    effects.retain(|effect| !matters(&usual, effect, effect));
    assert_eq!(effects, [""; 0], "these change nothing");
}

#[test]
fn an_effect_whose_source_is_never_held_is_seen_to_change_nothing() {
    let (effect, source) = ("difficulty.modes.hard.effects.2", "boons.kinds.rowan");
    assert!(!matters(&config(&SETTINGS), effect, source));
}
