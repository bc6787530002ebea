//! Checks JSON against its schema, and mends what is wrong so that later checks can still run.
//!
//! `serde` stops at the first mistake and knows no ranges; this finds them all. Unknown keys are
//! always mistakes, whether or not the type denies them.

use serde_json::{Map, Value};

use super::{Problem, Problems, Rule, join, problem};

/// Every mistake in `value`. Each is replaced by what `shipped` has there, or else by a stand-in.
pub(super) fn mend(file: &str, value: &mut Value, shipped: &Value, schema: &Value) -> Problems {
    let mut check = Check {
        file,
        problems: Problems::default(),
    };
    check.value("", value, shipped, &Rule::of(schema));
    check.problems
}

struct Check<'a> {
    file: &'a str,
    problems: Problems,
}

impl Check<'_> {
    fn value(&mut self, key: &str, value: &mut Value, shipped: &Value, rule: &Rule) {
        match (rule.fitted(value).filter(|it| it.allows(value)), value) {
            (Some(rule), Value::Object(keys)) => {
                self.members(key, keys, shipped, &rule);
                self.missing(key, keys, shipped, &rule);
            }
            (Some(rule), Value::Array(items)) => {
                for (index, item) in items.iter_mut().enumerate() {
                    let key = join(key, &index.to_string());
                    self.value(&key, item, &shipped[index], &rule.item(index));
                }
            }
            (Some(_), _) => {}
            (None, value) => {
                self.complain(key, refusal(value, rule));
                let is_usable = !shipped.is_null() && shipped != value;
                *value = if is_usable {
                    shipped.clone()
                } else {
                    stand_in(rule, DEEPEST_STAND_IN)
                };
            }
        }
    }

    fn members(&mut self, key: &str, keys: &mut Map<String, Value>, shipped: &Value, rule: &Rule) {
        keys.retain(|name, value| {
            let key = join(key, name);
            if let Some(member) = rule.member(name) {
                self.value(&key, value, &shipped[name], &member);
            } else if rule.keys().next().is_some() {
                let known = rule.keys().map(|(name, _)| name);
                let problem = Problem::unknown(self.file, &key, "key", name, known);
                self.problems.push(problem);
                return false;
            }
            true
        });
    }

    fn missing(&mut self, key: &str, keys: &mut Map<String, Value>, shipped: &Value, rule: &Rule) {
        for name in rule.required() {
            if !keys.contains_key(name)
                && let Some(member) = rule.member(name)
            {
                let complaint = format!("missing; expected {}", member.expectation());
                self.complain(&join(key, name), complaint);
                let usual = shipped.get(name).cloned();
                let value = usual.unwrap_or_else(|| stand_in(&member, DEEPEST_STAND_IN));
                keys.insert(name.to_owned(), value);
            }
        }
    }

    fn complain(&mut self, key: &str, complaint: String) {
        self.problems.push(Problem::new(self.file, key, complaint));
    }
}

fn refusal(found: &Value, rule: &Rule) -> String {
    const LONGEST_QUOTE: usize = 60;
    let mut quote = found.to_string();
    if quote.len() > LONGEST_QUOTE {
        quote.replace_range(quote.floor_char_boundary(LONGEST_QUOTE).., "...");
    }
    let suggestion = near_miss(found, rule).map(|name| format!("; did you mean \"{name}\"?"));
    let (expected, suggestion) = (rule.expectation(), suggestion.unwrap_or_default());
    format!("expected {expected}, found {quote}{suggestion}")
}

/// The name or tag that `found` nearly has.
fn near_miss<'a>(found: &Value, rule: &Rule<'a>) -> Option<&'a str> {
    if let Some(text) = found.as_str() {
        return problem::nearest(text, rule.names().into_iter().filter_map(Value::as_str));
    }
    let tags = all_tags(rule);
    let text = found.get(tags.first()?.0)?.as_str()?;
    problem::nearest(text, tags.iter().filter_map(|&(_, tag)| tag.as_str()))
}

fn all_tags<'a>(rule: &Rule<'a>) -> Vec<(&'a str, &'a Value)> {
    let variants = rule.variants();
    rule.tags()
        .chain(variants.iter().flat_map(all_tags))
        .collect()
}

/// A type that holds itself has no smallest value.
const DEEPEST_STAND_IN: u32 = 12;

/// The least that `rule` allows.
fn stand_in(rule: &Rule, depth: u32) -> Value {
    let is_optional = rule
        .fitted(&Value::Null)
        .is_some_and(|it| it.allows(&Value::Null));
    let Some(depth) = depth.checked_sub(1).filter(|_| !is_optional) else {
        return Value::Null;
    };
    if let Some(variant) = rule.variants().first() {
        return stand_in(variant, depth);
    }
    if let Some(&name) = rule.names().first() {
        return name.clone();
    }
    let least = |keyword| rule.keyword(keyword).as_u64().unwrap_or_default() as usize;
    match rule.types().next() {
        Some("object") => {
            let member = |name: &str| Some((name.to_owned(), stand_in(&rule.member(name)?, depth)));
            Value::Object(rule.required().filter_map(member).collect())
        }
        Some("array") => (0..least("minItems"))
            .map(|index| stand_in(&rule.item(index), depth))
            .collect(),
        Some("string") => "?".repeat(least("minLength")).into(),
        Some("boolean") => false.into(),
        _ if rule.keyword("minimum").is_number() => rule.keyword("minimum").clone(),
        _ => 0.into(),
    }
}
