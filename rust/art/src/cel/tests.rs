use std::sync::LazyLock;

use coven_core::config::{Embedded, Overrides};
use serde_json::{Value, json};

use crate::{ArtConfig, Cels, review};

static ART: LazyLock<ArtConfig> = LazyLock::new(|| ArtConfig::load(&Overrides::default()).unwrap());

const SOURCES: [Embedded; 2] = [
    Embedded {
        name: "art/toy/paintbox",
        shipped: include_str!("test_paintbox.json"),
    },
    Embedded {
        name: "art/toy/sheet",
        shipped: "{}",
    },
];

/// The shipped art, and a pack whose only sprite is `layers`, in two frames of 8 by 8.
fn with_sprite(layers: Value) -> Result<ArtConfig, String> {
    let series = json!({ "size": [8, 8], "frames": 2, "sprites": { "trial": layers } });
    let mut overrides = Overrides::default();
    let setting = format!("art/toy/sheet.series={}", json!({ "trial": series }));
    overrides.set(&setting).unwrap();
    let cels = Cels::load("toy", &SOURCES, &overrides).map_err(|problems| problems.to_string())?;
    Ok(ART.clone().with_cels(cels.map(Into::into)))
}

/// Row `y` of the strip, with a letter for each colour in the order met, and dots for clear.
fn row(layers: Value, y: usize) -> String {
    let set = crate::bake(&with_sprite(layers).unwrap(), "toy-sheet").unwrap();
    let [(_, strip)] = &review::strips(&set, "toy/")[..] else {
        panic!("the sheet has one sprite");
    };
    let mut met = vec![[0; 4].as_slice()];
    let letter = |colour| {
        let known = met.iter().position(|&it| it == colour);
        let index = known.unwrap_or(met.len());
        met.extend(known.is_none().then_some(colour));
        char::from(b".abcdefg"[index])
    };
    let pixels = strip.bytes().chunks(4).skip(y * 16).take(16);
    pixels.map(letter).collect()
}

#[test]
fn frames_keep_their_size_and_place_in_a_strip() {
    let first = json!({ "frames": [0], "draw": [["flat", "red", "M-4 0 H-3"]] });
    let both = json!({ "at": [2, 0], "draw": [["flat", "gold", "M0 0 H9"]] });
    assert_eq!(row(json!([first, both]), 4), "aa....bb......bb");
}

#[test]
fn an_outline_closes_round_what_runs_off_the_frame() {
    let bar = json!({ "outline": "ink", "draw": [["flat", "red", "M-9 0 H0"]] });
    assert_eq!(row(json!([bar]), 4), "abbbba..abbbba..");
}

#[test]
fn paint_keeps_to_the_last_body_and_its_shading() {
    let body = json!(["bevel", "red", "M-2 -2 H2 V2 H-2 Z"]);
    let paint = json!(["paint", "gold", "M0 0 H9"]);
    assert_eq!(row(json!([body, paint]), 4), "..abccd...abccd.");
}

#[test]
fn the_outer_choice_of_a_colour_wins() {
    let inner = json!({ "with": { "coat": "red" }, "draw": [["flat", "coat", "M0 0 H1"]] });
    let outer = json!({ "with": { "coat": "gold" }, "draw": [inner] });
    let gold = json!(["flat", "gold", "M-2 0 H-1"]);
    assert_eq!(row(json!([gold, outer]), 4), "..aaaa....aaaa..");
}

#[test]
fn a_drawing_that_cannot_be_made_is_refused_by_name() {
    let dot = json!(["flat", "red", [0, 0, 1]]);
    let many = |inner: &Value| json!({ "copies": { "count": 200 }, "draw": [inner] });
    let large = |inner: &Value| json!({ "scale": 8, "draw": [inner] });
    for (layer, complaint) in [
        (json!("hed"), "there is no part \"hed\""),
        (json!(["flat", "golld", [0, 0, 1]]), "did you mean \"gold\""),
        (json!({ "moves": "jig", "draw": [] }), "no motion \"jig\""),
        (json!(["flat", "red", "Q"]), "is not an SVG path"),
        (json!("trial"), "does a part use itself?"),
        (many(&many(&dot)), "more than 5000 layers"),
        (large(&large(&dot)), "more than 12 times its size"),
    ] {
        let error = with_sprite(json!([layer])).unwrap_err();
        assert!(error.contains(complaint), "{error}");
    }
}
