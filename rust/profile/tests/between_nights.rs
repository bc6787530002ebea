//! A profile follows real nights, earns from them, and outlasts changes of content.

use std::sync::{Arc, LazyLock};

use coven_art::{ArtConfig, Wardrobe};
use coven_core::config::Overrides;
use coven_core::{Day, Seed};
use coven_profile::{Choices, Daily, Lock, Measure, NightTracker, Profile, ProfileConfig};
use coven_rules::{
    BotKind, Button, Config, Controls, Difficulty, Happening, Night, Setup, Spell, WitchId,
};
use coven_session::{Notable, Session};
use coven_storage::envelope;
use serde_json::{Value, json};

const TODAY: Day = Day(20812);
const FIRST_VERSION: &[u8] = include_bytes!("../../../tests/fixtures/stored/profile-1.coven");

static RULES: LazyLock<Arc<Config>> =
    LazyLock::new(|| Config::load(&Overrides::default()).unwrap().into());
static WARDROBE: LazyLock<Wardrobe> =
    LazyLock::new(|| ArtConfig::load(&Overrides::default()).unwrap().wardrobe);
static CONFIG: LazyLock<ProfileConfig> =
    LazyLock::new(|| ProfileConfig::load(&Overrides::default(), &WARDROBE).unwrap());

fn stored() -> Profile {
    envelope::open(FIRST_VERSION).unwrap()
}

/// Has a bot play to that wave. Returns the tracker, and how many animals were won over.
fn play(
    profile: &mut Profile,
    seed: Seed,
    setup: Setup,
    today: Day,
    wave: u32,
) -> (NightTracker, u32) {
    let mut session = Session::with_setup(seed, RULES.clone(), setup).unwrap();
    session.hand_to(Some(BotKind::Skilled));
    let (mut tracker, mut won) = (NightTracker::begin(profile, session.night(), today), 0);
    while session.night().party().wave() < wave {
        session.step();
        let events = session.night().events();
        won += events
            .iter()
            .filter(|event| matches!(event.what, Happening::WonOver { .. }))
            .count();
        tracker.follow(
            profile,
            session.night(),
            &[WitchId::FIRST],
            session.settled().iter().map(|it| (it.step, it.event)),
            &CONFIG,
        );
    }
    tracker.take_stock(profile, session.night(), &[WitchId::FIRST], &CONFIG);
    (tracker, won as u32)
}

#[test]
fn a_night_fills_the_bestiary_sets_records_and_unlocks() {
    let mut profile = Profile::default();
    assert!(matches!(
        profile.lock_on("hat/party", &CONFIG),
        Some(Lock::Milestone(_))
    ));
    let (mut tracker, won) = play(&mut profile, Seed(7), Setup::default(), TODAY, 2);
    assert_eq!(profile.measure(Measure::Nights), 1);
    assert_eq!(profile.measure(Measure::BestWave), 2);
    assert_eq!(profile.measure(Measure::WonOver), won);
    assert_eq!(profile.bestiary().species.values().sum::<u32>(), won);
    assert!((1..10).contains(&profile.measure(Measure::AreasMet)));
    assert!(tracker.is_best(&profile) && tracker.day().is_none());
    assert!(
        tracker
            .take_milestones()
            .contains(&"first_friend".to_owned())
    );
    assert!(tracker.take_milestones().is_empty());
    assert!(profile.lock_on("hat/party", &CONFIG).is_none());
}

#[test]
fn a_gentle_night_earns_but_sets_no_record() {
    let mut profile = Profile::default();
    let gentle = Setup {
        difficulty: Difficulty::Gentle,
        ..Setup::default()
    };
    let (tracker, _) = play(&mut profile, Daily::seed(TODAY), gentle, TODAY, 1);
    assert_eq!(profile.measure(Measure::BestWave), 0);
    assert!(profile.measure(Measure::SpeciesMet) > 0);
    assert_eq!(
        tracker.day(),
        None,
        "the daily night is the same for everyone"
    );
}

