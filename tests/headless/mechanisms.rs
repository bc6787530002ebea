//! A quick sample of what `coven depth` measures, which fails if a mechanism of the night goes dead.

use std::collections::BTreeMap;

use coven_core::Seed;
use coven_rules::{
    AreaId, Bot, BotKind, Controls, Happening, LegendState, Night, SETS, Side, Trial, WitchId,
};

use crate::stage::config;

const STURDY_HOME: &str = "party.speaker.health=1000000000";

/// Has the skilled bot play until `is_done`.
fn play(seed: u64, settings: &[&str], mut is_done: impl FnMut(&Night) -> bool) -> Night {
    let mut night = Night::new(Seed(seed), config(settings));
    let mut bot = Bot::new(BotKind::Skilled, WitchId::FIRST);
    while !is_done(&night) {
        assert!(
            night.clock().seconds() < 3600.0 && !night.party().is_over(),
            "it never came"
        );
        night.step(&[bot.play(&night)]);
    }
    night
}

fn has(night: &Night, test: impl Fn(Happening) -> bool) -> bool {
    night.events().iter().any(|event| test(event.what))
}

#[test]
fn a_whole_night_uses_every_mechanism_and_dawn_breaks_as_the_last_headliner_is_won() {
    let mut counts = BTreeMap::<&str, usize>::new();
    let night = play(1, &[STURDY_HOME], |night| {
        let witch = night.witch(WitchId::FIRST);
        let happened = night.events().iter().filter_map(|event| {
            Some(match event.what {
                Happening::DuetPlayed { .. } => "duets played",
                Happening::Opened { .. } => "hearts opened",
                Happening::WonOver {
                    was_enraged: true, ..
                } => "enraged won",
                Happening::Dropped { .. } => "drops",
                Happening::DropTimed { .. } => "drops timed",
                Happening::Posted {
                    resident_of: Some(_),
                    ..
                } => "residents",
                Happening::Gated { .. } => "gates",
                Happening::WaveCalled { .. } => "waves called",
                Happening::QuestDone { .. } => "dreams",
                Happening::LegendBecame {
                    state: LegendState::Headlining,
                    ..
                } => "headliners",
                _ => return None,
            })
        });
        let is_guarded = night
            .party()
            .residents()
            .iter()
            .any(|it| it.guards.is_some());
        let lasting = [
            (!witch.gifts.lenders.is_empty(), "steps with a lent gift"),
            (is_guarded, "steps with guards"),
        ];
        for what in happened.chain(lasting.iter().filter(|it| it.0).map(|it| it.1)) {
            *counts.entry(what).or_default() += 1;
        }
        night.party().dawn_at().is_some()
    });
    for (what, least) in [
        ("duets played", 100),
        ("hearts opened", 100),
        ("enraged won", 100),
        ("drops", 15),
        ("drops timed", 8),
        ("residents", 15),
        ("gates", 3),
        ("waves called", 8),
        ("dreams", 2),
        ("headliners", SETS),
        ("steps with a lent gift", 6000),
        ("steps with guards", 1200),
    ] {
        assert!(
            counts.get(what) >= Some(&least),
            "too few {what}: {counts:?}"
        );
    }
    assert!(has(&night, |what| matches!(
        what,
        Happening::HeadlinerWon { .. }
    )));
    assert_eq!(
        (night.party().wave(), night.slots()),
        (31, 4 + night.headliners_won())
    );

    // Nothing spoils the lap, and her whole stack joins it.
    let mut night = night;
    for _ in 0..420 {
        let homeward = -night.witch(WitchId::FIRST).body.place / 10.0;
        night.step(&[Controls::default().flying(homeward.clamp_length_max(1.0))]);
    }
    let witch = night.witch(WitchId::FIRST);
    assert!(!witch.is_touchable());
    for follower in night.stack_of(witch) {
        assert!(follower.body.place.length() < 30.0, "{follower:?}");
    }
}

/// Dawn rates need a hundred seeds. How near each habit's nights come to it needs far fewer.
#[test]
fn a_bot_with_none_of_the_habits_falls_far_short_of_one_with_all() {
    let habits = ["chooses_gifts", "picks_counters", "calls_drops", "posts"];
    let without = habits.map(|habit| format!("bots.skilled.habits.{habit}=false"));
    let headliners_won = |settings: &[&str]| -> usize {
        let trials = (1..=4).map(|seed| {
            Trial::until_dawn(
                Night::new(Seed(seed), config(settings)),
                BotKind::Skilled,
                3600.0,
            )
        });
        trials
            .map(|trial| trial.tally.headliners.iter().flatten().count())
            .sum()
    };
    let (all, none) = (
        headliners_won(&[]),
        headliners_won(&without.each_ref().map(String::as_str)),
    );
    assert!(all >= 16 && none <= all - 6, "{all} against {none}");
}

