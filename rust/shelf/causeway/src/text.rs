//! Text for the player: an English template and its values, so that a scene can translate it first.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Id;

/// A sentence or a name with `{placeholders}`. Its `Display` is the filled-in English.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Text {
    template: Arc<str>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    values: Vec<(Id, Value)>,
}

/// What a placeholder stands for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    /// A number, shown with no more decimals than it has.
    Number(f64),
    /// More text, which is translated in its turn.
    Text(Text),
}

impl Text {
    /// Text with no values yet.
    pub fn new(template: impl Into<Arc<str>>) -> Self {
        Self {
            template: template.into(),
            values: Vec::new(),
        }
    }

    /// This, with `{name}` standing for `value`.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((Id::of(name), value.into()));
        self
    }

    /// Whether there is nothing to show.
    pub fn is_empty(&self) -> bool {
        self.template.is_empty()
    }

    /// Translates the template and every text within it, then fills in the values.
    /// A placeholder with no value stays as it is.
    pub fn render(&self, translate: &impl Fn(&str) -> String) -> String {
        let template = translate(&self.template);
        let mut parts = template.split('{');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (value, rest) = match self.filling(part) {
                Some((Value::Number(number), rest)) => (number.to_string(), rest),
                Some((Value::Text(inner), rest)) => (inner.render(translate), rest),
                None => ("{".to_owned(), part),
            };
            text.extend([&value, rest]);
        }
        text
    }

    /// What is left of `budget` after the work of rendering it, if that is enough.
    /// A short text that names its values many times over may be too long ever to show.
    pub(crate) fn spend(&self, budget: usize) -> Option<usize> {
        let cost = self.template.len().checked_mul(1 + self.values.len())?;
        let mut parts = self.template.split('{').skip(1);
        parts.try_fold(budget.checked_sub(cost)?, |left, part| {
            match self.filling(part) {
                Some((Value::Text(inner), _)) => inner.spend(left),
                _ => Some(left),
            }
        })
    }

    /// The value that is named just after an opening brace, and what follows the closing one.
    fn filling<'a>(&self, part: &'a str) -> Option<(&Value, &'a str)> {
        let (name, rest) = part.split_once('}')?;
        let (_, value) = self.values.iter().find(|(id, _)| id.as_str() == name)?;
        Some((value, rest))
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.render(&str::to_owned))
    }
}

impl From<Text> for Value {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogLine {
    /// What happened.
    pub text: Text,
    /// How it bears on the hero.
    pub tone: Tone,
}

/// How news bears on the hero, for its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    /// Neither way.
    Plain,
    /// A gain.
    Good,
    /// A hurt or a threat.
    Bad,
    /// A turn in the tale.
    Tale,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_text_within_is_translated_before_it_is_filled_in() {
        let text = Text::new("{who} has {gold}").with("who", Text::new("rat"));
        let translate = |english: &str| english.replace("has", "a").replace("rat", "souris");
        assert_eq!(text.with("gold", 2.5).render(&translate), "souris a 2.5");
    }

    #[test]
    fn braces_in_a_value_and_placeholders_with_none_stay_as_they_are() {
        let text = Text::new("{name} {key} {").with("name", Text::new("{gold}"));
        assert_eq!(text.with("gold", 3).to_string(), "{gold} {key} {");
    }
}
