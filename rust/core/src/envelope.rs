//! The wrapper round everything that a player stores: gzipped JSON that names its kind and version.
//!
//! Gzip's CRC-32 is the checksum, and `zcat` shows what is inside.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The most that a stored file may hold, packed or unpacked.
pub const SIZE_LIMIT: usize = 32 << 20;

/// How much JSON [`Sealing::advance`] packs: about a millisecond's worth.
const PORTION: usize = 32 << 10;
/// The most characters of a strange file that an error repeats.
const QUOTE_LIMIT: usize = 200;

/// A kind of file that players keep.
pub trait Stored: Serialize + DeserializeOwned {
    /// What the file is, in the player's words.
    const KIND: &'static str;
    /// Raised whenever an older build could not read what this one writes.
    const VERSION: u32;
}

/// Why a stored file could not be opened.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EnvelopeError {
    /// It is past [`SIZE_LIMIT`].
    #[error("it is larger than the limit of {} MiB", SIZE_LIMIT >> 20)]
    TooLarge,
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

/// The bytes to store for `body`.
pub fn seal<T: Stored>(body: &T) -> Vec<u8> {
    Sealing::begin(body).finish()
}

/// [`seal`] a portion at a time, for where there are no threads to do it on.
pub struct Sealing {
    json: Vec<u8>,
    packed: usize,
    packer: GzEncoder<Vec<u8>>,
}

impl Sealing {
    /// Writes `body` as JSON, and packs none of it yet.
    pub fn begin<T: Stored>(body: &T) -> Self {
        let envelope = Envelope {
            kind: T::KIND.to_owned(),
            version: T::VERSION,
            body,
        };
        Self {
            json: serde_json::to_vec(&envelope).expect("stored data is plain JSON"),
            packed: 0,
            packer: GzEncoder::new(Vec::new(), Compression::default()),
        }
    }

    /// Whether it is within [`SIZE_LIMIT`], so that [`open`] will take it.
    pub fn fits(&self) -> bool {
        self.json.len() <= SIZE_LIMIT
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

/// Reads what [`seal`] wrote.
pub fn open<T: Stored>(file: impl Read) -> Result<T, EnvelopeError> {
    let json = unpack(file)?;
    // The label is read alone first: a newer body need not fit today's type.
    let label: Envelope<serde::de::IgnoredAny> = serde_json::from_slice(&json).map_err(damaged)?;
    if label.kind != T::KIND {
        return Err(EnvelopeError::OtherKind {
            found: quote(&label.kind),
            expected: T::KIND,
        });
    }
    if label.version > T::VERSION {
        return Err(EnvelopeError::Newer(label.version));
    }
    let envelope: Envelope<T> = serde_json::from_slice(&json).map_err(damaged)?;
    Ok(envelope.body)
}

fn unpack(file: impl Read) -> Result<Vec<u8>, EnvelopeError> {
    let past_limit = SIZE_LIMIT as u64 + 1;
    let mut json = Vec::new();
    let mut packed = file.take(past_limit);
    let unpacked = GzDecoder::new(&mut packed)
        .take(past_limit)
        .read_to_end(&mut json);
    if json.len() > SIZE_LIMIT || packed.limit() == 0 {
        return Err(EnvelopeError::TooLarge);
    }
    unpacked.map_err(damaged)?;
    Ok(json)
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
        ($name:ident($body:ty), $kind:literal, $version:literal) => {
            #[derive(Debug, PartialEq, Serialize, Deserialize)]
            struct $name($body);
            impl Stored for $name {
                const KIND: &'static str = $kind;
                const VERSION: u32 = $version;
            }
        };
    }
    stored!(Note(String), "note", 1);
    stored!(LaterNote(u32), "note", 2);
    stored!(Score(u32), "score", 1);

    #[test]
    fn a_file_opens_whole_or_not_at_all() {
        let note = Note("moth".into());
        let bytes = seal(&note);
        assert_eq!(open(&bytes[..]), Ok(note));
        for length in 0..bytes.len() {
            let cut = open::<Note>(&bytes[..length]);
            assert!(
                matches!(cut, Err(EnvelopeError::Damaged(_))),
                "cut at {length}"
            );
        }
    }

    #[test]
    fn newer_and_other_files_are_named() {
        assert_eq!(
            open::<Note>(&seal(&LaterNote(3))[..]),
            Err(EnvelopeError::Newer(2))
        );
        let other = open::<Note>(&seal(&Score(3))[..]).unwrap_err();
        assert_eq!(other.to_string(), "it is a score, not a note");
    }

    #[test]
    fn a_small_file_that_unpacks_past_the_limit_is_refused() {
        let bytes = seal(&Note("z".repeat(SIZE_LIMIT)));
        assert_eq!(open::<Note>(&bytes[..]), Err(EnvelopeError::TooLarge));
    }
}
