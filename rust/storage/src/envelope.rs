//! The wrapper round everything that a player stores: gzipped JSON that names its kind and version.
//!
//! Gzip's CRC-32 is the checksum, and `zcat` shows what is inside.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The most that a stored file may hold, packed or unpacked, unless its kind says otherwise.
pub const SIZE_LIMIT: usize = 32 << 20;

/// How much JSON [`Sealing::advance`] packs: about a millisecond's worth.
const PORTION: usize = 32 << 10;
/// The most characters of a strange file that an error repeats.
const QUOTE_LIMIT: usize = 200;

/// Turns a body of one version into a body of the next.
///
/// It passes over whatever is not as it expects, which the reader then refuses with a better message.
pub type Upgrade = fn(&mut Map<String, Value>);

/// A kind of file that players keep.
pub trait Stored: Serialize + DeserializeOwned {
    /// What the file is, in the player's words.
    const KIND: &'static str;
    /// From version 1 to 2, from 2 to 3, and so on. Add one whenever an older build would misread
    /// what this one writes, or would lose part of it by writing it back.
    const UPGRADES: &'static [Upgrade] = &[];
    /// The version that is written. It follows from the upgrades, so none can be missing.
    const VERSION: u32 = Self::UPGRADES.len() as u32 + 1;
    /// The most bytes that it may hold, packed or unpacked.
    const LIMIT: usize = SIZE_LIMIT;
}

/// Why a stored file could not be opened.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EnvelopeError {
    /// It is past this many bytes.
    #[error("it is larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(usize),
    /// It was cut short or altered, or never was one of ours.
    #[error("it is damaged, or is not a Coven Rush file ({0})")]
    Damaged(String),
    /// It is one of ours, but holds something else.
    #[error("it is a {found}, not a {expected}")]
    OtherKind {
        /// What it says it is.
        found: String,
        /// What was asked for.
        expected: &'static str,
    },
    /// A later release wrote it.
    #[error("a newer Coven Rush wrote it (format {0}); update the game to open it")]
    Newer(u32),
}

#[derive(Serialize, Deserialize)]
struct Envelope<Body> {
    kind: String,
    version: u32,
    body: Body,
}

/// The bytes to store for `body`. What could not be opened again is refused.
pub fn seal<T: Stored>(body: &T) -> Result<Vec<u8>, EnvelopeError> {
    Sealing::begin(body).map(Sealing::finish)
}

/// [`seal`] a portion at a time, for where there are no threads to do it on.
pub struct Sealing {
    json: Vec<u8>,
    packed: usize,
    packer: GzEncoder<Vec<u8>>,
}

impl Sealing {
    /// Writes `body` as JSON, and packs none of it yet.
    pub fn begin<T: Stored>(body: &T) -> Result<Self, EnvelopeError> {
        let envelope = Envelope {
            kind: T::KIND.to_owned(),
            version: T::VERSION,
            body,
        };
        let json = serde_json::to_vec(&envelope).expect("stored data is plain JSON");
        if json.len() > T::LIMIT {
            return Err(EnvelopeError::TooLarge(T::LIMIT));
        }
        Ok(Self {
            json,
            packed: 0,
            packer: GzEncoder::new(Vec::new(), Compression::default()),
        })
    }

    /// Packs the next portion. False once there is no more.
    pub fn advance(&mut self) -> bool {
        let end = self.json.len().min(self.packed + PORTION);
        self.packer
            .write_all(&self.json[self.packed..end])
            .expect("writing to memory cannot fail");
        self.packed = end;
        end < self.json.len()
    }

    /// Packs whatever is left, and gives the bytes to store.
    pub fn finish(mut self) -> Vec<u8> {
        while self.advance() {}
        self.packer.finish().expect("writing to memory cannot fail")
    }
}

/// Reads what [`seal`] wrote, in this version or any earlier one.
pub fn open<T: Stored>(file: impl Read) -> Result<T, EnvelopeError> {
    Unpacked::read(file, T::LIMIT)?.open()
}

/// A whole file of ours, of any kind.
pub struct Unpacked {
    json: Vec<u8>,
    /// Read alone, since the body need not fit today's type.
    label: Envelope<IgnoredAny>,
}

impl Unpacked {
    /// Checks that it is whole, and within `limit` bytes.
    pub fn read(file: impl Read, limit: usize) -> Result<Self, EnvelopeError> {
        let past_limit = limit as u64 + 1;
        let mut json = Vec::new();
        let mut packed = file.take(past_limit);
        let unpacked = GzDecoder::new(&mut packed)
            .take(past_limit)
            .read_to_end(&mut json);
        if json.len() > limit || packed.limit() == 0 {
            return Err(EnvelopeError::TooLarge(limit));
        }
        unpacked.map_err(damaged)?;
        let label = serde_json::from_slice(&json).map_err(damaged)?;
        Ok(Self { json, label })
    }

