//! For shots and tests: moments of a run, and a player's past, which the bot reaches by the real rules.

use std::sync::Arc;

use coven_core::{Day, Seed};
use coven_shelf_kit::Disk;

use crate::annals::Plan;
use crate::career::Career;
use crate::{
    Bot, BotKind, CausewayConfig, Cell, DialogKind, Ground, Id, Place, Recorder, Run, Setup,
    WholeConfig,
};

const SEEDS: u64 = 40;
const MOST_INPUTS: usize = 60_000;

type Wish = fn(&Run) -> bool;

struct Scene {
    name: &'static str,
    class: &'static str,
    /// The first makes the scene. The rest make a better picture, and are given up from the last
    /// if the tables never allow them.
    wishes: &'static [Wish],
}

const fn scene(name: &'static str, class: &'static str, wishes: &'static [Wish]) -> Scene {
    Scene {
        name,
        class,
        wishes,
    }
}

const SCENES: [Scene; 14] = [
    scene("start", "sunstayer", &[is_playing]),
    scene("tutorial", "sunstayer", &[is_playing]),
    scene(
        "causeway",
        "sunstayer",
        &[
            |run| is_in(run, "tombs"),
            is_built_up,
            has_rider,
            is_fighting,
            is_crowded,
        ],
    ),
    scene(
        "caverns",
        "druid",
        &[
            |run| is_in(run, "caverns"),
            is_built_up,
            has_rider,
            is_fighting,
        ],
    ),
    scene(
        "bridge",
        "cairnwright",
        &[
            |run| is_in(run, "bridge"),
            is_built_up,
            has_rider,
            is_fighting,
        ],
    ),
    scene(
        "waystation",
        "sunstayer",
        &[|run| is_at(run, Place::Waystation), has_company],
    ),
    scene(
        "duel",
        "cairnwright",
        &[|run| is_at(run, Place::Duel), faces_a_boss],
    ),
    scene("match", "sunstayer", &[|run| is_at(run, Place::Fidchell)]),
    scene(
        "finale",
        "cairnwright",
        &[|run| is_at(run, Place::Finale), faces_a_boss],
    ),
    scene(
        "brink",
        "sunstayer",
        &[|run| is_playing(run) && run.would_summon_bres()],
    ),
    scene(
        "offer",
        "sunstayer",
        &[
            |run| asks(run, DialogKind::Offer) && run.dial().is_some(),
            is_built_up,
        ],
    ),
    scene(
        "shop",
        "sunstayer",
        &[|run| asks(run, DialogKind::Shop), can_afford_it_all],
    ),
    scene("talk", "sunstayer", &[|run| asks(run, DialogKind::Talk)]),
    scene(
        "stairs",
        "sunstayer",
        &[|run| asks(run, DialogKind::Stairs)],
    ),
];

/// A run that the bot has played up to a scene, on the first seed where that comes.
pub fn scene_named(name: &str, config: &Arc<CausewayConfig>) -> Option<Recorder> {
    let scene = SCENES.iter().find(|each| each.name == name)?;
    let mut fewer_and_fewer = (1..=scene.wishes.len()).rev();
    fewer_and_fewer.find_map(|count| scene.reach(config, count))
}

/// Has the bot play that many runs into a career, with each class in turn.
pub fn play_runs(career: &mut Career<impl Disk>, runs: u32, config: &WholeConfig, today: Day) {
    /// A bot that has neither won nor died by now gives up.
    const PATIENCE: usize = 30_000;
    career.skip_tutorial();
    for (number, class) in (1..=runs).zip(config.rules.classes().iter().cycle()) {
        let plan = Plan {
            class: class.id,
            ..Plan::default()
        };
        let Ok(mut recorder) = career.begin(plan, Seed(number.into()), false, config, today) else {
            continue;
        };
        let mut bot = bot_for(recorder.run());
        for _ in 0..PATIENCE {
            if recorder.run().ending().is_some() {
                break;
            }
            // What is refused changes nothing, and the bot chooses again.
            _ = recorder.play(bot.choose(recorder.run()));
        }
        career.end(&recorder, config, today);
    }
}

impl Scene {
    /// The first moment that grants that many of its wishes.
    fn reach(&self, config: &Arc<CausewayConfig>, wishes: usize) -> Option<Recorder> {
        (1..=SEEDS).map(Seed).find_map(|seed| {
            let setup = Setup {
                class: Id::of(self.class),
                tutorial: self.name == "tutorial",
                ..Setup::new(seed)
            };
            let run = Run::new(Arc::clone(config), setup).ok()?;
            play_until(Recorder::begin(run), &self.wishes[..wishes])
        })
    }
}

/// The bot that plays the scenes.
pub fn bot_for(run: &Run) -> Bot {
    Bot::new(BotKind::Skilled, run.setup().seed)
}

fn play_until(mut recorder: Recorder, wishes: &[Wish]) -> Option<Recorder> {
    let mut bot = bot_for(recorder.run());
    for _ in 0..MOST_INPUTS {
        if recorder.run().ending().is_some() {
            break;
        }
        if wishes.iter().all(|wish| wish(recorder.run())) {
            return Some(recorder);
        }
        // The bot learns of a refusal as a player does, by seeing that nothing changed.
        _ = recorder.play(bot.choose(recorder.run()));
    }
    None
}

fn asks(run: &Run, kind: DialogKind) -> bool {
    run.dialog().is_some_and(|dialog| dialog.kind == kind)
}

fn is_playing(run: &Run) -> bool {
    !run.has_dialog()
}

fn is_at(run: &Run, place: Place) -> bool {
    run.place() == place && is_playing(run)
}

fn is_in(run: &Run, biome: &str) -> bool {
    is_at(run, Place::Floor) && run.biome().as_str() == biome
}

fn is_built_up(run: &Run) -> bool {
    let stones = Cell::all().filter(|&cell| run.tile(cell).ground != Ground::Void);
    stones.count() >= 56
}

fn has_rider(run: &Run) -> bool {
    run.piece().is_some_and(|piece| {
        piece.corner.y >= 2 && piece.stones.iter().any(|stone| stone.rider.is_some())
    })
}

fn is_fighting(run: &Run) -> bool {
    run.monsters_in_view().any(|foe| run.is_threat(foe))
}

fn is_crowded(run: &Run) -> bool {
    run.monsters_in_view().count() >= 2
}

fn faces_a_boss(run: &Run) -> bool {
    run.monsters_in_view()
        .any(|foe| foe.is_boss() && run.is_threat(foe))
}

fn has_company(run: &Run) -> bool {
    let fixtures = Cell::all().filter(|&cell| run.tile(cell).fixture.is_some());
    fixtures.count() >= 11
}

fn can_afford_it_all(run: &Run) -> bool {
    let choices = run.dialog().map(|dialog| dialog.choices);
    choices.is_some_and(|choices| choices.len() > 3 && choices.iter().all(|it| it.is_allowed))
}