#[test]
fn the_daily_night_keeps_a_streak_and_the_days_best() {
    let (mut profile, tomorrow) = (stored(), Day(TODAY.0 + 1));
    play(
        &mut profile,
        Daily::seed(TODAY),
        Setup::default(),
        tomorrow,
        1,
    );
    assert_eq!(profile.daily().wave_on(TODAY), Some(9));
    assert_eq!(profile.daily().streak().length(tomorrow), 2);
    play(
        &mut profile,
        Daily::seed(tomorrow),
        Setup::default(),
        tomorrow,
        1,
    );
    assert_eq!(profile.daily().wave_on(tomorrow), Some(1));
    assert_eq!(profile.daily().streak().length(tomorrow), 3);
    assert!(profile.lock_on("hat/traffic_cone", &CONFIG).is_none());
}

#[test]
fn the_first_version_still_opens_and_survives_storing() {
    let mut profile = stored();
    assert!(profile.fit(&CONFIG, &RULES, &WARDROBE).is_empty());
    assert_eq!(profile.earlier_record(Measure::LongestNight), Some(731));
    assert_eq!(profile.outfit.wears["hair"], "buns");
    assert_eq!(profile.choices().spell, Spell::Totem);
    assert!(profile.lock_on("hat/crown", &CONFIG).is_none());
    assert_eq!(
        envelope::open(&envelope::seal(&profile).unwrap()[..]),
        Ok(profile)
    );
}

/// The stored profile, with something of every kind that the game lacks.
fn from_a_mod() -> Value {
    let mut body = json!(stored());
    let strange = [
        ("/bestiary/species", "newt", json!(3)),
        ("/records", "longest_conga", json!(9)),
        ("/choices", "spell", json!("frost")),
        ("/outfit/wears", "hat", json!("fez")),
        ("/outfit/wears", "shoes", json!("clogs")),
        ("/outfit/sliders", "nose", json!(0.5)),
        ("/outfit/colours", "socks", json!([0.5, 0.5, 0.5])),
    ];
    for (table, id, value) in strange {
        body.pointer_mut(table).unwrap()[id] = value;
    }
    for (list, id) in [
        ("/bestiary/legends", "zebra"),
        ("/bestiary/areas", "zoo"),
        ("/bestiary/duets", "zydeco"),
        ("/milestones", "zealot"),
        ("/prizes", "hat/zucchetto"),
        ("/outfit/extras", "zither"),
    ] {
        let list = body.pointer_mut(list).unwrap().as_array_mut();
        list.unwrap().push(id.into());
    }
    body
}

#[test]
fn content_that_is_gone_is_hidden_and_not_counted() {
    let mut profile: Profile = serde_json::from_value(from_a_mod()).unwrap();
    let hidden = Vec::from_iter(profile.fit(&CONFIG, &RULES, &WARDROBE)).join(" ");
    let expected = "hat/fez hat/zucchetto longest_conga newt nose shoes/clogs socks spell/frost \
        zealot zebra zither zoo zydeco";
    assert_eq!(hidden, expected);
    for measure in [
        Measure::SpeciesMet,
        Measure::LegendsMet,
        Measure::AreasMet,
        Measure::DuetsMet,
    ] {
        assert_eq!(profile.measure(measure), stored().measure(measure));
    }
    let mut shown = stored().worn(&WARDROBE);
    shown.wears.insert("hat".into(), "classic".into());
    assert_eq!(profile.worn(&WARDROBE), shown);
    assert_eq!(profile.choices().spell, Spell::default());
}

