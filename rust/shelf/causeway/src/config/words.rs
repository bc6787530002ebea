//! Text as the tables hold it.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Card, Id, Text, Value};

/// The placeholders by which a row's text quotes the row's own numbers, in order.
pub(super) const NUMBERED: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(inline, extend("prose" = true))]
pub(crate) struct Words(#[schemars(length(min = 1, max = 600))] Arc<str>);

impl Words {
    pub fn say(&self) -> Text {
        Text::new(self.0.clone())
    }

    /// With `{1}`, `{2}` and so on standing for `numbers`.
    pub fn quoting(&self, numbers: &[f64]) -> Text {
        let named = NUMBERED.iter().zip(numbers);
        named.fold(self.say(), |text, (name, &number)| text.with(name, number))
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

/// The names in braces.
pub(super) fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    let opened = text.split('{').skip(1);
    opened.filter_map(|rest| Some(rest.split_once('}')?.0))
}

/// A sentence or a label.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Line {
    /// In English.
    pub text: Words,
}

impl Line {
    pub fn say(&self) -> Text {
        self.text.say()
    }

    pub fn with(&self, name: &'static str, value: impl Into<Value>) -> Text {
        self.say().with(name, value)
    }
}

/// A heading, and a line under it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Note {
    /// The heading.
    pub name: Words,
    /// The line.
    pub text: Words,
}

/// A [`Note`] that is being filled in.
#[derive(Clone, Debug)]
pub(crate) struct Notice {
    pub name: Text,
    pub text: Text,
}

impl Note {
    pub fn say(&self) -> Notice {
        Notice {
            name: self.name.say(),
            text: self.text.say(),
        }
    }

    pub fn with(&self, name: &'static str, value: impl Into<Value>) -> Notice {
        self.say().with(name, value)
    }
}

impl Notice {
    /// Either line may use the value.
    pub fn with(self, name: &'static str, value: impl Into<Value>) -> Self {
        let value = value.into();
        Self {
            name: self.name.with(name, value.clone()),
            text: self.text.with(name, value),
        }
    }

    pub fn card(self) -> Card {
        Card::new(self.name, self.text)
    }
}

/// Someone or somewhere with an entry in the codex, whose page is in `annals.json`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Lore {
    /// What it is called.
    pub name: Words,
    /// Its epithet, which inspection shows.
    pub title: Words,
}

impl Card {
    pub(crate) fn new(name: Text, text: Text) -> Self {
        Self {
            name,
            text,
            ..Self::default()
        }
    }

    pub(crate) fn of(self, id: Id) -> Self {
        Self { id, ..self }
    }

    pub(crate) fn sprite(self, sprite: impl Into<String>) -> Self {
        let icon = Some(sprite.into());
        Self { icon, ..self }
    }

    pub(crate) fn icon(self, icon: impl std::fmt::Display) -> Self {
        self.sprite(format!("icon_{icon}"))
    }

    pub(crate) fn counting(self, count: u32) -> Self {
        Self { count, ..self }
    }
}
