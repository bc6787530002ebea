use coven_core::Seed;
use serde_json::json;

use super::{Facing, Outfit, bake_witch, draw_witch};
use crate::prop::tests::{shipped, with_setting};
use crate::{Density, Hsv, bake};

#[test]
fn every_option_changes_how_she_looks() {
    let config = shipped();
    let (clips, _) = config.draw("wardrobe").unwrap();
    let samples = config.wardrobe.samples();
    for (index, (name, outfit)) in samples.iter().enumerate() {
        for (other_name, other) in &samples[..index] {
            let alike = clips.sprites[name] == clips.sprites[other_name];
            assert_eq!(alike, outfit == other, "{name} and {other_name}");
        }
    }
}

#[test]
fn every_colour_dyes_something() {
    let config = shipped();
    let mut outfit = config.wardrobe.usual.clone();
    let worn = [("cloak", "long"), ("familiar", "cat")];
    outfit
        .wears
        .extend(worn.map(|(slot, option)| (slot.into(), option.into())));
    outfit.extras.extend(["scarf".into(), "satchel".into()]);
    let draw = |outfit: &Outfit| draw_witch(&config, outfit, "hover", Facing::Toward, 0);
    for part in outfit.colours.keys() {
        let mut dyed = outfit.clone();
        dyed.colours.insert(part.clone(), Hsv::new(0.3, 1.0, 1.0));
        assert!(draw(&dyed) != draw(&outfit), "{part}");
    }
}

#[test]
fn she_stands_about_45_pixels_tall_on_her_pivot() {
    let config = shipped();
    let witch = bake_witch(&config, &config.wardrobe.usual, Density::Near).unwrap();
    assert!(witch.pages() == bake(&config, "witch").unwrap().pages());
    let standing = witch.clip("stand/toward").unwrap()[0];
    assert!((43..=48).contains(&standing.pivot.y), "{standing:?}");
    assert!(
        i32::from(standing.height) - standing.pivot.y <= 3,
        "{standing:?}"
    );
}

#[test]
fn a_random_outfit_follows_its_seed_and_survives_json() {
    let wardrobe = shipped().wardrobe;
    let outfit = Outfit::random(&wardrobe, Seed(1));
    assert_eq!(outfit, Outfit::random(&wardrobe, Seed(1)));
    assert_ne!(outfit, Outfit::random(&wardrobe, Seed(2)));
    let saved = serde_json::to_string(&outfit).unwrap();
    assert_eq!(serde_json::from_str::<Outfit>(&saved).unwrap(), outfit);
}

#[test]
fn an_outfit_from_another_wardrobe_keeps_what_is_still_offered() {
    let wardrobe = shipped().wardrobe;
    let saved = json!({
        "wears": { "hat": "fez", "hair": "bob", "wings": "bat" },
        "extras": ["monocle", "scarf"],
        "sliders": { "hat_height": 1e9 },
    });
    let mut expected = wardrobe.usual.clone();
    expected.wears.insert("hair".into(), "bob".into());
    expected.extras = ["scarf".into()].into();
    expected.sliders.insert("hat_height".into(), 3.0);
    assert_eq!(
        wardrobe.fit(&serde_json::from_value(saved).unwrap()),
        expected
    );
}

#[test]
fn frames_go_round_and_an_unknown_pose_has_none() {
    let config = shipped();
    let draw = |pose, frame| draw_witch(&config, &Outfit::default(), pose, Facing::Away, frame);
    assert!(draw("hover", 0) == draw("hover", 3) && draw("hover", 0) != draw("hover", 1));
    assert!(draw("cartwheel", 0).is_none());
}

#[test]
fn the_wardrobe_may_offer_only_what_can_be_drawn() {
    let mistakes = [
        (
            "slots.hair",
            json!(["long", "perm"]),
            "there is no piece \"hair/perm\"",
        ),
        (
            "extras",
            json!(["headphones", "monocle"]),
            "there is no dial \"monocle\"",
        ),
        (
            "usual.wears.hat",
            json!("clasic"),
            "did you mean \"classic\"?",
        ),
        (
            "usual.sliders.hat_height",
            json!(4),
            "expected a number from 0.3 to 3",
        ),
    ];
    for (key, value, complaint) in mistakes {
        let problems = with_setting(&format!("art/witch/wardrobe.{key}"), &value).unwrap_err();
        assert!(
            problems.contains(key) && problems.contains(complaint),
            "{problems}"
        );
    }
}