#[test]
fn what_is_hidden_outlasts_other_changes() {
    let mut profile: Profile = serde_json::from_value(from_a_mod()).unwrap();
    let hidden = profile.fit(&CONFIG, &RULES, &WARDROBE);
    let mut outfit = profile.worn(&WARDROBE);
    outfit
        .sliders
        .insert("hat_tilt".into(), WARDROBE.sliders["hat_tilt"].max);
    outfit.wears.insert("hair".into(), "bob".into());
    outfit.extras.clear();
    profile.dress(&outfit, &WARDROBE);
    assert_eq!(profile.worn(&WARDROBE), outfit);
    let fierce = Choices {
        difficulty: Difficulty::Fierce,
        ..profile.choices()
    };
    profile.choose(fierce, &CONFIG);
    play(&mut profile, Seed(7), Setup::default(), TODAY, 1);

    let mut again: Profile = envelope::open(&envelope::seal(&profile).unwrap()[..]).unwrap();
    assert_eq!(again.fit(&CONFIG, &RULES, &WARDROBE), hidden);
    assert_eq!(again.bestiary().species["newt"], 3);
    let mut with_the_mod = WARDROBE.clone();
    with_the_mod
        .slots
        .get_mut("hat")
        .unwrap()
        .push("fez".into());
    assert_eq!(again.worn(&with_the_mod).wears["hat"], "fez");
}

#[test]
fn a_slider_that_a_mod_has_narrowed_comes_back_as_it_was() {
    let (mut profile, mut narrow) = (Profile::default(), WARDROBE.clone());
    let mut outfit = WARDROBE.usual.clone();
    outfit
        .sliders
        .insert("hat_tilt".into(), WARDROBE.sliders["hat_tilt"].max);
    profile.dress(&outfit, &WARDROBE);
    narrow.sliders.get_mut("hat_tilt").unwrap().max = WARDROBE.usual.sliders["hat_tilt"];
    let mut modded = profile.worn(&narrow);
    modded.wears.insert("hair".into(), "bob".into());
    profile.dress(&modded, &narrow);
    assert_eq!(profile.worn(&WARDROBE).sliders, outfit.sliders);
}

/// Follows a player who gives the controls that `hands` does, until it gives none.
fn follow(profile: &mut Profile, hands: impl Fn(&Night) -> Option<Controls>) -> Session {
    let mut session = Session::new(Seed(7), RULES.clone());
    let mut tracker = NightTracker::begin(profile, session.night(), TODAY);
    while let Some(controls) = hands(session.night()) {
        session.hold(WitchId::FIRST, controls);
        session.step();
        tracker.follow(
            profile,
            session.night(),
            &[WitchId::FIRST],
            session.settled().iter().map(|it| (it.step, it.event)),
            &CONFIG,
        );
    }
    tracker.take_stock(profile, session.night(), &[WitchId::FIRST], &CONFIG);
    session
}

#[test]
fn a_night_spent_hovering_earns_nothing_that_she_did_not_do() {
    let mut profile = Profile::default();
    let played = follow(&mut profile, |night| match night.clock().steps() {
        0 | 120 => Some(Controls::default().pressing(Button::Rise)),
        _ => (night.party().wave() < 3).then(Controls::default),
    });
    let chronicle = played.chronicle();
    assert!(
        chronicle.chart().iter().any(|it| it.happy > 0),
        "a wave must cheer some"
    );
    assert_eq!(chronicle.latest(Notable::FirstFriend), None);
    let deeds = [
        Measure::WonOver,
        Measure::SpeciesMet,
        Measure::Evolved,
        Measure::AreasCleared,
        Measure::Quests,
        Measure::MostGifts,
        Measure::MostGates,
        Measure::HeartsOpened,
    ];
    assert_eq!(deeds.map(|deed| profile.measure(deed)), [0; 8]);
    assert!(profile.goals(&CONFIG).all(|goal| !goal.is_reached));
}

