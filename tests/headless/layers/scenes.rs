//! Each folder under `godot/` names only what it may.

use std::collections::BTreeMap;

/// The table that gives each screen's name its scene, and the script that starts the harness.
const LOADERS: [&str; 2] = ["godot/app/screens/screens.gd", "godot/app/game.gd"];
/// The extension's classes that are the harness's own.
const STAGING: [&str; 3] = ["NightStaging", "BoardStaging", "CausewayStaging"];

struct Source {
    path: String,
    /// Without its comments.
    text: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Place<'a> {
    App,
    Night,
    Home,
    Shelf,
    Game(&'a str),
    Tool,
}

/// How one file names another.
#[derive(Clone, Copy, PartialEq)]
enum Mention {
    Path,
    Class,
    Screen,
}

fn place_of(path: &str) -> Place<'_> {
    let has_an_entry = |game| std::fs::exists(format!("godot/shelf/{game}/entry.tres")).unwrap();
    match path.split('/').collect::<Vec<_>>()[1..] {
        ["app", ..] => Place::App,
        ["night", ..] => Place::Night,
        ["home", ..] => Place::Home,
        ["shelf", game, _, ..] if has_an_entry(game) => Place::Game(game),
        ["shelf", ..] => Place::Shelf,
        ["studio" | "harness", ..] => Place::Tool,
        _ => panic!("{path} is in no folder that docs/architecture.md lists"),
    }
}

fn is_allowed(user: &str, used: &str, mention: Mention) -> bool {
    use Place::{App, Game, Home, Night, Shelf, Tool};
    match (place_of(user), place_of(used)) {
        (Tool, _) | (_, App) | (App, Night | Home | Shelf) | (Game(_), Shelf) => true,
        (Night, Home) | (Home, Night) => mention == Mention::Screen,
        (App, Tool) => mention == Mention::Path && LOADERS.contains(&user),
        (own, other) => own == other,
    }
}

fn sources() -> Vec<Source> {
    let kinds = ["gd", "tscn", "tres", "gdshader", "gdshaderinc"];
    let find = |kind| glob::glob(&format!("godot/**/*.{kind}")).unwrap().flatten();
    let read = |path: std::path::PathBuf| {
        let text = std::fs::read_to_string(&path).unwrap();
        let is_code = |line: &&str| !line.trim_start().starts_with("# ") && !line.contains("##");
        Source {
            path: path.to_string_lossy().replace('\\', "/"),
            text: text.lines().filter(is_code).collect::<Vec<_>>().join("\n"),
        }
    };
    kinds.into_iter().flat_map(find).map(read).collect()
}

/// Each file that names one which it may not, and that one.
fn trespasses(sources: &[Source]) -> Vec<(&str, &str)> {
    let mut classes: BTreeMap<_, _> = sources.iter().filter_map(class_of).collect();
    classes.extend(STAGING.map(|name| (name, ("godot/harness/", Mention::Class))));
    let mut found = Vec::new();
    for user in sources {
        let pieces: Vec<_> = user.text.split('"').collect();
        let paths = pieces.iter().filter_map(|it| it.strip_prefix("res://"));
        let paths = paths.filter(|it| it.starts_with("godot/"));
        let code = pieces
            .iter()
            .step_by(2)
            .filter(|_| user.path.ends_with(".gd"));
        // A word after one of these signs is a node or a member, and not a class.
        let words =
            code.flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && !"_%$/.".contains(c)));
        let named = words.filter_map(|word| classes.get(word.split('.').next()?).copied());
        for (used, mention) in paths.map(|it| (it, Mention::Path)).chain(named) {
            if !is_allowed(&user.path, used, mention) {
                found.push((user.path.as_str(), used));
            }
        }
    }
    found
}

fn class_of(source: &Source) -> Option<(&str, (&str, Mention))> {
    let mut lines = source.text.lines();
    let name = lines.find_map(|line| line.strip_prefix("class_name "))?;
    let mention = match lines.next() {
        Some("extends Screen") => Mention::Screen,
        _ => Mention::Class,
    };
    Some((name, (&source.path, mention)))
}

#[test]
fn each_folder_of_scenes_uses_only_what_it_may() {
    assert_eq!(trespasses(&sources()), []);
}

#[test]
fn a_planted_trespass_is_found() {
    let planted = [
        ("godot/shelf/fidchell/new.gd", "var it: TouchControls"),
        ("godot/shelf/fidchell/new.gd", "var it: CausewayButtons"),
        ("godot/home/new.tscn", "\"res://godot/night/hud/hud.tscn\""),
        ("godot/app/new.gd", "CausewayButtons.PREFIX"),
        ("godot/app/new.gd", "var it: Harness"),
        ("godot/night/new.gd", "NightStaging.scenes()"),
    ];
    for (path, text) in planted {
        let mut sources = sources();
        let (path, text) = (path.to_owned(), text.to_owned());
        sources.push(Source { path, text });
        assert_eq!(
            trespasses(&sources).len(),
            1,
            "{:?}",
            sources.last().map(|it| &it.text)
        );
    }
}