    /// What it says it is.
    pub fn kind(&self) -> &str {
        &self.label.kind
    }

    /// The version in which it was written.
    pub fn version(&self) -> u32 {
        self.label.version
    }

    /// Its body, upgraded version by version.
    pub fn open<T: Stored>(&self) -> Result<T, EnvelopeError> {
        if self.kind() != T::KIND {
            return Err(EnvelopeError::OtherKind {
                found: quote(self.kind()),
                expected: T::KIND,
            });
        }
        if self.json.len() > T::LIMIT {
            return Err(EnvelopeError::TooLarge(T::LIMIT));
        }
        match self.version() {
            0 => Err(damaged("there is no version 0")),
            version if version > T::VERSION => Err(EnvelopeError::Newer(version)),
            version if version == T::VERSION => body_of(&self.json),
            version => body_of(&self.upgraded(&T::UPGRADES[version as usize - 1..])?),
        }
    }

    /// Its body as it was written.
    pub fn body(&self) -> Result<Value, EnvelopeError> {
        body_of(&self.json)
    }

    /// As text again, so that each type has one reader in the program, and not a second for values.
    fn upgraded(&self, upgrades: &[Upgrade]) -> Result<Vec<u8>, EnvelopeError> {
        let mut envelope: Envelope<_> = serde_json::from_slice(&self.json).map_err(damaged)?;
        for upgrade in upgrades {
            upgrade(&mut envelope.body);
        }
        serde_json::to_vec::<Envelope<Map<_, _>>>(&envelope).map_err(damaged)
    }
}

fn body_of<Body: DeserializeOwned>(json: &[u8]) -> Result<Body, EnvelopeError> {
    let envelope: Envelope<Body> = serde_json::from_slice(json).map_err(damaged)?;
    Ok(envelope.body)
}

fn damaged(cause: impl ToString) -> EnvelopeError {
    EnvelopeError::Damaged(quote(&cause.to_string()))
}

fn quote(text: &str) -> String {
    text.chars().take(QUOTE_LIMIT).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    macro_rules! stored {
        ($name:ident { $field:ident: $body:ty }, $kind:literal, $upgrades:expr) => {
            #[derive(Debug, PartialEq, Serialize, Deserialize)]
            struct $name {
                $field: $body,
            }
            impl Stored for $name {
                const KIND: &'static str = $kind;
                const UPGRADES: &'static [Upgrade] = $upgrades;
                const LIMIT: usize = 1 << 20;
            }
        };
    }
    stored!(Note { text: String }, "note", &[]);
    stored!(Note2 { line: String }, "note", &[rename]);
    stored!(Note3 { lines: Vec<String> }, "note", &[rename, list]);
    stored!(Score { points: u32 }, "score", &[]);

    fn rename(body: &mut Map<String, Value>) {
        let text = body.remove("text");
        body.insert("line".into(), text.into());
    }

    fn list(body: &mut Map<String, Value>) {
        let line = body.remove("line");
        body.insert("lines".into(), line.into_iter().collect());
    }

    fn note(text: &str) -> Note {
        Note { text: text.into() }
    }

    #[test]
    fn a_file_opens_whole_or_not_at_all() {
        let bytes = seal(&note("moth")).unwrap();
        assert_eq!(open(&bytes[..]), Ok(note("moth")));
        for length in 0..bytes.len() {
            let cut = open::<Note>(&bytes[..length]);
            assert!(
                matches!(cut, Err(EnvelopeError::Damaged(_))),
                "cut at {length}"
            );
        }
    }

    #[test]
    fn an_older_file_passes_through_each_later_upgrade() {
        let line = "moth".to_owned();
        for older in [seal(&note("moth")), seal(&Note2 { line })] {
            let upgraded: Note3 = open(&older.unwrap()[..]).unwrap();
            assert_eq!(upgraded.lines, ["moth"]);
        }
    }

    #[test]
    fn newer_and_other_files_are_named() {
        let newer = seal(&Note3 { lines: vec![] }).unwrap();
        assert_eq!(open::<Note>(&newer[..]), Err(EnvelopeError::Newer(3)));
        let other = open::<Note>(&seal(&Score { points: 3 }).unwrap()[..]).unwrap_err();
        assert_eq!(other.to_string(), "it is a score, not a note");
    }

    #[test]
    fn what_is_past_the_limit_is_neither_sealed_nor_unpacked() {
        let sealed = seal(&note(&"z".repeat(Note::LIMIT)));
        assert_eq!(sealed, Err(EnvelopeError::TooLarge(Note::LIMIT)));
        let swelling = seal(&note(&"z".repeat(2000))).unwrap();
        let refusal = Unpacked::read(&swelling[..], 1000).err();
        assert_eq!(refusal, Some(EnvelopeError::TooLarge(1000)));
    }
}
