//! Creatures, as the game draws them.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use coven_art::model::View;
use coven_art::{
    Action, ArtConfig, Density, Face, Finish, Gear, Level, Puppet, PuppetError, PuppetPart, Season,
    SpriteSet, Stance, bake,
};
use coven_core::config::Overrides;
use glam::Vec2;
use serde_json::{Value, json};

static CONFIG: LazyLock<ArtConfig> =
    LazyLock::new(|| ArtConfig::load(&Overrides::default()).unwrap());
static WOLF: LazyLock<SpriteSet> = LazyLock::new(|| baked("creature-wolf"));

const ADULT: Stance = Stance {
    level: Level::Adult,
    action: Action::Idle,
    phase: 0.0,
    heading: Vec2::X,
    walked: 0.0,
    speed: 0.0,
    face: Face::Neutral,
    gear: None,
};

fn baked(name: &str) -> SpriteSet {
    bake(&CONFIG, name).unwrap()
}

fn with_setting(setting: &str) -> Result<ArtConfig, String> {
    let mut overrides = Overrides::default();
    overrides.set(setting).unwrap();
    ArtConfig::load(&overrides).map_err(|problems| problems.to_string())
}

fn parts(puppet: &Puppet, stance: Stance) -> Vec<PuppetPart> {
    let mut parts = Vec::new();
    puppet.pose(&stance, |part| parts.push(part));
    parts
}

fn headings() -> impl Iterator<Item = Vec2> {
    (0..13).map(|step| Vec2::from_angle(step as f32 * TAU / 13.0))
}

/// Where on the screen one part is at each twentieth of a metre of a straight walk.
fn track(
    puppet: &Puppet,
    stance: Stance,
    choose: impl Fn(&[PuppetPart]) -> PuppetPart,
) -> Vec<Vec2> {
    let per_metre =
        stance.heading * Vec2::new(1.0, View::PITCH.sin()) * Density::Near.pixels_per_metre();
    let place = |step: u16| {
        let walked = f32::from(step) / 20.0;
        let part = choose(&parts(
            puppet,
            Stance {
                action: Action::Walk,
                walked,
                ..stance
            },
        ));
        per_metre * walked + part.offset.as_vec2()
    };
    (0..600).map(place).collect()
}

#[test]
fn every_body_plan_has_parts_for_every_stance() {
    let sets = [
        "creature-hare",
        "creature-owl",
        "creature-bat@far",
        "creature-beetle",
        "creature-snail",
        "legend-snake",
    ];
    for name in sets {
        let puppet = Puppet::new(&baked(name)).unwrap();
        for level in Level::ALL {
            let held = (level == Level::Legend) == name.starts_with("legend");
            assert_eq!(puppet.size(level).is_some(), held);
            for (action, heading) in Action::ALL
                .into_iter()
                .flat_map(|action| headings().map(move |heading| (action, heading)))
            {
                let stance = Stance {
                    level,
                    action,
                    heading,
                    phase: 1.0,
                    ..ADULT
                };
                assert_eq!(
                    !parts(&puppet, stance).is_empty(),
                    held,
                    "{name} {stance:?}"
                );
            }
        }
    }
}

#[test]
fn each_action_and_each_facing_has_its_own_body() {
    let puppet = Puppet::new(&WOLF).unwrap();
    let mut bodies = Vec::new();
    for heading in [Vec2::ONE, Vec2::new(1.0, -1.0)] {
        for action in Action::ALL {
            let body = parts(
                &puppet,
                Stance {
                    level: Level::Young,
                    action,
                    heading,
                    ..ADULT
                },
            )[0];
            assert!(
                !body.mirrored && !bodies.contains(&body.frame),
                "{action:?}"
            );
            bodies.push(body.frame);
        }
    }
    assert!(
        parts(
            &puppet,
            Stance {
                heading: Vec2::NEG_X,
                ..ADULT
            }
        )[0]
        .mirrored
    );
}

#[test]
fn faces_and_gear_are_small_overlays_on_the_same_body() {
    let puppet = Puppet::new(&WOLF).unwrap();
    let plain = Stance {
        level: Level::Young,
        ..ADULT
    };
    let [body] = parts(&puppet, plain)[..] else {
        panic!("a plain youngster is one part")
    };
    let overlays = |stance| {
        let parts = parts(&puppet, stance);
        assert_eq!(parts[0], body);
        parts[1..].to_vec()
    };
    for face in [Face::Angry, Face::Happy, Face::Dazed] {
        let overlays = overlays(Stance { face, ..plain });
        assert!(overlays.len() == 1 && overlays[0].frame.width < body.frame.width / 2);
    }
    let collar = Gear::default();
    let (hat, shades) = (
        Gear {
            hat: true,
            ..collar
        },
        Gear {
            shades: true,
            ..collar
        },
    );
    let worn = [collar, hat, shades, Gear::ALL].map(|gear| {
        overlays(Stance {
            gear: Some(gear),
            ..plain
        })
    });
    assert_eq!(worn.each_ref().map(Vec::len), [1, 2, 2, 4]);
    let collar = WOLF.sprite(worn[0][0].frame, Season::Summer);
    assert!(
        collar
            .places()
            .filter_map(|place| collar.get(place))
            .all(|pixel| pixel.ink.finish == Finish::Neon)
    );
}

