//! The `Draft` class: changes to the config that are being tried, and are not yet saved.

use std::collections::BTreeMap;
use std::path::PathBuf;

use coven_core::config::{File, Overrides};
use godot::prelude::*;

use super::knobs::{self, Knob};
use super::{saving, split};
use crate::content::{self, Content};

/// Unsaved changes to a [Content], which shows them at once.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Draft {
    content: Gd<Content>,
    /// Each knob's path and its new value as JSON, oldest first.
    edits: Vec<(String, String)>,
    /// Each file's knobs, with the overrides that they were listed under.
    listed: BTreeMap<&'static str, (Overrides, Vec<Knob>)>,
}

#[godot_api]
impl Draft {
    /// A draft with no changes yet.
    #[func]
    fn of(content: Gd<Content>) -> Gd<Self> {
        Gd::from_object(Self {
            content,
            edits: Vec::new(),
            listed: BTreeMap::new(),
        })
    }

    /// Gives a knob a value, as JSON. If that is refused, nothing changes and this says why.
    #[func]
    fn change(&mut self, path: String, value: String) -> String {
        let mut edits = self.edits_but(&path);
        edits.push((path, value));
        self.try_out(edits)
    }

    /// Takes back the change to one knob, or says why it cannot.
    #[func]
    fn take_back(&mut self, path: String) -> String {
        self.try_out(self.edits_but(&path))
    }

    /// Takes back every change.
    #[func]
    fn discard(&mut self) {
        self.edits.clear();
        self.content.bind_mut().drop_edits();
    }

    /// The paths of the knobs that have been changed.
    #[func]
    fn changes(&self) -> PackedStringArray {
        let paths = self.edits.iter().map(|(path, _)| GString::from(path));
        paths.collect()
    }

    /// The folder that is saved to: the mod's if there is one, or else the project's.
    #[func]
    fn folder(&self) -> String {
        let folder = self.editable_folder();
        folder
            .map(|it| it.display().to_string())
            .unwrap_or_default()
    }

    /// Writes each changed value into its file, and no other byte. If it cannot, this says why.
    #[func]
    fn save(&mut self) -> String {
        match self.write() {
            Ok(()) => {
                self.discard();
                String::new()
            }
            Err(cause) => cause,
        }
    }

    /// The first `limit` knobs under any of `scopes` whose path or note has every word of `query`.
    /// With no scopes, all files are searched. Those that match by path come first.
    #[func]
    fn find(
        &mut self,
        scopes: PackedStringArray,
        query: String,
        with_unset: bool,
        limit: u32,
    ) -> Array<Gd<Knob>> {
        let mut scopes: Vec<String> = scopes.as_slice().iter().map(GString::to_string).collect();
        if scopes.is_empty() {
            scopes.extend(content::files().iter().map(|file| file.name.to_owned()));
        }
        for (file, _) in scopes.iter().filter_map(|scope| split(scope)) {
            self.list(file);
        }
        let query = query.to_lowercase();
        let words = || query.split_whitespace();
        let is_in_path = |knob: &&Knob| words().all(|word| knob.plain_path.contains(word));
        let is_anywhere = |knob: &Knob| {
            words().all(|word| knob.plain_path.contains(word) || knob.plain_note.contains(word))
        };
        let knobs = scopes.iter().flat_map(|scope| self.under(scope));
        let found = knobs.filter(|knob| (knob.is_set || with_unset) && is_anywhere(knob));
        let (by_path, by_note): (Vec<&Knob>, _) = found.partition(is_in_path);
        let shown = by_path.into_iter().chain(by_note).take(limit as usize);
        shown.cloned().map(Gd::from_object).collect()
    }

    fn under<'a>(&'a self, scope: &'a str) -> impl Iterator<Item = &'a Knob> {
        let listed = split(scope).and_then(|(file, _)| self.listed.get(file.name));
        let knobs = listed.into_iter().flat_map(|(_, knobs)| knobs);
        knobs.filter(move |knob| {
            let rest = knob.plain_path.strip_prefix(scope);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        })
    }

    fn list(&mut self, file: File) {
        let Some(loaded) = self.content.bind().loaded() else {
            return;
        };
        let own = loaded.overrides.only(&[file]);
        let is_current = self.listed.get(file.name).is_some_and(|(it, _)| *it == own);
        if !is_current && let Ok(value) = file.value(&own) {
            let knobs = knobs::of_file(file.name, &value, &(file.derive_schema)());
            self.listed.insert(file.name, (own, knobs));
        }
    }

    fn edits_but(&self, path: &str) -> Vec<(String, String)> {
        let others = self.edits.iter().filter(|(known, _)| known != path);
        others.cloned().collect()
    }

    fn try_out(&mut self, edits: Vec<(String, String)>) -> String {
        let settings = edits.iter().map(|(path, value)| format!("{path}={value}"));
        let outcome = self.content.bind_mut().try_edits(settings.collect());
        if outcome.is_ok() {
            self.edits = edits;
        }
        outcome.err().unwrap_or_default()
    }

    fn editable_folder(&self) -> Option<PathBuf> {
        let sources = &self.content.bind().sources;
        sources.folder.clone().or(sources.project.clone())
    }

    fn write(&self) -> Result<(), String> {
        let folder = self.editable_folder().ok_or("there is no config folder")?;
        let loaded = self
            .content
            .bind()
            .loaded()
            .ok_or("the config has a mistake")?;
        for file in content::files() {
            let paths = self.edits.iter().filter_map(|(path, _)| split(path));
            let own = paths.filter(|(other, _)| other.name == file.name);
            let keys: Vec<&str> = own.map(|(_, key)| key).collect();
            if !keys.is_empty() {
                let whole = file.value(&loaded.overrides).map_err(|it| it.to_string())?;
                let path = folder.join(format!("{}.json", file.name));
                saving::save(&path, &keys, &whole)
                    .map_err(|cause| format!("cannot save {}: {cause}", path.display()))?;
            }
        }
        Ok(())
    }
}
