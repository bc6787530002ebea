//! Changes to a file, as JSON: objects merge key by key, null removes a key, and anything else,
//! lists included, is replaced whole.

use serde_json::{Map, Value};

/// Makes `changes` to `value`. A null that removes nothing stays, for the schema to judge.
pub(super) fn apply(value: &mut Value, changes: &Value) {
    match (value, changes) {
        (Value::Object(keys), Value::Object(changes)) => {
            for (key, change) in changes {
                if !change.is_null() || keys.remove(key).is_none() {
                    apply(keys.entry(key).or_insert(Value::Null), change);
                }
            }
        }
        (value, _) => value.clone_from(changes),
    }
}

/// Adds `later` to `changes`, so that they do what both would.
pub(super) fn combine(changes: &mut Value, later: &Value) {
    match later {
        Value::Object(later) if changes.is_object() => {
            for (key, change) in later {
                combine(&mut changes[key], change);
            }
        }
        _ => changes.clone_from(later),
    }
}

/// The changes that make `old` into `new`; `None` if they are the same.
pub(super) fn between(old: &Value, new: &Value) -> Option<Value> {
    let (Value::Object(old), Value::Object(new)) = (old, new) else {
        return (old != new).then(|| new.clone());
    };
    let changed = new.iter().filter_map(|(key, value)| {
        let change = old
            .get(key)
            .map_or_else(|| Some(value.clone()), |old| between(old, value));
        Some((key.clone(), change?))
    });
    let removed = old.keys().filter(|&key| !new.contains_key(key));
    let removed = removed.map(|key| (key.clone(), Value::Null));
    let changes: Map<String, Value> = changed.chain(removed).collect();
    (!changes.is_empty()).then(|| changes.into())
}