#[test]
fn each_habit_that_is_off_takes_away_its_own_deed() {
    type Deed = fn(Happening) -> bool;
    let deeds: [(&str, Deed); 3] = [
        ("calls_drops", |what| {
            matches!(what, Happening::DropCalled { .. })
        }),
        ("times_drops", |what| {
            matches!(what, Happening::DropTimed { .. })
        }),
        ("posts", |what| {
            matches!(
                what,
                Happening::Posted {
                    resident_of: Some(_),
                    ..
                }
            )
        }),
    ];
    for (habit, deed) in deeds {
        let done = |is_on: bool| {
            let mut is_done = false;
            play(
                2,
                &[STURDY_HOME, &format!("bots.skilled.habits.{habit}={is_on}")],
                |night| {
                    is_done |= has(night, deed);
                    is_done || night.party().wave() == 10
                },
            );
            is_done
        };
        assert_eq!([true, false].map(done), [true, false], "{habit}");
    }
}

#[test]
fn a_called_wave_lands_on_the_next_bar_line_and_the_time_saved_goes_to_the_next() {
    let mut due = 0.0;
    let called = play(1, &[], |night| {
        let is_called = has(night, |what| matches!(what, Happening::WaveCalled { .. }));
        due = night
            .party()
            .next_wave_beat()
            .filter(|_| !is_called)
            .unwrap_or(due);
        is_called && due - night.clock().beat() > 24.0
    });
    let (wave, lands) = (
        called.party().wave(),
        called.party().next_wave_beat().unwrap(),
    );
    assert!(lands % 4.0 == 0.0 && lands - called.clock().beat() <= 4.0);
    let landed = play(1, &[], |night| night.party().wave() > wave);
    assert!(landed.party().next_wave_beat().unwrap() >= due + 64.0);
}

#[test]
fn a_gate_lands_her_and_her_stack_by_its_stone_on_a_bar_line() {
    let mut gate = None;
    let night = play(1, &[STURDY_HOME], |night| {
        for event in night.events() {
            if let Happening::Gated { to, .. } = event.what {
                assert!(to == AreaId::HOME || night.party().residents_of(to).next().is_some());
                gate = Some(night.island().area(to).stone);
            }
        }
        gate.is_some() && night.witch(WitchId::FIRST).passage.is_none()
    });
    let witch = night.witch(WitchId::FIRST);
    assert!(night.clock().beat() % 4.0 < 0.05 && witch.body.place.distance(gate.unwrap()) < 20.0);
    assert!(
        night
            .stack_of(witch)
            .all(|it| it.body.place.distance(witch.body.place) < 12.0)
    );
}

#[test]
fn gatecrashers_are_those_that_the_stone_showed_and_share_the_headliners_weakness() {
    let mut shown = None;
    play(3, &[STURDY_HOME], |night| {
        let config = night.config();
        if let Some((coming, headliner)) =
            shown.filter(|_| has(night, |what| matches!(what, Happening::WaveLanded { .. })))
        {
            let coming: coven_rules::Gatecrashers = coming;
            let of_those_shown = night.events().iter().filter(|event| matches!(event.what, Happening::Enraged { animal } if coming.species.contains(&animal.species)));
            assert!(of_those_shown.count() >= coming.count);
            assert_eq!(
                coming.species.map(|it| config.weakness(it)),
                [config.weakness(headliner); 2]
            );
        }
        let coming = night.coming_wave().map(|coming| coming.gatecrashers);
        shown = coming.zip(night.headliner().map(|legend| legend.species));
        night.party().wave() == 14
    });
}

#[test]
fn a_drop_relights_rubble_at_a_third_of_its_health() {
    let relit = |night: &Night| {
        night.events().iter().find_map(|event| match event.what {
            Happening::Relit { soundsystem, .. } => Some(soundsystem),
            _ => None,
        })
    };
    let night = play(1, &[STURDY_HOME, "party.soundsystem.health=20"], |night| {
        relit(night).is_some()
    });
    let system = night.party().soundsystem(relit(&night).unwrap());
    assert!(
        system.is_playing() && (0.3..0.4).contains(&system.health),
        "{system:?}"
    );
}

#[test]
fn a_native_that_is_won_while_enraged_stays_and_offers_its_rune() {
    let settings = [
        STURDY_HOME,
        "party.waves.gap=[8,12]",
        "party.siege.gatecrashers.per_wave=0",
    ];
    play(1, &settings, |night| {
        night.events().iter().any(|event| {
            let Happening::WonOver {
                animal,
                was_enraged: true,
                ..
            } = event.what
            else {
                return false;
            };
            animal.side == Side::Happy && night.creature(animal.id).unwrap().rune().is_some()
        })
    });
}
