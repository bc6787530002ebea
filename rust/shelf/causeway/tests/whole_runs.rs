//! What holds of whole runs, as bots play them under the shipped tables.

use std::sync::{Arc, LazyLock};

use coven_causeway::{
    Bot, BotKind, CausewayConfig, Cell, Ending, Event, Ground, Id, Input, Place, Rank, Run, Setup,
    Text,
};
use coven_core::config::Overrides;
use coven_core::{Day, Seed, Stream};

const CLASSES: [&str; 3] = ["sunstayer", "cairnwright", "druid"];
/// The skilled bot needs a tenth of this to finish a run.
const MOST_INPUTS: usize = 50_000;

static CONFIG: LazyLock<Arc<CausewayConfig>> =
    LazyLock::new(|| CausewayConfig::load(&Overrides::default()).unwrap().into());

/// The classes take the seeds in turn.
fn begin(seed: u64, difficulty: &'static str) -> Run {
    let setup = Setup {
        class: Id::of(CLASSES[seed as usize % 3]),
        difficulty: Id::of(difficulty),
        ..Setup::new(Seed(seed))
    };
    Run::new(CONFIG.clone(), setup).unwrap()
}

/// Has the skilled bot play to the end. `play` gives each of its inputs to the run.
fn play_out(mut run: Run, mut play: impl FnMut(&mut Run, Input)) -> Run {
    let mut bot = Bot::new(BotKind::Skilled, run.setup().seed);
    for _ in 0..MOST_INPUTS {
        if run.ending().is_some() {
            return run;
        }
        let input = bot.choose(&run);
        play(&mut run, input);
    }
    panic!(
        "seed {} is stuck on floor {}",
        run.setup().seed,
        run.floor()
    );
}

fn finished(seed: u64, difficulty: &'static str) -> Run {
    play_out(begin(seed, difficulty), |run, input| _ = run.play(input))
}

fn saved_and_restored(run: &Run) -> Run {
    let json = serde_json::to_vec(&run.snapshot()).unwrap();
    let restored = Run::restore(CONFIG.clone(), serde_json::from_slice(&json).unwrap()).unwrap();
    assert_eq!(restored.missing, []);
    restored.run
}

/// Only Bres may hover, and no two may share a cell.
fn assert_all_have_footing(run: &Run) {
    let has_floor = |cell: Cell| run.tile(cell).ground == Ground::Floor;
    let mut taken = vec![run.hero().cell];
    assert!(has_floor(taken[0]), "the hero is over void");
    for monster in run.monsters() {
        let may_hover = monster.rank == Rank::Final && monster.cell.is_on_board();
        assert!(may_hover || has_floor(monster.cell), "{monster:?}");
        assert!(!taken.contains(&monster.cell), "{monster:?}");
        taken.push(monster.cell);
    }
}

/// Plays random input to the end or for a while, and gives the turns that passed.
fn press_at_random(mut run: Run, seed: Seed) -> u32 {
    let (mut bot, before) = (Bot::new(BotKind::Random, seed), run.tally().turns);
    for _ in 0..1000 {
        let (input, was_warned, place) = (bot.choose(&run), run.would_summon_bres(), run.place());
        let is_played = run.play(input).is_ok();
        assert_all_have_footing(&run);
        if run.ending().is_some() {
            break;
        }
        if is_played && input == Input::HardDrop && !run.events().contains(&Event::Thrown) {
            assert_eq!(run.place() != place, was_warned, "seed {seed}");
        }
    }
    run.tally().turns - before
}

#[test]
fn random_input_for_100_000_turns_leaves_nobody_over_void_and_bres_never_comes_unwarned() {
    // Random input dies young, so it takes over wherever the skilled bot arrives.
    let (mut turns, mut places) = (0, Vec::new());
    for seed in 0.. {
        play_out(begin(seed, "story"), |run, input| {
            if run
                .events()
                .iter()
                .any(|it| matches!(it, Event::Entered(_)))
            {
                turns += press_at_random(run.clone(), Seed(turns.into()));
                places.push(run.place());
            }
            _ = run.play(input);
            assert_all_have_footing(run);
        });
        if turns >= 100_000 {
            break;
        }
    }
    let wanted = [
        Place::Floor,
        Place::Duel,
        Place::Waystation,
        Place::Fidchell,
    ];
    assert!(wanted.iter().all(|place| places.contains(place)));
}

#[test]
fn a_refused_input_changes_nothing() {
    let mut refusals = 0;
    for seed in 0..3 {
        let mut stray = Bot::new(BotKind::Random, Seed(seed));
        play_out(begin(seed, "story"), |run, input| {
            let mut tried = run.clone();
            if tried.play(stray.choose(run)).is_err() {
                assert_eq!(tried.snapshot(), run.snapshot());
                refusals += 1;
            }
            _ = run.play(input);
        });
    }
    assert!(refusals > 100);
}

