//! Checks JSON against the part of JSON Schema that `schemars` writes.
//!
//! `serde` stops at the first mistake and knows no ranges; this finds them all. Unknown keys are
//! always mistakes, whether or not the type denies them.

use serde_json::{Map, Value};

use super::{Problem, Problems};

pub(super) fn against_schema(file: &str, value: &Value, schema: &Value) -> Result<(), Problems> {
    let mut check = Check {
        file,
        root: schema,
        problems: Problems::default(),
    };
    check.value("", value, schema);
    check.problems.or(())
}

struct Check<'a> {
    file: &'a str,
    root: &'a Value,
    problems: Problems,
}

impl<'a> Check<'a> {
    fn value(&mut self, key: &str, value: &Value, schema: &'a Value) {
        let schema = self.resolve(schema);
        if !has_type(value, schema) || !is_allowed(value, schema) {
            return self.expected(key, value, &self.describe(schema));
        }
        let chosen = match variants(schema) {
            [] => None,
            variants => match self.choose(value, variants) {
                None => return self.expected(key, value, &self.describe(schema)),
                chosen => chosen,
            },
        };
        match (value, chosen) {
            // A flattened enum: the keys come from the struct and from the variant.
            (Value::Object(keys), Some(variant)) if schema.get("properties").is_some() => {
                self.object(key, keys, &[schema, variant]);
            }
            (_, Some(variant)) => self.value(key, value, variant),
            (Value::Object(keys), None) => self.object(key, keys, &[schema]),
            (Value::Array(items), None) => self.list(key, items, schema),
            _ => {}
        }
    }

