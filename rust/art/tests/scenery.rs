//! Areas and marks, as the game reads them.

use coven_art::{ArtConfig, Season, Sprite, SpriteSet, TILE, bake, review};
use coven_core::Seed;
use coven_core::config::Overrides;
use glam::IVec2;

fn load(settings: &[&str]) -> Result<ArtConfig, String> {
    let mut overrides = Overrides::default();
    settings
        .iter()
        .for_each(|setting| overrides.set(setting).unwrap());
    ArtConfig::load(&overrides).map_err(|problems| problems.to_string())
}

fn baked(name: &str) -> SpriteSet {
    bake(&load(&[]).unwrap(), name).unwrap()
}

fn sprites(set: &SpriteSet, clip: &str) -> Vec<Sprite> {
    let frames = set.clip(clip).unwrap().iter();
    frames
        .map(|&frame| set.sprite(frame, Season::Summer))
        .collect()
}

#[test]
fn a_tree_has_a_trunk_at_its_foot_and_a_swaying_crown_above() {
    let set = baked("area-meadow");
    let (trunks, crowns) = (sprites(&set, "trunk"), sprites(&set, "crown"));
    assert_eq!((trunks.len(), crowns.len()), (10, 10));
    for (trunk, crown) in trunks.iter().zip(&crowns) {
        assert!(trunk.get(trunk.pivot).is_some());
        assert!(crown.pivot.y > trunk.pivot.y && crown.pivot.y > crown.size().y);
        assert!(
            crown
                .places()
                .filter_map(|place| crown.get(place))
                .any(|pixel| pixel.sway > 0)
        );
    }
    let [mature, sapling, giant] = [0, 5, 9].map(|index| crowns[index].pivot.y as f32);
    assert!(sapling < mature * 0.7 && giant > mature * 1.4);
    let far = sprites(&baked("area-meadow@far"), "crown")[0].pivot.y as f32;
    assert!((far / mature - 0.5).abs() < 0.05);
}

#[test]
fn floor_tiles_are_full_and_differ_but_agree_along_their_edges() {
    for name in ["area-moor", "area-moor@far", "area-ravine"] {
        let tiles = sprites(&baked(name), "floor");
        assert_eq!(tiles.len(), 4);
        let on_edge =
            |place: &IVec2| place.min_element() == 0 || (TILE - *place).min_element() == 1;
        for (tile, next) in tiles.iter().zip(tiles.iter().cycle().skip(1)) {
            assert_eq!((tile.size(), tile.pivot), (TILE, IVec2::ZERO));
            assert!(tile.places().all(|place| tile.get(place).is_some()));
            let differing: Vec<_> = tile
                .places()
                .filter(|&place| tile.get(place) != next.get(place))
                .collect();
            assert!(differing.len() > 500, "{name}");
            assert!(differing.into_iter().filter(on_edge).count() < 22, "{name}");
        }
    }
}

#[test]
fn each_season_recolours_an_area() {
    let set = baked("area-hazel_forest@far");
    for seasons in Season::ALL.windows(2) {
        let inks = set.palette(seasons[0]).iter().zip(set.palette(seasons[1]));
        assert!(inks.clone().filter(|(now, next)| now != next).count() * 2 > inks.count());
    }
}

#[test]
fn a_naming_check_shows_every_species_in_its_own_order() {
    let config = load(&[]).unwrap();
    let checks = review::naming_checks(&config, Seed(1));
    assert_eq!(checks.len(), 8);
    for (check, next) in checks.iter().zip(&checks[1..]) {
        assert_ne!(check.answers, next.answers);
    }
    for mut check in checks {
        check.answers.sort();
        assert!(check.answers.iter().eq(config.species()));
    }
}

#[test]
fn mistakes_in_genomes_are_named() {
    let mistakes = [
        (
            "art/areas.areas.meadow.trees.0=chesnut",
            "areas.meadow.trees: there is no tree \"chesnut\"; did you mean \"chestnut\"?",
        ),
        ("art/areas.areas.bog.neon=pinc", "did you mean \"pink\"?"),
        (
            "art/emblems.clips.heart.drawings.0.0.1=puce",
            "there is no colour \"puce\"",
        ),
        (
            "art/sigils.species.fox.strokes.0.1=fox",
            "\"fox\" is not an SVG path",
        ),
        (
            "art/sigils.species.fox.strokes.0.1=M0 0 H9999",
            "within 32 of the middle",
        ),
    ];
    for (setting, expected) in mistakes {
        let error = load(&[setting]).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}