#[test]
fn a_run_can_be_saved_in_every_lesson_dialog_and_match() {
    let (mut lessons, mut dialogs, mut moves) = (0, 0, 0);
    for seed in 0..8 {
        let setup = Setup {
            tutorial: true,
            ..begin(seed, "story").setup().clone()
        };
        play_out(Run::new(CONFIG.clone(), setup).unwrap(), |run, input| {
            let has_lesson = run.lesson(coven_causeway::Device::Keys).is_some();
            let is_match = run.place() == Place::Fidchell;
            lessons += u32::from(has_lesson);
            dialogs += u32::from(run.has_dialog());
            moves += u32::from(is_match);
            if has_lesson || is_match || run.has_dialog() {
                let restored = saved_and_restored(run);
                assert_eq!(restored.snapshot(), run.snapshot());
                assert_eq!(restored.dialog(), run.dialog());
            }
            _ = run.play(input);
        });
    }
    assert!(lessons > 0 && dialogs > 0 && moves > 0);
}

#[test]
fn saving_and_restoring_at_random_turns_equals_an_unbroken_run() {
    let mut places = Vec::new();
    for seed in 0..8 {
        let (mut broken, mut luck) = (begin(seed, "story"), Stream::new(Seed(seed), "saves"));
        let unbroken = play_out(broken.clone(), |run, input| {
            if luck.chance(0.05) {
                broken = saved_and_restored(&broken);
                places.push(broken.place());
            }
            assert_eq!(broken.play(input), run.play(input));
            assert_eq!(broken.events(), run.events());
        });
        assert_eq!(saved_and_restored(&broken).snapshot(), unbroken.snapshot());
    }
    let wanted = [
        Place::Finale,
        Place::Duel,
        Place::Waystation,
        Place::Fidchell,
    ];
    assert!(wanted.iter().all(|place| places.contains(place)));
}

/// The shape of each new piece, in order.
fn shapes_of_daily(day: Day, class: &'static str, kind: BotKind) -> Vec<Id> {
    let setup = Setup {
        class: Id::of(class),
        ..Setup::daily(day)
    };
    let (mut run, mut bot) = (
        Run::new(CONFIG.clone(), setup).unwrap(),
        Bot::new(kind, Seed(1)),
    );
    let mut shapes = vec![run.piece().unwrap().shape];
    for _ in 0..3000 {
        // No more than one piece comes in so short a time.
        let input = match bot.choose(&run) {
            Input::Time(ms) => Input::Time(ms.min(1000)),
            other => other,
        };
        if run.play(input).is_ok() && run.events().contains(&Event::Spawned) {
            shapes.extend(run.piece().map(|piece| piece.shape));
        }
    }
    shapes
}

#[test]
fn a_dailys_shapes_do_not_depend_on_what_the_hero_does() {
    let mut compared = 0;
    for day in (20_800..20_804).map(Day) {
        let first = shapes_of_daily(day, "druid", BotKind::Skilled);
        for (class, kind) in [("sunstayer", BotKind::Skilled), ("druid", BotKind::Random)] {
            let other = shapes_of_daily(day, class, kind);
            let both = first.len().min(other.len());
            assert_eq!(first[..both], other[..both], "{day}");
            compared += both;
        }
        let morrow = shapes_of_daily(Day(day.0 + 1), "druid", BotKind::Skilled);
        assert_ne!(first[..5], morrow[..5]);
    }
    assert!(compared > 300, "only {compared} shapes");
}

#[test]
fn the_skilled_bot_wins_some_seeds_on_story() {
    let mut runs = (0..6).map(|seed| finished(seed, "story"));
    assert!(runs.any(|run| run.ending() == Some(Ending::Won)));
}

#[test]
fn on_standard_the_skilled_bot_passes_floor_7_on_some_seeds_and_loses_some() {
    let runs: Vec<Run> = (0..30).map(|seed| finished(seed, "standard")).collect();
    assert!(runs.iter().any(|run| run.floor() > 7));
    assert!(runs.iter().any(|run| run.ending() != Some(Ending::Won)));
}

#[test]
fn nothing_that_the_player_reads_has_a_gap_in_it() {
    let assert_whole = |text: &Text| assert!(!text.to_string().contains('{'), "{text}");
    for seed in 0..9 {
        let run = play_out(begin(seed, "story"), |run, input| {
            let mut cards = run.badges();
            if let Some(dialog) = run.dialog() {
                dialog
                    .text
                    .iter()
                    .chain([&dialog.title])
                    .for_each(assert_whole);
                cards.extend(dialog.choices.into_iter().map(|choice| choice.card));
                let sheet = run.sheet();
                cards.extend([sheet.stats, sheet.brands, sheet.spells, sheet.bonds].concat());
            }
            let texts = cards.iter().flat_map(|card| [&card.name, &card.text]);
            texts.for_each(assert_whole);
            _ = run.play(input);
            for event in run.events() {
                if let Event::Logged(line) = event {
                    assert_whole(&line.text);
                }
            }
        });
        run.summary().moments.iter().for_each(assert_whole);
    }
}
