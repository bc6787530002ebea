use std::collections::BTreeSet;

use coven_core::config::Overrides;
use glam::IVec2;
use serde_json::{Value, json};

use super::dj_offset;
use crate::{ArtConfig, Finish, Pixel, Season, Sprite, bake};

/// The shipped config with one knob set, or what is wrong with that.
pub(crate) fn with_setting(key: &str, value: &Value) -> Result<ArtConfig, String> {
    let mut overrides = Overrides::default();
    overrides.set(&format!("{key}={value}")).unwrap();
    ArtConfig::load(&overrides).map_err(|problems| problems.to_string())
}

pub(crate) fn shipped() -> ArtConfig {
    ArtConfig::load(&Overrides::default()).unwrap()
}

fn with_find(clip: &Value) -> Result<ArtConfig, String> {
    with_setting("art/props/beach.clips.find", clip)
}

fn frames(clip: &Value) -> Vec<Sprite> {
    let (mut clips, _) = with_find(clip).unwrap().draw("beach").unwrap();
    clips.sprites.remove("find").unwrap()
}

fn drawn(piece: &Value) -> Sprite {
    frames(&json!({ "draw": [piece] })).remove(0)
}

fn pixels(sprite: &Sprite) -> impl Iterator<Item = Pixel> {
    sprite.places().filter_map(|place| sprite.get(place))
}

fn glowing(sprite: &Sprite) -> usize {
    let glows = |pixel: &Pixel| pixel.ink.finish == Finish::Glow;
    pixels(sprite).filter(glows).count()
}

#[test]
fn copies_are_the_same_as_pieces_written_out() {
    let ball = |x: f32| json!({ "ball": 0.5, "at": [x, 0, 0] });
    let written_out = drawn(&json!({ "parts": [ball(2.0), ball(-2.0)] }));
    let copies = [
        json!({ "ball": 0.5, "at": [2, 0, 0], "repeat": 2, "step": { "at": [-4, 0, 0] } }),
        json!({ "ball": 0.5, "at": [2, 0, 0], "mirror": "x" }),
        json!({ "ball": 0.5, "at": [2, 0, 0], "around": 2 }),
    ];
    let inks = |sprite: &Sprite| pixels(sprite).map(|pixel| pixel.ink).collect::<Vec<_>>();
    for piece in copies {
        let copied = drawn(&piece);
        assert_eq!(copied.size(), written_out.size(), "{piece}");
        assert_eq!(inks(&copied), inks(&written_out), "{piece}");
    }
}

#[test]
fn a_dial_moves_a_piece_in_each_frame() {
    let piece = json!({ "box": 1, "drive": { "slide": { "at": [10, 0, 0] } } });
    let frames = frames(&json!({ "draw": [piece], "dials": { "slide": [0, 1] } }));
    assert_eq!(frames[0].pivot - frames[1].pivot, IVec2::new(107, 0));
}

#[test]
fn hiding_one_piece_reseeds_no_other() {
    let hidden = json!({ "ball": 0.1, "at": [0, 0.4, 0], "when": "inside" });
    let piece = json!({ "parts": [hidden, { "use": "rock" }] });
    let frames = frames(&json!({ "draw": [piece], "seeds": 2, "dials": { "inside": [0, 1] } }));
    assert_eq!(frames[0], frames[1]);
    assert_ne!(frames[0], frames[2]);
}

#[test]
fn paint_is_measured_from_the_piece_that_names_it() {
    let painted_from = |low: f32| {
        let paint = json!([{ "in": "lamp", "y": [low, 9] }]);
        glowing(&drawn(
            &json!({ "parts": [{ "ball": 1, "at": [0, 5, 0] }], "paint": paint }),
        ))
    };
    assert_eq!(painted_from(6.5), 0);
    assert!((1..painted_from(3.5)).contains(&painted_from(5.0)));
}

