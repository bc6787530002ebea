//! A night's state as a tree of fields, each with a path such as `witches.0.body.place.1`.

use serde::Serialize;
use serde_json::Value;

/// One field that two states do not agree on.
#[derive(Debug, PartialEq, Serialize)]
pub struct Difference {
    pub path: String,
    pub a: Value,
    pub b: Value,
}

/// The smallest fields that differ. A field that is absent counts as null.
pub fn differences(a: &Value, b: &Value) -> Vec<Difference> {
    let mut found = Vec::new();
    descend(a, b, &mut Vec::new(), &mut found);
    found
}

fn descend(a: &Value, b: &Value, path: &mut Vec<String>, found: &mut Vec<Difference>) {
    if a == b {
        return;
    }
    let members: Vec<(String, &Value, &Value)> = match (a, b) {
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
            let pairs = a.iter().zip(b).enumerate();
            pairs.map(|(at, (a, b))| (at.to_string(), a, b)).collect()
        }
        // Objects with no key in common are two variants of an enum, which are best shown whole.
        (Value::Object(left), Value::Object(right))
            if left.keys().any(|key| right.contains_key(key)) =>
        {
            let added = right.keys().filter(|&key| !left.contains_key(key));
            let keys = left.keys().chain(added);
            keys.map(|key| (key.clone(), &a[key], &b[key])).collect()
        }
        _ => {
            let (path, a, b) = (path.join("."), a.clone(), b.clone());
            return found.push(Difference { path, a, b });
        }
    };
    for (key, a, b) in members {
        path.push(key);
        descend(a, b, path, found);
        path.pop();
    }
}

/// Sets the field at `path`. `None` if there is nothing there to hold it.
pub fn set(state: &mut Value, path: &str, value: Value) -> Option<()> {
    let mut keys = path.split('.').filter(|key| !key.is_empty());
    let field = keys.try_fold(state, |holder, key| match holder {
        Value::Array(list) => list.get_mut(key.parse::<usize>().ok()?),
        Value::Object(members) => Some(members.entry(key).or_insert(Value::Null)),
        _ => None,
    })?;
    *field = value;
    Some(())
}

/// The path of the first field for which `is_it`.
pub fn find(state: &Value, is_it: &impl Fn(&Value) -> bool) -> Option<String> {
    let within = |key: String, member| match is_it(member) {
        true => Some(key),
        false => find(member, is_it).map(|rest| format!("{key}.{rest}")),
    };
    match state {
        Value::Array(list) => (0..)
            .zip(list)
            .find_map(|(at, item): (usize, _)| within(at.to_string(), item)),
        Value::Object(members) => members
            .iter()
            .find_map(|(key, member)| within(key.clone(), member)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_differences_name_the_smallest_fields_and_turn_one_state_into_the_other() {
        let mut a = json!({"owl": {"at": [1, 2], "doing": {"Idle": 3}}, "bats": [1], "hat": 0});
        let b =
            json!({"owl": {"at": [1, 5], "doing": {"Nap": 3}}, "bats": [1, 2], "hat": 0, "new": 1});
        let found = differences(&a, &b);
        let mut paths: Vec<_> = found.iter().map(|one| one.path.as_str()).collect();
        paths.sort_unstable();
        assert_eq!(paths, ["bats", "new", "owl.at.1", "owl.doing"]);
        for difference in found {
            set(&mut a, &difference.path, difference.b).unwrap();
        }
        assert_eq!(a, b);
        assert_eq!(set(&mut a, "owl.at.7", 0.into()), None);
        assert_eq!(find(&a, &|field| *field == 5).unwrap(), "owl.at.1");
    }
}
