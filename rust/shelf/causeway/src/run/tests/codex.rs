//! Every entry of the codex can be reached in play.

use std::collections::BTreeSet;

use super::*;

const INPUTS_PER_FLOOR: usize = 1500;

/// What the bot meets, once the stairs have brought it to a floor.
fn met_from(floor: u32, mut run: Run) -> Vec<Id> {
    while run.floor() < floor {
        run.state.bout = None;
        run.take_stairs(Deed::Descend);
    }
    let mut bot = Bot::new(BotKind::Skilled, Seed(1));
    for _ in 0..INPUTS_PER_FLOOR {
        run.play(bot.choose(&run)).ok();
    }
    run.summary().met
}

#[test]
fn the_bot_meets_all_23_entries() {
    let all: BTreeSet<Id> = SHIPPED.codex().iter().map(|entry| entry.id).collect();
    assert_eq!(all.len(), 23);
    let mut met = BTreeSet::new();
    for run in start(&SHIPPED, setup_as("druid")).on_seeds(40) {
        if met != all {
            met.extend([1, 36].map(|floor| met_from(floor, run.clone())).concat());
        }
    }
    assert_eq!(met, all);
}

#[test]
fn an_entry_is_told_of_once() {
    let mut run = hall();
    let told = [(); 2].map(|()| {
        run.state.prompts.clear();
        run.step_on(Fixture::Wanderer(id("ogma")));
        run.events().contains(&Event::Met(id("ogma")))
    });
    assert_eq!(told, [true, false]);
}
