//! What is chosen before a night: its text forms, its effects, and content from a config folder.

use std::path::Path;
use std::sync::Arc;

use coven_core::Seed;
use coven_core::config::Overrides;
use coven_rules::{
    Arena, BotKind, Config, Controls, Difficulty, Happening, Heat, Level, Night, Season, Setup,
    Spell, Weather, WitchSetup,
};
use coven_session::{Recording, Session};
use coven_storage::envelope;

use crate::stage::{arena, config, overrides};

#[test]
fn an_arena_reads_its_defaults_and_writes_them_out() {
    let arena: Arena = " wolf*4@2, beetle*3 ,owl@legend,hare@baby:happy"
        .parse()
        .unwrap();
    let in_full = "wolf*4@2:posted,beetle*3@1:wild,owl*1@3:enraged,hare*1@0:happy";
    assert_eq!(arena.to_string(), in_full);
    assert_eq!(in_full.parse(), Ok(arena));
}

#[test]
fn bad_text_is_refused_with_what_was_expected() {
    let refusals = [
        ("".parse::<Arena>().err(), "expected SPECIES"),
        ("wolf,".parse::<Arena>().err(), "expected SPECIES"),
        ("wolf*0".parse::<Arena>().err(), "a count from 1 to 400"),
        (
            "wolf*99999999999999999999".parse::<Arena>().err(),
            "a count from 1 to 400",
        ),
        ("wolf*300,fox*101".parse::<Arena>().err(), "at most 400"),
        ("wolf@4".parse::<Arena>().err(), "a level from 0 to 3"),
        ("wolf:hapy".parse::<Arena>().err(), "did you mean \"happy\""),
        ("6".parse::<Heat>().err(), "a heat from 0 to 5"),
        ("-1".parse::<Heat>().err(), "a heat from 0 to 5"),
        (
            "hard".parse::<Difficulty>().err(),
            "gentle, standard, fierce",
        ),
        ("bom".parse::<Spell>().err(), "did you mean \"bomb\""),
        ("fall".parse::<Season>().err(), "there is no season"),
        ("hail".parse::<Weather>().err(), "there is no weather"),
        (
            arena("wolff")
                .check(&config(&[]))
                .err()
                .map(|error| error.to_string()),
            "did you mean \"wolf\"",
        ),
    ];
    for (refusal, expected) in refusals {
        assert!(
            refusal.as_ref().is_some_and(|text| text.contains(expected)),
            "{refusal:?} lacks {expected}"
        );
    }
}

#[test]
fn a_recording_carries_its_set_up() {
    let setup = Setup {
        witches: vec![WitchSetup {
            spell: Spell::Bomb,
            ..Default::default()
        }],
        difficulty: Difficulty::Fierce,
        heat: "2".parse().unwrap(),
        ..arena("wolf*2,boar*2")
    };
    let mut session = Session::with_setup(Seed(5), config(&[]), setup.clone()).unwrap();
    session.hand_to(Some(BotKind::Skilled));
    (0..700).for_each(|_| session.step());
    let recording: Recording =
        envelope::open(&envelope::seal(&session.recording()).unwrap()[..]).unwrap();
    let replayed = recording.replay(&overrides(&[])).unwrap();
    assert_eq!(
        (replayed.setup(), replayed.summary()),
        (&setup, session.night().summary())
    );
}

#[test]
fn season_and_weather_change_nothing_but_the_sky() {
    let [by_seed, chosen] = [None, Some(Season::Winter)].map(|season| {
        let setup = Setup {
            season,
            weather: season.map(|_| Weather::Snow),
            ..Setup::default()
        };
        let mut session = Session::with_setup(Seed(2), config(&[]), setup).unwrap();
        session.hand_to(Some(BotKind::Skilled));
        (0..1800).for_each(|_| session.step());
        session.night().clone()
    });
    assert_eq!(by_seed.part_fingerprints(), chosen.part_fingerprints());
    assert_eq!(
        (chosen.sky().season, chosen.sky().weather),
        (Season::Winter, Weather::Snow)
    );
}

#[test]
fn each_harder_preset_starts_with_more_against_her() {
    let hostile_value = |&difficulty: &Difficulty| {
        let night = Night::with_setup(
            Seed(1),
            config(&[]),
            Setup {
                difficulty,
                ..Setup::default()
            },
        )
        .unwrap();
        let mortals = night
            .creatures()
            .iter()
            .filter(|one| one.level != Level::Legend);
        mortals
            .map(|one| night.config().fighting_value(one.species, one.level))
            .sum()
    };
    let values: Vec<f32> = Difficulty::ALL.iter().map(hostile_value).collect();
    assert!(
        values.windows(2).all(|pair| pair[1] > 1.05 * pair[0]),
        "{values:?}"
    );
}

#[test]
fn a_config_folder_alone_adds_a_species_and_an_area() {
    let folder =
        Overrides::gather(Some(Path::new("tests/fixtures/newts")), &[], Config::FILES).unwrap();
    let config = Arc::new(Config::load(&folder).unwrap());
    assert_eq!(
        (
            config.all_species().count(),
            config.all_area_kinds().count()
        ),
        (31, 31)
    );
    let (newt, _) = config.all_species().find(|&(_, id)| id == "newt").unwrap();

    let night = Night::new(Seed(1), config.clone());
    let native = night
        .creatures()
        .iter()
        .find(|creature| creature.species == newt)
        .unwrap();
    assert_eq!(
        config
            .area_kind(night.island().area(native.home).kind.unwrap())
            .name,
        "Tarn"
    );

    let mut night = Night::with_setup(Seed(1), config, arena("newt")).unwrap();
    let pounces = (0..600).any(|_| {
        night.step(&[Controls::default()]);
        night
            .events()
            .iter()
            .any(|event| matches!(event.what, Happening::Performed { .. }))
    });
    assert!(pounces);
}

#[test]
fn a_name_that_the_config_lacks_is_reported_where_it_is_written() {
    for (setting, expected) in [
        (
            "species.wolf.style=prowel",
            "species.json: wolf.style: there is no style \"prowel\"; did you mean \"prowl\"?",
        ),
        (
            "species.toad.signature=leep",
            "species.json: toad.signature: there is no signature \"leep\"; did you mean \"leap\"?",
        ),
        (
            "buffs.fan.adds={\"fann\":1}",
            "buffs.json: fan.adds: there is no talent \"fann\"; did you mean \"fan\"?",
        ),
    ] {
        assert_eq!(
            Config::load(&overrides(&[setting]))
                .unwrap_err()
                .to_string(),
            expected
        );
    }
}
