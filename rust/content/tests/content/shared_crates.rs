//! The dependency points from a game to the shared crates, even in their comments and tests.

use std::fs;

use coven_content::shelf::PACKS;

/// In small letters, with one space before and after each word: `PawnRun` gives ` pawn run `.
fn words(text: &str) -> String {
    let mut words = String::from(" ");
    for (before, letter) in " "
        .chars()
        .chain(text.chars())
        .zip(text.chars().chain([' ']))
    {
        let is_break = !letter.is_alphabetic() || (letter.is_uppercase() && before.is_lowercase());
        if is_break && !words.ends_with(' ') {
            words.push(' ');
        }
        words.extend(letter.to_lowercase().filter(|it| it.is_alphabetic()));
    }
    words
}

#[test]
fn a_name_is_found_however_it_is_spelt() {
    for spelt in ["PawnRunConfig", "coven-pawn-run", "PAWN_RUN", "Pawn Run's"] {
        assert!(words(spelt).contains(&words("pawn_run")), "{spelt}");
    }
    assert!(!words("spawn runs").contains(&words("pawn_run")));
}

#[test]
fn no_shared_crate_names_a_game_on_the_shelf() {
    let rust = glob::Pattern::escape(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    for shared in ["core", "art", "music", "shelf/kit"] {
        let paths = glob::glob(&format!("{rust}/{shared}/**/*.*")).unwrap();
        let paths: Vec<_> = paths.flatten().collect();
        assert!(paths.len() > 5, "{shared} has moved");
        for path in paths {
            let text = words(&String::from_utf8_lossy(&fs::read(&path).unwrap()));
            for pack in PACKS {
                assert!(
                    !text.contains(&words(pack.id)),
                    "{} names {}",
                    path.display(),
                    pack.id
                );
            }
        }
    }
}
