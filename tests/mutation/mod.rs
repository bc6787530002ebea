//! Seeded spoiling of real files, for the tests that fuzz their readers.
#![allow(dead_code, reason = "not every reader takes every kind of file")]

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use coven_core::{Seed, Stream};
use serde_json::{Value, json};

/// Runs `case` for each of `count` seeds, and fails naming every seed at which it panicked.
///
/// `COVEN_FUZZ=N` runs N times as many, and `COVEN_FUZZ_SEED=S` only that one.
pub fn fuzz(count: u64, mut case: impl FnMut(&mut Stream)) {
    let setting = |name| Some(std::env::var(name).ok()?.parse::<u64>().expect(name));
    let seeds = match setting("COVEN_FUZZ_SEED") {
        Some(seed) => seed..seed + 1,
        None => 0..count * setting("COVEN_FUZZ").unwrap_or(1),
    };
    let mut panics = |seed: u64| {
        let mut random = Stream::new(Seed(seed), "fuzz");
        let has_panicked = catch_unwind(AssertUnwindSafe(|| case(&mut random))).is_err();
        if has_panicked {
            eprintln!("that was at COVEN_FUZZ_SEED={seed}");
        }
        has_panicked
    };
    let failed: Vec<u64> = seeds.filter(|&seed| panics(seed)).collect();
    assert!(failed.is_empty(), "it panicked at seeds {failed:?}");
}

/// `bytes` with a few of them changed, cut, zeroed or repeated.
pub fn spoil_bytes(bytes: &[u8], random: &mut Stream) -> Vec<u8> {
    const TELLING: &[u8] = b"0123456789-+.eE\"\\{}[],:=&%*@ \n\0\xff\xc3";
    let mut bytes = bytes.to_vec();
    for _ in 0..=random.below(3) {
        if bytes.is_empty() {
            break;
        }
        let at = random.below(bytes.len());
        let run = at..bytes.len().min(at + 1 + random.below(16));
        match random.below(12) {
            0 => bytes.truncate(at),
            1 => bytes[run].fill(0),
            2 => drop(bytes.drain(run)),
            3 => drop(bytes.splice(at..at, bytes[run].repeat(random.below(200)))),
            4 | 5 => bytes[at] ^= 1 << random.below(8),
            6 | 7 => bytes.insert(at, *random.pick(TELLING)),
            _ => bytes[at] = *random.pick(TELLING),
        }
    }
    bytes
}

/// A JSON document, with its values sorted by what they are, so that rare ones are spoilt as often as any.
pub struct Document {
    whole: Value,
    /// Pointers to the values, in groups that differ only in their places in lists.
    alike: Vec<Vec<String>>,
}

impl Document {
    pub fn new(whole: Value) -> Self {
        let mut alike = BTreeMap::new();
        gather(&whole, String::new(), String::new(), &mut alike);
        let alike = alike.into_values().collect();
        Self { whole, alike }
    }

    pub fn text(&self) -> String {
        self.whole.to_string()
    }

    /// A copy that is still JSON, with one to three of its values spoilt.
    pub fn spoilt(&self, random: &mut Stream) -> Value {
        let mut spoilt = self.whole.clone();
        for _ in 0..*random.pick(&[1, 1, 2, 3]) {
            let group = random.pick(&self.alike);
            let (pointer, fellow) = (random.pick(group), random.pick(group));
            let fellow = self.whole.pointer(fellow).expect("it was gathered");
            if let Some(value) = spoilt.pointer_mut(pointer) {
                spoil(value, fellow, random);
                eprintln!("{pointer} became {:.100}", value.to_string());
            }
        }
        spoilt
    }
}

fn gather(
    value: &Value,
    pointer: String,
    group: String,
    alike: &mut BTreeMap<String, Vec<String>>,
) {
    for (key, member) in value.as_object().into_iter().flatten() {
        let key = key.replace('~', "~0").replace('/', "~1");
        gather(
            member,
            format!("{pointer}/{key}"),
            format!("{group}/{key}"),
            alike,
        );
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        gather(
            item,
            format!("{pointer}/{index}"),
            format!("{group}/*"),
            alike,
        );
    }
    alike.entry(group).or_default().push(pointer);
}

fn spoil(value: &mut Value, fellow: &Value, random: &mut Stream) {
    if random.chance(0.05) {
        let strange = [
            json!(null),
            json!([]),
            json!({}),
            json!("moth"),
            json!(true),
            json!(3),
        ];
        return value.clone_from(random.pick(&strange));
    }
    if value != fellow && random.chance(0.4) {
        return value.clone_from(fellow);
    }
    match value {
        Value::Null => value.clone_from(fellow),
        Value::Bool(flag) => *flag ^= true,
        Value::Number(number) => *value = awkward_number(number.as_f64().unwrap_or(0.0), random),
        Value::String(text) => {
            *text = String::from_utf8_lossy(&spoil_bytes(text.as_bytes(), random)).into();
        }
        Value::Array(items) => spoil_list(items, random),
        Value::Object(members) => {
            let doomed = members.keys().nth(random.below(members.len())).cloned();
            members.remove(&doomed.unwrap_or_default());
        }
    }
}

fn awkward_number(was: f64, random: &mut Stream) -> Value {
    let whole = [
        0,
        0,
        1,
        2,
        64,
        255,
        1000,
        9999,
        65_535,
        99_999_999,
        u32::MAX.into(),
        u64::MAX,
    ];
    let fractions = [
        -1.0, 1e-30, 1e-4, 0.01, 0.5, -99_999.0, 99_999.0, 1e12, 3e38, 1e39,
    ];
    match random.below(5) {
        0 | 1 => json!(random.pick(&whole)),
        2 => json!(random.pick(&fractions)),
        3 => json!((was as i64).saturating_add(*random.pick(&[-1, 1]))),
        _ => json!(was * random.pick(&[-1.0, 0.1, 2.0, 10.0])),
    }
}

fn spoil_list(items: &mut Vec<Value>, random: &mut Stream) {
    if items.is_empty() {
        return items.push(json!(0));
    }
    let (one, other) = (random.below(items.len()), random.below(items.len()));
    match random.below(6) {
        0 => items.clear(),
        1 => drop(items.remove(one)),
        2 => items.swap(one, other),
        3 => items.iter_mut().for_each(|item| *item = json!(0)),
        4 => items.push(items[one].clone()),
        _ => items.extend(vec![items[one].clone(); 70]),
    }
}