#[test]
fn a_planted_foot_does_not_slide() {
    // The body moves on by 1.4 m, about 15 pixels, while a foot keeps within its rounding.
    const STEPS_PLANTED: usize = 28;
    let is_still = |places: &[Vec2]| {
        places
            .iter()
            .all(|place| (*place - places[0]).abs().max_element() <= 1.0)
    };
    let puppet = Puppet::new(&WOLF).unwrap();
    for (heading, speed) in headings().flat_map(|heading| [(heading, 2.0), (heading, 17.0)]) {
        let stays = |part: usize| {
            let track = track(
                &puppet,
                Stance {
                    heading,
                    speed,
                    ..ADULT
                },
                |parts| parts[part],
            );
            track.windows(STEPS_PLANTED).any(is_still)
        };
        // The four legs come first, and then the trunk, which never stops.
        assert_eq!(
            [0, 1, 2, 3, 4].map(stays),
            [true, true, true, true, false],
            "{heading} at {speed}"
        );
    }
}

#[test]
fn a_serpents_tail_passes_where_its_neck_did() {
    let set = baked("creature-glow_worm");
    let puppet = Puppet::new(&set).unwrap();
    let beads = set.clip("adult/rig/beads").unwrap();
    let [neck, tail] = [beads[0], beads[beads.len() - 1]].map(|bead| {
        track(&puppet, ADULT, |parts| {
            *parts.iter().find(|part| part.frame == bead).unwrap()
        })
    });
    assert!(neck.iter().any(|place| place.y.abs() >= 2.0));
    for place in &tail[300..] {
        assert!(neck.iter().any(|passed| passed.distance(*place) < 1.5));
    }
}

#[test]
fn a_stance_of_nonsense_is_still_drawn() {
    let puppet = Puppet::new(&WOLF).unwrap();
    for number in [f32::NAN, f32::INFINITY, -7.0, 0.0] {
        for action in Action::ALL {
            let stance = Stance {
                action,
                phase: number,
                heading: Vec2::splat(number),
                walked: number,
                speed: number,
                ..ADULT
            };
            assert!(!parts(&puppet, stance).is_empty());
        }
    }
}

#[test]
fn another_kind_of_set_makes_no_puppet() {
    assert_eq!(
        Puppet::new(&baked("marks")).unwrap_err(),
        PuppetError::NoCreature
    );
}

#[test]
fn an_edited_genome_makes_only_its_own_sets_stale() {
    let config = with_setting("art/creatures.species.fox.head.snout=2").unwrap();
    let known = CONFIG.set_keys();
    let stale = config
        .set_keys()
        .into_iter()
        .filter(|key| !known.contains(key));
    let stale: Vec<_> = stale.map(|(name, _)| name).collect();
    assert_eq!(
        stale,
        [
            "creature-fox",
            "creature-fox@far",
            "legend-fox",
            "legend-fox@far",
            "likeness-fox@far"
        ]
    );
}

#[test]
fn a_new_species_needs_only_json() {
    let copy =
        |file: &str| serde_json::from_str::<Value>(file).unwrap()["species"]["stoat"].clone();
    let mut weasel = copy(include_str!("../../../config/art/creatures.json"));
    weasel["dyes"]["coat"] = json!([0.07, 0.6, 0.7]);
    let sigil = copy(include_str!("../../../config/art/sigils.json"));
    let mut overrides = Overrides::default();
    overrides
        .set(&format!("art/creatures.species.weasel={weasel}"))
        .unwrap();
    overrides
        .set(&format!("art/sigils.species.weasel={sigil}"))
        .unwrap();
    let set = bake(&ArtConfig::load(&overrides).unwrap(), "creature-weasel@far").unwrap();
    assert!(Puppet::new(&set).unwrap().size(Level::Adult).is_some());
}

#[test]
fn mistakes_in_genomes_are_named() {
    let crowd = r#"[{"part": "antler", "at": [0, 0, 1], "scatter": {"count": 200, "over": [1, 1, 1], "above": 0}}]"#;
    let mistakes = [
        (
            "creatures.species.wolf.growths.0.part=pointy_ear",
            "did you mean \"pointed_ear\"?",
        ),
        (
            "creatures.species.wolf.head.size=0",
            "species.wolf.head.size: expected a number from 0.05 to 1",
        ),
        (
            "creatures.species.wolf.growths.0.at=[99, 0, 0]",
            "expected a number from -12 to 12",
        ),
        (
            "anatomy.kit.spike=[{\"part\": \"spike\"}]",
            "kit.spike.0.part: a part may not name another part",
        ),
        (
            &format!("creatures.species.wolf.legend={crowd}"),
            "at most 1500 solids, found 2000",
        ),
    ];
    for (setting, expected) in mistakes {
        let error = with_setting(&format!("art/{setting}")).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}
