//! What a schema asks of one value, in the part of JSON Schema that `schemars` writes.

use serde_json::Value;

/// All that a schema says of one value: its own keywords, those that it refers to, and those of
/// any variant chosen.
#[derive(Clone, Debug)]
pub struct Rule<'a> {
    root: &'a Value,
    layers: Vec<&'a Value>,
    /// Lists of variants from which none has been chosen yet.
    choices: Vec<&'a [Value]>,
}

impl<'a> Rule<'a> {
    /// The rule for a whole file.
    pub fn of(schema: &'a Value) -> Self {
        Self::within(schema, schema)
    }

    /// The value of a keyword such as `minimum` or `description`; null if it has none.
    pub fn keyword(&self, name: &str) -> &'a Value {
        let found = self.layers.iter().find_map(|layer| layer.get(name));
        found.unwrap_or(&Value::Null)
    }

    /// The name of the type that it refers to, if it refers to one.
    pub fn type_name(&self) -> Option<&'a str> {
        self.keyword("$ref").as_str()?.rsplit('/').next()
    }

    /// The JSON types that it allows; none if it allows any.
    pub fn types(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let kinds = self.keyword("type");
        list(kinds).iter().chain([kinds]).filter_map(Value::as_str)
    }

    /// The only values that it allows; none if it does not list them.
    pub fn names(&self) -> Vec<&'a Value> {
        match (self.keyword("const"), self.keyword("enum")) {
            (Value::Null, Value::Null) => self.variants().iter().flat_map(Self::names).collect(),
            (Value::Null, names) => list(names).iter().collect(),
            (name, _) => vec![name],
        }
    }

    /// This rule with each variant of its enum or option chosen; none if it is neither.
    pub fn variants(&self) -> Vec<Self> {
        let variants = self.choices.first().copied().unwrap_or_default();
        variants.iter().map(|it| self.choosing(it)).collect()
    }

    /// This rule with the variant chosen that `value` is trying to be, if it is like any.
    pub fn fitted(&self, value: &Value) -> Option<Self> {
        let Some(variants) = self.choices.first() else {
            return Some(self.clone());
        };
        let fit = |variant| {
            let rule = self.choosing(variant);
            let is_alike = rule.has_type_of(value) && rule.has_tags_of(value);
            let rule = is_alike.then(|| rule.fitted(value))??;
            rule.is_name(value)
                .then(|| (rule.distance_from(value), rule))
        };
        // Nearly every value is sound, and weighing it against every variant is slow.
        let has_keys = |variant: &&Value| {
            let mut required = list(&variant["required"]).iter().filter_map(Value::as_str);
            required.all(|name| value.get(name).is_some())
        };
        let mut likely = variants.iter().filter(has_keys).filter_map(&fit);
        let nearest = likely.find(|(distance, _)| *distance == 0.0).or_else(|| {
            let scored = variants.iter().filter_map(&fit);
            scored.min_by(|(one, _), (other, _)| one.total_cmp(other))
        });
        nearest.map(|(_, rule)| rule)
    }

    /// The keys that it names, each with its rule.
    pub fn keys(&self) -> impl Iterator<Item = (&'a str, Self)> {
        let root = self.root;
        self.properties()
            .map(move |(name, schema)| (name, Self::within(root, schema)))
    }

    /// The rule for the entries of a table, whose keys are its author's to choose.
    pub fn entry(&self) -> Option<Self> {
        let mut schemas = self.layers.iter();
        let entry = schemas.find_map(|layer| {
            let schema = &layer["additionalProperties"];
            schema.is_object().then_some(schema)
        });
        entry.map(|schema| Self::within(self.root, schema))
    }

    /// The rule for the value at `key` of an object.
    pub fn member(&self, key: &str) -> Option<Self> {
        let named = self.properties().find(|(name, _)| *name == key);
        named
            .map(|(_, schema)| Self::within(self.root, schema))
            .or_else(|| self.entry())
    }

    /// The rule for one item of a list.
    pub fn item(&self, index: usize) -> Self {
        let own = self.keyword("prefixItems").get(index);
        Self::within(self.root, own.unwrap_or(self.keyword("items")))
    }

    /// The keys that an object must have.
    pub fn required(&self) -> impl Iterator<Item = &'a str> {
        let lists = self.layers.iter().map(|&layer| list(&layer["required"]));
        lists.flatten().filter_map(Value::as_str)
    }

    /// The keys whose fixed values tell this variant of a tagged enum from the others.
    pub fn tags(&self) -> impl Iterator<Item = (&'a str, &'a Value)> {
        self.properties()
            .filter_map(|(name, schema)| Some((name, schema.get("const")?)))
    }

    /// What it allows, in words, such as "a number from 1 to 50".
    pub fn expectation(&self) -> String {
        let mut options: Vec<String> = match (self.variants(), self.names()) {
            (variants, _) if !variants.is_empty() => {
                variants.iter().map(Self::expectation).collect()
            }
            (_, names) if !names.is_empty() => names.iter().map(ToString::to_string).collect(),
            _ => self.types().map(|kind| self.describe(kind)).collect(),
        };
        options.dedup();
        options.join(" or ")
    }

    /// Whether `value` has the right type, range and length. Its members are not looked at.
    pub(super) fn allows(&self, value: &Value) -> bool {
        let within = |amount: f64, bounds| {
            let (low, high) = self.bounds(bounds);
            low.is_none_or(|low| amount >= low) && high.is_none_or(|high| amount <= high)
        };
        let is_in_bounds = match value {
            Value::Number(number) => number.as_f64().is_some_and(|it| within(it, RANGE)),
            Value::Array(items) => within(items.len() as f64, ITEMS),
            Value::String(text) => within(text.chars().count() as f64, LETTERS),
            _ => true,
        };
        is_in_bounds && self.has_type_of(value) && self.is_name(value)
    }

    fn within(root: &'a Value, schema: &'a Value) -> Self {
        let mut rule = Self {
            root,
            layers: Vec::new(),
            choices: Vec::new(),
        };
        rule.add(schema);
        rule
    }

    fn choosing(&self, variant: &'a Value) -> Self {
        let mut rule = Self {
            root: self.root,
            layers: self.layers.clone(),
            choices: self.choices[1..].to_vec(),
        };
        rule.add(variant);
        rule
    }

    fn add(&mut self, schema: &'a Value) {
        self.layers.push(schema);
        let choices = ["oneOf", "anyOf"].map(|keyword| list(&schema[keyword]));
        self.choices
            .extend(choices.into_iter().filter(|choice| !choice.is_empty()));
        let pointer = schema["$ref"].as_str().and_then(|it| it.strip_prefix('#'));
        let target = pointer.and_then(|pointer| self.root.pointer(pointer));
        for part in target.into_iter().chain(list(&schema["allOf"])) {
            self.add(part);
        }
    }

    fn properties(&self) -> impl Iterator<Item = (&'a str, &'a Value)> {
        let layers = self.layers.iter();
        let tables = layers.filter_map(|&layer| layer["properties"].as_object());
        tables.flatten().map(|(name, it)| (name.as_str(), it))
    }

    fn bounds(&self, [low, high]: Bounds) -> (Option<f64>, Option<f64>) {
        (self.keyword(low).as_f64(), self.keyword(high).as_f64())
    }

    fn has_type_of(&self, value: &Value) -> bool {
        let fits = |kind| match kind {
            "number" => value.is_number(),
            "integer" => value.is_i64() || value.is_u64(),
            "array" => value.is_array(),
            "object" => value.is_object(),
            "string" => value.is_string(),
            "boolean" => value.is_boolean(),
            _ => value.is_null(),
        };
        self.types().next().is_none() || self.types().any(fits)
    }

    fn has_tags_of(&self, value: &Value) -> bool {
        self.tags().all(|(name, tag)| value.get(name) == Some(tag))
    }

    fn is_name(&self, value: &Value) -> bool {
        let names = self.names();
        names.is_empty() || names.contains(&value)
    }

    /// How much `value` lacks of this variant. A key that is only mistyped counts for less.
    fn distance_from(&self, value: &Value) -> f64 {
        let Some(keys) = value.as_object() else {
            return f64::from(u8::from(!self.allows(value)));
        };
        let lacking = self.required().filter(|&name| !keys.contains_key(name));
        let likeness = |name| {
            let each = keys.keys().map(|key| super::problem::likeness(key, name));
            each.fold(0.0, f64::max)
        };
        lacking.map(|name| 1.0 - likeness(name) / 2.0).sum()
    }

    fn describe(&self, kind: &str) -> String {
        let span = |bounds| match self.bounds(bounds) {
            (Some(low), Some(high)) if low == high => format!(" of exactly {low}"),
            (Some(low), Some(high)) => format!(" from {low} to {high}"),
            (Some(low), None) => format!(" of at least {low}"),
            (None, Some(high)) => format!(" of at most {high}"),
            (None, None) => String::new(),
        };
        let with_length = |noun: &str, bounds| match span(bounds).as_str() {
            "" => noun.to_owned(),
            length => format!("{noun} with a length{length}"),
        };
        match kind {
            "number" => format!("a number{}", span(RANGE)),
            "integer" => format!("a whole number{}", span(RANGE)),
            "array" => with_length("a list", ITEMS),
            "string" => with_length("text in quotes", LETTERS),
            "object" => match self.tags().next() {
                Some((name, tag)) => format!("{{\"{name}\": {tag}}}"),
                None => "keys between { and }".to_owned(),
            },
            "boolean" => "true or false".to_owned(),
            other => other.to_owned(),
        }
    }
}

/// The keywords for a least and a most.
type Bounds = [&'static str; 2];
const RANGE: Bounds = ["minimum", "maximum"];
const ITEMS: Bounds = ["minItems", "maxItems"];
const LETTERS: Bounds = ["minLength", "maxLength"];

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
