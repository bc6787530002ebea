//! A profile follows real nights, earns from them, and outlasts changes of content.

use std::sync::{Arc, LazyLock};

use coven_art::{ArtConfig, Wardrobe};
use coven_core::config::Overrides;
use coven_core::{Day, Seed};
use coven_profile::{Choices, Daily, Lock, Measure, Profile, ProfileConfig, Watch};
use coven_rules::{BotKind, Config, Difficulty, Happening, Playthrough, Setup, Spell};
use coven_storage::envelope;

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

/// Has a bot play to that wave. Returns the watch, and how many animals were won over.
fn play(profile: &mut Profile, seed: Seed, setup: Setup, today: Day, wave: u32) -> (Watch, u32) {
    let mut playthrough = Playthrough::with_setup(seed, RULES.clone(), setup).unwrap();
    playthrough.hand_to(Some(BotKind::Skilled));
    let (mut watch, mut won) = (Watch::begin(profile, playthrough.night(), today), 0);
    while playthrough.night().party().wave() < wave {
        playthrough.step();
        let events = playthrough.events();
        won += events
            .iter()
            .filter(|event| matches!(event.what, Happening::WonOver(_)))
            .count();
        watch.follow(profile, playthrough.night(), events, &CONFIG);
    }
    watch.take_stock(profile, playthrough.night(), &CONFIG);
    (watch, won as u32)
}

#[test]
fn a_night_fills_the_bestiary_sets_records_and_unlocks() {
    let mut profile = Profile::default();
    assert!(matches!(
        profile.lock_on("hat/party", &CONFIG),
        Some(Lock::Milestone(_))
    ));
    let (mut watch, won) = play(&mut profile, Seed(7), Setup::default(), TODAY, 2);
    assert_eq!(profile.measure(Measure::Nights), 1);
    assert_eq!(profile.measure(Measure::BestWave), 2);
    assert_eq!(profile.measure(Measure::WonOver), won);
    assert_eq!(profile.bestiary().species.values().sum::<u32>(), won);
    assert!((1..10).contains(&profile.measure(Measure::AreasMet)));
    assert!(watch.is_best(&profile) && watch.day().is_none());
    assert!(watch.take_milestones().contains(&"first_friend".to_owned()));
    assert!(watch.take_milestones().is_empty());
    assert!(profile.lock_on("hat/party", &CONFIG).is_none());
}

#[test]
fn a_gentle_night_earns_but_sets_no_record() {
    let mut profile = Profile::default();
    let gentle = Setup {
        difficulty: Difficulty::Gentle,
        ..Setup::default()
    };
    let (watch, _) = play(&mut profile, Daily::seed(TODAY), gentle, TODAY, 1);
    assert_eq!(profile.measure(Measure::BestWave), 0);
    assert!(profile.measure(Measure::SpeciesMet) > 0);
    assert_eq!(
        watch.day(),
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
    assert_eq!(profile.measure(Measure::LongestNight), 731);
    assert_eq!(profile.outfit.wears["hair"], "buns");
    assert_eq!(profile.choices.spell, Spell::Totem);
    assert!(profile.is_tutorial_done && profile.lock_on("hat/crown", &CONFIG).is_none());
    assert_eq!(
        envelope::open(&envelope::seal(&profile).unwrap()[..]),
        Ok(profile)
    );
}

#[test]
fn content_that_is_gone_is_dropped_and_named() {
    let (mut profile, mut wardrobe) = (stored(), WARDROBE.clone());
    wardrobe
        .slots
        .get_mut("hat")
        .unwrap()
        .retain(|hat| hat != "crown" && hat != "party");
    wardrobe.extras.clear();
    let no_milestones = modded("profile.milestones=[]").unwrap();
    let dropped = Vec::from_iter(profile.fit(&no_milestones, &RULES, &wardrobe));
    assert_eq!(
        dropped,
        [
            "first_friend",
            "hat/crown",
            "hat/party",
            "scarf",
            "warmed_up",
            "well_liked"
        ]
    );
    assert_eq!(profile.outfit.wears["hat"], "classic");
    assert_eq!(profile.outfit.wears["hair"], "buns");
}

#[test]
fn the_nearest_goal_has_the_largest_share_done() {
    let nearest = |profile: &Profile| {
        let goal = profile.nearest_goal(&CONFIG).unwrap();
        (goal.milestone.id.as_str(), goal.count)
    };
    assert_eq!(nearest(&Profile::default()), ("first_friend", 0));
    assert_eq!(nearest(&stored()), ("conga", 5));
}

#[test]
fn only_what_is_unlocked_is_remembered_and_a_prize_is_won_once() {
    let mut profile = Profile::default();
    let bomb = Choices {
        spell: Spell::Bomb,
        ..Choices::default()
    };
    profile.choose(bomb, &CONFIG);
    assert_eq!(profile.choices, Choices::default());
    assert!(profile.award("spell/bomb", &CONFIG));
    assert!(!profile.award("spell/bomb", &CONFIG) && !profile.award("hat/fez", &CONFIG));
    profile.choose(bomb, &CONFIG);
    assert_eq!(profile.choices, bomb);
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
