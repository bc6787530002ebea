//! Keys that are gone from the config, and that what users have stored may still set.

use serde_json::Value;

use super::Overrides;

/// Keys that went for one reason.
#[derive(Clone, Copy, Debug)]
pub struct Retired {
    /// Each as `FILE.KEY`. All that is below one went with it.
    pub keys: &'static [&'static str],
    /// What took their place, as the end of a sentence.
    pub why: &'static str,
}

impl Overrides {
    /// This, less whatever it sets of the `retired` keys.
    #[must_use]
    pub fn without(mut self, retired: &[Retired]) -> Self {
        for key in retired.iter().flat_map(|group| group.keys) {
            self.remove(key);
        }
        self
    }

    /// A sentence for each of the `retired` keys that this sets.
    pub fn notices(&self, retired: &[Retired]) -> Vec<String> {
        let mut rest = self.clone();
        let keys = retired
            .iter()
            .flat_map(|group| group.keys.iter().map(|key| (key, group.why)));
        keys.filter(|(key, _)| rest.remove(key))
            .map(|(key, why)| format!("Skipped {key}: {why}."))
            .collect()
    }

    /// True if it was set.
    fn remove(&mut self, path: &str) -> bool {
        let Some((file, key)) = path.split_once('.') else {
            return false;
        };
        let changes = self.files.get_mut(file);
        let mut was_set = changes.is_some_and(|changes| remove_below(changes, key));
        self.knobs.retain_mut(|knob| {
            let is_within =
                knob.file == file && (knob.key == key || below(&knob.key, key).is_some());
            let rest = below(key, &knob.key).filter(|_| knob.file == file);
            was_set |= is_within || rest.is_some_and(|rest| remove_below(&mut knob.value, rest));
            !is_within
        });
        was_set
    }
}

/// The part of `key` that lies below `parent`.
fn below<'a>(key: &'a str, parent: &str) -> Option<&'a str> {
    key.strip_prefix(parent)?.strip_prefix('.')
}

fn remove_below(value: &mut Value, key: &str) -> bool {
    match (value, key.split_once('.')) {
        (Value::Object(keys), None) => keys.remove(key).is_some(),
        (Value::Object(keys), Some((first, rest))) => keys
            .get_mut(first)
            .is_some_and(|inner| remove_below(inner, rest)),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RETIRED: &[Retired] = &[Retired {
        keys: &["leash.load.drag"],
        why: "it is gone",
    }];

    fn with(settings: &[&str]) -> Overrides {
        let mut overrides = Overrides::default();
        settings.iter().for_each(|it| overrides.set(it).unwrap());
        overrides
    }

    #[test]
    fn a_retired_key_is_skipped_however_it_is_set() {
        let in_a_file = |json: &str| {
            let mut overrides = Overrides::default();
            overrides.add_file("leash", json.as_bytes()).unwrap();
            overrides
        };
        for (before, after) in [
            (with(&["leash.load.drag=1"]), with(&[])),
            (with(&["leash.load.drag.0=1"]), with(&[])),
            (
                with(&[r#"leash.load={"drag":1,"sag":2}"#]),
                with(&[r#"leash.load={"sag":2}"#]),
            ),
            (
                in_a_file(r#"{"load":{"drag":1,"sag":2}}"#),
                in_a_file(r#"{"load":{"sag":2}}"#),
            ),
        ] {
            assert_eq!(
                before.notices(RETIRED),
                ["Skipped leash.load.drag: it is gone."]
            );
            assert_eq!(before.without(RETIRED), after);
        }
    }

    #[test]
    fn a_key_that_only_looks_like_it_stays() {
        let others = with(&["leash.load.dragon=1", "witch.load.drag=1", "leash.load=3"]);
        assert_eq!(others.notices(RETIRED), [""; 0]);
        assert_eq!(others.clone().without(RETIRED), others);
    }
}
