//! From the profile's earlier versions. The tables are as they were then, whatever the config is now.

use serde_json::{Map, Value};

/// The records that the night of gifts, drops and headliners cannot be compared with.
const EARLIER_RECORDS: [&str; 4] = [
    "best_wave",
    "longest_night",
    "hottest_dawn",
    "tallest_stack",
];

/// Each milestone whose item another now unlocks.
const MOVED_UNLOCKS: [(&str, &str); 6] = [
    ("well_liked", "spell/totem"),
    ("early_doors", "spell/bomb"),
    ("berry_picker", "spell/evolve"),
    ("warmed_up", "hat/boppers"),
    ("small_hours", "heat/1"),
    ("small_hours", "broom/mop"),
];

/// The lessons that still mean what they did.
const UNCHANGED_LESSONS: [&str; 5] = ["fly", "rise", "throw", "blink", "feed"];

/// Version 3 is that of the new night. What she had earned stays hers, and she is taught what is new.
pub(crate) fn from_2(body: &mut Map<String, Value>) {
    set_records_apart(body);
    keep_unlocks(body);
    reopen_tutorial(body);
}

fn set_records_apart(body: &mut Map<String, Value>) {
    if let Some(Value::Object(records)) = body.get_mut("records") {
        let earlier = EARLIER_RECORDS
            .iter()
            .filter_map(|&id| records.remove_entry(id));
        let earlier = Value::Object(earlier.collect());
        body.insert("earlier_records".into(), earlier);
    }
}

fn keep_unlocks(body: &mut Map<String, Value>) {
    let earned = MOVED_UNLOCKS
        .iter()
        .filter(|(milestone, _)| lists(body, "milestones", milestone));
    let items: Vec<Value> = earned.map(|&(_, item)| item.into()).collect();
    if let Value::Array(prizes) = body.entry("prizes").or_insert(Value::Array(Vec::new())) {
        prizes.extend(items);
    }
}

fn reopen_tutorial(body: &mut Map<String, Value>) {
    let was_done = body.get("is_tutorial_done") == Some(&Value::Bool(true));
    let known = UNCHANGED_LESSONS
        .into_iter()
        .filter(|lesson| was_done || lists(body, "lessons_learnt", lesson));
    let known = known.collect();
    body.insert("lessons_learnt".into(), known);
    body.remove("is_tutorial_done");
}

fn lists(body: &Map<String, Value>, key: &str, item: &str) -> bool {
    let list = body.get(key).and_then(Value::as_array);
    list.is_some_and(|list| list.iter().any(|it| it == item))
}
