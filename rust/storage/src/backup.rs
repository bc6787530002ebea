//! All of a player's files in one, to keep or to carry to another device.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use crate::{Stored, swap};

/// The most files that a backup may hold.
const MOST_FILES: usize = 10_000;
const LONGEST_NAME: usize = 100;

/// Stored files by name, each as it was, so that it is upgraded as it is read like any other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Backup(BTreeMap<String, Vec<u8>>);

impl Stored for Backup {
    const KIND: &'static str = "backup";
    const LIMIT: usize = 256 << 20;
}

impl Backup {
    /// Each file's name and bytes.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(name, bytes)| (&**name, &**bytes))
    }

    /// The same with no file but those named.
    #[must_use]
    pub fn only(mut self, names: &[&str]) -> Self {
        self.0.retain(|name, _| names.contains(&name.as_str()));
        self
    }

    pub(crate) fn add(&mut self, name: &str, bytes: &[u8]) {
        self.0.insert(name.to_owned(), bytes.to_vec());
    }

    /// Whether the game could have a file of that name. None of these leads out of its folder.
    pub(crate) fn may_hold(name: &str) -> bool {
        let is_plain = |part: &str| {
            let is_allowed = |letter: u8| letter.is_ascii_alphanumeric() || letter == b'-';
            !part.is_empty() && part.bytes().all(is_allowed)
        };
        let stem = name.strip_suffix(".coven").unwrap_or_default();
        name.len() <= LONGEST_NAME && stem.splitn(2, '/').all(is_plain) && swap::is_current(name)
    }
}

/// Each file in Base64.
#[derive(Serialize, Deserialize)]
struct Written {
    files: BTreeMap<String, String>,
}

impl From<Backup> for Written {
    fn from(backup: Backup) -> Self {
        let encode = |(name, bytes)| (name, BASE64_STANDARD.encode(bytes));
        let files = backup.0.into_iter().map(encode).collect();
        Self { files }
    }
}

impl TryFrom<Written> for Backup {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        if written.files.len() > MOST_FILES {
            return Err(format!("it holds more than {MOST_FILES} files"));
        }
        let decode = |(name, text): (String, String)| {
            if !Self::may_hold(&name) {
                return Err(format!("the game has no file like {name:?}"));
            }
            let bytes = BASE64_STANDARD.decode(text);
            let bytes = bytes.map_err(|error| format!("{name}: {error}"))?;
            Ok((name, bytes))
        };
        let files = written.files.into_iter().map(decode);
        files.collect::<Result<_, _>>().map(Self)
    }
}
