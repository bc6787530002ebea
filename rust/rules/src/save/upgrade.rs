//! From the schema's earlier versions.

use serde_json::{Map, Value};

use super::SavedNight;
use crate::Setup;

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
}