#[test]
fn waiting_at_the_decks_is_no_part_of_the_party() {
    const WAIT: u64 = 12 * 3600;
    // Before the first speaker plays, after that, and after the first wave.
    for seconds in [1, 3, 150] {
        let mut profile = Profile::default();
        let played = follow(&mut profile, |night| match night.clock().steps() {
            WAIT => Some(Controls::default().pressing(Button::Rise)),
            step => (step < WAIT + seconds * 60 + 30).then(Controls::default),
        });
        assert_eq!(u64::from(profile.measure(Measure::LongestNight)), seconds);
        assert_eq!(played.recording().party_steps(), seconds * 60 + 30);
        let lasted = played.night().party_seconds();
        assert!((lasted - seconds as f64 - 0.5).abs() < 0.1, "{lasted}");
    }
}

#[test]
fn a_goal_of_heat_counts_heats() {
    let figures = |hottest: u32, id: &str| {
        let body = json!({"records": {"hottest_dawn": hottest}});
        let profile: Profile = serde_json::from_value(body).unwrap();
        let goal = profile.goals(&CONFIG).find(|goal| goal.milestone.id == id);
        goal.map(|goal| (goal.count, goal.target)).unwrap()
    };
    assert_eq!(
        [0, 1, 2].map(|it| figures(it, "heat_1")),
        [(0, 1), (0, 1), (1, 1)]
    );
    assert_eq!(figures(3, "heat_5"), (2, 5));
}

#[test]
fn a_daily_played_with_the_clock_ahead_does_not_hide_todays() {
    let (mut profile, next_year) = (Profile::default(), Day(TODAY.0 + 365));
    let mut daily = |day, today| {
        play(&mut profile, Daily::seed(day), Setup::default(), today, 1);
        profile.daily().wave_on(TODAY)
    };
    assert_eq!(daily(next_year, next_year), None);
    assert_eq!(daily(TODAY, TODAY), Some(1));
    assert_eq!(
        daily(Day(TODAY.0 - 1), TODAY),
        Some(1),
        "yesterday's gives way"
    );
}

#[test]
fn a_watch_can_be_stored() {
    let mut profile = Profile::default();
    let (tracker, _) = play(&mut profile, Daily::seed(TODAY), Setup::default(), TODAY, 1);
    let again: NightTracker = serde_json::from_value(json!(tracker)).unwrap();
    assert!(again == tracker && again.is_best(&profile) && again.day() == Some(TODAY));
    assert_eq!(
        serde_json::from_value(json!({})).ok(),
        Some(NightTracker::default())
    );
}

#[test]
fn the_nearest_goal_has_the_largest_share_done() {
    let nearest = |profile: &Profile| {
        let goal = profile.nearest_goal(&CONFIG).unwrap();
        (goal.milestone.id.as_str(), goal.count)
    };
    assert_eq!(nearest(&Profile::default()), ("first_friend", 0));
    assert_eq!(nearest(&stored()), ("early_doors", 2));
}

#[test]
fn only_what_is_unlocked_is_remembered_and_a_prize_is_won_once() {
    let mut profile = Profile::default();
    let bomb = Choices {
        spell: Spell::Bomb,
        ..Choices::default()
    };
    profile.choose(bomb, &CONFIG);
    assert_eq!(profile.choices(), Choices::default());
    assert!(profile.award("spell/bomb", &CONFIG));
    assert!(!profile.award("spell/bomb", &CONFIG) && !profile.award("hat/fez", &CONFIG));
    profile.choose(bomb, &CONFIG);
    assert_eq!(profile.choices(), bomb);
}

#[test]
fn mistakes_in_the_config_are_named() {
    let complaint = |setting| modded(setting).unwrap_err();
    assert!(complaint("profile.milestones.0.unlocks.0=hat/crwn").contains("\"hat/crown\""));
    assert!(complaint("profile.milestones.1.id=first_friend").contains("milestones.1.id"));
}

fn modded(setting: &str) -> Result<ProfileConfig, String> {
    let overrides = Overrides::gather(None, &[setting.to_owned()], ProfileConfig::FILES).unwrap();
    ProfileConfig::load(&overrides, &WARDROBE).map_err(|problems| problems.to_string())
}
