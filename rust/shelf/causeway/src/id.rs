//! The names by which tables, saves and sprites know content.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize, Serializer};

const LONGEST: usize = 24;

/// The id of a row of a table, such as `barrow_rat`. It is text in JSON, and is copied freely.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Id([u8; LONGEST]);

/// Text that cannot be an [`Id`].
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not an id: expected 1 to {LONGEST} small letters, digits and underscores")]
pub struct BadId(String);

impl Id {
    /// An id that the code spells out. Text from anywhere else is [parsed](str::parse).
    ///
    /// # Panics
    /// If `name` is longer than 24 bytes.
    pub const fn of(name: &'static str) -> Self {
        Self::copied(name)
    }

    /// As it is written.
    pub fn as_str(&self) -> &str {
        let length = self.0.iter().position(|&byte| byte == 0);
        str::from_utf8(&self.0[..length.unwrap_or(LONGEST)]).unwrap_or_default()
    }

    const fn copied(name: &str) -> Self {
        let mut bytes = [0; LONGEST];
        let (used, _) = bytes.split_at_mut(name.len());
        used.copy_from_slice(name.as_bytes());
        Self(bytes)
    }
}

/// Alphabetical, eight letters at a time, since every look-up in a table compares ids.
impl Ord for Id {
    fn cmp(&self, other: &Self) -> Ordering {
        let words = |id: &Self| {
            let (words, _) = id.0.as_chunks();
            [0, 1, 2].map(|index| u64::from_be_bytes(words[index]))
        };
        words(self).cmp(&words(other))
    }
}

impl PartialOrd for Id {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FromStr for Id {
    type Err = BadId;

    fn from_str(name: &str) -> Result<Self, BadId> {
        let is_allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
        if (1..=LONGEST).contains(&name.len()) && name.bytes().all(is_allowed) {
            Ok(Self::copied(name))
        } else {
            Err(BadId(name.chars().take(2 * LONGEST).collect()))
        }
    }
}

impl TryFrom<String> for Id {
    type Error = BadId;

    fn try_from(name: String) -> Result<Self, BadId> {
        name.parse()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl JsonSchema for Id {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Id".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "minLength": 1, "maxLength": LONGEST })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_sort_as_their_text_does() {
        let names = [
            "a",
            "a_1",
            "ab",
            "abcdefgh",
            "abcdefghijklmnopq",
            "abcdefghijklmnopr",
            "b",
        ];
        assert!(names.is_sorted() && names.map(Id::of).is_sorted_by(|one, next| one < next));
    }
}
