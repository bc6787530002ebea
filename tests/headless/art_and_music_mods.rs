//! Art and music that would take too long to make are refused by name, before any is made.
//! So is art without something that the game draws.

use coven_art::ArtConfig;
use coven_content::{all_art, all_music};
use coven_core::config::Overrides;

#[test]
fn the_shipped_art_is_within_the_limits_that_a_mod_is_held_to() {
    let mut whole = Overrides::default();
    let files = coven_content::files();
    for file in files.iter().filter(|file| file.name.starts_with("art/")) {
        whole.add_file(file.name, file.shipped.as_bytes()).unwrap();
    }
    all_art(&whole).unwrap();
}

#[test]
fn a_hat_of_twice_the_size_is_drawn() {
    let twice = crate::stage::overrides(&["art/witch/hats.pieces.hat/classic.scale=2"]);
    coven_art::bake(&ArtConfig::load(&twice).unwrap(), "witch@far").unwrap();
}

/// Settings, one to a line, each of which is within its range.
const TOWERING_BIRCH: &str = r#"art/plants.trees.birch.height=240
art/plants.trees.birch.crown={"width": 170, "base": 0.05}
art/plants.trees.birch.trunk={"lean": 0.5, "stems": 8, "width": 40, "bend": 20}
art/plants.trees.birch.leaves.blob=[36, 36]"#;
const LONG_FOX: &str = r#"art/anatomy.ages.legend.height=220
art/creatures.species.fox={"size": 1.3, "body": {"length": 3, "girth": 0.1}}"#;

#[test]
fn ruinous_art_is_refused_by_name() {
    let sprawl = r#"{"draw": [["flat", "", [0, 0, 30]]], "scale": 8, "copies": {"count": 256}}"#;
    let many_frames = r#"{"seeds": 16, "draw": [{"ball": 9, "repeat": 150}]}"#;
    let emblem = r#"{"poses": [[4, 4, 0]], "drawings": [[["flat", "ink", "M-32 -32 LINES"]]]}"#;
    let cases = [
        (
            "art/witch/hats.pieces.hat/classic.scale=100",
            "art/witch/hats.json: pieces.hat/classic: ",
        ),
        (
            "art/witch/hats.pieces.hat/crown.scale=20",
            "art/witch/hats.json: pieces.hat/crown: ",
        ),
        (
            "art/witch/brooms.pieces.broom/mop.scale=50",
            "art/witch/brooms.json: pieces.broom/mop: ",
        ),
        (
            "art/witch/poses.guest.giant={\"draw\": [{\"ball\": 900}]}",
            "art/witch/poses.json: guest.giant: ",
        ),
        (
            "art/props/kit.pieces.pool.scale=100",
            "art/props/kit.json: pieces.pool: ",
        ),
        (
            "art/props/party.clips.pole={\"draw\": [{\"box\": [1, 70, 1]}]}",
            "art/props/party.json: clips.pole: it is drawn ",
        ),
        (
            &format!("art/props/party.clips.balls={many_frames}"),
            "art/props/party.json: clips.balls: its set ",
        ),
        (
            &format!(
                "art/causeway/tiles.series.vast={{\"size\": [320, 320], \"frames\": 16, \"sprites\": {{\"blot\": [{sprawl}]}}}}"
            ),
            "art/causeway/tiles.json: series.vast.sprites.blot: ",
        ),
        (
            &format!(
                "art/emblems.clips.scrawl={}",
                emblem.replace("LINES", &"L32 32 L-32 32 ".repeat(5000))
            ),
            "art/emblems.json: clips.scrawl: ",
        ),
        (LONG_FOX, "art/creatures.json: species.fox: "),
        (TOWERING_BIRCH, "art/plants.json: trees.birch: "),
    ];
    let missed = cases.map(|(settings, named)| {
        let settings: Vec<&str> = settings.lines().collect();
        let refusal = all_art(&crate::stage::overrides(&settings)).err();
        let refusal = refusal.map(|it| it.to_string()).unwrap_or_default();
        (!refusal.contains(named)).then(|| format!("expected {named}, found: {refusal}"))
    });
    assert_eq!(Vec::from_iter(missed.into_iter().flatten()), [""; 0]);
}

#[test]
fn ruinous_music_is_refused_by_name() {
    let notes = format!("{:?}", [0; 32]);
    let stroke = format!(r#"{{"patch": "drone", "notes": {notes}, "times": 32, "length": 20}}"#);
    let line = format!(
        r#"{{"patch": "drone", "level": 0, "phrases": ["{}"]}}"#,
        "A".repeat(1000)
    );
    let cases = [
        (
            format!("music/cues.cues.won_over.strokes=[{stroke}]"),
            "music/cues.json: cues.won_over: expected at most",
        ),
        (
            format!(
                r#"music/ambience.textures.din={{"count": 64, "uneven": 0, "strokes": [{stroke}]}}"#
            ),
            "music/ambience.json: textures.din: expected at most",
        ),
        (
            format!(
                r#"music/causeway.airs.din={{"level": 0, "step": 0.05, "beat": 1, "lilt": 0, "room": {{"wet": 0, "seconds": 1}}, "lines": [{line}]}}"#
            ),
            "music/causeway.json: airs.din: expected at most",
        ),
    ];
    let drone = r#"music/patches.patches.drone=[{"unison": 7, "release": 10}]"#;
    for (setting, named) in cases {
        let refusal = all_music(&crate::stage::overrides(&[drone, &setting])).err();
        let refusal = refusal.expect(named).to_string();
        assert!(refusal.contains(named), "{refusal}");
    }
}

#[test]
fn what_the_game_draws_by_name_cannot_be_removed() {
    let removals = crate::stage::overrides(&[
        r#"art/areas.areas={"home": null}"#,
        r#"art/props/bedroom.clips={"wardrobe": null}"#,
        r#"art/witch/poses.witch={"stand": null}"#,
    ]);
    let refusal = ArtConfig::load(&removals).unwrap_err().to_string();
    for key in ["areas.home", "clips.wardrobe", "witch.stand"] {
        let expected = format!("{key}: the game draws this by name");
        assert!(refusal.contains(&expected), "{refusal}");
    }
}
