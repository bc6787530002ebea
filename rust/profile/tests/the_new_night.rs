//! What a profile earns from gifts, drops and headliners, and what it keeps from before them.

use std::sync::LazyLock;

use coven_art::ArtConfig;
use coven_core::config::Overrides;
use coven_core::{Day, Seed};
use coven_profile::{Measure, NightTracker, Profile, ProfileConfig};
use coven_rules::{BotKind, Config, Happening, WitchId};
use coven_session::Session;
use coven_storage::{Stored, envelope};
use serde_json::{Value, json};

static CONFIG: LazyLock<ProfileConfig> = LazyLock::new(|| {
    let art = ArtConfig::load(&Overrides::default()).unwrap();
    ProfileConfig::load(&Overrides::default(), &art.wardrobe).unwrap()
});

fn from_version_2(mut body: Value) -> Profile {
    Profile::UPGRADES[1](body.as_object_mut().unwrap());
    serde_json::from_value(body).unwrap()
}

#[test]
fn a_night_of_five_headliners_counts_each_deed_once() {
    let settings = [
        "party.waves.dawn=5",
        "party.speaker.health=1000000000",
        "headliners.letters=[8,8,8,8,30]",
        "witch.health.hits=12",
        "drop.cost=4",
    ];
    let overrides = Overrides::gather(None, &settings.map(String::from), Config::FILES).unwrap();
    let mut session = Session::new(Seed(7), Config::load(&overrides).unwrap().into());
    session.hand_to(Some(BotKind::Skilled));
    let (mut profile, mut happened) = (Profile::default(), Vec::new());
    let mut tracker = NightTracker::begin(&profile, session.night(), Day(1));
    while session.night().party().dawn_at().is_none() {
        assert!(!coven_session::is_overdue(session.night()));
        session.step();
        let events = session.settled().iter().map(|it| (it.step, it.event));
        happened.extend(events.clone().map(|(_, it)| it.what));
        tracker.follow(
            &mut profile,
            session.night(),
            &[WitchId::FIRST],
            events,
            &CONFIG,
        );
    }
    tracker.take_stock(&mut profile, session.night(), &[WitchId::FIRST], &CONFIG);

    let count = |is_it: fn(&&Happening) -> bool| happened.iter().filter(is_it).count();
    let summary = session.night().summary();
    for (measure, expected) in [
        (Measure::MostGifts, summary.gifts),
        (Measure::Headliners, summary.headliners),
        (Measure::MostHeadliners, summary.headliners),
        (
            Measure::Drops,
            count(|it| matches!(it, Happening::Dropped { .. })),
        ),
        (
            Measure::DropsTimed,
            count(|it| matches!(it, Happening::DropTimed { .. })),
        ),
        (
            Measure::HeartsOpened,
            count(|it| matches!(it, Happening::Opened { by: Some(_), .. })),
        ),
        (
            Measure::EnragedWon,
            count(|it| {
                matches!(
                    it,
                    Happening::WonOver {
                        was_enraged: true,
                        ..
                    }
                )
            }),
        ),
    ] {
        assert!(expected > 0, "the night has nothing of {measure:?}");
        assert_eq!(profile.measure(measure) as usize, expected, "{measure:?}");
    }
    assert!(profile.measure(Measure::MostGates) > 0);
    assert!(
        tracker
            .take_milestones()
            .contains(&"top_of_the_bill".to_owned())
    );
    assert!(profile.lock_on("spell/bomb", &CONFIG).is_none());
}

#[test]
fn a_duet_is_met_once_and_a_gate_a_call_and_a_relighting_count_each_time() {
    let session = Session::new(Seed(7), Config::load(&Overrides::default()).unwrap().into());
    let (night, witch, mut profile) = (session.night(), WitchId::FIRST, Profile::default());
    let (duet, id) = night.config().all_duets().next().unwrap();
    let deeds = [
        Happening::DuetFormed { witch, duet },
        Happening::Gated {
            witch,
            to: coven_rules::AreaId::HOME,
        },
        Happening::WaveCalled { by: witch },
        Happening::Relit {
            soundsystem: night.party().speakers()[0].id,
            by: witch,
        },
    ];
    let place = Default::default();
    let twice = deeds
        .iter()
        .chain(&deeds)
        .map(|&what| (1, coven_rules::Event { place, what }));
    NightTracker::begin(&profile, night, Day(1)).follow(
        &mut profile,
        night,
        &[witch],
        twice,
        &CONFIG,
    );
    let measures = [
        Measure::DuetsMet,
        Measure::GatesTaken,
        Measure::WavesCalled,
        Measure::Relit,
    ];
    assert_eq!(measures.map(|it| profile.measure(it)), [1, 2, 2, 2]);
    assert!(profile.bestiary().duets.contains(id));
    assert!(profile.lock_on("spell/evolve", &CONFIG).is_none());
}

#[test]
fn each_milestone_of_the_first_release_stays_reached_and_keeps_what_it_unlocked() {
    let release = include_str!("../../../tests/fixtures/mods/9677b1c/profile.json");
    let release: Value = serde_json::from_str(release).unwrap();
    for milestone in release["milestones"].as_array().unwrap() {
        let profile = from_version_2(json!({ "milestones": [milestone["id"]] }));
        let mut reached = profile.goals(&CONFIG).filter(|goal| goal.is_reached);
        assert_eq!(json!(reached.next().unwrap().milestone.id), milestone["id"]);
        for item in milestone["unlocks"].as_array().unwrap() {
            let item = item.as_str().unwrap();
            assert!(profile.lock_on(item, &CONFIG).is_none(), "{item}");
            assert!(
                from_version_2(json!({})).lock_on(item, &CONFIG).is_some(),
                "{item}"
            );
        }
    }
}

#[test]
fn a_new_milestone_does_not_offer_what_she_already_has() {
    let offers = |profile: Profile| {
        let mut goals = profile.goals(&CONFIG);
        goals.any(|goal| {
            profile
                .rewards_of(goal.milestone)
                .any(|it| it == "spell/totem")
        })
    };
    assert!(offers(Profile::default()));
    assert!(!offers(from_version_2(
        json!({"milestones": ["well_liked"]})
    )));
}

#[test]
fn earlier_records_stay_apart_and_totals_carry_on() {
    let upgraded =
        from_version_2(json!({"records": {"best_wave": 31, "hottest_dawn": 3, "dawns": 4}}));
    let profile: Profile = envelope::open(&envelope::seal(&upgraded).unwrap()[..]).unwrap();
    let both = |measure| (profile.measure(measure), profile.earlier_record(measure));
    assert_eq!(
        [Measure::BestWave, Measure::HottestDawn, Measure::Dawns].map(both),
        [(0, Some(31)), (0, Some(3)), (4, None)]
    );
}

#[test]
fn she_is_taught_what_is_new_and_nothing_that_she_knew() {
    let finished = from_version_2(json!({"is_tutorial_done": true}));
    assert!(!finished.is_tutorial_done);
    assert_eq!(
        finished.lessons_learnt,
        ["fly", "rise", "throw", "blink", "feed"]
    );
    let half_way = from_version_2(json!({"lessons_learnt": ["fly", "leash", "defend"]}));
    assert_eq!(half_way.lessons_learnt, ["fly"]);
}
