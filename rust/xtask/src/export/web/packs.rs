//! What the web export starts without, and fetches as it is played.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;
use serde_json::json;

use super::pck::Pck;
use super::site::Resource;
use crate::project;

pub const FOLDER: &str = "packs";
/// godot/app/web/downloads.gd reads it.
const LIST: &str = "packs.json";
const BAKED: &str = "assets/baked/";
const SHELF: &str = "godot/shelf";
/// The sets that are packs, the soonest needed first. Far sets stay to stand in for them, but for
/// the legends', which are large: their likenesses do.
const LATE_SETS: [&str; 4] = ["creature-", "area-", "props-", "legend-"];
/// Every night begins on it.
const FIRST_AREA: &str = "area-home";

/// A game on the shelf.
pub struct Game {
    id: String,
    /// The text of its `entry.tres`.
    entry: String,
}

pub fn games() -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for file in project::files_in(&project::path(SHELF), |_| true)? {
        if let Some(folder) = file.parent().filter(|_| file.ends_with("entry.tres")) {
            games.push(Game {
                id: folder.file_name().unwrap_or_default().display().to_string(),
                entry: fs::read_to_string(&file)?,
            });
        }
    }
    Ok(games)
}

/// Takes each pack out of `first`, and leaves a list of them in it.
pub fn divide(first: &mut Pck, games: &[Game]) -> Vec<Resource> {
    let (mut packs, mut list) = (Vec::new(), Vec::new());
    let mut add = |id: &str, is_game: bool, bytes: Vec<u8>| {
        let extension = if is_game { "pck" } else { "sprites" };
        let mut pack = Resource::new(id, bytes);
        pack.name = format!("{FOLDER}/{id}.{:.12}.{extension}", pack.digest());
        list.push(
            json!({ "id": id, "is_game": is_game, "file": pack.name, "bytes": pack.bytes.len() }),
        );
        packs.push(pack);
    };
    for kind in LATE_SETS {
        let sets = first.split_off(|path| late_set(path).is_some_and(|it| it.starts_with(kind)));
        for (path, bytes) in sets.files {
            add(late_set(&path).unwrap_or_default(), false, bytes);
        }
    }
    for game in games {
        let paths = game.paths_in(first);
        let pck = first.split_off(|path| paths.contains(path));
        add(&game.id, true, pck.write());
    }
    let list = json!(list).to_string();
    first.files.push((LIST.to_owned(), list.into_bytes()));
    packs
}

fn late_set(path: &str) -> Option<&str> {
    let name = path.strip_prefix(BAKED)?.strip_suffix(".sprites")?;
    let is_a_stand_in = name.ends_with("@far") && !name.starts_with("legend-");
    (!is_a_stand_in && name != FIRST_AREA).then_some(name)
}

impl Game {
    /// Its scenes, scripts and pictures, but for those that the shelf needs before it has come.
    fn paths_in(&self, pck: &Pck) -> BTreeSet<String> {
        let folders = [
            format!("{SHELF}/{}/", self.id),
            format!("{BAKED}{}/", self.id),
        ];
        let is_its_own = |path: &str| folders.iter().any(|folder| path.starts_with(folder));
        let mut paths = BTreeSet::new();
        for (path, bytes) in pck.files.iter().filter(|(path, _)| is_its_own(path)) {
            let source = source_of(path);
            if self.is_needed_at_once(&source) {
                continue;
            }
            paths.insert(path.clone());
            if path.ends_with(".remap") || path.ends_with(".import") {
                paths.extend(converted_file(&String::from_utf8_lossy(bytes)));
            }
        }
        paths
    }

    fn is_needed_at_once(&self, source: &str) -> bool {
        let has = |key: &str| self.entry.contains(&format!("{key}\"res://{source}\""));
        source.ends_with("/entry.tres")
            || source.ends_with(".gdshaderinc")
            || has("path=")
            || has("picture = ")
    }
}

/// The project's file that an exported one was made from.
fn source_of(path: &str) -> String {
    match path.rsplit_once('.') {
        Some((source, "remap" | "import")) => source.to_owned(),
        Some((stem, "gdc")) => format!("{stem}.gd"),
        _ => path.to_owned(),
    }
}

/// What a `.remap` or an `.import` sends the engine to.
fn converted_file(stub: &str) -> Option<String> {
    let (_, rest) = stub.split_once("path=\"res://")?;
    Some(rest.split_once('"')?.0.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn divided(wolf: &str) -> (Pck, Vec<Resource>) {
        let mut first = Pck::of(&[
            ("assets/baked/area-bog.sprites", "bog"),
            ("assets/baked/area-bog@far.sprites", ""),
            ("assets/baked/area-home.sprites", ""),
            ("assets/baked/creature-wolf.sprites", wolf),
            (
                "assets/baked/dice/six.png.import",
                r#"path="res://.godot/six.ctex""#,
            ),
            (".godot/six.ctex", ""),
            ("assets/baked/dice/box.png.import", ""),
            (
                "godot/shelf/dice/entry.gd.remap",
                r#"path="res://godot/shelf/dice/entry.gdc""#,
            ),
            ("godot/shelf/dice/entry.gdc", ""),
            ("godot/shelf/dice/entry.tres", ""),
            ("godot/shelf/dice/cup.tscn", ""),
        ]);
        let entry = r#"[ext_resource path="res://godot/shelf/dice/entry.gd"]
            picture = "res://assets/baked/dice/box.png"
            screens = { "cup": "res://godot/shelf/dice/cup.tscn" }"#;
        let (id, entry) = ("dice".to_owned(), entry.to_owned());
        let packs = divide(&mut first, &[Game { id, entry }]);
        (first, packs)
    }

    fn paths(pck: &Pck) -> Vec<&str> {
        let paths = pck.files.iter().filter_map(|it| it.0.rsplit('/').next());
        paths.collect()
    }

    #[test]
    fn the_first_download_keeps_home_the_stand_ins_and_what_the_shelf_shows() -> Result<()> {
        let (first, packs) = divided("wolf");
        assert_eq!(
            paths(&first).join(" "),
            "area-bog@far.sprites area-home.sprites box.png.import entry.gd.remap entry.gdc \
             entry.tres packs.json"
        );
        assert_eq!(
            [&packs[0].bytes[..], &packs[1].bytes],
            [&b"wolf"[..], b"bog"]
        );
        assert_eq!(
            paths(&Pck::read(&packs[2].bytes)?),
            ["six.png.import", "six.ctex", "cup.tscn"]
        );
        Ok(())
    }

    #[test]
    fn only_a_pack_that_has_changed_gets_a_new_name() {
        let (before, after) = (divided("wolf").1, divided("a fiercer wolf").1);
        let are_alike = before
            .iter()
            .zip(&after)
            .map(|(one, other)| one.name == other.name);
        assert_eq!(are_alike.collect::<Vec<_>>(), [false, true, true]);
    }
}
