use std::collections::BTreeSet;

use coven_core::Seed;
use coven_rules::{
    Bot, BotKind, Flight, LegendState, Night, SaveError, SavedNight, Setup, Side, WitchId,
};

use super::{FESTIVAL, ISLET, as_json, brawl, from_json};
use crate::stage::config;

type Moment = (&'static str, fn(&Night) -> bool);

const MOMENTS: [Moment; 18] = [
    ("at the decks", |night| flight(night) == Flight::AtDecks),
    ("aloft", |night| flight(night) == Flight::Aloft),
    ("knocked out", |night| {
        matches!(flight(night), Flight::KnockedOut(_))
    }),
    ("with a stack", |night| !night.witches()[0].stack.is_empty()),
    ("letters out", |night| !night.letters().is_empty()),
    ("shots out", |night| !night.missiles().is_empty()),
    ("a legend angry", |night| {
        let mut legends = night.legends().iter();
        legends.any(|legend| legend.state == LegendState::Angry)
    }),
    ("a siege", |night| {
        let mut stirring = night.stirring_creatures().iter();
        night.party().wave() > 0 && stirring.any(|one| one.side == Side::Enraged)
    }),
    ("with gifts", |night| {
        !night.witches()[0].gifts.held.is_empty()
    }),
    ("with a duet", |night| {
        !night.witches()[0].gifts.duets.is_empty()
    }),
    ("lent a gift", |night| {
        !night.witches()[0].gifts.lenders.is_empty()
    }),
    ("a heart open", |night| {
        night.stirring_creatures().iter().any(|one| one.is_open())
    }),
    ("a drop called", |night| {
        night.witches()[0].hype.drop.is_some()
    }),
    ("in a gate", |night| night.witches()[0].passage.is_some()),
    ("a headliner won", |night| night.headliners_won() > 0),
    ("the finale", |night| {
        night.party().gig().is_some_and(|gig| gig.is_finale)
    }),
    ("after dawn", |night| night.party().dawn_at().is_some()),
    ("over", |night| night.party().is_over()),
];

fn flight(night: &Night) -> Flight {
    night.witch(WitchId::FIRST).flight
}

fn through_a_file(night: &Night) -> Night {
    let text = serde_json::to_string(&SavedNight::of(night)).unwrap();
    let saved: SavedNight = serde_json::from_str(&text).unwrap();
    let resumed = saved.resume_with(night.config().clone()).unwrap();
    assert_eq!(resumed.dropped, []);
    assert_eq!(resumed.night.part_fingerprints(), night.part_fingerprints());
    resumed.night
}

/// Plays a night beside a twin that is saved and resumed every so often, and at the first of each
/// kind of moment. Gives the moments met.
fn play_with_a_twin(
    mut night: Night,
    kind: BotKind,
    steps: u64,
    every: u64,
) -> BTreeSet<&'static str> {
    let mut bot = Bot::new(kind, WitchId::FIRST);
    let (mut twin, mut met) = (night.clone(), BTreeSet::new());
    for step in 0..steps {
        let now = MOMENTS.iter().filter(|(_, is_now)| is_now(&night));
        let news = now.filter(|(moment, _)| met.insert(*moment)).count();
        if news > 0 || step % every == 0 {
            twin = through_a_file(&twin);
        }
        let controls = [bot.play(&night)];
        night.step(&controls);
        twin.step(&controls);
        assert_eq!(twin.events(), night.events(), "at step {step}");
    }
    assert_eq!(twin.part_fingerprints(), night.part_fingerprints());
    met
}

#[test]
fn a_night_resumed_at_any_moment_plays_on_as_if_it_had_never_stopped() {
    let whole = Night::new(Seed(u64::MAX), config(&[]));
    let doomed = config(&[ISLET, "party.speaker.health=1", "party.waves.gap=[8,10]"]);
    let brawl = brawl(config(&[ISLET, "witch.health.hits=1"]));
    let met = [
        play_with_a_twin(whole, BotKind::Skilled, 24_000, 1999),
        play_with_a_twin(Night::new(Seed(2), doomed), BotKind::Idle, 15_000, 499),
        play_with_a_twin(
            Night::new(Seed(1), config(&FESTIVAL)),
            BotKind::Skilled,
            36_000,
            499,
        ),
        play_with_a_twin(brawl, BotKind::Novice, 2400, 7),
    ];
    let is_missed = |moment: &&str| met.iter().all(|met| !met.contains(moment));
    let missed: Vec<_> = MOMENTS
        .map(|it| it.0)
        .into_iter()
        .filter(is_missed)
        .collect();
    assert_eq!(missed, [""; 0], "moments that no night came to");
}

#[test]
fn it_keeps_its_seed_set_up_config_and_island() {
    let setup: Setup = serde_json::from_str(
        r#"{"difficulty": "fierce", "heat": 2, "witches": [{"spell": "bomb"}], "weather": "rain"}"#,
    )
    .unwrap();
    let seed = Seed((1 << 53) + 1);
    let night = Night::with_setup(seed, config(&[ISLET]), setup.clone()).unwrap();
    let saved = from_json(as_json(&night));

    let own = saved.resume().unwrap().night;
    assert_eq!((own.island().seed(), own.setup()), (seed, &setup));
    assert_eq!(own.config().overrides(), night.config().overrides());
    let other_generator = saved.resume_with(config(&[])).unwrap().night;
    assert_eq!(other_generator.fingerprint(), night.fingerprint());
}

#[test]
fn a_newer_schema_is_refused() {
    let mut json = as_json(&brawl(config(&[ISLET])));
    json["version"] = (SavedNight::VERSION + 1).into();
    let error = from_json(json).resume().unwrap_err();
    assert_eq!(error, SaveError::Newer(SavedNight::VERSION + 1));
}
