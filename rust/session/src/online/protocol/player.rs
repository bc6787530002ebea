//! What a player brings to her seat.

use coven_rules::Spell;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::online::limits::OUTFIT_BYTES;

/// What a player brings to her seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// What her friends see over her witch.
    pub name: Name,
    /// Hers for the night.
    pub spell: Spell,
    /// As JSON, which `postcard` could not read back as a value.
    outfit: String,
}

/// A player's name: one short line of plain text, which may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Player {
    /// With an outfit that is too large to send, she wears the usual one.
    pub fn new(name: &str, spell: Spell, outfit: &Value) -> Self {
        let outfit = Some(outfit.to_string()).filter(|json| json.len() <= OUTFIT_BYTES);
        Self {
            name: name.to_owned().into(),
            spell,
            outfit: outfit.unwrap_or_default(),
        }
    }

    /// In the art's terms, and unchecked. Null is the usual one.
    pub fn outfit(&self) -> Value {
        /// It goes into her friends' saves, which could not be read again if they were nested too deeply.
        const DEEPEST: usize = 8;
        let outfit = serde_json::from_str(&self.outfit).ok();
        outfit
            .filter(|outfit| depth(outfit) <= DEEPEST)
            .unwrap_or_default()
    }

    pub(in crate::online) fn is_within_limits(&self) -> bool {
        self.outfit.len() <= OUTFIT_BYTES
    }
}

fn depth(value: &Value) -> usize {
    let members = value.as_object().into_iter().flat_map(|it| it.values());
    let parts = members.chain(value.as_array().into_iter().flatten());
    1 + parts.map(depth).max().unwrap_or(0)
}

impl Name {
    /// The most characters that it has, so that it fits under a witch.
    pub const LONGEST: usize = 12;

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// It leaves out whatever would act on the text around it, such as a line break or a turn to
/// right-to-left.
impl From<String> for Name {
    fn from(typed: String) -> Self {
        let is_plain = |letter: &char| {
            let is_unseen = matches!(letter, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
            !letter.is_control() && !is_unseen
        };
        let words = Vec::from_iter(typed.split_whitespace()).join(" ");
        let name: String = words.chars().filter(is_plain).take(Self::LONGEST).collect();
        Self(name.trim().to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::online::protocol::{decode, encode};

    #[test]
    fn an_outfit_that_is_too_large_or_too_deep_is_the_usual_one() {
        let worn = |outfit: &Value| Player::new("", Spell::Bomb, outfit).outfit();
        let nested = |depth| (1..depth).fold(Value::from(1), |inner, _| vec![inner].into());
        assert_eq!(worn(&nested(8)), nested(8));
        assert_eq!(worn(&nested(9)), Value::Null);
        assert_eq!(worn(&"z".repeat(OUTFIT_BYTES).into()), Value::Null);
    }

    #[test]
    fn a_name_is_one_short_line_whoever_sends_it() {
        for (sent, read) in [
            ("  Sinéad \n Óg ", "Sinéad Óg"),
            ("[b]%s{name}", "[b]%s{name}"),
            ("\u{1b}[2Ja\u{202e}b", "[2Jab"),
            (&"é".repeat(13), &"é".repeat(12)),
            ("\u{200b} \t", ""),
        ] {
            assert_eq!(decode::<Name>(&encode(&sent)).unwrap().as_str(), read);
        }
    }
}