#[test]
fn a_stamp_shows_on_the_near_side_alone() {
    let stamped = |z: f32| {
        let stamp = json!({ "stamp": ["y.#"], "in": "lamp", "at": [0, 1, z] });
        glowing(&drawn(&json!({ "parts": [{ "box": 2 }, stamp] })))
    };
    assert_eq!((stamped(1.0), stamped(-1.0)), (2, 0));
}

#[test]
fn halves_share_out_the_whole_picture() {
    let halves = frames(&json!({ "draw": [{ "box": [40, 1, 1] }], "halved": true }));
    let whole = drawn(&json!({ "box": [40, 1, 1] }));
    for place in whole.places() {
        let [left, right] = [0, 1].map(|half| halves[half].get(place));
        assert_eq!(left.xor(right), whole.get(place));
    }
}

#[test]
fn leaves_turn_with_the_year_and_stone_does_not() {
    let turns = |material: &str| {
        let config = with_find(&json!({ "draw": [{ "ball": 1, "in": material }] })).unwrap();
        let set = bake(&config, "beach").unwrap();
        set.palette(Season::Summer) != set.palette(Season::Autumn)
    };
    assert!(turns("leaves") && !turns("stone"));
}

#[test]
fn mistakes_are_named_with_their_place() {
    let mistakes = [
        (
            json!({ "use": "rok" }),
            "draw.0: there is no piece \"rok\"; did you mean \"rock\"?",
        ),
        (
            json!({ "parts": [{ "ball": 1, "in": "mos" }] }),
            "parts.0: there is no material \"mos\"",
        ),
        (
            json!({ "ball": 1, "when": "opn" }),
            "there is no dial \"opn\"",
        ),
        (json!({ "stamp": ["é"] }), "there is no material \"é\""),
        (json!({ "ball": 1, "box": 1 }), "there is no key \"box\""),
        (
            json!({ "use": "crown", "repeat": 400 }),
            "expected at most 20000 pieces",
        ),
    ];
    for (piece, complaint) in mistakes {
        let problems = with_find(&json!({ "draw": [piece] })).unwrap_err();
        assert!(
            problems.starts_with("art/props/beach.json: clips.find."),
            "{problems}"
        );
        assert!(problems.contains(complaint), "{problems}");
    }
    let idle_dial = with_find(&json!({ "draw": [{ "ball": 1 }], "dials": { "pumps": 1 } }));
    assert!(
        idle_dial
            .unwrap_err()
            .contains("there is no dial \"pumps\"")
    );
}

#[test]
fn a_piece_that_uses_itself_is_refused() {
    let problems = with_setting("art/props/kit.pieces.mossy_rock.use", &json!("mossy_rock"));
    assert!(problems.unwrap_err().contains("none that uses itself"));
}

#[test]
fn an_edit_to_the_kit_makes_only_the_sets_that_use_it_stale() {
    let edited = with_setting("art/props/kit.pieces.cartwheel.in", &json!("iron")).unwrap();
    let keys = edited.set_keys().into_iter().zip(shipped().set_keys());
    let stale: Vec<String> = keys
        .filter(|(new, old)| new != old)
        .map(|(new, _)| new.0)
        .collect();
    assert_eq!(stale, ["props-tangly_forest", "props-tangly_forest@far"]);
}

#[test]
fn every_area_to_be_won_has_props() {
    let names = shipped().set_names();
    let ids = |prefix: &str| -> BTreeSet<&str> {
        let ids = names.iter().filter_map(|name| name.strip_prefix(prefix));
        ids.filter(|id| !id.contains('@')).collect()
    };
    assert_eq!(&ids("area-") - &ids("props-"), ["beach", "home"].into());
}

#[test]
fn the_dj_stands_behind_her_decks() {
    let home = bake(&shipped(), "home@far").unwrap();
    let decks = home.clip("decks").unwrap()[0];
    let on_decks = dj_offset(&home).unwrap() + decks.pivot;
    assert!((on_decks.x - i32::from(decks.width) / 2).abs() <= 1);
    assert!((0..i32::from(decks.height)).contains(&on_decks.y));
}
