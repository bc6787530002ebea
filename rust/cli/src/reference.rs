//! The knob reference: every key of every config file, with what it allows and its note.

use std::collections::BTreeMap;

use coven_core::config::{File, Rule};
use serde_json::Value;

const PREAMBLE: &str = "# Knobs

Every key of `config/`, with what it allows. The values are in the files. `*` stands for an id of
the author's choosing, and `N` for a place in a list, from 0. A key marked `?` may be left out.
`cargo schemas` writes this page from the config's types.
";

/// The page, as Markdown.
pub fn page(files: &[File]) -> String {
    let mut reference = Reference {
        lines: vec![PREAMBLE.to_owned()],
        ..Reference::default()
    };
    files.iter().for_each(|file| reference.add_file(file));
    reference.lines.join("\n")
}

#[derive(Default)]
struct Reference {
    lines: Vec<String>,
    file: &'static str,
    /// Where each type was first set out, by its name and keys. Some types hold themselves.
    known: BTreeMap<(String, Vec<String>), String>,
}

impl Reference {
    fn add_file(&mut self, file: &File) {
        let schema = (file.derive_schema)();
        let rule = Rule::of(&schema);
        self.file = file.name;
        self.lines.push(format!("## {}.json\n", file.name));
        if let Some(note) = rule.keyword("description").as_str() {
            self.lines.push(format!("{note}\n"));
        }
        self.lines.push("| Key | Allows | Note |".to_owned());
        self.lines.push("|---|---|---|".to_owned());
        self.add_members("", &rule);
        self.lines.push(String::new());
    }

    fn add(&mut self, key: &str, mark: &str, rule: &Rule) {
        let forms = forms(rule);
        let earlier = self.set_out_earlier(key, &forms);
        let allows = match &earlier {
            Some(place) => format!("the same as {place}"),
            None => allowed(rule),
        };
        let mut note = note_of(rule);
        if earlier.is_none() {
            note.extend(forms.iter().filter_map(meaning_of_name));
        }
        let [allows, note] = [allows, note].map(|cell| cell.trim().replace('|', "\\|"));
        self.lines
            .push(format!("| `{key}`{mark} | {allows} | {note} |"));
        if earlier.is_none() {
            self.add_members(&format!("{key}."), rule);
        }
    }

    fn add_members(&mut self, prefix: &str, rule: &Rule) {
        let forms = forms(rule);
        let mut listed = Vec::new();
        for form in &forms {
            // A tag is already in what the value allows.
            let is_tag = |name| form.tags().any(|(tag, _)| tag == name);
            for (name, member) in form.keys().filter(|&(name, _)| !is_tag(name)) {
                let mark = mark(name, form, &forms);
                let row = (name, mark.clone());
                if !listed.contains(&row) {
                    self.add(&format!("{prefix}{name}"), &mark, &member);
                    listed.push(row);
                }
            }
            if let Some(entry) = form.entry() {
                self.add(&format!("{prefix}*"), "", &entry);
            }
            if is_list(form) && !is_plain(&form.item(0)) {
                self.add(&format!("{prefix}N"), "", &form.item(0));
            }
        }
    }

    /// Where this type's keys are already listed. If they are not, they are about to be, at `key`.
    fn set_out_earlier(&mut self, key: &str, forms: &[Rule]) -> Option<String> {
        let name = forms.iter().find_map(Rule::type_name)?;
        let keys = forms.iter().flat_map(Rule::keys);
        let keys: Vec<_> = keys
            .map(|(key, it)| key.to_owned() + &note_of(&it))
            .collect();
        if keys.is_empty() {
            return None;
        }
        let identity = (name.to_owned(), keys);
        let earlier = self.known.get(&identity).cloned();
        let here = format!("`{key}` in {}.json", self.file);
        self.known.entry(identity).or_insert(here);
        earlier
    }
}

/// Each shape that a value may take: the rule itself, or one for each of its variants.
fn forms<'a>(rule: &Rule<'a>) -> Vec<Rule<'a>> {
    match rule.variants().as_slice() {
        [] => vec![rule.clone()],
        variants => variants.iter().flat_map(forms).collect(),
    }
}

/// What follows a key: whether it may be left out, and which variant it belongs to.
fn mark(name: &str, form: &Rule, forms: &[Rule]) -> String {
    let mut objects = forms.iter().filter(|it| it.keys().next().is_some());
    let is_shared = objects.all(|it| it.keys().any(|(key, _)| key == name));
    let is_required = form.required().any(|key| key == name);
    let optional = if is_required { "" } else { "?" };
    match form.tags().next() {
        Some((tag, value)) if !is_shared => format!("{optional} with `{tag}` {value}"),
        None if !is_shared && is_required => " as one choice".to_owned(),
        _ => optional.to_owned(),
    }
}

/// What a rule allows, with what its items must be if it is a list of plain values.
fn allowed(rule: &Rule) -> String {
    let describe = |form: &Rule| match form.item(0) {
        item if is_list(form) && is_plain(&item) && !item.expectation().is_empty() => {
            format!("{}, each {}", form.expectation(), allowed(&item))
        }
        _ => form.expectation(),
    };
    // That a key may be left out is marked beside it.
    let describe = |form| describe(form).replace(" or null", "");
    let forms = forms(rule);
    let mut options: Vec<String> = forms.iter().map(describe).collect();
    options.retain(|option| option != "null");
    options.dedup();
    options.join(" or ")
}

fn is_list(form: &Rule) -> bool {
    form.types().any(|kind| kind == "array")
}

fn is_plain(rule: &Rule) -> bool {
    forms(rule).iter().all(|form| {
        let has_members = form.keys().next().is_some() || form.entry().is_some();
        !has_members && (!is_list(form) || is_plain(&form.item(0)))
    })
}

fn note_of(rule: &Rule) -> String {
    on_one_line(rule.keyword("description"))
}

/// The note on one variant of an enum.
fn meaning_of_name(form: &Rule) -> Option<String> {
    let (name, place) = match form.tags().next() {
        Some((key, tag)) => (tag, format!("/properties/{key}/const")),
        None => (form.keyword("const"), "/const".to_owned()),
    };
    let mut variants = form.keyword("oneOf").as_array()?.iter();
    let variant = variants.find(|variant| variant.pointer(&place) == Some(name))?;
    let meaning = on_one_line(variant.get("description")?);
    Some(format!(" `{}`: {meaning}", name.as_str()?))
}

fn on_one_line(note: &Value) -> String {
    let words = note.as_str().unwrap_or_default().split_whitespace();
    words.collect::<Vec<_>>().join(" ")
}
