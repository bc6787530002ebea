//! `config/look/` is live, and nothing within its ranges can break a picture.

use coven_art::ArtConfig;
use coven_core::Seed;
use coven_core::config::{Overrides, Rule};
use coven_rules::{BotKind, Flight, Night, Season, Setup, Weather};
use coven_session::Session;
use coven_view::island_map::IslandMap;
use coven_view::picture::{LookConfig, Shape};
use glam::{IVec2, Vec2};
use serde_json::Value;

use crate::screen::{FRAME, Screen, session};

fn look_with(setting: &str) -> LookConfig {
    let mut overrides = Overrides::default();
    overrides.set(setting).unwrap();
    LookConfig::load(&overrides).unwrap()
}

/// Puts every number at an end of its range, and every list at an end of its length.
fn push_to_the_limits(
    key: &str,
    value: &mut Value,
    rule: &Rule,
    is_most: &mut impl FnMut() -> bool,
) {
    let rule = rule.fitted(value).unwrap();
    match value {
        Value::Number(_) => {
            let ends = ["minimum", "maximum"].map(|end| rule.keyword(end));
            assert!(ends.iter().all(|end| end.is_number()), "{key} has no range");
            *value = ends[usize::from(is_most())].clone();
        }
        Value::Array(items) => {
            let most = rule
                .keyword("maxItems")
                .as_u64()
                .unwrap_or_else(|| panic!("{key} has no limit"));
            let least = rule.keyword("minItems").as_u64().unwrap_or(0);
            let length = if is_most() { most } else { least };
            *items = items
                .iter()
                .cycle()
                .take(length as usize)
                .cloned()
                .collect();
            for (index, item) in items.iter_mut().enumerate() {
                push_to_the_limits(key, item, &rule.item(index), is_most);
            }
        }
        Value::Object(members) => {
            for (name, member) in members {
                push_to_the_limits(
                    &format!("{key}.{name}"),
                    member,
                    &rule.member(name).unwrap(),
                    is_most,
                );
            }
        }
        Value::Null | Value::Bool(_) | Value::String(_) => {}
    }
}

fn extreme_look(mut is_most: impl FnMut() -> bool) -> LookConfig {
    let mut overrides = Overrides::default();
    for file in LookConfig::FILES {
        let mut value = file.value(&Overrides::default()).unwrap();
        push_to_the_limits(
            file.name,
            &mut value,
            &Rule::of(&file.schema()),
            &mut is_most,
        );
        overrides
            .add_file(file.name, value.to_string().as_bytes())
            .unwrap();
    }
    LookConfig::load(&overrides).unwrap()
}

/// A bot's night in that weather, at the first step that `is_there`.
fn moment(weather: Weather, is_there: fn(&Night) -> bool) -> Session {
    let mut session = session(Setup {
        weather: Some(weather),
        season: Some(Season::Autumn),
        ..Setup::default()
    });
    session.hand_to(Some(BotKind::Skilled));
    while !is_there(session.night()) {
        assert!(!session.night().party().is_over(), "the moment never came");
        session.step();
    }
    session
}

fn is_a_fight(night: &Night) -> bool {
    let her = night.witches()[0].body.place;
    night.sieges().any(|it| it.place.distance(her) < 20.0) && night.threats().count() > 2
}

#[test]
fn no_value_within_the_ranges_breaks_a_picture() {
    let moments = [
        moment(Weather::Clear, |night| {
            night.party().speakers()[2].is_playing()
        }),
        moment(Weather::Rain, |night| {
            night.witches()[0].flight == Flight::Aloft && night.witches()[0].stack.len() > 2
        }),
        moment(Weather::Mist, is_a_fight),
        moment(Weather::Snow, |night| {
            night.party().wave() > 3 && !night.letters().is_empty()
        }),
    ];
    let mut looks = vec![extreme_look(|| false), extreme_look(|| true)];
    for mixture in 0..6 {
        let mut draws = (0..).map(|draw| Seed(mixture).numbered(draw).unit());
        looks.push(extreme_look(|| draws.next() < Some(0.5)));
    }
    for (number, look) in looks.iter().enumerate() {
        for mut session in moments.clone() {
            let mut screen = Screen::new(&session, 0);
            screen.config = look.clone();
            let night = session.night();
            let (circle, relic) = (night.legends()[0].circle.centre, night.relics()[0].bottle);
            for (place, frames) in [
                (None, 20),
                (Some(Vec2::ZERO), 1),
                (Some(circle), 1),
                (Some(relic), 1),
            ] {
                screen.picture.watch(place);
                screen.settle(&session);
                for _ in 0..frames {
                    session.frame(0.1);
                    screen.paint(&session, 0.1);
                    assert!(screen.is_finite(), "look {number} in {session:?}");
                    assert!(
                        screen.instances() < 100_000,
                        "look {number} draws {}",
                        screen.instances()
                    );
                }
            }
        }
    }
}

#[test]
fn fireworks_for_every_blow_cannot_flood_a_picture() {
    let mut overrides = Overrides::default();
    let shows = format!("[{}]", [r#"{"kind": "fireworks"}"#; 8].join(","));
    for event in [
        "hit",
        "strong_hit",
        "resisted_hit",
        "soundsystem_hit",
        "letter_hit",
    ] {
        overrides
            .set(&format!("look/effects.events.{event}={shows}"))
            .unwrap();
    }
    overrides.set("look/effects.most_per_second=1000").unwrap();
    for setting in ["rockets=24", "gap=0.1", "sparks=200"] {
        overrides.set(&format!("look/fireworks.{setting}")).unwrap();
    }
    let mut session = moment(Weather::Clear, is_a_fight);
    let mut screen = Screen::new(&session, 0);
    screen.config = LookConfig::load(&overrides).unwrap();
    let frames = (0..50).map(|_| {
        session.frame(0.1);
        screen.paint(&session, 0.1);
        screen.instances()
    });
    let most = frames.max().unwrap();
    assert!((30_000..70_000).contains(&most), "{most}");
}

#[test]
fn a_changed_knob_shows_in_the_next_frame() {
    let session = moment(Weather::Clear, |night| {
        night.witches()[0].body.place.length() > 150.0
            && night.witches()[0].flight == Flight::Ground
            && night.threats().next().is_none()
    });
    let mut screen = Screen::new(&session, 0);
    let has_ring = |screen: &Screen, radius| {
        let floor = &screen.picture.canvas().floor;
        floor
            .iter()
            .any(|mark| mark.shape == Shape::Gauge && mark.radius == radius)
    };
    assert!(has_ring(&screen, 1.7));
    screen.config = look_with("look/witch.marks.ring.radius=4.25");
    screen.paint(&session, FRAME);
    assert!(has_ring(&screen, 4.25) && !has_ring(&screen, 1.7));

    let before = screen.instances();
    screen.config = look_with("look/land.ground.tufts=1");
    screen.paint(&session, FRAME);
    assert!(
        screen.instances() > before + 100,
        "even ground that has been made is made again"
    );
}

#[test]
fn no_value_within_the_ranges_breaks_the_map() {
    let session = moment(Weather::Clear, |night| night.party().wave() > 1);
    let art = ArtConfig::load(&Overrides::default()).unwrap();
    for (is_most, side) in [(false, 64), (true, 64), (false, 200), (true, 200)] {
        let knobs = extreme_look(|| is_most).map;
        let map = IslandMap::paint(session.night(), &art, &knobs, IVec2::splat(side));
        let mut stones = session.night().island().areas().iter().map(|it| it.stone);
        assert!(stones.all(|stone| map.projection.point_of(stone).is_finite()));
    }
}
