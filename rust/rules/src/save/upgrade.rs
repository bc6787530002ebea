//! From the schema's earlier versions.

use std::collections::BTreeSet;

use glam::Vec2;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::SavedNight;
use super::land::MOST_AREAS;
use crate::{SETS, Setup};

impl SavedNight {
    /// Turns the stored form of version 1 into that of version 2, which has a roster.
    pub fn upgrade_from_1(stored: &mut Map<String, Value>) {
        if let Some(version) = stored.get_mut("version").filter(|it| **it == 1) {
            *version = 2.into();
        }
        let Some(night) = stored.get_mut("night") else {
            return;
        };
        if let Some(Value::Object(setup)) = night.get_mut("setup") {
            Setup::move_into_roster(setup);
        }
        for (list, old, new) in [
            ("/witches", "blessings", "buffs"),
            ("/witches", "quill", "throw"),
            ("/creatures/stirring", "stunt", "signature"),
            ("/creatures/resting", "stunt", "signature"),
        ] {
            let items = night.pointer_mut(list).and_then(Value::as_array_mut);
            for item in items.into_iter().flatten().filter_map(Value::as_object_mut) {
                if let Some(value) = item.remove(old) {
                    item.insert(new.into(), value);
                }
            }
        }
    }

    /// Turns the stored form of version 2 into that of version 3, which has sets and residents.
    ///
    /// She gets the slots of the sets that she has played, and guards by a stone move in there.
    pub fn upgrade_from_2(stored: &mut Map<String, Value>) {
        if let Some(version) = stored.get_mut("version").filter(|it| **it == 2) {
            *version = 3.into();
        }
        stored.insert("is_from_before_sets".into(), true.into());
        let Some(night) = stored.get_mut("night") else {
            return;
        };
        if let Some(Value::Object(clock)) = night.get_mut("clock") {
            clock.remove("knockout_tempo");
            let tempo = clock.remove("arc_tempo");
            clock.extend(tempo.map(|tempo| ("tempo".into(), tempo)));
        }
        let witches = night.get_mut("witches").and_then(Value::as_array_mut);
        for witch in witches
            .into_iter()
            .flatten()
            .filter_map(Value::as_object_mut)
        {
            witch.retain(|key, _| !["load", "pull", "sag"].contains(&key.as_str()));
            if let Some(Value::Object(casting)) = witch.get_mut("casting") {
                casting.remove("recharging");
            }
            let known = buffs_of_version_2(witch);
            witch.insert("gifts".into(), json!({ "known": known }));
        }
        let residents = residents_of_version_2(night);
        if let Some(Value::Object(party)) = night.get_mut("party") {
            let sets = party.get("wave").and_then(Value::as_u64).unwrap_or(0) / WAVES_PER_SET;
            party.insert("extra_slots".into(), sets.min(SETS as u64).into());
            party.insert("residents".into(), residents.into());
        }
    }
}

// As they were when version 3 came in: an upgrade must not change with the config.
const WAVES_PER_SET: u64 = 6;
const RESIDENTS_WITHIN: f32 = 40.0;
const MOST_RESIDENTS: usize = 3;

/// The different ones that legends have given her.
fn buffs_of_version_2(witch: &Map<String, Value>) -> BTreeSet<String> {
    let buffs = witch.get("buffs").and_then(Value::as_array);
    let ids = buffs
        .into_iter()
        .flatten()
        .filter_map(|it| it["buff"].as_str());
    ids.map(String::from).collect()
}

fn residents_of_version_2(night: &Value) -> Vec<Value> {
    let list = |path| {
        night
            .pointer(path)
            .and_then(Value::as_array)
            .into_iter()
            .flatten()
    };
    let point = |value: &Value| Vec2::deserialize(value).ok();
    let stones: Vec<_> = list("/island/areas")
        .take(MOST_AREAS)
        .map(|area| point(&area["stone"]))
        .collect();
    let mut counts = vec![0; stones.len()];
    let creatures = list("/creatures/stirring").chain(list("/creatures/resting"));
    let standing = creatures
        .filter(|one| one["level"] != "legend" && one["activity"].get("fleeing").is_none());
    let residents = standing.filter_map(|animal| {
        let post = &animal["side"]["leashed"]["post"];
        let place = point(post)?;
        let is_near =
            |stone: &Option<Vec2>| stone.is_some_and(|it| it.distance(place) <= RESIDENTS_WITHIN);
        let area = stones.iter().position(is_near)?;
        counts[area] += 1;
        (counts[area] <= MOST_RESIDENTS)
            .then(|| json!({ "animal": animal["id"], "area": area, "post": post }))
    });
    residents.collect()
}