    fn object(&mut self, key: &str, keys: &Map<String, Value>, schemas: &[&'a Value]) {
        let known = || {
            schemas
                .iter()
                .filter_map(|schema| schema["properties"].as_object())
                .flatten()
        };
        let any_key = schemas
            .iter()
            .map(|schema| &schema["additionalProperties"])
            .find(|rule| rule.is_object());
        for (name, value) in keys {
            let rule = known()
                .find(|(known, _)| *known == name)
                .map(|(_, rule)| rule);
            match rule.or(any_key) {
                Some(rule) => self.value(&join(key, name), value, rule),
                None if known().next().is_none() => {}
                None => {
                    let names = known().map(|(name, _)| name);
                    self.problems.push(Problem::unknown(
                        self.file,
                        &join(key, name),
                        "key",
                        name,
                        names,
                    ));
                }
            }
        }
        let required = schemas.iter().flat_map(|schema| list(&schema["required"]));
        for name in required
            .filter_map(Value::as_str)
            .filter(|&name| !keys.contains_key(name))
        {
            let rule = known()
                .find(|(known, _)| *known == name)
                .map_or(&Value::Null, |(_, rule)| rule);
            let complaint = format!("missing; expected {}", self.describe(rule));
            self.problems
                .push(Problem::new(self.file, &join(key, name), complaint));
        }
    }

    fn list(&mut self, key: &str, items: &[Value], schema: &'a Value) {
        for (index, item) in items.iter().enumerate() {
            let rule = schema["prefixItems"].get(index).unwrap_or(&schema["items"]);
            self.value(&join(key, &index.to_string()), item, rule);
        }
    }

    /// The variant of an enum or option that `value` is trying to be.
    fn choose(&self, value: &Value, variants: &'a [Value]) -> Option<&'a Value> {
        let candidates = variants.iter().map(|variant| self.resolve(variant));
        let fitting = candidates.filter(|variant| {
            has_type(value, variant) && is_named(value, variant) && has_tags(value, variant)
        });
        let lacking = |variant: &&Value| {
            let required = list(&variant["required"]).iter().filter_map(Value::as_str);
            required.filter(|&name| value.get(name).is_none()).count()
        };
        fitting.min_by_key(lacking)
    }

    fn resolve(&self, schema: &'a Value) -> &'a Value {
        let pointer = schema["$ref"]
            .as_str()
            .and_then(|target| target.strip_prefix('#'));
        match pointer.and_then(|pointer| self.root.pointer(pointer)) {
            Some(target) => self.resolve(target),
            None => schema,
        }
    }

    fn expected(&mut self, key: &str, found: &Value, expected: &str) {
        const LONGEST_QUOTE: usize = 60;
        let mut found = found.to_string();
        if found.len() > LONGEST_QUOTE {
            found.replace_range(found.floor_char_boundary(LONGEST_QUOTE).., "...");
        }
        self.problems.push(Problem::new(
            self.file,
            key,
            format!("expected {expected}, found {found}"),
        ));
    }

    fn describe(&self, schema: &'a Value) -> String {
        let schema = self.resolve(schema);
        let options: Vec<String> = match (variants(schema), names(schema)) {
            ([], []) => types(schema)
                .map(|kind| describe_type(kind, schema))
                .collect(),
            ([], names) => names.iter().map(Value::to_string).collect(),
            (variants, _) => variants
                .iter()
                .map(|variant| self.describe(variant))
                .collect(),
        };
        options.join(" or ")
    }
}

fn describe_type(kind: &str, schema: &Value) -> String {
    let span = |low: &str, high: &str| match (schema[low].as_f64(), schema[high].as_f64()) {
        (Some(low), Some(high)) if low == high => format!(" of exactly {low}"),
        (Some(low), Some(high)) => format!(" from {low} to {high}"),
        (Some(low), None) => format!(" of at least {low}"),
        (None, Some(high)) => format!(" of at most {high}"),
        (None, None) => String::new(),
    };
    match kind {
        "number" => format!("a number{}", span("minimum", "maximum")),
        "integer" => format!("a whole number{}", span("minimum", "maximum")),
        "array" => match span("minItems", "maxItems").as_str() {
            "" => "a list".to_owned(),
            length => format!("a list with a length{length}"),
        },
        "object" => match tags(schema).next() {
            Some((name, tag)) => format!("{{\"{name}\": {tag}}}"),
            None => "keys between { and }".to_owned(),
        },
        "string" => "text in quotes".to_owned(),
        "boolean" => "true or false".to_owned(),
        other => other.to_owned(),
    }
}

fn has_type(value: &Value, schema: &Value) -> bool {
    let fits = |kind| match kind {
        "number" => value.is_number(),
        "integer" => value.is_i64() || value.is_u64(),
        "array" => value.is_array(),
        "object" => value.is_object(),
        "string" => value.is_string(),
        "boolean" => value.is_boolean(),
        _ => value.is_null(),
    };
    types(schema).next().is_none() || types(schema).any(fits)
}

fn is_allowed(value: &Value, schema: &Value) -> bool {
    let within = |amount: f64, low: &str, high: &str| {
        schema[low].as_f64().is_none_or(|low| amount >= low)
            && schema[high].as_f64().is_none_or(|high| amount <= high)
    };
    let in_range = value
        .as_f64()
        .is_none_or(|number| within(number, "minimum", "maximum"));
    let right_length = value
        .as_array()
        .is_none_or(|items| within(items.len() as f64, "minItems", "maxItems"));
    in_range && right_length && is_named(value, schema)
}

fn is_named(value: &Value, schema: &Value) -> bool {
    names(schema).is_empty() || names(schema).contains(value)
}

fn has_tags(value: &Value, schema: &Value) -> bool {
    tags(schema).all(|(name, tag)| value.get(name) == Some(tag))
}

/// The keys whose fixed values tell one variant of a tagged enum from the others.
fn tags(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    let keys = schema["properties"].as_object().into_iter().flatten();
    keys.filter_map(|(name, rule)| Some((name, rule.get("const")?)))
}

fn types(schema: &Value) -> impl Iterator<Item = &str> {
    let kinds = list(&schema["type"]).iter().chain([&schema["type"]]);
    kinds.filter_map(Value::as_str)
}

/// The only values allowed, if the schema lists them.
fn names(schema: &Value) -> &[Value] {
    schema
        .get("const")
        .map_or(list(&schema["enum"]), std::slice::from_ref)
}

fn variants(schema: &Value) -> &[Value] {
    list(schema.get("oneOf").unwrap_or(&schema["anyOf"]))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn join(key: &str, part: &str) -> String {
    if key.is_empty() {
        part.to_owned()
    } else {
        format!("{key}.{part}")
    }
}
